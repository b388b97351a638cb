// Two steps. First the cheapest way through lanes across the road settles which side of each
// obstacle to pass. Then the line is pulled taut and smooth within the room that this leaves.
#include "racing_line.h"

enum { LANES = 15, MIDDLE_LANE = LANES / 2, MAX_SHIFT = 2, PASSES = 24, LONGEST_STRIDE = 8 };

static const float EDGE_ROOM = 2.5f;  // pixels kept from the road's edge
static const float THING_ROOM = 2.5f; // pixels kept between a car and a thing
static const float ZONE_ROOM = 2;     // pixels kept outside a bad zone, or inside a boost
static const float TAUTNESS = 0.12f;  // 0 gives the gentlest bends, 1 the shortest way

static const float HARDEST_BEND = 3000; // a bend's radius times its half width squared
enum { DIFFICULTY_NODES = 8 };          // each way

// What a pixel of each costs, beyond its length.
static const float SURFACE_COSTS[SURFACE_COUNT] = {
    [DIRT] = 0.5f, [GRASS] = 1.5f, [ICE] = 0.2f, [OIL] = 1, [BOOST] = -0.9f};
static const float TYRE_COST = 4, SOLID_COST = 100;

// Scratch for the search.
static float costs[MAX_NODES][LANES];
static uint8_t came_from[MAX_NODES][LANES];

static float side_of(const RoadNode *node, int lane) {
    return (node->half_width - EDGE_ROOM) * (lane - MIDDLE_LANE) / MIDDLE_LANE;
}

static Vec2 beside(const RoadNode *node, float side) {
    return add_scaled(node->at, vec2_right(node->forward), side);
}

// Adds what a zone or an obstacle costs to the lanes that it covers. A later zone replaces an
// earlier one, and obstacles add up.
static void price_thing(const Item *thing, const RoadNode *node, float ground[LANES],
                        float obstacles[LANES]) {
    bool is_zone = thing->kind == ITEM_ZONE;
    float room = CAR_RADIUS + THING_ROOM;
    if (is_zone) room = thing->subtype == BOOST ? -ZONE_ROOM : ZONE_ROOM;
    float reach = track_thing_radius(thing) + room;
    for (int lane = 0; lane < LANES; lane++) {
        float depth = reach - vec2_distance(thing->at, beside(node, side_of(node, lane)));
        if (depth <= 0) continue;
        if (is_zone) {
            ground[lane] = SURFACE_COSTS[thing->subtype];
        } else {
            obstacles[lane] += depth * (thing->kind == ITEM_TYRE ? TYRE_COST : SOLID_COST);
        }
    }
}

static void price_wall(const Wall *wall, const RoadNode *node, float obstacles[LANES]) {
    const float room = CAR_RADIUS + THING_ROOM;
    Vec2 nearest;
    if (!wall_touches(wall, (Circle){node->at, node->half_width + room}, &nearest)) return;
    for (int lane = 0; lane < LANES; lane++) {
        Vec2 at = beside(node, side_of(node, lane));
        if (!wall_touches(wall, (Circle){at, room}, &nearest)) continue;
        obstacles[lane] += (room + WALL_RADIUS - vec2_distance(at, nearest)) * SOLID_COST;
    }
}

static bool lies_on_road(const Item *thing) {
    return thing->kind <= ITEM_SCENERY && !(thing->kind == ITEM_ZONE && thing->subtype == WATER);
}

static void price_lanes(const Course *course, const RoadNode *node, float cost[LANES]) {
    float ground[LANES] = {0}, obstacles[LANES] = {0};
    if (node->gap == 0) { // a jump flies over everything
        int near[MAX_THINGS];
        Circle range = {node->at, node->half_width + CAR_RADIUS + THING_ROOM};
        int near_count = item_index_find(&course->thing_index, range, near);
        for (int i = 0; i < near_count; i++) {
            const Item *thing = &course->track.things[near[i]];
            bool is_close = is_near(thing->at, node->at, track_thing_radius(thing) + range.radius);
            if (is_close && lies_on_road(thing)) price_thing(thing, node, ground, obstacles);
        }
        for (int i = 0; i < course->wall_count; i++) price_wall(&course->walls[i], node, obstacles);
    }
    for (int lane = 0; lane < LANES; lane++) cost[lane] = ground[lane] + obstacles[lane];
}

