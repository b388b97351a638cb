// The cart's picture, and all that the shell lays over it.
#include "shell/app.h"

enum { LONGEST_STEP = 50 }; // pixels; a longer one is a wrap round the screen's edge
static const double SLOW_REPLAY_SECONDS = 0.15;

static SDL_Rect view_in_units(const App *app) {
    int zoom = app->ui.zoom;
    return (SDL_Rect){app->view.x / zoom, app->view.y / zoom, app->view.w / zoom,
                      app->view.h / zoom};
}

static int watch_place(const char *name) {
    for (int i = 0; i < machine.watches.count; i++) {
        if (strcmp(machine.watches.items[i].name, name) == 0) return i;
    }
    return -1;
}

static void draw_path(App *app, const Plot *plot, int frames, SDL_Point columns, Color color) {
    SDL_Rect view = view_in_units(app);
    float scale = (float)view.w / SCREEN_WIDTH;
    int rows = SDL_min(plot->rows, frames >> plot->halvings);
    for (int row = 1; row < rows; row++) {
        const float *before = plot->values[row - 1], *after = plot->values[row];
        Vec2 from = vec2(before[columns.x], before[columns.y]),
             to = vec2(after[columns.x], after[columns.y]);
        float step = vec2_distance(from, to);
        if (!(step > 0 && step < LONGEST_STEP && vec2_length(to) < 2 * SCREEN_WIDTH)) continue;
        ui_line(&app->ui,
                (SDL_Point){view.x + (int)(from.x * scale), view.y + (int)(from.y * scale)},
                (SDL_Point){view.x + (int)(to.x * scale), view.y + (int)(to.y * scale)}, 2, color);
    }
}

// A badge at the right of a row, which it shortens.
static void draw_badge(Ui *ui, SDL_Rect *row, const char *text, Color color) {
    SDL_Rect box = cut_right(row, text_width(text, 1) + 2 * GAP);
    cut_right(row, GAP);
    ui_rounded(ui, box, color);
    ui_text(ui, box.x + GAP, box.y + 3, text, DEEP, 1);
}

// The drive before and after a tweak, for a cart that watches where something is.
static void draw_paths(App *app, SDL_Rect *badges) {
    const Plot *old = app->player->old_plot;
    SDL_Point columns = {watch_place("x"), watch_place("y")};
    if (columns.x < 0) columns = (SDL_Point){watch_place("dot_x"), watch_place("dot_y")};
    if (!old || columns.x < 0 || columns.y < 0) return;
    // In a world that scrolls, the watches are not places on the screen.
    double x = machine.watches.items[columns.x].value, y = machine.watches.items[columns.y].value;
    if (!(x >= 0 && x <= SCREEN_WIDTH && y >= 0 && y <= SCREEN_HEIGHT)) return;
    int frames = old->rows << old->halvings;
    draw_path(app, old, frames, columns, DIM);
    draw_path(app, &app->player->run->timeline->plot, frames, columns, ACCENT);
    draw_badge(&app->ui, badges, "new path", ACCENT);
    draw_badge(&app->ui, badges, "old path", DIM);
}

static void draw_problem(App *app, SDL_Rect area, const char *heading, const char *text,
                         const char *advice) {
    Ui *ui = &app->ui;
    int size = area.w >= 1100 && strlen(text) < 400 ? 2 : 1;
    SDL_Rect words = inset(area, 3 * GAP, 0);
    int height = ui_paragraph(NULL, words, text, INK, size) +
                 ui_paragraph(NULL, words, advice, DIM, size) + LINE_H * size + 6 * GAP;
    SDL_Rect box = cut_bottom(&area, height);
    ui_box(ui, box, faded(0x2C1018, 16));
    ui_box(ui, cut_top(&box, 2), BAD);
    words = inset(box, 3 * GAP, 2 * GAP);
    cut_top(&words, ui_paragraph(ui, words, heading, BAD, size) + GAP);
    cut_top(&words, ui_paragraph(ui, words, text, INK, size) + GAP);
    ui_paragraph(ui, words, advice, DIM, size);
}

static void draw_problems(App *app, SDL_Rect area) {
    const Player *player = app->player;
    if (player->problem.message[0]) {
        draw_problem(app, area,
                     player->run->program->is_broken
                         ? "This does not load"
                         : "This does not load, so the old code runs on",
                     player->problem.message, "Mend the file and save it.");
    } else if (player->run->timeline->failed && player->pass == PASS_NONE) {
        const char *advice =
            workbench_shows(app)
                ? "Mend the file and save it, or step back."
                : format("Mend the file and save it, or step back in the inspector (%s).",
                         app_key(app, DO_INSPECTOR));
        draw_problem(app, area, format("The cart stopped in frame %d", machine.now.frame),
                     machine.failure, advice);
    }
}

