// Choosing track, cars and rivals. Start is the first row, so one press
// races.
#include "../drive/rival.h"
#include "../game.h"

enum {
    CARD_X = 134,
    CARD_Y = 17,
    CARD_W = 102,
    PICTURE_H = 62,
    FACTS_Y = CARD_Y + PICTURE_H + 5
};
enum { CARD_MIDDLE = CARD_X + CARD_W / 2, NO_CAR = -1, MAX_ROWS = 11 };

static const char *const HEADINGS[] = {"Quick race", "Championship",
                                       "Time trial", "Two players"};

static void show_cup(Game *game, int cup) {
    game->cup = cup;
    bool is_under_way = game->career.raced > 0 && game->career.cup == cup;
    game_choose_track(
        game, library_built_in(cup * CUP_RACES +
                               (is_under_way ? game->career.raced : 0)));
}

void setup_enter(Game *game, TrackCache *cache) {
    (void)cache;
    game->is_scripted = false;
    memset(game->wins, 0, sizeof game->wins);
    if (game->mode == CHAMPIONSHIP) {
        show_cup(game, game->career.cup);
    } else if (!game_choose_track(game, game->file)) {
        game_choose_track(game, library_built_in(0));
    }
}

static void draw_bar(const char *label, float share, int y) {
    race_text(label, CARD_X + 6, y, GREY, SMALL_TEXT, ALIGN_LEFT);
    for (int i = 0; i < 10; i++)
        rect(CARD_X + 37 + 6 * i, y, 5, 5, i < share * 10 ? ORANGE : TAR);
}

static void draw_car_card(const Game *game, int player) {
    Model model = (Model)game->settings.models[player];
    const CarSpec *spec = &CAR_SPECS[model];
    rect(CARD_X + 2, CARD_Y + 2, CARD_W - 4, PICTURE_H, ROAD);
    circb(CARD_MIDDLE, CARD_Y + 33, 27, GREY);
    art_car(model, art_paint(player), vec2(CARD_MIDDLE, CARD_Y + 33),
            game->age * 0.02f, 3);
    race_text(spec->about, CARD_MIDDLE, FACTS_Y, WHITE, SMALL_TEXT,
              ALIGN_CENTRE);
    draw_bar("Speed", (car_top_speed(model) - 0.7f) / 0.4f, FACTS_Y + 9);
    draw_bar("Pull", spec->thrust / 0.034f, FACTS_Y + 16);
    draw_bar("Grip", spec->grip / 0.036f, FACTS_Y + 23);
    draw_bar("Weight", spec->mass / 1.7f, FACTS_Y + 30);
}

static void draw_medals(const Game *game, TrackCache *cache) {
    const Medals *medals = cache_medals(cache);
    for (int medal = BRONZE; medal <= GOLD; medal++) {
        int x = CARD_X + 19 + 32 * medal;
        bool is_won = medal <= medals_earned(medals, game->best.time);
        art_award(SPRITE_MEDAL, 1, art_metal(medal), x - 4, FACTS_Y + 18);
        race_text(is_won ? "won" : race_clock(medals->times[medal]), x,
                  FACTS_Y + 29, is_won ? YELLOW : GREY, SMALL_TEXT,
                  ALIGN_CENTRE);
    }
}

static void draw_trophies(const Game *game) {
    for (int level = 0; level < LEVEL_COUNT; level++) {
        int x = CARD_X + 19 + 32 * level,
            place = game->career.trophies[game->cup][level];
        art_award(SPRITE_TROPHY, 2,
                  art_metal(place ? MEDAL_COUNT - place : NO_MEDAL), x - 8,
                  FACTS_Y + 11);
        race_text(RIVAL_LEVELS[level], x, FACTS_Y + 29, GREY, SMALL_TEXT,
                  ALIGN_CENTRE);
    }
}

static const char *origin(const Game *game) {
    if (game->mode == CHAMPIONSHIP) return game->track.settings.name;
    if (game->friend_ghost.time > 0)
        return format("With a ghost: %s",
                      race_clock(game->friend_ghost.time));
    if (game_can_keep(game)) return "Opened from a file";
    int index = game->file.built_in;
    if (index == NOT_BUILT_IN)
        return race_shortened(game->file.name, 94, SMALL_TEXT);
    return format("%s, race %d", LIBRARY_CUPS[index / CUP_RACES],
                  index % CUP_RACES + 1);
}

static void draw_track_card(const Game *game, TrackCache *cache) {
    Viewport picture = {CARD_X + 2, CARD_Y + 2, CARD_W - 4, PICTURE_H};
    viewport_fit(&picture, &cache->course);
    ground_draw(&cache->ground, &cache->course, &picture);
    clip_reset();
    race_text(origin(game), CARD_MIDDLE, FACTS_Y, WHITE, SMALL_TEXT,
              ALIGN_CENTRE);
    if (problems_stop_race(&cache->problems)) {
        race_text("Cannot be raced yet", CARD_MIDDLE, FACTS_Y + 16, RED,
                  SMALL_TEXT, ALIGN_CENTRE);
    } else if (game->mode == CHAMPIONSHIP) {
        draw_trophies(game);
    } else {
        race_text(format("Best trial lap %s", race_clock(game->best.time)),
                  CARD_MIDDLE, FACTS_Y + 8, YELLOW, SMALL_TEXT, ALIGN_CENTRE);
        draw_medals(game, cache);
    }
}

