#include "desktop/screens/inspector/plots.h"

enum { ROW_H = 20, MAX_NAME = 18 };

void on_scrub(void *context, const UiEvent *event) {
    Shell *shell = context;
    Playback *playback = shell->session->playback;
    playback_seek(playback, (int)lroundf(event->share * (float)playback_length(playback)));
}

// The whole run across the box: for each column of pixels, a bar over the values that fall in it.
static void draw_curve(Ui *ui, Rect box, const Plot *plot, int column, int length, Vec2 range,
                       Color color) {
    double extent = (double)range.y - range.x;
    for (int x = 0; plot && x < box.w; x++) {
        int first = (int)((int64_t)length * x / box.w >> plot->halvings);
        int last = (int)((int64_t)length * (x + 1) / box.w >> plot->halvings);
        int top = box.h;
        int bottom = -1;
        for (int row = first; row <= last && row < plot->rows; row++) {
            float value = plot->values[row][column];
            if (!isfinite(value)) continue;
            int y = (int)((extent > 0 ? (range.y - (double)value) / extent : 0.5) * (box.h - 1));
            top = min_int(top, y);
            bottom = max_int(bottom, y);
        }
        ui_box(ui, (Rect){box.x + x, box.y + top, 1, bottom - top + 1}, color);
    }
}

static const char *watch_text(const Playback *playback, const Watch *watch, int column) {
    if (!watch->is_set) return "";
    if (plot_is_whole(&playback->timeline->plot, column, watch->value) && fabs(watch->value) < 1e8)
        return temp_text("%.0f", watch->value);
    if (fabs(watch->value) < 1e3) return temp_text("%.3f", watch->value);
    return temp_text(fabs(watch->value) < 1e7 ? "%.7g" : "%.2g", watch->value);
}

void plot_draw(const Playback *playback, Ui *ui, Rect row, const Watch *watch) {
    const Timeline *timeline = playback->timeline;
    int column = (int)(watch - timeline->machine.watches.items);
    Rect box = inset(row, 0, 1);
    int length = max_int(1, playback_length(playback));
    Vec2 range = {INFINITY, -INFINITY};
    plot_widen(&timeline->plot, column, &range);
    plot_widen(playback->old_plot, column, &range);
    ui_box(ui, box, DEEP);
    draw_curve(ui, inset(box, 0, 1), playback->old_plot, column, length, range, DIM);
    draw_curve(ui, inset(box, 0, 1), &timeline->plot, column, length, range,
               playback->old_plot ? ACCENT : AQUA);
    int now = (int)((int64_t)(box.w - 1) * timeline_frame(timeline) / length);
    if (box.w > 0) ui_box(ui, (Rect){box.x + now, box.y, 1, box.h}, SKY);
    ui_region(ui, box, temp_text("plot of %s", watch->name), UI_PRESS | UI_DRAG,
              (UiCallback){on_scrub, 0});
}

static void draw_watch(const Playback *playback, Ui *ui, Rect row, int column, int name_columns) {
    const Watch *watch = &playback->timeline->machine.watches.items[column];
    ui_label(ui, cut_left(&row, (name_columns + 1) * CELL_W), watch->name, DIM, MONO);
    Rect number = cut_left(&row, 9 * CELL_W);
    cut_right(&number, CELL_W);
    ui_label_at_right(ui, &number, watch_text(playback, watch, column), INK, MONO);
    plot_draw(playback, ui, row, watch);
}

void watches_draw(const Playback *playback, Ui *ui, Rect box) {
    const Watches *watches = &playback->timeline->machine.watches;
    int count = watches->count;
    int name_columns = 1;
    for (int i = 0; i < count; i++)
        name_columns = clamp_int(character_count(watches->items[i].name), name_columns, MAX_NAME);
    if (!count)
        ui_paragraph(ui, box, "What the cart passes to watch() is plotted here.", FAINT, NORMAL);
    int height = clamp_int(box.h / max_int(count, 1), LINE_H, 2 * ROW_H);
    Rect unclipped = ui_clip(ui, box);
    int offset = ui_scroll(ui, "watches", box, count * height);
    for (int i = 0; i < count; i++) {
        Rect row = {box.x, box.y + i * height - offset, box.w - 2 * BAR_W, height};
        if (rects_overlap(row, box)) draw_watch(playback, ui, row, i, name_columns);
    }
    ui_unclip(ui, unclipped);
}
