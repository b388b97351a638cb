#include "desktop/screens/inspector/stage.h"

#include "desktop/screens/code/code_pane.h"
#include "studio/playback/diagnostics.h"
#include "studio/session/session_figure.h"

static const double SLOW_REPLAY_SECONDS = 0.15;

static void draw_path_badges(const Playback *playback, Ui *ui, Rect *badges) {
    int columns[2];
    if (!playback_path_columns(playback, columns)) return;
    ui_badge(ui, badges, "new path", NEW_PATH_COLOR);
    ui_badge(ui, badges, "old path", OLD_PATH_COLOR);
}

static void draw_lesson_badges(const Shell *shell, Ui *ui, Rect *badges) {
    const Study *study = shell->session->study;
    if (study->is_exercise && !study->verdict.passed)
        ui_badge(ui, badges, "faint: the right answer", DIM);
    if (study->is_showing && !study->is_exercise)
        ui_badge(ui, badges, "Showing you. Press a key to take over", AQUA);
    if (shell->tab != TAB_LESSON || study_page_kind(study) != PAGE_CHALLENGE) return;
    ui_badge(ui, badges, study->goal_met ? ICON_TICK " goal" : "goal",
             study->goal_met ? MET_GOAL_COLOR : GOAL_COLOR);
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

// The pointer, in the console's pixels.
static Vec2 pointer_on_screen(const Ui *ui) {
    Point pixel = view_pixel(ui_units(ui, stage_view(ui)), ui->pointer);
    return vec2((float)pixel.x, (float)pixel.y);
}

// A press on a handle is the cart's, also while it is paused.
static void draw_pixel_picker(const Session *session, Ui *ui) {
    if (session->handles.drag == DRAG_BY_POINTER) return;
    Rect view = ui_units(ui, stage_view(ui));
    if (handles_near(&session->handles, session_machine(session), pointer_on_screen(ui))) return;
    ui_region(ui, view, "pixels", UI_PRESS, (UiCallback){on_pixel, 0});
    if (!ui_hovers(ui, view)) return;
    Point pixel = view_pixel(view, ui->pointer);
    Rect pixels = stage_view(ui);
    int scale = pixels.w / SCREEN_WIDTH;
    pixels = (Rect){pixels.x + pixel.x * scale, pixels.y + pixel.y * scale, scale, scale};
    ui_frame(ui, inset(ui_units(ui, pixels), -2, -2), 1, INK);
}

// The Ui's tag for a quantity is its colour plus 1.
static void draw_picture(const Shell *shell, Ui *ui, Rect pixels) {
    static Figure figure;
    const Session *session = shell->session;
    bool is_reading = shell->screen == SCREEN_WORKBENCH && shell->tab == TAB_LESSON;
    if (is_reading && !shell->devices.mouse_held && ui_hovers(ui, ui_units(ui, stage_view(ui))))
        ui->pointed_tag = ui->lit_tag = session_color_at(session, pointer_on_screen(ui)) + 1;
    FigureView view = {(float)stage_view(ui).w / SCREEN_WIDTH / ui->zoom, ui->lit_tag - 1,
                       is_reading};
    session_figure(session, view, &figure);
    window_draw_picture(&shell->window, &session->picture, &figure, pixels, stage_view(ui));
}

void stage_draw(const Shell *shell, Ui *ui, Rect area) {
    const Session *session = shell->session;
    Rect pixels = ui_pixels(ui, area);
    Point size = window_size(&shell->window);
    ui->cart_view =
        view_within(shell->screen == SCREEN_PLAY ? (Rect){0, 0, size.x, size.y} : pixels);
    Rect unclipped = ui_clip(ui, area);
    draw_picture(shell, ui, pixels);

    Rect badges = {area.x, area.y + 4, area.w - GAP, LINE_H + 3};
    if (shell->screen == SCREEN_WORKBENCH) {
        if (session->study) draw_lesson_badges(shell, ui, &badges);
        draw_path_badges(session->playback, ui, &badges);
        if (session->playback->paused) draw_pixel_picker(session, ui);
    }
    bool is_reading = shell->screen == SCREEN_WORKBENCH && shell->tab == TAB_LESSON;
    if (session_machine(session)->practice && !is_reading)
        ui_badge(ui, &badges, "PRACTICE: no records", LEMON);
    if (shell->run->gif.gif)
        ui_badge(ui, &badges, temp_text(ICON_DOT " GIF: %s stops", shell_key_name(shell, DO_GIF)),
                 BAD);
    if (session->incoming) ui_badge(ui, &badges, "Compiling", AQUA);
    if (session->handles.chosen) ui_badge(ui, &badges, "Arrows move the handle. H: next", AQUA);
    draw_problems(shell, ui, area);
    draw_waiting(shell, ui, area);
    ui_unclip(ui, unclipped);
}
