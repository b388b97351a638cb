// The arena and all that is in it, from the floor up.
#include "draw.h"

enum { TILE = 24, OFF_SCREEN = 24 }; // nothing reaches further than OFF_SCREEN from its centre

void pop_label(const char *text, float x, float y, Label label) {
    bool small = label.scale == 0;
    int scale = small ? 1 : label.scale;
    x = floorf(x - label.align * (print(text, 0, -99, .scale = scale, .small = small) - scale));
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            print(text, x + dx, y + dy, BLACK, .scale = scale, .small = small);
        }
    }
    print(text, x, y, label.color, .scale = scale, .small = small);
}

static bool shows(Vec2 at) {
    return at.x > -OFF_SCREEN && at.x < VIEW_WIDTH + OFF_SCREEN && at.y > -OFF_SCREEN &&
           at.y < VIEW_HEIGHT + OFF_SCREEN;
}

static void draw_floor(Vec2 arena, Vec2 view) {
    cls(BLACK);
    rect(-view.x, -view.y, arena.x, arena.y, FLOOR);
    for (int row = (int)view.y / TILE; row * TILE < view.y + VIEW_HEIGHT + TILE; row++) {
        for (int column = (int)view.x / TILE; column * TILE < view.x + VIEW_WIDTH + TILE;
             column++) {
            if (row < 1 || column < 1 || row * TILE >= arena.y || column * TILE >= arena.x)
                continue;
            rect(column * TILE - view.x - 2, row * TILE - view.y, 5, 1, SLATE);
            rect(column * TILE - view.x, row * TILE - view.y - 2, 1, 5, SLATE);
        }
    }
    static const int WALL[] = {CYAN, NAVY, NAVY, SLATE};
    for (int out = 1; out <= 4; out++) {
        rectb(-view.x - out, -view.y - out, arena.x + 2 * out, arena.y + 2 * out, WALL[out - 1]);
    }
}

// A stain is wet for a moment, then dull so as not to pass for an enemy, and at last dries up.
static void draw_stains(const Juice *juice, Vec2 view) {
    for (int i = 0; i < MOST_STAINS; i++) {
        const Stain *stain = &juice->stains[i];
        Vec2 at = vec2_sub(stain->circle.centre, view);
        if (stain->frames_left == 0 || !shows(at)) continue;
        float radius = stain->circle.radius * fminf(1, (float)stain->frames_left / SECOND);
        int color = stain->frames_left > STAIN_FRAMES - SECOND / 3 ? stain->color : SLATE;
        elli(at.x, at.y, radius, radius * 0.7f, color);
        disc(vec2_add(at, vec2_from_angle(radius + 2, i)), radius / 3, color);
        disc(vec2_add(at, vec2_from_angle(radius + 3, i * 2.4f)), radius / 4, color);
    }
}

static void draw_horde(const World *world, Vec2 view) {
    for (int i = 0; i < world->horde.count; i++) {
        const Enemy *enemy = &world->horde.enemies[i];
        Vec2 at = vec2_sub(enemy->body.position, view);
        if (!shows(at)) continue;
        Vec2 gaze = toward(enemy->body.position, world->player.body.position);
        pop_draw_enemy(enemy, at, gaze, world->frame);
    }
}

// On a white disc, to stand out from the red horde. It blinks before it goes.
static void draw_heart(const Heart *heart, Vec2 view) {
    int left = heart->frames_left, bob = left / 15 % 2;
    if (left == 0 || (left < 2 * SECOND && left / 6 % 2)) return;
    Vec2 at = vec2_sub(heart->position, view);
    at = vec2(floorf(at.x), floorf(at.y) + bob);
    disc(at, 5, WHITE);
    spr(SPRITE_HEART, at.x - 3, at.y - 2, .colorkey = SEE_THROUGH);
}

