// Ball-popcalypse: hold out against a horde in which everything collides.
// This file goes from screen to screen; world.c plays a frame of the fight.
#include "draw.h"

static Game state;
static Lookup lookup;

enum { SECRET_HEALTH = 100, MOST_HEALTH = 9999, MUSIC_VOLUME = 11, EFFECTS_VOLUME = 15 };

static int kept_alive(void) {
    return (int)tweak("enemies", 0, 0, MOST_ENEMIES);
}

static float first_difficulty(void) {
    return tweak("difficulty", FIRST_DIFFICULTY, 0, TOP_DIFFICULTY);
}

static void enter(Scene scene) {
    static const int TUNES[] = {TUNE_TITLE, TUNE_FIGHT, TUNE_OVER};
    state.scene = scene;
    state.scene_frames = 0;
    music(TUNES[scene], .loop = scene != SCENE_OVER);
}

static void begin_fight(void) {
    random_seed((uint64_t)time_ms()); // the moment of the press makes each game different
    pop_world_begin(&state.world, kept_alive(), first_difficulty());
    state.standing = pop_is_sandbox(&state.world) ? SCORE_VOID : SCORE_COUNTS;
    enter(SCENE_FIGHT);
}

static void end_fight(void) {
    World *world = &state.world;
    if (state.standing == SCORE_COUNTS && world->score > state.profile.best) {
        state.standing = SCORE_IS_BEST;
        pop_profile_set_best(&state.profile, world->score);
    }
    state.survived = world->frame;
    pop_sparks(&world->juice, world->player.body.position, 60, CYAN);
    pop_ring(&world->juice, (Circle){world->player.body.position, 60}, WHITE);
    pop_jolt(&world->juice, 7, 12);
    pop_play(&world->speaker, NOISE_BOOM, -5);
    enter(SCENE_OVER);
}

static void obey_secret_keys(World *world) {
    Player *player = &world->player;
    if (keyp(KEY_MINUS) && player->health < MOST_HEALTH) player->health += SECRET_HEALTH;
    if (keyp(KEY_EQUALS)) pop_raise_difficulty(world, 1);
    if (keyp(KEY_BACKSPACE)) player->health = 0;
    if (keyp(KEY_MINUS) || keyp(KEY_EQUALS) || keyp(KEY_BACKSPACE)) state.standing = SCORE_VOID;
}

// A pad's X and Y are free only on the title screen.
static void obey_switches(void) {
    static const int KEYS[SWITCH_COUNT] = {KEY_M, KEY_K}, BUTTONS[SWITCH_COUNT] = {BTN_X, BTN_Y};
    count_down(&state.switch_frames);
    for (Switch which = 0; which < SWITCH_COUNT; which++) {
        if (keyp(KEYS[which]) || (state.scene == SCENE_TITLE && btnp(BUTTONS[which]))) {
            pop_profile_flip(&state.profile, which);
            state.switch_frames = 2 * SECOND;
        }
    }
    int sound = state.profile.is_on[SWITCH_SOUND];
    volumes(sound * MUSIC_VOLUME, sound * EFFECTS_VOLUME);
}

static void update(void) {
    World *world = &state.world;
    Vec2 on_screen = vec2_sub(world->player.body.position, world->camera);
    Intent intent = pop_read_intent(&state.hands, on_screen);
    if (state.scene == SCENE_FIGHT) obey_secret_keys(world);
    if (state.scene != SCENE_TITLE) pop_world_step(world, &lookup, &intent);
    if (state.scene == SCENE_FIGHT) {
        if (world->player.health == 0) end_fight();
        return;
    }

    // The fight's own buttons wait a moment, as they were being hammered just now.
    bool settled = state.scene == SCENE_TITLE || state.scene_frames >= BUTTONS_WAIT;
    bool confirms = btnp(BTN_A) || keyp(KEY_Z) || mouse().clicked;
    if (keyp(KEY_RETURN) || (settled && confirms)) {
        begin_fight();
    } else if (state.scene == SCENE_OVER && settled && (btnp(BTN_B) || keyp(KEY_X))) {
        enter(SCENE_TITLE);
    }
}

static void boot(void) {
    claim_letters(true);
    state.profile = pop_profile_load();
    state.world.difficulty = first_difficulty(); // so that the title has its slider too
    if (kept_alive() > 0) {
        begin_fight();
    } else {
        enter(SCENE_TITLE);
    }
}

static void tic(void) {
    state.scene_frames++;
    obey_switches();
    update();
    pop_draw(&state);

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

CART(state, .title = "Ball-popcalypse", .boot = boot, .tic = tic, .cache = CACHE(lookup),
     .assets = "popcalypse/popcalypse");
