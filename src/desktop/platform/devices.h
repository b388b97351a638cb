// Gathers keyboard, mouse and pad events into the input of a frame.
#ifndef PLATFORM_DEVICES_H
#define PLATFORM_DEVICES_H

#include "desktop/platform/keymap.h"
#include "desktop/platform/pads.h"
#include "runtime/cart/machine.h"

// All zeros is nothing held. A tap is kept until a frame has seen it.
typedef struct {
    bool held[SDL_NUM_SCANCODES], tapped[SDL_NUM_SCANCODES];
    uint8_t mouse_held, mouse_tapped;
    Point mouse_at; // the console's pixel; the caller keeps it up to date
    SDL_Point wheel;
    char text[256]; // typed and not yet taken
    Pads pads;
    bool keyboard_plays; // it has pressed a button in this cart
} Devices;

// Gives the pad buttons that went down with the event, a bit each.
unsigned devices_event(Devices *devices, const SDL_Event *event);

// Lets go of all keys and buttons, and forgets every tap.
void devices_release(Devices *devices);

// The next frame's input, shared out among the players as the running cart has asked.
Input devices_take(Devices *devices, const Keymap *keymap, const MachineState *cart);

#endif