// A spinning star, so as not to pass for the round one that fired it.
static void draw_fireball(const Shot *fireball, Vec2 view) {
    Vec2 at = vec2_sub(fireball->circle.centre, view);
    disc(along(at, fireball->velocity, -7), 1, PINE);
    disc(along(at, fireball->velocity, -4), 1, GREEN);
    for (int blade = 0; blade < 2; blade++) {
        float angle = fireball->frames_left * 0.25f + blade * PI / 2;
        Vec2 tip = vec2_from_angle(fireball->circle.radius + 2.5f, angle);
        Vec2 waist = vec2_from_angle(1.8f, angle + PI / 2);
        quad(vec2_add(at, tip), vec2_add(at, waist), vec2_sub(at, tip), vec2_sub(at, waist), WHITE);
    }
    disc(at, 1, GREEN);
}

static void draw_shots(const World *world, Vec2 view) {
    for (int i = 0; i < world->bullets.count; i++) {
        const Shot *bullet = &world->bullets.shots[i];
        Vec2 at = vec2_sub(bullet->circle.centre, view);
        segment(along(at, bullet->velocity, -0.7f), at, CYAN);
        rect(at.x - 0.5f, at.y - 0.5f, 2, 2, WHITE);
    }
    for (int i = 0; i < world->fireballs.count; i++) {
        draw_fireball(&world->fireballs.shots[i], view);
    }
}

static void draw_particle(const Particle *particle, Vec2 at) {
    float left = 1 - (float)particle->age / particle->life; // share of its life
    switch (particle->shape) {
    case SPARK:
        segment(along(at, particle->velocity, -1), at, particle->color);
        if (left > 0.6f) rect(at.x, at.y, 2, 2, particle->color);
        break;
    case RING:
        hoop(at, particle->size * (1 - 0.6f * left * left), left > 0.8f ? WHITE : particle->color);
        break;
    case FLASH: disc(at, particle->size * left, particle->color); break;
    default:
        pop_label(format("%.0f", particle->size), at.x, at.y, (Label){CENTRED, particle->color});
    }
}

static void draw_particles(const Juice *juice, Vec2 view) {
    for (int i = 0; i < MOST_PARTICLES; i++) {
        const Particle *particle = &juice->particles[(juice->next_particle + i) % MOST_PARTICLES];
        Vec2 at = vec2_sub(particle->position, view);
        if (particle->age < particle->life && shows(at)) draw_particle(particle, at);
    }
}

// In whole pixels, so that all things scroll together.
static Vec2 view_of(const Game *game) {
    const float golden_angle = 2.39996f; // no two frames running shake the same way
    float shake = game->profile.is_on[SWITCH_SHAKE] ? game->world.juice.shake : 0;
    Vec2 offset = vec2_from_angle(shake, game->scene_frames % 256 * golden_angle);
    Vec2 view = vec2_add(game->world.camera, offset);
    return vec2(roundf(view.x), roundf(view.y));
}

static void draw_fight(const Game *game) {
    const World *world = &game->world;
    bool alive = world->player.health > 0;
    Vec2 view = view_of(game);
    draw_floor(world->arena, view);
    draw_stains(&world->juice, view);
    draw_horde(world, view);
    draw_heart(&world->heart, view);
    if (alive) pop_draw_vortex(world, view);
    if (alive) pop_draw_weapons(world, view);
    draw_particles(&world->juice, view);
    draw_shots(world, view);
    if (alive) pop_draw_player(world, view);
    pop_draw_hud(game);
}

void pop_draw(const Game *game) {
    if (game->scene == SCENE_TITLE) {
        pop_draw_title(game);
    } else {
        draw_fight(game);
    }
    if (game->scene == SCENE_OVER) pop_draw_over(game);
    if (game->scene == SCENE_FIGHT && game->hands.pointer_aims) {
        sprite_at(SPRITE_CROSSHAIR, vec2_add(game->hands.pointer, vec2(1, 1)));
    }
}
