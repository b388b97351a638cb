// The workings of the macros in cart.h.
#ifndef CART_SITE_H
#define CART_SITE_H

#include <stddef.h>
#include <stdint.h>

#pragma GCC visibility push(default)

// Where the cart last called the console, and last began to draw, as "file:line".
typedef struct {
    const char *call, *draw;
} CartSite;
extern CartSite cart_site;

static inline void cart_calls_from(const char *site) {
    cart_site.call = site;
}

static inline void cart_draws_from(const char *site) {
    cart_site.call = cart_site.draw = site;
}

// One pixel costs less than a function call, so pix draws in place within these bounds, and calls
// cart_pix for the rest. They are empty while the inspector watches.
typedef struct {
    float left, top, right, bottom;
    uint8_t *pixels;
    ptrdiff_t stride;
    const uint8_t *palette_map;
} CartPixels;
extern CartPixels cart_pixels;
void cart_pix(float x, float y, int color);

static inline void cart_pix_in_place(float x, float y, int color) {
    static const uint8_t KEPT[2] = {0xF0, 0x0F};
    const CartPixels *to = &cart_pixels;
    if (__builtin_expect(x >= to->left && x < to->right && y >= to->top && y < to->bottom, 1)) {
        uint8_t *byte = to->pixels + (ptrdiff_t)y * to->stride + ((ptrdiff_t)x >> 1);
        uint64_t map;
        __builtin_memcpy(&map, to->palette_map, sizeof map);
        uint8_t both = (uint8_t)((map >> ((unsigned)color * 4 & 63) & 15) * 0x11);
        *byte = both ^ ((*byte ^ both) & KEPT[(ptrdiff_t)x & 1]);
    } else {
        cart_pix(x, y, color);
    }
}

// A cart is compiled with this in place of exit, which would end the console too.
_Noreturn void cart_refuse_exit(int status);

#pragma GCC visibility pop

#define CART_QUOTE(text) #text
#define CART_AT(line_number) __FILE__ ":" CART_QUOTE(line_number)
#define CART_CALL(call) (cart_calls_from(CART_AT(__LINE__)), call)
#define CART_DRAW(call) (cart_draws_from(CART_AT(__LINE__)), call)

// Optional arguments: the defaults are named first, then a dummy first member, so that the caller's
// own arguments fill the members that follow it.
#define CART_ARGUMENTS char arguments_follow
#define CART_THEN .arguments_follow = 0
#define CART_WITH(Type, ...) (&(const Type){__VA_ARGS__})

#endif
