// The screen that the reader and the inspector share: the cart and its controls on the left, words
// and source on the right.
#include "shell/app.h"

#include "shell/c_source.h"

#include <stdlib.h>

enum {
    BAR_H = 32,
    HEADING_H = 24,
    CONTROLS_H = 260,
    SOURCE_W = 560,
    LEAST_SOURCE_W = 320,
    ROOMY = 1280,
    LEAST_LEFT = 360
};

static void load_source(App *app, const char *path) {
    const Program *program = app->player->run->program;
    LoadError error;
    bool is_packed = program->kind && !ends_with(path, ".lua"); // the file is not its code
    char *from_disk =
        program->built_in || is_packed ? NULL : file_read(path, MEGABYTE, NULL, &error);
    const char *text = program->built_in ? embedded_file(path).data
                       : is_packed       ? program->kind->source(program->cart)
                                         : from_disk;
    if (text) listing_set(&app->bench.source, path, text);
    free(from_disk);
}

static void find_main_file(const char *path, void *app) {
    LoadError error;
    char *text = ends_with(path, ".c") ? file_read(path, MEGABYTE, NULL, &error) : NULL;
    if (text && (strstr(text, "\nCART(") || strstr(text, "\nCART_STATELESS(")))
        load_source(app, path);
    free(text);
}

// Marks what is new since the lesson before, and scrolls to the first such code.
static void compare_with_previous(Listing *source, const Lesson *lesson) {
    const Lesson *before = is_lesson(lesson) ? lesson_beside(lesson, -1) : NULL;
    if (!before || before == lessons() || !source->text) return; // the demo is no earlier step
    listing_compare(source, embedded_file(before->built_in->source).data);
    const char *code = strstr(source->text, ") {\n"); // past the heading and the state
    for (int i = source->count - 1; i >= 0 && code && source->text + source->lines[i].start >= code;
         i--) {
        if (source->lines[i].is_new && !source->scroll) source->wanted = i + 1;
    }
}

static void load_main_source(App *app) {
    const Program *program = app->player->run->program;
    load_source(app, program->built_in ? program->built_in->source : program->argument);
    if (program->folder) folder_visit(program->argument, find_main_file, app);
    compare_with_previous(&app->bench.source, app->player->lesson);
    app->bench.marked_site[0] = '\0';
    app->bench.reloads_seen = app->player->reloads;
}

// A copy of a lesson has the functions in its own source.
static void load_functions(Listing *functions, const Lesson *lesson) {
    char *text = new_text("%s", "");
    for (int i = 0; lesson && i < lesson->function_count; i++) {
        const Introduced *function = &lesson->functions[i];
        TextSlice body = toolbox_function(function->name).text;
        char *more = new_text(
            "%s%s%s%.*s\n", text, i ? "\n" : "",
            *function->alias
                ? format("// In the article \"Fun With Vectors\" this is %s.\n", function->alias)
                : "",
            body.length, body.start);
        free(text);
        text = more;
    }
    listing_set(functions, "toolbox", text);
    free(text);
}

void workbench_load(App *app) {
    Workbench *bench = &app->bench;
    listing_free(&bench->source);
    listing_free(&bench->functions);
    *bench = (Workbench){.reading = bench->reading, .inspecting = bench->inspecting};
    load_main_source(app);
    load_functions(&bench->functions, lesson_of(app->player->run->program->built_in));
}

// Marks the line of the draw call or the problem on show. Each begins "file:line".
static void follow_site(App *app) {
    Workbench *bench = &app->bench;
    const Player *player = app->player;
    if (bench->reloads_seen != player->reloads) load_main_source(app);
    if (player->pass != PASS_NONE) return;
    const char *site = player->probing                 ? player->probe.site
                       : player->problem.message[0]    ? player->problem.message
                       : player->run->timeline->failed ? machine.failure
                                                       : "";
    if (strncmp(site, bench->marked_site, SITE_SIZE - 1) == 0) return;
    SDL_strlcpy(bench->marked_site, site, SITE_SIZE);
    bench->source.marked = 0;

    const char *colon = strchr(site, ':');
    while (colon && !SDL_isdigit(colon[1])) colon = strchr(colon + 1, ':');
    if (!colon) return;
    const char *path = format("%.*s", (int)(colon - site), site);
    if (!bench->source.path || strcmp(path, bench->source.path) != 0) load_source(app, path);
    if (bench->source.path && strcmp(path, bench->source.path) == 0) {
        bench->source.marked = bench->source.wanted = (int)strtol(colon + 1, NULL, 10);
    }
}

static const char *place_in_course(const Lesson *lesson) {
    int number = 0, count = 0;
    for (const Lesson *other = lessons(); other->built_in; other++) {
        count += strcmp(other->sequence, lesson->sequence) == 0;
        if (other == lesson) number = count;
    }
    return format("%s %d of %d", lesson->sequence, number, count);
}

