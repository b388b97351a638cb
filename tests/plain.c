#include "tests/plain.h"

#include <math.h>

Plain plain;

static void put(int x, int y, int ink) {
    if (clip_holds(plain.clip, x, y)) nibble_set(plain.ram, y * SCREEN_WIDTH + x, ink);
}

static int ink_of(int color) {
    return nibble_get(plain.ram + RAM_PALETTE_MAP, color & 15);
}

static void put_box(int x, int y, int w, int h, int ink) {
    for (int row = y; row < y + h; row++) {
        for (int column = x; column < x + w; column++) put(column, row, ink);
    }
}

void plain_cls(int color) {
    plain_rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, color);
}

void plain_pix(int x, int y, int color) {
    put(x, y, ink_of(color));
}

void plain_rect(int x, int y, int w, int h, int color) {
    put_box(x, y, w, h, ink_of(color));
}

void plain_rectb(int x, int y, int w, int h, int color) {
    plain_rect(x, y, w, 1, color);
    plain_rect(x, y + h - 1, w, 1, color);
    plain_rect(x, y, 1, h, color);
    plain_rect(x + w - 1, y, 1, h, color);
}

void plain_line(float x0, float y0, float x1, float y1, int color) {
    int along = fabsf(x1 - x0) < fabsf(y1 - y0), across = !along, ink = ink_of(color);
    float ends[2][2] = {{x0, y0}, {x1, y1}};
    float *at = ends[ends[0][along] > ends[1][along]], *end = ends[at == ends[0]];
    float slope = (end[across] - at[across]) / (end[along] - at[along]);
    if (at[along] < 0) at[across] -= at[along] * slope, at[along] = 0;
    for (; at[along] < end[along]; at[along] += 1, at[across] += slope)
        put((int)at[0], (int)at[1], ink);
    put((int)end[0], (int)end[1], ink);
}

static int64_t ellipse_f(int64_t a, int64_t b, int64_t u, int64_t v) {
    return b * b * u * u + a * a * v * v - a * a * b * b;
}

static void put_mirrored(int x, int y, int u, int v, int ink, bool filled) {
    for (int column = -u; column <= u; column += filled || u == 0 ? 1 : 2 * u) {
        put(x + column, y - v, ink);
        put(x + column, y + v, ink);
    }
}

void plain_ellipse(int x, int y, int a, int b, int color, bool filled) {
    if (a < 0 || b < 0) return;
    int64_t aa = (int64_t)a * a, bb = (int64_t)b * b;
    int v = 0, ink = ink_of(color);
    for (int u = a, plotted_row = -1; u >= 0;) {
        put_mirrored(x, y, u, v, ink, filled && v != plotted_row);
        plotted_row = v;
        int64_t e = ellipse_f(a, b, u - 1, v + 1);
        bool grows = 2 * e <= (2 * v + 1) * aa;
        u -= !grows || 2 * e >= (1 - 2 * u) * bb ||
             2 * ellipse_f(a, b, u - 1, v + 2) > (2 * v + 3) * aa;
        v += grows;
    }
    for (; v < b; v++) put_mirrored(x, y, 0, v, ink, false);
}

// Positive on one side of the edge from p to q.
static double side(const float *p, const float *q, double x, double y) {
    return ((double)q[0] - p[0]) * (y - p[1]) - ((double)q[1] - p[1]) * (x - p[0]);
}

void plain_tri(const float corners[6], int color) {
    const float *a = corners, *b = corners + 2, *c = corners + 4;
    const double centre = 0.5 - 0x1p-23;
    double area = side(a, b, c[0], c[1]);
    if (area >= 0 && area < 1) return;
    int ink = ink_of(color);
    int left = (int)fmaxf(0, fminf(a[0], fminf(b[0], c[0]))),
        top = (int)fmaxf(0, fminf(a[1], fminf(b[1], c[1])));
    int right = (int)fminf(SCREEN_WIDTH, fmaxf(a[0], fmaxf(b[0], c[0])));
    int bottom = (int)fminf(SCREEN_HEIGHT, fmaxf(a[1], fmaxf(b[1], c[1])));
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            double px = x + centre, py = y + centre;
            if (side(a, b, px, py) * area >= 0 && side(b, c, px, py) * area >= 0 &&
                side(c, a, px, py) * area >= 0)
                put(x, y, ink);
        }
    }
}

