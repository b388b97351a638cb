#include "yard.h"

static const float MARGIN = YARD_RADIUS / 100.0f; // pixels added to a push
static const float WALL = 200;                    // pixels thick

enum { BLINKS = 3, BLINK_FRAMES = 16 };

static void add(Yard *yard, Polygon shape, float heading, bool fixed) {
    yard->bodies[yard->count] = (PolygonBody){shape, fixed};
    yard->headings[yard->count] = heading;
    yard->blinking[yard->count] = 0;
    yard->count++;
}

static void add_wall(Yard *yard, float x, float y, float w, float h) {
    Vec2 corners[] = {{x, y}, {x + w, y}, {x + w, y + h}, {x, y + h}};
    add(yard, polygon_from_points(corners, 4), 0, true);
}

static void add_regular(Yard *yard, Pose pose, int sides, bool fixed) {
    add(yard, polygon_regular(pose.centre, YARD_RADIUS, sides, pose.heading),
        pose.heading, fixed);
}

void yard_clear(Yard *yard) {
    *yard = (Yard){.selected = YARD_WALLS, .diagonals = yard->diagonals};
    float wide = YARD_WIDTH + 2 * WALL, high = YARD_HEIGHT + 2 * WALL;
    add_wall(yard, -WALL, YARD_TOP - WALL, wide, WALL);
    add_wall(yard, -WALL, YARD_TOP + YARD_HEIGHT, wide, WALL);
    add_wall(yard, -WALL, YARD_TOP - WALL, WALL, high);
    add_wall(yard, YARD_WIDTH, YARD_TOP - WALL, WALL, high);
    add_regular(yard, (Pose){{24, 62}, PI / 2}, 5, false);
}

void yard_furnish(Yard *yard) {
    yard_clear(yard);
    add_regular(yard, (Pose){{62, 62}, 0.3f}, 4, false);
    add_regular(yard, (Pose){{92, 28}, 0}, 6, false);
    add_regular(yard, (Pose){{132, 64}, 0}, 8, false);
    add_regular(yard, (Pose){{112, 110}, 0}, 3, false);
    add_regular(yard, (Pose){{44, 106}, 0}, 4, true);
    add_regular(yard, (Pose){{162, 102}, 0}, 7, true);
}

void yard_tick(Yard *yard) {
    for (int i = 0; i < yard->count; i++) {
        if (yard->blinking[i] > 0) yard->blinking[i]--;
    }
}

Vec2 yard_confine(Vec2 centre) {
    float room = YARD_RADIUS + MARGIN, bottom = YARD_TOP + YARD_HEIGHT;
    return vec2(fminf(fmaxf(centre.x, room), YARD_WIDTH - room),
                fminf(fmaxf(centre.y, YARD_TOP + room), bottom - room));
}

// Whether any polygon is in the way of a shape. Each that is blinks.
static bool blink_blockers(Yard *yard, const Polygon *shape, int except) {
    bool blocked = false;
    for (int i = YARD_WALLS; i < yard->count; i++) {
        if (i == except) continue;
        if (!polygon_sat(shape, &yard->bodies[i].shape).hit) continue;
        yard->blinking[i] = BLINKS * BLINK_FRAMES;
        blocked = true;
    }
    return blocked;
}

bool yard_spawn(Yard *yard, Vec2 centre, int sides, bool fixed) {
    if (yard->count == YARD_MAX_BODIES) {
        notice(format("the yard holds %d polygons; press C to clear it",
                      YARD_MAX_BODIES - YARD_WALLS));
        return false;
    }
    Polygon shape =
        polygon_regular(yard_confine(centre), YARD_RADIUS, sides, 0);
    if (blink_blockers(yard, &shape, NO_BODY)) return false;
    add(yard, shape, 0, fixed);
    return true;
}

int yard_body_at(const Yard *yard, Vec2 point) {
    for (int i = YARD_WALLS; i < yard->count; i++) {
        if (polygon_contains(&yard->bodies[i].shape, point)) return i;
    }
    return NO_BODY;
}

