#include "runtime/console/spans.h"

#include <stddef.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "a word's lowest nibble must be its leftmost pixel");

static const uint64_t EACH_NIBBLE = 0x1111111111111111;
static const uint64_t PLAIN_PALETTE_MAP = 0xFEDCBA9876543210;

static inline uint64_t load(const uint8_t *at) {
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return word;
}

static inline void store(uint8_t *at, uint64_t word) {
    memcpy(at, &word, sizeof word);
}

// Writes the pixels of a word whose nibbles are set in the mask.
static inline void blend(uint8_t *at, uint64_t word, uint64_t mask) {
    uint64_t old = load(at);
    store(at, old ^ ((old ^ word) & mask));
}

// A mask of the first count pixels of a word, 1 to 16.
static inline uint64_t first_pixels(int count) {
    return ~(uint64_t)0 >> (64 - 4 * count);
}

// 1 in each nibble that is not 0.
static inline uint64_t not_zero(uint64_t word) {
    word |= word >> 2;
    return (word | word >> 1) & EACH_NIBBLE;
}

// A mask of the pixels that are none of the keys.
static inline uint64_t unkeyed(uint64_t word, KeySet keys) {
    uint64_t shown = EACH_NIBBLE;
    for (unsigned rest = keys; rest; rest &= rest - 1)
        shown &= not_zero(word ^ EACH_NIBBLE * (unsigned)__builtin_ctz(rest));
    return shown * 15;
}

static inline uint64_t mapped(uint64_t word, uint64_t map) {
    if (map == PLAIN_PALETTE_MAP) return word;
    uint64_t result = 0;
    for (int shift = 0; shift < 64; shift += 4) {
        result |= (map >> (word >> shift & 15) * 4 & 15) << shift;
    }
    return result;
}

// 16 bytes or more, in blocks of which the last overlaps the one before.
static inline void fill_bytes(uint8_t *at, ptrdiff_t count, uint64_t ink) {
    const uint64_t block[2] = {ink, ink};
    memcpy(at, block, 16);
    for (ptrdiff_t done = 16; done < count - 16; done += 16) memcpy(at + done, block, 16);
    memcpy(at + count - 16, block, 16);
}

// Short spans are one masked word. Longer ones are their two end pixels and whole bytes between.
static inline void fill(uint8_t *row, int left, int right, uint64_t ink) {
    int count = right - left;
    if (count < 16) {
        if (count > 0) blend(row + (left >> 1), ink, first_pixels(count) << (left & 1) * 4);
        return;
    }
    uint8_t *at = row + ((left + 1) >> 1), *end = row + (right >> 1);
    nibble_set(row, left, (int)(ink & 15));
    nibble_set(row, right - 1, (int)(ink & 15));
    if (end - at >= 16) {
        fill_bytes(at, end - at, ink);
    } else if (end - at >= 8) {
        store(at, ink);
        store(end - 8, ink);
    } else {
        memcpy(at, &ink, 7);
    }
}

void span_fill_box(const Canvas *canvas, int x, int y, int w, int h, int ink) {
    Clip box = clip_cut(canvas->clip, x, y, w, h);
    if (clip_is_empty(box)) return;
    uint8_t *row = canvas_row(canvas, box.top);
    int stride = canvas->stride, rows = box.bottom - box.top;
    if (box.right - box.left == 2 * stride) {
        memset(row, ink * 0x11, (size_t)rows * stride);
        return;
    }
    // In a wide box every row has the same odd pixels at its ends, and the same bytes between.
    int first = (box.left + 1) >> 1, count = (box.right >> 1) - first;
    for (; rows > 0 && count < 16; rows--, row += stride)
        fill(row, box.left, box.right, ink * EACH_NIBBLE);
    for (; rows > 0; rows--, row += stride) {
        if (box.left & 1) nibble_set(row, box.left, ink);
        if (box.right & 1) nibble_set(row, box.right - 1, ink);
        fill_bytes(row + first, count, ink * EACH_NIBBLE);
    }
}

void span_fill_rows(const Canvas *canvas, int y, const Span *spans, int count, int ink) {
    uint8_t *row = canvas_row(canvas, y);
    const Clip clip = canvas->clip;
    const int stride = canvas->stride;
    for (int i = 0; i < count; i++, row += stride) {
        int left = spans[i].left > clip.left ? spans[i].left : clip.left;
        int right = spans[i].right < clip.right ? spans[i].right : clip.right;
        fill(row, left, right, ink * EACH_NIBBLE);
    }
}

