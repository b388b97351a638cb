// The menu over a cart or the launcher: every action of the shell, the volume, and the keys.
#ifndef SHELL_MENU_H
#define SHELL_MENU_H

#include "desktop/keymap.h"

typedef struct App App;

typedef enum { PAGE_MAIN, PAGE_TOOLS, PAGE_CONTROLS } MenuPage;

// All zeros is closed.
typedef struct {
    bool is_open;
    MenuPage page;
    int chosen, scroll;
    bool follows_choice; // scroll so that it shows
    bool clicked;
    bool awaits_key; // for the chosen control
} Menu;

// Opens it, goes back a page, or closes it.
void menu_back(App *app);
void menu_close(App *app);

// One of the console's buttons.
void menu_press(App *app, int button);
void menu_bind(App *app, Chord chord);

void menu_draw(App *app);

#endif
