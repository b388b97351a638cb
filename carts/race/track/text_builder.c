#include "text_builder.h"

#include <stdarg.h>
#include <stdlib.h>

enum { MIN_DIGITS = 6, MAX_DIGITS = 9 };

// Scratch: nothing here outlasts a frame.
static char text[1 << 20];
static int used;

const char *builder_begin(void) {
    used = 0;
    text[0] = '\0';
    return text;
}

void builder_add(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    int added = vsnprintf(text + used, sizeof text - used, pattern, arguments);
    va_end(arguments);
    used = clampi(used + added, used, LENGTH_OF(text) - 1);
}

void builder_number(float value) {
    char digits[32];
    for (int count = MIN_DIGITS; count <= MAX_DIGITS; count++) {
        snprintf(digits, sizeof digits, "%.*g", count, value);
        if ((float)strtod(digits, NULL) == value) break;
    }
    builder_add(" %s", digits);
}
