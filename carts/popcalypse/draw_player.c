#include "draw_player.h"

#include "draw_helpers.h"

enum { SWEEP_FRAMES = 3, CUT_FRAMES = 9, RAY_FRAMES = 7, CRESCENT_PIECES = 14 };

// A blade's trail, from its thin tail at one angle to its head at another.
static void draw_crescent(Circle range, float tail, float head, float thickness, int color) {
    Vec2 outer = {0, 0};
    Vec2 inner = {0, 0};
    for (int i = 0; i <= CRESCENT_PIECES; i++) {
        float share = (float)i / CRESCENT_PIECES;
        Vec2 ray = vec2_from_angle(1, tail + (head - tail) * share);
        float width = thickness * (float)sin(PI * share * share);
        Vec2 next_outer = along(range.centre, ray, range.radius);
        Vec2 next_inner = along(range.centre, ray, range.radius - width);
        if (i > 0) fill_quad(outer, next_outer, next_inner, inner, color);
        outer = next_outer;
        inner = next_inner;
    }
}

static void draw_blade(Circle range, float tail, float head, float thickness) {
    draw_crescent(range, tail, head, thickness, NAVY);
    draw_crescent(range, tail, head, thickness * 0.7f, CYAN);
    draw_crescent(range, tail, head, thickness * 0.4f, WHITE);
}

static void draw_sword(const Sword *sword, Vec2 at) {
    const MoveStats *stats = &POP_MOVE_STATS[sword->move];
    Circle range = {at, stats->reach};
    if (!pop_sword_is_swinging(sword) || sword->move == LUNGE_IN) return;
    if (sword->move == SPIN) {
        float head = sword->age * 0.6f;
        draw_blade(range, head - 2.4f, head, 9);
        draw_blade(range, head - 2.4f + PI, head + PI, 9);
    } else if (sword->age < CUT_FRAMES) {
        float spread =
            sword->move % 2 ? stats->spread : -stats->spread; // cuts go left and right in turn
        float swept = fminf(1, (sword->age + 2.0f) / SWEEP_FRAMES);
        float left = 1 - (float)sword->age / CUT_FRAMES;
        float tail = vec2_angle(sword->direction) - spread;
        draw_blade(range, tail, tail + 2 * spread * swept, stats->reach * 0.6f * left);
    }
}

static void draw_beam(Vec2 from, Vec2 direction, float radius, int color) {
    Vec2 side = vec2(-direction.y, direction.x);
    Vec2 to = along(from, direction, BEAM_LENGTH);
    fill_circle(from, radius, color);
    fill_quad(along(from, side, radius), along(to, side, radius), along(to, side, -radius),
              along(from, side, -radius), color);
}

static void draw_ray(const Gun *gun, Vec2 view) {
    float left = 1 - (float)(RAY_COOLDOWN - gun->ray_cooldown) / RAY_FRAMES;
    if (left <= 0) return;
    Vec2 from = vec2_sub(gun->ray_from, view);
    draw_beam(from, gun->ray_direction, 3 * left, CYAN);
    draw_beam(from, gun->ray_direction, 1.5f * left, WHITE);
}

// Light rushes in to the muzzle.
static void draw_wind_up(Vec2 muzzle, Vec2 direction, float left) {
    enum { RAYS = 12 };
    stroke_line(muzzle, along(muzzle, direction, BEAM_LENGTH), CYAN);
    stroke_circle(muzzle, 60 * left, CYAN);
    for (int i = 0; i < RAYS; i++) {
        Vec2 ray = vec2_from_angle(left * (50 + i % 3 * 25), i * 2 * PI / RAYS + left);
        stroke_line(along(muzzle, ray, 0.6f), vec2_add(muzzle, ray), WHITE);
    }
    fill_circle(muzzle, 8 * (1 - left), WHITE);
}

