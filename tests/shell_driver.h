// Drives the whole windowed program on SDL's dummy display, by events and a clock of its own.
#ifndef TESTS_SHELL_DRIVER_H
#define TESTS_SHELL_DRIVER_H

#include "shell/app.h"

extern App *app;

// Opens it on these options, in place of the one before. Without a data folder it gets a new one.
void shell_open(Options options);
void shell_run(const char *cart);

// True if all went well.
bool shell_close(void);

// Lets some sixtieths of a second pass, and then any replay end.
void shell_ticks(int count);

// These only send events; shell_tap and shell_click also let two sixtieths pass.
void shell_key(Chord chord, bool is_down);
void shell_mouse(Uint32 type, int x, int y);
void shell_drop(const char *path);
void shell_tap(Chord chord);
void shell_click(int x, int y);

// Taps an action's key.
void shell_do(Action action);

// A virtual gamepad.
SDL_Joystick *pad_plug_in(const char *model);
void pad_unplug(SDL_Joystick *pad);
void pad_hold(SDL_Joystick *pad, SDL_GameControllerButton button, bool is_down);
void pad_tap(SDL_Joystick *pad, SDL_GameControllerButton button);

// The name of the running cart, or "launcher".
const char *shell_showing(void);

#endif
