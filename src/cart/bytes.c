#include "cart/bytes.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void *allocated(void *pointer) {
    if (pointer) return pointer;
    fputs("warmwheels: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void *with_room(void *items, int count, size_t item_size) {
    bool full = (count & (count - 1)) == 0;
    return full ? allocated(realloc(items, (count ? 2 * (size_t)count : 1) * item_size)) : items;
}

char *new_text(const char *pattern, ...) {
    char *text = NULL;
    size_t size;
    FILE *stream = allocated(open_memstream(&text, &size));
    va_list arguments;
    va_start(arguments, pattern);
    vfprintf(stream, pattern, arguments);
    va_end(arguments);
    fclose(stream);
    return allocated(text);
}

bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool ends_with(const char *text, const char *ending) {
    size_t length = strlen(text), tail = strlen(ending);
    return length >= tail && strcasecmp(text + length - tail, ending) == 0;
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// A word at a time: multiply by an odd constant, then fold the high half into the low.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0;
        if (size - at >= 8) {
            memcpy(&word, (const char *)bytes + at, 8);
        } else {
            memcpy(&word, (const char *)bytes + at, size - at);
        }
        hash = (hash ^ word) * 0x9E3779B97F4A7C15 + 1;
        hash ^= hash >> 32;
    }
    return hash;
}

int hex_digit(char digit) {
    if (!isxdigit((unsigned char)digit)) return -1;
    return digit <= '9' ? digit - '0' : tolower(digit) - 'a' + 10;
}
