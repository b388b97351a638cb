#include "desktop/platform/keymap.h"

#define ON(name) SDL_SCANCODE_##name

const Keymap DEFAULT_KEYMAP = {{
    [DO_SOLO] = {"up", "Up", {ON(UP)}, FOR_ONE_PLAYER, false},
    {"down", "Down", {ON(DOWN)}, FOR_ONE_PLAYER, false},
    {"left", "Left", {ON(LEFT)}, FOR_ONE_PLAYER, false},
    {"right", "Right", {ON(RIGHT)}, FOR_ONE_PLAYER, false},
    {"a", "Button A", {ON(Z)}, FOR_ONE_PLAYER, false},
    {"b", "Button B", {ON(X)}, FOR_ONE_PLAYER, false},
    {"x", "Button X", {ON(A)}, FOR_ONE_PLAYER, false},
    {"y", "Button Y", {ON(S)}, FOR_ONE_PLAYER, false},
    [DO_FIRST_OF_TWO] = {"first.up", "1 of 2: up", {ON(W)}, FOR_TWO_PLAYERS, false},
    {"first.down", "1 of 2: down", {ON(S)}, FOR_TWO_PLAYERS, false},
    {"first.left", "1 of 2: left", {ON(A)}, FOR_TWO_PLAYERS, false},
    {"first.right", "1 of 2: right", {ON(D)}, FOR_TWO_PLAYERS, false},
    {"first.a", "1 of 2: A", {ON(LSHIFT)}, FOR_TWO_PLAYERS, false},
    [DO_SECOND_OF_TWO] = {"second.up", "2 of 2: up", {ON(UP)}, FOR_TWO_PLAYERS, false},
    {"second.down", "2 of 2: down", {ON(DOWN)}, FOR_TWO_PLAYERS, false},
    {"second.left", "2 of 2: left", {ON(LEFT)}, FOR_TWO_PLAYERS, false},
    {"second.right", "2 of 2: right", {ON(RIGHT)}, FOR_TWO_PLAYERS, false},
    {"second.a", "2 of 2: A", {ON(RSHIFT)}, FOR_TWO_PLAYERS, false},
    [DO_MENU] = {"menu", "Menu", {ON(ESCAPE)}, ANYWHERE, false},
    [DO_RESTART] = {"restart", "Restart", {CTRL | ON(R)}, IN_A_CART, false},
    [DO_INSPECTOR] = {"inspector", "Inspector", {ON(F2), CTRL | ON(I)}, IN_A_CART, false},
    [DO_SCREENSHOT] = {"screenshot", "Screenshot", {ON(F8)}, IN_A_CART, false},
    [DO_GIF] = {"gif", "Record a GIF", {ON(F9)}, IN_A_CART, false},
    [DO_EXPORT] = {"export", "Export a web page", {CTRL | ON(F8)}, IN_A_CART, false},
    [DO_FULLSCREEN] = {"fullscreen", "Full screen", {ON(F11)}, ANYWHERE, false},
    [DO_READER] = {"reader", "Reader", {ON(TAB), ON(F1)}, IN_A_LESSON, false},
    [DO_PREVIOUS] =
        {"previous", "Previous lesson", {ON(LEFTBRACKET), ON(PAGEUP)}, IN_A_LESSON, false},
    [DO_NEXT] = {"next", "Next lesson", {ON(RIGHTBRACKET), ON(PAGEDOWN)}, IN_A_LESSON, false},
    [DO_EDIT] = {"edit", "Edit this", {CTRL | ON(E)}, IN_A_LESSON_OR_TOOLS, false},
    [DO_SCROLL_UP] = {"scroll.up", "Scroll up", {ON(HOME), CTRL | ON(UP)}, IN_THE_TOOLS, true},
    [DO_SCROLL_DOWN] =
        {"scroll.down", "Scroll down", {ON(END), CTRL | ON(DOWN)}, IN_THE_TOOLS, true},
    [DO_PAUSE] = {"pause", "Pause", {ON(F5), CTRL | ON(P)}, IN_THE_TOOLS, false},
    [DO_FRAME_BACK] = {"frame.back", "Frame back", {ON(COMMA), ON(F6)}, IN_THE_TOOLS, true},
    [DO_FRAME_FORWARD] =
        {"frame.forward", "Frame forward", {ON(PERIOD), ON(F7)}, IN_THE_TOOLS, true},
    [DO_SLOW] = {"slow", "Slow motion", {ON(F4), CTRL | ON(L)}, IN_THE_TOOLS, false},
    [DO_JUMP_BACK] = {"jump.back", "Second back", {CTRL | ON(COMMA)}, IN_THE_TOOLS, true},
    [DO_JUMP_FORWARD] = {"jump.forward", "Second forward", {CTRL | ON(PERIOD)}, IN_THE_TOOLS, true},
    [DO_CALL_BACK] =
        {"call.back", "Draw call back", {ON(SEMICOLON), CTRL | ON(LEFT)}, IN_THE_TOOLS, true},
    [DO_CALL_FORWARD] = {"call.forward",
                         "Draw call forward",
                         {ON(APOSTROPHE), CTRL | ON(RIGHT)},
                         IN_THE_TOOLS,
                         true},
    [DO_NEXT_TWEAK] = {"tweak.next", "Next tweak", {CTRL | ON(T), ON(F3)}, IN_THE_TOOLS, true},
    [DO_TWEAK_DOWN] = {"tweak.down", "Tweak down", {ON(MINUS)}, IN_THE_TOOLS, true},
    [DO_TWEAK_UP] = {"tweak.up", "Tweak up", {ON(EQUALS)}, IN_THE_TOOLS, true},
    [DO_TWEAK_RESET] = {"tweak.reset", "Reset tweak", {CTRL | ON(0)}, IN_THE_TOOLS, true},
    [DO_TWEAK_WRITE] =
        {"tweak.keep", "Keep tweak in the code", {CTRL | ON(K)}, WHILE_EDITING, false},
    [DO_LOOP] = {"loop", "Mark a loop", {ON(F10), CTRL | ON(B)}, IN_THE_TOOLS, false},
    [DO_FROM_HERE] = {"from.here", "From here or replay all", {CTRL | ON(J)}, IN_THE_TOOLS, false},
    [DO_STEP_BACK] = {"step.back", "Step back", {ON(BACKSPACE)}, IN_THE_READER, false},
    [DO_STEP_ON] = {"step.on", "Next step", {ON(RETURN)}, IN_THE_READER, false},
    [DO_HINT] = {"hint", "Hint", {CTRL | ON(H)}, IN_THE_READER, false},
    [DO_SHOW_ME] = {"show", "Show me", {CTRL | ON(M)}, IN_THE_READER, false},
    [DO_SAVE] = {"save", "Save", {CTRL | ON(S)}, WHILE_EDITING, false},
    [DO_NEXT_TAB] = {"tab.next", "Next tab", {CTRL | ON(TAB)}, IN_THE_TOOLS, false},
    [DO_TEXT_SMALLER] = {"text.smaller", "Smaller text", {CTRL | ON(MINUS)}, BESIDE_TEXT, false},
    [DO_TEXT_LARGER] = {"text.larger", "Larger text", {CTRL | ON(EQUALS)}, BESIDE_TEXT, false},
}};

