// The files of a cart as JSON, for a web page. src/web/pages/bundle.ts reads it.
#ifndef OUTPUTS_BUNDLE_H
#define OUTPUTS_BUNDLE_H

#include "runtime/cart/built_in.h"

// Begins one, with the console's fonts. All that is added to it afterwards is a file.
void bundle_begin(Buffer *out, const char *name);
void bundle_add_file(Buffer *out, const char *path, Bytes file);

// Adds the embedded assets that a built-in cart loads.
void bundle_add_built_in(Buffer *out, const BuiltIn *built_in);

// `members` is "", or further ones, each after a comma.
void bundle_end(Buffer *out, const char *members);

// Adds bytes as a JSON string, in base64.
void buffer_add_base64(Buffer *out, Bytes bytes);

#endif
