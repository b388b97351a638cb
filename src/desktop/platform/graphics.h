// The user interface's drawing calls, on an SDL renderer.
#ifndef PLATFORM_GRAPHICS_H
#define PLATFORM_GRAPHICS_H

#include "studio/ui/graphics.h"

#include <SDL.h>

// Told of each character that is drawn, with the box that its ink covers.
typedef void GlyphListener(TextSlice character, Rect box, Color color);

Graphics *graphics_open(SDL_Renderer *renderer);
void graphics_close(Graphics *graphics);

// This is how tests read the window. The listener may be NULL.
void graphics_listen(Graphics *graphics, GlyphListener *listener);

static inline SDL_Rect sdl_rect(Rect box) {
    return (SDL_Rect){box.x, box.y, box.w, box.h};
}

// Gives 0xRRGGBB pixels to be written for a box, or NULL, and then shows them there. `stride` is
// the pixels from one row to the next.
uint32_t *graphics_begin_pixels(Graphics *graphics, Rect box, int *stride);
void graphics_end_pixels(Graphics *graphics, Rect box);

// Stretches a whole texture over a box.
void graphics_texture(Graphics *graphics, Rect box, SDL_Texture *texture);

#endif
