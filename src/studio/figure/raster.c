#include "studio/figure/raster.h"

#include <stdlib.h>
#include <string.h>

enum { OPAQUE = 256, SUBROWS = 4 };

// A colour on its way into a raster.
typedef struct {
    Raster raster;
    int width, height;
    uint32_t color;
    float opacity; // up to OPAQUE
} Paint;

// The pixels from `first` up to, but not including, `end`.
typedef struct {
    int first, end;
} Range;

void raster_draw_picture(Raster raster, const Picture *picture) {
    uint32_t *row = raster.pixels;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        uint32_t *to = row;
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            for (int i = 0; i < raster.zoom; i++) *to++ = picture->pixels[y][x];
        }
        for (int i = 1; i < raster.zoom; i++)
            memcpy(row + (ptrdiff_t)i * raster.stride, row, (size_t)(to - row) * sizeof *row);
        row += (ptrdiff_t)raster.zoom * raster.stride;
    }
}

// These two, unlike libm's, need no call.
static float lesser(float a, float b) {
    return a < b ? a : b;
}

static float greater(float a, float b) {
    return a > b ? a : b;
}

// The pixels that a range touches, of those from 0 up to a limit.
static Range range_of(float from, float to, int limit) {
    return (Range){(int)greater(from, 0), to < 0 ? 0 : (int)lesser(to + 1, (float)limit)};
}

static uint32_t *row_of(const Paint *paint, int y) {
    return paint->raster.pixels + (ptrdiff_t)y * paint->raster.stride;
}

// Red and blue are mixed in one multiplication.
static void blend(uint32_t *pixel, uint32_t color, uint32_t share) {
    uint32_t rest = OPAQUE - share;
    uint32_t red_blue = (color & 0xFF00FF) * share + (*pixel & 0xFF00FF) * rest;
    uint32_t green = (color & 0xFF00) * share + (*pixel & 0xFF00) * rest;
    *pixel = (red_blue & 0xFF00FF00) >> 8 | (green & 0xFF0000) >> 8;
}

// `inside` is how far the pixel's middle lies within the edge.
static void cover(const Paint *paint, uint32_t *pixel, float inside) {
    if (inside > -0.5f)
        blend(pixel, paint->color, (uint32_t)(lesser(inside + 0.5f, 1) * paint->opacity));
}

// ---- Lines and circles, by each pixel's distance from them

// All within a radius of a segment. Each row looks only at the part of it that comes near.
static void draw_capsule(const Paint *paint, Vec2 from, Vec2 to, float radius) {
    Vec2 way = {to.x - from.x, to.y - from.y};
    float per_square = 1 / greater(way.x * way.x + way.y * way.y, 1e-6f), reach = radius + 0.5f;
    bool is_level = fabsf(way.y) < 1e-3f;
    float per_row = is_level ? 0 : 1 / way.y;
    Range rows =
        range_of(lesser(from.y, to.y) - reach, greater(from.y, to.y) + reach, paint->height);
    for (int y = rows.first; y < rows.end; y++) {
        float down = (float)y + 0.5f - from.y;
        float one = lesser(greater((down - reach) * per_row, 0), 1) * way.x;
        float other = is_level ? way.x : lesser(greater((down + reach) * per_row, 0), 1) * way.x;
        Range columns = range_of(from.x + lesser(one, other) - reach + 0.5f,
                                 from.x + greater(one, other) + reach - 0.5f, paint->width);
        uint32_t *row = row_of(paint, y);
        for (int x = columns.first; x < columns.end; x++) {
            float across = (float)x + 0.5f - from.x;
            float share = lesser(greater((across * way.x + down * way.y) * per_square, 0), 1);
            Vec2 gap = {across - share * way.x, down - share * way.y};
            cover(paint, row + x, radius - sqrtf(gap.x * gap.x + gap.y * gap.y));
        }
    }
}

static void draw_dashes(const Paint *paint, Vec2 from, Vec2 to, float radius, float dash,
                        float *phase) {
    float length = vec2_distance(from, to);
    for (int i = 0; 2 * dash * (float)i - *phase < length; i++) {
        float start = 2 * dash * (float)i - *phase;
        if (start + dash <= 0) continue;
        draw_capsule(paint, vec2_lerp(from, to, greater(start, 0) / length),
                     vec2_lerp(from, to, lesser((start + dash) / length, 1)), radius);
    }
    *phase = fmodf(*phase + length, 2 * dash);
}

