// The cart around a problem's functions: it shows their cases as pictures, and plays a chapter's
// game. It is compiled after the reader's code, with the lines of the problem's file that use it.
#ifndef LESSON_SCENE_H
#define LESSON_SCENE_H

#include "runtime/cart/colors.h"
#include "studio/lesson/trial.h"

// ---- For `given` lines. Each use has numbers of its own, in whatever order C evaluates them.

static inline float scene_pick(uint64_t seed, int use, int low, int high) {
    uint64_t generator = seed * 1000003 + (uint64_t)use * 7919;
    random_bits(&generator);
    return (float)(low + (int)(random_bits(&generator) % (uint32_t)(high - low + 1)));
}

// A whole number with both ends included, an angle in tenths, a place that is well within the
// picture, and a vector whose parts are whole numbers up to a size.
#define PICK(low, high) scene_pick(scene_seed, __COUNTER__, low, high)
#define ANY_ANGLE (PICK(0, 62) / 10)
#define ANY_PLACE vec2(PICK(40, 200), PICK(36, 100))
#define ANY_VECTOR(size) vec2(PICK(-(size), size), PICK(-(size), size))

// ---- For `draw` and `show` lines, and for games

#define SCENE_CENTRE vec2(120, 68)

// The place that is some way from another, along an angle.
static inline Vec2 scene_step(Vec2 from, float way, float angle) {
    return vec2_add(from, vec2_from_angle(way, angle));
}

// Where something with a steady velocity is after some frames.
static inline Vec2 scene_after(Vec2 from, Vec2 velocity, float frames) {
    return vec2_add(from, vec2_scale(velocity, frames));
}

static inline void scene_line(Vec2 from, Vec2 to, int color) {
    line(from.x, from.y, to.x, to.y, color);
}

static inline void scene_ball(Vec2 at, float radius, int color) {
    circ(at.x, at.y, radius, color);
    guide_keep_clear(at, radius);
}

static inline void scene_ring(Vec2 at, float radius, int color) {
    circb(at.x, at.y, radius, color);
}

// A filled box of some half width and half length, whose length lies along an angle.
static inline void scene_slab(Vec2 at, Vec2 half, float angle, int color) {
    Vec2 a = vec2_rotate(half, angle);
    Vec2 b = vec2_rotate(vec2(-half.x, half.y), angle);
    tri(at.x + a.x, at.y + a.y, at.x + b.x, at.y + b.y, at.x - a.x, at.y - a.y, color);
    tri(at.x + a.x, at.y + a.y, at.x - b.x, at.y - b.y, at.x - a.x, at.y - a.y, color);
}

// It is 10 pixels wide and 18 long.
static inline void scene_car(Vec2 at, float angle, int color) {
    scene_slab(scene_step(at, 5, angle), vec2(6, 2), angle, GREY);
    scene_slab(scene_step(at, -5, angle), vec2(6, 2), angle, GREY);
    scene_slab(at, vec2(4.5f, 9), angle, color);
    scene_slab(scene_step(at, 3, angle), vec2(3.5f, 1.5f), angle, NAVY);
    scene_slab(scene_step(at, 8.5f, angle), vec2(3.5f, 0.7f), angle, WHITE);
    guide_keep_clear(at, 9);
}

static inline void scene_ship(Vec2 at, float angle, int color) {
    Vec2 nose = scene_step(at, 8, angle);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 wing = scene_step(at, 7, angle + (float)side * 2.4f);
        tri(nose.x, nose.y, wing.x, wing.y, at.x, at.y, color);
    }
    guide_keep_clear(at, 7);
}

// A round creature that looks along an angle.
static inline void scene_face(Vec2 at, float angle, int color) {
    scene_ball(at, 5, color);
    for (int side = -1; side <= 1; side += 2) {
        scene_ball(scene_step(at, 3.5f, angle + (float)side * 0.65f), 1, WHITE);
        Vec2 pupil = scene_step(at, 4.4f, angle + (float)side * 0.5f);
        pix(pupil.x, pupil.y, BLACK);
    }
}

static inline void scene_wall(Vec2 from, Vec2 to) {
    scene_slab(vec2_lerp(from, to, 0.5f), vec2(1.5f, vec2_distance(from, to) / 2),
               angle_to(from, to), SILVER);
}

static inline void scene_name(Vec2 at, const char *name, int color) {
    guide_label(vec2(at.x, at.y - 12), name, color);
}

// Text that is centred on the screen, with a shadow.
static inline void scene_banner(const char *text, float y, int color) {
    float x = (float)(240 - print(text, 0, -99)) / 2;
    print(text, x + 1, y + 1, BLACK);
    print(text, x, y, color);
}

// ---- The cart

// Tries one case of a part. With a phase of 0 to 1 it also draws that moment of the case.
typedef CartTrialResult SceneCase(int index, float phase);

