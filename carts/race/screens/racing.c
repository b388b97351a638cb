// A race as it is played: the pedals, the news, the ghost, and the menu that pauses it.
#include "../game.h"

enum { PAD = 8, FLASH_FRAMES = 100, COOL_DOWN = 150, HURRY = 60 }; // HURRY: frames run in one

static Pedals read_pedals(const Game *game, int player) {
    int first = PAD * player;
    float lock = stick(player, LEFT_STICK).x;
    Pedals pedals = {btn(first + LEFT), btn(first + RIGHT), btn(first + BTN_A) || btn(first + UP)};
    // A stick also presses the directions, and a thumb that steers may dip it.
    bool dips = lock != 0 && (btn(first + BTN_A) || fabsf(lock) > 0.5f);
    pedals.brake = btn(first + BTN_B) || (btn(first + DOWN) && !dips);
    if (lock != 0) pedals.left = most(-lock, 0), pedals.right = most(lock, 0);
    if (game->choices.auto_throttle && !game->is_scripted) pedals.throttle = !pedals.brake;
    return pedals;
}

static void flash(Game *game, int player, int color, const char *words) {
    game->flashes[player] = (Flash){.color = color, .frames_left = FLASH_FRAMES};
    snprintf(game->flashes[player].words, sizeof game->flashes[player].words, "%s", words);
}

static void tell_lap(Game *game, int player) {
    const Racer *racer = &game->heat.racers[player];
    if (racer->finish_time > 0 && game->heat.count > 1) {
        flash(game, player, YELLOW, format("FINISHED %s!", race_ordinal(racer->place)));
    } else if (racer->laps == game->heat.rules.laps - 1) {
        flash(game, player, YELLOW, "LAST LAP");
    } else {
        flash(game, player, WHITE, race_clock(racer->last_lap));
    }
}

static void tell_split(Game *game, const Racer *racer) {
    const Ghost *rival = game->visitor.time > 0 ? &game->visitor : &game->best;
    float time = racer->splits[racer->sector_ended - 1];
    float gap = time - rival->splits[racer->sector_ended - 1];
    if (rival->time == 0) flash(game, 0, WHITE, race_clock(time));
    if (rival->time > 0)
        flash(game, 0, gap <= 0 ? SKY : ORANGE, format("%s  %+.2f", race_clock(time), gap));
}

static void keep_record(Game *game, Derived *derived, const Racer *racer) {
    if (game->best.time > 0 && racer->last_lap >= game->best.time) return;
    Medal before = medals_earned(derived_medals(derived), game->best.time);
    Medal now = medals_earned(derived_medals(derived), racer->last_lap);
    game->best = game->lap;
    game->best.time = racer->last_lap;
    memcpy(game->best.splits, racer->splits, sizeof game->best.splits);
    if (game->mode != TEST_DRIVE) library_save_record(&game->track, &game->best);
    const char *prize = now > before ? race_capital(MEDAL_NAMES[now]) : "Record";
    flash(game, 0, YELLOW, format("%s!  %s", prize, race_clock(racer->last_lap)));
    sounds_play(SOUND_RECORD);
}

static void follow_trial(Game *game, Derived *derived) {
    const Racer *racer = &game->heat.racers[0];
    if (racer->sector_ended) tell_split(game, racer);
    if (racer->sector_ended == SECTORS) keep_record(game, derived, racer);
    if (racer->crossed_line) {
        ghost_begin(&game->lap, racer->car.model);
        game->lap_frame = 0;
    } else if (game->lap_frame >= 0) {
        game->lap_frame++;
    }
    if (game->lap_frame >= 0) ghost_note(&game->lap, game->lap_frame, &racer->car);
}

static void run_frame(Game *game, Derived *derived) {
    Heat *heat = &game->heat;
    Pedals pedals[MOST_PLAYERS];
    for (int i = 0; i < MOST_PLAYERS; i++) pedals[i] = read_pedals(game, i);
    heat_step(heat, derived_venue(derived), pedals);
    scene_step(game);
    sounds_of_race(heat);
    game_play_tune(game, heat->clock < 0 ? TUNE_NONE : TUNE_CUPS + (int)game->track.settings.theme);

    bool all_are_home = heat->rules.players > 0;
    for (int i = 0; i < heat->rules.players; i++) {
        if (game->flashes[i].frames_left > 0) game->flashes[i].frames_left--;
        if (heat->racers[i].sector_ended == SECTORS) tell_lap(game, i);
        all_are_home &= heat->racers[i].finish_time > 0;
    }
    if (heat->rules.trial && heat->rules.players > 0) follow_trial(game, derived);
    if (all_are_home) game->cooling++;

    // Nobody wants to wait for the last rival; but a script sees every frame.
    bool hurries = game->cooling > COOL_DOWN && !game->is_scripted;
    for (int i = 0; hurries && i < HURRY && !heat_is_over(heat); i++)
        heat_step(heat, derived_venue(derived), pedals);
}

