#include "game.h"

#include "drive/rival.h"

void game_go(Game *game, GameScreen screen) {
    game->next_screen = screen;
}

void game_pause(Game *game, Pause pause) {
    game->pause = pause;
    game->menu = (RaceMenu){0};
}

void game_play_tune(Game *game, Tune tune) {
    if (tune != game->tune) music(tune, .loop = tune != TUNE_PODIUM);
    game->tune = tune;
}

void game_apply_volumes(const Game *game) {
    volumes(game->settings.music * 15 / MAX_VOLUME,
            game->settings.effects * 15 / MAX_VOLUME);
}

bool game_choose_track(Game *game, TrackFile file) {
    if (!library_load(&file, &game->track, &game->friend_ghost)) return false;
    game->file = file;
    game->laps = game->track.settings.laps;
    library_load_record(&game->track, &game->best);
    return true;
}

void game_line_up(Game *game, TrackCache *cache, HeatRules rules) {
    rules.seed = game->seed++;
    heat_start(&game->heat, cache_use(cache, &game->track), &rules);
    memset(&game->effects, 0, sizeof game->effects);
    memset(game->leads, 0, sizeof game->leads);
    memset(game->messages, 0, sizeof game->messages);
    game->frames_since_finish = 0;
    game->lap_frame = -1;
}

void game_start_race(Game *game, TrackCache *cache, HeatRules rules) {
    game_line_up(game, cache, rules);
    if (rules.trial)
        game->heat.clock = -LIGHT_FRAMES - 1; // no one to wait for
    game_go(game, SCREEN_RACE);
}

HeatRules game_rules(const Game *game) {
    const RaceSettings *settings = &game->settings;
    HeatRules rules = {.players = settings->players,
                       .level = settings->level,
                       .laps = game->laps};
    for (int i = 0; i < MAX_PLAYERS; i++)
        rules.models[i] = (Model)settings->models[i];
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
    return players == 1 ? "You" : format("Player %d", racer + 1);
}

bool game_can_keep(const Game *game) {
    return library_is_opened_file(&game->file);
}

void game_keep_row(Game *game) {
    if (!game_can_keep(game) ||
        !race_menu_button(&game->menu, "Keep this track"))
        return;
    const char *ending = game->friend_ghost.time > 0 ? ".ghost" : ".track";
    game->file = library_saved(library_keep(game->track.settings.name, ending,
                                            library_text(&game->file)));
}

bool game_can_export(const Game *game) {
    return game->mode == TIME_TRIAL && game->best.time > 0;
}

void game_export_row(Game *game) {
    if (!game_can_export(game) ||
        !race_menu_button(&game->menu, "Export my ghost"))
        return;
    const char *text = ghost_text(&game->best, &game->track);
    char title[TRACK_NAME_SIZE + 32];
    snprintf(title, sizeof title, "%s %.2f", game->track.settings.name,
             game->best.time);
    library_keep(title, ".ghost", text);
}

void championship_race(Game *game, TrackCache *cache) {
    const Career *career = &game->career;
    game_choose_track(
        game, library_built_in(career->cup * CUP_RACES + career->raced));
    HeatRules rules = {career->players, MAX_CARS - career->players,
                       career->level, game->laps};
    for (int i = 0; i < MAX_PLAYERS; i++)
        rules.models[i] = (Model)career->models[i];
    game_start_race(game, cache, rules);
}
