// Messages for the user.
#ifndef STORAGE_NOTICE_H
#define STORAGE_NOTICE_H

#include "runtime/base/text.h"

// Like printf, to host_show_message. Jobs may call it too.
void notify(const char *pattern, ...) CART_PRINTF(1);

#endif
