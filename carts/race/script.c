#include "script.h"

#include <stdlib.h>

enum { DEFAULT_RIVALS = 3 };

// Holds a dropped file's text while the player is asked about it.
static const char WAITING_SAVE[] = "dropped.txt";

static int number_option(const char *name, int default_value, int low, int high) {
    const char *text = option(name, "");
    if (!*text) return default_value;
    char *end;
    long value = strtol(text, &end, 10);
    if (*end || value < low || value > high)
        give_up(format("--set %s=%s will not do; choose %d to %d", name, text, low, high));
    return (int)value;
}

static int word_option(const char *name, int default_value, const char *const *words, int count) {
    const char *text = option(name, "");
    if (!*text) return default_value;
    LoadError error;
    TextReader reader = text_open("", text, &error);
    text_next_line(&reader);
    int choice = text_choice(&reader, name, words, count);
    if (reader.failed) give_up(format("--set %s:%s", name, strchr(error.message, ' ')));
    return choice;
}

static HeatRules rules_from_options(const Game *game) {
    static const char *const MODES[] = {"race", "trial"};
    HeatRules rules = {.trial = word_option("mode", game->friend_ghost.time > 0, MODES, 2)};
    rules.players = number_option("players", 1, 0, MAX_PLAYERS);
    int fewest = rules.players == 0;
    rules.rivals = number_option("rivals", rules.trial ? fewest : DEFAULT_RIVALS, fewest,
                                 MAX_CARS - rules.players);
    rules.level = (Level)word_option("level", MEDIUM, LEVEL_NAMES, LEVEL_COUNT);
    rules.car_class = game->car_class;
    rules.laps = number_option("laps", game->laps, 1, MAX_LAPS);
    int model = word_option("car", -1, CAR_NAMES, MODEL_COUNT);
    rules.same_car = model >= 0;
    for (int i = 0; i < MAX_PLAYERS && rules.same_car; i++) rules.models[i] = (Model)model;
    return rules;
}

// Tells every problem but the first that stops a race, and ends the run with that one.
static void require_raceable(const Track *track, TrackCache *cache, const char *file) {
    cache_use(cache, track);
    const Problems *problems = &cache->problems;
    bool is_fatal = problems_stop_race(problems);
    for (int i = is_fatal; i < problems->count; i++)
        notice(problem_report(&problems->items[i], file));
    if (is_fatal) give_up(problem_report(&problems->items[0], file));
}

static void choose_by_name(Game *game, TrackCache *cache, const char *name) {
    TrackFile file;
    if (!library_find(name, &file)) {
        const char *ours = BUILT_IN_NAMES[0];
        for (int i = 1; i < BUILT_IN_TRACKS; i++) ours = format("%s, %s", ours, BUILT_IN_NAMES[i]);
        give_up(format("--set track=%s: there is no such track; choose %s or "
                       "one that you saved",
                       name, ours));
    }
    if (!game_choose_track(game, file)) give_up(format("--set track=%s: it is damaged", name));
    require_raceable(&game->track, cache, file.built_in == NOT_BUILT_IN ? file.name : name);
}

static void warn_of_idle_options(void) {
    static const char *const NAMES[] = {"players", "rivals", "level", "laps",
                                        "mode",    "car",    "class", "mirror"};
    for (int i = 0; i < LENGTH_OF(NAMES); i++) {
        if (*option(NAMES[i], ""))
            notice(format("--set %s needs a track; add --set track=harbour, say", NAMES[i]));
    }
}

void script_begin(Game *game, TrackCache *cache) {
    DroppedFile file = dropped();
    const char *name = option("track", "");
    bool only_checks = file.text && strcmp(option("check", "no"), "yes") == 0;
    game->seed = (uint32_t)number_option("seed", 1, 0, INT32_MAX);
    static const char *const ANSWERS[] = {"no", "yes"};
    game->mirrored = word_option("mirror", false, ANSWERS, LENGTH_OF(ANSWERS));
    if (file.text) {
        LoadError error;
        if (!ghost_parse(&game->friend_ghost, &game->track, file.name, file.text, &error))
            give_up(error.message);
        require_raceable(&game->track, cache, file.name);
        if (only_checks) quit();
        game_open_text(game, file.text);
    } else if (*name) {
        choose_by_name(game, cache, name);
    } else {
        warn_of_idle_options();
        game_go(game, SCREEN_TITLE);
        return;
    }
    // Without a ghost, the default class is cruise.
    game->car_class =
        (CarClass)word_option("class", game->friend_ghost.car_class, CLASS_NAMES, CLASS_COUNT);
    library_load_record(&game->track, game->car_class, &game->best);
    HeatRules rules = rules_from_options(game);
    game->mode = rules.trial ? TIME_TRIAL : QUICK_RACE;
    game->is_scripted = true;
    game_start_race(game, cache, rules);
}

static void show_opened(Game *game, const char *text) {
    game_open_text(game, text);
    game_go(game, SCREEN_SETUP);
}

void script_open_dropped(Game *game, TrackCache *cache) {
    DroppedFile file = dropped();
    Track track;
    Ghost ghost;
    LoadError error;
    if (!ghost_parse(&ghost, &track, file.name, file.text, &error)) {
        notice(error.message);
        return;
    }
    cache_use(cache, &track);
    if (cache->problems.count) notice(problem_report(&cache->problems.items[0], file.name));
    if (game->screen == SCREEN_RACE && !game->heat.rules.trial) {
        save_write(WAITING_SAVE, file.text, SAVE_DOCUMENT);
        game_pause(game, ASKS_OPEN);
    } else {
        show_opened(game, file.text);
    }
}

void script_answer_drop(Game *game, bool opens) {
    if (opens) show_opened(game, save_read(WAITING_SAVE));
    save_delete(WAITING_SAVE, SAVE_DOCUMENT);
}

void script_watch(const Game *game) {
    for (int i = 0; i < game->heat.count; i++) {
        const Racer *racer = &game->heat.racers[i];
        watch(format("car%d_x", i + 1), racer->car.position.x);
        watch(format("car%d_y", i + 1), racer->car.position.y);
        watch(format("car%d_lap", i + 1), racer->laps);
        watch(format("car%d_angle", i + 1), racer->car.angle);
        watch(format("car%d_speed", i + 1), vec2_length(racer->car.velocity));
        watch(format("car%d_place", i + 1), racer->place);
        if (i >= game->heat.rules.players || racer->car.car_class == CRUISE) continue;
        watch(format("car%d_charge", i + 1), car_charge_level(&racer->car));
        watch(format("car%d_boost", i + 1), racer->car.boost);
    }
}

void script_report(const Game *game) {
    for (int place = 1; place <= game->heat.count; place++) {
        int index = heat_in_place(&game->heat, place);
        const Racer *racer = &game->heat.racers[index];
        trace(format("result place=%d car=%d time=%.2f best=%.2f name=%s", place, index + 1,
                     racer->finish_time, racer->best_lap, game_racer_name(game, index)));
    }
    if (game->heat.rules.players == 0) quit();
}
