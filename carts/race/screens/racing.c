// A race as it is played: its messages, its laps' ghosts and medals, and the menu that pauses it.
#include "../script.h"
#include "hud.h"
#include "pedals.h"
#include "scene.h"
#include "screens.h"

enum { MESSAGE_FRAMES = 100 };
enum { COOL_DOWN = 150 }; // frames after the last player's finish
enum { HURRY = 60 };      // frames of the race that are then run in each one

static void show_message(Game *game, int index, int color, const char *text) {
    PlayerState *player = &game->players[index];
    snprintf(player->message, sizeof player->message, "%s", text);
    player->message_color = color;
    player->message_frames = MESSAGE_FRAMES;
}

static void tell_lap(Game *game, int player) {
    const Racer *racer = &game->heat.racers[player];
    if (racer->finish_time > 0 && game->heat.count > 1) {
        show_message(game, player, YELLOW, format("FINISHED %s!", race_ordinal(racer->place)));
    } else if (racer->laps == game->heat.rules.laps - 1) {
        show_message(game, player, YELLOW, "LAST LAP");
    } else {
        show_message(game, player, WHITE, race_clock(racer->last_lap));
    }
}

static void tell_split(Game *game, const Racer *racer) {
    const Ghost *rival = game_friend(game) ? game_friend(game) : &game->best;
    float time = racer->splits[racer->sector_ended - 1];
    float gap = time - rival->splits[racer->sector_ended - 1];
    if (rival->time == 0) show_message(game, 0, WHITE, race_clock(time));
    if (rival->time > 0)
        show_message(game, 0, gap <= 0 ? SKY : ORANGE, format("%s  %+.2f", race_clock(time), gap));
}

// A slipstream may have helped a lap in a race, so that is kept only if it earns a new medal.
static void keep_record(Game *game, TrackCache *cache, const Racer *racer) {
    if (game->best.time > 0 && racer->last_lap >= game->best.time) return;
    Medal before = cache_medal_of(cache, &game->best);
    Medal now = medals_earned(cache_medals(cache, game->car_class), racer->last_lap);
    if (!game->heat.rules.trial && now <= before) return;
    game->best = game->lap;
    game->best.medal = now > before ? now : before;
    game->best.time = racer->last_lap;
    memcpy(game->best.splits, racer->splits, sizeof game->best.splits);
    if (game->mode != TEST_DRIVE) library_save_record(&game->track, &game->best);
    const char *prize = now > before ? race_capital(MEDAL_NAMES[now]) : "Record";
    show_message(game, 0, YELLOW, format("%s!  %s", prize, race_clock(racer->last_lap)));
    sounds_play(SOUND_RECORD);
}

static void follow_lap(Game *game, TrackCache *cache) {
    const Racer *racer = &game->heat.racers[0];
    bool is_trial = game->heat.rules.trial;
    if (is_trial && racer->sector_ended) tell_split(game, racer);
    if (racer->sector_ended == SECTORS) keep_record(game, cache, racer);
    if (is_trial ? racer->crossed_line : game->heat.clock == 0 || racer->sector_ended == SECTORS) {
        ghost_begin(&game->lap, &racer->car);
        game->lap_frame = 0;
    } else if (game->lap_frame >= 0) {
        game->lap_frame++;
    }
    if (game->lap_frame >= 0) ghost_note(&game->lap, game->lap_frame, &racer->car);
}

static void follow_player(Game *game, int index) {
    const Racer *racer = &game->heat.racers[index];
    PlayerState *player = &game->players[index];
    if (player->message_frames > 0) player->message_frames--;
    if (racer->sector_ended == SECTORS) tell_lap(game, index);
    for (int button = 0; button < BUTTONS_PER_PAD; button++)
        player->has_pressed |= btn(BUTTONS_PER_PAD * index + button);
    player->wants_rescue = false;

    // One who has not yet left the grid is not lost.
    bool has_set_off = racer->progress.next > 0 || vec2_length(racer->car.velocity) > 0;
    bool is_lost = has_set_off && !racer->on_autopilot && progress_is_lost(&racer->progress);
    player->lost_frames = is_lost ? player->lost_frames + 1 : 0;

    if (racer->event == CAR_BOOSTED && !racer->on_autopilot && !game->settings.has_boosted) {
        game->settings.has_boosted = true;
        if (!game->is_scripted) race_settings_save(game->settings);
    }
}

static void run_frame(Game *game, TrackCache *cache) {
    Heat *heat = &game->heat;
    Pedals pedals[MAX_PLAYERS];
    for (int i = 0; i < MAX_PLAYERS; i++) pedals[i] = pedals_read(game, i);
    heat->rules.tuning = car_tuning();
    bool is_driven = heat->rules.players > 0 && !heat->racers[0].on_autopilot;
    if (game->frames_since_finish < COOL_DOWN) replay_note(&game->replay, heat, pedals);
    heat_step(heat, cache_venue(cache), pedals);
    scene_step(game);
    sounds_of_race(heat);
    game_play_tune(game, heat->clock < 0 ? TUNE_NONE : TUNE_CUPS + (int)game->track.settings.theme);

    bool all_are_home = heat->rules.players > 0;
    for (int i = 0; i < heat->rules.players; i++) {
        follow_player(game, i);
        all_are_home &= heat->racers[i].finish_time > 0;
    }
    if (is_driven) follow_lap(game, cache);
    if (all_are_home) game->frames_since_finish++;

    // Nobody wants to wait for the last rival; but a script sees every frame.
    bool hurries = game->frames_since_finish > COOL_DOWN && !game->is_scripted;
    for (int i = 0; hurries && i < HURRY && !heat_is_over(heat); i++)
        heat_step(heat, cache_venue(cache), pedals);
}

