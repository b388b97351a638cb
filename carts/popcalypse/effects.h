// The effects that give a hit its weight: particles, stains on the floor, screen shake, and the hit
// pause, which freezes the game for a few frames.
#ifndef POPCALYPSE_EFFECTS_H
#define POPCALYPSE_EFFECTS_H

#include "common.h"

enum { MAX_PARTICLES = 640, MAX_STAINS = 192, STAIN_FRAMES = 5 * SECOND };
typedef enum { SPARK, RING, FLASH, NUMBER } ParticleShape;

typedef struct {
    Vec2 position, velocity;
    float size;    // a radius, or the number that is shown
    uint8_t shape; // a ParticleShape
    uint8_t color;
    uint8_t age, life; // frames; it is gone when they are equal
} Particle;

typedef struct {
    Circle circle;
    int color;
    int frames_left;
} Stain;

// Both lists are ring buffers: a new particle or stain takes the place of the oldest.
typedef struct {
    Particle particles[MAX_PARTICLES];
    Stain stains[MAX_STAINS];
    int next_particle, next_stain;
    float shake; // pixels
    int pause;   // frames left of the hit pause
} VisualEffects;

// Sparks fly out in all directions. Drifting ones also take on part of a velocity.
void pop_add_sparks(VisualEffects *effects, Vec2 at, int count, int color);
void pop_add_drifting_sparks(VisualEffects *effects, Vec2 at, Vec2 drift, int count, int color);

// A ring grows to the circle. A flash fills the circle and shrinks away.
void pop_add_ring(VisualEffects *effects, Circle widest, int color);
void pop_add_flash(VisualEffects *effects, Circle widest, int color);

// A number that floats upward.
void pop_add_number(VisualEffects *effects, Vec2 at, int number, int color);

void pop_add_stain(VisualEffects *effects, Circle circle, int color);

// Shakes and pauses do not add up: the greatest of each counts.
void pop_shake_and_pause(VisualEffects *effects, float shake, int pause);

void pop_effects_step(VisualEffects *effects);

#endif
