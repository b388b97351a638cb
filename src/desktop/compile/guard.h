// Stops a cart that crashes or does not end, without stopping the program. It implements
// cart/escape.h with signals, and a watchdog thread that looks on.
#ifndef COMPILE_GUARD_H
#define COMPILE_GUARD_H

// Call it on the thread that runs carts. It may be called again.
void guard_start(void);

#endif
