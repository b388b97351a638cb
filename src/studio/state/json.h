// Writes JSON into a buffer. Each call adds a member to the open object, or with a NULL name an
// item to the open array. It puts a comma first, unless the buffer is empty or ends in `{`, `[` or
// a space.
#ifndef STATE_JSON_H
#define STATE_JSON_H

#include "runtime/base/bytes.h"

// Adds a value as it is given, or just its start, such as "{" or "[".
void json_add_raw(Buffer *out, const char *name, const char *json);

// NULL counts as "". A < is escaped too, so that the result can stand inside a page's <script>.
void json_add_text(Buffer *out, const char *name, const char *text);

// A number that is not finite becomes null.
void json_add_number(Buffer *out, const char *name, double value);
void json_add_flag(Buffer *out, const char *name, bool value);

// Adds "}" or "]", and gives all that has been written.
const char *json_close(Buffer *out, const char *bracket);

#endif
