#include "desktop/platform/window.h"

#include "runtime/base/numbers.h"

#include <unistd.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720 };

// Without a display SDL falls back on a driver that shows nothing. That is fine only if asked for.
static bool start_video(void) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    const char *driver = SDL_GetCurrentVideoDriver(), *asked = SDL_getenv("SDL_VIDEODRIVER");
    return (asked && *asked) || !SDL_strstr("offscreen dummy evdev", driver);
}

static Point default_size(void) {
    SDL_Rect room = {0, 0, DEFAULT_WIDTH, DEFAULT_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    return (Point){SDL_min(DEFAULT_WIDTH, room.w), SDL_min(DEFAULT_HEIGHT, room.h)};
}

// Without a graphics card X11 offers OpenGL done in software, which takes a tenth of a second just
// to load. Drawing straight into the window is quicker to start and to run.
static void avoid_emulated_opengl(void) {
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 || access("/dev/dri", F_OK) == 0)
        return;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

bool window_open(Window *window, int scale, bool fullscreen, LoadError *error) {
    *window = (Window){0};
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (!start_video()) {
        SDL_Quit();
        return load_fail(error,
                         "warmwheels: there is no display to open a window on; use --headless, "
                         "as in: warmwheels run vectors --headless --gif demo.gif");
    }
    SDL_StopTextInput(); // SDL begins with it on
    avoid_emulated_opengl();
    Point size = scale ? (Point){SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale} : default_size();
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                   (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle = SDL_CreateWindow("Warm Wheels", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.x, size.y, flags);
    if (window->handle)
        window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!window->renderer) {
        load_fail(error, "warmwheels: no window could be opened (%s); use --headless",
                  SDL_GetError());
        window_close(window);
        return false;
    }
    window->graphics = graphics_open(window->renderer);
    SDL_SetWindowMinimumSize(window->handle, SCREEN_WIDTH, SCREEN_HEIGHT);
    SDL_ShowWindow(window->handle);
    window->screen = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                       SDL_TEXTUREACCESS_STREAMING, SCREEN_WIDTH, SCREEN_HEIGHT);
    return true;
}

void window_close(Window *window) {
    graphics_close(window->graphics);
    if (window->renderer) SDL_DestroyRenderer(window->renderer);
    if (window->handle) SDL_DestroyWindow(window->handle);
    SDL_Quit();
}

void window_enlarge(Window *window) {
    SDL_SetWindowSize(window->handle, default_size().x, default_size().y);
    SDL_SetWindowPosition(window->handle, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
}

void window_toggle_fullscreen(Window *window) {
    bool is_full = SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->handle, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

bool window_is_visible(const Window *window) {
    return !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED));
}

Point window_size(const Window *window) {
    Point size;
    SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
    return size;
}

// Rounds down, also below zero.
static int scaled(int value, int to, int from) {
    return (int)SDL_floor((double)value * to / SDL_max(from, 1));
}

Point window_pixel(const Window *window, int x, int y) {
    Point points;
    SDL_GetWindowSize(window->handle, &points.x, &points.y);
    Point pixels = window_size(window);
    return (Point){scaled(x, pixels.x, points.x), scaled(y, pixels.y, points.y)};
}

int window_density(const Window *window) {
    return max_int(1, window_pixel(window, 1, 1).x);
}

void window_set_title(Window *window, const char *title) {
    if (SDL_strcmp(title, SDL_GetWindowTitle(window->handle)) != 0)
        SDL_SetWindowTitle(window->handle, title);
}

void window_place_input_method(Window *window, Rect cursor) {
    if (rect_is_empty(cursor)) return;
    Point points;
    SDL_GetWindowSize(window->handle, &points.x, &points.y);
    Point pixels = window_size(window);
    SDL_Rect area = {scaled(cursor.x, points.x, pixels.x), scaled(cursor.y, points.y, pixels.y), 1,
                     scaled(cursor.h, points.y, pixels.y)};
    if (SDL_RectEquals(&area, &window->input_area)) return;
    window->input_area = area;
    SDL_SetTextInputRect(&area);
}

Rect view_within(Rect area) {
    int scale = SDL_max(1, SDL_min(area.w / SCREEN_WIDTH, area.h / SCREEN_HEIGHT));
    int width = SCREEN_WIDTH * scale, height = SCREEN_HEIGHT * scale;
    return (Rect){area.x + (area.w - width) / 2, area.y + (area.h - height) / 2, width, height};
}

Point view_pixel(Rect view, Point at) {
    return (Point){scaled(at.x - view.x, SCREEN_WIDTH, view.w),
                   scaled(at.y - view.y, SCREEN_HEIGHT, view.h)};
}

void window_draw_picture(const Window *window, const Picture *picture, const Figure *figure,
                         Rect area, Rect view) {
    int scale = view.h / SCREEN_HEIGHT;
    for (int row = 0, top = area.y; row < SCAN_ROWS; row++) {
        uint32_t color = picture->border[row];
        bool is_last = row == SCAN_ROWS - 1;
        if (!is_last && picture->border[row + 1] == color) continue;
        int bottom = area.y + area.h;
        if (!is_last) bottom = clamp_int(view.y + (row + 1 - BORDER_ROWS) * scale, top, bottom);
        graphics_fill(window->graphics, (Rect){area.x, top, area.w, bottom - top},
                      color & 0xFFFFFF);
        top = bottom;
    }
    if (figure_count(figure) > 0) {
        figure_draw(window->graphics, view, picture, figure);
        return;
    }
    SDL_UpdateTexture(window->screen, NULL, picture->pixels, sizeof picture->pixels[0]);
    graphics_texture(window->graphics, view, window->screen);
}
