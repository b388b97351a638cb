#include "workings.h"

enum { GAP_COLOR = GREEN, OVERLAP_COLOR = RED };
enum { AXIS_FRAMES = 20, GAP_FRAMES = 70 }; // that an axis stays on show
enum { PANEL_X = YARD_WIDTH + 3, PANEL_WIDTH = 51, CHART_Y = 35 }; // pixels

static const float AXIS_DISTANCE = 8; // pixels from the pair to the axis

static float bound_distance(const Polygon *a, const Polygon *b) {
    return vec2_distance(a->bound.centre, b->bound.centre);
}

// The partner is the one that it overlaps most, or else the nearest.
void workings_attempt(Workings *workings, const Yard *yard, Pose pose) {
    workings->a = yard_shape_at(yard, pose);
    workings->b = (Polygon){0};
    workings->partner = NO_BODY;
    float best = INFINITY;
    for (int i = YARD_WALLS; i < yard->count; i++) {
        const Polygon *shape = &yard->bodies[i].shape;
        Contact contact = polygon_sat(&workings->a, shape);
        float distance = contact.hit ? -contact.depth
                                     : bound_distance(&workings->a, shape);
        if (i == yard->selected || distance >= best) continue;
        best = distance;
        workings->partner = i;
        workings->b = *shape;
    }
}

// ---- Separating axes

// Opposite edges of an even polygon share an axis.
static int axes_of(const Polygon *shape) {
    return shape->count % 2 ? shape->count : shape->count / 2;
}

static int axis_count(const Workings *workings) {
    return axes_of(&workings->a) + axes_of(&workings->b);
}

typedef struct {
    Vec2 direction;
    Vec2 edge[2]; // that it is square to
    PolygonShadow a, b;
    PolygonShadow both; // min is above max if there is a gap
} Axis;

static Axis axis_number(const Workings *workings, int number) {
    int of_a = axes_of(&workings->a);
    const Polygon *owner = number < of_a ? &workings->a : &workings->b;
    int edge = number < of_a ? number : number - of_a;
    Axis axis = {
        owner->normals[edge],
        {owner->points[edge], owner->points[(edge + 1) % owner->count]}};
    axis.a = polygon_shadow(&workings->a, axis.direction);
    axis.b = polygon_shadow(&workings->b, axis.direction);
    axis.both = (PolygonShadow){fmaxf(axis.a.min, axis.b.min),
                                fminf(axis.a.max, axis.b.max)};
    return axis;
}

static float overlap(Axis axis) {
    return shadows_overlap(axis.a, axis.b);
}

static int shallowest_axis(const Workings *workings) {
    int best = 0;
    float least = INFINITY;
    for (int i = 0; i < axis_count(workings); i++) {
        float depth = overlap(axis_number(workings, i));
        if (depth < least) best = i;
        least = fminf(least, depth);
    }
    return best;
}

// Apart, it tries one axis after another and rests on the first gap. Once
// they overlap there is none, and it shows the axis of the shortest push.
Contact workings_advance(Workings *workings, const Yard *yard) {
    if (workings->partner == NO_BODY) return (Contact){0};
    workings->axis %= axis_count(workings);
    bool gap = overlap(axis_number(workings, workings->axis)) < 0;
    if (polygon_sat(&workings->a, &workings->b).hit) {
        workings->axis = shallowest_axis(workings);
        workings->frames = 0;
    } else if (++workings->frames >= (gap ? GAP_FRAMES : AXIS_FRAMES)) {
        workings->axis = (workings->axis + 1) % axis_count(workings);
        workings->frames = 0;
    }
    return yard_rules(yard).test(&workings->a, &workings->b);
}

static void segment(Vec2 from, Vec2 to, int color) {
    guide_line(from, to, color);
}

static Vec2 across_of(Axis axis) {
    return vec2(-axis.direction.y, axis.direction.x);
}

// The point that is so far along an axis, and so far across it.
static Vec2 point_on(Axis axis, float along, float across) {
    return vec2_add(vec2_scale(axis.direction, along),
                    vec2_scale(across_of(axis), across));
}

static void draw_bar(Axis axis, PolygonShadow span, float across, int color) {
    Vec2 bar[4] = {point_on(axis, span.min, across - 0.8f),
                   point_on(axis, span.max, across - 0.8f),
                   point_on(axis, span.max, across + 0.8f),
                   point_on(axis, span.min, across + 0.8f)};
    guide_polygon(bar, 4, color, .fill = color);
}