void plain_spr(int id, int x, int y, int key, int scale, int flip, int rotate, int w, int h) {
    for (int v = 0; id >= 0 && v < 8 * h; v++) {
        for (int u = 0; u < 8 * w; u++) {
            const uint8_t *sprite =
                plain.ram + RAM_SPRITES + (id + v / 8 * 16 + u / 8) % SPRITE_COUNT * SPRITE_BYTES;
            int color = nibble_get(sprite, v % 8 * 8 + u % 8);
            if (color == key) continue;
            int column = u, row = v, width = 8 * w, height = 8 * h;
            for (int turn = 0; turn < (rotate & 3); turn++) {
                int old_column = column, old_width = width;
                column = height - 1 - row, row = old_column, width = height, height = old_width;
            }
            if (flip & 1) column = width - 1 - column;
            if (flip & 2) row = height - 1 - row;
            put_box(x + column * scale, y + row * scale, scale, scale, ink_of(color));
        }
    }
}

void plain_map(int x, int y, int w, int h, int sx, int sy, int key, int scale) {
    for (int row = 0; row < h; row++) {
        for (int column = 0; column < w; column++) {
            int id = plain.ram[RAM_MAP + wrap_int(y + row, MAP_HEIGHT) * MAP_WIDTH +
                               wrap_int(x + column, MAP_WIDTH)];
            plain_spr(id, sx + 8 * column * scale, sy + 8 * row * scale, key, scale, 0, 0, 1, 1);
        }
    }
}

// Gives how far the pen goes on, unscaled.
static int put_glyph(const uint8_t *rows, int x, int y, int color, bool fixed, int scale,
                     int cell) {
    int first = 8, last = -1;
    for (int bit = 0; bit < 64; bit++) {
        if (!(rows[bit / 8] >> bit % 8 & 1)) continue;
        if (bit % 8 < first) first = bit % 8;
        if (bit % 8 > last) last = bit % 8;
    }
    for (int bit = 0; bit < 64; bit++) {
        if (!(rows[bit / 8] >> bit % 8 & 1)) continue;
        put_box(x + (bit % 8 - (fixed ? 0 : first)) * scale, y + bit / 8 * scale, scale, scale,
                color & 15);
    }
    return fixed ? cell : last < 0 ? cell - 2 : last - first + 2;
}

int plain_print(const char *text, int x, int y, int color, bool fixed, int scale, bool small) {
    const uint8_t *glyphs = plain.ram + RAM_FONT + small * FONT_BYTES, *cell = glyphs + 127 * 8;
    int pen = 0, widest = 0;
    for (; *text; text++) {
        if (*text == '\n') {
            pen = 0, y += cell[1] * scale;
        } else {
            pen += put_glyph(glyphs + *text * 8, x + pen, y, color, fixed, scale, cell[0]) * scale;
        }
        if (pen > widest) widest = pen;
    }
    return widest;
}

void plain_blit(const uint8_t *pixels, int width, int height, int x, int y, int key) {
    for (int row = 0; row < height; row++) {
        for (int column = 0; column < width; column++) {
            int color = nibble_get(pixels + row * ((width + 1) / 2), column);
            if (color != key) plain_pix(x + column, y + row, color);
        }
    }
}

void plain_to_rgb(Picture *picture) {
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            const uint8_t *rgb =
                plain.ram + RAM_PALETTE + 3 * nibble_get(plain.ram, y * SCREEN_WIDTH + x);
            picture->pixels[y][x] = 0xFF000000 | (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
        }
    }
}
