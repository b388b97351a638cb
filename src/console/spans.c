#include "console/spans.h"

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

// A mask of the pixels that are none of the keys.
static inline uint64_t unkeyed(uint64_t word, KeySet keys) {
    uint64_t shown = EACH_NIBBLE;
    for (unsigned rest = keys; rest; rest &= rest - 1) {
        uint64_t differs = word ^ EACH_NIBBLE * (unsigned)__builtin_ctz(rest);
        differs |= differs >> 2;
        shown &= differs | differs >> 1;
    }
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

// Short spans are one masked word. Longer ones are their two end pixels and whole bytes between,
// written in blocks of which the last overlaps the one before.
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
        const uint64_t block[2] = {ink, ink};
        for (; end - at > 16; at += 16) memcpy(at, block, 16);
        memcpy(end - 16, block, 16);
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
    for (; rows > 0; rows--, row += stride) fill(row, box.left, box.right, ink * EACH_NIBBLE);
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

static inline void copy_row(uint8_t *to, int x, const uint8_t *from, int from_x, int count,
                            KeySet keys, uint64_t map) {
    if (x & 1) { // one pixel by itself, to go on from a whole byte
        int color = nibble_get(from, from_x++);
        if (!(keys >> color & 1)) nibble_set(to, x, (int)(map >> color * 4 & 15));
        x++, count--;
    }
    to += x >> 1;
    if (!keys && map == PLAIN_PALETTE_MAP) {
        for (; count >= 16; count -= 16, from_x += 16, to += 8)
            store(to, load_pixels(from, from_x));
    }
    for (; count > 0; count -= 16, from_x += 16, to += 8) {
        uint64_t word = load_pixels(from, from_x);
        blend(to, mapped(word, map), unkeyed(word, keys) & first_pixels(count < 16 ? count : 16));
    }
}

void span_copy(const Canvas *canvas, Clip box, const Canvas *from, int x, int y, KeySet keys) {
    uint64_t map = load(canvas->ram + RAM_PALETTE_MAP);
    for (int row = box.top; row < box.bottom; row++) {
        copy_row(canvas_row(canvas, row), box.left, canvas_row(from, row - y), box.left - x,
                 box.right - box.left, keys, map);
    }
}

// Each pixel of a tile as a square of scale by scale; equal neighbours make one box.
static void stamp_scaled(const Canvas *canvas, const Tile *inks, const Tile *masks, int x, int y,
                         int scale) {
    for (int row = 0; row < 8; row++) {
        uint64_t ink = inks->rows[row], mask = masks->rows[row];
        int top = within_far(y + (int64_t)row * scale);
        for (int start = 0, end; mask >> start * 4; start = end) {
            end = start + 1;
            if (!(mask >> start * 4 & 1)) continue;
            int color = (int)(ink >> start * 4 & 15);
            while ((mask >> end * 4 & 1) && (int)(ink >> end * 4 & 15) == color) end++;
            int left = within_far(x + (int64_t)start * scale);
            int right = within_far(x + (int64_t)end * scale);
            span_fill_box(canvas, left, top, right - left, scale, color);
        }
    }
}

// Draws the pixels of a tile that are set in the masks.
static inline void stamp(const Canvas *canvas, const Tile *inks, const Tile *masks, int x, int y,
                         int scale) {
    if (scale != 1) {
        if (scale > 1) stamp_scaled(canvas, inks, masks, x, y, within_far(scale));
        return;
    }
    Clip box = clip_cut(canvas->clip, x, y, 8, 8);
    if (clip_is_empty(box)) return;
    int cut = (box.left - x) * 4, shift = (box.left & 1) * 4, stride = canvas->stride;
    uint64_t inside = first_pixels(box.right - box.left);
    uint8_t *at = canvas_row(canvas, box.top) + (box.left >> 1);
    for (int row = box.top - y; row < box.bottom - y; row++, at += stride) {
        blend(at, (uint64_t)(inks->rows[row] >> cut) << shift,
              (masks->rows[row] >> cut & inside) << shift);
    }
}

void span_tile(const Canvas *canvas, const Tile *tile, int x, int y, int scale, KeySet keys) {
    uint64_t map = load(canvas->ram + RAM_PALETTE_MAP);
    Tile inks, masks;
    for (int row = 0; row < 8; row += 2) {
        uint64_t pair = load((const uint8_t *)&tile->rows[row]);
        store((uint8_t *)&inks.rows[row], mapped(pair, map));
        store((uint8_t *)&masks.rows[row], unkeyed(pair, keys));
    }
    stamp(canvas, &inks, &masks, x, y, scale);
}

// Each of 8 bits becomes a nibble of all ones or all zeros.
static inline uint32_t bits_to_mask(uint32_t bits) {
    bits = (bits | bits << 12) & 0x000F000F;
    bits = (bits | bits << 6) & 0x03030303;
    return ((bits | bits << 3) & 0x11111111) * 15;
}

void span_glyph(const Canvas *canvas, uint64_t bits, int x, int y, int scale, int ink) {
    Tile inks, masks;
    for (int row = 0; row < 8; row++) {
        inks.rows[row] = ink * (uint32_t)EACH_NIBBLE;
        masks.rows[row] = bits_to_mask(bits >> row * 8 & 0xFF);
    }
    stamp(canvas, &inks, &masks, x, y, scale);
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

void span_to_rgb(uint32_t *out, const uint8_t *pixels, int count, const uint8_t *palette) {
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