static Pose pose_of(const Yard *yard, int body) {
    return (Pose){yard->bodies[body].shape.bound.centre,
                  yard->headings[body]};
}

void yard_select(Yard *yard, int body) {
    yard->selected = body;
    yard->ghost = pose_of(yard, body);
}

Pose yard_driven(const Yard *yard) {
    return yard->has_ghost ? yard->ghost : pose_of(yard, yard->selected);
}

Polygon yard_shape_at(const Yard *yard, Pose pose) {
    int sides = yard->bodies[yard->selected].shape.count;
    return polygon_regular(pose.centre, YARD_RADIUS, sides, pose.heading);
}

ChainRules yard_rules(const Yard *yard) {
    return (ChainRules){yard->diagonals ? polygon_diagonals : polygon_sat,
                        MARGIN};
}

// If the move is refused, the polygons that were in its way blink.
static void push_to(Yard *yard, Pose to) {
    Polygon shape = yard_shape_at(yard, to);
    if (chain_move(yard->bodies, yard->count, yard->selected, &shape,
                   yard_rules(yard))) {
        yard->headings[yard->selected] = to.heading;
    } else {
        blink_blockers(yard, &shape, yard->selected);
    }
}

int yard_drive(Yard *yard, Pose to) {
    if (yard->has_ghost) {
        yard->ghost = (Pose){yard_confine(to.centre), to.heading};
        return 0;
    }
    Vec2 before[YARD_MAX_BODIES];
    int count = yard->count, pushed = 0;
    for (int i = 0; i < count; i++) before[i] = pose_of(yard, i).centre;
    push_to(yard, to);
    for (int i = 0; i < count; i++) {
        float moved = vec2_distance(before[i], pose_of(yard, i).centre);
        pushed += i != yard->selected && moved > MARGIN;
    }
    return pushed;
}

void yard_toggle_ghost(Yard *yard) {
    if (yard->has_ghost) push_to(yard, yard->ghost);
    yard->ghost = pose_of(yard, yard->selected);
    yard->has_ghost = !yard->has_ghost;
}

void yard_outline(const Polygon *shape, int color) {
    guide_polygon(shape->points, shape->count, color);
}

static void fill(const Polygon *shape, int color) {
    guide_polygon(shape->points, shape->count, -1, .fill = color);
}

static void draw_body(const Yard *yard, int body, int partner) {
    const PolygonBody *it = &yard->bodies[body];
    bool lit = yard->blinking[body] % BLINK_FRAMES >= BLINK_FRAMES / 2;
    int edge = it->fixed ? SILVER : BLUE;
    if (body == partner) edge = PARTNER_COLOR;
    if (body == yard->selected && yard->has_ghost) {
        fill(&it->shape, PLUM); // where the ghost left it
        return;
    }
    int inside = it->fixed ? SLATE : NAVY;
    fill(&it->shape, lit ? RED : inside);
    yard_outline(&it->shape, edge);
    if (!it->fixed) return;
    guide_point(it->shape.bound.centre, SILVER); // its bolt
}

void yard_draw(const Yard *yard, int partner) {
    for (int i = YARD_WALLS; i < yard->count; i++) {
        draw_body(yard, i, partner);
    }
    Pose pose = yard_driven(yard);
    Polygon driven = yard_shape_at(yard, pose);
    yard_outline(&driven, SELECTED_COLOR);

    Vec2 nose = vec2_add(pose.centre, vec2_from_angle(13, pose.heading));
    Vec2 left =
        vec2_add(pose.centre, vec2_from_angle(9, pose.heading - 0.35f));
    Vec2 right =
        vec2_add(pose.centre, vec2_from_angle(9, pose.heading + 0.35f));
    Vec2 pointer[3] = {nose, left, right};
    guide_polygon(pointer, 3, -1, .fill = SELECTED_COLOR);
}
