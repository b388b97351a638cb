#include "problems.h"

enum { LANES = 64 };     // of one pixel each across the widest road: a bit each
enum { WALL_STEPS = 3 }; // circles for each piece of a wall

static const float SAME_PLACE = 48; // pixels within which a fault is told once
static const float SHALLOW = 0.45f; // sine of the least angle at which two roads cross cleanly
static const float TIGHTEST = 0.9f; // a bend's least radius, in half widths
static const float LANDING = 12;    // pixels beyond a gap where cars come down
static const float SQUEEZE = 0.5f;  // pixels that a car needs to spare on each side

static const char *const WORDS[] = {
    [LAP_TOO_SHORT] = "the lap is under 120 pixels long; spread the points out",
    [LAP_TOO_LONG] = "the lap is over 65,536 pixels long; remove some points",
    [TOO_MUCH_WALL] = "the walls add up to over 16,384 pixels; remove some",
    [GRID_BLOCKED] = "the starting grid is blocked; move this, or the start",
    [GRID_CRAMPED] = "the starting grid has no room; start on a longer straight",
    [GRID_IN_GAP] = "the start lies in a ramp's gap; move the ramp, or the start",
    [RAMP_IN_BEND] = "this jump lands off the road; move it to a straight",
    [RAMP_OFF_ROAD] = "this ramp is not on the road; move it there",
    [LANDING_BLOCKED] = "this stands where a jump lands; move it, or the ramp",
    [ROAD_BLOCKED] = "the road is blocked; leave a gap that a car fits through",
    [BEND_TOO_TIGHT] = "this bend is tighter than the road; open it or narrow it",
    [TYRE_ON_GRID] = "a tyre lies on the starting grid; move it, or the start",
    [ROADS_MERGE] = "two stretches run into each other; part them, or cross squarely",
};

static void add(Problems *problems, TrackProblem problem) {
    for (int i = 0; i < problems->count; i++) {
        const TrackProblem *known = &problems->items[i];
        if (known->fault != problem.fault) continue;
        bool same_lines = problem.line && known->line == problem.line;
        if (same_lines || is_near(known->at, problem.at, SAME_PLACE)) return;
    }
    if (problems->count < MAX_PROBLEMS) problems->items[problems->count++] = problem;
}

// The line of the nearer of the two points that a node lies between.
static int line_of(const Course *course, const RoadNode *node) {
    const Track *track = &course->track;
    const Item *before = &track->points[node->point];
    const Item *after = &track->points[(node->point + 1) % track->point_count];
    bool is_first = distance_squared(before->at, node->at) <= distance_squared(after->at, node->at);
    return is_first ? before->line : after->line;
}

static void check_grid(Problems *problems, const Course *course, Fault fault) {
    const Track *track = &course->track;
    for (const GridSlot *slot = course->grid; slot < course->grid + GRID_SLOTS; slot++) {
        for (const Item *thing = track->things; thing < track->things + track->thing_count;
             thing++) {
            float reach = track_thing_radius(thing) + CAR_RADIUS;
            bool is_solid = thing->kind == ITEM_BOLLARD || thing->kind == ITEM_SCENERY;
            bool counts = fault == TYRE_ON_GRID ? thing->kind == ITEM_TYRE : is_solid;
            if (counts && is_near(thing->at, slot->at, reach))
                add(problems, (TrackProblem){fault, thing->at, thing->line});
        }
    }
}

static void check_walls_on_grid(Problems *problems, const Course *course) {
    for (const GridSlot *slot = course->grid; slot < course->grid + GRID_SLOTS; slot++) {
        Vec2 at;
        const Wall *wall = course_wall_near(course, (Circle){slot->at, CAR_RADIUS}, &at);
        if (wall) add(problems, (TrackProblem){GRID_BLOCKED, at, wall->line});
    }
}

static void check_gaps_on_grid(Problems *problems, const Course *course) {
    int grid_nodes = -course_index(course, course->grid[GRID_SLOTS - 1].along - CAR_RADIUS);
    for (const Ramp *ramp = course->ramps; ramp < course->ramps + course->ramp_count; ramp++) {
        int first = wrap(ramp->first, course->node_count);
        if (first <= 1 || first + ramp->count > course->node_count - grid_nodes)
            add(problems, (TrackProblem){GRID_IN_GAP, ramp->item.at, ramp->item.line});
    }
}

