// A lesson's words: the idea, the formula with this frame's numbers, and the challenge.
#include "shell/app.h"

enum { MARGIN = 10, TITLE_H = 34, PARAGRAPH_GAP = 5 };

// The cart's colour, lightened if it is too dark to read.
static Color readable(int color) {
    enum { LEAST = 120 };
    const uint8_t *rgb = console_bank(&machine.now.console, 0) + RAM_PALETTE + 3 * color;
    int lift = SDL_max(0, LEAST - (3 * rgb[0] + 6 * rgb[1] + rgb[2]) / 10);
    Color result = 0;
    for (int i = 0; i < 3; i++) result = result << 8 | (Color)SDL_min(255, rgb[i] + lift);
    return result;
}

// Gives the height. With no ui it only measures.
static int draw_filled(Ui *ui, SDL_Rect box, const FilledText *filled, Color usual,
                       int paragraph_gap) {
    int y = box.y;
    for (int at = 0; filled->text[at]; y += LINE_H) {
        int end = at + wrap_length(filled->text + at, box.w / CELL_W);
        for (int x = box.x; at < end; at++) {
            if (ui)
                x = ui_letters(ui, x, y, (TextSlice){filled->text + at, 1},
                               filled->colors[at] < 0 ? usual : readable(filled->colors[at]), 1);
        }
        if (filled->text[at] == '\n') at++, y += paragraph_gap;
    }
    return y - box.y;
}

void reader_draw_idea(App *app, SDL_Rect *box) {
    Ui *ui = &app->ui;
    const Lesson *lesson = app->player->lesson;
    FilledText idea;
    lesson_fill(&idea, lesson->text);
    SDL_Rect words = inset(*box, 7, 0);
    int height = TITLE_H + draw_filled(NULL, words, &idea, INK, PARAGRAPH_GAP) + MARGIN;
    SDL_Rect area = cut_top(box, SDL_min(height, box->h * 2 / 5));
    ui_clip(ui, &area);
    ui_scroll(ui, area, height, &app->bench.text_scroll);
    words.y -= app->bench.text_scroll;
    for (int bold = 0; bold < 2; bold++)
        ui_text(ui, words.x + bold, words.y + 5, lesson->built_in->cart->title, ACCENT, 2);
    words.y += TITLE_H + 2;
    draw_filled(ui, words, &idea, INK, PARAGRAPH_GAP);
    ui_clip(ui, NULL);
}

static void draw_challenge(App *app, SDL_Rect *box) {
    Ui *ui = &app->ui;
    const Player *player = app->player;
    bool was_done = app->preferences.done[player->lesson - lessons()];
    const char *label = player->goal_met ? ICON_TICK " You did it!"
                        : was_done       ? ICON_TICK " Challenge"
                                         : "Challenge";
    FilledText challenge;
    lesson_fill(&challenge, player->lesson->challenge);

    SDL_Rect words = inset(*box, MARGIN, 0);
    cut_left(&words, 14 * CELL_W);
    SDL_Rect band = cut_top(box, draw_filled(NULL, words, &challenge, INK, 0) + 2 * GAP - 2);
    ui_box(ui, band, player->goal_met ? 0x2C4A1E : 0x382A26);
    ui_text(ui, band.x + MARGIN, band.y + GAP, label, player->goal_met || was_done ? GOOD : ACCENT,
            1);
    words.y += GAP;
    draw_filled(ui, words, &challenge, INK, 0);
}

void reader_draw_formula(App *app, SDL_Rect *box) {
    Ui *ui = &app->ui;
    FilledText formula;
    lesson_fill(&formula, app->player->lesson->formula);
    SDL_Rect words = inset(*box, MARGIN, GAP + 1);
    bool has_label = words.w >= 96 * CELL_W;
    if (has_label) cut_left(&words, 14 * CELL_W);
    // The numbers change their length, so a narrow panel keeps room for lines that come to wrap.
    int height = draw_filled(NULL, words, &formula, INK, 0) + 2 * GAP;
    app->bench.formula_height = SDL_max(app->bench.formula_height, height);
    SDL_Rect band = cut_top(box, app->bench.formula_height);
    ui_box(ui, band, PANEL);
    if (has_label) ui_text(ui, band.x + MARGIN, words.y, "This frame", DIM, 1);
    draw_filled(ui, words, &formula, INK, 0);
    draw_challenge(app, box);
}