static void draw_cannon(const World *world, Vec2 view) {
    enum { FADE_FRAMES = 5, STREAKS = 10 };
    if (world->cannon.frames_left == 0) return;
    Circle muzzle = pop_cannon_muzzle(world);
    Vec2 from = vec2_sub(muzzle.centre, view);
    Vec2 direction = vec2_from_angle(1, world->cannon.angle);
    if (pop_cannon_is_winding_up(&world->cannon)) {
        draw_wind_up(from, direction, (float)world->effects.pause / CANNON_WIND_UP);
        return;
    }

    float radius = muzzle.radius * fminf(1, (float)world->cannon.frames_left / FADE_FRAMES);
    float throb = world->frame / 2 % 2;
    draw_beam(from, direction, radius + throb, NAVY);
    draw_beam(from, direction, radius * 0.8f + throb, CYAN);
    draw_beam(from, direction, radius * 0.5f - throb, WHITE);

    Vec2 side = vec2(-direction.y, direction.x);
    for (int i = 0; i < STREAKS; i++) {
        Vec2 lane = along(from, side, radius * (2.0f * i / STREAKS - 0.9f));
        Vec2 start = along(lane, direction, (world->frame % 1000 * 13 + i * 71) % 160);
        stroke_line(start, along(start, direction, 22), WHITE);
    }
}

void pop_draw_weapons(const World *world, Vec2 view) {
    draw_ray(&world->gun, view);
    draw_cannon(world, view);
    draw_sword(&world->sword, vec2_sub(world->player.body.position, view));
}

void pop_draw_vortex(const World *world, Vec2 view) {
    enum { ARMS = 3, OPENING_FRAMES = 12 };
    const Vortex *vortex = &world->vortex;
    if (vortex->frames_left == 0) return;

    Vec2 centre = vec2_sub(vortex->body.position, view);
    float age = VORTEX_FRAMES - vortex->frames_left;
    float open = fminf(1, fminf(age, vortex->frames_left) / OPENING_FRAMES);
    for (int arm = 0; arm < ARMS; arm++) {
        for (int ring = 1; ring <= 3; ring++) {
            float head = arm * 2 * PI / ARMS + ring - age * 0.3f / ring;
            Circle range = {centre, VORTEX_RANGE * open * ring / 3.5f};
            draw_crescent(range, head + 1.2f, head, 2.5f, ring == 3 ? NAVY : CYAN);
        }
    }
    fill_circle(centre, vortex->body.radius, BLACK);
    stroke_circle(centre, vortex->body.radius, WHITE);
}

// While the sword's button is held a ring closes in on the player. It pulses once the move is
// ready.
static void draw_quickdraw_ring(const World *world, Vec2 at, float radius) {
    int frames_to_go = QUICKDRAW_HOLD - world->sword.held_frames;
    if (frames_to_go <= 0) {
        int pulse = world->frame / 4 % 2;
        stroke_circle(at, radius + pulse, WHITE);
    } else if (frames_to_go < QUICKDRAW_HOLD * 2 / 3) {
        stroke_circle(at, radius + frames_to_go, NAVY);
    }
}

void pop_draw_player(const World *world, Vec2 view) {
    const Player *player = &world->player;
    Vec2 at = vec2_sub(player->body.position, view);
    at = vec2(floorf(at.x) + 0.5f, floorf(at.y) + 0.5f);
    float radius = player->body.radius;

    draw_quickdraw_ring(world, at, radius + 4);
    if (player->shield_frames > 0 && player->dash_frames == 0) stroke_circle(at, radius + 3, CYAN);

    fill_circle(at, radius + 1, BLACK);
    fill_circle(along(at, player->aim, radius + 3), 1, WHITE);
    fill_circle(at, radius, player->hurt_frames / 2 % 2 ? RED : CYAN);
    fill_circle(at, radius - 1, WHITE);
    Vec2 face = along(at, player->aim, 1.2f);
    rect(face.x - 1, face.y - 1, 1, 2, BLACK);
    rect(face.x + 1, face.y - 1, 1, 2, BLACK);
}