typedef struct {
    int part_count;
    SceneCase *cases[CART_TRIAL_PARTS];
    const char *names[CART_TRIAL_PARTS];
    void (*play)(void); // one frame of the game; NULL for a problem
} Scene;

typedef struct {
    bool is_judged, is_playing, is_browsing;
    bool passed[CART_TRIAL_PARTS][CART_TRIAL_CASES];
    bool works[CART_TRIAL_PARTS];
    int part, index; // of the case that is shown
    int frames;      // for which it has been
} SceneState;

enum { SCENE_FRAMES = 100, SCENE_MOVING_FRAMES = 70, SCENE_PIPS_X = 78, SCENE_PIP_W = 4 };

// It opens on the first case that fails. A game opens on itself, unless that part has been begun.
static inline void scene_judge(const Scene *scene, SceneState *view) {
    view->is_judged = true;
    view->is_playing = scene->play;
    for (int part = scene->part_count - 1; part >= 0; part--) {
        bool is_blank = true;
        view->works[part] = true;
        for (int i = CART_TRIAL_CASES - 1; i >= 0; i--) {
            CartTrialResult result = scene->cases[part](i, -1);
            view->passed[part][i] = result.passed;
            is_blank &= (result.mistakes & CART_TRIAL_BLANK) != 0;
            if (result.passed) continue;
            view->works[part] = false;
            view->part = part;
            view->index = i;
        }
        if (!view->works[part]) view->is_playing = scene->play && is_blank;
    }
}

// Once every case passes, they go by on their own until the reader picks one.
static inline void scene_browse(const Scene *scene, SceneState *view) {
    int step = btnp(RIGHT, 15, 5) - btnp(LEFT, 15, 5);
    int pip = (mouse().x - SCENE_PIPS_X) / SCENE_PIP_W;
    if (mouse().clicked && mouse().y < 12 && pip >= 0 && pip < CART_TRIAL_CASES)
        step = pip - view->index;
    view->is_browsing |= step != 0;
    view->frames = (view->frames + 1) % SCENE_FRAMES;
    if (view->frames == 0 && view->works[view->part] && !view->is_browsing) step = 1;
    if (step) view->frames = 0;
    view->index = (view->index + step + CART_TRIAL_CASES) % CART_TRIAL_CASES;
    view->part = (view->part + btnp(DOWN) - btnp(UP) + scene->part_count) % scene->part_count;
}

static inline void scene_draw_case(const Scene *scene, const SceneState *view) {
    cls(BLACK);
    for (int i = 0; i < 13 * 7; i++)
        pix((float)(i % 13 * 20), (float)(8 + (i - i % 13) / 13 * 20), NAVY);
    guide_keep_box_clear(0, 0, 240, 10);
    guide_keep_box_clear(0, 126, 240, 10);
    float phase = fminf((float)view->frames / SCENE_MOVING_FRAMES, 1);
    CartTrialResult result = scene->cases[view->part](view->index, phase);
    rect(0, 0, 240, 10, NAVY);
    rect(0, 126, 240, 10, BLACK);
    line(0, 126, 239, 126, NAVY);
    print(scene->names[view->part], 2, 2, WHITE, .small = true);
    for (int i = 0; i < CART_TRIAL_CASES; i++) {
        float x = (float)(SCENE_PIPS_X + i * SCENE_PIP_W);
        bool passed = view->passed[view->part][i];
        rect(x, passed ? 3 : 2, SCENE_PIP_W - 1, passed ? 3 : 5, passed ? GREEN : RED);
        if (i == view->index) rect(x, 8, SCENE_PIP_W - 1, 2, WHITE);
    }
    int width = print(format("yours %s", cart_trial_text(result.got)), 2, 128,
                      result.passed ? YELLOW : RED, .small = true);
    print(result.passed ? "right!" : format("wanted %s", cart_trial_text(result.want)),
          (float)width + 10, 128, GREEN, .small = true);
    const char *keys = scene->play ? "arrows: cases  X: play" : "Left/Right: cases";
    print(keys, (float)(238 - print(keys, 0, -99, .small = true)), 128, SILVER, .small = true);
}

// The names of the functions that a game still lacks.
static inline void scene_draw_missing(const Scene *scene, const SceneState *view) {
    const char *missing = "";
    for (int part = 0; part < scene->part_count; part++) {
        if (!view->works[part]) missing = format("%s  %s", missing, scene->names[part]);
    }
    if (!*missing) return;
    rect(0, 128, 240, 8, PLUM);
    print(format("To do:%s", missing), 2, 129, PEACH, .small = true);
    print("X: cases", 208, 129, SILVER, .small = true);
}

static inline void scene_tic(const Scene *scene, SceneState *view) {
    if (!view->is_judged) scene_judge(scene, view);
    if (scene->play && btnp(BTN_B)) view->is_playing = !view->is_playing;
    if (view->is_playing) {
        scene->play();
        scene_draw_missing(scene, view);
    } else {
        scene_browse(scene, view);
        scene_draw_case(scene, view);
    }
}

#endif
