#include "studio/storage/notice.h"

#include "studio/host.h"

#include <stdio.h>

void notify(const char *pattern, ...) {
    LoadError notice;
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(notice.message, sizeof notice.message, pattern, arguments);
    va_end(arguments);
    host_show_message(notice.message);
}
