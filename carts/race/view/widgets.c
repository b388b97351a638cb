#include "widgets.h"

#include "sounds.h"

#include <ctype.h>
#include <string.h>

enum { REPEAT_AFTER = 18, REPEAT_EVERY = 5, OFF_SCREEN = -99 };

static int print_sized(const char *text, float x, float y, int color, TextSize size) {
    return print(text, x, y, color, .scale = size == BIG_TEXT ? 2 : 1, .small = size == SMALL_TEXT);
}

static float left_end(const char *text, float x, TextSize size, Align align) {
    if (align == ALIGN_LEFT) return x;
    int width = print_sized(text, 0, OFF_SCREEN, INK, size);
    return x - (align == ALIGN_CENTRE ? width / 2 : width);
}

int race_text(const char *text, float x, float y, int color, TextSize size, Align align) {
    return print_sized(text, left_end(text, x, size, align), y, color, size);
}

int race_outlined(const char *text, float x, float y, int color, TextSize size, Align align) {
    x = left_end(text, x, size, align);
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            if (dx || dy) print_sized(text, x + dx, y + dy, INK, size);
        }
    }
    return print_sized(text, x, y, color, size);
}

const char *race_shortened(const char *text, int width, TextSize size) {
    char cut[TRACK_NAME_SIZE + 3];
    snprintf(cut, TRACK_NAME_SIZE, "%s", text);
    for (int end = (int)strlen(cut);
         end > 0 && print_sized(cut, 0, OFF_SCREEN, INK, size) > width;) {
        end = track_character_start(cut, end - 1);
        memcpy(cut + end, "..", 3);
    }
    return format("%s", cut);
}

const char *race_capital(const char *word) {
    return format("%c%s", toupper((unsigned char)word[0]), word + 1);
}

const char *race_clock(double seconds) {
    long hundredths = lround(seconds * 100);
    if (seconds <= 0) return "--.--";
    if (hundredths < 6000) return format("%.2f", seconds);
    return format("%ld:%02ld.%02ld", hundredths / 6000, hundredths / 100 % 60, hundredths % 100);
}

const char *race_ordinal(int place) {
    static const char *const ENDINGS[] = {"st", "nd", "rd", "th"};
    return format("%d%s", place, ENDINGS[clampi(place, 1, LENGTH_OF(ENDINGS)) - 1]);
}

void race_panel(int x, int y, int w, int h) {
    rect(x + 1, y, w - 2, h, INK);
    rect(x, y + 1, w, h - 2, INK);
    rectb(x + 1, y + 1, w - 2, h - 2, TAR);
}

void race_heading(const char *title) {
    rect(0, 0, SCREEN_W, 12, INK);
    rect(0, 12, SCREEN_W, 1, RED);
    int end = 12 + race_text(title, 6, 3, YELLOW, NORMAL_TEXT, ALIGN_LEFT);
    static const int FADE[] = {WHITE, GREY, TAR};
    for (int column = 0; column < 8 * LENGTH_OF(FADE); column++) {
        int x = SCREEN_W - 3 * (column + 1);
        for (int y = x % 2 * 3; y < 12 && x > end; y += 6) rect(x, y, 3, 3, FADE[column / 8]);
    }
}

void race_footer(const char *hint) {
    rect(0, SCREEN_H - 8, SCREEN_W, 8, INK);
    race_text(hint, SCREEN_W / 2.0f, SCREEN_H - 6, GREY, SMALL_TEXT, ALIGN_CENTRE);
}

bool race_is_on_touch_screen(void) {
    return strcmp(option("device", "desktop"), "touch") == 0;
}

const char *race_hint(const char *for_keys, const char *for_touch) {
    return race_is_on_touch_screen() ? for_touch : for_keys;
}

void race_backdrop(int frame) {
    cls(TAR);
    for (int x = frame / 4 % 16 - SCREEN_H - 16; x < SCREEN_W; x += 16)
        line(x, SCREEN_H, x + SCREEN_H, 0, ROAD);
}

bool race_anyone_presses(int button, bool repeats) {
    bool pressed = false;
    for (int player = 0; player < 4; player++)
        pressed |=
            btnp(button + BUTTONS_PER_PAD * player, repeats ? REPEAT_AFTER : -1, REPEAT_EVERY);
    return pressed;
}

bool race_confirms(void) {
    return race_anyone_presses(BTN_A, false) || keyp(KEY_RETURN) || keyp(KEY_SPACE);
}

bool race_goes_back(void) {
    return race_anyone_presses(BTN_B, false) || keyp(KEY_BACKSPACE) || mouse().right_clicked;
}

void race_menu_begin(RaceMenu *menu, int x, int y, int w) {
    Mouse now = mouse();
    bool moved = menu->takes_input && (now.x != menu->mouse_x || now.y != menu->mouse_y);
    *menu =
        (RaceMenu){menu->chosen, menu->scroll, now.x, now.y, menu->takes_input, x, y, w, 0, moved};
}

