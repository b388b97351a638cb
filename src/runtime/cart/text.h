// The line reader, by the path that carts know it by. cart.h includes it.
#ifndef CART_TEXT_H
#define CART_TEXT_H

#include "runtime/base/text.h"

#endif
