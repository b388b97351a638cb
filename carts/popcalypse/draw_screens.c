// The title screen, and the one after the fight.
#include "draw.h"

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
enum { LOGO_ROWS = 5, LOGO_COLUMNS = 49, POP_COLUMNS = 15, BEAD = 4 };

// Its beads fly in from all sides, and then a swell runs through them.
static void draw_logo(float top, int frame) {
    enum { ARRIVAL = 30, SWELL_EVERY = 150 };
    float to_go = fmaxf(0, 1 - (float)frame / ARRIVAL);
    for (int column = 0; column < LOGO_COLUMNS; column++) {
        int from_crest = column + 10 - frame % SWELL_EVERY;
        float lift = fmaxf(0, 3 - from_crest * from_crest / 8.0f);
        for (int row = 0; row < LOGO_ROWS; row++) {
            if (LOGO[row][column] == ' ') continue;
            Vec2 home = {MIDDLE + (column - LOGO_COLUMNS / 2.0f) * BEAD, top + row * BEAD - lift};
            Vec2 at = vec2_add(home, vec2_from_angle(160 * to_go * to_go, column * 7 + row * 3));
            spr(SPRITE_BEAD + (column >= POP_COLUMNS), at.x, at.y, .colorkey = SEE_THROUGH);
        }
    }
}

static void draw_controls(float top) {
    static const char *const ROWS[][4] = {
        {"", "KEYS, MOUSE", "PAD", ""},
        {"MOVE", "W A S D", "LEFT STICK", "Mouse or right stick aims"},
        {"SLASH", "LEFT CLICK", "A", "Tap: combo. Hold: lunge"},
        {"SHOOT", "RIGHT CLICK", "B", "Tap: ray. Hold: spray"},
        {"DASH", "SHIFT", "X", "Slips through anything"},
        {"VORTEX", "E", "TAP Y", "Gathers them, then bursts"},
        {"CANNON", "SPACE", "HOLD Y", "Pops charge it"},
    };
    static const int LEFTS[] = {12, 42, 92, 138}, COLORS[] = {CYAN, WHITE, WHITE, GREY};
    enum { ROW_COUNT = sizeof ROWS / sizeof *ROWS, ROW_HEIGHT = 7 };
    rect(7, top - 3, VIEW_WIDTH - 14, ROW_COUNT * ROW_HEIGHT + 4, BLACK);
    for (int row = 0; row < ROW_COUNT; row++) {
        for (int column = 0; column < 4; column++) {
            print(ROWS[row][column], LEFTS[column], top + row * ROW_HEIGHT,
                  row == 0 ? GREY : COLORS[column], .small = true);
        }
    }
}

static void draw_cast(float y, int frame) {
    static const Species ORDER[SPECIES_COUNT] = {SMALL, RANGED, LARGE, CARRIER, DASHER, BOMBER};
    enum { SPACING = 38, LOOK_FRAMES = 240 };
    for (int i = 0; i < SPECIES_COUNT; i++) {
        const Traits *traits = &POP_TRAITS[ORDER[i]];
        Enemy model = {
            .body.radius = traits->least_radius, .species = ORDER[i], .timer = INT16_MAX};
        float x = MIDDLE + (i - (SPECIES_COUNT - 1) / 2.0f) * SPACING;
        Vec2 gaze = vec2_from_angle(1, frame % LOOK_FRAMES * 2 * PI / LOOK_FRAMES + i);
        pop_draw_enemy(&model, vec2(x, y), gaze, frame);
        pop_label(traits->name, x, y + 15, (Label){CENTRED, traits->color});
    }
}

void pop_draw_switches(const Profile *profile, float y, bool with_pad) {
    const char *sound = profile->is_on[SWITCH_SOUND] ? "ON" : "OFF";
    const char *shake = profile->is_on[SWITCH_SHAKE] ? "ON" : "OFF";
    pop_label(format("%s: SOUND %s", with_pad ? "M/X" : "M", sound), 7, y, (Label){.color = GREY});
    pop_label(format("%s: SHAKE %s", with_pad ? "K/Y" : "K", shake), VIEW_WIDTH - 7, y,
              (Label){FLUSH_RIGHT, GREY});
}

static int beckoning(int frame) {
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

void pop_draw_title(const Game *game) {
    int frame = game->scene_frames;
    draw_backdrop(frame);
    draw_controls(40);
    draw_cast(104, frame);
    pop_label("BALL-", 20, 3, (Label){0, WHITE, 1});
    if (game->profile.best > 0) {
        pop_label(format("BEST %d", game->profile.best), VIEW_WIDTH - 21, 3,
                  (Label){FLUSH_RIGHT, YELLOW, 1});
    }
    draw_logo(13, frame);
    pop_draw_switches(&game->profile, 128, true);
    pop_label("ENTER OR PAD A", MIDDLE, 128, (Label){CENTRED, beckoning(frame), 1});
}

static const char *verdict(const Game *game) {
    if (game->standing == SCORE_IS_BEST) return "A NEW BEST!";
    if (pop_is_sandbox(&game->world)) return "A SANDBOX KEEPS NO SCORE";
    if (game->standing == SCORE_VOID) return "VOID: A SECRET KEY";
    return format("BEST %d", game->profile.best);
}

// A card that rises from below.
void pop_draw_over(const Game *game) {
    enum { WIDTH = 156, HEIGHT = 84, RISE_FRAMES = 16 };
    float to_go = fmaxf(0, (float)(MOURNING - game->scene_frames) / RISE_FRAMES);
    if (to_go > 1) return;
    float top = 30 + floorf(VIEW_HEIGHT * to_go * to_go);
    int seconds = game->survived / SECOND;
    int shine = game->standing == SCORE_IS_BEST ? beckoning(game->scene_frames) : GREY;

    rect(MIDDLE - WIDTH / 2.0f, top, WIDTH, HEIGHT, BLACK);
    rectb(MIDDLE - WIDTH / 2.0f + 1, top + 1, WIDTH - 2, HEIGHT - 2, RED);
    pop_label("POPPED!", MIDDLE, top + 8, (Label){CENTRED, RED, 2});
    pop_label(format("%d", game->world.score), MIDDLE, top + 25, (Label){CENTRED, WHITE, 3});
    pop_label(verdict(game), MIDDLE, top + 45, (Label){CENTRED, shine, 1});
    pop_label(format("%d POPS IN %d:%02d", game->world.pops, seconds / 60, seconds % 60), MIDDLE,
              top + 55, (Label){CENTRED, GREY});
    pop_label("ENTER OR PAD A: AGAIN", MIDDLE, top + 66, (Label){CENTRED, CYAN, 1});
    pop_label("X KEY OR PAD B: TITLE", MIDDLE, top + 74, (Label){CENTRED, GREY});
}
