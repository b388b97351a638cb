// The user interface's drawing calls, on an SDL renderer.
#ifndef PLATFORM_GRAPHICS_H
#define PLATFORM_GRAPHICS_H

#include "studio/ui/graphics.h"

#include <SDL.h>

enum { MAX_FONTS = 6 };

typedef struct {
    int size;
    SDL_Texture *glyphs;
} SizedFont;

struct Graphics {
    SDL_Renderer *renderer;
    SizedFont fonts[MAX_FONTS];
    int fonts_made;
};

static inline SDL_Rect sdl_rect(Rect box) {
    return (SDL_Rect){box.x, box.y, box.w, box.h};
}

// Stretches a whole texture over a box.
void graphics_texture(Graphics *graphics, Rect box, SDL_Texture *texture);

#endif
