#include "runtime/base/bytes.h"

#include <ctype.h>
#include <math.h>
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

void *grow_array(void *items, int count, size_t item_size) {
    bool full = (count & (count - 1)) == 0;
    return full ? allocated(realloc(items, (count ? 2 * (size_t)count : 1) * item_size)) : items;
}

char *buffer_extend(Buffer *buffer, size_t size) {
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = 2 * buffer->size + size + 64;
        buffer->data = allocated(realloc(buffer->data, buffer->capacity));
    }
    char *added = buffer->data + buffer->size;
    buffer->size += size;
    added[size] = '\0';
    return added;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    char *added = buffer_extend(buffer, size);
    if (size) memcpy(added, bytes, size);
}

void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

void buffer_vprintf(Buffer *buffer, const char *pattern, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)max_int(0, vsnprintf(NULL, 0, pattern, arguments));
    vsnprintf(buffer_extend(buffer, size), size + 1, pattern, again);
    va_end(again);
}

void buffer_printf(Buffer *buffer, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    buffer_vprintf(buffer, pattern, arguments);
    va_end(arguments);
}

char *buffer_text(Buffer *buffer) {
    buffer_extend(buffer, 0);
    return buffer->data;
}

char *new_text(const char *pattern, ...) {
    Buffer text = {0};
    va_list arguments;
    va_start(arguments, pattern);
    buffer_vprintf(&text, pattern, arguments);
    va_end(arguments);
    return text.data;
}

const char *temp_text(const char *pattern, ...) {
    static char buffers[32][1024];
    static unsigned turn;
    char *text = buffers[turn++ % COUNT(buffers)];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(text, sizeof buffers[0], pattern, arguments);
    va_end(arguments);
    return text;
}

char *copy_text(const char *text) {
    return allocated(strdup(text));
}

char *copy_slice(TextSlice slice) {
    return allocated(strndup(slice.start, (size_t)slice.length));
}

void replace_text(char **text, char *with) {
    free(*text);
    *text = with;
}

TextSlice slice_of(const char *text) {
    return (TextSlice){text, (int)strlen(text)};
}

bool slice_is(TextSlice slice, const char *text) {
    return strncmp(slice.start, text, slice.length) == 0 && !text[slice.length];
}

bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool ends_with(const char *text, const char *ending) {
    size_t length = strlen(text), tail = strlen(ending);
    return length >= tail && strcasecmp(text + length - tail, ending) == 0;
}

bool has_ending(const char *name, const char *endings) {
    size_t length = strlen(name);
    while (endings && *endings) {
        size_t tail = strcspn(endings, " ");
        if (tail && length >= tail && strncasecmp(name + length - tail, endings, tail) == 0)
            return true;
        endings += tail + (endings[tail] == ' ');
    }
    return false;
}

const char *skip_byte_order_mark(const char *text) {
    return starts_with(text, "\xEF\xBB\xBF") ? text + 3 : text;
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool bytes_are_zero(const uint8_t *bytes, size_t size) {
    return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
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

TextSlice file_stem(const char *path) {
    const char *name = base_name(path);
    const char *dot = strrchr(name, '.');
    return dot ? (TextSlice){name, (int)(dot - name)} : slice_of(name);
}
