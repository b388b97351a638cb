// Decides whom each of SDL's events is for: the screen on top, the shell's actions, or the cart.
#ifndef SCREENS_EVENTS_H
#define SCREENS_EVENTS_H

#include "desktop/screens/shell.h"

// All zeros to begin with.
typedef struct {
    bool swallows_text; // what the last key typed is not the cart's
    bool awaits_picture;
    SDL_Keysym last_key; // the key that is held and went down last; else all zeros
} EventState;

// Takes all that is waiting. A click ends that until the picture that answers it has been drawn, so
// that a quick second one finds what the first has put there.
void events_poll(EventState *state, Shell *shell);

// Call it after each update.
void events_answered(EventState *state, Shell *shell);

#endif
