#include "desktop/screens/inspector/stage.h"

#include "desktop/screens/code/code_pane.h"
#include "studio/playback/diagnostics.h"

static const double SLOW_REPLAY_SECONDS = 0.15;

// From the cart's pixels to the window's.
static Vec2 on_view(const Ui *ui, Vec2 place) {
    Rect view = stage_view(ui);
    float scale = (float)view.w / SCREEN_WIDTH;
    return (Vec2){(float)view.x + (place.x + 0.5f) * scale,
                  (float)view.y + (place.y + 0.5f) * scale};
}

static void draw_stroke(Ui *ui, Vec2 from, Vec2 to, Color color) {
    ui_pixel_line(ui, on_view(ui, from), on_view(ui, to), (int)(2 * ui->zoom), color);
}

static void draw_path(Ui *ui, const Playback *playback, const Plot *plot, int frames,
                      const int columns[2], Color color) {
    for (int row = 1; row < min_int(plot->rows, frames >> plot->halvings); row++) {
        Vec2 from, to;
        if (playback_path_step(playback, plot, columns, row, &from, &to))
            draw_stroke(ui, from, to, color);
    }
}

// The drive before and after a tweak, for a cart that watches where something is.
static void draw_paths(const Playback *playback, Ui *ui, Rect *badges) {
    int columns[2];
    if (!playback_path_columns(playback, columns)) return;
    const Plot *old = playback->old_plot;
    int frames = old->rows << old->halvings;
    draw_path(ui, playback, old, frames, columns, DIM);
    draw_path(ui, playback, &playback->timeline->plot, frames, columns, ACCENT);
    ui_badge(ui, badges, "new path", ACCENT);
    ui_badge(ui, badges, "old path", DIM);
}

static void draw_mark(Ui *ui, const Mark *mark, Color color) {
    const float dash = 1.5f; // of the cart's pixels
    Vec2 points[MARK_POINTS];
    int count = mark_outline(mark, points);
    for (int i = 1; i < count; i++) {
        int dashes = (int)(vec2_distance(points[i - 1], points[i]) / (2 * dash)) + 1;
        for (int n = 0; n < dashes; n++) {
            draw_stroke(ui, vec2_lerp(points[i - 1], points[i], (float)n / (float)dashes),
                        vec2_lerp(points[i - 1], points[i], ((float)n + 0.55f) / (float)dashes),
                        color);
        }
    }
}

static void draw_lesson_marks(const Shell *shell, Ui *ui, Rect *badges) {
    const Study *study = shell->session->study;
    if (study->is_exercise && !study->verdict.passed)
        ui_badge(ui, badges, "faint: the right answer", DIM);
    if (study->is_showing && !study->is_exercise)
        ui_badge(ui, badges, "Showing you. Press a key to take over", AQUA);
    if (shell->tab != TAB_LESSON || study_page_kind(study) != PAGE_CHALLENGE) return;
    Mark marks[MAX_LISTED];
    int count = study_marks(study, marks);
    Color color = study->goal_met ? GOOD : 0xFF8AD8; // a pink that no cart's palette has
    for (int i = 0; i < count; i++) draw_mark(ui, &marks[i], color);
    ui_badge(ui, badges, study->goal_met ? ICON_TICK " goal" : "goal", color);
}

static void on_problem(void *context, const UiEvent *event) {
    (void)event;
    code_pane_show_problem(context);
}

static void draw_problem(Ui *ui, Rect area, const char *heading, const char *text,
                         const char *advice) {
    UiFont font = area.w >= 1100 && strlen(text) < 400 ? PROSE : NORMAL;
    int width = area.w - 6 * GAP;
    int height = paragraph_height(ui, width, heading, font) +
                 paragraph_height(ui, width, text, font) +
                 paragraph_height(ui, width, advice, font) + 6 * GAP;
    Rect box = cut_bottom(&area, height);
    ui_region(ui, box, "problem", UI_PRESS, (UiCallback){on_problem, 0});
    ui_box(ui, box, faded(0x2C1018, 16));
    ui_box(ui, cut_top(&box, 2), BAD);
    Rect words = inset(box, 3 * GAP, 2 * GAP);
    cut_top(&words, ui_paragraph(ui, words, heading, BAD, font) + GAP);
    cut_top(&words, ui_paragraph(ui, words, text, INK, font) + GAP);
    ui_paragraph(ui, words, advice, DIM, font);
}

// Beside its code a file needs no folder, which would only push the cause out of sight.
static const char *without_folder(const Shell *shell, const char *message) {
    Diagnostic place;
    if (shell->screen != SCREEN_WORKBENCH || !diagnostic_read(message, &place)) return message;
    const char *name = place.file.start + place.file.length;
    while (name > message && name[-1] != '/') name--;
    return name;
}