static void draw_bar(App *app, SDL_Rect bar) {
    const Lesson *lesson = app->player->lesson;
    const Workbench *bench = &app->bench;
    ui_box(&app->ui, bar, PANEL);
    SDL_Rect row = inset(bar, GAP, 0);
    app->hides_keys = bar.w < 1000;
    app_button(app, &row, DO_MENU, "Menu", false);
    app_button(app, &row, DO_RESTART, "Restart", false);
    cut_left(&row, 2 * GAP);
    if (is_lesson(lesson)) {
        app_button(app, &row, DO_PREVIOUS, ICON_LEFT " Previous", false);
        const char *place = app->hides_keys ? "" : place_in_course(lesson);
        SDL_Rect label = cut_left(&row, app->hides_keys ? 0 : 18 * CELL_W);
        ui_text(&app->ui, label.x + (label.w - text_width(place, 1)) / 2 - 2, label.y + 10, place,
                DIM, 1);
        app_button(app, &row, DO_NEXT, "Next " ICON_RIGHT, app->player->goal_met);
    }
    static const Action AT_RIGHT[] = {DO_INSPECTOR, DO_READER, DO_EDIT};
    for (int i = 0; i < (is_lesson(lesson) ? COUNT(AT_RIGHT) : 1); i++) {
        Action action = AT_RIGHT[i];
        const char *label = app->preferences.keymap.bindings[action].label;
        SDL_Rect place = cut_right(
            &row, button_width(label, app->hides_keys ? NULL : app_key(app, action)) + GAP - 2);
        app_button(app, &place, action, label,
                   action == (bench->inspecting ? DO_INSPECTOR : DO_READER));
    }
}

// Gives the room that is left on it.
static SDL_Rect draw_heading(Ui *ui, SDL_Rect *box, const char *text, int spare) {
    SDL_Rect row = cut_top(box, HEADING_H);
    ui_box(ui, row, PANEL);
    int too_long = (text_width(text, 1) - (row.w - spare - 2 * GAP)) / CELL_W;
    if (too_long > 0) text = format("...%s", text + SDL_min(too_long + 3, (int)strlen(text)));
    cut_left(&row, ui_text(ui, row.x + 8, row.y + 6, text, INK, 1) - row.x + 2 * GAP);
    return row;
}

static void draw_code(App *app, SDL_Rect box) {
    Ui *ui = &app->ui;
    Workbench *bench = &app->bench;
    if (!bench->inspecting && bench->functions.count) {
        draw_heading(ui, &box, "Inside the toolbox", 0);
        int height = SDL_min(listing_height(&bench->functions, box.w),
                             box.h * 2 / 5 / CELL_H * CELL_H + GAP / 2);
        listing_draw(&bench->functions, ui, cut_top(&box, height));
    }
    app->hides_keys = box.w < SOURCE_W;
    int buttons = button_width(ICON_UP, app->hides_keys ? NULL : app_key(app, DO_SCROLL_UP));
    buttons +=
        button_width(ICON_DOWN, app->hides_keys ? NULL : app_key(app, DO_SCROLL_DOWN)) + 2 * GAP;
    const char *path = bench->source.path ? bench->source.path : "";
    SDL_Rect row = draw_heading(
        ui, &box, bench->source.marked ? format("%s:%d", path, bench->source.marked) : path,
        buttons);
    SDL_Rect place = cut_right(&row, buttons);
    app_button(app, &place, DO_SCROLL_UP, ICON_UP, false);
    app_button(app, &place, DO_SCROLL_DOWN, ICON_DOWN, false);
    if (bench->source.new_count) {
        const char *legend =
            format("new since %s", lesson_beside(app->player->lesson, -1)->built_in->name);
        if (text_width(legend, 1) + 2 * GAP < row.w) {
            ui_box(ui, (SDL_Rect){row.x, row.y + 5, 3, CELL_H}, GOOD);
            ui_text(ui, row.x + 8, row.y + 6, legend, GOOD, 1);
        }
    }
    listing_draw(&bench->source, ui, box);
}

void workbench_draw(App *app) {
    Ui *ui = &app->ui;
    SDL_Rect right = {0, 0, ui->width, ui->height};
    follow_site(app);
    ui_box(ui, right, PAGE);
    draw_bar(app, cut_top(&right, BAR_H));

    // The picture takes what 78 columns of source leave. In a small window the source gives way.
    int room = right.w - (right.w >= ROOMY ? SOURCE_W : SDL_max(LEAST_SOURCE_W, right.w * 2 / 5));
    int scale = SDL_max(1, SDL_min(room / SCREEN_WIDTH, (right.h - CONTROLS_H) / SCREEN_HEIGHT));
    int width = SDL_max(SDL_max(scale * SCREEN_WIDTH, LEAST_LEFT),
                        SDL_min(right.w - SOURCE_W, ROOMY - SOURCE_W));
    SDL_Rect left = cut_left(&right, width);
    stage_draw(app, cut_top(&left, scale * SCREEN_HEIGHT));
    if (!app->bench.inspecting) {
        reader_draw_formula(app, &left);
        reader_draw_idea(app, &right);
    }
    inspector_draw(app, left);
    draw_code(app, right);
    ui_box(ui, (SDL_Rect){right.x - 1, BAR_H, 1, ui->height}, RAISED);
}
