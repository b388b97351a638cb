// Lays a course's walls along its road, and finds the nearest one to a place.
#include "course.h"

static const float MAX_INSIDE = 0.85f; // of a bend's radius; further in, a wall would fold over

// The place at a distance beyond the road's edge, on its right (1) or its left (-1).
static Vec2 beside_road(const Course *course, double along, float hand, float edge) {
    const RoadNode *node = course_node_at(course, along);
    float distance = node->half_width + edge;
    if (node->bend * hand > 0) distance = minf(distance, MAX_INSIDE / fabsf(node->bend));
    return course_place(course, along, hand * distance);
}

Wall course_lay_wall(const Course *course, const Item *item) {
    RoadSpot middle = course_spot(course, item->at);
    float hand = copysignf(1, middle.side);
    int pieces = (int)ceilf(item->size / WALL_PIECE);

    Wall wall = {.count = pieces + 1, .bound = {item->at}, .longest_piece = 1, .line = item->line};
    for (int i = 0; i <= pieces; i++) {
        double along = middle.along + item->size * ((float)i / pieces - 0.5f);
        Vec2 point = beside_road(course, along, hand, middle.edge);
        wall.points[i] = point;
        wall.bound.radius = maxf(wall.bound.radius, vec2_distance(item->at, point));
        if (i == 0) continue;
        wall.longest_piece = maxf(wall.longest_piece, vec2_distance(wall.points[i - 1], point));
    }
    return wall;
}

// Shrinks the range to the wall's nearest point, if that is within it.
static bool find_nearer_point(const Wall *wall, Circle *range, Vec2 *nearest) {
    bool found = false;
    for (int i = 0; i < wall->count - 1;) {
        // As many pieces as would fit end to end before the range begins cannot reach into it.
        float spare = vec2_distance(range->centre, wall->points[i]) - range->radius;
        if (spare >= wall->longest_piece) {
            i += (int)(spare / wall->longest_piece);
            continue;
        }
        Vec2 point = segment_nearest(wall->points[i], wall->points[i + 1], range->centre);
        if (is_near(point, range->centre, range->radius)) {
            range->radius = vec2_distance(point, range->centre);
            *nearest = point;
            found = true;
        }
        i++;
    }
    return found;
}

bool wall_touches(const Wall *wall, Circle range, Vec2 *nearest) {
    range.radius += WALL_RADIUS;
    return circles_touch(wall->bound, range) && find_nearer_point(wall, &range, nearest);
}

const Wall *course_wall_near(const Course *course, Circle range, Vec2 *nearest) {
    const Wall *found = NULL;
    range.radius += WALL_RADIUS;
    for (const Wall *wall = course->walls; wall < course->walls + course->wall_count; wall++) {
        if (circles_touch(wall->bound, range) && find_nearer_point(wall, &range, nearest))
            found = wall;
    }
    return found;
}
