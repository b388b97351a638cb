#include "runtime/console/sprites.h"

#include "runtime/console/sheet.h"

#include <math.h>

enum { STRIP_CELLS = 32 };

// Of count cells in a line from origin, each size pixels long, those that reach into low..high.
static Span cells_within(int origin, int64_t size, int count, int low, int high) {
    int64_t first = low > origin ? (low - origin) / size : 0;
    int64_t end = high > origin ? (high - origin + size - 1) / size : 0;
    return (Span){(int)first, (int)(end < count ? end : count)};
}

static int orientation_of(const Block *block) {
    static const int QUARTERS[4] = {0, TRANSPOSE | FLIP_X, FLIP_X | FLIP_Y, TRANSPOSE | FLIP_Y};
    return QUARTERS[block->rotate & 3] ^ (block->flip & 3);
}

static inline void draw_cell(const Canvas *canvas, const Sheet *sheet, unsigned id, int orientation,
                             int x, int y, int scale, KeySet keys) {
    Tile tile;
    sheet_read(sheet, id, &tile);
    if (orientation) tile_orient(&tile, orientation);
    span_tile(canvas, &tile, x, y, scale, keys);
}

void draw_block(const Canvas *canvas, const Block *block, int x, int y, int scale) {
    if (block->id < 0 || scale < 1) return;
    const Sheet sheet = sheet_of(canvas->ram);
    int orientation = orientation_of(block);
    if (block->w == 1 && block->h == 1) {
        draw_cell(canvas, &sheet, block->id, orientation, x, y, scale, block->keys);
        return;
    }
    bool sideways = orientation & TRANSPOSE;
    int across = sideways ? block->h : block->w;
    int down = sideways ? block->w : block->h;
    int64_t size = 8 * (int64_t)scale;
    Span columns = cells_within(x, size, across, canvas->clip.left, canvas->clip.right);
    Span rows = cells_within(y, size, down, canvas->clip.top, canvas->clip.bottom);
    for (int row = rows.left; row < rows.right; row++) {
        for (int column = columns.left; column < columns.right; column++) {
            unsigned u = orientation & FLIP_X ? across - 1 - column : column;
            unsigned v = orientation & FLIP_Y ? down - 1 - row : row;
            unsigned id = block->id + (sideways ? v : u) + (sideways ? u : v) * 16 * sheet.pages;
            draw_cell(canvas, &sheet, id, orientation, (int)(x + column * size),
                      (int)(y + row * size), scale, block->keys);
        }
    }
}

// Turns each pixel of the canvas back to see which pixel of the block lands on it.
void draw_block_turned(const Canvas *canvas, const Block *block, float x, float y, float angle,
                       float scale, int solid) {
    if (block->id < 0 || !(scale > 0) || !isfinite(angle)) return;
    const Sheet sheet = sheet_of(canvas->ram);
    double w = 8.0 * clamp_far(block->w) / 2, h = 8.0 * clamp_far(block->h) / 2; // half of each
    double c = (float)cos(angle), s = (float)sin(angle);
    int reach_x = whole((float)((fabs(c) * w + fabs(s) * h) * scale + 2));
    int reach_y = whole((float)((fabs(s) * w + fabs(c) * h) * scale + 2));
    Clip box = clip_cut(canvas->clip, whole(x) - reach_x, whole(y) - reach_y, 2 * reach_x + 1,
                        2 * reach_y + 1);
    c /= scale;
    s /= scale;

    Tile tile;
    sheet_read(&sheet, block->id, &tile);
    unsigned tile_id = block->id;
    for (int row = box.top; row < box.bottom; row++) {
        for (int column = box.left; column < box.right; column++) {
            double dx = column + 0.5 - x, dy = row + 0.5 - y;
            double u = w + dx * c + dy * s, v = h - dx * s + dy * c;
            if (!(u >= 0 && u < 2 * w && v >= 0 && v < 2 * h)) continue;
            unsigned id = block->id + (unsigned)u / 8 + (unsigned)v / 8 * 16 * sheet.pages;
            if (id != tile_id) sheet_read(&sheet, tile_id = id, &tile);
            int color = (int)(tile.rows[(unsigned)v % 8] >> (unsigned)u % 8 * 4 & 15);
            if (block->keys >> color & 1) continue;
            nibble_set(canvas_row(canvas, row), column,
                       canvas_ink(canvas, key_set(solid) ? solid : color));
        }
    }
}

void draw_canvas(const Canvas *canvas, const Canvas *from, Clip part, int x, int y, KeySet keys) {
    int left = x - part.left, top = y - part.top; // where the other's own top left lands
    Clip box = clip_cut(canvas->clip, x, y, part.right - part.left, part.bottom - part.top);
    box = clip_cut(box, left, top, from->width, from->height);
    if (!clip_is_empty(box)) span_copy(canvas, box, from, left, top, keys);
}

// Lays some cells of one map row side by side, and draws them as one picture.
static void draw_strip(const Canvas *canvas, const uint8_t *cells, int first, int count, int x,
                       int y, KeySet keys) {
    const Sheet sheet = sheet_of(canvas->ram);
    uint32_t words[8 + 1][STRIP_CELLS]; // the last row is the canvas's spare bytes
    Tile tiles[STRIP_CELLS];
    for (int cell = 0; cell < count; cell++)
        sheet_read(&sheet, cells[first + cell - (first + cell >= MAP_WIDTH ? MAP_WIDTH : 0)],
                   &tiles[cell]);
    for (int cell = 0; cell < count; cell++) {
        for (int row = 0; row < 8; row++) words[row][cell] = tiles[cell].rows[row];
    }
    Canvas strip = {(uint8_t *)words, sizeof words[0], .width = count * 8, .height = 8};
    draw_canvas(canvas, &strip, (Clip){0, 0, strip.width, 8}, x, y, keys);
}

void draw_map(const Canvas *canvas, const MapPart *part, int x, int y, int scale) {
    if (scale < 1) return;
    int64_t size = 8 * (int64_t)scale;
    Span columns = cells_within(x, size, part->w, canvas->clip.left, canvas->clip.right);
    Span rows = cells_within(y, size, part->h, canvas->clip.top, canvas->clip.bottom);
    bool plain = scale == 1 && !part->remap;

    for (int row = rows.left; row < rows.right; row++) {
        int map_y = wrap_int((int64_t)part->y + row, MAP_HEIGHT), top = (int)(y + row * size);
        const uint8_t *cells = canvas->ram + RAM_MAP + map_y * MAP_WIDTH;
        for (int column = columns.left; column < columns.right; column += plain ? STRIP_CELLS : 1) {
            int map_x = wrap_int((int64_t)part->x + column, MAP_WIDTH);
            int left = (int)(x + column * size);
            if (plain) {
                int count = clamp_int(columns.right - column, 0, STRIP_CELLS);
                draw_strip(canvas, cells, map_x, count, left, top, part->keys);
            } else {
                Block cell = {cells[map_x], .w = 1, .h = 1, .keys = part->keys};
                if (part->remap) part->remap(&cell, map_x, map_y, part->with);
                draw_block(canvas, &cell, left, top, scale);
            }
        }
    }
}
