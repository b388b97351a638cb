// The inspector's controls: time, draw calls, watches and tweaks.
#include "shell/app.h"

#include <limits.h>

enum { ROW_H = 20, CONTROL_ROW_H = BUTTON_H + 4, MARGIN = 8, NOTCHES = 20, WIDE = 700 };

// Changes of a tweak closer together than this are one, compared with the same old run.
static const double SAME_TWEAK_SECONDS = 1.5;

static void change_tweak(App *app, Setting *setting, float value) {
    Workbench *bench = &app->bench;
    int place = (int)(setting - machine.settings.items);
    bool is_new = place != bench->tweak || app->now > bench->tweaked_at + SAME_TWEAK_SECONDS;
    bench->tweak = place;
    bench->tweaked_at = app->now;
    player_tweak(app->player, setting, value, is_new);
}

// A slider has its usual value in the middle, and moves by the square of the way from there. So a
// friction of 0.98 in a range of 0 to 1 can be made 0.985 as easily as 0.5.
static double middle_of(const Setting *setting) {
    return setting->usual <= setting->min ? 0 : setting->usual >= setting->max ? 1 : 0.5;
}

static float share_of(const Setting *setting) {
    bool is_above = setting->value > setting->usual;
    double reach = (is_above ? setting->max : setting->min) - setting->usual,
           middle = middle_of(setting);
    double way = reach == 0 ? 0 : sqrt((setting->value - setting->usual) / reach);
    return (float)(middle + way * (is_above - middle));
}

// The change from the usual value is rounded to two digits, to read well.
static float value_at(const Setting *setting, double share) {
    double middle = middle_of(setting), way = fmax(0, fmin(1, share)) - middle;
    if (fabs(way) < 1e-3) return setting->usual;
    double end = way > 0 ? setting->max : setting->min;
    double change = (end - setting->usual) * pow(way / ((way > 0) - middle), 2);
    if (change == 0) return setting->usual;
    double unit = pow(10, floor(log10(fabs(change))) - 1);
    return fmaxf(setting->min,
                 fminf(setting->max, (float)(setting->usual + round(change / unit) * unit)));
}

// The keys go from notch to notch.
static float value_beside(const Setting *setting, int direction) {
    return value_at(setting, (round(share_of(setting) * NOTCHES) + direction) / NOTCHES);
}

// The first tweak from a place on, round the list; NULL if there is none.
static Setting *tweak_from(int place) {
    for (int i = 0; i < machine.settings.count; i++) {
        Setting *setting = &machine.settings.items[(place + i) % machine.settings.count];
        if (setting->is_tweak) return setting;
    }
    return NULL;
}

static void work_tweak(App *app, Action action) {
    Setting *setting = tweak_from(app->bench.tweak);
    if (!setting) return;
    if (action == DO_NEXT_TWEAK) {
        app->bench.tweak =
            (int)(tweak_from((int)(setting - machine.settings.items) + 1) - machine.settings.items);
        app->bench.tweak_is_wanted = true;
    } else if (action == DO_TWEAK_RESET) {
        change_tweak(app, setting, setting->usual);
    } else {
        change_tweak(app, setting, value_beside(setting, action == DO_TWEAK_UP ? 1 : -1));
    }
}

// The keys that scroll go through the toolbox's functions as well as the source.
static void scroll_code(Workbench *bench, int lines) {
    bench->source.scroll += lines * CELL_H;
    bench->functions.scroll += lines * CELL_H;
}

void inspector_do(App *app, Action action) {
    Player *player = app->player;
    bool is_settled = player->pass == PASS_NONE;
    int frame = is_settled ? machine.now.frame : player->playhead;
    bool is_probing = is_settled ? player->probing : player->pass == PASS_CALL;
    switch (action) {
    case DO_SCROLL_UP: scroll_code(&app->bench, -6); break;
    case DO_SCROLL_DOWN: scroll_code(&app->bench, 6); break;
    case DO_PAUSE: player->paused = !player->paused; break;
    case DO_SLOW: player->slow = !player->slow; break;
    case DO_FRAME_BACK: player_seek(player, frame - 1); break;
    case DO_JUMP_BACK: player_seek(player, frame - FRAMES_PER_SECOND); break;
    case DO_JUMP_FORWARD: player_seek(player, frame + FRAMES_PER_SECOND); break;
    case DO_FRAME_FORWARD:
        player->paused = true;
        if (frame < player_length(player)) {
            player_seek(player, frame + 1);
        } else if (is_settled && !player->run->timeline->failed) {
            app_play_frame(app); // with whatever is held now
        }
        break;
    case DO_CALL_BACK:
        player_show_call(player, is_probing ? player->probe.call - 1 : INT_MAX);
        break;
    case DO_CALL_FORWARD:
        player_show_call(player,
                         is_probing && player->probe.call < INT_MAX ? player->probe.call + 1 : 1);
        break;
    default: work_tweak(app, action);
    }
}

