#include "studio/ui/text.h"

#include "runtime/base/embedded.h"
#include "runtime/formats/font_file.h"
#include "toolbox/ease.h"
#include "toolbox/segment.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ATLAS_COLUMNS = 16 };

static const Font *bitmap_font(void) {
    static const char PATH[] = "assets/fonts/reader.font";
    static Font font;
    if (font.cell_width) return &font;
    LoadError error;
    TextReader reader = text_open(PATH, embedded_file(PATH).data, &error);
    load_font(&reader, &font);
    return &font;
}

// ---- Any size. A glyph's pixels are taken for points on a pen's path, and the pen is drawn along
// it.

typedef struct {
    uint32_t *pixels; // of the glyph's slot in the atlas
    int stride;
    SDL_Point slot;
    float scale, pen; // the pen's width in pixels
} GlyphCanvas;

static SDL_Point slot_size(int size) {
    return (SDL_Point){8 * size / CELL_W + 2, CELL_H * size / CELL_W + 2};
}

// Points land on whole pixels, so that upright and level strokes stay sharp.
static Vec2 pen_place(const GlyphCanvas *canvas, int x, int y) {
    float half = roundf(canvas->pen) / 2;
    return vec2(roundf((float)x * canvas->scale) + half, roundf((float)y * canvas->scale) + half);
}

static void stroke(const GlyphCanvas *canvas, Vec2 from, Vec2 to) {
    int reach = (int)canvas->pen + 1;
    int bottom = min_int((int)fmaxf(from.y, to.y) + reach, canvas->slot.y);
    int right = min_int((int)fmaxf(from.x, to.x) + reach, canvas->slot.x);
    for (int y = max_int((int)fminf(from.y, to.y) - reach, 0); y < bottom; y++) {
        for (int x = max_int((int)fminf(from.x, to.x) - reach, 0); x < right; x++) {
            Vec2 centre = vec2((float)x + 0.5f, (float)y + 0.5f);
            float distance = vec2_distance(centre, segment_nearest(from, to, centre));
            uint32_t alpha = (uint32_t)(255 * clamp(canvas->pen / 2 + 0.5f - distance, 0, 1));
            uint32_t *pixel = &canvas->pixels[y * canvas->stride + x];
            if (alpha > *pixel >> 24) *pixel = alpha << 24 | 0xFFFFFF;
        }
    }
}

static bool is_set(const uint8_t *rows, int x, int y) {
    return x >= 0 && y < GLYPH_ROWS && rows[y] >> x & 1;
}

// A slant joins two pixels if it is the only way between them, or if it fills a solid block.
static void draw_glyph(const GlyphCanvas *canvas, const uint8_t *rows) {
    for (int y = 0; y < CELL_H; y++) {
        for (int x = 0; x < 8; x++) {
            if (!is_set(rows, x, y)) continue;
            Vec2 here = pen_place(canvas, x, y);
            if (canvas->scale == 1) {
                canvas->pixels[y * canvas->stride + x] = 0xFFFFFFFF;
                continue;
            }
            stroke(canvas, here, pen_place(canvas, x + is_set(rows, x + 1, y), y));
            stroke(canvas, here, pen_place(canvas, x, y + is_set(rows, x, y + 1)));
            for (int side = x - 1; side <= x + 1; side += 2) {
                if (is_set(rows, side, y + 1) && is_set(rows, side, y) == is_set(rows, x, y + 1))
                    stroke(canvas, here, pen_place(canvas, side, y + 1));
            }
        }
    }
}

static SDL_Texture *make_atlas(SDL_Renderer *renderer, int size) {
    GlyphCanvas canvas = {.slot = slot_size(size), .scale = (float)size / CELL_W};
    canvas.pen = canvas.scale * 1.06f;
    canvas.stride = ATLAS_COLUMNS * canvas.slot.x;
    int height = FONT_GLYPHS / ATLAS_COLUMNS * canvas.slot.y;
    uint32_t *pixels = allocated(calloc((size_t)canvas.stride * height, sizeof *pixels));
    for (int code = 0; code < FONT_GLYPHS; code++) {
        canvas.pixels = pixels + code / ATLAS_COLUMNS * canvas.slot.y * canvas.stride +
                        code % ATLAS_COLUMNS * canvas.slot.x;
        draw_glyph(&canvas, bitmap_font()->rows[code]);
    }
    SDL_Texture *atlas = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                           SDL_TEXTUREACCESS_STATIC, canvas.stride, height);
    SDL_UpdateTexture(atlas, NULL, pixels, canvas.stride * (int)sizeof *pixels);
    SDL_SetTextureBlendMode(atlas, SDL_BLENDMODE_BLEND);
    free(pixels);
    return atlas;
}

static int cell_pixels(const Ui *ui, TextSize size) {
    return (int)lroundf((float)size * ui->zoom);
}

// The oldest makes room for a new size.
static SDL_Texture *atlas_of(Ui *ui, int size) {
    for (int i = 0; i < MAX_FONTS; i++) {
        if (ui->fonts[i].size == size) return ui->fonts[i].glyphs;
    }
    SizedFont *font = &ui->fonts[ui->fonts_made++ % MAX_FONTS];
    if (font->glyphs) SDL_DestroyTexture(font->glyphs);
    *font = (SizedFont){size, make_atlas(ui->renderer, size)};
    return font->glyphs;
}