// The 16 pixels from one of a row on.
static inline uint64_t load_pixels(const uint8_t *row, int x) {
    const uint8_t *at = row + (x >> 1);
    return x & 1 ? load(at) >> 4 | (uint64_t)at[8] << 60 : load(at);
}

// 32 pixels. From an odd one, each byte is made of halves of two.
static inline void copy_block(uint8_t *to, const uint8_t *from, bool is_odd) {
    uint8_t block __attribute__((vector_size(16))), next __attribute__((vector_size(16)));
    memcpy(&block, from, 16);
    memcpy(&next, from + 1, 16);
    if (is_odd) block = block >> 4 | next << 4;
    memcpy(to, &block, 16);
}

// 16 bytes or more, in blocks of which the last overlaps the one before.
static inline void copy_bytes(uint8_t *to, const uint8_t *from, int count, bool is_odd) {
    for (int at = 0; is_odd && at < count - 16; at += 16) copy_block(to + at, from + at, true);
    for (int at = 0; !is_odd && at < count - 16; at += 16) copy_block(to + at, from + at, false);
    copy_block(to + count - 16, from + count - 16, is_odd);
}

static inline void copy_row(uint8_t *to, int x, const uint8_t *from, int from_x, int count,
                            KeySet keys, uint64_t map) {
    if (x & 1) { // one pixel by itself, to go on from a whole byte
        int color = nibble_get(from, from_x++);
        if (!(keys >> color & 1)) nibble_set(to, x, (int)(map >> color * 4 & 15));
        x++;
        count--;
    }
    to += x >> 1;
    if (!keys && map == PLAIN_PALETTE_MAP && count >= 32) {
        int bytes = count / 2;
        copy_bytes(to, from + (from_x >> 1), bytes, from_x & 1);
        to += bytes;
        from_x += 2 * bytes;
        count -= 2 * bytes;
    }
    for (; count > 0; count -= 16, from_x += 16, to += 8) {
        uint64_t word = load_pixels(from, from_x);
        blend(to, mapped(word, map), unkeyed(word, keys) & first_pixels(count < 16 ? count : 16));
    }
}

void span_copy(const Canvas *canvas, Clip box, const Canvas *from, int x, int y, KeySet keys) {
    uint64_t map = load(canvas->ram + RAM_PALETTE_MAP);
    uint8_t *to_row = canvas_row(canvas, box.top);
    const uint8_t *from_row = canvas_row(from, box.top - y);
    const int stride = canvas->stride, from_stride = from->stride;
    for (int row = box.top; row < box.bottom; row++, to_row += stride, from_row += from_stride) {
        copy_row(to_row, box.left, from_row, box.left - x, box.right - box.left, keys, map);
    }
}

// Each pixel of a tile as a square of scale by scale; equal neighbours make one box.
static void stamp_scaled(const Canvas *canvas, const Tile *inks, const Tile *masks, int x, int y,
                         int scale) {
    for (int row = 0; row < 8; row++) {
        uint64_t ink = inks->rows[row], mask = masks->rows[row];
        int top = clamp_far(y + (int64_t)row * scale);
        for (int start = 0, end; mask >> start * 4; start = end) {
            end = start + 1;
            if (!(mask >> start * 4 & 1)) continue;
            int color = (int)(ink >> start * 4 & 15);
            while ((mask >> end * 4 & 1) && (int)(ink >> end * 4 & 15) == color) end++;
            int left = clamp_far(x + (int64_t)start * scale);
            int right = clamp_far(x + (int64_t)end * scale);
            span_fill_box(canvas, left, top, right - left, scale, color);
        }
    }
}

// Where the rows of a tile go, and how each must be moved and cut to fit the clip there.
typedef struct {
    uint8_t *at;
    int first_row, end_row;
    int cut, shift; // bits
    uint64_t inside;
} Landing;

static inline bool land(Landing *landing, const Canvas *canvas, int x, int y) {
    Clip box = clip_cut(canvas->clip, x, y, 8, 8);
    if (clip_is_empty(box)) return false;
    *landing = (Landing){canvas_row(canvas, box.top) + (box.left >> 1),
                         box.top - y,
                         box.bottom - y,
                         (box.left - x) * 4,
                         (box.left & 1) * 4,
                         first_pixels(box.right - box.left)};
    return true;
}

