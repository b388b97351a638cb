#include "studio/editors/toolbar.h"

#include <stdlib.h>
#include <string.h>

enum { ARROW_W = 17, BIG_STEP = 10, DRAG_STEP = 4 };

Rect cut_side_column(Rect *box, int width, int height_if_narrow) {
    if (!is_narrow(*box)) return cut_right(box, width);
    Rect strip = cut_bottom(box, height_if_narrow);
    return cut_left(&strip, width);
}

Toolbar toolbar_begin(const AssetPane *pane, Ui *ui, Rect *box) {
    return (Toolbar){pane, ui, box, cut_top(box, TOOLBAR_H), pane->hides_keys};
}

static void make_room(Toolbar *bar, int width) {
    if (width > bar->row.w + 4) bar->row = cut_top(bar->box, TOOLBAR_H);
}

static void on_button(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    const Command *command = pane_command(pane, event->value);
    command->run(pane, command->value);
}

// Only letters, digits, Space and Enter are the keys of buttons.
static const char *shortcut_name(Shortcut shortcut) {
    int key = shortcut & ~WITH_CTRL;
    if (key == KEY_SPACE) return "Space";
    if (key == KEY_RETURN) return "Enter";
    if (key < KEY_A || key > KEY_9) return NULL;
    return temp_text("%s%c", shortcut & WITH_CTRL ? "Ctrl+" : "",
                     key < KEY_0 ? 'A' + key - KEY_A : '0' + key - KEY_0);
}

void toolbar_buttons(Toolbar *bar, CommandFunction *run, unsigned lit) {
    const Command *command;
    for (int number = 0; (command = pane_command(bar->pane, number)); number++) {
        if (command->run != run || !command->label) continue;
        const char *key = shortcut_name(command->shortcut);
        if (bar->hides_keys || (key && strcmp(key, command->label) == 0)) key = NULL;
        Button button = {command->label, key, lit & 1, {on_button, number}, NULL};
        make_room(bar, button_width(bar->ui, button));
        if (bar->row.h > 0) ui_button(bar->ui, &bar->row, button);
        lit >>= 1;
    }
}

static void on_arrow(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    const Command *command = pane_command(pane, event->value);
    for (int i = event->shift ? BIG_STEP : 1; i > 0; i--) command->run(pane, command->value);
}

// The value is the number of the command that steps down. The one that steps up follows it.
static void on_value(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    if (event->kind == UI_PRESS) pane->stepped_at = event->at.x;
    while (abs(event->at.x - pane->stepped_at) >= DRAG_STEP) {
        const Command *command =
            pane_command(pane, event->value + (event->at.x > pane->stepped_at));
        command->run(pane, command->value);
        pane->stepped_at += command->value * DRAG_STEP;
    }
}

static void draw_arrow(Ui *ui, Rect box, const char *icon, const char *name, int number) {
    ui_rounded(ui, box, ui_hovers(ui, box) ? FAINT : RAISED);
    ui_centred_label(ui, box, icon, INK, MONO);
    ui_region(ui, box, name, UI_PRESS, (UiCallback){on_arrow, number});
}

void toolbar_stepper(Toolbar *bar, CommandFunction *run, const char *value) {
    Ui *ui = bar->ui;
    int number = 0;
    while (pane_command(bar->pane, number)->run != run) number++;
    const char *label = pane_command(bar->pane, number)->label;
    int name_width = text_width(ui, label, NORMAL) + GAP;
    int value_width = text_width(ui, value, MONO) + GAP + 2;
    int width = name_width + value_width + 2 * ARROW_W;
    make_room(bar, width + GAP);
    if (bar->row.h <= 0) return;
    Rect box = inset(cut_left(&bar->row, width), 0, (bar->row.h - BUTTON_H) / 2);
    toolbar_gap(bar);
    ui_label(ui, cut_left(&box, name_width), label, DIM, NORMAL);
    ui_rounded(ui, box, DEEP);
    draw_arrow(ui, cut_left(&box, ARROW_W), ICON_LEFT, temp_text("%s down", label), number);
    draw_arrow(ui, cut_right(&box, ARROW_W), ICON_RIGHT, temp_text("%s up", label), number + 1);
    ui_region(ui, box, temp_text("%s value", label), UI_PRESS | UI_DRAG,
              (UiCallback){on_value, number});
    ui_centred_label(ui, box, value + strspn(value, " "), INK, MONO);
}

void toolbar_label(Toolbar *bar, const char *text) {
    int width = text_width(bar->ui, text, NORMAL) + GAP;
    make_room(bar, width);
    ui_label(bar->ui, cut_left(&bar->row, width), text, DIM, NORMAL);
}

void toolbar_gap(Toolbar *bar) {
    cut_left(&bar->row, GAP + 3);
}

int column_at(const UiEvent *event, int columns) {
    return clamp_int(event->at.x * columns / event->box.w, 0, columns - 1);
}
