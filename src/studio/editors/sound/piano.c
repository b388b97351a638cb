#include "studio/editors/sound/piano.h"

#include <string.h>

static const char KEYS[] = "ZSXDCVGBHNJMQ2W3ER5T6Y7UI";
enum { PIANO_KEYS = sizeof KEYS - 1, WHITE_KEYS = 15 };

int piano_semitone(Shortcut shortcut) {
    for (int semitone = 0; semitone < PIANO_KEYS; semitone++) {
        char key = KEYS[semitone];
        if (shortcut == (key >= 'A' ? KEY_A + key - 'A' : KEY_0 + key - '0')) return semitone;
    }
    return -1;
}

bool is_black_key(int note) {
    return strchr(note_name(note), '#');
}

void piano_change_octave(AssetPane *pane, int step) {
    pane->octave = clamp_int(pane->octave + step, 0, NOTE_COUNT / 12 - 1);
}

static void on_key(void *context, const UiEvent *event) {
    EFFECT_EDITOR.play_note(pane_touched(context, event), event->value);
}

static void draw_key(const AssetPane *pane, Ui *ui, Rect box, int semitone) {
    int note = 12 * pane->octave + semitone;
    if (note >= NOTE_COUNT) return;
    bool is_black = is_black_key(note);
    Color idle = is_black ? DEEP : WHITE_KEY_COLOR;
    ui_rounded(ui, box, note == pane->pressed_note ? ACCENT : idle);
    ui_region(ui, box, temp_text("key %s", note_name(note)), UI_PRESS, (UiCallback){on_key, note});
    ui_centred_label(ui, cut_bottom(&box, LINE_H + 2), (char[]){KEYS[semitone], '\0'},
                     is_black ? DIM : RAISED, MONO);
}

void piano_draw(const AssetPane *pane, Ui *ui, Rect box) {
    int width = box.w / WHITE_KEYS;
    for (int pass = 0; pass < 2; pass++) { // the black keys lie over the white ones
        for (int semitone = 0, x = box.x; semitone < PIANO_KEYS; semitone++) {
            bool is_black = is_black_key(semitone);
            Rect key = {x, box.y, width - 1, box.h};
            if (is_black) key = (Rect){x - width / 3, box.y - 1, 2 * width / 3, box.h * 3 / 5};
            if (is_black == (pass == 1)) draw_key(pane, ui, key, semitone);
            if (!is_black) x += width;
        }
    }
}
