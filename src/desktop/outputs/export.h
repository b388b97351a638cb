// Writes a cart as one web page that needs nothing else, or a Lua cart as TIC-80's binary file.
#ifndef OUTPUTS_EXPORT_H
#define OUTPUTS_EXPORT_H

#include "runtime/base/bytes.h"

// `cart` is whatever `warmwheels run` takes, and the path's ending chooses the format. The palette
// is a name, or NULL. The report gets a line for each file that went along, as
// studio/project/manifest.h decides, and warnings of those that did not.
bool export_cart(const char *cart, const char *path, const char *palette, Buffer *report,
                 LoadError *error);

#endif