static void draw_problems(const Shell *shell, Ui *ui, Rect area) {
    const Session *session = shell->session;
    const Timeline *timeline = session->timeline;
    const char *opens_tools =
        shell->screen == SCREEN_WORKBENCH
            ? ""
            : temp_text(" %s opens the code.", shell_key_name(shell, DO_INSPECTOR));
    if (session->problem.message[0]) {
        draw_problem(ui, area,
                     session->program->is_loaded ? "This does not load, so the old code runs on"
                                                 : "This does not load",
                     without_folder(shell, session->problem.message),
                     temp_text("Click here to go to the line. Fix it and save.%s", opens_tools));
    } else if (timeline->failed && !playback_is_replaying(session->playback)) {
        draw_problem(ui, area, temp_text("The cart stopped in frame %d", timeline_frame(timeline)),
                     without_folder(shell, timeline->machine.failure),
                     temp_text("Click here to go to the line. Fix it and save, or step back.%s",
                               opens_tools));
    }
}

// A bar filled from one share of its length to another.
static void draw_progress(Ui *ui, Rect area, const char *text, float from, float to) {
    Rect box = inset(area, (area.w - 220) / 2, (area.h - 44) / 2);
    ui_rounded(ui, box, PANEL);
    ui_region(ui, box, "progress", 0, (UiCallback){0});
    Rect bar = inset(box, 10, 8);
    ui_label(ui, cut_top(&bar, LINE_H), text, INK, NORMAL);
    bar = cut_bottom(&bar, 6);
    ui_box(ui, bar, RAISED);
    ui_box(
        ui,
        (Rect){bar.x + (int)((float)bar.w * from), bar.y, (int)((float)bar.w * (to - from)), bar.h},
        ACCENT);
}

static void draw_waiting(const Shell *shell, Ui *ui, Rect area) {
    const Session *session = shell->session;
    if (session->incoming && !session->program->is_loaded) {
        float from = (float)(0.375 + 0.375 * sin(4 * shell->now));
        draw_progress(ui, area, "Compiling...", from, from + 0.25f);
    } else if (shell->now > shell->settled_at + SLOW_REPLAY_SECONDS &&
               playback_is_replaying(session->playback)) {
        draw_progress(ui, area, temp_text("Replaying: frame %d", timeline_frame(session->timeline)),
                      0, playback_progress(session->playback));
    }
}

static void on_pixel(void *context, const UiEvent *event) {
    Shell *shell = context;
    playback_find_pixel(shell->session->playback, event->at.x * SCREEN_WIDTH / event->box.w,
                        event->at.y * SCREEN_HEIGHT / event->box.h);
}

static void draw_pixel_picker(Ui *ui) {
    Rect view = ui_units(ui, stage_view(ui));
    ui_region(ui, view, "pixels", UI_PRESS, (UiCallback){on_pixel, 0});
    if (!ui_hovers(ui, view)) return;
    Point pixel = view_pixel(view, ui->pointer);
    Rect pixels = stage_view(ui);
    int scale = pixels.w / SCREEN_WIDTH;
    pixels = (Rect){pixels.x + pixel.x * scale, pixels.y + pixel.y * scale, scale, scale};
    ui_frame(ui, inset(ui_units(ui, pixels), -2, -2), 1, INK);
}

void stage_draw(const Shell *shell, Ui *ui, Rect area) {
    const Session *session = shell->session;
    Rect pixels = ui_pixels(ui, area);
    Point size = window_size(&shell->window);
    ui->cart_view =
        view_within(shell->screen == SCREEN_PLAY ? (Rect){0, 0, size.x, size.y} : pixels);
    Rect unclipped = ui_clip(ui, area);
    window_draw_picture(&shell->window, &session->picture, pixels, ui->cart_view);

    Rect badges = {area.x, area.y + 4, area.w - GAP, LINE_H + 3};
    if (shell->screen == SCREEN_WORKBENCH) {
        if (session->study) draw_lesson_marks(shell, ui, &badges);
        draw_paths(session->playback, ui, &badges);
        if (session->playback->paused) draw_pixel_picker(ui);
    }
    bool is_reading = shell->screen == SCREEN_WORKBENCH && shell->tab == TAB_LESSON;
    if (session_machine(session)->practice && !is_reading)
        ui_badge(ui, &badges, "PRACTICE: no records", LEMON);
    if (shell->run->gif.gif)
        ui_badge(ui, &badges, temp_text(ICON_DOT " GIF: %s stops", shell_key_name(shell, DO_GIF)),
                 BAD);
    if (session->incoming) ui_badge(ui, &badges, "Compiling", AQUA);
    draw_problems(shell, ui, area);
    draw_waiting(shell, ui, area);
    ui_unclip(ui, unclipped);
}
