// Gathers what a host reports of the keyboard, the mouse, pads and touch buttons into the input of
// a frame, and decides who is which player.
#ifndef SESSION_DEVICES_H
#define SESSION_DEVICES_H

#include "runtime/cart/machine.h"

// A scancode is a key's position, numbered as on USB: A is 4, Right is 79, the left Ctrl is 224.
enum { SCANCODE_COUNT = 512 };

// The scancodes that press the console's buttons; 0 is none.
enum { SHARED_BUTTONS = BTN_A + 1 };
typedef struct {
    int solo[PAD_BUTTONS];
    int shared[2][SHARED_BUTTONS]; // for two players on one keyboard
} ButtonKeys;

// The arrows with Z, X, A and S; or WASD and the arrows, each with a Shift.
extern const ButtonKeys DEFAULT_BUTTON_KEYS;

// A gamepad's controls. A button's value is 0 or PAD_RANGE, a trigger's lies between those, and a
// stick's is from -PAD_RANGE (left, up) to PAD_RANGE.
enum { PAD_RANGE = 32767 };
typedef enum {
    PAD_LEFT_X,
    PAD_LEFT_Y,
    PAD_RIGHT_X,
    PAD_RIGHT_Y,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_A,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_OTHER_BUTTON,
    PAD_CONTROLS
} PadControl;

typedef struct {
    int id;            // differs for each pad that is plugged in
    uint64_t identity; // is the same when a pad is plugged in again: its model and serial number
} PadName;

// A pad gets the next seat when it is first pressed, and keeps it while it is unplugged.
typedef struct {
    PadName pad;
    bool is_plugged_in;
    int values[PAD_CONTROLS];
    unsigned tapped; // the console's buttons that went down since the last frame, a bit each
} Seat;

// All zeros is nothing held. A tap is kept until a frame has seen it.
typedef struct {
    bool held[SCANCODE_COUNT], tapped[SCANCODE_COUNT];
    unsigned touch_held, touch_tapped; // the first player's buttons on a touch screen
    unsigned mouse_held, mouse_tapped; // MOUSE_LEFT and its kin
    int mouse_x, mouse_y;              // the console's pixel; the host keeps it up to date
    int wheel_x, wheel_y;              // notches since the last frame; the host adds to them
    char text[256];                    // typed, and not yet given to a frame
    Seat seats[PLAYER_COUNT];
    int seat_count;
    bool keyboard_plays; // it has pressed a button in this cart
} Devices;

// The scancode of one of the console's keys, such as KEY_W.
int scancode_of_key(int key);

void devices_set_key(Devices *devices, int scancode, bool is_down);
void devices_type(Devices *devices, const char *text);

// Each takes all the buttons that are now held, a bit each.
void devices_set_mouse(Devices *devices, unsigned held);
void devices_set_touch(Devices *devices, unsigned held);

// Gives the console's buttons that went down with this change, a bit each.
unsigned devices_set_pad(Devices *devices, PadName pad, PadControl control, int value);
void devices_unplug_pad(Devices *devices, int id);

// Forgets taps, typing and the wheel; what is held stays so.
void devices_forget_taps(Devices *devices);

// The same, and lets go of all keys and buttons.
void devices_release(Devices *devices);

// The next frame's input, shared out among the players as the running cart has asked.
Input devices_read(Devices *devices, const ButtonKeys *keys, const MachineState *cart);

#endif