// A jump goes straight on, so the road must too.
static void check_jump(Problems *problems, const Course *course, const Ramp *ramp) {
    const Item *item = &ramp->item;
    const RoadNode *take_off = course_node(course, ramp->first);
    if (course_spot(course, item->at).edge > 0)
        add(problems, (TrackProblem){RAMP_OFF_ROAD, item->at, item->line});

    float flight = ramp->count * course->spacing + LANDING;
    Vec2 landing = add_scaled(take_off->at, take_off->forward, flight);
    const RoadNode *due = course_node_at(course, ramp->first * course->spacing + flight);
    if (!is_near(landing, due->at, due->half_width))
        add(problems, (TrackProblem){RAMP_IN_BEND, item->at, item->line});

    for (const Item *solid = course->solids; solid < course->solids + course->solid_count;
         solid++) {
        if (is_near(solid->at, due->at, due->half_width))
            add(problems, (TrackProblem){LANDING_BLOCKED, solid->at, solid->line});
    }
}

// The lanes from one side to another, in pixels to the right of the centre line.
static uint64_t lanes_between(float left, float right) {
    int first = (int)ceilf(left + LANES / 2.0f);
    int last = (int)floorf(right + LANES / 2.0f);
    if (first > last || first >= LANES || last < 0) return 0;
    return UINT64_MAX << clampi(first, 0, LANES - 1) &
           UINT64_MAX >> (LANES - 1 - clampi(last, 0, LANES - 1));
}

// The lanes that a fixed circle closes to the middle of a car at a node.
static uint64_t lanes_shut_by(Circle solid, const RoadNode *node) {
    Vec2 out = vec2_sub(solid.centre, node->at);
    float reach = solid.radius + CAR_RADIUS + SQUEEZE;
    float ahead = vec2_dot(out, node->forward);
    if (fabsf(ahead) >= reach) return 0;
    float side = vec2_cross(node->forward, out);
    float half = sqrtf(reach * reach - ahead * ahead);
    return lanes_between(side - half, side + half);
}

// A wall counts as a close row of small circles.
static uint64_t lanes_shut_by_wall(const Wall *wall, const RoadNode *node, Vec2 *nearest) {
    uint64_t shut = 0;
    float reach = node->half_width + CAR_RADIUS + SQUEEZE;
    if (!wall_touches(wall, (Circle){node->at, reach}, nearest)) return 0;
    for (int i = 0; i < wall->count - 1; i++) {
        if (!is_near(wall->points[i], node->at, reach + WALL_RADIUS + wall->longest_piece))
            continue;
        for (int step = 0; step <= WALL_STEPS; step++) {
            Vec2 at = vec2_lerp(wall->points[i], wall->points[i + 1], (float)step / WALL_STEPS);
            shut |= lanes_shut_by((Circle){at, WALL_RADIUS}, node);
        }
    }
    return shut;
}

// Where the middle of a car can be at a node. Notes the last thing that is in the way.
static uint64_t open_lanes(const Course *course, const RoadNode *node, TrackProblem *culprit) {
    uint64_t road = lanes_between(1 - node->half_width, node->half_width - 1);
    uint64_t open = road;
    if (node->gap > 0) return road; // a jump flies over everything
    int near[MAX_THINGS];
    int near_count =
        item_index_find(&course->solid_index, (Circle){node->at, MAX_ROAD_WIDTH}, near);
    for (int i = 0; i < near_count; i++) {
        const Item *solid = &course->solids[near[i]];
        uint64_t shut = lanes_shut_by((Circle){solid->at, solid->size}, node);
        if (shut & road) *culprit = (TrackProblem){ROAD_BLOCKED, solid->at, solid->line};
        open &= ~shut;
    }
    for (const Wall *wall = course->walls; wall < course->walls + course->wall_count; wall++) {
        if (!is_near(wall->bound.centre, node->at, wall->bound.radius + MAX_ROAD_WIDTH)) continue;
        Vec2 at;
        uint64_t shut = lanes_shut_by_wall(wall, node, &at);
        if (shut & road) *culprit = (TrackProblem){ROAD_BLOCKED, at, wall->line};
        open &= ~shut;
    }
    return open;
}