static void track_row(Game *game) {
    int change =
        race_menu_choice(&game->menu, "At", game->track.settings.name);
    if (!change) return;
    TrackFile file = game->file;
    do file = library_step(&file, change);
    while (!game_choose_track(game, file));
}

// Gives the player whose car is being chosen, or NO_CAR.
static int car_rows(Game *game, int players) {
    int choosing = NO_CAR;
    for (int i = 0; i < players; i++) {
        int *model = &game->settings.models[i];
        int change = race_menu_choice(
            &game->menu, players > 1 ? format("Car %d", i + 1) : "Car",
            race_capital(CAR_NAMES[*model]));
        *model = wrap(*model + change, MODEL_COUNT);
        if (race_menu_is_at(&game->menu)) choosing = i;
    }
    return choosing;
}

static void field_rows(Game *game) {
    RaceMenu *menu = &game->menu;
    RaceSettings *settings = &game->settings;
    settings->players =
        race_menu_number(menu, "Players", settings->players, 1, MAX_PLAYERS);
    if (game->mode == QUICK_RACE)
        settings->rivals =
            race_menu_number(menu, "Rivals", game_rules(game).rivals, 0,
                             MAX_CARS - settings->players);
    int change = race_menu_choice(
        menu, "Level", race_capital(RIVAL_LEVELS[settings->level]));
    settings->level = wrap(settings->level + change, LEVEL_COUNT);
}

static void begin_cup(Game *game) {
    Career *career = &game->career;
    career->raced = 0;
    career->cup = game->cup;
    career->level = game->settings.level;
    career->players = game->settings.players;
    memcpy(career->models, game->settings.models, sizeof career->models);
    memset(career->points, 0, sizeof career->points);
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
        raced && race_menu_button(menu, format("Go on: race %d of %d",
                                               raced + 1, CUP_RACES));
    bool starts = race_menu_button(menu, raced ? "Start afresh" : "Start!");
    int change = race_menu_choice(menu, "Cup", LIBRARY_CUPS[game->cup]);
    if (change) show_cup(game, wrap(game->cup + change, CUP_COUNT));
    return resumes ? RESUME : starts ? START : STAY;
}

static bool last_rows(Game *game) {
    RaceMenu *menu = &game->menu;
    if (game->mode == CHAMPIONSHIP) return false;
    game->laps = race_menu_number(menu, "Laps", game->laps, 1, MAX_LAPS);
    if (game->mode == DUEL)
        game->settings.auto_throttle = race_menu_switch(
            menu, "Auto-throttle", game->settings.auto_throttle);
    game_export_row(game);
    game_keep_row(game);
    return menu->rows < MAX_ROWS && race_menu_button(menu, "Edit this track");
}

static void decide(Game *game, TrackCache *cache, Decision decision) {
    race_settings_save(game->settings);
    if (decision == EDIT) {
        game->edits_present_track = true;
        game_go(game, SCREEN_EDITOR);
    } else if (game->mode == CHAMPIONSHIP && decision == START &&
               game->career.raced > 0) {
        game_pause(game, ASKS_AFRESH);
    } else if (game->mode == CHAMPIONSHIP) {
        if (decision == START) begin_cup(game);
        championship_race(game, cache);
    } else if (problems_stop_race(&cache->problems)) {
        notice(problem_report(&cache->problems.items[0], game->file.name));
    } else {
        game_start_race(game, cache, game_rules(game));
    }
}

static void ask_afresh(Game *game, TrackCache *cache) {
    race_dialog(&game->menu, "Give up the cup under way?", 2);
    bool declines =
        race_menu_button(&game->menu, "No, keep it") || race_goes_back();
    bool agrees = race_menu_button(&game->menu, "Yes, start afresh");
    race_menu_end(&game->menu);
    if (declines) game_pause(game, NOT_PAUSED);
    if (!agrees) return;
    begin_cup(game);
    championship_race(game, cache);
}

void setup_screen(Game *game, TrackCache *cache) {
    game_play_tune(game, TUNE_TITLE);
    cls(TAR);
    for (int x = game->age / 4 % 16 - SCREEN_H - 16; x < SCREEN_W; x += 16)
        line(x, SCREEN_H, x + SCREEN_H, 0, ROAD);
    race_heading(HEADINGS[game->mode]);
    race_footer("Left and right change   Z or Enter confirms   X goes back");
    if (game->pause == ASKS_AFRESH) {
        ask_afresh(game, cache);
        return;
    }
    race_panel(4, CARD_Y, 127, 108);
    race_panel(CARD_X, CARD_Y, CARD_W, 108);

    race_menu_begin(&game->menu, 7, CARD_Y + 4, 121);
    Decision decision = first_rows(game);
    if (game->mode == QUICK_RACE || game->mode == CHAMPIONSHIP)
        field_rows(game);
    int choosing = car_rows(game, game_rules(game).players);
    if (last_rows(game)) decision = EDIT;
    race_menu_end(&game->menu);

    cache_use(cache, &game->track);
    art_use_theme(game->track.settings.theme);
    if (choosing == NO_CAR) draw_track_card(game, cache);
    if (choosing != NO_CAR) draw_car_card(game, choosing);

    if (decision != STAY) {
        decide(game, cache, decision);
    } else if (race_goes_back()) {
        game_go(game, SCREEN_TITLE);
    }
}
