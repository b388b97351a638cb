// Writes a cart as one web page that needs nothing else.
#ifndef DESKTOP_EXPORT_H
#define DESKTOP_EXPORT_H

#include "base/text.h"

// `cart` is whatever `warmwheels run` takes. It runs the cart for a moment, to see what it loads.
bool export_page(const char *cart, const char *path, LoadError *error);

#endif
