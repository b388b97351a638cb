#include "draw_screens.h"

#include "draw_arena.h"
#include "draw_enemies.h"
#include "draw_helpers.h"
#include "draw_hud.h"

static const float MIDDLE = VIEW_WIDTH / 2.0f;

// clang-format off
static const char *const LOGO[] = {
    "ooo   oo  ooo   ooo  oo  o   o   o ooo   ooo oooo",
    "o  o o  o o  o o    o  o o    o o  o  o o    o   ",
    "ooo  o  o ooo  o    oooo o     o   ooo   oo  ooo ",
    "o    o  o o    o    o  o o     o   o       o o   ",
    "o     oo  o     ooo o  o oooo  o   o    ooo  oooo",
};
// clang-format on
enum { LOGO_ROWS = 5, LOGO_COLUMNS = 49 };
enum { POP_COLUMNS = 15 }; // the first three letters have a colour of their own
enum { BEAD = 4 };         // pixels from one bead to the next

// The logo's beads fly in from all sides, and then a ripple runs through them.
static void draw_logo(float top, int frame) {
    enum { ARRIVAL = 30, RIPPLE_INTERVAL = 150 };
    float to_go = fmaxf(0, 1 - (float)frame / ARRIVAL);
    for (int column = 0; column < LOGO_COLUMNS; column++) {
        int from_crest = column + 10 - frame % RIPPLE_INTERVAL;
        float lift = fmaxf(0, 3 - from_crest * from_crest / 8.0f);
        for (int row = 0; row < LOGO_ROWS; row++) {
            if (LOGO[row][column] == ' ') continue;
            Vec2 home = {MIDDLE + (column - LOGO_COLUMNS / 2.0f) * BEAD, top + row * BEAD - lift};
            Vec2 at = vec2_add(home, vec2_from_angle(160 * to_go * to_go, column * 7 + row * 3));
            spr(SPRITE_BEAD + (column >= POP_COLUMNS), at.x, at.y, .colorkey = COLOR_KEY);
        }
    }
}

static void draw_controls(float top) {
    // The last column is what a touch screen shows in place of the keys.
    static const char *const ROWS[][5] = {
        {"", "KEYS, MOUSE", "PAD", "", "TOUCH"},
        {"MOVE", "W A S D", "LEFT STICK", "Point, or right stick aims", "ARROWS"},
        {"SLASH", "LEFT CLICK", "A", "Tap: combo. Hold: lunge", "Z"},
        {"SHOOT", "RIGHT CLICK", "B", "Tap: ray. Hold: spray", "X"},
        {"DASH", "SHIFT", "X", "Slips through anything", "A"},
        {"VORTEX", "E", "TAP Y", "Gathers them, then bursts", "TAP S"},
        {"CANNON", "SPACE", "HOLD Y", "Pops charge it", "HOLD S"},
    };
    static const int LEFTS[] = {12, 42, 92, 138};
    static const int COLORS[] = {CYAN, WHITE, WHITE, GREY};
    enum { ROW_COUNT = sizeof ROWS / sizeof *ROWS, ROW_HEIGHT = 7 };
    rect(7, top - 3, VIEW_WIDTH - 14, ROW_COUNT * ROW_HEIGHT + 4, BLACK);
    for (int row = 0; row < ROW_COUNT; row++) {
        for (int column = 0; column < 4; column++) {
            const char *text = ROWS[row][column];
            print(column == 1 ? pop_hint(text, ROWS[row][4]) : text, LEFTS[column],
                  top + row * ROW_HEIGHT, row == 0 ? GREY : COLORS[column], .small = true);
        }
    }
}

static void draw_enemy_lineup(float y, int frame) {
    static const EnemyKind ORDER[ENEMY_KIND_COUNT] = {SMALL,   RANGED, LARGE,
                                                      CARRIER, DASHER, BOMBER};
    enum { SPACING = 38, LOOK_FRAMES = 240 };
    for (int i = 0; i < ENEMY_KIND_COUNT; i++) {
        const EnemyStats *stats = &POP_ENEMY_STATS[ORDER[i]];
        Enemy model = {.body.radius = stats->min_radius, .kind = ORDER[i], .timer = INT16_MAX};
        float x = MIDDLE + (i - (ENEMY_KIND_COUNT - 1) / 2.0f) * SPACING;
        Vec2 look = vec2_from_angle(1, frame % LOOK_FRAMES * 2 * PI / LOOK_FRAMES + i);
        pop_draw_enemy(&model, vec2(x, y), look, frame);
        pop_draw_label(stats->name, x, y + 15, (LabelStyle){ALIGN_CENTRE, stats->color});
    }
}

static int blink_color(int frame) {
    return frame / 20 % 2 ? WHITE : YELLOW;
}

