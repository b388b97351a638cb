// Each kind has a colour, a size and an outline of its own, and shows what it is about to do.
#include "draw.h"
#include "minds.h"

static bool blinks(int frames) {
    return frames / 3 % 2 == 0;
}

static void draw_small(Vec2 at, Vec2 gaze) {
    sprite_at(SPRITE_SMALL + (gaze.x > -0.4f) + (gaze.x > 0.4f), at);
}

static void draw_ball(Vec2 at, float radius, int color, int shade) {
    disc(at, radius, shade);
    disc(vec2(at.x - 1, at.y - 1), radius - 2, color);
    elli(at.x - radius * 0.45f, at.y - radius * 0.6f, radius / 6, radius / 10, WHITE);
}

static void draw_health(const Enemy *enemy, Vec2 at) {
    if (enemy->health == enemy->full_health) return;
    float radius = enemy->body.radius, share = (float)enemy->health / enemy->full_health;
    rect(at.x - radius, at.y - radius - 4, 2 * radius + 1, 3, BLACK);
    rect(at.x - radius + 1, at.y - radius - 3, ceilf((2 * radius - 1) * share), 1, WHITE);
}

// A scowl. The fast ones have yellow eyes.
static void draw_large(const Enemy *enemy, Vec2 at, Vec2 gaze) {
    float radius = enemy->body.radius, eye = floorf(radius / 4);
    draw_ball(at, radius, PURPLE, PLUM);
    Vec2 face = along(at, gaze, radius / 5);
    face = vec2(floorf(face.x), floorf(face.y));
    for (int side = -1; side <= 1; side += 2) {
        Vec2 socket = vec2(face.x + side * (eye + 2), face.y - 2);
        disc(socket, eye, enemy->pace == FAST_PACE ? YELLOW : WHITE);
        Vec2 pupil = along(socket, gaze, eye / 2);
        rect(pupil.x, pupil.y, 2, 2, BLACK);
        for (int row = 0; row < 2; row++) {
            line(socket.x - side * eye, socket.y - eye + row + 1, socket.x + side * eye,
                 socket.y - eye + row - 1, BLACK);
        }
    }
    rect(face.x - eye - 1, face.y + eye + 1, 2 * eye + 3, 3, BLACK);
    for (int tooth = -(int)eye; tooth <= (int)eye; tooth += 2) {
        pix(face.x + tooth, face.y + eye + 1, WHITE);
    }
}

// A bubble with its young circling inside.
static void draw_carrier(const Enemy *enemy, Vec2 at, Vec2 gaze, int frame) {
    enum { YOUNG = 4, TURN_FRAMES = 120 };
    float radius = enemy->body.radius;
    disc(at, radius, enemy->pace == FAST_PACE ? YELLOW : PINK);
    disc(at, radius - 1, PINK);
    disc(at, radius - 3, BLACK);
    for (int i = 0; i < YOUNG; i++) {
        float turns = (float)(frame % TURN_FRAMES) / TURN_FRAMES + (float)i / YOUNG;
        draw_small(vec2_add(at, vec2_from_angle(5, turns * 2 * PI)), gaze);
    }
    disc(along(at, gaze, radius - 1), 2, WHITE);
}

// One great eye, which glows before it fires.
static void draw_ranged(const Enemy *enemy, Vec2 at, Vec2 gaze) {
    sprite_at(SPRITE_RANGED, at);
    Vec2 pupil = along(at, gaze, 1);
    rect(pupil.x - 0.5f, pupil.y - 0.5f, 2, 2, BLACK);
    if (enemy->timer >= FIRE_WARNING) return;
    disc(along(at, gaze, 6), 3 - 3.0f * enemy->timer / FIRE_WARNING,
         blinks(enemy->timer) ? WHITE : GREEN);
}

// A horned dart. As it winds up, dots mark the line of its lunge.
static void draw_dasher(const Enemy *enemy, Vec2 at, Vec2 gaze) {
    Vec2 ahead = enemy->phase == HUNTING ? gaze : pop_enemy_facing(enemy);
    if (enemy->phase == WINDING_UP) {
        for (int step = 12 - enemy->timer % 4; step < LUNGE_REACH; step += 4) {
            Vec2 dot = along(at, ahead, step);
            pix(dot.x, dot.y, ORANGE);
        }
    }
    if (enemy->phase == LUNGING) {
        disc(along(at, ahead, -9), 1, ORANGE);
        disc(along(at, ahead, -5), 2, YELLOW);
    }
    Vec2 side = vec2(-ahead.y, ahead.x), tip = along(at, ahead, 8), tail = along(at, ahead, -4);
    bool glows = enemy->phase == WINDING_UP && blinks(enemy->timer);
    quad(tip, along(tail, side, 5.5f), at, along(tail, side, -5.5f), glows ? WHITE : YELLOW);
    sprite_at(SPRITE_DASHER, at);
}

// A bomb. Once it is lit, a dotted ring shows how far the blast will reach.
static void draw_bomber(const Enemy *enemy, Vec2 at, int frame) {
    enum { DOTS = 24 };
    sprite_at(SPRITE_BOMBER, at);
    line(at.x + 1, at.y - 4, at.x + 2, at.y - 5, WHITE);
    disc(vec2(at.x + 3, at.y - 6), 1, blinks(frame) ? YELLOW : ORANGE);
    if (enemy->phase == HUNTING) return;
    if (blinks(enemy->timer)) disc(at, enemy->body.radius + 1, YELLOW);
    for (int i = 0; i < DOTS; i++) {
        Vec2 dot = vec2_add(at, vec2_from_angle(BLAST_RADIUS, i * 2 * PI / DOTS));
        pix(dot.x, dot.y, YELLOW);
    }
}

void pop_draw_enemy(const Enemy *enemy, Vec2 at, Vec2 gaze, int frame) {
    switch (enemy->species) {
    case LARGE: draw_large(enemy, at, gaze); break;
    case CARRIER: draw_carrier(enemy, at, gaze, frame); break;
    case RANGED: draw_ranged(enemy, at, gaze); break;
    case DASHER: draw_dasher(enemy, at, gaze); break;
    case BOMBER: draw_bomber(enemy, at, frame); break;
    default: draw_small(at, gaze); break;
    }
    bool big = pop_is_big(enemy->species);
    if (big) draw_health(enemy, at);
    if (enemy->flash <= 2) return;
    if (big) {
        hoop(at, enemy->body.radius, WHITE); // a whole disc would strobe under the spray
    } else {
        disc(at, enemy->body.radius, WHITE);
    }
}
