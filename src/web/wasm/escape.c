// The way out of a cart's code in a browser. Nothing can interrupt it there, so a user's cart is
// compiled to call in at every step, and Lua has a hook that does.
#include "runtime/cart/escape.h"

#include "runtime/cart/current.h"
#include "runtime/cart/faults.h"
#include "web/wasm/imports.h"

enum { STEPS_A_POLL = 1 << 16 };

const bool ESCAPE_NEEDS_POLLING = true;

// A page has no clock of processor time, so this is the wall's.
static double started_at;
static int seconds_allowed;

static void call_code(void *code, void *with) {
    void (**function)(void *) = code;
    (*function)(with);
}

static void report_trap(void *unused, void *also_unused) {
    (void)unused;
    (void)also_unused;
    fault_fail_if_noted(FAULT_DIVISION);
    machine_fail("the cart crashed%s; look for a bad pointer, or endless recursion",
                 cart_site.call ? " at or after this call" : "");
}

void escape_try(void (*code)(void *with), void *with, RunKind kind) {
    started_at = 0; // read at the first poll, since most frames never come to one
    seconds_allowed = kind == RUN_FRAME ? FRAME_SECONDS : START_SECONDS;
    if (page_try(call_code, (void *)&code, with, THROWN_BY_CART) == TRY_TRAPPED)
        page_try(report_trap, NULL, NULL, THROWN_BY_CART);
}

void escape_throw(void) {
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
    if (started_at == 0) started_at = page_seconds();
    if (page_seconds() < started_at + seconds_allowed) return;
    machine_fail("it has not ended after %d s; look for an endless loop here or further on",
                 seconds_allowed);
}

// ---- What the compiler's checks in a user's cart call

FOR_PAGE("__sanitizer_cov_trace_pc") void web_count_step(void) {
    static unsigned steps;
    if (++steps % STEPS_A_POLL == 0) escape_poll();
}

FOR_PAGE("__ubsan_handle_out_of_bounds") void web_bad_index(const void *check, uintptr_t index) {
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