static void leave(Game *game, Derived *derived) {
    if (game->mode == TEST_DRIVE) {
        game_go(game, AT_EDITOR);
    } else if (game->is_scripted && !game_can_keep(game)) {
        title_open(game, derived);
    } else {
        setup_open(game, game->mode);
    }
}

// A trial is cheap to lose, so only a race asks first.
static void ask_or_do(Game *game, Derived *derived, Pause wish) {
    if (game->pause != wish && !game->heat.rules.trial) {
        game_pause(game, wish);
    } else if (wish == ASKS_RESTART) {
        game_start_race(game, derived, game->heat.rules);
    } else {
        leave(game, derived);
    }
}

static void pause_menu(Game *game, Derived *derived) {
    RaceMenu *menu = &game->menu;
    race_dialog(menu, "Paused", 4 + game_can_keep(game) + game_can_export(game));
    bool resumes = race_menu_button(menu, "Drive on") || race_goes_back();
    bool restarts = race_menu_button(menu, "Restart");
    game->x_ray = race_menu_switch(menu, "X-ray", game->x_ray);
    game_keep_row(game);
    game_export_row(game);
    bool leaves = race_menu_button(menu, "Leave");
    race_menu_end(menu);
    if (resumes) game_pause(game, NOT_PAUSED);
    if (restarts || leaves) ask_or_do(game, derived, restarts ? ASKS_RESTART : ASKS_LEAVE);
}

static void question(Game *game, Derived *derived) {
    RaceMenu *menu = &game->menu;
    bool is_restart = game->pause == ASKS_RESTART, is_drop = game->pause == ASKS_OPEN;
    race_dialog(menu,
                is_restart ? "Restart this race?"
                : is_drop  ? "Leave for the dropped file?"
                           : "Leave this race?",
                2);
    bool declines = race_menu_button(menu, "No, drive on") || race_goes_back();
    bool agrees = race_menu_button(menu, is_restart ? "Yes, restart" : "Yes, leave");
    race_menu_end(menu);
    if (is_drop && (agrees || declines)) script_answer_drop(game, agrees);
    if (!is_drop && agrees) ask_or_do(game, derived, game->pause);
    if (declines) game_pause(game, NOT_PAUSED);
}

static void take_commands(Game *game, Derived *derived) {
    bool wants_menu = keyp(KEY_RETURN), wants_restart = keyp(KEY_R) && !key(KEY_CTRL);
    for (int player = 0; player < MOST_PLAYERS; player++) {
        wants_menu |= btnp(PAD * player + BTN_Y);
        wants_restart |= btnp(PAD * player + BTN_X);
    }
    if (keyp(KEY_V)) game->x_ray = !game->x_ray;
    if (game->mode == TEST_DRIVE && (wants_menu || keyp(KEY_T))) {
        leave(game, derived);
    } else if (wants_restart) {
        ask_or_do(game, derived, ASKS_RESTART);
    } else if (wants_menu) {
        game_pause(game, PAUSED);
    }
}

void racing_screen(Game *game, Derived *derived) {
    derived_use(derived, &game->track);
    look_use_theme(game->track.settings.theme);
    if (game->pause == NOT_PAUSED) run_frame(game, derived);
    hud_draw_race(game, derived);

    if (game->pause != NOT_PAUSED)
        race_footer("Up and down choose   Enter confirms   Backspace goes back");

    bool has_cooled = game->cooling > COOL_DOWN || game->is_scripted;
    if (game->pause == PAUSED) {
        pause_menu(game, derived);
    } else if (game->pause != NOT_PAUSED) {
        question(game, derived);
    } else if (!heat_is_over(&game->heat) || !has_cooled) {
        take_commands(game, derived);
    } else if (game->mode == TEST_DRIVE) {
        leave(game, derived);
    } else {
        script_report(game);
        results_open(game);
    }
}
