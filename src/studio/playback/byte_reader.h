// Reads a compiler's binary tables. Each call moves past what it reads, and gives zeros once the
// bytes have run out. Numbers are little-endian.
#ifndef PLAYBACK_BYTE_READER_H
#define PLAYBACK_BYTE_READER_H

#include "runtime/base/bytes.h"

#include <string.h>

static inline Bytes read_bytes(Bytes *from, uint64_t size) {
    Bytes part = {from->data, size < from->size ? (size_t)size : from->size};
    *from = (Bytes){from->data + part.size, from->size - part.size};
    return part;
}

static inline uint64_t read_fixed(Bytes *from, size_t size) {
    Bytes bytes = read_bytes(from, size);
    uint64_t value = 0;
    while (bytes.size) value = value << 8 | (uint8_t)bytes.data[--bytes.size];
    return value;
}

// A number with 7 bits in each byte (LEB128). A negative one wraps around.
static inline uint64_t read_number(Bytes *from, bool is_signed) {
    uint64_t value = 0;
    for (int shift = 0; shift < 57; shift += 7) {
        uint64_t byte = read_fixed(from, 1);
        value |= (byte & 127) << shift;
        if (byte < 128) return is_signed && byte >= 64 ? value - ((uint64_t)128 << shift) : value;
    }
    return value;
}

static inline const char *read_text(Bytes *from) {
    size_t length = strnlen(from->data, from->size);
    Bytes text = read_bytes(from, length + 1);
    return text.size > length ? text.data : "";
}

// The bytes from an offset on.
static inline Bytes bytes_from(Bytes all, uint64_t offset) {
    read_bytes(&all, offset);
    return all;
}

#endif
