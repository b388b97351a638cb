// These call the functions of cart.h, not its macros, so that the inspector counts a whole guide
// as one call on the cart's own line.
#include "runtime/cart/current.h"

enum { BACKING = 0, BRIGHT = 15 }; // colours
enum { MAX_DOTS = 256 };

static const float DOT_GAP = 3;   // pixels
static const float TURN = 2 * PI; // radians

static void join(Vec2 a, Vec2 b, int color) {
    cart_line(a.x, a.y, b.x, b.y, color);
}

static void fill_between(Vec2 a, Vec2 b, Vec2 c, int color) {
    cart_tri(a.x, a.y, b.x, b.y, c.x, c.y, color);
}

// The middle of the pixel that a point is in, so that shapes around it come out symmetrical.
static Vec2 snapped(Vec2 point) {
    return vec2(floorf(point.x) + 0.5f, floorf(point.y) + 0.5f);
}

// How many steps of about `gap` cover a length: 1 to MAX_DOTS, whatever the length is.
static int steps_over(float length, float gap) {
    return (int)fminf(fmaxf(roundf(length / gap), 1), MAX_DOTS);
}

static void draw_grid(const GuideShape *grid) {
    Vec2 camera = current_machine->camera;
    Vec2 first = vec2_wrap(vec2_sub(grid->at, camera), vec2(GRID_GAP, GRID_GAP));
    int left = first.x >= 1 ? (int)first.x : GRID_GAP; // none on the very edge
    for (int y = (int)first.y; y < SCREEN_HEIGHT; y += GRID_GAP) {
        for (int x = left; x < SCREEN_WIDTH; x += GRID_GAP)
            cart_pix_in_place(camera.x + x, camera.y + y, grid->color);
    }
    if (grid->kind != SHAPE_AXES) return;
    cart_rect(camera.x, grid->at.y, SCREEN_WIDTH, 1, grid->color);
    cart_rect(grid->at.x, camera.y, 1, SCREEN_HEIGHT, grid->color);
}

static void draw_points(const GuideShape *shape, const Vec2 *points) {
    int count = shape->point_count;
    for (int i = 2; shape->kind == SHAPE_POLYGON && shape->fill >= 0 && i < count; i++)
        fill_between(points[0], points[i - 1], points[i], shape->fill);
    for (int i = 0; shape->color != NO_COLOR && i < count; i++) {
        if (shape->kind == SHAPE_TRAIL) {
            cart_pix_in_place(points[i].x, points[i].y, shape->color);
        } else if (i + 1 < count || shape->kind == SHAPE_POLYGON) {
            join(points[i], points[(i + 1) % count], shape->color);
        }
    }
}

static void draw_dots(const GuideShape *dots) {
    Vec2 step = vec2_scale(vec2_normalize(dots->size), DOT_GAP);
    int steps = steps_over(vec2_length(dots->size), DOT_GAP);
    for (int i = 0; i < steps; i++)
        cart_pix_in_place(dots->at.x + step.x * i, dots->at.y + step.y * i, dots->color);
}

static void draw_arrow(const GuideShape *arrow) {
    Vec2 tip = snapped(vec2_add(arrow->at, arrow->size));
    Vec2 head = vec2_scale(vec2_normalize(arrow->size), fminf(vec2_length(arrow->size) / 2, 5.2f));
    Vec2 neck = vec2_sub(tip, head), barb = vec2_scale(vec2_right(head), 0.52f);
    join(snapped(arrow->at), tip, arrow->color);
    fill_between(tip, vec2_add(neck, barb), vec2_sub(neck, barb), arrow->color);
}

Vec2 shape_arc_point(const GuideShape *arc, float share) {
    const float winding = 3; // pixels outward in each further turn
    float further_turns = fmaxf(fabsf(arc->sweep) * share / TURN - 1, 0);
    return vec2_from_angle(arc->radius + winding * further_turns, arc->from + arc->sweep * share);
}

// Goes along the arc in short steps, and draws the wedge or else the rim.
static void walk_arc(GuideShape arc, bool is_wedge) {
    if (is_wedge && fabsf(arc.sweep) > TURN) arc.sweep = TURN;
    // Few enough to be quick, and yet never a third of a pixel off the true circle.
    int steps = steps_over(fabsf(arc.sweep) * sqrtf(arc.radius), 1.3f);
    Vec2 centre = snapped(arc.at), last = vec2_add(centre, shape_arc_point(&arc, 0));
    for (int i = 1; i <= steps; i++) {
        Vec2 next = vec2_add(centre, shape_arc_point(&arc, (float)i / steps));
        if (is_wedge) fill_between(centre, last, next, arc.fill);
        if (!is_wedge) join(last, next, arc.color);
        last = next;
    }
}