static void draw_transport(App *app, SDL_Rect *box) {
    Player *player = app->player;
    SDL_Rect row = cut_top(box, CONTROL_ROW_H);
    app->hides_keys = box->w < 440;
    app_button(app, &row, DO_PAUSE, player->paused ? ICON_RIGHT " Play " : ICON_PAUSE " Pause",
               player->paused);
    app_button(app, &row, DO_FRAME_BACK, ICON_LEFT " Frame", false);
    app_button(app, &row, DO_FRAME_FORWARD, "Frame " ICON_RIGHT, false);
    app_button(app, &row, DO_SLOW, "Slow", player->slow);
    if (box->w < WIDE) row = cut_top(box, CONTROL_ROW_H);
    if (box->w >= WIDE) cut_left(&row, GAP);
    app_button(app, &row, DO_CALL_BACK, ICON_LEFT " Call", false);
    app_button(app, &row, DO_CALL_FORWARD, "Call " ICON_RIGHT, false);
    const char *status = player->probing
                             ? format("draw call %d of %d", player->probe.call, player->probe.count)
                         : player->paused ? "or click a pixel"
                                          : "";
    ui_text(&app->ui, row.x + GAP, row.y + 7, status, player->probing ? ACCENT : DIM, 1);
}

static void draw_scrubber(App *app, SDL_Rect *box) {
    Player *player = app->player;
    SDL_Rect row = cut_top(box, CONTROL_ROW_H);
    int length = player_length(player);
    int frame = player->pass == PASS_NONE ? machine.now.frame : player->playhead;
    app->hides_keys = box->w < WIDE;
    app_button(app, &row, DO_JUMP_BACK, "-1 s", false);
    app_button(app, &row, DO_JUMP_FORWARD, "+1 s", false);
    SDL_Rect label = cut_right(&row, 15 * CELL_W);
    const char *text = format("%d/%d", frame, length);
    ui_text(&app->ui, label.x + label.w - text_width(text, 1), label.y + 7, text, INK, 1);
    float share = (float)frame / (float)SDL_max(length, 1);
    if (ui_slider(&app->ui, inset(row, 2, 0), &share, BLUE))
        player_seek(player, (int)lroundf(share * (float)length));
}

// Widens low..high to a watch's values.
static void measure_plot(const Plot *plot, int column, float *low, float *high) {
    for (int row = 0; plot && row < plot->rows; row++) {
        float value = plot->values[row][column];
        if (!isfinite(value)) continue;
        if (value < *low) *low = value;
        if (value > *high) *high = value;
    }
}

// The whole run across the box: for each column of pixels, a bar over the values that fall in it.
static void draw_curve(Ui *ui, SDL_Rect box, const Plot *plot, int column, int length, Vec2 range,
                       Color color) {
    for (int x = 0; plot && x < box.w; x++) {
        int first = (int)((int64_t)length * x / box.w >> plot->halvings);
        int last = (int)((int64_t)length * (x + 1) / box.w >> plot->halvings);
        int top = box.h, bottom = -1;
        for (int row = first; row <= last && row < plot->rows; row++) {
            double share = range.y > range.x ? (plot->values[row][column] - (double)range.x) /
                                                   ((double)range.y - range.x)
                                             : 0.5;
            if (!isfinite(share) || isnan(plot->values[row][column])) continue;
            int y = (int)((1 - share) * (box.h - 1));
            top = SDL_min(top, y), bottom = SDL_max(bottom, y);
        }
        ui_box(ui, (SDL_Rect){box.x + x, box.y + top, 1, bottom - top + 1}, color);
    }
}

static void draw_watch(App *app, SDL_Rect row, int column, int name_columns) {
    Ui *ui = &app->ui;
    const Player *player = app->player;
    const Watch *item = &machine.watches.items[column];
    SDL_Rect name = cut_left(&row, (name_columns + 1) * CELL_W),
             number = cut_left(&row, 9 * CELL_W);
    const char *text = !item->is_set ? ""
                                     : format(fabs(item->value) < 1e3   ? "%.3f"
                                              : fabs(item->value) < 1e7 ? "%.7g"
                                                                        : "%.2g",
                                              item->value);
    int y = row.y + (row.h - CELL_H) / 2 + 1;
    ui_text(ui, name.x, y, format("%.*s", name_columns, item->name), DIM, 1);
    ui_text(ui, number.x + number.w - CELL_W - text_width(text, 1), y, text, INK, 1);

    const Plot *plot = &player->run->timeline->plot;
    SDL_Rect box = inset(row, 0, 1);
    int length = SDL_max(1, player_length(player));
    Vec2 range = {INFINITY, -INFINITY};
    measure_plot(plot, column, &range.x, &range.y);
    measure_plot(player->old_plot, column, &range.x, &range.y);
    ui_box(ui, box, DEEP);
    draw_curve(ui, inset(box, 0, 1), player->old_plot, column, length, range, DIM);
    draw_curve(ui, inset(box, 0, 1), plot, column, length, range, player->old_plot ? ACCENT : CYAN);
    if (box.w > 0)
        ui_box(ui,
               (SDL_Rect){box.x + (int)((int64_t)(box.w - 1) * machine.now.frame / length), box.y,
                          1, box.h},
               BLUE);
}