static void stamp(const Canvas *canvas, const Tile *tile, int x, int y, int scale, KeySet keys,
                  uint64_t map) {
    Tile inks, masks;
    for (int row = 0; row < 8; row++) {
        inks.rows[row] = (uint32_t)mapped(tile->rows[row], map);
        masks.rows[row] = (uint32_t)unkeyed(tile->rows[row], keys);
    }
    Landing to;
    if (scale > 1) stamp_scaled(canvas, &inks, &masks, x, y, clamp_far(scale));
    if (scale != 1 || !land(&to, canvas, x, y)) return;
    for (int row = to.first_row; row < to.end_row; row++, to.at += canvas->stride) {
        blend(to.at, (uint64_t)(inks.rows[row] >> to.cut) << to.shift,
              (masks.rows[row] >> to.cut & to.inside) << to.shift);
    }
}

// The default sprite is whole, unscaled and in its own colours; that one is done two rows at a
// time.
void span_tile(const Canvas *canvas, const Tile *tile, int x, int y, int scale, KeySet keys) {
    uint64_t map = load(canvas->ram + RAM_PALETTE_MAP);
    const Clip clip = canvas->clip;
    bool is_whole = x >= clip.left && x + 8 <= clip.right && y >= clip.top && y + 8 <= clip.bottom;
    if (!is_whole || scale != 1 || map != PLAIN_PALETTE_MAP || keys & (keys - 1)) {
        stamp(canvas, tile, x, y, scale, keys, map);
        return;
    }
    const int shift = (x & 1) * 4, stride = canvas->stride;
    const uint64_t key = keys ? EACH_NIBBLE * (unsigned)__builtin_ctz(keys) : 0;
    const uint64_t always = keys ? 0 : EACH_NIBBLE;
    uint8_t *at = canvas_row(canvas, y) + (x >> 1);
#pragma GCC unroll 4
    for (int row = 0; row < 8; row += 2, at += 2 * stride) {
        uint64_t pair = load((const uint8_t *)&tile->rows[row]),
                 mask = (not_zero(pair ^ key) | always) * 15;
        blend(at, pair << shift, (uint64_t)(uint32_t)mask << shift);
        blend(at + stride, pair >> 32 << shift, mask >> 32 << shift);
    }
}

// For each byte, its 8 bits as nibbles of all ones or all zeros.
#define MASKS_2(high) (high), (high) | 0xF, (high) | 0xF0, (high) | 0xFF
#define MASKS_4(high) \
    MASKS_2(high), MASKS_2((high) | 0xF00), MASKS_2((high) | 0xF000), MASKS_2((high) | 0xFF00)
#define MASKS_6(high) \
    MASKS_4(high), MASKS_4((high) | 0xF0000), MASKS_4((high) | 0xF00000), MASKS_4((high) | 0xFF0000)
static const uint32_t MASKS[256] = {MASKS_6(0), MASKS_6(0x0F000000), MASKS_6(0xF0000000),
                                    MASKS_6(0xFF000000)};

void span_glyph(const Canvas *canvas, uint64_t bits, int x, int y, int scale, int ink) {
    const uint64_t inks = ink * EACH_NIBBLE;
    Landing to;
    if (scale != 1) {
        Tile tile; // 15 where it is set, drawn through a palette map that has only the ink
        for (int row = 0; row < 8; row++) tile.rows[row] = MASKS[bits >> row * 8 & 0xFF];
        stamp(canvas, &tile, x, y, scale, key_set(0), inks);
    } else if (land(&to, canvas, x, y)) {
        const int stride = canvas->stride, columns = (int)(0xFF >> to.cut / 4);
        const uint64_t inside = to.inside << to.shift;
        bits = (bits & first_pixels(2 * to.end_row)) >> (8 * to.first_row + to.cut / 4);
        for (; bits; bits >>= 8, to.at += stride)
            blend(to.at, inks, (uint64_t)MASKS[bits & columns] << to.shift & inside);
    }
}

unsigned tile_columns(const Tile *tile, KeySet keys) {
    uint32_t shown = 0;
    for (int row = 0; row < 8; row++) shown |= (uint32_t)unkeyed(tile->rows[row], keys);
    unsigned columns = 0;
    for (int column = 0; column < 8; column++) columns |= (shown >> column * 4 & 1) << column;
    return columns;
}

