// Messages that wait for the window to show them. Any thread may call these.
#ifndef PLATFORM_MESSAGE_QUEUE_H
#define PLATFORM_MESSAGE_QUEUE_H

#include "runtime/base/text.h"

// When there is no more room, the older ones are dropped.
void message_queue_push(const char *text);

// Gives what has been pushed since the last call, a line each. False if there is nothing.
bool message_queue_pop(LoadError *said);

#endif
