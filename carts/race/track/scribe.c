#include "scribe.h"

#include <stdarg.h>
#include <stdlib.h>

enum { FEWEST_DIGITS = 6, MOST_DIGITS = 9 };

// Scratch: nothing here outlasts a frame.
static char text[1 << 20];
static int used;

const char *scribe_begin(void) {
    used = 0;
    text[0] = '\0';
    return text;
}

void scribe_add(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    int added = vsnprintf(text + used, sizeof text - used, pattern, arguments);
    va_end(arguments);
    used = within_int(used + added, used, LENGTH_OF(text) - 1);
}

void scribe_number(float value) {
    char digits[32];
    for (int count = FEWEST_DIGITS; count <= MOST_DIGITS; count++) {
        snprintf(digits, sizeof digits, "%.*g", count, value);
        if ((float)strtod(digits, NULL) == value) break;
    }
    scribe_add(" %s", digits);
}
