#include "desktop/platform/devices.h"

static PadName pad_name(SDL_JoystickID id) {
    SDL_Joystick *joystick = SDL_JoystickFromInstanceID(id);
    SDL_JoystickGUID model = SDL_JoystickGetGUID(joystick);
    const char *serial = SDL_JoystickGetSerial(joystick);
    uint64_t hash = hash_bytes(0, &model, sizeof model);
    return (PadName){id, hash_bytes(hash, serial, serial ? SDL_strlen(serial) : 0)};
}

static PadControl pad_button(SDL_GameControllerButton button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return PAD_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PAD_DOWN;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PAD_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PAD_RIGHT;
    case SDL_CONTROLLER_BUTTON_A: return PAD_A;
    case SDL_CONTROLLER_BUTTON_B: return PAD_B;
    case SDL_CONTROLLER_BUTTON_X: return PAD_X;
    case SDL_CONTROLLER_BUTTON_Y: return PAD_Y;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PAD_LEFT_SHOULDER;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PAD_RIGHT_SHOULDER;
    default: return PAD_OTHER_BUTTON;
    }
}

static unsigned pad_event(Devices *devices, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event->cdevice.which); return 0;
    case SDL_CONTROLLERDEVICEREMOVED:
        devices_unplug_pad(devices, event->cdevice.which);
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
        return 0;
    case SDL_CONTROLLERAXISMOTION: // SDL's axes are in the order of PadControl
        return devices_set_pad(devices, pad_name(event->caxis.which),
                               event->caxis.axis % SDL_CONTROLLER_AXIS_MAX, event->caxis.value);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return devices_set_pad(devices, pad_name(event->cbutton.which),
                               pad_button(event->cbutton.button),
                               event->type == SDL_CONTROLLERBUTTONDOWN ? PAD_RANGE : 0);
    default: return 0;
    }
}

// While both Shifts are held, Windows reports only the release of the second. The modifiers that
// come with that release say whether the other is still down.
static void release_key(Devices *devices, SDL_Keysym key) {
    devices_set_key(devices, key.scancode, false);
    if (key.scancode != SDL_SCANCODE_LSHIFT && key.scancode != SDL_SCANCODE_RSHIFT) return;
    if (!(key.mod & KMOD_LSHIFT)) devices_set_key(devices, SDL_SCANCODE_LSHIFT, false);
    if (!(key.mod & KMOD_RSHIFT)) devices_set_key(devices, SDL_SCANCODE_RSHIFT, false);
}

unsigned devices_event(Devices *devices, const SDL_Event *event) {
    unsigned mouse_bit = SDL_BUTTON(clamp_int(event->button.button, 1, 4)) & 7;
    switch (event->type) {
    case SDL_KEYDOWN:
        if (!event->key.repeat) devices_set_key(devices, event->key.keysym.scancode, true);
        break;
    case SDL_KEYUP: release_key(devices, event->key.keysym); break;
    case SDL_TEXTINPUT: devices_type(devices, event->text.text); break;
    case SDL_MOUSEBUTTONDOWN: devices_set_mouse(devices, devices->mouse_held | mouse_bit); break;
    case SDL_MOUSEBUTTONUP: devices_set_mouse(devices, devices->mouse_held & ~mouse_bit); break;
    case SDL_MOUSEWHEEL:
        devices->wheel_x += event->wheel.x;
        devices->wheel_y += event->wheel.y;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) devices_release(devices);
        break;
    default: return pad_event(devices, event);
    }
    return 0;
}
