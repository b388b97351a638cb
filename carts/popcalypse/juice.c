#include "juice.h"

static const float PARTICLE_DRAG = 0.9f; // share of the speed kept each frame
static const float SHAKE_FADE = 0.82f;   // likewise
enum { RING_FRAMES = 9, FLASH_FRAMES = 8, NUMBER_FRAMES = 36 };

static void add(Juice *juice, Particle particle) {
    juice->particles[juice->next_particle] = particle;
    juice->next_particle = (juice->next_particle + 1) % MOST_PARTICLES;
}

void pop_spray(Juice *juice, Vec2 at, Vec2 drift, int count, int color) {
    for (int i = 0; i < count; i++) {
        Vec2 direction = random_direction();
        Vec2 velocity = along(vec2_scale(drift, 0.6f), direction, random_float(0.5f, 2.6f));
        add(juice, (Particle){at, velocity, 0, SPARK, color, .life = random_int(10, 24)});
    }
}

void pop_sparks(Juice *juice, Vec2 at, int count, int color) {
    pop_spray(juice, at, vec2(0, 0), count, color);
}

void pop_ring(Juice *juice, Circle widest, int color) {
    add(juice, (Particle){widest.centre, {0, 0}, widest.radius, RING, color, .life = RING_FRAMES});
}

void pop_flash(Juice *juice, Circle widest, int color) {
    add(juice, (Particle){widest.centre, {0, 0}, widest.radius, FLASH, color, 0, FLASH_FRAMES});
}

void pop_number(Juice *juice, Vec2 at, int number, int color) {
    add(juice, (Particle){at, {0, -1.2f}, number, NUMBER, color, .life = NUMBER_FRAMES});
}

void pop_stain(Juice *juice, Circle circle, int color) {
    juice->stains[juice->next_stain] = (Stain){circle, color, STAIN_FRAMES};
    juice->next_stain = (juice->next_stain + 1) % MOST_STAINS;
}

void pop_jolt(Juice *juice, float shake, int pause) {
    if (shake > juice->shake) juice->shake = shake;
    if (pause > juice->pause) juice->pause = pause;
}

void pop_juice_step(Juice *juice) {
    for (int i = 0; i < MOST_PARTICLES; i++) {
        Particle *particle = &juice->particles[i];
        if (particle->age == particle->life) continue;
        particle->age++;
        particle->position = vec2_add(particle->position, particle->velocity);
        particle->velocity = vec2_scale(particle->velocity, PARTICLE_DRAG);
    }
    for (int i = 0; i < MOST_STAINS; i++) count_down(&juice->stains[i].frames_left);
    juice->shake = juice->shake > 0.5f ? juice->shake * SHAKE_FADE : 0;
}
