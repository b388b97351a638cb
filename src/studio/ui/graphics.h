// All that a host must provide for the user interface to be drawn. Positions and sizes are in the
// display's own pixels.
#ifndef UI_GRAPHICS_H
#define UI_GRAPHICS_H

#include "runtime/base/text.h"
#include "studio/ui/rect.h"

#include <stdint.h>

// The host defines it: a window's renderer, or a canvas in a page.
typedef struct Graphics Graphics;

// 0xRRGGBB. The top byte is transparency, from 0 for opaque to 255 for invisible.
typedef uint32_t Color;

// Limits all later drawing to a box. An empty box hides everything.
void graphics_clip(Graphics *graphics, Rect box);
void graphics_fill(Graphics *graphics, Rect box, Color color);

// Stretches opaque 0xRRGGBB pixels, given row by row, over a box without smoothing them.
void graphics_blit(Graphics *graphics, Rect box, const uint32_t *pixels, Point size);

typedef enum { FACE_SANS, FACE_BOLD, FACE_MONO, FACE_COUNT } Typeface;

// Every character of FACE_MONO must advance by this share of the font's size.
static const float MONO_ADVANCE = 0.6f;

typedef struct {
    Typeface face;
    float size; // the em in pixels, like CSS's font-size
} SizedFont;

// Draws one line of UTF-8, from a point on its baseline. The width of a text must be the sum of its
// characters' widths, so there is no kerning.
void graphics_text(Graphics *graphics, Point at, TextSlice text, SizedFont font, Color color);
float graphics_text_width(Graphics *graphics, TextSlice text, SizedFont font);

#endif
