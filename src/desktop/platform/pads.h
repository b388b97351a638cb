// Gamepads. A pad takes the next seat when it is first pressed, and keeps it while unplugged.
#ifndef PLATFORM_PADS_H
#define PLATFORM_PADS_H

#include "runtime/console/input.h"

#include <SDL.h>

typedef struct {
    bool plugged_in;
    SDL_JoystickID id;
    uint64_t identity; // its model and serial number
    Sint16 axes[SDL_CONTROLLER_AXIS_MAX];
    uint32_t buttons; // SDL's, a bit each
    uint8_t tapped;   // the console's buttons that went down since the last frame
} Seat;

typedef struct {
    Seat seats[PLAYER_COUNT];
    int count;
} Pads;

// Gives the console's buttons that went down with this event, a bit each.
unsigned pads_event(Pads *pads, const SDL_Event *event);

// Adds a seat's buttons and sticks to a player's, and forgets its taps.
void pads_take(Pads *pads, int seat, int player, Input *input);

#endif
