#include "desktop/screens/inspector/state_panel.h"

#include "desktop/screens/inspector/plots.h"

enum { ROW_H = 18, INDENT = 12 };

// ---- The tree. A region's value is its row's index.

static void act_on_row(void *context, const UiEvent *event,
                       void (*act)(StateView *, const char *)) {
    StateView *view = &((Shell *)context)->session->state;
    if (event->value < view->rows.count) act(view, view->rows.items[event->value].path);
}

static void on_branch(void *context, const UiEvent *event) {
    act_on_row(context, event, state_view_toggle_branch);
}

static void on_plot(void *context, const UiEvent *event) {
    act_on_row(context, event, state_view_toggle_plot);
}

static void on_find_change(void *context, const UiEvent *event) {
    act_on_row(context, event, state_view_find_change);
}

// Draws a word that can be clicked at the right of a row, and cuts that part off the row.
static void draw_link(Ui *ui, Rect *row, const char *label, const char *path, UiCallback callback) {
    Rect box = cut_right(row, text_width(ui, label, NORMAL) + 2 * GAP);
    ui_centred_label(ui, box, label, ui_hovers(ui, box) ? INK : SKY, NORMAL);
    ui_region(ui, box, temp_text("%s %s", label, path), UI_PRESS, callback);
}

static Color color_of(const StateRow *row) {
    if (row->has_changed) return ACCENT;
    return row->kind >= ROW_OTHER && row->text[0] != '(' ? DIM : INK;
}

static void draw_row(const Session *session, Ui *ui, Rect box, int index, int name_width) {
    const StateRow *row = &session->state.rows.items[index];
    bool is_branch = row->kind >= ROW_STRUCT;
    bool is_hovered = ui_hovers(ui, box);
    const Watch *plotted = state_view_plot(&session->state, row->path);
    if (is_hovered) ui_box(ui, box, PANEL);
    ui_region(ui, box, temp_text("state %s", row->path), is_branch ? UI_PRESS : 0,
              (UiCallback){is_branch ? on_branch : NULL, index});
    if (row->has_changed) ui_box(ui, (Rect){box.x, box.y + 3, 2, box.h - 6}, ACCENT);

    Rect name = cut_left(&box, name_width);
    cut_left(&name, 5 + row->depth * INDENT);
    Rect arrow = cut_left(&name, INDENT);
    if (is_branch) ui_label(ui, arrow, row->is_open ? ICON_DOWN : ICON_RIGHT, DIM, SMALL_MONO);
    ui_label(ui, name, row->name, AQUA, MONO);
    if (is_hovered && !plotted)
        draw_link(ui, &box, "last change", row->path, (UiCallback){on_find_change, index});
    if (plotted || (is_hovered && isfinite(row->number)))
        draw_link(ui, &box, plotted ? "×" : "plot", row->path, (UiCallback){on_plot, index});
    if (plotted && box.w > 14 * CELL_W)
        plot_draw(session->playback, ui, cut_right(&box, box.w - 9 * CELL_W), plotted);
    bool is_long = row->kind == ROW_NUMBER && strlen(row->text) > 8 && strchr(row->text, '.');
    const char *text = is_long ? temp_text("%.6g", row->number) : row->text;
    ui_label(ui, box, row->kind == ROW_TEXT ? temp_text("\"%s\"", text) : text, color_of(row),
             MONO);
}

void state_panel_draw(const Session *session, Ui *ui, Rect box) {
    const StateRows *rows = &session->state.rows;
    if (rows->count == 0) {
        ui_paragraph(ui, box, "What this cart keeps in `state`, or in Lua's variables, shows here.",
                     FAINT, NORMAL);
        return;
    }
    int name_width = 0;
    for (const StateRow *row = rows->items; row < rows->items + rows->count; row++)
        name_width =
            max_int(name_width, (row->depth + 3) * INDENT + character_count(row->name) * CELL_W);
    name_width = min_int(name_width, box.w * 2 / 5);
    Rect unclipped = ui_clip(ui, box);
    int offset = ui_scroll(ui, "state", box, (rows->count + rows->is_cut_short) * ROW_H);
    for (int i = offset / ROW_H; i <= rows->count && i * ROW_H < offset + box.h; i++) {
        Rect row = {box.x, box.y + i * ROW_H - offset, box.w - 2 * BAR_W, ROW_H};
        if (i < rows->count) draw_row(session, ui, row, i, name_width);
        if (i == rows->count && rows->is_cut_short)
            ui_label(ui, row, "There is more. Close a long array to see it.", DIM, NORMAL);
    }
    ui_unclip(ui, unclipped);
}

// ---- Traces

static void on_trace(void *context, const UiEvent *event) {
    playback_seek(((Shell *)context)->session->playback, event->value);
}

// The latest line is at the top. Those of frames still to come are dim.
void trace_panel_draw(const Session *session, Ui *ui, Rect box) {
    const TraceLog *log = &session->traces;
    if (log->count == 0) {
        ui_paragraph(ui, box, "What the cart passes to trace() shows here, with its frame.", FAINT,
                     NORMAL);
        return;
    }
    int frame = playback_frame(session->playback);
    Rect unclipped = ui_clip(ui, box);
    int offset = ui_scroll(ui, "traces", box, log->count * ROW_H);
    for (int i = offset / ROW_H; i < log->count && i * ROW_H < offset + box.h; i++) {
        const Trace *trace = &log->items[log->count - 1 - i];
        Rect row = {box.x, box.y + i * ROW_H - offset, box.w - 2 * BAR_W, ROW_H};
        if (ui_hovers(ui, row) || trace->frame == frame) ui_box(ui, row, PANEL);
        ui_region(ui, row, temp_text("trace %d", trace->frame), UI_PRESS,
                  (UiCallback){on_trace, trace->frame});
        Rect number = cut_left(&row, 6 * CELL_W);
        ui_label_at_right(ui, &number, temp_text("%d", trace->frame),
                          trace->frame == frame ? ACCENT : DIM, MONO);
        ui_label(ui, inset(row, CELL_W, 0), trace->text, trace->frame > frame ? FAINT : INK, MONO);
    }
    ui_unclip(ui, unclipped);
}
