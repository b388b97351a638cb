// What makes a blow felt: sparks, rings, stains, shake and hit pauses.
#ifndef POPCALYPSE_JUICE_H
#define POPCALYPSE_JUICE_H

#include "common.h"

enum { MOST_PARTICLES = 640, MOST_STAINS = 192, STAIN_FRAMES = 5 * SECOND };
typedef enum { SPARK, RING, FLASH, NUMBER } ParticleShape;

typedef struct {
    Vec2 position, velocity;
    float size; // a radius, or the number shown
    uint8_t shape, color;
    uint8_t age, life; // frames; it is gone when they are equal
} Particle;

typedef struct {
    Circle circle;
    int color;
    int frames_left;
} Stain;

// The newest particle or stain takes the place of the oldest.
typedef struct {
    Particle particles[MOST_PARTICLES];
    Stain stains[MOST_STAINS];
    int next_particle, next_stain;
    float shake; // pixels
    int pause;   // frames for which play stands still
} Juice;

void pop_sparks(Juice *juice, Vec2 at, int count, int color);
void pop_spray(Juice *juice, Vec2 at, Vec2 drift, int count, int color); // sparks, carried along
void pop_ring(Juice *juice, Circle widest, int color);
void pop_flash(Juice *juice, Circle widest, int color);
void pop_number(Juice *juice, Vec2 at, int number, int color);
void pop_stain(Juice *juice, Circle circle, int color);

// Shakes and pauses do not add up: the greatest counts.
void pop_jolt(Juice *juice, float shake, int pause);

void pop_juice_step(Juice *juice);

#endif