// One player's keys are off while two share the keyboard.
static bool wanted_together(const Binding *one, const Binding *other) {
    return !is_player_button(one) || !is_player_button(other) || one->scope == other->scope;
}

Action keymap_clash(const Keymap *keymap, Action action, Chord chord) {
    for (Action other = 0; chord && other < ACTION_COUNT; other++) {
        const Chord *chords = keymap->bindings[other].chords;
        bool has_it = chords[0] == chord || chords[1] == chord;
        if (has_it && other != action &&
            wanted_together(&keymap->bindings[action], &keymap->bindings[other]))
            return other;
    }
    return NO_ACTION;
}

void keymap_bind(Keymap *keymap, Action action, Chord chord) {
    Chord old = keymap->bindings[action].chords[0];
    keymap->bindings[action].chords[0] = chord;
    for (Action other; (other = keymap_clash(keymap, action, chord)) != NO_ACTION;) {
        Chord *chords = keymap->bindings[other].chords;
        bool old_suits = keymap_clash(keymap, other, old) == NO_ACTION && old != chord &&
                         (!is_player_button(&keymap->bindings[other]) || !(old & CTRL));
        chords[chords[0] != chord] = old_suits ? old : 0;
    }
}

const char *chord_name(Chord chord) {
    static char name[48];
    const char *key_name = SDL_GetScancodeName((SDL_Scancode)(chord & ~CTRL));
    if (!chord) key_name = "none";
    if (chord == ON(ESCAPE)) key_name = "Esc";
    if (chord == ON(RETURN)) key_name = "Enter";
    SDL_snprintf(name, sizeof name, "%s%s", chord & CTRL ? "Ctrl+" : "", key_name);
    return name;
}

ButtonKeys keymap_button_keys(const Keymap *keymap) {
    ButtonKeys keys;
    const Binding *bindings = keymap->bindings;
    for (int i = 0; i < PAD_BUTTONS; i++) keys.solo[i] = bindings[DO_SOLO + i].chords[0] & ~CTRL;
    for (int i = 0; i < 2 * SHARED_BUTTONS; i++) {
        keys.shared[i / SHARED_BUTTONS][i % SHARED_BUTTONS] =
            bindings[DO_FIRST_OF_TWO + i].chords[0] & ~CTRL;
    }
    return keys;
}

KeyPress key_press_of(const SDL_KeyboardEvent *event) {
    SDL_Keysym keysym = event->keysym;
    // AltGr arrives as Ctrl with Alt on some systems, and types characters.
    KeyPress press = {.ctrl = keysym.mod & (KMOD_CTRL | KMOD_GUI) && !(keysym.mod & KMOD_RALT),
                      .shift = keysym.mod & KMOD_SHIFT,
                      .is_repeat = event->repeat};
    for (int key = KEY_A; key < KEY_COUNT; key++) {
        if (scancode_of_key(key) == (int)keysym.scancode) press.key = key;
    }
    if (keysym.sym == SDLK_ESCAPE) press.key = KEY_ESCAPE; // often swapped with Caps Lock
    if (keysym.sym == SDLK_BACKSPACE) press.key = KEY_BACKSPACE;
    if (!press.ctrl || keysym.sym > SDLK_z) return press;
    if (keysym.sym >= SDLK_a) {
        press.key = KEY_A + (keysym.sym - SDLK_a);
    } else if (press.key <= KEY_Z && keysym.sym != SDLK_UNKNOWN) {
        press.key = 0; // this layout has punctuation where the US one has a letter
    }
    return press;
}
