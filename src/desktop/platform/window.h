// The window, and where the console's screen lies in it. Positions are in the display's own
// pixels, of which a dense display has several to each of SDL's points.
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "runtime/base/text.h"
#include "runtime/console/picture.h"

#include <SDL.h>

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *screen;
} Window;

// scale is 0 for a size that suits the display.
bool window_open(Window *window, int scale, bool fullscreen, LoadError *error);
void window_close(Window *window);

// To the size that it has without a scale.
void window_enlarge(Window *window);
void window_toggle_fullscreen(Window *window);
bool window_is_visible(const Window *window);
SDL_Point window_size(const Window *window);

// Pixels to each of SDL's points, rounded down; at least 1.
int window_density(const Window *window);
void window_set_title(Window *window, const char *title);

// From a mouse event's position.
SDL_Point window_pixel(const Window *window, int x, int y);

// The screen at the largest whole scale that fits an area, in its middle.
SDL_Rect view_within(SDL_Rect area);

// The console's pixel at a position, also beyond the view's edges.
SDL_Point view_pixel(SDL_Rect view, SDL_Point at);

// Draws the picture into a view, and its border into the rest of the area.
void window_draw_picture(const Window *window, const Picture *picture, SDL_Rect area,
                         SDL_Rect view);

#endif
