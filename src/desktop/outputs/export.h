// Writes a cart as one web page that needs nothing else.
#ifndef OUTPUTS_EXPORT_H
#define OUTPUTS_EXPORT_H

#include "runtime/base/text.h"

// `cart` is whatever `warmwheels run` takes. It runs the cart for a moment, to see what it loads.
bool export_page(const char *cart, const char *path, LoadError *error);

#endif