static void draw_ring(const Paint *paint, Vec2 centre, float radius, float half_width) {
    float outer = radius + half_width + 0.5f, inner = greater(radius - half_width - 0.5f, 0);
    Range rows = range_of(centre.y - outer, centre.y + outer, paint->height);
    for (int y = rows.first; y < rows.end; y++) {
        float down = (float)y + 0.5f - centre.y;
        float far = sqrtf(greater(outer * outer - down * down, 0));
        float near = sqrtf(greater(inner * inner - down * down, 0));
        Range left = range_of(centre.x - far, centre.x - near, paint->width);
        Range right = range_of(centre.x + near, centre.x + far, paint->width);
        for (int x = left.first; x < right.end; x++) {
            if (x >= left.end && x < right.first) x = right.first - 1;
            float across = (float)x + 0.5f - centre.x;
            float off = fabsf(sqrtf(across * across + down * down) - radius);
            if (x < left.end || x >= right.first)
                cover(paint, row_of(paint, y) + x, half_width - off);
        }
    }
}

// ---- Areas, by how much of each pixel lies between their edges

// Where an edge crosses a row, the coverage changes for all the pixels to its right. This notes
// those changes, and widens `touched` to hold them.
static void note_crossings(float *changes, int width, Vec2 from, Vec2 to, int y, Range *touched) {
    float sign = from.y < to.y ? 1.0f / SUBROWS : -1.0f / SUBROWS;
    for (int subrow = 0; subrow < SUBROWS; subrow++) {
        float level = (float)y + ((float)subrow + 0.5f) / SUBROWS;
        if ((from.y <= level) == (to.y <= level)) continue;
        float x = from.x + (to.x - from.x) * (level - from.y) / (to.y - from.y);
        x = lesser(greater(x, 0), (float)width);
        int column = (int)x;
        changes[column] += sign * ((float)column + 1 - x);
        changes[column + 1] += sign * (x - (float)column);
        *touched = (Range){min_int(touched->first, column), max_int(touched->end, column + 2)};
    }
}

static void draw_area_row(const Paint *paint, float *changes, Range touched, uint32_t *row) {
    float coverage = 0;
    for (int x = touched.first, next; x < touched.end; x = next) {
        coverage += changes[x];
        changes[x] = 0;
        for (next = x + 1; next < touched.end && changes[next] == 0;) next++;
        uint32_t share = (uint32_t)(lesser(fabsf(coverage), 1) * paint->opacity);
        uint32_t color = paint->color;
        for (int end = share ? min_int(next, paint->width) : 0; x < end; x++)
            blend(row + x, color, share);
    }
}

static void draw_area(const Paint *paint, const Vec2 *points, int count) {
    float zoom = (float)paint->raster.zoom, top = INFINITY, bottom = -INFINITY;
    for (int i = 0; i < count; i++) {
        top = lesser(top, points[i].y * zoom);
        bottom = greater(bottom, points[i].y * zoom);
    }
    float *changes = allocated(calloc((size_t)paint->width + 2, sizeof *changes));
    Range rows = range_of(top, bottom, paint->height);
    for (int y = rows.first; y < rows.end; y++) {
        Range touched = {paint->width, 0};
        for (int i = 0, last = count - 1; i < count; last = i++) {
            Vec2 from = {points[last].x * zoom, points[last].y * zoom};
            Vec2 to = {points[i].x * zoom, points[i].y * zoom};
            if (lesser(from.y, to.y) < (float)y + 1 && greater(from.y, to.y) > (float)y)
                note_crossings(changes, paint->width, from, to, y, &touched);
        }
        draw_area_row(paint, changes, touched, row_of(paint, y));
    }
    free(changes);
}

// ---- A figure

static void draw_primitive(Raster raster, const Primitive *primitive, const Vec2 *points) {
    Paint paint = {raster, SCREEN_WIDTH * raster.zoom, SCREEN_HEIGHT * raster.zoom,
                   primitive->color, OPAQUE * (1 - primitive->transparency)};
    float zoom = (float)raster.zoom, radius = primitive->width * zoom / 2, phase = 0;
    if (primitive->kind == PRIMITIVE_AREA) {
        draw_area(&paint, points, primitive->point_count);
        return;
    }
    for (int i = 0; i < primitive->point_count; i++) {
        Vec2 at = vec2_scale(points[i], zoom), before = vec2_scale(points[i - (i > 0)], zoom);
        if (primitive->kind == PRIMITIVE_RING) {
            draw_ring(&paint, at, primitive->radius * zoom, radius);
        } else if (primitive->kind == PRIMITIVE_DOTS) {
            draw_capsule(&paint, at, at, radius);
        } else if (primitive->dash > 0) {
            draw_dashes(&paint, before, at, radius, primitive->dash * zoom, &phase);
        } else if (i > 0) {
            draw_capsule(&paint, before, at, radius);
        }
    }
}

void raster_draw_figure(Raster raster, const Figure *figure) {
    for (int i = 0; i < figure_count(figure); i++) {
        const Primitive *primitive = figure_primitive(figure, i);
        if (primitive->kind != PRIMITIVE_TEXT)
            draw_primitive(raster, primitive, figure_points(figure, primitive));
    }
}
