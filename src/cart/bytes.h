// The runtime's small change: allocation that cannot fail, growing arrays, and a hash.
#ifndef CART_BYTES_H
#define CART_BYTES_H

#include "cart/text.h"

#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

// A zero follows the data, so that text can be read in place. No data: there is no such file.
typedef struct {
    const char *data;
    size_t size;
} Bytes;

// Gives the pointer back; ends the program if it is NULL.
void *allocated(void *pointer) __attribute__((returns_nonnull));

// Makes room for one more item in an array that holds count; it doubles at each power of two.
void *with_room(void *items, int count, size_t item_size) __attribute__((returns_nonnull));

// Like printf, into new memory.
char *new_text(const char *pattern, ...) CART_PRINTF(1) __attribute__((returns_nonnull));

bool starts_with(const char *text, const char *start);

// In any letter case, as befits the ending of a file's name.
bool ends_with(const char *text, const char *ending);

// What follows the last slash.
const char *base_name(const char *path);

// Continues a hash; start from 0.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

// 0 to 15, or -1 if it is no hexadecimal digit.
int hex_digit(char digit);

#endif