// Dotted rays from the outermost corners to the ends of their shadow.
static void draw_rays(const Polygon *shape, Axis axis, float across,
                      int color) {
    PolygonShadow shadow = polygon_shadow(shape, axis.direction);
    for (int i = 0; i < shape->count; i++) {
        float along = vec2_dot(shape->points[i], axis.direction);
        if (along > shadow.min && along < shadow.max) continue;
        Vec2 from = shape->points[i], to = point_on(axis, along, across);
        guide_dots(from, to, color);
    }
}

// How far outside the yard the axis would be, if it were drawn there.
static float out_of_view(Axis axis, float across) {
    Vec2 point = point_on(axis, (axis.both.min + axis.both.max) / 2, across);
    return vec2_distance(point, yard_confine(point));
}

// The axis is laid beside the pair, on the side that is more in view.
static void draw_axis(const Workings *workings, Axis axis) {
    PolygonShadow a = polygon_shadow(&workings->a, across_of(axis));
    PolygonShadow b = polygon_shadow(&workings->b, across_of(axis));
    float before = fminf(a.min, b.min) - AXIS_DISTANCE;
    float beyond = fmaxf(a.max, b.max) + AXIS_DISTANCE;
    float side =
        out_of_view(axis, before) < out_of_view(axis, beyond) ? -1 : 1;
    float across = side < 0 ? before : beyond;

    float first = fminf(axis.a.min, axis.b.min) - AXIS_DISTANCE;
    float last = fmaxf(axis.a.max, axis.b.max) + AXIS_DISTANCE;
    segment(point_on(axis, first, across), point_on(axis, last, across),
            GREY);
    draw_rays(&workings->a, axis, across, SELECTED_COLOR);
    draw_rays(&workings->b, axis, across, PARTNER_COLOR);
    draw_bar(axis, axis.a, across - 2 * side, SELECTED_COLOR);
    draw_bar(axis, axis.b, across + 2 * side, PARTNER_COLOR);
    draw_bar(axis, axis.both, across,
             overlap(axis) < 0 ? GAP_COLOR : OVERLAP_COLOR);
    segment(axis.edge[0], axis.edge[1], WHITE);
}

// One axis as a row of the panel, shrunk to fit, with a always on the left.
static void chart_axis(Axis axis, float scale, int y) {
    float middle = (axis.both.min + axis.both.max) / 2;
    float x = PANEL_X + 3 + (PANEL_WIDTH - 3) / 2.0f;
    if (axis.a.min > axis.b.min) scale = -scale;
    const PolygonShadow spans[] = {axis.a, axis.b, axis.both};
    const int colors[] = {SELECTED_COLOR, PARTNER_COLOR,
                          overlap(axis) < 0 ? FOREST : OVERLAP_COLOR};
    for (int i = 0; i < 3; i++) {
        float from = x + (spans[i].min - middle) * scale;
        float to = x + (spans[i].max - middle) * scale;
        rect(fminf(from, to), y, fabsf(to - from) + 1, 2, colors[i]);
    }
}

static void caption(const char *text, int y, int color) {
    print(text, PANEL_X, y, color, .small = true);
}

static void draw_sat_panel(const Workings *workings) {
    int count = axis_count(workings), spacing = count > 13 ? 3 : 5;
    float span = bound_distance(&workings->a, &workings->b) + 2 * YARD_RADIUS;
    caption("Shadows on", 14, SILVER);
    caption(format("axis %d of %d", workings->axis + 1, count), 21, WHITE);
    for (int i = 0; i < count; i++) {
        int y = CHART_Y + i * spacing;
        chart_axis(axis_number(workings, i), (PANEL_WIDTH - 8) / span, y);
        if (i == workings->axis) rect(PANEL_X, y, 2, 2, WHITE);
    }
    float depth = overlap(axis_number(workings, workings->axis));
    caption(format("%s %.2f", depth < 0 ? "gap" : "overlap", fabsf(depth)),
            102, depth < 0 ? GAP_COLOR : OVERLAP_COLOR);
}

// ---- Diagonals

// The second polygon is tried on the first as already pushed back, as
// polygon_diagonals does it.
typedef struct {
    PolygonCrossings of_a, of_b;
} Crossings;