// Takes the cheapest totals from one node on to the next.
static void search_step(const Course *course, int index, float totals[LANES]) {
    const RoadNode *node = course_node(course, index);
    float before[LANES], lane_width = side_of(node, MIDDLE_LANE + 1);
    memcpy(before, totals, sizeof before);
    for (int lane = 0; lane < LANES; lane++) {
        float length = course->spacing * maxf(1 - node->bend * side_of(node, lane), 0.2f);
        totals[lane] = INFINITY;
        came_from[index][lane] = (uint8_t)lane;
        for (int shift = -MAX_SHIFT; shift <= MAX_SHIFT; shift++) {
            if (lane + shift < 0 || lane + shift >= LANES) continue;
            float swerve = shift * lane_width;
            float total = before[lane + shift] + length + swerve * swerve / course->spacing +
                          costs[index][lane] * course->spacing;
            if (total < totals[lane]) {
                totals[lane] = total;
                came_from[index][lane] = lane + shift;
            }
        }
    }
}

static LineNode room_around(const RoadNode *node, const float cost[LANES], int lane) {
    int left = lane, right = lane;
    while (left > 0 && cost[left - 1] <= cost[lane]) left--;
    while (right < LANES - 1 && cost[right + 1] <= cost[lane]) right++;
    float side = side_of(node, lane);
    return (LineNode){beside(node, side), side, side_of(node, left), side_of(node, right)};
}

// Goes round twice, so that the lap's end is chosen with its beginning in mind.
static void choose_lanes(RacingLine *racing, const Course *course) {
    int count = course->node_count, lane = MIDDLE_LANE;
    float totals[LANES] = {0};
    for (int i = 0; i < count; i++) price_lanes(course, &course->nodes[i], costs[i]);
    for (int i = 0; i < count + 4 * NODES_PER_CHUNK; i++) search_step(course, i % count, totals);
    for (int i = count + 4 * NODES_PER_CHUNK - 1; i >= 0; i--) {
        int index = i % count;
        if (i < count + 2 * NODES_PER_CHUNK)
            racing->nodes[index] = room_around(&course->nodes[index], costs[index], lane);
        lane = came_from[index][lane];
    }
}

static Vec2 midway(const RacingLine *racing, int count, int index, int stride) {
    return vec2_lerp(racing->nodes[wrap(index - stride, count)].at,
                     racing->nodes[wrap(index + stride, count)].at, 0.5f);
}

// Moves each node toward where its neighbours, `stride` away, would have it.
static void relax(RacingLine *racing, const Course *course, int stride) {
    float tautness = TAUTNESS * stride * stride / (LONGEST_STRIDE * LONGEST_STRIDE);
    for (int i = 0; i < course->node_count; i++) {
        const RoadNode *node = &course->nodes[i];
        LineNode *own = &racing->nodes[i];
        Vec2 straight = midway(racing, course->node_count, i, stride);
        Vec2 further = midway(racing, course->node_count, i, 2 * stride);
        Vec2 wanted = add_scaled(straight, vec2_sub(straight, further), (1 - tautness) / 3);
        float side = vec2_cross(node->forward, vec2_sub(wanted, node->at));
        own->side = clamp(side, own->left, own->right);
        own->at = beside(node, own->side);
    }
}

// Of the circle through three places.
static float bend_through(Vec2 a, Vec2 b, Vec2 c) {
    float sides = vec2_distance(a, b) * vec2_distance(b, c) * vec2_distance(a, c);
    return 2 * fabsf(vec2_cross(vec2_sub(b, a), vec2_sub(c, b))) / maxf(sides, 1);
}

// The mean, over the road just behind and ahead, of how tight it is for its width, and how icy.
static float difficulty_at(const RacingLine *racing, const Course *course, int index) {
    float sum = 0;
    for (int i = index - DIFFICULTY_NODES; i < index + DIFFICULTY_NODES; i++) {
        const RoadNode *node = course_node(course, i);
        sum += fabsf(node->bend) * HARDEST_BEND / (node->half_width * node->half_width);
        if (racing->nodes[wrap(i, course->node_count)].surface == ICE) sum += 1;
    }
    return minf(sum / (2 * DIFFICULTY_NODES), 1);
}

void racing_line_build(RacingLine *racing, const Course *course) {
    int count = course->node_count;
    choose_lanes(racing, course);
    for (int stride = LONGEST_STRIDE; stride >= 1; stride /= 2) {
        for (int pass = 0; pass < PASSES && 8 * stride <= count; pass++)
            relax(racing, course, stride);
    }
    for (int i = 0; i < count; i++) {
        LineNode *own = &racing->nodes[i];
        own->bend = bend_through(racing->nodes[wrap(i - 4, count)].at, own->at,
                                 racing->nodes[wrap(i + 4, count)].at);
        own->surface = course_surface(course, own->at, true);
    }
    for (int i = 0; i < count; i++) racing->nodes[i].difficulty = difficulty_at(racing, course, i);
}
