// Builds a Course: a centripetal Catmull-Rom curve through the points, cut into equal steps.
#include "course.h"

#include "toolbox/curve.h"

enum { MIN_NODES = 8, MIN_STEPS = 8, MAX_STEPS = 256 }; // steps measure one span

static const float CHECKPOINT_GAP = 64; // pixels, roughly
static const float WORLD_MARGIN = 64;   // pixels of ground around a scrolling track
static const float GRID_STEP = 7;       // pixels from one slot back to the next, on the other side
static const float GRID_FRONT = 8;      // pixels from the line to the first slot

// The curve from one point to the next, and the number of straight steps that measure it.
typedef struct {
    CurveSpan curve;
    int steps;
} RoadSpan;

static RoadSpan span_from(const Track *track, int point) {
    Vec2 p[4];
    for (int i = 0; i < 4; i++) p[i] = track->points[wrap(point + i - 1, track->point_count)].at;

    // The step count is part of a track's geometry: rounding it another way would move the road.
    float root = sqrtf(vec2_distance(p[1], p[2]));
    int steps = clampi((int)(root * root / 2), MIN_STEPS, MAX_STEPS);
    return (RoadSpan){curve_span(p[0], p[1], p[2], p[3]), steps};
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
        Vec2 last = span.curve.from;
        for (int step = 0; step < span.steps; step++) {
            Vec2 next = curve_span_point(span.curve, (step + 1.0f) / span.steps);
            float stride = vec2_distance(last, next);
            for (; laid < count && laid * (double)course->spacing <= walked + stride; laid++) {
                float share = (laid * (double)course->spacing - walked) / maxf(stride, 1e-6f);
                float t = (step + clamp(share, 0, 1)) / span.steps;
                course->nodes[laid] =
                    (RoadNode){.at = curve_span_point(span.curve, t),
                               .half_width = lerp(width, next_width, ease_in_out(t)) / 2,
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
    course->length = maxf((float)walk(course, 0), MIN_NODES);
    int count = clampi((int)(course->length / NODE_SPACING), MIN_NODES, MAX_NODES);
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
    course->chunk_count = (course->node_count + NODES_PER_CHUNK - 1) / NODES_PER_CHUNK;
    for (int chunk = 0; chunk < course->chunk_count; chunk++) {
        int first = chunk * NODES_PER_CHUNK;
        Circle bound = {course_node(course, first + NODES_PER_CHUNK / 2)->at, 0};
        for (int i = first; i <= first + NODES_PER_CHUNK; i++) {
            const RoadNode *node = course_node(course, i);
            float reach = vec2_distance(bound.centre, node->at) + node->half_width;
            bound.radius = maxf(bound.radius, reach);
        }
        course->chunks[chunk] = bound;
    }
}

// The world along one axis: a margin round the road, but no less than the screen, and beyond the
// range of a track's coordinates only where the road is.
static void span_world(float road_min, float road_max, float screen, float *min, float *max) {
    *min = floorf(maxf(road_min - WORLD_MARGIN, minf(0, road_min)));
    *max = ceilf(minf(road_max + WORLD_MARGIN, maxf(TRACK_EXTENT, road_max)));
    if (*max - *min >= screen) return;
    *min =
        floorf(clamp((*min + *max - screen) / 2, minf(0, *min), maxf(TRACK_EXTENT, *max) - screen));
    *max = *min + screen;
}

static void bound_world(Course *course) {
    Vec2 min = course->nodes[0].at, max = min;
    for (const RoadNode *node = course->nodes; node < course->nodes + course->node_count; node++) {
        float reach = node->half_width;
        min = vec2(minf(min.x, node->at.x - reach), minf(min.y, node->at.y - reach));
        max = vec2(maxf(max.x, node->at.x + reach), maxf(max.y, node->at.y + reach));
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

static bool is_crowded(const GridSlot *slots, int count, Vec2 at) {
    for (int i = 0; i < count; i++) {
        if (is_near(slots[i].at, at, 2 * CAR_RADIUS + 1)) return true;
    }
    return false;
}

// In a tight bend, a slot moves back until it has room.
static void lay_grid(Course *course) {
    float along = -GRID_FRONT;
    for (int slot = 0; slot < GRID_SLOTS;) {
        const RoadNode *node = course_node_at(course, along);
        float side = clamp(node->half_width * 0.45f, CAR_RADIUS + 0.5f, 9) * (slot % 2 ? 1 : -1);
        Vec2 at = course_place(course, along, side);
        if (is_crowded(course->grid, slot, at) && along > -course->length) {
            along -= 1;
        } else {
            course->grid[slot++] = (GridSlot){at, vec2_angle(node->forward), along};
            along -= GRID_STEP;
        }
    }
}

// Takes the road away from the nearest node on.
static Ramp cut_gap(Course *course, const Item *item) {
    int first = course_index(course, course_spot(course, item->at).along + course->spacing / 2);
    int count = (int)ceilf(item->size / NODE_SPACING);
    for (int i = 0; i < count; i++) {
        RoadNode *node = &course->nodes[wrap(first + i, course->node_count)];
        node->gap = maxf(node->gap, (count - i) * course->spacing);
    }
    return (Ramp){first, count, *item};
}

static void sort_things(Course *course) {
    course->zone_count = course->solid_count = course->wall_count = course->ramp_count = 0;
    course->total_wall = 0;
    for (int i = 0; i < course->track.thing_count; i++) {
        Item thing = course->track.things[i];
        switch (thing.kind) {
        case ITEM_ZONE: course->zones[course->zone_count++] = thing; break;
        case ITEM_WALL:
            course->total_wall += thing.size;
            if (course->total_wall <= MAX_TOTAL_WALL)
                course->walls[course->wall_count++] = course_lay_wall(course, &thing);
            break;
        case ITEM_RAMP: course->ramps[course->ramp_count++] = cut_gap(course, &thing); break;
        case ITEM_BOLLARD:
        case ITEM_SCENERY:
            thing.size = track_thing_radius(&thing);
            course->solids[course->solid_count++] = thing;
            break;
        default: break;
        }
    }
    item_index_build(&course->thing_index, course->track.things, course->track.thing_count);
    item_index_build(&course->zone_index, course->zones, course->zone_count);
    item_index_build(&course->solid_index, course->solids, course->solid_count);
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
    course->checkpoint_count = SECTORS * (int)maxf(course->length / CHECKPOINT_GAP / SECTORS, 2);
}
