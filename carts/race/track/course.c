// Builds a Course: a centripetal Catmull-Rom curve through the points, cut into equal steps.
#include "course.h"

enum { FEWEST_NODES = 8, FEWEST_STEPS = 8, MOST_STEPS = 256 }; // steps measure one span

static const float CHECKPOINT_GAP = 64; // pixels, roughly
static const float WORLD_MARGIN = 64;   // pixels of ground around a scrolling track
static const float GRID_STEP = 7;       // pixels from one slot back to the next, on the other side
static const float GRID_FRONT = 8;      // pixels from the line to the first slot

// The curve from one point to the next, as a Hermite cubic.
typedef struct {
    Vec2 from, to, leaving, arriving;
    int steps;
} RoadSpan;

static float knot_gap(Vec2 a, Vec2 b) {
    return sqrtf(most(vec2_distance(a, b), 0.01f));
}

static Vec2 tangent(Vec2 before, Vec2 here, Vec2 after) {
    float in = knot_gap(before, here), out = knot_gap(here, after);
    return vec2_lerp(vec2_scale(vec2_sub(here, before), 1 / in),
                     vec2_scale(vec2_sub(after, here), 1 / out), in / (in + out));
}

static RoadSpan span_from(const Track *track, int point) {
    Vec2 p[4];
    for (int i = 0; i < 4; i++) p[i] = track->points[around(point + i - 1, track->point_count)].at;
    float gap = knot_gap(p[1], p[2]);
    return (RoadSpan){p[1], p[2], vec2_scale(tangent(p[0], p[1], p[2]), gap),
                      vec2_scale(tangent(p[1], p[2], p[3]), gap),
                      within_int((int)(gap * gap / 2), FEWEST_STEPS, MOST_STEPS)};
}

static float eased(float t) {
    return t * t * (3 - 2 * t);
}

static Vec2 span_at(const RoadSpan *span, float t) {
    Vec2 at = vec2_lerp(span->from, span->to, eased(t));
    at = step_from(at, span->leaving, t * (1 - t) * (1 - t));
    return step_from(at, span->arriving, -t * t * (1 - t));
}

// Walks round the curve, laying the first `count` nodes on the way. Gives its length.
static double walk(Course *course, int count) {
    const Track *track = &course->track;
    double walked = 0;
    int laid = 0;
    for (int point = 0; point < track->point_count; point++) {
        RoadSpan span = span_from(track, point);
        float width = track_width_at(track, point);
        float next_width = track_width_at(track, (point + 1) % track->point_count);
        Vec2 last = span.from;
        for (int step = 0; step < span.steps; step++) {
            Vec2 next = span_at(&span, (step + 1.0f) / span.steps);
            float stride = vec2_distance(last, next);
            for (; laid < count && laid * (double)course->spacing <= walked + stride; laid++) {
                float share = (laid * (double)course->spacing - walked) / most(stride, 1e-6f);
                float t = (step + within(share, 0, 1)) / span.steps;
                course->nodes[laid] = (RoadNode){.at = span_at(&span, t),
                                                 .half_width = mix(width, next_width, eased(t)) / 2,
                                                 .point = point};
            }
            walked += stride;
            last = next;
        }
    }
    for (; laid < count; laid++) course->nodes[laid] = course->nodes[0]; // a road of no length
    return walked;
}

static void lay_nodes(Course *course) {
    course->length = most((float)walk(course, 0), FEWEST_NODES);
    int count = within_int((int)(course->length / NODE_SPACING), FEWEST_NODES, MOST_NODES);
    course->node_count = count;
    course->spacing = course->length / count;
    walk(course, count);

    for (int i = 0; i < count; i++) {
        Vec2 across = vec2_sub(course_node(course, i + 1)->at, course_node(course, i - 1)->at);
        course->nodes[i].forward = vec2_length(across) > 0 ? vec2_normalize(across) : vec2(1, 0);
    }
    for (int i = 0; i < count; i++) {
        Vec2 before = course_node(course, i - 1)->forward;
        Vec2 after = course_node(course, i + 1)->forward;
        float turn = vec2_distance(before, after); // the chord of the angle
        course->nodes[i].bend = copysignf(turn, vec2_cross(before, after)) / (2 * course->spacing);
    }
}

