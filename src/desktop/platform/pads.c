#include "desktop/platform/pads.h"

#include "runtime/base/bytes.h"

enum { PRESSED = 16000, DEAD_ZONE = 5000 }; // of SDL's 32767

static const struct {
    SDL_GameControllerButton from;
    int to;
} BUTTONS[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_UP, UP},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, DOWN},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, LEFT},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, RIGHT},
    {SDL_CONTROLLER_BUTTON_A, BTN_A},
    {SDL_CONTROLLER_BUTTON_B, BTN_B},
    {SDL_CONTROLLER_BUTTON_X, BTN_X},
    {SDL_CONTROLLER_BUTTON_Y, BTN_Y},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, BTN_X},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, BTN_Y},
};

static unsigned held_buttons(const Seat *seat) {
    const Sint16 *axes = seat->axes;
    int x = axes[SDL_CONTROLLER_AXIS_LEFTX], y = axes[SDL_CONTROLLER_AXIS_LEFTY];
    unsigned held = (y < -PRESSED) << UP | (y > PRESSED) << DOWN | (x < -PRESSED) << LEFT |
                    (x > PRESSED) << RIGHT |
                    (axes[SDL_CONTROLLER_AXIS_TRIGGERRIGHT] > PRESSED) << BTN_A |
                    (axes[SDL_CONTROLLER_AXIS_TRIGGERLEFT] > PRESSED) << BTN_B;
    for (int i = 0; i < COUNT(BUTTONS); i++)
        held |= (seat->buttons >> BUTTONS[i].from & 1) << BUTTONS[i].to;
    return held;
}

static uint64_t identity_of(SDL_JoystickID id) {
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(id);
    SDL_JoystickGUID model = SDL_JoystickGetGUID(joystick);
    const char *serial = SDL_JoystickGetSerial(joystick);
    return hash_bytes(hash_bytes(0, &model, sizeof model), serial, serial ? SDL_strlen(serial) : 0);
}

static Seat *seat_of(Pads *pads, SDL_JoystickID id) {
    for (Seat *seat = pads->seats; seat < pads->seats + pads->count; seat++) {
        if (seat->plugged_in && seat->id == id) return seat;
    }
    return NULL;
}

// Its own empty seat; else a new one; else, with all four taken, any empty one.
static Seat *join(Pads *pads, SDL_JoystickID id) {
    uint64_t identity = identity_of(id);
    Seat *own = NULL, *empty = NULL;
    for (int i = pads->count - 1; i >= 0; i--) {
        if (pads->seats[i].plugged_in) continue;
        empty = &pads->seats[i];
        if (empty->identity == identity) own = empty;
    }
    Seat *seat = own ? own : pads->count < PLAYER_COUNT ? &pads->seats[pads->count++] : empty;
    if (seat) *seat = (Seat){.plugged_in = true, .id = id, .identity = identity};
    return seat;
}

unsigned pads_event(Pads *pads, const SDL_Event *event) {
    bool is_axis = event->type == SDL_CONTROLLERAXISMOTION,
         is_press = event->type == SDL_CONTROLLERBUTTONDOWN;
    if (event->type == SDL_CONTROLLERDEVICEADDED) SDL_GameControllerOpen(event->cdevice.which);
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        Seat *seat = seat_of(pads, event->cdevice.which);
        if (seat) *seat = (Seat){.identity = seat->identity};
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
    }
    if (!is_axis && !is_press && event->type != SDL_CONTROLLERBUTTONUP) return 0;

    SDL_JoystickID id = is_axis ? event->caxis.which : event->cbutton.which;
    Seat *seat = seat_of(pads, id);
    if (!seat && (is_press || (is_axis && SDL_abs(event->caxis.value) > PRESSED)))
        seat = join(pads, id);
    if (!seat) return 0;

    unsigned before = held_buttons(seat);
    if (is_axis) {
        seat->axes[event->caxis.axis % SDL_CONTROLLER_AXIS_MAX] = event->caxis.value;
    } else {
        uint32_t bit = 1U << event->cbutton.button % 32;
        seat->buttons = is_press ? seat->buttons | bit : seat->buttons & ~bit;
    }
    unsigned pressed = held_buttons(seat) & ~before;
    seat->tapped |= pressed;
    return pressed;
}

void pads_take(Pads *pads, int seat, int player, Input *input) {
    Seat *pad = &pads->seats[seat];
    unsigned buttons = held_buttons(pad) | pad->tapped;
    pad->tapped = 0;
    if (player >= PLAYER_COUNT) return;
    input->buttons |= buttons << PAD_BUTTONS * player;
    for (int axis = SDL_CONTROLLER_AXIS_LEFTX; axis <= SDL_CONTROLLER_AXIS_RIGHTY; axis++) {
        int beyond = SDL_min(SDL_abs(pad->axes[axis]), SDL_JOYSTICK_AXIS_MAX) - DEAD_ZONE;
        int steps = beyond * STICK_STEPS / (SDL_JOYSTICK_AXIS_MAX - DEAD_ZONE);
        if (steps > 0)
            input->sticks[player][axis / 2][axis % 2] =
                (int8_t)(pad->axes[axis] < 0 ? -steps : steps);
    }
}