// ---- Drawing

// Beyond ASCII there are only the curly quotes that compilers put around names.
static int glyph_for(const char *character) {
    if ((uint8_t)*character < FONT_GLYPHS) return *character;
    return starts_with(character, "\u2018") || starts_with(character, "\u2019") ? '\'' : '?';
}

void ui_cell(Ui *ui, SDL_Point at, int column, const char *character, Color color, TextSize size) {
    int code = glyph_for(character);
    if (code == ' ' || at.y >= ui->clip.y + ui->clip.h || at.y + 2 * (int)size < ui->clip.y) return;
    int cell = cell_pixels(ui, size);
    SDL_Point slot = slot_size(cell);
    SDL_Rect origin = ui_pixels(ui, (SDL_Rect){at.x, at.y, 0, 0});
    SDL_Rect from = {code % ATLAS_COLUMNS * slot.x, code / ATLAS_COLUMNS * slot.y, slot.x, slot.y};
    SDL_Texture *atlas = atlas_of(ui, cell);
    SDL_SetTextureColorMod(atlas, color >> 16 & 255, color >> 8 & 255, color & 255);
    SDL_RenderCopy(ui->renderer, atlas, &from,
                   &(SDL_Rect){origin.x + column * cell, origin.y, slot.x, slot.y});
}

static int cells_width(const Ui *ui, int cells, TextSize size) {
    return (int)lroundf((float)(cells * cell_pixels(ui, size)) / ui->zoom);
}

int ui_sized_text(Ui *ui, SDL_Point at, TextSlice text, Color color, TextSize size) {
    int column = 0;
    for (int i = 0; i < text.length; i++) {
        if (starts_a_character(text.start[i]))
            ui_cell(ui, at, column++, text.start + i, color, size);
    }
    return at.x + cells_width(ui, column, size);
}

int ui_text(Ui *ui, int x, int y, const char *text, Color color) {
    return ui_sized_text(ui, (SDL_Point){x, y}, slice_of(text), color, NORMAL);
}

int ui_label(Ui *ui, SDL_Rect box, const char *text, Color color, TextSize size) {
    SDL_Point at = {box.x, box.y + (box.h - (CELL_H - 2) * (int)size / CELL_W) / 2};
    int columns = ui_columns(ui, box.w, size);
    if (text_cells(text) <= columns) return ui_sized_text(ui, at, slice_of(text), color, size);
    if (columns < 3) return box.x;
    at.x = ui_sized_text(ui, at, (TextSlice){text, columns - 2}, color, size);
    return ui_sized_text(ui, at, slice_of(".."), color, size);
}

void ui_narrow_number(Ui *ui, int right, int y, int number, Color color) {
    // Seven rows of four pixels, a hexadecimal digit each, from the top; the high bit is leftmost.
    static const uint32_t DIGITS[10] = {0x6999996, 0x2622227, 0x691248F, 0xE11611E, 0x359F111,
                                        0xF8E111E, 0x68E9996, 0xF122444, 0x6996996, 0x6997116};
    for (int x = right - NARROW_DIGIT_W; number > 0; number /= 10, x -= NARROW_DIGIT_W) {
        for (int bit = 0; bit < 28; bit++) {
            if (DIGITS[number % 10] >> (27 - bit) & 1)
                ui_box(ui, (SDL_Rect){x + bit % 4, y + 3 + bit / 4, 1, 1}, color);
        }
    }
}

// ---- Measuring and wrapping

int text_cells(const char *text) {
    int cells = 0;
    for (; *text; text++) cells += starts_a_character(*text);
    return cells;
}

int text_width(const Ui *ui, const char *text, TextSize size) {
    return cells_width(ui, text_cells(text), size);
}

int line_height(TextSize size) {
    return size == PROSE ? 19 : LINE_H * (int)size / CELL_W;
}

int ui_columns(const Ui *ui, int width, TextSize size) {
    return (int)(((float)width + 0.5f) * ui->zoom) / cell_pixels(ui, size);
}

int wrap_length(const char *text, int columns) {
    int after_space = 0;
    int length = 0;
    for (int cells = 0; text[length] && text[length] != '\n'; length++) {
        if (text[length] == ' ') after_space = length + 1;
        cells += starts_a_character(text[length]);
        if (cells > max_int(columns, 1)) return after_space ? after_space : length;
    }
    return length;
}

int paragraph_height(const Ui *ui, int width, const char *text, TextSize size) {
    int height = 0;
    for (; *text; height += line_height(size)) {
        text += wrap_length(text, ui_columns(ui, width, size));
        text += *text == '\n';
    }
    return height;
}

int ui_paragraph(Ui *ui, SDL_Rect box, const char *text, Color color, TextSize size) {
    int height = 0;
    for (; *text; height += line_height(size)) {
        int length = wrap_length(text, ui_columns(ui, box.w, size));
        ui_sized_text(ui, (SDL_Point){box.x, box.y + height}, (TextSlice){text, length}, color,
                      size);
        text += length + (text[length] == '\n');
    }
    return height;
}
