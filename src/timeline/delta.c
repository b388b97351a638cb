// The bytes are taken in blocks of 8 words. For each block that differs, a delta has: how many
// equal blocks came before it, 7 bits to a byte; a mask of its words that differ; and for each of
// those a mask of its bytes that differ, and then these bytes. Beyond its end a base is all zeros.
#include "timeline/delta.h"

#include <string.h>

enum { WORD = 8, BLOCK = 8 * WORD, MAX_RECORD = 10 + 1 + 8 * (1 + WORD), MORE = 0x80 };

static void read_block(uint64_t block[8], Bytes from, size_t at) {
    if (at + BLOCK <= from.size) {
        memcpy(block, from.data + at, BLOCK);
        return;
    }
    memset(block, 0, BLOCK);
    if (at < from.size) memcpy(block, from.data + at, from.size - at);
}

// Gives the end of what it wrote.
static uint8_t *write_differences(uint8_t *out, const uint64_t old[8], const uint64_t now[8]) {
    uint8_t *word_mask = out++;
    *word_mask = 0;
    for (int word = 0; word < 8; word++) {
        uint64_t differing = old[word] ^ now[word];
        if (!differing) continue;
        *word_mask |= 1 << word;
        uint8_t *byte_mask = out++;
        unsigned mask = 0;
        for (int byte = 0; byte < WORD; byte++) {
            bool differs = differing >> 8 * byte & 0xFF;
            *out = (uint8_t)(now[word] >> 8 * byte);
            out += differs;
            mask |= (unsigned)differs << byte;
        }
        *byte_mask = (uint8_t)mask;
    }
    return out;
}

bool delta_encode(Buffer *delta, Bytes base, Bytes bytes, size_t limit) {
    delta->size = 0;
    uint8_t *start = (uint8_t *)buffer_extend(delta, limit + MAX_RECORD);
    uint8_t *out = start;
    size_t equal_blocks = 0;
    for (size_t at = 0; at < bytes.size; at += BLOCK) {
        uint64_t old[8], now[8], differing = 0;
        read_block(old, base, at);
        read_block(now, bytes, at);
        for (int word = 0; word < 8; word++) differing |= old[word] ^ now[word];
        if (!differing) {
            equal_blocks++;
            continue;
        }
        for (; equal_blocks >= MORE; equal_blocks >>= 7) *out++ = (uint8_t)(equal_blocks | MORE);
        *out++ = (uint8_t)equal_blocks;
        equal_blocks = 0;
        out = write_differences(out, old, now);
        if ((size_t)(out - start) > limit) return false;
    }
    delta->size = (size_t)(out - start);
    return true;
}

void delta_decode(Buffer *bytes, Bytes base, Bytes delta, size_t size) {
    bytes->size = 0;
    char *block = buffer_extend(bytes, size + BLOCK); // the last block may reach beyond the end
    bytes->size = size;
    size_t shared = base.size < size ? base.size : size;
    memcpy(block, base.data, shared);
    memset(block + shared, 0, size - shared);

    const uint8_t *in = (const uint8_t *)delta.data;
    for (const uint8_t *end = in + delta.size; in < end; block += BLOCK) {
        for (int shift = 0, more = MORE; more; shift += 7, in++) {
            block += ((size_t)(*in & (MORE - 1)) << shift) * BLOCK;
            more = *in & MORE;
        }
        for (unsigned words = *in++; words; words &= words - 1) {
            char *word = block + WORD * __builtin_ctz(words);
            for (unsigned mask = *in++; mask; mask &= mask - 1)
                word[__builtin_ctz(mask)] = (char)*in++;
        }
    }
}
