#include "draw_enemies.h"

#include "draw_helpers.h"
#include "enemy_ai.h"

static bool blinks(int frames) {
    return frames / 3 % 2 == 0;
}

static void draw_small(Vec2 at, Vec2 look) {
    int sprite = SPRITE_SMALL;                     // looking left
    if (look.x > -0.4f) sprite = SPRITE_SMALL + 1; // ahead
    if (look.x > 0.4f) sprite = SPRITE_SMALL + 2;  // right
    draw_sprite_centred(sprite, at);
}

static void draw_ball(Vec2 at, float radius, int color, int shade) {
    fill_circle(at, radius, shade);
    fill_circle(vec2(at.x - 1, at.y - 1), radius - 2, color);
    elli(at.x - radius * 0.45f, at.y - radius * 0.6f, radius / 6, radius / 10, WHITE);
}

static void draw_health(const Enemy *enemy, Vec2 at) {
    if (enemy->health == enemy->full_health) return;
    float radius = enemy->body.radius;
    float share = (float)enemy->health / enemy->full_health;
    rect(at.x - radius, at.y - radius - 4, 2 * radius + 1, 3, BLACK);
    rect(at.x - radius + 1, at.y - radius - 3, ceilf((2 * radius - 1) * share), 1, WHITE);
}

// A scowling face. The fast ones have yellow eyes.
static void draw_large(const Enemy *enemy, Vec2 at, Vec2 look) {
    float radius = enemy->body.radius;
    draw_ball(at, radius, PURPLE, PLUM);

    float eye = floorf(radius / 4); // its radius
    Vec2 face = along(at, look, radius / 5);
    face = vec2(floorf(face.x), floorf(face.y));
    for (int side = -1; side <= 1; side += 2) {
        Vec2 socket = vec2(face.x + side * (eye + 2), face.y - 2);
        fill_circle(socket, eye, enemy->speed_percent == FAST_PERCENT ? YELLOW : WHITE);
        Vec2 pupil = along(socket, look, eye / 2);
        rect(pupil.x, pupil.y, 2, 2, BLACK);
        for (int row = 0; row < 2; row++) { // the eyebrow
            line(socket.x - side * eye, socket.y - eye + row + 1, socket.x + side * eye,
                 socket.y - eye + row - 1, BLACK);
        }
    }

    // The mouth.
    rect(face.x - eye - 1, face.y + eye + 1, 2 * eye + 3, 3, BLACK);
    for (int tooth = -(int)eye; tooth <= (int)eye; tooth += 2) {
        pix(face.x + tooth, face.y + eye + 1, WHITE);
    }
}

// A bubble with small enemies circling inside.
static void draw_carrier(const Enemy *enemy, Vec2 at, Vec2 look, int frame) {
    enum { PASSENGERS = 4, TURN_FRAMES = 120 };
    float radius = enemy->body.radius;
    fill_circle(at, radius, enemy->speed_percent == FAST_PERCENT ? YELLOW : PINK);
    fill_circle(at, radius - 1, PINK);
    fill_circle(at, radius - 3, BLACK);
    for (int i = 0; i < PASSENGERS; i++) {
        float turns = (float)(frame % TURN_FRAMES) / TURN_FRAMES + (float)i / PASSENGERS;
        draw_small(vec2_add(at, vec2_from_angle(5, turns * 2 * PI)), look);
    }
    fill_circle(along(at, look, radius - 1), 2, WHITE);
}

// One great eye, which glows before it fires.
static void draw_ranged(const Enemy *enemy, Vec2 at, Vec2 look) {
    draw_sprite_centred(SPRITE_RANGED, at);
    Vec2 pupil = along(at, look, 1);
    rect(pupil.x - 0.5f, pupil.y - 0.5f, 2, 2, BLACK);
    if (enemy->timer >= FIRE_WARNING) return;

    float glow_radius = 3 - 3.0f * enemy->timer / FIRE_WARNING;
    fill_circle(along(at, look, 6), glow_radius, blinks(enemy->timer) ? WHITE : GREEN);
}

// A horned dart. As it winds up, dots mark the line of its lunge.
static void draw_dasher(const Enemy *enemy, Vec2 at, Vec2 look) {
    Vec2 ahead = enemy->phase == CHASING ? look : pop_enemy_facing(enemy);
    if (enemy->phase == WINDING_UP) {
        for (int step = 12 - enemy->timer % 4; step < LUNGE_REACH; step += 4) {
            Vec2 dot = along(at, ahead, step);
            pix(dot.x, dot.y, ORANGE);
        }
    }
    if (enemy->phase == LUNGING) {
        fill_circle(along(at, ahead, -9), 1, ORANGE);
        fill_circle(along(at, ahead, -5), 2, YELLOW);
    }

    Vec2 side = vec2(-ahead.y, ahead.x);
    Vec2 tip = along(at, ahead, 8);
    Vec2 tail = along(at, ahead, -4);
    bool glows = enemy->phase == WINDING_UP && blinks(enemy->timer);
    fill_quad(tip, along(tail, side, 5.5f), at, along(tail, side, -5.5f), glows ? WHITE : YELLOW);
    draw_sprite_centred(SPRITE_DASHER, at);
}

// A bomb. Once it is lit, a dotted ring shows how far the blast will reach.
static void draw_bomber(const Enemy *enemy, Vec2 at, int frame) {
    enum { DOTS = 24 };
    draw_sprite_centred(SPRITE_BOMBER, at);
    line(at.x + 1, at.y - 4, at.x + 2, at.y - 5, WHITE);
    fill_circle(vec2(at.x + 3, at.y - 6), 1, blinks(frame) ? YELLOW : ORANGE);
    if (enemy->phase == CHASING) return;

    if (blinks(enemy->timer)) fill_circle(at, enemy->body.radius + 1, YELLOW);
    for (int i = 0; i < DOTS; i++) {
        Vec2 dot = vec2_add(at, vec2_from_angle(BLAST_RADIUS, i * 2 * PI / DOTS));
        pix(dot.x, dot.y, YELLOW);
    }
}

void pop_draw_enemy(const Enemy *enemy, Vec2 at, Vec2 look, int frame) {
    switch (enemy->kind) {
    case LARGE: draw_large(enemy, at, look); break;
    case CARRIER: draw_carrier(enemy, at, look, frame); break;
    case RANGED: draw_ranged(enemy, at, look); break;
    case DASHER: draw_dasher(enemy, at, look); break;
    case BOMBER: draw_bomber(enemy, at, frame); break;
    default: draw_small(at, look); break;
    }

    bool big = pop_is_big(enemy->kind);
    if (big) draw_health(enemy, at);

    // A hit shows white for the first half of its flash.
    if (enemy->flash <= 2) return;
    if (big) {
        stroke_circle(at, enemy->body.radius, WHITE); // a whole disc would strobe under the spray
    } else {
        fill_circle(at, enemy->body.radius, WHITE);
    }
}
