#include "game.h"

#include "drive/cast.h"

const char *const MODE_NAMES[TEST_DRIVE] = {"Quick race", "Championship", "Time trial",
                                            "Two players"};

void game_go(Game *game, GameScreen screen) {
    game->next_screen = screen;
}

void game_pause(Game *game, Pause pause) {
    game->pause = pause;
    game->menu = (RaceMenu){0};
}

void game_play_tune(Game *game, Tune tune) {
    if (tune != game->tune) music(tune, .loop = tune < TUNE_PODIUM);
    game->tune = tune;
}

void game_apply_volumes(const Game *game) {
    volumes(game->settings.music * 15 / MAX_VOLUME, game->settings.effects * 15 / MAX_VOLUME);
}

bool game_choose_track(Game *game, TrackFile file) {
    if (!library_load(&file, &game->track, &game->friend_ghost)) return false;
    game->file = file;
    game->laps = game->track.settings.laps;
    if (game->mirrored && game->friend_ghost.time == 0) track_mirror(&game->track);
    library_load_record(&game->track, game->car_class, &game->best);
    return true;
}

void game_open_text(Game *game, const char *text) {
    // The text lasts only for this frame, and the player may want to keep it.
    const char *kept = save_read(OPENED_SAVE);
    if (!kept || strcmp(kept, text) != 0) save_write(OPENED_SAVE, text, SAVE_DOCUMENT);
    game_choose_track(game, library_saved(OPENED_SAVE));
    game->mode = game->friend_ghost.time > 0 ? TIME_TRIAL : QUICK_RACE;
}

void game_line_up(Game *game, TrackCache *cache, HeatRules rules) {
    rules.seed = game->seed++;
    heat_start(&game->heat, cache_use(cache, &game->track), &rules);
    memset(&game->effects, 0, sizeof game->effects);
    memset(&game->replay, 0, sizeof game->replay);
    memset(game->players, 0, sizeof game->players);
    game->frames_since_finish = 0;
    game->lap_frame = -1;
}

void game_start_race(Game *game, TrackCache *cache, HeatRules rules) {
    game_line_up(game, cache, rules);
    if (rules.trial) game->heat.clock = -LIGHT_FRAMES - 1; // no one to wait for
    game_go(game, SCREEN_RACE);
}

void game_begin_cup(Game *game) {
    Career *career = &game->career;
    career_restart(career);
    career->cup = game->cup;
    career->level = game->settings.level;
    career->car_class = game->car_class;
    career->mirrored = game->mirrored;
    career->players = game->settings.players;
    memcpy(career->models, game->settings.models, sizeof career->models);
}

void game_start_cup_race(Game *game, TrackCache *cache) {
    game->car_class = (CarClass)game->career.car_class;
    game->mirrored = game->career.mirrored;
    game_choose_track(game, career_next_track(&game->career));
    HeatRules rules = career_rules(&game->career);
    rules.laps = game->laps;
    game_start_race(game, cache, rules);
}

HeatRules game_rules(const Game *game) {
    const RaceSettings *settings = &game->settings;
    HeatRules rules = {.players = settings->players,
                       .level = settings->level,
                       .laps = game->laps,
                       .car_class = game->car_class};
    for (int i = 0; i < MAX_PLAYERS; i++) rules.models[i] = (Model)settings->models[i];
    rules.trial = game->mode == TIME_TRIAL || game->mode == TEST_DRIVE;
    if (rules.trial) rules.players = 1;
    if (game->mode == DUEL) rules.players = 2;
    if (game->mode == QUICK_RACE)
        rules.rivals = clampi(settings->rivals, 0, MAX_CARS - rules.players);
    return rules;
}

const char *game_racer_name(const Game *game, int racer) {
    int players = game->heat.rules.players;
    if (racer >= players) return RIVAL_CAST[racer - players].name;
    if (racer == 0 && game->settings.name[0]) return game->settings.name;
    return players == 1 ? "You" : format("Player %d", racer + 1);
}

const Paint *game_racer_paint(const Game *game, int racer) {
    return art_paint(racer, game->settings.paint);
}

const Ghost *game_friend(const Game *game) {
    const Ghost *ghost = &game->friend_ghost;
    return ghost->time > 0 && ghost->car_class == game->car_class ? ghost : NULL;
}

bool game_car_row(Game *game, const char *label, int player) {
    int *model = &game->settings.models[player];
    int change = race_menu_choice(&game->menu, label, race_capital(CAR_NAMES[*model]));
    *model = career_step(&game->career, career_allows_model, *model, change, MODEL_COUNT);
    return change != 0;
}

bool game_can_keep(const Game *game) {
    return library_is_opened_file(&game->file);
}

void game_keep_row(Game *game) {
    if (!game_can_keep(game) || !race_menu_button(&game->menu, "Keep this track")) return;
    const char *ending = game->friend_ghost.time > 0 ? ".ghost" : ".track";
    game->file =
        library_saved(library_keep(game->track.settings.name, ending, library_text(&game->file)));
}

bool game_can_export(const Game *game) {
    return game->mode == TIME_TRIAL && game->best.time > 0;
}

void game_export_row(Game *game, TrackCache *cache) {
    if (!game_can_export(game) || !race_menu_button(&game->menu, "Export my ghost")) return;
    cache_use(cache, &game->track);
    Ghost ghost = game->best;
    ghost.medal = cache_medal_of(cache, &ghost);
    memcpy(ghost.driver, game->settings.name, sizeof ghost.driver);
    const char *text = ghost_text(&ghost, &game->track);
    char title[TRACK_NAME_SIZE + 32];
    snprintf(title, sizeof title, "%s %.2f", game->track.settings.name, game->best.time);
    library_keep(title, ".ghost", text);
}
