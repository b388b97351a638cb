// The one table of keys: the players' buttons, and the shell's actions. Keys are positions.
#ifndef PLATFORM_KEYMAP_H
#define PLATFORM_KEYMAP_H

#include "studio/session/devices.h"
#include "studio/ui/input.h"

#include <SDL.h>

typedef enum {
    // One player's eight buttons; then up, down, left, right and A for each of two on a keyboard.
    DO_SOLO,
    DO_FIRST_OF_TWO = DO_SOLO + 8,
    DO_SECOND_OF_TWO = DO_FIRST_OF_TWO + 5,

    DO_MENU = DO_SECOND_OF_TWO + 5,
    DO_RESTART,
    DO_INSPECTOR,
    DO_SCREENSHOT,
    DO_GIF,
    DO_EXPORT,
    DO_FULLSCREEN,
    DO_READER,
    DO_PREVIOUS,
    DO_NEXT,
    DO_EDIT,
    DO_SCROLL_UP,
    DO_SCROLL_DOWN,
    DO_PAUSE,
    DO_FRAME_BACK,
    DO_FRAME_FORWARD,
    DO_SLOW,
    DO_JUMP_BACK,
    DO_JUMP_FORWARD,
    DO_CALL_BACK,
    DO_CALL_FORWARD,
    DO_NEXT_TWEAK,
    DO_TWEAK_DOWN,
    DO_TWEAK_UP,
    DO_TWEAK_RESET,
    DO_TWEAK_WRITE,
    DO_LOOP,
    DO_FROM_HERE,
    DO_STEP_BACK,
    DO_STEP_ON,
    DO_HINT,
    DO_SHOW_ME,
    DO_SAVE,
    DO_NEXT_TAB,
    DO_TEXT_SMALLER,
    DO_TEXT_LARGER,
    ACTION_COUNT,
    NO_ACTION = ACTION_COUNT,
} Action;

// A scancode, plus CTRL if that is held too; 0 is none.
typedef int Chord;
enum { CTRL = 1 << 16 };

// Where a binding applies. Elsewhere its key is the cart's.
typedef enum {
    FOR_ONE_PLAYER,
    FOR_TWO_PLAYERS,
    ANYWHERE,
    BESIDE_TEXT, // in the launcher and the workbench
    IN_A_CART,
    IN_A_LESSON,
    IN_A_LESSON_OR_TOOLS,
    IN_THE_READER,
    IN_THE_TOOLS,
    WHILE_EDITING,
} Scope;

typedef struct {
    const char *name; // in the settings file
    const char *label;
    Chord chords[2];
    Scope scope;
    bool repeats; // while its key is held
} Binding;

static inline bool is_player_button(const Binding *binding) {
    return binding->scope == FOR_ONE_PLAYER || binding->scope == FOR_TWO_PLAYERS;
}

typedef struct {
    Binding bindings[ACTION_COUNT];
} Keymap;

extern const Keymap DEFAULT_KEYMAP;

// Another action that has the chord and can be wanted at the same time, or NO_ACTION.
Action keymap_clash(const Keymap *keymap, Action action, Chord chord);

// Makes it the action's first chord. Whoever had it gets the old one in exchange.
void keymap_bind(Keymap *keymap, Action action, Chord chord);

// Like "F2" or "Ctrl+E"; it lasts until the next call.
const char *chord_name(Chord chord);

// The keys that press the players' buttons.
ButtonKeys keymap_button_keys(const Keymap *keymap);

KeyPress key_press_of(const SDL_KeyboardEvent *event);

#endif