static void draw_dotted_circle(const GuideShape *circle) {
    int quarter = steps_over(circle->radius * TURN / 4, DOT_GAP);
    Complex step = complex_from_angle(TURN / 4 / quarter);
    Vec2 spoke = vec2(0, -circle->radius), middle = snapped(circle->at);
    for (int i = 0; i < quarter; i++) {
        cart_pix_in_place(middle.x + spoke.x, middle.y + spoke.y, circle->color);
        cart_pix_in_place(middle.x - spoke.y, middle.y + spoke.x, circle->color);
        cart_pix_in_place(middle.x - spoke.x, middle.y - spoke.y, circle->color);
        cart_pix_in_place(middle.x + spoke.y, middle.y - spoke.x, circle->color);
        spoke = complex_rotate(step, spoke);
    }
}

static void draw_text(const GuideShape *shape) {
    Vec2 at = shape->at, size = shape->size;
    CartPrint text = {.text = shape->text, .x = at.x, .y = at.y, .color = shape->color, .scale = 1};
    text.fixed = shape->kind == SHAPE_READOUT;
    text.small = !text.fixed && shape->kind != SHAPE_TITLE;
    if (shape->kind == SHAPE_LABEL) cart_rect(at.x, at.y, size.x, size.y, BACKING);
    if (shape->kind == SHAPE_KEY) {
        cart_rect(at.x + 1, at.y, size.x - 2, size.y, shape->fill);
        cart_rect(at.x, at.y + 1, size.x, size.y - 2, shape->fill);
    }
    text.x += text.small + (shape->kind == SHAPE_KEY);
    text.y += text.small;
    cart_print(&text);
}

static void draw_in_pixels(const GuideShape *shape, const Vec2 *points) {
    Vec2 at = shape->at;
    switch (shape->kind) {
    case SHAPE_GRID:
    case SHAPE_AXES: draw_grid(shape); break;
    case SHAPE_PATH:
    case SHAPE_MARK:
    case SHAPE_POLYGON:
    case SHAPE_TRAIL: draw_points(shape, points); break;
    case SHAPE_DOTS: draw_dots(shape); break;
    case SHAPE_ARROW: draw_arrow(shape); break;
    case SHAPE_ARC:
        if (shape->fill >= 0) walk_arc(*shape, true);
        walk_arc(*shape, false);
        break;
    case SHAPE_DOTTED_CIRCLE: draw_dotted_circle(shape); break;
    case SHAPE_CIRCLE:
    case SHAPE_HANDLE:
        if (shape->fill >= 0) cart_circ(at.x, at.y, shape->radius, shape->fill);
        cart_circb(at.x, at.y, shape->radius, shape->color);
        if (shape->kind == SHAPE_HANDLE) cart_circ(at.x, at.y, 1, BRIGHT);
        break;
    default: draw_text(shape);
    }
}

// A host can paint only over the whole screen: not into a bitmap, and not within a clip.
static bool can_be_listed(const GuideShape *shape) {
    const Machine *machine = current_machine;
    Clip clip = machine->canvas.clip;
    return machine->lists_shapes && !machine->reads_screen &&
           machine->canvas.pixels == current_ram() + RAM_SCREEN &&
           clip.right - clip.left == SCREEN_WIDTH && clip.bottom - clip.top == SCREEN_HEIGHT &&
           machine->shapes.count < MAX_SHAPES &&
           shape->point_count <= MAX_SHAPE_POINTS - machine->shapes.point_count;
}

void shape_draw(GuideShape shape, const Vec2 *points) {
    machine_will_draw();
    if (!can_be_listed(&shape)) {
        draw_in_pixels(&shape, points);
        return;
    }
    GuideShapes *list = &current_machine->shapes;
    shape.at = vec2_sub(shape.at, current_machine->camera);
    shape.first_point = list->point_count;
    for (int i = 0; i < shape.point_count; i++)
        list->points[list->point_count++] = vec2_sub(points[i], current_machine->camera);
    list->items[list->count++] = shape;
}
