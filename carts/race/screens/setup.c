// Choosing track, cars and rivals. Start is the first row, so one press races.
#include "card.h"
#include "screens.h"

enum { NO_CAR = -1 };

// Loads a track as the settings have it. A ghost that comes with it brings its own class.
static bool show_track(Game *game, TrackFile file) {
    game->mirrored = game->settings.mirrored;
    if (!game_choose_track(game, file)) return false;
    bool has_ghost = game->friend_ghost.time > 0;
    game->car_class = has_ghost ? game->friend_ghost.car_class : (CarClass)game->settings.car_class;
    library_load_record(&game->track, game->car_class, &game->best);
    return true;
}

static void show_cup(Game *game, int cup) {
    game->cup = cup;
    bool is_under_way = game->career.raced > 0 && game->career.cup == cup;
    show_track(game,
               is_under_way ? career_next_track(&game->career) : library_built_in(cup * CUP_RACES));
}

void setup_enter(Game *game, TrackCache *cache) {
    (void)cache;
    game->is_scripted = false;
    memset(game->wins, 0, sizeof game->wins);
    if (game->mode == CHAMPIONSHIP) {
        show_cup(game, game->career.cup);
    } else if (!show_track(game, game->file)) {
        show_track(game, library_built_in(0));
    }
}

static void track_row(Game *game) {
    int change = race_menu_choice(&game->menu, "At", game->track.settings.name);
    if (!change) return;
    TrackFile file = game->file;
    do file = library_step(&file, change);
    while (!show_track(game, file));
}

static void class_rows(Game *game) {
    RaceSettings *settings = &game->settings;
    int change = race_menu_choice(&game->menu, "Class", race_capital(CLASS_NAMES[game->car_class]));
    if (change) {
        settings->car_class =
            career_step(&game->career, career_allows_class, game->car_class, change, CLASS_COUNT);
        game->car_class = (CarClass)settings->car_class;
        library_load_record(&game->track, game->car_class, &game->best);
    }
    if (!career_has_prize(&game->career, PRIZE_MIRROR) || game->friend_ghost.time > 0) return;
    settings->mirrored = race_menu_switch(&game->menu, "Mirrored", settings->mirrored);
    if (settings->mirrored != game->mirrored) show_track(game, game->file);
}

// Gives the player whose car is being chosen, or NO_CAR.
static int car_rows(Game *game, int players) {
    int choosing = NO_CAR;
    for (int i = 0; i < players; i++) {
        game_car_row(game, players > 1 ? format("Car %d", i + 1) : "Car", i);
        if (race_menu_is_at(&game->menu)) choosing = i;
    }
    return choosing;
}

static void field_rows(Game *game) {
    RaceMenu *menu = &game->menu;
    RaceSettings *settings = &game->settings;
    settings->players = race_menu_number(menu, "Players", settings->players, 1, MAX_PLAYERS);
    if (game->mode == QUICK_RACE)
        settings->rivals = race_menu_number(menu, "Rivals", game_rules(game).rivals, 0,
                                            MAX_CARS - settings->players);
    int change = race_menu_choice(menu, "Level", race_capital(LEVEL_NAMES[settings->level]));
    settings->level = wrap(settings->level + change, LEVEL_COUNT);
}

typedef enum { STAY, RESUME, START, EDIT } Decision;

static Decision first_rows(Game *game) {
    RaceMenu *menu = &game->menu;
    if (game->mode != CHAMPIONSHIP) {
        bool starts = race_menu_button(menu, "Start!");
        track_row(game);
        return starts ? START : STAY;
    }
    int raced = game->career.raced;
    bool resumes =
        raced && race_menu_button(menu, format("Go on: race %d of %d", raced + 1, CUP_RACES));
    bool starts = race_menu_button(menu, raced ? "Start afresh" : "Start!");
    int change = race_menu_choice(menu, "Cup", CUP_NAMES[game->cup]);
    if (change) show_cup(game, wrap(game->cup + change, CUP_COUNT));
    if (resumes) return RESUME;
    return starts ? START : STAY;
}