static void draw_watches(App *app, SDL_Rect box) {
    Ui *ui = &app->ui;
    int count = machine.watches.count, name_columns = 1;
    for (int i = 0; i < count; i++)
        name_columns = clamp_int((int)strlen(machine.watches.items[i].name), name_columns, 14);
    SDL_Rect heading = cut_top(&box, CONTROL_ROW_H);
    ui_text(ui, heading.x, heading.y + 7, count ? "Watches" : "This cart watches nothing.",
            count ? CYAN : FAINT, 1);
    int height = clamp_int(box.h / SDL_max(count, 1), LINE_H, 2 * ROW_H);
    ui_clip(ui, &box);
    ui_scroll(ui, box, count * height, &app->bench.watch_scroll);
    for (int i = 0; i < count; i++) {
        SDL_Rect row = {box.x, box.y + i * height - app->bench.watch_scroll, box.w - 2 * BAR_W,
                        height};
        if (SDL_HasIntersection(&row, &box)) draw_watch(app, row, i, name_columns);
    }
    ui_clip(ui, NULL);
}

static void draw_tweak(App *app, SDL_Rect row, Setting *setting, int name_columns) {
    Ui *ui = &app->ui;
    bool is_chosen = setting == tweak_from(app->bench.tweak),
         is_changed = setting->value != setting->usual;
    int y = row.y + (row.h - CELL_H) / 2 + 1;
    SDL_Rect name = cut_left(&row, (name_columns + 2) * CELL_W + 2),
             reset = cut_right(&row, row.w > 170 ? 6 * CELL_W : 0);
    SDL_Rect number = cut_right(&row, 7 * CELL_W);
    ui_text(ui, name.x, y,
            format("%s%.*s", is_chosen ? ICON_RIGHT : " ", name_columns, setting->name),
            is_chosen ? INK : DIM, 1);
    ui_text(ui, number.x + GAP, y,
            format(fabsf(setting->value) < 1 ? "%.4g" : "%.5g", setting->value),
            is_changed ? ACCENT : INK, 1);
    if (is_changed && reset.w)
        ui_text(ui, reset.x + GAP, y, "reset", ui_hovers(ui, reset) ? INK : DIM, 1);
    if (ui_clicks(ui, name)) app->bench.tweak = (int)(setting - machine.settings.items);

    float share = share_of(setting);
    if (ui_slider(ui, row, &share, is_changed ? ACCENT : FAINT))
        change_tweak(app, setting, value_at(setting, share));
    if (ui_clicks(ui, reset)) change_tweak(app, setting, setting->usual);
}

static void draw_tweaks(App *app, SDL_Rect box) {
    Ui *ui = &app->ui;
    Workbench *bench = &app->bench;
    Setting *tweaks[MAX_SETTINGS];
    int count = 0, name_columns = 1;
    for (Setting *setting = machine.settings.items;
         setting < machine.settings.items + machine.settings.count; setting++) {
        if (!setting->is_tweak) continue;
        tweaks[count++] = setting;
        name_columns = clamp_int((int)strlen(setting->name), name_columns,
                                 SDL_max(name_columns, SDL_min(14, box.w / CELL_W - 16)));
    }
    SDL_Rect heading = cut_top(&box, CONTROL_ROW_H);
    app->hides_keys = box.w < 340;
    if (box.w >= 240)
        cut_left(&heading,
                 ui_text(ui, heading.x, heading.y + 7, "Tweaks", ACCENT, 1) - heading.x + GAP);
    app_button(app, &heading, DO_NEXT_TWEAK, ICON_DOWN, false);
    app_button(app, &heading, DO_TWEAK_DOWN, ICON_LEFT, false);
    app_button(app, &heading, DO_TWEAK_UP, ICON_RIGHT, false);
    app_button(app, &heading, DO_TWEAK_RESET, "Reset", false);

    int height = clamp_int(box.h / SDL_max(count, 1), LINE_H, ROW_H + 2);
    for (int i = 0; i < count && bench->tweak_is_wanted; i++) {
        if (tweaks[i] == tweak_from(bench->tweak)) bench->tweak_scroll = i * height - box.h / 2;
    }
    bench->tweak_is_wanted = false;
    ui_clip(ui, &box);
    ui_scroll(ui, box, count * height, &bench->tweak_scroll);
    for (int i = 0; i < count; i++) {
        draw_tweak(
            app,
            (SDL_Rect){box.x, box.y + i * height - bench->tweak_scroll, box.w - 2 * BAR_W, height},
            tweaks[i], name_columns);
    }
    ui_clip(ui, NULL);
}

void inspector_draw(App *app, SDL_Rect box) {
    box = inset(box, MARGIN, 3);
    draw_transport(app, &box);
    draw_scrubber(app, &box);
    bool has_tweaks = tweak_from(0);
    draw_watches(app, has_tweaks ? cut_left(&box, box.w / 2 - GAP) : box);
    if (has_tweaks) draw_tweaks(app, box);
}
