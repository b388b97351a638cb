// Key presses and pointer events as the user interface gets them from a host.
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include "runtime/console/keys.h"
#include "studio/ui/rect.h"

typedef struct {
    // A KEY_ code, or 0. It names the key's position on a US keyboard. With Ctrl, a key that has a
    // Latin letter printed on it goes by that letter, so Ctrl+Z undoes under every layout.
    int key;
    bool ctrl, shift, is_repeat;
} KeyPress;

// A KEY_ code combined with WITH_CTRL and WITH_SHIFT; 0 is none.
typedef int Shortcut;
enum { WITH_CTRL = 1 << 8, WITH_SHIFT = 1 << 9 };

static inline Shortcut shortcut_of(KeyPress press) {
    return press.key | (press.ctrl ? WITH_CTRL : 0) | (press.shift ? WITH_SHIFT : 0);
}

static inline bool is_function_key(int key) {
    return key >= KEY_F1 && key <= KEY_F12;
}

// A finger and the tip of a pen are primary, like the left mouse button.
typedef enum { POINTER_NONE, POINTER_PRIMARY, POINTER_MIDDLE, POINTER_SECONDARY } PointerButton;

// A host reports every move as UI_HOVER. It becomes UI_DRAG while a press is held.
typedef enum { UI_PRESS = 1, UI_DRAG = 2, UI_RELEASE = 4, UI_HOVER = 8, UI_WHEEL = 16 } UiEventKind;

typedef struct {
    // The host sets these.
    UiEventKind kind;
    PointerButton button;
    int clicks;    // 2 in a double click
    int wheel;     // notches; away from the user is positive
    bool shift;    // Shift is held
    bool is_touch; // a finger, which scrolls by dragging because it has no wheel

    // ui_dispatch adds these, from the region that gets the event.
    int value;
    Rect box;
    Point at;    // the pointer, from the box's top left
    float share; // how far across the box the pointer is, from 0 to 1
} UiEvent;

#endif
