// Stops a cart that crashes, or whose frame has not ended after 2 s, without stopping the program.
#ifndef DESKTOP_GUARD_H
#define DESKTOP_GUARD_H

// Call it on the thread that runs carts. It may be called again.
void guard_start(void);

#endif
