#include "polygon.h"

// Where a diagonal crosses an edge, as a share of the diagonal; negative if
// its line misses the edge. An end that lies exactly on the line counts as
// being to one side, so that a corner is crossed once, not twice or never.
static float crossing_share(Vec2 centre, Vec2 corner, Vec2 from, Vec2 to) {
    Vec2 diagonal = vec2_sub(corner, centre);
    float from_side = vec2_cross(diagonal, vec2_sub(from, centre));
    float to_side = vec2_cross(diagonal, vec2_sub(to, centre));
    if ((from_side > 0) == (to_side > 0)) return -1;
    float span = vec2_cross(vec2_sub(from, centre), vec2_sub(to, from));
    return span / (to_side - from_side);
}

static Vec2 mean_retreat(const PolygonCrossings *crossings) {
    Vec2 sum = vec2(0, 0);
    if (crossings->count == 0) return sum;
    for (int i = 0; i < crossings->count; i++) {
        Vec2 back = vec2_sub(crossings->at[i].point, crossings->at[i].corner);
        sum = vec2_add(sum, back);
    }
    return vec2_scale(sum, 1.0f / crossings->count);
}

PolygonCrossings polygon_crossings(const Polygon *a, const Polygon *b) {
    PolygonCrossings crossings = {0};
    Vec2 centre = a->bound.centre;
    for (int i = 0; i < a->count; i++) {
        Vec2 corner = a->points[i];
        int limit = crossings.count + 2; // in by one edge, out by another
        for (int edge = 0; edge < b->count; edge++) {
            if (crossings.count == limit) break;
            Vec2 from = b->points[edge];
            Vec2 to = b->points[(edge + 1) % b->count];
            float share = crossing_share(centre, corner, from, to);
            if (!(share >= 0 && share <= 1)) continue;
            crossings.at[crossings.count].point =
                vec2_lerp(centre, corner, share);
            crossings.at[crossings.count].corner = corner;
            crossings.count++;
        }
    }
    crossings.retreat = mean_retreat(&crossings);
    return crossings;
}

Contact polygon_diagonals(const Polygon *a, const Polygon *b) {
    if (!circles_touch(a->bound, b->bound)) return (Contact){0};

    PolygonCrossings of_a = polygon_crossings(a, b);
    Polygon pushed = polygon_moved(a, of_a.retreat);
    PolygonCrossings of_b = polygon_crossings(b, &pushed);
    if (of_a.count + of_b.count == 0) return (Contact){0};

    // If the two pushes cancel there is no direction, so up is used.
    Vec2 push = vec2_sub(of_a.retreat, of_b.retreat);
    float depth = vec2_length(push);
    Vec2 normal = depth > 0 ? vec2_normalize(push) : vec2(0, -1);
    return (Contact){.hit = true, .normal = normal, .depth = depth};
}
