// The cart around a problem's functions: it shows their cases as pictures, and plays a chapter's
// game. It is compiled after the reader's code, with the lines of the problem's file that use it.
#ifndef STUDY_SCENE_H
#define STUDY_SCENE_H

#include "runtime/cart/colors.h"
#include "studio/lesson/trial.h"

#include <string.h>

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

// All of these are guides, which a lesson's page paints sharply. They lie over any pixels.

static inline void scene_line(Vec2 from, Vec2 to, int color) {
    guide_line(from, to, color);
}

static inline void scene_dot(Vec2 at, float radius, int color) {
    guide_ring(at, radius, color, .fill = color);
}

// The same, but labels keep off it.
static inline void scene_ball(Vec2 at, float radius, int color) {
    scene_dot(at, radius, color);
    guide_keep_clear(at, radius);
}

static inline void scene_ring(Vec2 at, float radius, int color) {
    guide_ring(at, radius, color);
}

// A box of some half width and half length, whose length lies along an angle. A colour of -1 leaves
// out the outline or the inside.
static inline void scene_box(Vec2 at, Vec2 half, float angle, int color, int fill) {
    Vec2 a = vec2_rotate(half, angle), b = vec2_rotate(vec2(-half.x, half.y), angle);
    Vec2 corners[] = {vec2_add(at, a), vec2_add(at, b), vec2_sub(at, a), vec2_sub(at, b)};
    guide_polygon(corners, 4, color, .fill = fill);
}

static inline void scene_slab(Vec2 at, Vec2 half, float angle, int color) {
    scene_box(at, half, angle, -1, color);
}

// A filled box, given as for rect.
static inline void scene_rect(float x, float y, float w, float h, int color) {
    if (w > 0) scene_slab(vec2(x + (w - 1) / 2, y + (h - 1) / 2), vec2(w / 2, h / 2), 0, color);
}

// An outline around the same.
static inline void scene_frame(float x, float y, float w, float h, int color) {
    scene_box(vec2(x + (w - 1) / 2, y + (h - 1) / 2), vec2(w / 2, h / 2), 0, color, -1);
}

static inline void scene_triangle(Vec2 a, Vec2 b, Vec2 c, int color) {
    Vec2 corners[] = {a, b, c};
    guide_polygon(corners, 3, color, .fill = color);
}

// A ring that is seen from the side.
static inline void scene_hoop(Vec2 at, Vec2 half, int color) {
    Vec2 rim[25];
    for (int i = 0; i < 25; i++) {
        Vec2 way = vec2_from_angle(1, (float)i * PI / 12);
        rim[i] = vec2(at.x + half.x * way.x, at.y + half.y * way.y);
    }
    guide_path(rim, 25, color);
}

// It is 10 pixels wide and 18 long.
static inline void scene_car(Vec2 at, float angle, int color) {
    scene_slab(scene_step(at, 5.5f, angle), vec2(5.7f, 1.8f), angle, GREY);
    scene_slab(scene_step(at, -5.5f, angle), vec2(5.7f, 1.8f), angle, GREY);
    scene_box(at, vec2(4.2f, 8.7f), angle, color, color);
    scene_slab(scene_step(at, 3, angle), vec2(3.5f, 1.5f), angle, NAVY);
    scene_slab(scene_step(at, -5, angle), vec2(3, 0.7f), angle, NAVY);
    for (int side = -1; side <= 1; side += 2)
        scene_dot(scene_step(at, 8.4f, angle + (float)side * 0.33f), 0.9f, WHITE);
    guide_keep_clear(at, 9);
}

static inline void scene_ship(Vec2 at, float angle, int color) {
    for (int side = -1; side <= 1; side += 2) {
        Vec2 wing = scene_step(at, 7, angle + (float)side * 2.4f);
        scene_triangle(scene_step(at, 8, angle), wing, scene_step(at, -1.5f, angle), color);
    }
    guide_keep_clear(at, 7);
}

// A round creature that looks along an angle.
static inline void scene_face(Vec2 at, float angle, int color) {
    scene_ball(at, 5, color);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 eye = scene_step(at, 3, angle + (float)side * 0.7f);
        scene_dot(eye, 1.6f, WHITE);
        scene_dot(scene_step(eye, 0.6f, angle), 0.9f, BLACK);
    }
}

static inline void scene_wall(Vec2 from, Vec2 to) {
    scene_slab(vec2_lerp(from, to, 0.5f), vec2(1.5f, vec2_distance(from, to) / 2),
               angle_to(from, to), SILVER);
}

