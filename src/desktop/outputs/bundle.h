// The files of a cart as JSON, for a web page. src/web/pages/bundle.ts reads it.
#ifndef OUTPUTS_BUNDLE_H
#define OUTPUTS_BUNDLE_H

#include "runtime/cart/built_in.h"
#include "studio/state/json.h"

// Begins one, with the console's fonts. It leaves two objects open: the bundle, and in it the
// files.
void bundle_begin(Buffer *out, const char *name);

// Adds the embedded assets that a built-in cart loads to the files.
void bundle_add_built_in(Buffer *out, const BuiltIn *built_in);

// Adds bytes as a string. That is how a file is added, under its path.
void json_add_base64(Buffer *out, const char *name, Bytes bytes);

#endif
