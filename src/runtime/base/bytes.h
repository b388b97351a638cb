// Byte buffers and string helpers. Allocation through these cannot fail: when memory runs out, the
// program ends with a message.
#ifndef BASE_BYTES_H
#define BASE_BYTES_H

#include "runtime/base/numbers.h"
#include "runtime/base/text.h"

#include <stdarg.h>
#include <stdint.h>

enum { MEGABYTE = 1 << 20 };

// Bytes that someone else owns. When they are a file's, a zero follows them, so that text can be
// read in place, and no data means that there is no such file.
typedef struct {
    const char *data;
    size_t size;
} Bytes;

// Gives the pointer back; ends the program if it is NULL.
void *allocated(void *pointer) __attribute__((returns_nonnull));

// Makes room for one more item in an array that holds count. It doubles at each power of two.
void *grow_array(void *items, int count, size_t item_size) __attribute__((returns_nonnull));

// Like printf, into new memory.
char *new_text(const char *pattern, ...) CART_PRINTF(1) __attribute__((returns_nonnull));

// Like printf, into one of 32 buffers of 1,023 bytes that are used in turn. Only for the thread
// that runs the carts.
const char *temp_text(const char *pattern, ...) CART_PRINTF(1) __attribute__((returns_nonnull));

// A copy in new memory.
char *copy_text(const char *text) __attribute__((returns_nonnull));
char *copy_slice(TextSlice slice) __attribute__((returns_nonnull));

// Frees *text, and puts a text in new memory, or NULL, in its place.
void replace_text(char **text, char *with);

// Bytes that grow at their end, with a zero after them. All zeros is empty; free `data` when done.
typedef struct {
    char *data;
    size_t size, capacity;
} Buffer;

// Lengthens it, and gives the start of the new bytes, for the caller to fill.
char *buffer_extend(Buffer *buffer, size_t size) __attribute__((returns_nonnull));
void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);
void buffer_printf(Buffer *buffer, const char *pattern, ...) CART_PRINTF(2);
void buffer_vprintf(Buffer *buffer, const char *pattern, va_list arguments);

// Its text, which is "" if nothing was added. The caller frees it.
char *buffer_text(Buffer *buffer) __attribute__((returns_nonnull));

TextSlice slice_of(const char *text);
bool slice_is(TextSlice slice, const char *text);

bool starts_with(const char *text, const char *start);

// In any letter case, since it is mostly asked about the names of files.
bool ends_with(const char *text, const char *ending);

// Whether a name ends in one of a list of endings, such as ".lua .tic". The list may be NULL.
bool has_ending(const char *name, const char *endings);

// What follows the last slash.
const char *base_name(const char *path);

// That, without its last dot and what follows.
TextSlice file_stem(const char *path);

// A text without the byte-order mark that it may begin with.
const char *skip_byte_order_mark(const char *text);

bool bytes_are_zero(const uint8_t *bytes, size_t size);

// Continues a hash; start from 0.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

// 0 to 15, or -1 if it is no hexadecimal digit.
int hex_digit(char digit);

// A character of UTF-8 is one such byte and the others that follow it.
static inline bool starts_a_character(char byte) {
    return (byte & 0xC0) != 0x80;
}

#endif
