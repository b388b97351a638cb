#include "desktop/platform/notice.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static LoadError waiting;

void notify(const char *pattern, ...) {
    char text[sizeof waiting.message];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof text, pattern, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", text);

    pthread_mutex_lock(&lock);
    size_t used = strlen(waiting.message);
    if (used + strlen(text) + 2 > sizeof waiting.message) used = 0;
    if (used) waiting.message[used++] = '\n';
    memcpy(waiting.message + used, text, strlen(text) + 1);
    pthread_mutex_unlock(&lock);
}

bool notice_pop(LoadError *said) {
    pthread_mutex_lock(&lock);
    bool any = waiting.message[0];
    if (any) *said = waiting;
    waiting.message[0] = '\0';
    pthread_mutex_unlock(&lock);
    return any;
}