// Swaps the two off-diagonal blocks of 4 by 4 pixels, then of 2 by 2 within each, then of 1.
static void transpose(uint32_t *rows) {
    uint32_t mask = 0x0000FFFF;
    for (int size = 4; size > 0; size /= 2, mask ^= mask << size * 4) {
        for (int row = 0; row < 8; row++) {
            if (row & size) continue;
            uint32_t differs = (rows[row] >> size * 4 ^ rows[row + size]) & mask;
            rows[row] ^= differs << size * 4;
            rows[row + size] ^= differs;
        }
    }
}

void tile_orient(Tile *tile, int orientation) {
    if (orientation & TRANSPOSE) transpose(tile->rows);
    const Tile before = *tile;
    for (int row = 0; row < 8; row++) {
        uint32_t word = before.rows[orientation & FLIP_Y ? 7 - row : row];
        if (orientation & FLIP_X) {
            word = __builtin_bswap32((word & 0x0F0F0F0F) << 4 | (word >> 4 & 0x0F0F0F0F));
        }
        tile->rows[row] = word;
    }
}

void span_to_rgb_portably(uint32_t *out, const uint8_t *pixels, int count, const uint8_t *palette) {
    uint32_t colors[16];
    for (int color = 0; color < 16; color++, palette += 3) {
        colors[color] = 0xFF000000 | (uint32_t)(palette[0] << 16 | palette[1] << 8 | palette[2]);
    }
    uint32_t pairs[256][2]; // what each byte shows
    for (int byte = 0; byte < 256; byte++) {
        pairs[byte][0] = colors[byte & 15];
        pairs[byte][1] = colors[byte >> 4];
    }
    for (int i = 0; i < count / 2; i++) memcpy(out + 2 * i, pairs[pixels[i]], sizeof pairs[0]);
}

#ifdef __x86_64__
#include <immintrin.h>

// A byte shuffle looks up 32 pixels at once in a table of 16: one each for red, green and blue. The
// unpacking works within each half of a register, so the halves take four pixels in turn.
__attribute__((target("avx2"))) static void shuffle_to_rgb(uint32_t *out, const uint8_t *pixels,
                                                           int count, const uint8_t *palette) {
    uint8_t parts[3][32], order[32];
    for (int i = 0; i < PALETTE_BYTES; i++)
        parts[i % 3][i / 3] = parts[i % 3][16 + i / 3] = palette[i];
    for (int i = 0; i < 32; i++) order[i] = (uint8_t)(i / 16 * 2 + i % 16 / 4 * 4 + i % 4 / 2);
    __m256i tables[3], spread;
    const __m256i opaque = _mm256_set1_epi8(-1);
    memcpy(tables, parts, sizeof tables);
    memcpy(&spread, order, sizeof spread);
    for (int done = 0; done < count; done += 32) {
        if (done > count - 32) done = count - 32; // the last block overlaps the one before
        __m256i twice = _mm256_shuffle_epi8(
            _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)(pixels + done / 2))),
            spread);
        __m256i colors =
            (twice & _mm256_set1_epi16(15)) | _mm256_slli_epi16(_mm256_srli_epi16(twice, 12), 8);
        __m256i red = _mm256_shuffle_epi8(tables[0], colors);
        __m256i green = _mm256_shuffle_epi8(tables[1], colors);
        __m256i blue = _mm256_shuffle_epi8(tables[2], colors);
        __m256i *to = (__m256i *)(out + done);
        __m256i low = _mm256_unpacklo_epi8(blue, green);
        __m256i high = _mm256_unpacklo_epi8(red, opaque);
        _mm256_storeu_si256(to, _mm256_unpacklo_epi16(low, high));
        _mm256_storeu_si256(to + 1, _mm256_unpackhi_epi16(low, high));
        low = _mm256_unpackhi_epi8(blue, green);
        high = _mm256_unpackhi_epi8(red, opaque);
        _mm256_storeu_si256(to + 2, _mm256_unpacklo_epi16(low, high));
        _mm256_storeu_si256(to + 3, _mm256_unpackhi_epi16(low, high));
    }
}
#endif

void span_to_rgb(uint32_t *out, const uint8_t *pixels, int count, const uint8_t *palette) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        shuffle_to_rgb(out, pixels, count, palette);
        return;
    }
#endif
    span_to_rgb_portably(out, pixels, count, palette);
}
