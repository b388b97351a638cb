// Small helpers for numbers, vectors and random numbers, which every part of the game uses.
#ifndef RACE_BASICS_H
#define RACE_BASICS_H

#include "cart.h"
#include "toolbox/ease.h"

#include <stdio.h>
#include <string.h>

#define LENGTH_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { SCREEN_W = 240, SCREEN_H = 136, SECOND = 60 }; // pixels, pixels, frames

static inline float minf(float a, float b) {
    return a < b ? a : b;
}

static inline float maxf(float a, float b) {
    return a > b ? a : b;
}

static inline int clampi(int value, int low, int high) {
    if (value < low) return low;
    return value > high ? high : value;
}

// Wraps an index of any sign into 0 to count - 1.
static inline int wrap(int index, int count) {
    if (index >= 0 && index < count) return index;
    int rest = index % count;
    return rest < 0 ? rest + count : rest;
}

static inline float distance_squared(Vec2 a, Vec2 b) {
    Vec2 apart = vec2_sub(a, b);
    return vec2_dot(apart, apart);
}

static inline bool is_near(Vec2 a, Vec2 b, float reach) {
    return distance_squared(a, b) < reach * reach;
}

static inline Vec2 add_scaled(Vec2 from, Vec2 direction, float distance) {
    return vec2_add(from, vec2_scale(direction, distance));
}

static inline Vec2 rounded(Vec2 v) {
    return vec2(floorf(v.x + 0.5f), floorf(v.y + 0.5f));
}

// Random numbers from a generator that the caller keeps, so that a race can also run in the cache.
static inline float rng_float(uint64_t *rng, float low, float high) {
    return lerp(low, high, (float)(random_bits(rng) >> 8) * 0x1p-24f);
}

static inline int rng_below(uint64_t *rng, int count) {
    return (int)(random_bits(rng) % (uint32_t)count);
}

// Random bits that are always the same for the same x and y.
static inline uint32_t hash_xy(int x, int y) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U + 0x27D4EB2FU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13) * 0x297A2D39U;
    return bits ^ bits >> 16;
}

#endif
