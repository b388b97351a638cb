#include "studio/ui/controls.h"

#include "toolbox/ease.h"

enum { PADDING = 8, BUTTON_GAP = 4 };

// A lone comma or full stop would be easy to overlook.
static UiFont key_font(const char *key) {
    return character_count(key) == 1 ? STRONG : NORMAL;
}

int button_width(const Ui *ui, Button button) {
    int key = button.key ? GAP + text_width(ui, button.key, key_font(button.key)) : 0;
    return text_width(ui, button.label, NORMAL) + key + 2 * PADDING + BUTTON_GAP;
}

void ui_button(Ui *ui, Rect *row, Button button) {
    int width = button_width(ui, button);
    if (width - BUTTON_GAP > row->w) return;
    Rect box = cut_left(row, width);
    box = (Rect){box.x, box.y + (box.h - BUTTON_H) / 2, width - BUTTON_GAP, BUTTON_H};
    Color idle = ui_hovers(ui, box) ? FAINT : RAISED;
    ui_rounded(ui, box, button.is_on ? ACCENT : idle);
    Rect words = inset(box, PADDING, 0);
    if (button.key)
        ui_label_at_right(ui, &words, button.key, button.is_on ? 0x6A3A0C : ACCENT,
                          key_font(button.key));
    ui_label(ui, words, button.label, button.is_on ? DEEP : INK, NORMAL);
    ui_region(ui, box, button.name ? button.name : button.label, UI_PRESS, button.callback);
}

void ui_button_at_right(Ui *ui, Rect *row, Button button) {
    if (button_width(ui, button) > row->w) return;
    Rect place = cut_right(row, button_width(ui, button));
    cut_left(&place, BUTTON_GAP);
    ui_button(ui, &place, button);
}

void ui_slider(Ui *ui, Rect box, const char *name, float share, Color color, UiCallback callback) {
    enum { KNOB_W = 12, KNOB_H = 12, RAIL_H = 4 };
    Rect reach = inset(box, KNOB_W / 2, 0);
    Rect rail = inset(reach, 0, (box.h - RAIL_H) / 2);
    Rect filled = rail;
    filled.w = share > 0 ? (int)(clamp(share, 0, 1) * (float)rail.w) : 0;
    ui_capsule(ui, rail, RAISED);
    ui_capsule(ui, filled, color);
    ui_capsule(ui, (Rect){box.x + filled.w, box.y + (box.h - KNOB_H) / 2, KNOB_W, KNOB_H},
               ui_hovers(ui, box) ? 0xFFFFFF : INK);
    Region *region = ui_region(ui, box, name, UI_PRESS | UI_DRAG, callback);
    if (region && reach.w > 0) region->box = reach;
}

void ui_badge(Ui *ui, Rect *row, const char *text, Color color) {
    Rect box = cut_right(row, text_width(ui, text, STRONG) + 2 * GAP);
    cut_right(row, GAP);
    ui_rounded(ui, box, color);
    ui_label(ui, inset(box, GAP, 0), text, DEEP, STRONG);
    ui_region(ui, box, text, 0, (UiCallback){0});
}
