// The workings of the macros in cart.h.
#ifndef CART_SITE_H
#define CART_SITE_H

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
