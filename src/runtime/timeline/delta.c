// The bytes are taken in blocks of 8 words, and only blocks that differ from the base's are stored.
// Each is stored as corrections to a guess. The guess is the base's block or, if that is closer, a
// forecast from the words before it. Forecasts suit a Lua heap, whose objects keep moving but look
// alike.
//
// A stored block has: twice the number of equal blocks before it, plus 1 for a forecast, at 7 bits
// to a byte; a mask of the words that were guessed wrong; and for each of those a mask of its wrong
// bytes, and then what to XOR these with. Beyond its end a base is all zeros.
#include "runtime/timeline/delta.h"

#include <string.h>

enum { WORD = 8, WORDS = 8, BLOCK = WORDS * WORD, MAX_RECORD = 10 + 1 + WORDS * (1 + WORD) };
enum { MORE = 0x80, CONTEXT_BITS = 12, CONTEXT_WORDS = 6 };

// Expects the word that came last time after words like the latest few.
typedef struct {
    uint64_t next_word[1 << CONTEXT_BITS];
    unsigned context; // a hash of those few
} Forecaster;

static uint64_t forecast(const Forecaster *forecaster) {
    return forecaster->next_word[forecaster->context];
}

// The low byte of a small word, such as a size or a tag, tends to repeat. A large one, such as a
// pointer or a real number, does not, so only its length counts.
static void learn(Forecaster *forecaster, uint64_t word) {
    uint64_t shape = word >> 40 ? 1U + (word >> 56 != 0) : word % 256;
    unsigned hash = (unsigned)(shape * 0x9E3779B97F4A7C15U >> (64 - CONTEXT_BITS));
    unsigned older = forecaster->context << CONTEXT_BITS / CONTEXT_WORDS;
    forecaster->next_word[forecaster->context] = word;
    forecaster->context = (older ^ hash) % (1 << CONTEXT_BITS);
}

// ---- Encoding

static void read_block(uint64_t block[WORDS], Bytes from, size_t at) {
    if (at + BLOCK <= from.size) {
        memcpy(block, from.data + at, BLOCK);
        return;
    }
    memset(block, 0, BLOCK);
    if (at < from.size) memcpy(block, from.data + at, from.size - at);
}

// The room that one word's correction takes: a byte for each that is not zero, and one for a mask.
static int size_of_correction(uint64_t wrong_bits) {
    const uint64_t ones = 0x0101010101010101;
    const uint64_t low_bits = 0x7F * ones;
    uint64_t flags = (((wrong_bits & low_bits) + low_bits) | wrong_bits) >> 7 & ones;
    return (int)(flags * ones >> 56) + (wrong_bits != 0);
}

// These two give the end of what they wrote.
static uint8_t *write_number(uint8_t *out, size_t number) {
    for (; number >= MORE; number >>= 7) *out++ = (uint8_t)(number | MORE);
    *out++ = (uint8_t)number;
    return out;
}

static uint8_t *write_corrections(uint8_t *out, const uint64_t guess[WORDS],
                                  const uint64_t block[WORDS]) {
    uint8_t *word_mask = out++;
    *word_mask = 0;
    for (int word = 0; word < WORDS; word++) {
        uint64_t wrong_bits = guess[word] ^ block[word];
        if (!wrong_bits) continue;
        *word_mask |= 1 << word;
        uint8_t *byte_mask = out++;
        unsigned mask = 0;
        for (int byte = 0; byte < WORD; byte++) {
            uint8_t correction = (uint8_t)(wrong_bits >> 8 * byte);
            *out = correction;
            out += correction != 0;
            mask |= (unsigned)(correction != 0) << byte;
        }
        *byte_mask = (uint8_t)mask;
    }
    return out;
}

bool delta_encode(Buffer *delta, Bytes base, Bytes bytes, size_t limit) {
    Forecaster forecaster = {0};
    delta->size = 0;
    uint8_t *start = (uint8_t *)buffer_extend(delta, limit + MAX_RECORD);
    uint8_t *out = start;
    size_t equal_blocks = 0;
    for (size_t at = 0; at < bytes.size; at += BLOCK) {
        uint64_t old[WORDS];
        uint64_t block[WORDS];
        uint64_t differing = 0;
        read_block(old, base, at);
        read_block(block, bytes, at);
        for (int word = 0; word < WORDS; word++) differing |= old[word] ^ block[word];
        if (!differing) {
            equal_blocks++;
            continue;
        }
        uint64_t expected[WORDS];
        int saving = 0; // by taking the forecast
        for (int word = 0; word < WORDS; word++) {
            expected[word] = forecast(&forecaster);
            learn(&forecaster, block[word]);
            saving += size_of_correction(old[word] ^ block[word]) -
                      size_of_correction(expected[word] ^ block[word]);
        }
        out = write_number(out, 2 * equal_blocks + (saving > 0));
        out = write_corrections(out, saving > 0 ? expected : old, block);
        equal_blocks = 0;
        if ((size_t)(out - start) > limit) return false;
    }
    delta->size = (size_t)(out - start);
    return true;
}

// ---- Decoding. These two move `in` past what they read.

static size_t read_number(const uint8_t **in) {
    size_t number = 0;
    for (int shift = 0;; shift += 7) {
        unsigned byte = *(*in)++;
        number |= (size_t)(byte % MORE) << shift;
        if (byte < MORE) return number;
    }
}

static uint64_t read_correction(const uint8_t **in) {
    uint64_t wrong_bits = 0;
    for (unsigned mask = *(*in)++; mask; mask &= mask - 1)
        wrong_bits |= (uint64_t) * (*in)++ << 8 * __builtin_ctz(mask);
    return wrong_bits;
}

void delta_decode(Buffer *bytes, Bytes base, Bytes delta, size_t size) {
    Forecaster forecaster = {0};
    size_t padded = size + BLOCK; // the last block may reach beyond the end
    size_t shared = base.size < padded ? base.size : padded;
    bytes->size = 0;
    char *out = buffer_extend(bytes, padded);
    bytes->size = size;
    if (shared) memcpy(out, base.data, shared);
    memset(out + shared, 0, padded - shared);

    const uint8_t *in = (const uint8_t *)delta.data;
    for (const uint8_t *end = in + delta.size; in < end; out += BLOCK) {
        size_t head = read_number(&in);
        bool is_forecast = head % 2;
        unsigned word_mask = *in++;
        uint64_t block[WORDS];
        out += head / 2 * BLOCK;
        memcpy(block, out, BLOCK);
        for (int word = 0; word < WORDS; word++) {
            if (is_forecast) block[word] = forecast(&forecaster);
            if (word_mask >> word & 1) block[word] ^= read_correction(&in);
            learn(&forecaster, block[word]);
        }
        memcpy(out, block, BLOCK);
    }
}