static void wrap_chunks(Course *course) {
    course->chunk_count = (course->node_count + NODES_A_CHUNK - 1) / NODES_A_CHUNK;
    for (int chunk = 0; chunk < course->chunk_count; chunk++) {
        int first = chunk * NODES_A_CHUNK;
        Circle bound = {course_node(course, first + NODES_A_CHUNK / 2)->at, 0};
        for (int i = first; i <= first + NODES_A_CHUNK; i++) {
            const RoadNode *node = course_node(course, i);
            float reach = vec2_distance(bound.centre, node->at) + node->half_width;
            bound.radius = most(bound.radius, reach);
        }
        course->chunks[chunk] = bound;
    }
}

// The world along one axis: a margin round the road, but no less than the screen, and beyond the
// range of a track's coordinates only where the road is.
static void span_world(float road_min, float road_max, float screen, float *min, float *max) {
    *min = floorf(most(road_min - WORLD_MARGIN, least(0, road_min)));
    *max = ceilf(least(road_max + WORLD_MARGIN, most(TRACK_EXTENT, road_max)));
    if (*max - *min >= screen) return;
    *min = floorf(
        within((*min + *max - screen) / 2, least(0, *min), most(TRACK_EXTENT, *max) - screen));
    *max = *min + screen;
}

static void bound_world(Course *course) {
    Vec2 min = course->nodes[0].at, max = min;
    for (const RoadNode *node = course->nodes; node < course->nodes + course->node_count; node++) {
        float reach = node->half_width;
        min = vec2(least(min.x, node->at.x - reach), least(min.y, node->at.y - reach));
        max = vec2(most(max.x, node->at.x + reach), most(max.y, node->at.y + reach));
    }
    course->road_min = min;
    course->road_max = max;
    course->single_screen = min.x >= 0 && min.y >= 0 && max.x <= SCREEN_W && max.y <= SCREEN_H;
    course->world_min = vec2(0, 0);
    course->world_max = vec2(SCREEN_W, SCREEN_H);
    if (course->single_screen) return;
    span_world(min.x, max.x, SCREEN_W, &course->world_min.x, &course->world_max.x);
    span_world(min.y, max.y, SCREEN_H, &course->world_min.y, &course->world_max.y);
}

static bool crowds(const GridSlot *slots, int count, Vec2 at) {
    for (int i = 0; i < count; i++) {
        if (is_near(slots[i].at, at, 2 * CAR_RADIUS + 1)) return true;
    }
    return false;
}

// In a tight bend, a slot moves back until it has room.
static void lay_grid(Course *course) {
    float along = -GRID_FRONT;
    for (int slot = 0; slot < GRID_SLOTS;) {
        const RoadNode *node = course_node(course, course_index(course, along));
        float side = within(node->half_width * 0.45f, CAR_RADIUS + 0.5f, 9) * (slot % 2 ? 1 : -1);
        Vec2 at = course_place(course, along, side);
        if (crowds(course->grid, slot, at) && along > -course->length) {
            along -= 1;
        } else {
            course->grid[slot++] = (GridSlot){at, vec2_angle(node->forward), along};
            along -= GRID_STEP;
        }
    }
}

static void sort_things(Course *course) {
    course->zone_count = course->solid_count = 0;
    for (int i = 0; i < course->track.thing_count; i++) {
        Item thing = course->track.things[i];
        thing.size = track_thing_radius(&thing);
        if (thing.kind == ITEM_ZONE) {
            course->zones[course->zone_count++] = thing;
        } else if (thing.kind != ITEM_TYRE) {
            course->solids[course->solid_count++] = thing;
        }
    }
}

void course_build(Course *course, const Track *track) {
    course->track = *track;
    course->shape = track_shape(track);
    lay_nodes(course);
    wrap_chunks(course);
    bound_world(course);
    lay_grid(course);
    sort_things(course);
    course_clear_scatter(course);
    course->checkpoint_count = SECTORS * (int)most(course->length / CHECKPOINT_GAP / SECTORS, 2);
}
