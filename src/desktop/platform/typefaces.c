#include "desktop/platform/typefaces.h"

#include "runtime/base/embedded.h"

#include <math.h>
#include <stdlib.h>

#ifdef HAVE_FONTS

#include <stb/stb_truetype.h>

// tools/fonts.mk embeds the files under these names.
static const stbtt_fontinfo *font_file(Typeface face) {
    static const char *const PATHS[FACE_COUNT] = {"fonts/sans", "fonts/bold", "fonts/mono"};
    static stbtt_fontinfo files[FACE_COUNT];
    if (!files[face].data)
        stbtt_InitFont(&files[face], (const uint8_t *)embedded_file(PATHS[face]).data, 0);
    return &files[face];
}

// A character that one typeface lacks is borrowed from the other. The geometric shapes,
// which serve as icons, are too large in Inter.
static const stbtt_fontinfo *file_with(Typeface face, int code) {
    if (code >= 0x25A0 && code <= 0x25FF) return font_file(FACE_MONO);
    if (code < 128 || stbtt_FindGlyphIndex(font_file(face), code)) return font_file(face);
    return font_file(face == FACE_MONO ? FACE_SANS : FACE_MONO);
}

float glyph_advance(SizedFont font, int code) {
    if (font.face == FACE_MONO) return MONO_ADVANCE * font.size;
    const stbtt_fontinfo *file = file_with(font.face, code);
    int advance;
    stbtt_GetCodepointHMetrics(file, code, &advance, NULL);
    return (float)advance * stbtt_ScaleForMappingEmToPixels(file, font.size);
}

GlyphBitmap glyph_bitmap(SizedFont font, int code, float shift) {
    const stbtt_fontinfo *file = file_with(font.face, code);
    float scale = stbtt_ScaleForMappingEmToPixels(file, font.size);

    // The library does no hinting. Stretching small letters to a whole height keeps them sharp.
    int x_height;
    stbtt_GetCodepointBox(file, 'x', NULL, NULL, NULL, &x_height);
    float y_scale = ceilf((float)x_height * scale - 0.35f) / (float)x_height;

    GlyphBitmap glyph;
    Rect *box = &glyph.box;
    glyph.coverage = stbtt_GetCodepointBitmapSubpixel(file, scale, y_scale, shift, 0, code, &box->w,
                                                      &box->h, &box->x, &box->y);

    // Blending ignores gamma, which would make light strokes on a dark page too thin.
    for (int i = 0; glyph.coverage && i < box->w * box->h; i++) {
        int coverage = glyph.coverage[i];
        glyph.coverage[i] = (uint8_t)(coverage + coverage * (255 - coverage) / 600);
    }
    return glyph;
}

#else

#include "runtime/formats/font_file.h"

enum { CONSOLE_W = 6, CONSOLE_H = 6 }; // the last row is below the baseline

float glyph_advance(SizedFont font, int code) {
    (void)code;
    return font.face == FACE_MONO ? MONO_ADVANCE * font.size
                                  : fmaxf(CONSOLE_W, floorf(font.size / 2));
}

static int nearest_ascii(int code) {
    static const int PAIRS[][2] = {{0x25B6, '>'}, {0x25C0, '<'},  {0x25BC, 'v'},  {0x2713, '+'},
                                   {0x25CF, '*'}, {0x2018, '\''}, {0x2019, '\''}, {0x2026, '_'}};
    for (int i = 0; i < COUNT(PAIRS); i++) {
        if (PAIRS[i][0] == code) return PAIRS[i][1];
    }
    return code < FONT_GLYPHS ? code : '?';
}

GlyphBitmap glyph_bitmap(SizedFont font, int code, float shift) {
    (void)shift;
    static const char PATH[] = "assets/fonts/regular.font";
    static Font console_font;
    if (!console_font.cell_width) {
        LoadError error;
        TextReader reader = text_open(PATH, embedded_file(PATH).data, &error);
        load_font(&reader, &console_font);
    }
    const uint8_t *rows = console_font.rows[nearest_ascii(code)];
    Point scale = {max_int(1, (int)glyph_advance(font, code) / CONSOLE_W),
                   max_int(1, (int)lroundf(font.size / 7))};
    Rect box = {0, (1 - CONSOLE_H) * scale.y, CONSOLE_W * scale.x, CONSOLE_H * scale.y};
    uint8_t *coverage = allocated(calloc((size_t)box.w, (size_t)box.h));
    for (int i = 0; i < box.w * box.h; i++)
        coverage[i] = rows[i / box.w / scale.y] >> (i % box.w / scale.x) & 1 ? 255 : 0;
    return (GlyphBitmap){box, coverage};
}

#endif
