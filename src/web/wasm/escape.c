// The way out of a cart's code in a browser. Nothing can interrupt it there, so a user's cart is
// compiled to call in at every step, and Lua has a hook that does.
#include "runtime/cart/escape.h"

#include "runtime/cart/current.h"
#include "runtime/cart/faults.h"
#include "runtime/cart/module.h"
#include "web/wasm/imports.h"

enum { STEPS_A_POLL = 1 << 12 };

// The page is frozen while a cart runs. A lesson's frame takes under a millisecond, and its reader
// is apt to type an endless loop, so it is given less time than a game.
static const double LESSON_SECONDS = 0.3;

// A page has no clock of processor time. A gap between polls that is longer than this, in seconds,
// is mostly time in which the page did not run, so only this much of it counts.
static const double LONGEST_GAP = 0.1;

const bool ESCAPE_NEEDS_POLLING = true;

static double last_poll, seconds_used, seconds_allowed;

static void call_code(void *code, void *with) {
    void (**function)(void *) = code;
    module_enter(&function);
    (*function)(with);
    module_leave();
}

static void report_trap(void *unused, void *also_unused) {
    (void)unused;
    (void)also_unused;
    fault_fail_if_noted(FAULT_DIVISION);
    fault_fail_crashed("look for a bad pointer, or endless recursion");
}

void escape_try(void (*code)(void *with), void *with, RunKind kind) {
    const Cart *cart = current_machine->code->cart;
    bool is_lesson = cart->exercise || (cart->lesson && current_machine->framed);
    last_poll = seconds_used = 0; // most frames never come to a poll, and need not read the clock
    seconds_allowed = kind == RUN_FRAME ? FRAME_SECONDS : START_SECONDS;
    if (is_lesson) seconds_allowed = LESSON_SECONDS;
    if (page_try(call_code, (void *)&code, with, THROWN_BY_CART) == TRY_TRAPPED)
        page_try(report_trap, NULL, NULL, THROWN_BY_CART);
}

void escape_throw(void) {
    module_leave();
    page_throw(THROWN_BY_CART);
}

void escape_allow_start(void) {
    seconds_allowed = START_SECONDS;
}

// The cart is only ever left at its own steps, never from within the host.
void escape_block(void) {
}

void escape_unblock(void) {
}

void escape_poll(void) {
    double now = page_seconds();
    if (last_poll != 0) seconds_used += fmin(now - last_poll, LONGEST_GAP);
    last_poll = now;
    if (seconds_used >= seconds_allowed) fault_fail_overdue(seconds_allowed);
}

// ---- What the compiler's checks in a user's cart call

FOR_PAGE("__sanitizer_cov_trace_pc") void web_count_step(void) {
    static unsigned steps;
    if (++steps % STEPS_A_POLL == 0) escape_poll();
}

FOR_PAGE("__ubsan_handle_out_of_bounds_abort")
void web_bad_index(const void *check, uintptr_t index) {
    cart_fault_index(check, index);
}

FOR_PAGE("__ubsan_handle_divrem_overflow")
void web_bad_division(const void *check, uintptr_t dividend, uintptr_t divisor) {
    cart_fault_division(check, dividend, divisor);
}

// Address 0 is memory like any other here, so no crash would follow.
FOR_PAGE("__ubsan_handle_type_mismatch_v1")
void web_bad_pointer(const void *check, uintptr_t pointer) {
    cart_fault_pointer(check, pointer);
    fault_fail_if_noted(FAULT_POINTER);
}

FOR_PAGE("__ubsan_handle_pointer_overflow")
void web_bad_offset(const void *check, uintptr_t pointer, uintptr_t sum) {
    (void)sum;
    web_bad_pointer(check, pointer);
}

FOR_PAGE("__ubsan_handle_nonnull_arg") void web_null_argument(const void *check) {
    web_bad_pointer(check, 0);
}