// Bubbles rise behind it all.
static void draw_backdrop(int frame) {
    enum { BUBBLES = 26, CLIMB = VIEW_HEIGHT + 40 };
    cls(FLOOR);
    for (int i = 0; i < BUBBLES; i++) {
        int risen = (i * 53 + frame / (2 + i % 4)) % CLIMB;
        circb(i * 97 % VIEW_WIDTH, VIEW_HEIGHT + 20 - risen, 3 + i * 5 % 11, SLATE);
    }
}

static void draw_title(const Game *game) {
    int frame = game->scene_frames;
    draw_backdrop(frame);
    draw_controls(40);
    draw_enemy_lineup(104, frame);

    pop_draw_label("BALL-", 20, 3, (LabelStyle){ALIGN_LEFT, WHITE, 1});
    if (game->profile.best > 0) {
        pop_draw_label(format("BEST %d", game->profile.best), VIEW_WIDTH - 21, 3,
                       (LabelStyle){ALIGN_RIGHT, YELLOW, 1});
    }
    draw_logo(13, frame);

    pop_draw_settings(&game->profile, 128, true);
    pop_draw_label(pop_hint("ENTER OR PAD A", "PRESS Z"), MIDDLE, 128,
                   (LabelStyle){ALIGN_CENTRE, blink_color(frame), 1});
}

static const char *score_remark(const Game *game) {
    if (game->score_status == SCORE_IS_BEST) return "A NEW BEST!";
    if (pop_is_sandbox(&game->world)) return "A SANDBOX KEEPS NO SCORE";
    if (game->score_status == SCORE_VOID) return "VOID: A SECRET KEY";
    return format("BEST %d", game->profile.best);
}

// A card that rises from below.
static void draw_game_over(const Game *game) {
    enum { WIDTH = 156, HEIGHT = 84, RISE_FRAMES = 16 };
    float to_go = fmaxf(0, (float)(GAME_OVER_DELAY - game->scene_frames) / RISE_FRAMES);
    if (to_go > 1) return;

    float top = 30 + floorf(VIEW_HEIGHT * to_go * to_go);
    int seconds = game->frames_survived / SECOND;
    int remark_color = game->score_status == SCORE_IS_BEST ? blink_color(game->scene_frames) : GREY;

    rect(MIDDLE - WIDTH / 2.0f, top, WIDTH, HEIGHT, BLACK);
    rectb(MIDDLE - WIDTH / 2.0f + 1, top + 1, WIDTH - 2, HEIGHT - 2, RED);
    pop_draw_label("POPPED!", MIDDLE, top + 8, (LabelStyle){ALIGN_CENTRE, RED, 2});
    pop_draw_label(format("%d", game->world.score), MIDDLE, top + 25,
                   (LabelStyle){ALIGN_CENTRE, WHITE, 3});
    pop_draw_label(score_remark(game), MIDDLE, top + 45,
                   (LabelStyle){ALIGN_CENTRE, remark_color, 1});
    pop_draw_label(format("%d POPS IN %d:%02d", game->world.pops, seconds / 60, seconds % 60),
                   MIDDLE, top + 55, (LabelStyle){ALIGN_CENTRE, GREY});
    pop_draw_label(pop_hint("ENTER OR PAD A: AGAIN", "Z: AGAIN"), MIDDLE, top + 66,
                   (LabelStyle){ALIGN_CENTRE, CYAN, 1});
    pop_draw_label(pop_hint("X KEY OR PAD B: TITLE", "X: TITLE"), MIDDLE, top + 74,
                   (LabelStyle){ALIGN_CENTRE, GREY});
}

// The camera with the shake added, in whole pixels so that all things scroll together.
static Vec2 shaken_view(const Game *game) {
    const float golden_angle = 2.39996f; // radians; each frame then shakes in a new direction
    float shake = game->profile.is_on[TOGGLE_SHAKE] ? game->world.effects.shake : 0;
    Vec2 offset = vec2_from_angle(shake, game->scene_frames % 256 * golden_angle);
    Vec2 view = vec2_add(game->world.camera, offset);
    return vec2(roundf(view.x), roundf(view.y));
}

void pop_draw_screen(const Game *game) {
    if (game->scene == SCENE_TITLE) {
        draw_title(game);
        return;
    }

    pop_draw_arena(&game->world, shaken_view(game));
    pop_draw_hud(game);
    if (game->scene == SCENE_GAME_OVER) {
        draw_game_over(game);
    } else if (game->control_state.mouse_aims) {
        Vec2 at = vec2_add(game->control_state.mouse_position, vec2(1, 1));
        draw_sprite_centred(SPRITE_CROSSHAIR, at);
    }
}
