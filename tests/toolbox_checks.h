// What the toolbox's tests share: repeatable random shapes, comparisons that NaN fails, and the
// rows of a reference table.
#ifndef TOOLBOX_CHECKS_H
#define TOOLBOX_CHECKS_H

#include "testing.h"
#include "toolbox/toolbox.h"

#include <stdio.h>

// Each test keeps a seed of its own, so it sees the same values whatever ran before it.
static inline float any_float(uint64_t *seed, float low, float high) {
    *seed = *seed * 6364136223846793005u + 1442695040888963407u;
    return low + (high - low) * (float)(*seed >> 40) / (1 << 24);
}

// From low to high, both included.
static inline int any_int(uint64_t *seed, int low, int high) {
    return low + (int)any_float(seed, 0, 1 << 24) % (high - low + 1);
}

static inline float any_angle(uint64_t *seed) {
    return any_float(seed, -7, 7); // beyond a full turn each way, to cross the wrap
}

static inline Vec2 any_vec2(uint64_t *seed, float extent) {
    float x = any_float(seed, -extent, extent);
    return vec2(x, any_float(seed, -extent, extent));
}

static inline Circle any_circle(uint64_t *seed, float extent, float largest) {
    Vec2 centre = any_vec2(seed, extent);
    return (Circle){centre, any_float(seed, 0, largest)};
}

// Uneven corners on an ellipse, in either winding.
static inline Polygon any_polygon(uint64_t *seed, float extent) {
    int count = any_int(seed, 3, POLYGON_MAX_POINTS);
    float step = (any_int(seed, 0, 1) ? 2 * PI : -2 * PI) / count;
    Vec2 centre = any_vec2(seed, extent), points[POLYGON_MAX_POINTS];
    Cvvs ellipse = cvvs_at(centre, any_angle(seed));
    ellipse.stretch.x = any_float(seed, 5, 40);
    ellipse.stretch.y = any_float(seed, 5, 40);
    for (int i = 0; i < count; i++) {
        float angle = (i + any_float(seed, 0, 0.7f)) * step;
        points[i] = cvvs_transform_point(ellipse, vec2_from_angle(1, angle));
    }
    Polygon polygon = polygon_from_points(points, count);
    assert_int_equal(polygon.count, count);
    return polygon;
}

static inline Polygon box_polygon(float left, float top, float right, float bottom) {
    Vec2 corners[] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
    return polygon_from_points(corners, 4);
}

static inline void check_near_vec2(Vec2 got, Vec2 want, double tolerance, const char *file,
                                   int at) {
    if (vec2_distance(got, want) <= tolerance) return;
    FAIL("%s:%d: (%.9g, %.9g) is not within %g of (%.9g, %.9g)", file, at, got.x, got.y, tolerance,
         want.x, want.y);
}

#define assert_near_vec2(got, want, tolerance) \
    check_near_vec2(got, want, tolerance, __FILE__, __LINE__)
#define assert_same_angle(got, want, tolerance) \
    assert_near(remainder((double)(got) - (want), 2 * PI), 0, tolerance)

// Hands each row after the header to check, and insists on their number.
static inline void for_each_row(const char *path, int rows, void (*check)(char *row)) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    char row[2048];
    int line = 0;
    while (fgets(row, sizeof row, file)) {
        if (line++ > 0) check(row);
    }
    fclose(file);
    assert_int_equal(line - 1, rows);
}

// Reads a number from a row, and steps over the comma or space after it.
static inline float next_number(char **row) {
    char *start = *row;
    float number = strtof(start, row);
    assert_true(*row > start);
    (*row)++;
    return number;
}

static inline Vec2 next_vec2(char **row) {
    float x = next_number(row);
    return vec2(x, next_number(row));
}

#endif