static void draw_progress(App *app, SDL_Rect area) {
    const Player *player = app->player;
    if (player->pass == PASS_NONE) app->settled_at = app->now;
    if (app->now < app->settled_at + SLOW_REPLAY_SECONDS) return;
    SDL_Rect box = inset(area, (area.w - 220) / 2, (area.h - 44) / 2), bar = inset(box, 10, 8);
    ui_rounded(&app->ui, box, PANEL);
    ui_text(&app->ui, bar.x, bar.y, format("Replaying: frame %d", machine.now.frame), INK, 1);
    bar = cut_bottom(&bar, 6);
    ui_box(&app->ui, bar, RAISED);
    ui_box(&app->ui, cut_left(&bar, (int)((float)bar.w * player_progress(player))), ACCENT);
}

static void draw_hint(App *app, SDL_Rect area) {
    if (workbench_shows(app) || app->now > app->started_at + HINT_SECONDS) return;
    SDL_Rect below = area;
    cut_top(&below, view_in_units(app).y + view_in_units(app).h - area.y);
    if (below.h < LINE_H) return; // it would cover the cart
    int x = view_in_units(app).x, y = below.y + 4;
    for (Action action = DO_MENU; action <= DO_NEXT; action++) {
        if (!app_can(app, action) || action == DO_RESTART) continue;
        const char *label = app->preferences.keymap.bindings[action].label;
        if (x + text_width(label, 1) + 8 * CELL_W > area.w) break;
        x = ui_text(&app->ui, x, y, app_key(app, action), ACCENT, 1);
        x = ui_text(&app->ui, x + CELL_W, y, label, DIM, 1) + 3 * CELL_W;
    }
}

static void pick_pixel(App *app) {
    Ui *ui = &app->ui;
    SDL_Rect view = view_in_units(app);
    if (!workbench_shows(app) || !app->player->paused || !ui_hovers(ui, view)) return;
    SDL_Point pixel = view_pixel(view, ui->pointer);
    int scale = view.w / SCREEN_WIDTH;
    ui_frame(
        ui,
        inset((SDL_Rect){view.x + pixel.x * scale, view.y + pixel.y * scale, scale, scale}, -2, -2),
        1, INK);
    if (ui_clicks(ui, view)) player_find_pixel(app->player, pixel.x, pixel.y);
}

void stage_draw(App *app, SDL_Rect area) {
    Ui *ui = &app->ui;
    const Player *player = app->player;
    // Beside other things the scale is whole in units; alone it uses every pixel.
    SDL_Point size = window_size(&app->window);
    app->view = workbench_shows(app) ? ui_pixels(ui, view_within(area))
                                     : view_within((SDL_Rect){0, 0, size.x, size.y});
    SDL_SetRenderDrawBlendMode(ui->renderer, SDL_BLENDMODE_NONE);
    window_draw_picture(&app->window, &player->picture, ui_pixels(ui, area), app->view);

    ui_clip(ui, &area);
    SDL_Rect badges = {area.x, area.y + 1, area.w - GAP, CELL_H + 5};
    if (workbench_shows(app)) {
        badges.y += 20 * view_in_units(app).h / SCREEN_HEIGHT; // below a lesson's caption
        draw_paths(app, &badges);
        badges = (SDL_Rect){area.x, badges.y + badges.h + GAP, area.w - GAP, badges.h};
    }
    if (machine.practice) draw_badge(ui, &badges, "PRACTICE: no records", YELLOW);
    if (app->gif.gif)
        draw_badge(ui, &badges, format(ICON_DOT " GIF: %s stops", app_key(app, DO_GIF)), BAD);
    if (player->loading) draw_badge(ui, &badges, "Compiling", CYAN);
    pick_pixel(app);
    draw_hint(app, area);
    draw_problems(app, area);
    draw_progress(app, area);
    ui_clip(ui, NULL);
}

void toast_draw(App *app) {
    Ui *ui = &app->ui;
    const char *text = app->toast.message;
    if (!*text) return;
    SDL_Rect area =
        workbench_shows(app) ? view_in_units(app) : (SDL_Rect){0, 0, ui->width, ui->height};
    int columns = 0;
    for (const char *at = text; *at; at += *at == '\n') {
        int length = wrap_length(at, (area.w - 8 * GAP) / CELL_W);
        columns = SDL_max(columns, length), at += length;
    }
    SDL_Rect words = {area.x + (area.w - columns * CELL_W) / 2, 0, columns * CELL_W, 0};
    words.h = ui_paragraph(NULL, words, text, INK, 1);
    words.y = SDL_max(2 * GAP, area.y + area.h - words.h - 40);
    SDL_Rect box = inset(words, -2 * GAP, -GAP - 2);
    ui_rounded(ui, inset(box, -1, -1), ACCENT);
    ui_rounded(ui, box, PANEL);
    words.y += 2;
    ui_paragraph(ui, words, text, INK, 1);
}
