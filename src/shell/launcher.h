// The first screen: three ways in, and every cart beneath. Its pictures are made by running the
// carts on their demo input, and the chosen one moves.
#ifndef SHELL_LAUNCHER_H
#define SHELL_LAUNCHER_H

#include "desktop/run.h"
#include "shell/lesson.h"
#include "shell/menu.h"

enum { LEADING_CARDS = 3 };

typedef struct {
    const Lesson *lesson;
    const char *title, *about;
    const char *group; // NULL for a leading card
    bool opens_reader;
    SDL_Texture *still;
    SDL_Rect box; // on the page, as last laid out
} Card;

typedef struct {
    Card cards[LEADING_CARDS + MAX_LESSONS];
    int count, chosen, scroll;
    bool follows_choice, clicked;
    Run *preview; // of the card `previewed`; the machine is free without it
    int previewed;
    bool is_moving;
    SDL_Texture *moving;
} Launcher;

void launcher_open(Launcher *launcher);

// Frees the machine for a cart.
void launcher_rest(Launcher *launcher);

// Makes pictures for at most some seconds, or moves the chosen one on by some frames.
void launcher_work(App *app, int frames, double seconds);

// One of the console's buttons.
void launcher_press(App *app, int button);
void launcher_draw(App *app);

#endif
