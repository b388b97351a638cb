// How a reader's functions are tried on their cases. study/trial_code.c adds code that uses this to
// the end of the reader's file as it is compiled, and checker.c hears what that code finds.
#ifndef LESSON_TRIAL_H
#define LESSON_TRIAL_H

#include "runtime/cart/cart.h"

// A function with `given` lines is tried on this many cases, the listed ones among them.
enum { CART_TRIAL_CASES = 40, CART_TRIAL_PARTS = 4 };

// The bit that stands for the placeholder among the known mistakes.
enum { CART_TRIAL_BLANK = 1 << 16 };

typedef struct {
    enum { CART_TRIAL_NUMBER, CART_TRIAL_TRUTH, CART_TRIAL_PAIR } type;
    double x, y;
} CartTrialValue;

static inline CartTrialValue cart_trial_number(double value) {
    return (CartTrialValue){CART_TRIAL_NUMBER, value, 0};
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
    _Generic((__VA_ARGS__), bool: cart_trial_truth, Vec2: cart_trial_vec2, \
             Complex: cart_trial_complex, default: cart_trial_number)(__VA_ARGS__)
// clang-format on

// What a function's result stands for, which decides when two results are the same.
typedef enum {
    CART_TRIAL_PLAIN,
    CART_TRIAL_ANGLE,    // from 0 to a full turn, either of which is straight up
    CART_TRIAL_DIRECTION // an angle of any size
} CartTrialMeaning;

// Two results that are both no number agree, so that a division by zero can be a known mistake.
static inline bool cart_trial_agrees(CartTrialValue got, CartTrialValue want,
                                     CartTrialMeaning meaning, double tolerance) {
    if (isnan(got.x + got.y) && isnan(want.x + want.y)) return true;
    bool is_in_range = got.x >= -tolerance && got.x <= 2 * PI + tolerance;
    if (meaning == CART_TRIAL_DIRECTION || (meaning == CART_TRIAL_ANGLE && is_in_range))
        return fabs(remainder(got.x - want.x, 2 * PI)) <= tolerance;
    if (got.x == want.x && got.y == want.y) return true; // they may be infinite
    return fabs(got.x - want.x) <= tolerance && fabs(got.y - want.y) <= tolerance;
}

typedef struct {
    bool passed;
    CartTrialValue got, want;
    unsigned mistakes; // a bit for each known mistake that gives the same result
} CartTrialResult;

// What was found in the source of one of the reader's functions. Each text may be "".
typedef struct {
    const char *refusal; // why it fails whatever it gives
    const char *advice;  // a trap of C that may explain a failure
    const char *kept;    // its source as a piece of the reader's own toolbox
} CartTrialNotes;

#pragma GCC visibility push(default)

// The added code makes these calls in this order: the notes of a part, and then for each case its
// start, its arguments unless the case has words of its own, and its result.
void cart_trial_part(int part, CartTrialNotes notes);
void cart_trial_case(int index);
void cart_trial_argument(const char *name, CartTrialValue value);
void cart_trial_result(CartTrialResult result);

// A value with up to two decimals. The text lasts for a few more calls.
const char *cart_trial_text(CartTrialValue value);

// The added code defines this.
void warmwheels_trial(void);

#pragma GCC visibility pop

#endif
