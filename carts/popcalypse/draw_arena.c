#include "draw_arena.h"

#include "draw_enemies.h"
#include "draw_helpers.h"
#include "draw_player.h"

enum { TILE = 24 };
enum { MARGIN = 24 }; // nothing is drawn further than this from its centre

static bool is_on_screen(Vec2 at) {
    return at.x > -MARGIN && at.x < VIEW_WIDTH + MARGIN && at.y > -MARGIN &&
           at.y < VIEW_HEIGHT + MARGIN;
}

// A small cross marks each corner where four tiles meet, so that the eye can see the view scroll.
static void draw_floor(Vec2 arena, Vec2 view) {
    cls(BLACK);
    rect(-view.x, -view.y, arena.x, arena.y, FLOOR);

    int first_x = (int)view.x / TILE * TILE;
    int first_y = (int)view.y / TILE * TILE;
    for (int y = first_y; y < view.y + VIEW_HEIGHT + TILE; y += TILE) {
        for (int x = first_x; x < view.x + VIEW_WIDTH + TILE; x += TILE) {
            bool inside = x > 0 && y > 0 && x < arena.x && y < arena.y;
            if (!inside) continue;
            rect(x - view.x - 2, y - view.y, 5, 1, SLATE);
            rect(x - view.x, y - view.y - 2, 1, 5, SLATE);
        }
    }
}

static void draw_walls(Vec2 arena, Vec2 view) {
    static const int COLORS[] = {CYAN, NAVY, NAVY, SLATE}; // from the inside out
    for (int out = 1; out <= 4; out++) {
        rectb(-view.x - out, -view.y - out, arena.x + 2 * out, arena.y + 2 * out, COLORS[out - 1]);
    }
}

// A stain has its colour for a moment, then turns grey so that it is not mistaken for an enemy, and
// shrinks away in its last second.
static void draw_stains(const VisualEffects *effects, Vec2 view) {
    for (int i = 0; i < MAX_STAINS; i++) {
        const Stain *stain = &effects->stains[i];
        Vec2 at = vec2_sub(stain->circle.centre, view);
        if (stain->frames_left == 0 || !is_on_screen(at)) continue;

        float radius = stain->circle.radius * fminf(1, (float)stain->frames_left / SECOND);
        int color = stain->frames_left > STAIN_FRAMES - SECOND / 3 ? stain->color : SLATE;
        elli(at.x, at.y, radius, radius * 0.7f, color);
        fill_circle(vec2_add(at, vec2_from_angle(radius + 2, i)), radius / 3, color);
        fill_circle(vec2_add(at, vec2_from_angle(radius + 3, i * 2.4f)), radius / 4, color);
    }
}

static void draw_horde(const World *world, Vec2 view) {
    for (int i = 0; i < world->horde.count; i++) {
        const Enemy *enemy = &world->horde.enemies[i];
        Vec2 at = vec2_sub(enemy->body.position, view);
        if (!is_on_screen(at)) continue;
        Vec2 look = direction_to(enemy->body.position, world->player.body.position);
        pop_draw_enemy(enemy, at, look, world->frame);
    }
}

// On a white disc, to stand out from the red horde. It blinks before it goes.
static void draw_heart(const Heart *heart, Vec2 view) {
    int left = heart->frames_left;
    bool blinked_off = left < 2 * SECOND && left / 6 % 2;
    if (left == 0 || blinked_off) return;

    int bob = left / 15 % 2;
    Vec2 at = vec2_sub(heart->position, view);
    at = vec2(floorf(at.x), floorf(at.y) + bob);
    fill_circle(at, 5, WHITE);
    spr(SPRITE_HEART, at.x - 3, at.y - 2, .colorkey = COLOR_KEY);
}

// A spinning star, so that it is not mistaken for the round enemy that fired it.
static void draw_fireball(const Shot *fireball, Vec2 view) {
    Vec2 at = vec2_sub(fireball->circle.centre, view);
    fill_circle(along(at, fireball->velocity, -7), 1, PINE);
    fill_circle(along(at, fireball->velocity, -4), 1, GREEN);
    for (int blade = 0; blade < 2; blade++) {
        float angle = fireball->frames_left * 0.25f + blade * PI / 2;
        Vec2 tip = vec2_from_angle(fireball->circle.radius + 2.5f, angle);
        Vec2 waist = vec2_from_angle(1.8f, angle + PI / 2);
        fill_quad(vec2_add(at, tip), vec2_add(at, waist), vec2_sub(at, tip), vec2_sub(at, waist),
                  WHITE);
    }
    fill_circle(at, 1, GREEN);
}

static void draw_shots(const World *world, Vec2 view) {
    for (int i = 0; i < world->bullets.count; i++) {
        const Shot *bullet = &world->bullets.shots[i];
        Vec2 at = vec2_sub(bullet->circle.centre, view);
        stroke_line(along(at, bullet->velocity, -0.7f), at, CYAN);
        rect(at.x - 0.5f, at.y - 0.5f, 2, 2, WHITE);
    }
    for (int i = 0; i < world->fireballs.count; i++) {
        draw_fireball(&world->fireballs.shots[i], view);
    }
}

static void draw_particle(const Particle *particle, Vec2 at) {
    float left = 1 - (float)particle->age / particle->life; // the share of its life that is left
    switch (particle->shape) {
    case SPARK:
        stroke_line(along(at, particle->velocity, -1), at, particle->color);
        if (left > 0.6f) rect(at.x, at.y, 2, 2, particle->color);
        break;
    case RING: {
        float radius = particle->size * (1 - 0.6f * left * left);
        stroke_circle(at, radius, left > 0.8f ? WHITE : particle->color);
        break;
    }
    case FLASH: fill_circle(at, particle->size * left, particle->color); break;
    default:
        pop_draw_label(format("%.0f", particle->size), at.x, at.y,
                       (LabelStyle){ALIGN_CENTRE, particle->color});
    }
}

static void draw_particles(const VisualEffects *effects, Vec2 view) {
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const Particle *particle =
            &effects->particles[(effects->next_particle + i) % MAX_PARTICLES];
        Vec2 at = vec2_sub(particle->position, view);
        if (particle->age < particle->life && is_on_screen(at)) draw_particle(particle, at);
    }
}

void pop_draw_arena(const World *world, Vec2 view) {
    bool alive = world->player.health > 0;
    draw_floor(world->arena, view);
    draw_walls(world->arena, view);
    draw_stains(&world->effects, view);
    draw_horde(world, view);
    draw_heart(&world->heart, view);
    if (alive) {
        pop_draw_vortex(world, view);
        pop_draw_weapons(world, view);
    }
    draw_particles(&world->effects, view);
    draw_shots(world, view);
    if (alive) pop_draw_player(world, view);
}
