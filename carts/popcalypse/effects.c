#include "effects.h"

static const float PARTICLE_DRAG = 0.9f; // share of the speed kept each frame
static const float SHAKE_FADE = 0.82f;   // share of the shake kept each frame
enum { RING_FRAMES = 9, FLASH_FRAMES = 8, NUMBER_FRAMES = 36 };

static void add_particle(VisualEffects *effects, ParticleShape shape, int color,
                         Particle particle) {
    particle.shape = shape;
    particle.color = color;
    effects->particles[effects->next_particle] = particle;
    effects->next_particle = (effects->next_particle + 1) % MAX_PARTICLES;
}

void pop_add_drifting_sparks(VisualEffects *effects, Vec2 at, Vec2 drift, int count, int color) {
    for (int i = 0; i < count; i++) {
        Vec2 direction = random_direction();
        float speed = random_float(0.5f, 2.6f);
        Particle spark = {.position = at, .life = random_int(10, 24)};
        spark.velocity = along(vec2_scale(drift, 0.6f), direction, speed);
        add_particle(effects, SPARK, color, spark);
    }
}

void pop_add_sparks(VisualEffects *effects, Vec2 at, int count, int color) {
    pop_add_drifting_sparks(effects, at, vec2(0, 0), count, color);
}

void pop_add_ring(VisualEffects *effects, Circle widest, int color) {
    Particle ring = {.position = widest.centre, .size = widest.radius, .life = RING_FRAMES};
    add_particle(effects, RING, color, ring);
}

void pop_add_flash(VisualEffects *effects, Circle widest, int color) {
    Particle flash = {.position = widest.centre, .size = widest.radius, .life = FLASH_FRAMES};
    add_particle(effects, FLASH, color, flash);
}

void pop_add_number(VisualEffects *effects, Vec2 at, int number, int color) {
    Particle text = {.position = at, .velocity = {0, -1.2f}, .size = number, .life = NUMBER_FRAMES};
    add_particle(effects, NUMBER, color, text);
}

void pop_add_stain(VisualEffects *effects, Circle circle, int color) {
    effects->stains[effects->next_stain] = (Stain){circle, color, STAIN_FRAMES};
    effects->next_stain = (effects->next_stain + 1) % MAX_STAINS;
}

void pop_shake_and_pause(VisualEffects *effects, float shake, int pause) {
    if (shake > effects->shake) effects->shake = shake;
    if (pause > effects->pause) effects->pause = pause;
}

void pop_effects_step(VisualEffects *effects) {
    for (int i = 0; i < MAX_PARTICLES; i++) {
        Particle *particle = &effects->particles[i];
        if (particle->age == particle->life) continue;
        particle->age++;
        particle->position = vec2_add(particle->position, particle->velocity);
        particle->velocity = vec2_scale(particle->velocity, PARTICLE_DRAG);
    }
    for (int i = 0; i < MAX_STAINS; i++) count_down(&effects->stains[i].frames_left);
    effects->shake = effects->shake > 0.5f ? effects->shake * SHAKE_FADE : 0;
}