static int row_top(const RaceMenu *menu) {
    return menu->y + (menu->rows - 1 - menu->scroll) * ROW_HEIGHT;
}

static bool row_is_visible(const RaceMenu *menu) {
    return menu->rows > menu->scroll && menu->rows <= menu->scroll + VISIBLE_ROWS;
}

// Gives whether the row was clicked.
static bool add_row(RaceMenu *menu, const char *label) {
    menu->rows++;
    if (!row_is_visible(menu)) return false;
    int top = row_top(menu);
    bool is_under = menu->mouse_x >= menu->x && menu->mouse_x < menu->x + menu->w &&
                    menu->mouse_y >= top && menu->mouse_y < top + ROW_HEIGHT;
    bool clicked = is_under && menu->takes_input && mouse().clicked;
    if (is_under && (menu->mouse_moved || clicked)) menu->chosen = menu->rows - 1;
    if (race_menu_is_at(menu)) {
        rect(menu->x, top, menu->w, ROW_HEIGHT, RED);
        rect(menu->x, top, 2, ROW_HEIGHT, YELLOW);
    }
    race_text(label, menu->x + 5, top + 2, race_menu_is_at(menu) ? WHITE : GREY, NORMAL_TEXT,
              ALIGN_LEFT);
    return clicked;
}

bool race_menu_button(RaceMenu *menu, const char *label) {
    bool pressed = add_row(menu, label);
    pressed |= menu->takes_input && race_menu_is_at(menu) && race_confirms();
    if (pressed) sounds_play(SOUND_CHOOSE);
    return pressed;
}

int race_menu_choice(RaceMenu *menu, const char *label, const char *value) {
    bool clicked = add_row(menu, label);
    if (!row_is_visible(menu)) return 0;
    int right = menu->x + menu->w - 7, y = row_top(menu) + 2;
    int room = menu->w - 20 - print_sized(label, 0, OFF_SCREEN, INK, NORMAL_TEXT);
    int color = race_menu_is_at(menu) ? YELLOW : WHITE;
    int left = right - race_text(race_shortened(value, room, NORMAL_TEXT), right, y, color,
                                 NORMAL_TEXT, ALIGN_RIGHT);
    if (!race_menu_is_at(menu)) return 0;
    race_text("<", left - 5, y, WHITE, SMALL_TEXT, ALIGN_LEFT);
    race_text(">", right + 1, y, WHITE, SMALL_TEXT, ALIGN_LEFT);
    if (!menu->takes_input) return 0;
    int change =
        (race_anyone_presses(RIGHT, true) || race_confirms()) - race_anyone_presses(LEFT, true);
    if (clicked) change = menu->mouse_x < left ? -1 : 1;
    if (change) sounds_play(SOUND_MOVE);
    return change;
}

int race_menu_number(RaceMenu *menu, const char *label, int value, int low, int high) {
    int change = race_menu_choice(menu, label, format("%d", value));
    return low + wrap(value + change - low, high - low + 1);
}

bool race_menu_switch(RaceMenu *menu, const char *label, bool is_on) {
    bool is_flipped = race_menu_choice(menu, label, is_on ? "On" : "Off") != 0;
    return is_on != is_flipped;
}

void race_menu_end(RaceMenu *menu) {
    int move =
        menu->takes_input ? race_anyone_presses(DOWN, true) - race_anyone_presses(UP, true) : 0;
    if (move) sounds_play(SOUND_MOVE);
    if (menu->rows > 0) menu->chosen = wrap(menu->chosen + move, menu->rows);
    menu->takes_input = true;

    // One row stays in view beyond the chosen one, so that the mouse can scroll too.
    menu->scroll = clampi(menu->scroll, menu->chosen + 2 - VISIBLE_ROWS, menu->chosen - 1);
    menu->scroll = clampi(menu->scroll, 0, clampi(menu->rows - VISIBLE_ROWS, 0, menu->rows));
    if (menu->scroll + VISIBLE_ROWS >= menu->rows) return;
    int middle = menu->x + menu->w / 2;
    int bottom = menu->y + VISIBLE_ROWS * ROW_HEIGHT;
    tri(middle - 3, bottom, middle + 3, bottom, middle, bottom + 3, YELLOW);
}

void race_dialog(RaceMenu *menu, const char *title, int rows) {
    int w = 164;
    int h = 18 + rows * ROW_HEIGHT;
    int x = (SCREEN_W - w) / 2;
    int y = (SCREEN_H - h) / 2;
    race_panel(x, y, w, h);
    race_text(race_shortened(title, w - 8, NORMAL_TEXT), SCREEN_W / 2.0f, y + 5, YELLOW,
              NORMAL_TEXT, ALIGN_CENTRE);
    race_menu_begin(menu, x + 4, y + 14, w - 8);
}
