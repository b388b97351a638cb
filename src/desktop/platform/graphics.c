#include "desktop/platform/graphics.h"

#include "runtime/base/embedded.h"
#include "runtime/formats/font_file.h"
#include "studio/ui/ui.h"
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
    Point slot;
    float scale, pen; // the pen's width in pixels
} GlyphCanvas;

static Point slot_size(int size) {
    return (Point){8 * size / CELL_W + 2, CELL_H * size / CELL_W + 2};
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

// The oldest makes room for a new size.
static SDL_Texture *atlas_of(Graphics *ui, int size) {
    for (int i = 0; i < MAX_FONTS; i++) {
        if (ui->fonts[i].size == size) return ui->fonts[i].glyphs;
    }
    SizedFont *font = &ui->fonts[ui->fonts_made++ % MAX_FONTS];
    if (font->glyphs) SDL_DestroyTexture(font->glyphs);
    *font = (SizedFont){size, make_atlas(ui->renderer, size)};
    return font->glyphs;
}

void graphics_glyph(Graphics *graphics, Point at, int code, int size, Color color) {
    Point slot = slot_size(size);
    SDL_Rect from = {code % ATLAS_COLUMNS * slot.x, code / ATLAS_COLUMNS * slot.y, slot.x, slot.y};
    SDL_Texture *atlas = atlas_of(graphics, size);
    SDL_SetTextureColorMod(atlas, color >> 16 & 255, color >> 8 & 255, color & 255);
    SDL_RenderCopy(graphics->renderer, atlas, &from, &(SDL_Rect){at.x, at.y, slot.x, slot.y});
}

// SDL treats an empty clip as none at all, so an empty one is put outside the window.
void graphics_clip(Graphics *graphics, Rect box) {
    SDL_Rect clip = rect_is_empty(box) ? (SDL_Rect){-2, -2, 1, 1} : sdl_rect(box);
    SDL_RenderSetClipRect(graphics->renderer, &clip);
}

void graphics_fill(Graphics *graphics, Rect box, Color color) {
    if (rect_is_empty(box)) return;
    SDL_Renderer *renderer = graphics->renderer;
    SDL_Rect to = sdl_rect(box);
    SDL_SetRenderDrawBlendMode(renderer, color >> 24 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(renderer, color >> 16 & 255, color >> 8 & 255, color & 255,
                           255 - (color >> 24));
    SDL_RenderFillRect(renderer, &to);
}

void graphics_texture(Graphics *graphics, Rect box, SDL_Texture *texture) {
    SDL_Rect to = sdl_rect(box);
    SDL_RenderCopy(graphics->renderer, texture, NULL, &to);
}

void graphics_blit(Graphics *graphics, Rect box, const uint32_t *pixels, Point size) {
    SDL_Texture *texture = SDL_CreateTexture(graphics->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STATIC, size.x, size.y);
    SDL_UpdateTexture(texture, NULL, pixels, size.x * (int)sizeof *pixels);
    graphics_texture(graphics, box, texture);
    SDL_DestroyTexture(texture);
}
