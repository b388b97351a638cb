// The windowed program: it opens the window, and then hands events to its screens, updates them and
// draws them.
#ifndef SCREENS_APP_H
#define SCREENS_APP_H

#include "desktop/screens/shell.h"

typedef struct {
    const char *cart;  // NULL opens the launcher or, with the reader, the lesson that was read last
    bool opens_reader; // so the cart must be a lesson
    bool opens_editor;
    RunOptions run; // all of these are for that first cart; later ones get only a few
    int frames;     // after which it ends; else -1
    bool fullscreen, mute;
} AppOptions;

typedef struct App App;

// The folder for all that is stored, in new memory; NULL after saying why there is none.
char *find_data_dir(const RunOptions *options);

// NULL after saying why not.
App *app_open(const AppOptions *options);

// Does all that is due at a time in seconds, and gives how long it is then good to sleep.
double app_step(App *app, double now);
Shell *app_shell(App *app);

// False if a cart failed or an output could not be written.
bool app_close(App *app);

// All of that, until the user leaves.
bool app_run(const AppOptions *options);

#endif
