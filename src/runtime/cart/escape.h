// The way out of a cart's code when it gives up, crashes or does not end. Each host implements
// these: the desktop with signals and a jump, the web with exceptions.
#ifndef CART_ESCAPE_H
#define CART_ESCAPE_H

#include <stdbool.h>

// Processor time that a cart may use. The start is its boot and its first frame together.
enum { FRAME_SECONDS = 2, START_SECONDS = 5 };

typedef enum { RUN_BOOT, RUN_FIRST_FRAME, RUN_FRAME } RunKind;

// Calls the code, and returns when that does or when escape_throw is called.
void escape_try(void (*code)(void *with), void *with, RunKind kind);
_Noreturn void escape_throw(void);

// Gives the running frame the time of a start, since the cart starts over in it.
void escape_allow_start(void);

// Bracket the host's own work, such as allocating, which the watchdog must not jump out of.
void escape_block(void);
void escape_unblock(void);

// Stops the cart if it is overdue. A host that cannot interrupt needs this called all the time.
void escape_poll(void);
extern const bool ESCAPE_NEEDS_POLLING;

#endif
