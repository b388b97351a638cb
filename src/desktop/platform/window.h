// The window, and where the console's screen lies in it. Positions are in the display's own
// pixels, of which a dense display has several to each of SDL's points.
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "desktop/platform/figure_view.h"
#include "runtime/console/picture.h"

typedef struct {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    Graphics *graphics;
    SDL_Texture *screen;
    SDL_Rect input_area; // what the input method was last told, in SDL's points
} Window;

// scale is 0 for a size that suits the display.
bool window_open(Window *window, int scale, bool fullscreen, LoadError *error);
void window_close(Window *window);

// To the size that it has without a scale.
void window_enlarge(Window *window);
void window_toggle_fullscreen(Window *window);
bool window_is_visible(const Window *window);
Point window_size(const Window *window);

// Pixels to each of SDL's points, rounded down; at least 1.
int window_density(const Window *window);
void window_set_title(Window *window, const char *title);

// Tells the input method where the text cursor is, so that its list of candidates opens there.
void window_place_input_method(Window *window, Rect cursor);

// From a mouse event's position.
Point window_pixel(const Window *window, int x, int y);

// The screen at the largest whole scale that fits an area, in its middle.
Rect view_within(Rect area);

// The console's pixel at a position, also beyond the view's edges.
Point view_pixel(Rect view, Point at);

// Draws the picture into a view, and its border into the rest of the area. The figure lies over it.
void window_draw_picture(const Window *window, const Picture *picture, const Figure *figure,
                         Rect area, Rect view);

#endif
