// Messages for the user: on the error stream, and kept for the window to show. For any thread.
#ifndef PLATFORM_NOTICE_H
#define PLATFORM_NOTICE_H

#include "runtime/base/text.h"

void notify(const char *pattern, ...) CART_PRINTF(1);

// Takes what has been said since the last call, a line each. False if there is nothing.
bool notice_pop(LoadError *said);

#endif
