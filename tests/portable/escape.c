// The way out of a cart's code for tests that have no desktop code. A cart may give up or fail a
// check, but nothing stops a crash or an endless loop.
#include "runtime/cart/escape.h"

#include "runtime/cart/module.h"

#include <setjmp.h>

const bool ESCAPE_NEEDS_POLLING = false;

static jmp_buf way_out;

void escape_try(void (*code)(void *with), void *with, RunKind kind) {
    (void)kind;
    if (setjmp(way_out) == 0) code(with);
}

void escape_throw(void) {
    longjmp(way_out, 1);
}

void escape_allow_start(void) {
}

void escape_block(void) {
}

void escape_unblock(void) {
}

void escape_poll(void) {
}

CartModule *module_of(const CartCode *code) {
    (void)code;
    return NULL;
}
