// How an exercise's function is tried on a lesson's cases. The console adds code that uses this to
// the end of the reader's file as it compiles it; no cart needs to include it.
#ifndef CART_TRIAL_H
#define CART_TRIAL_H

#include "runtime/cart/cart.h"

enum { CART_TRIAL_YOURS, CART_TRIAL_RIGHT, CART_TRIAL_FIRST_MISTAKE };

typedef struct {
    enum { CART_TRIAL_NUMBER, CART_TRIAL_WHOLE, CART_TRIAL_TRUTH, CART_TRIAL_PAIR } type;
    double x, y;
} CartTrialValue;

static inline CartTrialValue cart_trial_number(double value) {
    return (CartTrialValue){CART_TRIAL_NUMBER, value, 0};
}

static inline CartTrialValue cart_trial_whole(int value) {
    return (CartTrialValue){CART_TRIAL_WHOLE, value, 0};
}

static inline CartTrialValue cart_trial_truth(bool value) {
    return (CartTrialValue){CART_TRIAL_TRUTH, value, 0};
}

static inline CartTrialValue cart_trial_vec2(Vec2 value) {
    return (CartTrialValue){CART_TRIAL_PAIR, value.x, value.y};
}

static inline CartTrialValue cart_trial_complex(Complex value) {
    return (CartTrialValue){CART_TRIAL_PAIR, value.re, value.im};
}

// clang-format off
#define CART_TRIAL_VALUE(...) \
    _Generic((__VA_ARGS__), int: cart_trial_whole, bool: cart_trial_truth, Vec2: cart_trial_vec2, \
             Complex: cart_trial_complex, default: cart_trial_number)(__VA_ARGS__)
// clang-format on

#pragma GCC visibility push(default)

// Hands over what one version of the function gave for one case.
void cart_trial_result(int case_index, int version, CartTrialValue value);

// The added code defines this.
void warmwheels_trial(void);

#pragma GCC visibility pop

#endif
