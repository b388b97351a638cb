#include "name_entry.h"

#include "widgets.h"

enum { SHOWN_BYTES = 30 }; // of a longer name, only the end is shown

// A # could begin a comment in the file.
static void append(char *name, int size, const char *text) {
    int length = (int)strlen(name);
    if (length + (int)strlen(text) >= size) return;
    for (; *text; text++) {
        if ((unsigned char)*text >= ' ' && *text != '#') name[length++] = *text;
    }
    name[length] = '\0';
}

// Up and down turn the last letter like a wheel; right adds a letter and left removes one.
static void edit(char *name, int size) {
    static const char WHEEL[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz0123456789";
    int length = (int)strlen(name);
    int turn = btnp(DOWN, 15, 4) - btnp(UP, 15, 4);
    int last = length ? track_character_start(name, length - 1) : 0;
    if (keyp(KEY_BACKSPACE, 20, 3) || btnp(LEFT, 20, 3)) {
        name[last] = '\0';
    } else if (turn) {
        const char *now = length ? strchr(WHEEL, name[last]) : NULL;
        name[last] = WHEEL[now ? wrap((int)(now - WHEEL) + turn, LENGTH_OF(WHEEL) - 1) : 0];
        name[last + 1] = '\0';
    }
    if (btnp(RIGHT)) append(name, size, length ? "a" : "A");
    append(name, size, typed());
}

static void trim(char *name, int size) {
    LoadError ignored;
    TextReader reader = text_open("", name, &ignored);
    TextSlice trimmed = text_next_line(&reader) ? text_rest(&reader) : (TextSlice){name, 0};
    memmove(name, trimmed.start, trimmed.length);
    memset(name + trimmed.length, 0, size - trimmed.length);
}

NameEntry name_entry_run(const char *title, char *name, int size) {
    edit(name, size);
    int hidden = track_character_start(name, clampi((int)strlen(name) - SHOWN_BYTES, 0, size));
    race_panel(20, 46, 200, 42);
    race_text(title, SCREEN_W / 2.0f, 51, YELLOW, NORMAL_TEXT, ALIGN_CENTRE);
    race_text(format("%s_", name + hidden), SCREEN_W / 2.0f, 63, WHITE, NORMAL_TEXT, ALIGN_CENTRE);
    race_text(race_hint("Type, or use the d-pad. Enter or A when done",
                        "Spell it with the arrows. Z when done"),
              SCREEN_W / 2.0f, 77, GREY, SMALL_TEXT, ALIGN_CENTRE);
    if (btnp(BTN_B) || mouse().right_clicked) return NAME_CANCELLED;
    if (!keyp(KEY_RETURN) && !btnp(BTN_A) && !mouse().clicked) return NAME_TYPING;
    trim(name, size);
    return NAME_DONE;
}
