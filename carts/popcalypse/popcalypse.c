// Ball-popcalypse: hold out against a horde in which everything collides.
// This file goes from screen to screen; fight.c plays a frame of the fight.
#include "draw_screens.h"
#include "fight.h"

static Game state;
static EnemyGrid grid;

enum { CHEAT_HEALTH = 100, MAX_HEALTH = 9999, MUSIC_VOLUME = 11, EFFECTS_VOLUME = 15 };

static int sandbox_enemies(void) {
    return (int)tweak("enemies", 0, 0, MAX_ENEMIES);
}

static float start_difficulty(void) {
    return tweak("difficulty", START_DIFFICULTY, 0, MAX_DIFFICULTY);
}

static void enter_scene(Scene scene) {
    static const int TUNES[] = {TUNE_TITLE, TUNE_FIGHT, TUNE_GAME_OVER};
    state.scene = scene;
    state.scene_frames = 0;
    music(TUNES[scene], .loop = scene != SCENE_GAME_OVER);
}

static void begin_fight(void) {
    random_seed((uint64_t)time_ms()); // the moment of the press makes each game different
    pop_fight_begin(&state.world, sandbox_enemies(), start_difficulty());
    state.score_status = pop_is_sandbox(&state.world) ? SCORE_VOID : SCORE_COUNTS;
    enter_scene(SCENE_FIGHT);
}

static void end_fight(void) {
    World *world = &state.world;
    if (state.score_status == SCORE_COUNTS && world->score > state.profile.best) {
        state.score_status = SCORE_IS_BEST;
        pop_profile_set_best(&state.profile, world->score);
    }
    state.frames_survived = world->frame;

    pop_add_sparks(&world->effects, world->player.body.position, 60, CYAN);
    pop_add_ring(&world->effects, (Circle){world->player.body.position, 60}, WHITE);
    pop_shake_and_pause(&world->effects, 7, 12);
    pop_play_sound(&world->sounds, SOUND_BOOM, -5);
    enter_scene(SCENE_GAME_OVER);
}

static void handle_cheat_keys(World *world) {
    Player *player = &world->player;
    if (keyp(KEY_MINUS) && player->health < MAX_HEALTH) player->health += CHEAT_HEALTH;
    if (keyp(KEY_EQUALS)) pop_raise_difficulty(world, 1);
    if (keyp(KEY_BACKSPACE)) player->health = 0;
    if (keyp(KEY_MINUS) || keyp(KEY_EQUALS) || keyp(KEY_BACKSPACE)) state.score_status = SCORE_VOID;
}

// A pad's X and Y are free only on the title screen.
static void update_settings(void) {
    static const int KEYS[TOGGLE_COUNT] = {KEY_M, KEY_K};
    static const int BUTTONS[TOGGLE_COUNT] = {BTN_X, BTN_Y};
    count_down(&state.settings_shown_frames);
    for (Toggle which = 0; which < TOGGLE_COUNT; which++) {
        if (keyp(KEYS[which]) || (state.scene == SCENE_TITLE && btnp(BUTTONS[which]))) {
            pop_profile_toggle(&state.profile, which);
            state.settings_shown_frames = 2 * SECOND;
        }
    }

    int sound = state.profile.is_on[TOGGLE_SOUND];
    volumes(sound * MUSIC_VOLUME, sound * EFFECTS_VOLUME);
}

// Starts a fight from the title or the game over screen, or goes back to the title. After a fight
// the attack buttons are ignored for a moment, because the player was hammering them just now.
static void update_menu(void) {
    bool buttons_work = state.scene == SCENE_TITLE || state.scene_frames >= RESTART_DELAY;
    bool confirms = btnp(BTN_A) || keyp(KEY_Z) || mouse().clicked;
    bool cancels = btnp(BTN_B) || keyp(KEY_X);

    if (keyp(KEY_RETURN) || (buttons_work && confirms)) {
        begin_fight();
    } else if (state.scene == SCENE_GAME_OVER && buttons_work && cancels) {
        enter_scene(SCENE_TITLE);
    }
}

static void update(void) {
    World *world = &state.world;
    Vec2 on_screen = vec2_sub(world->player.body.position, world->camera);
    PlayerControls controls = pop_read_controls(&state.control_state, on_screen);

    switch (state.scene) {
    case SCENE_TITLE: update_menu(); break;
    case SCENE_FIGHT:
        handle_cheat_keys(world);
        pop_fight_step(world, &grid, &controls);
        if (world->player.health == 0) end_fight();
        break;
    case SCENE_GAME_OVER:
        pop_fight_step(world, &grid, &controls); // the horde keeps moving behind the card
        update_menu();
        break;
    }
}

static void note_score(void) {
    bool counts = state.scene == SCENE_FIGHT && state.score_status == SCORE_COUNTS;
    pop_profile_note_score(&state.profile, counts ? state.world.score : 0);
}

static void boot(void) {
    claim_letters(true);
    state.profile = pop_profile_load();
    state.world.difficulty = start_difficulty(); // so that the title has its slider too
    if (sandbox_enemies() > 0) {
        begin_fight();
    } else {
        enter_scene(SCENE_TITLE);
    }
}

static void tic(void) {
    state.scene_frames++;
    update_settings();
    update();
    note_score();
    pop_draw_screen(&state);

    const World *world = &state.world;
    watch("enemies", world->horde.count);
    watch("score", world->score);
    watch("best", state.profile.best);
    watch("health", world->player.health);
    watch("charge", world->player.charge);
    watch("difficulty", world->difficulty);
    watch("x", world->player.body.position.x);
    watch("y", world->player.body.position.y);
}

CART(state, .title = "Ball-popcalypse", .boot = boot, .tic = tic, .cache = CACHE(grid),
     .assets = "popcalypse/popcalypse",
     .buttons = {"Move", "Move", "Move", "Move", "Slash", "Shoot", "Dash", "Vortex; hold: cannon"});
