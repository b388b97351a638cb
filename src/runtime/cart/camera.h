// A camera, for a world that is larger than the screen. cart.h does not include this header, so
// that a cart with a `camera` of its own keeps compiling:
//
//     #include "cart/camera.h"
#ifndef CART_CAMERA_H
#define CART_CAMERA_H

#include "runtime/cart/site.h"

#pragma GCC visibility push(default)

// Puts the world's point (x, y), rounded down, at the top left corner. All drawing that follows,
// and pix_get, takes places in the world. The clip and the mouse stay in the screen's own pixels.
// It lasts until the frame ends; call camera(0, 0) before you draw the score.
void cart_camera(float x, float y);
#define camera(...) CART_CALL(cart_camera(__VA_ARGS__))

#pragma GCC visibility pop

#endif
