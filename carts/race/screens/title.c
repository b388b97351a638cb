// The title with its demo race, and the two small screens that lie over the same race.
#include "scene.h"
#include "screens.h"

#include <string.h>

enum { DEMO_FRAMES = 40 * SECOND, DEMO_HEAD_START = 70, DEMO_CAR = 3 };

static void start_demo(Game *game, TrackCache *cache) {
    static const int SHOWN[] = {1, 9, 12, 4, 7, 10, 13, 3, 6};
    TrackFile file = library_built_in(SHOWN[(game->seed - 1) % LENGTH_OF(SHOWN)]);
    library_load(&file, &game->track, &game->friend_ghost);
    game_line_up(
        game, cache,
        (HeatRules){.rivals = MAX_CARS, .level = HARD, .car_class = SPORT, .laps = MAX_LAPS});
    game->heat.clock = 0;
    for (int i = 0; i < DEMO_HEAD_START; i++) heat_step(&game->heat, cache_venue(cache), NULL);
}

// The camera holds its car to the right of the menu.
static void play_demo(Game *game, TrackCache *cache) {
    if (game->heat.clock > DEMO_FRAMES) start_demo(game, cache);
    const Course *course = cache_use(cache, &game->track);
    heat_step(&game->heat, cache_venue(cache), NULL);
    scene_step(game);
    Vec2 car = game->heat.racers[DEMO_CAR].car.position;
    Viewport view = {0, 0, SCREEN_W, SCREEN_H, vec2(floorf(car.x) - 164, floorf(car.y) - 86), 1};
    art_use_theme(course->track.settings.theme);
    scene_draw_ground(game, cache, &view);
    scene_draw_cars(game, 0, &view);
    game_play_tune(game, TUNE_TITLE);
}

void title_enter(Game *game, TrackCache *cache) {
    game->title_menu = (RaceMenu){.chosen = game->title_menu.chosen};
    if (game->screen == SCREEN_OPTIONS || game->screen == SCREEN_CONTROLS) return; // same demo
    game->is_scripted = false;
    start_demo(game, cache);
}

static void draw_logo(int age) {
    rect(0, 9, SCREEN_W, 24, INK);
    for (int x = -(age / 3 % 6); x < SCREEN_W; x += 3) {
        int step = (x + age / 3 % 6) / 3 % 2 * 3;
        rect(x, 3 + step, 3, 3, WHITE);
        rect(x, 6 - step, 3, 3, INK);
        rect(x, 33 + step, 3, 3, WHITE);
        rect(x, 36 - step, 3, 3, INK);
    }
    spr(SPRITE_WARM, 6, 5, LAND, .w = 16, .h = 4);
    spr(SPRITE_WHEELS, 108, 5, LAND, .w = 16, .h = 4);
}

void title_screen(Game *game, TrackCache *cache) {
    static const struct {
        const char *label;
        GameScreen screen;
    } PLACES[] = {{"Track editor", SCREEN_EDITOR},
                  {"Cabinet", SCREEN_CABINET},
                  {"Garage", SCREEN_GARAGE},
                  {"Options", SCREEN_OPTIONS},
                  {"Controls", SCREEN_CONTROLS}};

    play_demo(game, cache);
    draw_logo(game->age);
    race_footer(race_hint("Arrows choose   Z or Enter confirms   X goes back",
                          "Arrows choose   Z confirms   X goes back"));

    RaceMenu *menu = &game->title_menu;
    race_panel(6, 40, 92, 6 + (LENGTH_OF(MODE_NAMES) + LENGTH_OF(PLACES)) * ROW_HEIGHT);
    race_menu_begin(menu, 10, 43, 84);
    for (int mode = 0; mode < LENGTH_OF(MODE_NAMES); mode++) {
        if (!race_menu_button(menu, MODE_NAMES[mode])) continue;
        game->mode = (GameMode)mode;
        game_go(game, SCREEN_SETUP);
    }
    for (int i = 0; i < LENGTH_OF(PLACES); i++) {
        if (race_menu_button(menu, PLACES[i].label)) game_go(game, PLACES[i].screen);
    }
    race_menu_end(menu);
}

void options_screen(Game *game, TrackCache *cache) {
    play_demo(game, cache);
    race_footer("Auto-throttle holds the throttle for you, unless you brake");
    RaceMenu *menu = &game->menu;
    RaceSettings *settings = &game->settings, before = *settings;
    race_dialog(menu, "Options", 4);
    settings->music = race_menu_number(menu, "Music", settings->music, 0, MAX_VOLUME);
    settings->effects = race_menu_number(menu, "Effects", settings->effects, 0, MAX_VOLUME);
    settings->auto_throttle = race_menu_switch(menu, "Auto-throttle", settings->auto_throttle);
    bool is_done = race_menu_button(menu, "Back") || race_goes_back();
    race_menu_end(menu);
    game_apply_volumes(game);
    if (memcmp(&before, settings, sizeof before) != 0) race_settings_save(*settings);
    if (is_done) game_go(game, SCREEN_TITLE);
}

void controls_screen(Game *game, TrackCache *cache) {
    enum { TOUCH = 4 }; // the column that a touch screen shows in place of the first two
    static const char *const TABLE[][5] = {
        {"", "ONE PLAYER", "TWO: P1 / P2", "PAD", "TOUCH"},
        {"Steer", "left, right", "A D / arrows", "stick, d-pad", "left, right"},
        {"Throttle", "Z or up", "W / up", "A", "Z or up"},
        {"Brake", "X or down", "S / down", "B", "X or down"},
        {"Reverse", "keep braking", "keep braking", "keep braking", "keep braking"},
        {"Slide", "Z and X", "W S / up, down", "A and B", "Z and X"},
        {"Rescue", "Space", "Space / slash", "X when lost", "A when lost"},
        {"Restart", "R", "R", "X", "A"},
        {"Race menu", "Enter", "Enter", "Y", "S"},
        {"X-ray", "V", "V", "race menu", "race menu"},
    };
    play_demo(game, cache);
    race_heading("Controls");
    race_panel(6, 17, SCREEN_W - 12, 107);
    for (int row = 0; row < LENGTH_OF(TABLE); row++) {
        if (row % 2) rect(9, 20 + 10 * row, SCREEN_W - 18, 10, TAR);
        for (int column = 0; column < 4; column++) {
            int color = row == 0 || column == 0 ? YELLOW : WHITE;
            const char *on_touch[] = {TABLE[row][0], TABLE[row][TOUCH], "", TABLE[row][3]};
            race_text(race_hint(TABLE[row][column], on_touch[column]),
                      column ? 2 + 58 * column : 13, 23 + 10 * row, color, SMALL_TEXT, ALIGN_LEFT);
        }
    }
    bool has_menu = strcmp(option("device", "desktop"), "desktop") == 0;
    race_footer(has_menu ? "Esc opens the console's menu, where keys can be changed"
                         : "X goes back");
    if (race_confirms() || race_goes_back() || mouse().clicked) game_go(game, SCREEN_TITLE);
}
