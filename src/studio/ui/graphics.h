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

void graphics_glyph(Graphics *graphics, Point at, int code, int size, Color color);

#endif