static void leave(Game *game) {
    if (game->mode == TEST_DRIVE) {
        game_go(game, SCREEN_EDITOR);
    } else if (game->is_scripted && !game_can_keep(game)) {
        game_go(game, SCREEN_TITLE);
    } else {
        game_go(game, SCREEN_SETUP);
    }
}

// A trial is cheap to lose, so only a race asks first.
static void ask_or_do(Game *game, TrackCache *cache, Pause wish) {
    if (game->pause != wish && !game->heat.rules.trial) {
        game_pause(game, wish);
    } else if (wish == ASKS_RESTART) {
        game_start_race(game, cache, game->heat.rules);
    } else {
        leave(game);
    }
}

static void pause_menu(Game *game, TrackCache *cache) {
    RaceMenu *menu = &game->menu;
    race_dialog(menu, "Paused", 5 + game_can_keep(game) + game_can_export(game));
    bool resumes = race_menu_button(menu, "Drive on") || race_goes_back();
    bool restarts = race_menu_button(menu, "Restart");
    game->x_ray = race_menu_switch(menu, "X-ray", game->x_ray);
    bool rescues = race_menu_button(menu, "Put me back on the road");
    game_keep_row(game);
    game_export_row(game, cache);
    bool leaves = race_menu_button(menu, "Leave");
    race_menu_end(menu);
    for (int i = 0; rescues && i < game->heat.rules.players; i++)
        game->players[i].wants_rescue =
            game->heat.rules.players == 1 || game->players[i].lost_frames > 0;
    if (resumes || rescues) game_pause(game, NOT_PAUSED);
    if (restarts || leaves) ask_or_do(game, cache, restarts ? ASKS_RESTART : ASKS_LEAVE);
}

static void question(Game *game, TrackCache *cache) {
    RaceMenu *menu = &game->menu;
    bool is_restart = game->pause == ASKS_RESTART;
    bool is_drop = game->pause == ASKS_OPEN;
    static const char *const QUESTIONS[] = {[ASKS_RESTART] = "Restart this race?",
                                            [ASKS_LEAVE] = "Leave this race?",
                                            [ASKS_OPEN] = "Leave for the dropped file?"};
    race_dialog(menu, QUESTIONS[game->pause], 2);
    bool declines = race_menu_button(menu, "No, drive on") || race_goes_back();
    bool agrees = race_menu_button(menu, is_restart ? "Yes, restart" : "Yes, leave");
    race_menu_end(menu);
    if (is_drop && (agrees || declines)) script_answer_drop(game, agrees);
    if (!is_drop && agrees) ask_or_do(game, cache, game->pause);
    if (declines) game_pause(game, NOT_PAUSED);
}

static void take_commands(Game *game, TrackCache *cache) {
    bool wants_menu = keyp(KEY_RETURN);
    bool wants_restart = keyp(KEY_R) && !key(KEY_CTRL);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        wants_menu |= btnp(BUTTONS_PER_PAD * player + BTN_Y);
        wants_restart |=
            btnp(BUTTONS_PER_PAD * player + BTN_X) && !pedals_x_means_rescue(game, player);
    }
    if (keyp(KEY_V)) game->x_ray = !game->x_ray;
    if (game->mode == TEST_DRIVE && (wants_menu || keyp(KEY_T))) {
        leave(game);
    } else if (wants_restart) {
        ask_or_do(game, cache, ASKS_RESTART);
    } else if (wants_menu) {
        game_pause(game, PAUSED);
    }
}

void racing_screen(Game *game, TrackCache *cache) {
    cache_use(cache, &game->track);
    art_use_theme(game->track.settings.theme);
    if (game->pause == NOT_PAUSED) run_frame(game, cache);
    hud_draw_race(game, cache);

    if (game->pause != NOT_PAUSED)
        race_footer(race_hint("Up and down choose   Enter confirms   Backspace goes back",
                              "Up and down choose   Z confirms   X goes back"));

    bool has_cooled = game->frames_since_finish > COOL_DOWN || game->is_scripted;
    if (game->pause == PAUSED) {
        pause_menu(game, cache);
    } else if (game->pause != NOT_PAUSED) {
        question(game, cache);
    } else if (!heat_is_over(&game->heat) || !has_cooled) {
        take_commands(game, cache);
    } else if (game->mode == TEST_DRIVE) {
        leave(game);
    } else {
        script_report(game);
        game_go(game, SCREEN_RESULTS);
    }
}
