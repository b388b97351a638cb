// Drives the whole windowed program on SDL's dummy display, by events and a clock of its own, and
// looks at what it has drawn. Widgets are found by their names, and then checked in the pixels.
#ifndef TESTS_SHELL_DRIVER_H
#define TESTS_SHELL_DRIVER_H

#include "desktop/screens/app.h"

extern Shell *shell;

// Opens it on these options, in place of the one before. Without a data folder it gets a new one.
void window_start(AppOptions options);
void window_run(const char *cart);
void window_learn(const char *lesson);

// True if all went well.
bool window_end(void);

// For a group of tests: the first adds Lua carts, and the second closes the last window.
int window_set_up(void **unused);
int window_tear_down(void **unused);

// Lets some sixtieths of a second pass, and then any loading and replay end.
void ticks(int count);

// One turn of the window's loop at a time in seconds; gives how long it would then sleep.
double step_at(double seconds);
void resize(int width, int height);

// These only send events. The mouse is placed in SDL's points.
void send_key(Chord chord, bool is_down);
void send_mouse(Uint32 type, int x, int y);
void send_drop(const char *path);

// These also let time pass.
void tap(Chord chord);
void tap_with_shift(Chord chord);
void tap_action(Action action);
void hold_for(Chord chord, int frames);
void type_text(const char *text);
void click_at(int x, int y);

// The box, in pixels, of a widget that must be there and must have been drawn.
Rect widget(const char *name);
bool has_widget(const char *name);

// Presses at one share of a widget's width and height, drags to another, and lets go.
void drag(const char *name, Vec2 from, Vec2 to);
void click(const char *name);

// Waits until the cart has been loaded again, after a file was written or saved.
void write_and_wait(const char *path, const char *text);
void save_and_wait(void);

// The window's pixel, as 0xRRGGBB, and how many of a colour there are in a box.
uint32_t pixel_at(int x, int y);
int count_color(Rect box, uint32_t color);

// Whether the window shows a text, within a box or anywhere. Spaces and line breaks are ignored.
bool shows_text_in(Rect box, const char *text);
bool shows_text(const char *text);

// How many of the cart's pixels the window shows otherwise than a picture has them.
int pixels_not_shown(const Picture *picture);

// A virtual gamepad.
SDL_Joystick *pad_plug_in(const char *model);
void pad_unplug(SDL_Joystick *pad);
void pad_hold(SDL_Joystick *pad, SDL_GameControllerButton button, bool is_down);
void pad_tap(SDL_Joystick *pad, SDL_GameControllerButton button);

// The name of the running cart, or "launcher".
const char *showing(void);

#define ON(name) SDL_SCANCODE_##name

#endif
