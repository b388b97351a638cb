// Small helpers that every part of the game uses.
#ifndef RACE_BASICS_H
#define RACE_BASICS_H

#include "cart.h"

#include <stdio.h>
#include <string.h>

#define LENGTH_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { SCREEN_W = 240, SCREEN_H = 136, SECOND = 60 }; // pixels, pixels, frames

static inline float least(float a, float b) {
    return a < b ? a : b;
}

static inline float most(float a, float b) {
    return a > b ? a : b;
}

static inline float within(float value, float low, float high) {
    return least(most(value, low), high);
}

static inline int within_int(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

// An index of any sign, brought round into 0 to count - 1.
static inline int around(int index, int count) {
    if (index >= 0 && index < count) return index;
    int rest = index % count;
    return rest < 0 ? rest + count : rest;
}

static inline float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline float distance_squared(Vec2 a, Vec2 b) {
    Vec2 apart = vec2_sub(a, b);
    return vec2_dot(apart, apart);
}

static inline bool is_near(Vec2 a, Vec2 b, float reach) {
    return distance_squared(a, b) < reach * reach;
}

// A quarter turn clockwise: to the right of someone who faces along v.
static inline Vec2 right_of(Vec2 v) {
    return vec2(-v.y, v.x);
}

static inline Vec2 step_from(Vec2 from, Vec2 direction, float distance) {
    return vec2_add(from, vec2_scale(direction, distance));
}

static inline Vec2 rounded(Vec2 v) {
    return vec2(floorf(v.x + 0.5f), floorf(v.y + 0.5f));
}

// Random numbers from a generator that the caller keeps, so that a race can also run in the cache.
static inline float roll(uint64_t *dice, float low, float high) {
    return mix(low, high, (float)(random_bits(dice) >> 8) * 0x1p-24f);
}

static inline int roll_below(uint64_t *dice, int count) {
    return (int)(random_bits(dice) % (uint32_t)count);
}

// Random bits that belong to a place.
static inline uint32_t speckle(int x, int y) {
    uint32_t bits = (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x85EBCA77U + 0x27D4EB2FU;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 13) * 0x297A2D39U;
    return bits ^ bits >> 16;
}

#endif
