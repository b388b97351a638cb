#include "desktop/platform/graphics.h"

#include "desktop/platform/typefaces.h"
#include "runtime/base/embedded.h"
#include "runtime/formats/font_file.h"
#include "studio/ui/text.h"

#include <math.h>
#include <stdlib.h>

// Each glyph is drawn once for each size, and for each of a few positions within a pixel.
enum { GLYPH_SLOT_BITS = 13, GLYPH_SLOTS = 1 << GLYPH_SLOT_BITS, SUBPIXELS = 3 };

typedef struct {
    uint64_t key;         // 0 in an empty slot
    SDL_Texture *texture; // NULL if the glyph has no ink
    Rect box;
    float advance;
} CachedGlyph;

struct Graphics {
    SDL_Renderer *renderer;
    GlyphListener *listener;
    SDL_Texture *canvas; // for graphics_begin_pixels; NULL until then
    Point canvas_size;
    CachedGlyph glyphs[GLYPH_SLOTS]; // a hash table, which is emptied when it is half full
    int glyph_count;
};

Graphics *graphics_open(SDL_Renderer *renderer) {
    Graphics *graphics = allocated(calloc(1, sizeof *graphics));
    graphics->renderer = renderer;
    return graphics;
}

static void forget_glyphs(Graphics *graphics) {
    for (int i = 0; i < GLYPH_SLOTS; i++) {
        if (graphics->glyphs[i].texture) SDL_DestroyTexture(graphics->glyphs[i].texture);
        graphics->glyphs[i] = (CachedGlyph){0};
    }
    graphics->glyph_count = 0;
}

void graphics_close(Graphics *graphics) {
    if (!graphics) return;
    forget_glyphs(graphics);
    if (graphics->canvas) SDL_DestroyTexture(graphics->canvas);
    free(graphics);
}

void graphics_listen(Graphics *graphics, GlyphListener *listener) {
    graphics->listener = listener;
}

// ---- Boxes and pictures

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

uint32_t *graphics_begin_pixels(Graphics *graphics, Rect box, int *stride) {
    if (graphics->canvas_size.x != box.w || graphics->canvas_size.y != box.h) {
        if (graphics->canvas) SDL_DestroyTexture(graphics->canvas);
        graphics->canvas = SDL_CreateTexture(graphics->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, box.w, box.h);
        graphics->canvas_size = (Point){box.w, box.h};
    }
    void *pixels;
    if (SDL_LockTexture(graphics->canvas, NULL, &pixels, stride) != 0) return NULL;
    *stride /= (int)sizeof(uint32_t);
    return pixels;
}

void graphics_end_pixels(Graphics *graphics, Rect box) {
    SDL_UnlockTexture(graphics->canvas);
    graphics_texture(graphics, box, graphics->canvas);
}

// ---- Text

// The texture is white, and is tinted as it is drawn.
static SDL_Texture *glyph_texture(SDL_Renderer *renderer, GlyphBitmap bitmap) {
    if (!bitmap.coverage) return NULL;
    Rect box = bitmap.box;
    uint32_t *pixels = allocated(calloc((size_t)box.w * box.h, sizeof *pixels));
    for (int i = 0; i < box.w * box.h; i++)
        pixels[i] = (uint32_t)bitmap.coverage[i] << 24 | 0xFFFFFF;
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, box.w, box.h);
    SDL_UpdateTexture(texture, NULL, pixels, box.w * (int)sizeof *pixels);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    free(pixels);
    return texture;
}

static const CachedGlyph *cached_glyph(Graphics *graphics, SizedFont font, int code, int subpixel) {
    if (graphics->glyph_count == GLYPH_SLOTS / 2) forget_glyphs(graphics);
    uint64_t key =
        (uint64_t)(font.size * 64) << 32 | (uint64_t)code << 4 | font.face << 2 | subpixel;
    uint64_t slot = key * 0x9E3779B97F4A7C15 >> (64 - GLYPH_SLOT_BITS); // Fibonacci hashing
    while (graphics->glyphs[slot].key && graphics->glyphs[slot].key != key)
        slot = (slot + 1) % GLYPH_SLOTS;
    CachedGlyph *glyph = &graphics->glyphs[slot];
    if (glyph->key) return glyph;

    GlyphBitmap bitmap = glyph_bitmap(font, code, (float)subpixel / SUBPIXELS);
    *glyph = (CachedGlyph){key, glyph_texture(graphics->renderer, bitmap), bitmap.box,
                           glyph_advance(font, code)};
    graphics->glyph_count++;
    free(bitmap.coverage);
    return glyph;
}

// The code point of one character of UTF-8. A control character counts as a space, and a broken
// sequence as U+FFFD.
static int code_point(TextSlice character) {
    int first = (uint8_t)*character.start;
    if (first < 128) return max_int(first, ' ');
    if (character.length == 1 || character.length > 4) return 0xFFFD;
    int code = first & 0x7F >> character.length;
    for (int i = 1; i < character.length; i++) code = code << 6 | (character.start[i] & 0x3F);
    return code;
}

void graphics_text(Graphics *graphics, Point at, TextSlice text, SizedFont font, Color color) {
    float pen = 0;
    for (int i = 0; i < text.length;) {
        TextSlice character = character_at(text, i);
        int steps = (int)lroundf(pen * SUBPIXELS);
        const CachedGlyph *glyph =
            cached_glyph(graphics, font, code_point(character), steps % SUBPIXELS);
        pen += glyph->advance;
        i += character.length;
        if (!glyph->texture) continue;
        Rect box = glyph->box;
        box.x += at.x + steps / SUBPIXELS;
        box.y += at.y;
        SDL_SetTextureColorMod(glyph->texture, color >> 16 & 255, color >> 8 & 255, color & 255);
        graphics_texture(graphics, box, glyph->texture);
        if (graphics->listener) graphics->listener(character, box, color);
    }
}

float graphics_text_width(Graphics *graphics, TextSlice text, SizedFont font) {
    float width = 0;
    for (int i = 0; i < text.length; i += character_at(text, i).length)
        width += cached_glyph(graphics, font, code_point(character_at(text, i)), 0)->advance;
    return width;
}
