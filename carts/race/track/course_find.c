// Questions put to a Course: where on the road is this, and what lies here?
#include "course.h"

enum { NODES_BACK = 2 }; // it never leaps back: no car reverses that far in a frame

static const float STRETCH = 56; // pixels ahead that count as the same stretch
static const float LEAP_PENALTY =
    0.1f;                           // where roads overlap: pixels nearer, for each pixel further on
static const double NUDGE = 0.001;  // pixels, so that a spot exactly at a node is not rounded back
static const float OPPOSED = -0.6f; // cosine of the angle between a velocity and the road

Vec2 course_place(const Course *course, double along, float side) {
    int index = course_index(course, along);
    float share = (float)(along / course->spacing - index);
    const RoadNode *from = course_node(course, index);
    const RoadNode *to = course_node(course, index + 1);
    Vec2 right = vec2_right(vec2_lerp(from->forward, to->forward, share));
    return add_scaled(vec2_lerp(from->at, to->at, share), right, side);
}

static float past(const RoadNode *node, Vec2 at) {
    return vec2_dot(vec2_sub(at, node->at), node->forward);
}

// Between the lines drawn across the road at two nodes, `along` grows evenly.
static RoadSpot spot_by_node(const Course *course, Vec2 at, int index) {
    if (past(course_node(course, index), at) < 0) index--;
    const RoadNode *from = course_node(course, index);
    const RoadNode *to = course_node(course, index + 1);
    float behind = maxf(past(from, at), 0);
    float ahead = maxf(-past(to, at), 0);
    float share = behind > 0 ? behind / (behind + ahead) : 0;
    Vec2 out = vec2_sub(at, vec2_lerp(from->at, to->at, share));
    float distance = vec2_length(out);
    return (RoadSpot){((double)index + share) * course->spacing,
                      copysignf(distance, vec2_cross(from->forward, out)),
                      distance - lerp(from->half_width, to->half_width, share)};
}

RoadSpot course_spot_near(const Course *course, Vec2 at, Vec2 velocity, double along) {
    int middle = course_index(course, along), best = middle;
    int reach = (int)(minf(STRETCH, course->length / 8) / course->spacing) + 1;
    float best_cost = INFINITY, opposed = OPPOSED * vec2_length(velocity);
    for (int offset = -NODES_BACK; offset <= reach; offset++) {
        float leap = offset * course->spacing * LEAP_PENALTY;
        const RoadNode *node = course_node(course, middle + offset);
        float cost = distance_squared(at, node->at) + leap * leap;
        if (vec2_dot(node->forward, velocity) < opposed)
            cost += node->half_width * node->half_width;
        if (cost < best_cost) {
            best_cost = cost;
            best = middle + offset;
        }
    }
    return spot_by_node(course, at, best);
}

// Looks no further than `limit` pixels from the road's edge; gives -1 if it is not that near.
static int nearest_node(const Course *course, Vec2 at, float limit, bool skips_gaps) {
    int best = -1;
    for (int chunk = 0; chunk < course->chunk_count; chunk++) {
        Circle bound = course->chunks[chunk];
        if (!is_near(at, bound.centre, bound.radius + maxf(limit, 0))) continue;
        for (int i = chunk * NODES_PER_CHUNK; i < (chunk + 1) * NODES_PER_CHUNK; i++) {
            const RoadNode *node = course_node(course, i);
            float edge = sqrtf(distance_squared(at, node->at)) - node->half_width;
            if (edge < limit && !(skips_gaps && node->gap > 0)) {
                limit = edge;
                best = wrap(i, course->node_count);
            }
        }
    }
    return best;
}

RoadSpot course_spot(const Course *course, Vec2 at) {
    return spot_by_node(course, at, nearest_node(course, at, INFINITY, false));
}

bool course_on_road(const Course *course, Vec2 at) {
    int node = nearest_node(course, at, course->spacing, true);
    if (node < 0) return false;
    RoadSpot spot = spot_by_node(course, at, node);
    return spot.edge <= 0 && course_node_at(course, spot.along + NUDGE)->gap == 0;
}

Surface course_surface(const Course *course, Vec2 at, bool on_road) {
    int near[MAX_THINGS];
    for (int i = item_index_find(&course->zone_index, (Circle){at, 0}, near) - 1; i >= 0; i--) {
        const Item *zone = &course->zones[near[i]];
        if (is_near(at, zone->at, zone->size) && !(on_road && zone->subtype == WATER))
            return (Surface)zone->subtype;
    }
    return on_road ? ASPHALT : GRASS;
}
