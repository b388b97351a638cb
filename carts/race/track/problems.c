#include "problems.h"

enum { LANES = 64 }; // of one pixel each across the widest road: a bit each

static const float SAME_PLACE =
    48; // pixels within which a fault is told once
static const float SHALLOW =
    0.45f; // sine of the least angle at which two roads cross cleanly
static const float TIGHTEST = 0.9f; // a bend's least radius, in half widths
static const float SQUEEZE =
    0.5f; // pixels that a car needs to spare on each side

static const char *const WORDS[] = {
    [LAP_TOO_SHORT] =
        "the lap is under 120 pixels long; spread the points out",
    [LAP_TOO_LONG] = "the lap is over 65,536 pixels long; remove some points",
    [GRID_BLOCKED] = "the starting grid is blocked; move this, or the start",
    [GRID_CRAMPED] =
        "the starting grid has no room; start on a longer straight",
    [ROAD_BLOCKED] =
        "the road is blocked; leave a gap that a car fits through",
    [BEND_TOO_TIGHT] =
        "this bend is tighter than the road; open it or narrow it",
    [TYRE_ON_GRID] =
        "a tyre lies on the starting grid; move it, or the start",
    [ROADS_MERGE] =
        "two stretches run into each other; part them, or cross squarely",
};

static void add(Problems *problems, Problem problem) {
    for (int i = 0; i < problems->count; i++) {
        const Problem *known = &problems->items[i];
        if (known->fault != problem.fault) continue;
        bool same_lines = problem.line && known->line == problem.line;
        if (same_lines || is_near(known->at, problem.at, SAME_PLACE)) return;
    }
    if (problems->count < MAX_PROBLEMS)
        problems->items[problems->count++] = problem;
}

// The line of the nearer of the two points that a node lies between.
static int line_of(const Course *course, const RoadNode *node) {
    const Track *track = &course->track;
    const Item *before = &track->points[node->point];
    const Item *after =
        &track->points[(node->point + 1) % track->point_count];
    bool is_first = distance_squared(before->at, node->at) <=
                    distance_squared(after->at, node->at);
    return is_first ? before->line : after->line;
}

static void check_grid(Problems *problems, const Course *course,
                       Fault fault) {
    const Track *track = &course->track;
    for (const GridSlot *slot = course->grid;
         slot < course->grid + GRID_SLOTS; slot++) {
        for (const Item *thing = track->things;
             thing < track->things + track->thing_count; thing++) {
            float reach = track_thing_radius(thing) + CAR_RADIUS;
            bool counts =
                thing->kind != ITEM_ZONE &&
                (thing->kind == ITEM_TYRE) == (fault == TYRE_ON_GRID);
            if (counts && is_near(thing->at, slot->at, reach))
                add(problems, (Problem){fault, thing->at, thing->line});
        }
    }
}

// The lanes from one side to another, in pixels to the right of the centre
// line.
static uint64_t lanes_between(float left, float right) {
    int first = (int)ceilf(left + LANES / 2.0f),
        last = (int)floorf(right + LANES / 2.0f);
    if (first > last || first >= LANES || last < 0) return 0;
    return UINT64_MAX << clampi(first, 0, LANES - 1) &
           UINT64_MAX >> (LANES - 1 - clampi(last, 0, LANES - 1));
}

// Where the middle of a car can be at a node. Notes the last solid that is in
// the way.
static uint64_t open_lanes(const Course *course, const RoadNode *node,
                           const Item **culprit) {
    uint64_t road = lanes_between(1 - node->half_width, node->half_width - 1),
             open = road;
    for (const Item *solid = course->solids;
         solid < course->solids + course->solid_count; solid++) {
        Vec2 out = vec2_sub(solid->at, node->at);
        float reach = solid->size + CAR_RADIUS + SQUEEZE,
              ahead = vec2_dot(out, node->forward);
        if (fabsf(ahead) >= reach) continue;
        float side = vec2_cross(node->forward, out),
              half = sqrtf(reach * reach - ahead * ahead);
        uint64_t shut = lanes_between(side - half, side + half);
        if (shut & road) *culprit = solid;
        open &= ~shut;
    }
    return open;
}

// Floods down the road, a node at a time, and sideways wherever it is open.
static void check_passage(Problems *problems, const Course *course) {
    uint64_t reached = UINT64_MAX;
    const Item *culprit = NULL;
    for (int i = 0;
         course->solid_count && i < course->node_count + NODES_PER_CHUNK;
         i++) {
        uint64_t open = open_lanes(course, course_node(course, i), &culprit);
        reached &= open;
        for (uint64_t before = 0; reached != before;) {
            before = reached;
            reached |= (reached << 1 | reached >> 1) & open;
        }
        if (reached) continue;
        if (culprit)
            add(problems,
                (Problem){ROAD_BLOCKED, culprit->at, culprit->line});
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
            add(problems,
                (Problem){BEND_TOO_TIGHT, node->at, line_of(course, node)});
    }
}

static bool merge(const Course *course, int first, int second) {
    const RoadNode *a = course_node(course, first),
                   *b = course_node(course, second);
    float reach = a->half_width + b->half_width;
    if (!is_near(a->at, b->at, reach)) return false;
    float apart = (second - first) * course->spacing;
    bool are_neighbours = minf(apart, course->length - apart) < 2 * reach;
    return !are_neighbours &&
           fabsf(vec2_cross(a->forward, b->forward)) < SHALLOW;
}

static void check_chunks(Problems *problems, const Course *course, int one,
                         int other) {
    for (int i = one * NODES_PER_CHUNK; i < (one + 1) * NODES_PER_CHUNK;
         i += 2) {
        for (int j = other * NODES_PER_CHUNK;
             j < (other + 1) * NODES_PER_CHUNK; j += 2) {
            if (!merge(course, i, j)) continue;
            const RoadNode *a = course_node(course, i),
                           *b = course_node(course, j);
            add(problems,
                (Problem){ROADS_MERGE, vec2_lerp(a->at, b->at, 0.5f),
                          line_of(course, a), line_of(course, b)});
            return;
        }
    }
}

static void check_merging(Problems *problems, const Course *course) {
    for (int one = 0;
         one < course->chunk_count && problems->count < MAX_PROBLEMS; one++) {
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
        Fault fault =
            course->length < MIN_LAP_LENGTH ? LAP_TOO_SHORT : LAP_TOO_LONG;
        add(problems, (Problem){fault, start->at, start->line});
        return;
    }
    if (course->grid[GRID_SLOTS - 1].along < -0.75f * course->length)
        add(problems, (Problem){GRID_CRAMPED, start->at, start->line});
    check_grid(problems, course, GRID_BLOCKED);
    check_passage(problems, course);
    check_grid(problems, course, TYRE_ON_GRID);
    check_bends(problems, course);
    check_merging(problems, course);
}

const char *problem_text(const Problem *problem) {
    return WORDS[problem->fault];
}

const char *problem_report(const Problem *problem, const char *file) {
    const char *other = problem->other_line
                            ? format(" with line %d", problem->other_line)
                            : "";
    return format("%s:%d: %sat %.0f, %.0f%s, %s", file, problem->line,
                  problem_stops_race(problem) ? "" : "warning: ",
                  problem->at.x, problem->at.y, other, problem_text(problem));
}
