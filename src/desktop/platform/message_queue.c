#include "desktop/platform/message_queue.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static LoadError waiting;

void message_queue_push(const char *text) {
    pthread_mutex_lock(&lock);
    size_t used = strlen(waiting.message);
    if (used + strlen(text) + 2 > sizeof waiting.message) used = 0;
    snprintf(waiting.message + used, sizeof waiting.message - used, "%s%s", used ? "\n" : "", text);
    pthread_mutex_unlock(&lock);
}

bool message_queue_pop(LoadError *said) {
    pthread_mutex_lock(&lock);
    bool any = waiting.message[0];
    if (any) *said = waiting;
    waiting.message[0] = '\0';
    pthread_mutex_unlock(&lock);
    return any;
}
