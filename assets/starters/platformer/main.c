// Acorn Hill: run to the burrow, and take the acorns with you.
// Change something, and the game goes on from where you stand.
//
// hero.c runs and jumps, level.c has the map, and beetles.c the foes.
#include "beetles.h"
#include "hero.h"
#include "level.h"

#include "cart.h"
#include "cart/camera.h"
#include "cart/colors.h"
#include "cart/map.h"
#include "toolbox/ease.h"

enum { PAUSE_FRAMES = 45 }; // after a mishap, and between levels

typedef enum { PLAYING, HURT, HOME, WON } Scene;

// All that changes lives here, so that the console can rewind it.
static struct {
    Scene scene;
    int scene_age; // frames
    int level;     // from 0
    int acorns, acorns_at_start;
    float view_x; // the left edge of the screen, in the level's pixels
    Hero hero;
    Beetles beetles;
} state;

static void change_scene(Scene scene) {
    state.scene = scene;
    state.scene_age = 0;
}

// Playing changes the map, so each try begins with the map as it was drawn.
static void start_level(int level) {
    map_restore();
    state.level = level;
    state.acorns = state.acorns_at_start;
    state.hero = hero_at(level_take(level, START_TILE));
    state.beetles = beetles_of(level);
    state.view_x = 0;
    change_scene(PLAYING);
}

static void start_game(void) {
    state.acorns_at_start = 0;
    start_level(0);
    music(0);
}

static void play(void) {
    Hero *hero = &state.hero;
    hero_move(hero);
    beetles_move(&state.beetles);
    if (level_collect(hero->box, ACORN_TILE)) {
        state.acorns++;
        play_sound(ACORN_SOUND);
    }

    bool is_bitten = beetles_meet(&state.beetles, hero);
    bool has_fallen = hero->box.position.y > level_top(state.level + 1);
    if (is_bitten || has_fallen || level_touches(hero_feet(hero), SHARP)) {
        play_sound(HURT_SOUND);
        change_scene(HURT);
    } else if (hero->is_on_ground && level_touches(hero_feet(hero), GOAL)) {
        play_sound(HOME_SOUND);
        state.acorns_at_start = state.acorns;
        change_scene(state.level + 1 < LEVEL_COUNT ? HOME : WON);
    }
}

// The view goes a tenth of the way to the hero in each frame.
static void follow_hero(void) {
    float wanted = box_centre(state.hero.box).x - 120;
    wanted = clamp(wanted, 0, LEVEL_COLUMNS * TILE - 240);
    state.view_x = lerp(state.view_x, wanted, 0.1f);
}

static void print_centred(const char *text, int y, int scale) {
    int x = 120 - print(text, 0, -99, .scale = scale) / 2;
    print(text, x + 1, y + 1, PLUM, .scale = scale);
    print(text, x, y, WHITE, .scale = scale);
}

static void draw(void) {
    level_draw_backdrop(state.level, state.view_x);
    camera(state.view_x, level_top(state.level));
    level_draw(state.level);
    beetles_draw(&state.beetles);
    bool blinks = state.scene == HURT && state.scene_age / 4 % 2 == 1;
    if (!blinks) hero_draw(&state.hero);

    camera(0, 0);
    rect(12, 3, 15, 9, PLUM);
    spr(ACORN_TILE, 4, 3, .colorkey = BLACK);
    print(format("%02d", state.acorns), 14, 5, WHITE);
    if (state.scene == PLAYING && state.scene_age < 120)
        print_centred(level_name(state.level), 54, 2);
    if (state.scene == WON) {
        print_centred(format("Home with %d acorns", state.acorns), 30, 2);
        print_centred("Z plays again", 50, 1);
    }
}

static void tic(void) {
    bool has_waited = ++state.scene_age > PAUSE_FRAMES;
    if (state.scene == PLAYING) {
        play();
    } else if (state.scene == WON) {
        if (has_waited && btnp(BTN_A)) start_game();
    } else if (has_waited) {
        start_level(state.scene == HOME ? state.level + 1 : state.level);
    }
    follow_hero();
    draw();

    watch("x", state.hero.box.position.x);
    watch("y", state.hero.box.position.y);
    watch("level", state.level);
    watch("acorns", state.acorns);
    watch("scene", state.scene);
}

CART(state, .title = "Acorn Hill", .boot = start_game, .tic = tic,
     .assets = "platformer",
     .buttons = {
         [LEFT] = "Run", [RIGHT] = "Run", [DOWN] = "Drop", [BTN_A] = "Jump"});