static Crossings crossings_of(const Workings *workings) {
    Crossings found = {.of_a = polygon_crossings(&workings->a, &workings->b)};
    Polygon pushed = polygon_moved(&workings->a, found.of_a.retreat);
    found.of_b = polygon_crossings(&workings->b, &pushed);
    return found;
}

static void draw_diagonals(const Polygon *shape, int color) {
    for (int i = 0; i < shape->count; i++) {
        segment(shape->bound.centre, shape->points[i], color);
    }
}

static void draw_crossings(const PolygonCrossings *crossings) {
    for (int i = 0; i < crossings->count; i++) {
        Vec2 point = crossings->at[i].point;
        segment(point, crossings->at[i].corner, OVERLAP_COLOR);
        guide_point(point, WHITE);
    }
}

// A bar for each crossing, as long as what pokes through.
static void chart_crossings(const PolygonCrossings *crossings,
                            const char *whose, int y, int color) {
    enum { MAX_BARS = 8, ZOOM = 3 };
    caption(format("%s: %d", whose, crossings->count), y, color);
    for (int i = 0; i < crossings->count && i < MAX_BARS; i++) {
        float poke =
            vec2_distance(crossings->at[i].point, crossings->at[i].corner);
        rect(PANEL_X, y + 8 + i * 3, 1 + poke * ZOOM, 2, OVERLAP_COLOR);
    }
}

// ---- Both

static void draw_verdict(const Workings *workings, Contact contact) {
    if (contact.hit) {
        caption(format("push %.2f", contact.depth), 116, ORANGE);
    } else if (polygon_sat(&workings->a, &workings->b).depth > 0.01f) {
        caption("missed it!", 116, OVERLAP_COLOR);
    } else {
        caption("apart", 116, GAP_COLOR);
    }
}

// Where the push would put a ghost.
static void draw_push(const Workings *workings, Contact contact) {
    Vec2 push = vec2_scale(contact.normal, contact.depth);
    Polygon pushed = polygon_moved(&workings->a, push);
    yard_outline(&pushed, GREY);
    guide_arrow(workings->a.bound.centre, push, ORANGE);
}

static void draw_over_yard(const Workings *workings, const Yard *yard,
                           Contact contact) {
    if (contact.hit && yard->has_ghost) draw_push(workings, contact);
    if (!yard->diagonals) {
        draw_axis(workings, axis_number(workings, workings->axis));
        return;
    }
    Crossings crossings = crossings_of(workings);
    draw_diagonals(&workings->b, BLUE);
    draw_diagonals(&workings->a, ORANGE);
    draw_crossings(&crossings.of_a);
    draw_crossings(&crossings.of_b);
}

static void draw_diagonals_panel(const Workings *workings) {
    Crossings crossings = crossings_of(workings);
    caption("Diagonals that", 14, SILVER);
    caption("cross an edge", 21, SILVER);
    chart_crossings(&crossings.of_a, "yours", CHART_Y, SELECTED_COLOR);
    chart_crossings(&crossings.of_b, "theirs", CHART_Y + 36, PARTNER_COLOR);
}

// All are 0 while there is no partner.
static void note_numbers(const Workings *workings) {
    Axis shown = {0}, shallowest = {0};
    if (workings->partner != NO_BODY) {
        shown = axis_number(workings, workings->axis);
        shallowest = axis_number(workings, shallowest_axis(workings));
    }
    guide_note("a_min", shown.a.min);
    guide_note("a_max", shown.a.max);
    guide_note("b_min", shown.b.min);
    guide_note("b_max", shown.b.max);
    guide_note("overlap", overlap(shown));
    guide_note("smallest", overlap(shallowest));
}

void workings_draw(const Workings *workings, const Yard *yard) {
    note_numbers(workings);
    rect(YARD_WIDTH, YARD_TOP, 1, YARD_HEIGHT, PLUM);
    if (workings->partner == NO_BODY) {
        caption("Spawn one more\nto see the\ntest at work.", 14, SILVER);
        return;
    }
    Contact contact = yard_rules(yard).test(&workings->a, &workings->b);
    draw_over_yard(workings, yard, contact);

    if (yard->diagonals) {
        draw_diagonals_panel(workings);
    } else {
        draw_sat_panel(workings);
    }
    draw_verdict(workings, contact);
}
