// Turns what the compiler's sanitizer checks report into messages that name the line and the cause.
// A cart is compiled with checks for indexes, divisions and null pointers, and each host routes the
// checks' handlers to these functions.
#ifndef CART_FAULTS_H
#define CART_FAULTS_H

#include "runtime/base/text.h"

#include <stdbool.h>
#include <stdint.h>

#pragma GCC visibility push(default)

// `check` is the compiler's description of the place. A bad index stops the cart.
_Noreturn void cart_fault_index(const void *check, uintptr_t index);

// These two only note the place, since some such code runs without harm: `&nothing->member`, say,
// or a quotient that is never used. If a crash does follow, the note says where and why.
void cart_fault_division(const void *check, uintptr_t dividend, uintptr_t divisor);
void cart_fault_pointer(const void *check, uintptr_t pointer);

#pragma GCC visibility pop

typedef enum { FAULT_DIVISION = 1, FAULT_POINTER = 2 } FaultKind;

// Stops the cart with the latest note, if there is one and it is of one of those kinds.
void fault_fail_if_noted(int kinds);
void fault_forget(void);

// These stop the cart, and name the line that it is running, or else its last call to the console.
_Noreturn void fault_fail(const char *pattern, ...) CART_PRINTF(1);
_Noreturn void fault_fail_crashed(const char *advice);
_Noreturn void fault_fail_overdue(double seconds);

// Whether a path that a compiler gave is neither one of the console's headers nor the system's.
bool is_carts_own_file(const char *path);

#endif