static inline void scene_name(Vec2 at, const char *name, int color) {
    guide_label(vec2(at.x, at.y - 12), name, color);
}

// Text that is centred on the screen.
static inline void scene_banner(const char *text, float y, int color) {
    guide_label(vec2(120, y + 3), text, color);
}

// One number as a bar along the bottom: yours above the right one.
static inline void scene_meter(float length, bool is_yours, int color) {
    scene_rect(20, is_yours ? 115 : 120, length, 3, color);
}

// ---- The cart

// Tries one case of a part. With a phase of 0 to 1 it also draws that moment of the case.
typedef CartTrialResult SceneCase(int index, float phase);

typedef struct {
    int part_count;
    SceneCase *cases[CART_TRIAL_PARTS];
    const char *names[CART_TRIAL_PARTS];
    void (*play)(void); // one frame of the game; NULL for a problem
    const char *keys;   // the game's, as for guide_caption
} Scene;

typedef struct {
    bool is_judged, is_playing, is_browsing;
    bool passed[CART_TRIAL_PARTS][CART_TRIAL_CASES];
    bool works[CART_TRIAL_PARTS];
    int part, index; // of the case that is shown
    int frames;      // for which it has been
} SceneState;

enum { SCENE_FRAMES = 100, SCENE_MOVING_FRAMES = 70, SCENE_PIP_W = 240 / CART_TRIAL_CASES };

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
    int pip = mouse().x / SCENE_PIP_W;
    if (mouse().clicked && mouse().y < 12 && pip >= 0 && pip < CART_TRIAL_CASES)
        step = pip - view->index;
    view->is_browsing |= step != 0;
    view->frames = (view->frames + 1) % SCENE_FRAMES;
    if (view->frames == 0 && view->works[view->part] && !view->is_browsing) step = 1;
    if (step) view->frames = 0;
    view->index = (view->index + step + CART_TRIAL_CASES) % CART_TRIAL_CASES;
    view->part = (view->part + btnp(DOWN) - btnp(UP) + scene->part_count) % scene->part_count;
}

// A pip for each case, and under them what the function gave and what was wanted.
static inline void scene_draw_score(const Scene *scene, const SceneState *view,
                                    CartTrialResult result) {
    for (int i = 0; i < CART_TRIAL_CASES; i++) {
        float x = (float)(i * SCENE_PIP_W);
        bool passed = view->passed[view->part][i];
        scene_rect(x + 0.5f, 0, SCENE_PIP_W - 1, passed ? 1.5f : 3, passed ? GREEN : RED);
        if (i == view->index) scene_rect(x + 0.5f, 3.5f, SCENE_PIP_W - 1, 1, WHITE);
    }
    const char *who = scene->play ? scene->names[view->part] : "yours";
    const char *gave = format("%s: %s", who, cart_trial_text(result.got));
    guide_label(vec2(6 + 2.1f * (float)strlen(gave), 9), gave, result.passed ? YELLOW : RED);
    const char *wanted =
        result.passed ? "right!" : format("wanted: %s", cart_trial_text(result.want));
    guide_label(vec2(234 - 2.1f * (float)strlen(wanted), 9), wanted, GREEN);
}

static inline void scene_draw_case(const Scene *scene, const SceneState *view) {
    cls(BLACK);
    float phase = fminf((float)view->frames / SCENE_MOVING_FRAMES, 1);
    scene_draw_score(scene, view, scene->cases[view->part](view->index, phase));
    guide_caption("",
                  scene->play ? "Left/Right cases, Up/Down functions, X play" : "Left/Right cases",
                  .more = "");
}

// Over the game stand the names of the functions that it still lacks.
static inline void scene_draw_game(const Scene *scene, const SceneState *view) {
    scene->play();
    const char *missing = "";
    for (int part = 0; part < scene->part_count; part++) {
        if (!view->works[part])
            missing = format("%s%s %s", missing, *missing ? "," : "To do:", scene->names[part]);
    }
    if (*missing) scene_banner(missing, 11, PEACH);
    guide_caption("", format("%s, X cases", scene->keys), .more = "");
}

static inline void scene_tic(const Scene *scene, SceneState *view) {
    if (!view->is_judged) scene_judge(scene, view);
    if (scene->play && btnp(BTN_B)) view->is_playing = !view->is_playing;
    if (view->is_playing) {
        scene_draw_game(scene, view);
    } else {
        scene_browse(scene, view);
        scene_draw_case(scene, view);
    }
}

#endif
