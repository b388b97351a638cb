#include "desktop/keymap.h"

#define ON(name) SDL_SCANCODE_##name

const Keymap USUAL_KEYMAP = {{
    [DO_SOLO] = {"up", "Up", {ON(UP)}},
    {"down", "Down", {ON(DOWN)}},
    {"left", "Left", {ON(LEFT)}},
    {"right", "Right", {ON(RIGHT)}},
    {"a", "Button A", {ON(Z)}},
    {"b", "Button B", {ON(X)}},
    {"x", "Button X", {ON(A)}},
    {"y", "Button Y", {ON(S)}},
    [DO_FIRST_OF_TWO] = {"first.up", "1 of 2: up", {ON(W)}},
    {"first.down", "1 of 2: down", {ON(S)}},
    {"first.left", "1 of 2: left", {ON(A)}},
    {"first.right", "1 of 2: right", {ON(D)}},
    {"first.a", "1 of 2: A", {ON(LSHIFT)}},
    [DO_SECOND_OF_TWO] = {"second.up", "2 of 2: up", {ON(UP)}},
    {"second.down", "2 of 2: down", {ON(DOWN)}},
    {"second.left", "2 of 2: left", {ON(LEFT)}},
    {"second.right", "2 of 2: right", {ON(RIGHT)}},
    {"second.a", "2 of 2: A", {ON(RSHIFT)}},
    [DO_MENU] = {"menu", "Menu", {ON(ESCAPE)}},
    [DO_RESTART] = {"restart", "Restart", {CTRL | ON(R)}},
    [DO_INSPECTOR] = {"inspector", "Inspector", {ON(F2), CTRL | ON(I)}},
    [DO_SCREENSHOT] = {"screenshot", "Screenshot", {ON(F8)}},
    [DO_GIF] = {"gif", "Record a GIF", {ON(F9)}},
    [DO_FULLSCREEN] = {"fullscreen", "Full screen", {ON(F11)}},
    [DO_READER] = {"reader", "Reader", {ON(TAB), ON(F1)}},
    [DO_PREVIOUS] = {"previous", "Previous lesson", {ON(LEFTBRACKET), ON(PAGEUP)}},
    [DO_NEXT] = {"next", "Next lesson", {ON(RIGHTBRACKET), ON(PAGEDOWN)}},
    [DO_EDIT] = {"edit", "Edit this", {CTRL | ON(E)}},
    [DO_SCROLL_UP] = {"scroll.up", "Scroll up", {ON(HOME), CTRL | ON(UP)}},
    [DO_SCROLL_DOWN] = {"scroll.down", "Scroll down", {ON(END), CTRL | ON(DOWN)}},
    [DO_PAUSE] = {"pause", "Pause", {ON(F5), CTRL | ON(P)}},
    [DO_FRAME_BACK] = {"frame.back", "Frame back", {ON(COMMA), ON(F6)}},
    [DO_FRAME_FORWARD] = {"frame.forward", "Frame forward", {ON(PERIOD), ON(F7)}},
    [DO_SLOW] = {"slow", "Slow motion", {ON(F4), CTRL | ON(L)}},
    [DO_JUMP_BACK] = {"jump.back", "Second back", {CTRL | ON(COMMA)}},
    [DO_JUMP_FORWARD] = {"jump.forward", "Second forward", {CTRL | ON(PERIOD)}},
    [DO_CALL_BACK] = {"call.back", "Draw call back", {ON(SEMICOLON), CTRL | ON(LEFT)}},
    [DO_CALL_FORWARD] = {"call.forward", "Draw call forward", {ON(APOSTROPHE), CTRL | ON(RIGHT)}},
    [DO_NEXT_TWEAK] = {"tweak.next", "Next tweak", {CTRL | ON(T), ON(F3)}},
    [DO_TWEAK_DOWN] = {"tweak.down", "Tweak down", {ON(MINUS)}},
    [DO_TWEAK_UP] = {"tweak.up", "Tweak up", {ON(EQUALS)}},
    [DO_TWEAK_RESET] = {"tweak.reset", "Reset tweak", {CTRL | ON(0)}},
}};

// One player's keys are off while two share the keyboard.
static bool wanted_together(Action one, Action other) {
    if (one >= DO_MENU || other >= DO_MENU) return true;
    return (one < DO_FIRST_OF_TWO) == (other < DO_FIRST_OF_TWO);
}

Action keymap_clash(const Keymap *keymap, Action action, Chord chord) {
    for (Action other = 0; chord && other < ACTION_COUNT; other++) {
        const Chord *chords = keymap->bindings[other].chords;
        bool has_it = chords[0] == chord || chords[1] == chord;
        if (has_it && other != action && wanted_together(action, other)) return other;
    }
    return NO_ACTION;
}

void keymap_bind(Keymap *keymap, Action action, Chord chord) {
    Chord old = keymap->bindings[action].chords[0];
    keymap->bindings[action].chords[0] = chord;
    for (Action other; (other = keymap_clash(keymap, action, chord)) != NO_ACTION;) {
        Chord *chords = keymap->bindings[other].chords;
        bool old_suits = keymap_clash(keymap, other, old) == NO_ACTION && old != chord &&
                         (other >= DO_MENU || !(old & CTRL));
        chords[chords[0] != chord] = old_suits ? old : 0;
    }
}

const char *chord_name(Chord chord) {
    static char name[48];
    const char *key_name = SDL_GetScancodeName((SDL_Scancode)(chord & ~CTRL));
    SDL_snprintf(name, sizeof name, "%s%s", chord & CTRL ? "Ctrl+" : "",
                 !chord                ? "none"
                 : chord == ON(ESCAPE) ? "Esc"
                                       : key_name);
    return name;
}