// Floods down the road, a node at a time, and sideways wherever it is open.
static void check_passage(Problems *problems, const Course *course) {
    uint64_t reached = UINT64_MAX;
    TrackProblem culprit = {ROAD_BLOCKED};
    if (course->solid_count + course->wall_count == 0) return;
    for (int i = 0; i < course->node_count + NODES_PER_CHUNK; i++) {
        uint64_t open = open_lanes(course, course_node(course, i), &culprit);
        reached &= open;
        for (uint64_t before = 0; reached != before;) {
            before = reached;
            reached |= (reached << 1 | reached >> 1) & open;
        }
        if (reached) continue;
        add(problems, culprit);
        reached = UINT64_MAX;
    }
}

static void check_bends(Problems *problems, const Course *course) {
    for (int i = 0; i < course->node_count; i++) {
        const RoadNode *node = &course->nodes[i];
        float bend = fabsf(node->bend);
        bool is_apex = bend >= fabsf(course_node(course, i - 1)->bend) &&
                       bend >= fabsf(course_node(course, i + 1)->bend);
        if (is_apex && bend * node->half_width * TIGHTEST > 1)
            add(problems, (TrackProblem){BEND_TOO_TIGHT, node->at, line_of(course, node)});
    }
}

static bool merge(const Course *course, int first, int second) {
    const RoadNode *a = course_node(course, first);
    const RoadNode *b = course_node(course, second);
    float reach = a->half_width + b->half_width;
    if (!is_near(a->at, b->at, reach) || a->gap > 0 || b->gap > 0) return false;
    float apart = (second - first) * course->spacing;
    bool are_neighbours = minf(apart, course->length - apart) < 2 * reach;
    return !are_neighbours && fabsf(vec2_cross(a->forward, b->forward)) < SHALLOW;
}

static void check_chunks(Problems *problems, const Course *course, int one, int other) {
    for (int i = one * NODES_PER_CHUNK; i < (one + 1) * NODES_PER_CHUNK; i += 2) {
        for (int j = other * NODES_PER_CHUNK; j < (other + 1) * NODES_PER_CHUNK; j += 2) {
            if (!merge(course, i, j)) continue;
            const RoadNode *a = course_node(course, i), *b = course_node(course, j);
            add(problems, (TrackProblem){ROADS_MERGE, vec2_lerp(a->at, b->at, 0.5f),
                                         line_of(course, a), line_of(course, b)});
            return;
        }
    }
}

static void check_merging(Problems *problems, const Course *course) {
    for (int one = 0; one < course->chunk_count && problems->count < MAX_PROBLEMS; one++) {
        for (int other = one + 1; other < course->chunk_count; other++) {
            if (circles_touch(course->chunks[one], course->chunks[other]))
                check_chunks(problems, course, one, other);
        }
    }
}

void problems_find(Problems *problems, const Course *course) {
    const Item *start = &course->track.points[0];
    problems->count = 0;
    if (course->length < MIN_LAP_LENGTH || course->length > MAX_LAP_LENGTH) {
        Fault fault = course->length < MIN_LAP_LENGTH ? LAP_TOO_SHORT : LAP_TOO_LONG;
        add(problems, (TrackProblem){fault, start->at, start->line});
        return;
    }
    if (course->total_wall > MAX_TOTAL_WALL) {
        const Wall *last = &course->walls[course->wall_count - 1];
        add(problems, (TrackProblem){TOO_MUCH_WALL, last->bound.centre, last->line});
        return;
    }
    if (course->grid[GRID_SLOTS - 1].along < -0.75f * course->length)
        add(problems, (TrackProblem){GRID_CRAMPED, start->at, start->line});
    check_gaps_on_grid(problems, course);
    check_walls_on_grid(problems, course);
    check_grid(problems, course, GRID_BLOCKED);
    check_passage(problems, course);
    check_grid(problems, course, TYRE_ON_GRID);
    check_bends(problems, course);
    check_merging(problems, course);
    for (int i = 0; i < course->ramp_count; i++) check_jump(problems, course, &course->ramps[i]);
}

const char *problem_text(const TrackProblem *problem) {
    return WORDS[problem->fault];
}

const char *problem_report(const TrackProblem *problem, const char *file) {
    const char *other = problem->other_line ? format(" with line %d", problem->other_line) : "";
    return format("%s:%d: %sat %.0f, %.0f%s, %s", file, problem->line,
                  problem_stops_race(problem) ? "" : "warning: ", problem->at.x, problem->at.y,
                  other, problem_text(problem));
}
