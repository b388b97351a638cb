// A cart as a link to the site.
#ifndef OUTPUTS_SHARE_H
#define OUTPUTS_SHARE_H

#include "runtime/base/bytes.h"

// Adds the link to a buffer. With the path of an input file, the link opens at that file's end.
bool share_cart(const char *cart, const char *site, const char *input, Buffer *out,
                LoadError *error);

#endif