static bool last_rows(Game *game, TrackCache *cache) {
    RaceMenu *menu = &game->menu;
    if (game->mode == CHAMPIONSHIP) return false;
    game->laps = race_menu_number(menu, "Laps", game->laps, 1, MAX_LAPS);
    if (game->mode == DUEL)
        game->settings.auto_throttle =
            race_menu_switch(menu, "Auto-throttle", game->settings.auto_throttle);
    game_export_row(game, cache);
    game_keep_row(game);
    return race_menu_button(menu, "Edit this track");
}

static void decide(Game *game, TrackCache *cache, Decision decision) {
    race_settings_save(game->settings);
    if (decision == EDIT) {
        game->edits_present_track = true;
        game_go(game, SCREEN_EDITOR);
    } else if (game->mode == CHAMPIONSHIP && decision == START && game->career.raced > 0) {
        game_pause(game, ASKS_AFRESH);
    } else if (game->mode == CHAMPIONSHIP) {
        if (decision == START) game_begin_cup(game);
        game_start_cup_race(game, cache);
    } else if (problems_stop_race(&cache->problems)) {
        notice(problem_report(&cache->problems.items[0], game->file.name));
    } else {
        game_start_race(game, cache, game_rules(game));
    }
}

static void ask_afresh(Game *game, TrackCache *cache) {
    race_dialog(&game->menu, "Give up the cup under way?", 2);
    bool declines = race_menu_button(&game->menu, "No, keep it") || race_goes_back();
    bool agrees = race_menu_button(&game->menu, "Yes, start afresh");
    race_menu_end(&game->menu);
    if (declines) game_pause(game, NOT_PAUSED);
    if (!agrees) return;
    game_begin_cup(game);
    game_start_cup_race(game, cache);
}

// A cart cannot count the pads, so it says how many are needed.
static void draw_footer(const Game *game) {
    int pads = game_rules(game).players - KEYBOARD_PLAYERS;
    if (pads <= 0) {
        race_footer(race_hint("Left and right change   Z or Enter confirms   X goes back",
                              "Left and right change   Z confirms   X goes back"));
        return;
    }
    const char *warning = pads == 1 ? "player 3 needs a pad" : "players 3 and 4 need pads";
    race_footer("");
    race_text(format("The keyboard seats only two: %s", warning), SCREEN_W / 2.0f, SCREEN_H - 6,
              YELLOW, SMALL_TEXT, ALIGN_CENTRE);
}

void setup_screen(Game *game, TrackCache *cache) {
    game_play_tune(game, TUNE_TITLE);
    race_backdrop(game->age);
    race_heading(MODE_NAMES[game->mode]);
    draw_footer(game);
    if (game->pause == ASKS_AFRESH) {
        ask_afresh(game, cache);
        return;
    }
    race_panel(4, CARD_Y, 127, CARD_H);
    race_panel(CARD_X, CARD_Y, CARD_W, CARD_H);

    race_menu_begin(&game->menu, 7, CARD_Y + 4, 121);
    Decision decision = first_rows(game);
    class_rows(game);
    if (game->mode == QUICK_RACE || game->mode == CHAMPIONSHIP) field_rows(game);
    int choosing = car_rows(game, game_rules(game).players);
    if (last_rows(game, cache)) decision = EDIT;
    race_menu_end(&game->menu);

    cache_use(cache, &game->track);
    art_use_theme(game->track.settings.theme);
    if (choosing == NO_CAR) card_draw_track(game, cache);
    if (choosing != NO_CAR) card_draw_car(game, choosing);

    if (decision != STAY) {
        decide(game, cache, decision);
    } else if (race_goes_back()) {
        game_go(game, SCREEN_TITLE);
    }
}
