// Passes SDL's keyboard, mouse and gamepad events on to the studio's Devices.
#ifndef PLATFORM_DEVICES_H
#define PLATFORM_DEVICES_H

#include "studio/session/devices.h"

#include <SDL.h>

// Gives the console's buttons that went down on a pad with the event, a bit each.
unsigned devices_event(Devices *devices, const SDL_Event *event);

#endif
