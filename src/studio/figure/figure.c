// How each kind of shape looks.
#include "studio/figure/figure.h"

#include "studio/figure/color.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_OUTLINE = 256, FIRST_BRIGHT_COLOR = 6, WHITE = 0xFFFFFF };

// Shares of the way to the background. Dimmed words must still be easy to read.
static const float DIMMED = 0.45f, DIMMED_WORDS = 0.28f, GHOSTLY = 0.58f;

static const float FAR_AWAY = 1e4f; // pixels; a primitive that reaches further is left out
static const float TURN = 2 * PI;

// A shape on its way into a figure.
typedef struct {
    Figure *figure;
    const GuideShape *shape;
    float fade; // share of the way to the background
    uint32_t ink;
    float pen;
} Brush;

void figure_begin(Figure *figure, const Machine *machine, float scale) {
    figure->primitives.size = figure->points.size = 0;
    figure->scale = scale;
    figure->pen = fminf(0.9f + 0.55f * scale, 4.5f) / scale;
    for (int i = 0; i < 16; i++) figure->palette[i] = machine_color(machine, i);
    figure->background = figure->palette[0];
}

void figure_free(Figure *figure) {
    free(figure->primitives.data);
    free(figure->points.data);
    *figure = (Figure){0};
}

void figure_add(Figure *figure, Primitive primitive, const Vec2 *points, int count) {
    if (count == 0 || !(primitive.radius + primitive.width < FAR_AWAY)) return;
    for (int i = 0; i < count; i++) {
        if (!(fabsf(points[i].x) + fabsf(points[i].y) < FAR_AWAY)) return;
    }
    primitive.first_point = (int)(figure->points.size / sizeof(Vec2));
    primitive.point_count = count;
    buffer_add(&figure->primitives, &primitive, sizeof primitive);
    for (int i = 0; i < count; i++) {
        Vec2 middle = vec2_add(points[i], vec2(0.5f, 0.5f));
        buffer_add(&figure->points, &middle, sizeof middle);
    }
}

// ---- The brush

static uint32_t faded_color(const Brush *brush, uint32_t color) {
    return color_mix(color, brush->figure->background, brush->fade);
}

static uint32_t fill_color(const Brush *brush) {
    return faded_color(brush, brush->figure->palette[brush->shape->fill & 15]);
}

// Type grows more slowly than the picture, and is never too small to read on a phone.
static float font_size(const Figure *figure) {
    return fminf(6 + 3.2f * figure->scale, 26) / figure->scale;
}

static void add_line(const Brush *brush, const Vec2 *points, int count, float pens) {
    Primitive line = {PRIMITIVE_LINE, brush->ink, brush->pen * pens};
    figure_add(brush->figure, line, points, count);
}

static void add_disc(const Brush *brush, float radius, uint32_t color, float transparency) {
    Primitive disc = {PRIMITIVE_DOTS, color, 2 * radius, transparency};
    figure_add(brush->figure, disc, &brush->shape->at, 1);
}

static void add_ring(const Brush *brush, float radius, float pens) {
    Primitive ring = {PRIMITIVE_RING, brush->ink, brush->pen * pens, .radius = radius};
    figure_add(brush->figure, ring, &brush->shape->at, 1);
}

// ---- Squared paper

static void add_number(const Brush *brush, float pixels, Vec2 at, Alignment alignment) {
    Primitive number = {PRIMITIVE_TEXT, color_mix(brush->ink, WHITE, 0.4f),
                        0.72f * font_size(brush->figure), .alignment = alignment};
    snprintf(number.text, sizeof number.text, "%s%.3g", pixels < 0 ? "\u2212" : "",
             fabsf(pixels) / brush->shape->radius);
    figure_add(brush->figure, number, &at, 1);
}

// The numbers stand beside their axis, or along the screen's edge if the axis is there.
static void add_axes(const Brush *brush, Vec2 first) {
    Vec2 origin = brush->shape->at;
    add_line(brush, (const Vec2[]){{-1, origin.y}, {SCREEN_WIDTH, origin.y}}, 2, 0.6f);
    add_line(brush, (const Vec2[]){{origin.x, -1}, {origin.x, SCREEN_HEIGHT}}, 2, 0.6f);
    if (!(brush->shape->radius > 0)) return;
    float margin = 0.7f * font_size(brush->figure);
    for (int i = 0; i < SCREEN_WIDTH / GRID_GAP; i++) {
        Vec2 at = vec2_add(first, vec2((float)(i * GRID_GAP), (float)(i * GRID_GAP)));
        Vec2 away = vec2_sub(at, origin);
        bool is_second = lroundf(away.x / GRID_GAP) % 2 == 0;
        if (is_second && fabsf(away.x) > 1 && at.x > margin && at.x < SCREEN_WIDTH - margin)
            add_number(brush, away.x, vec2(at.x, origin.y + margin), ALIGN_CENTRE);
        if (fabsf(away.y) < 1 || lroundf(away.y / GRID_GAP) % 2 || at.y > SCREEN_HEIGHT - margin)
            continue;
        bool is_at_edge = origin.x < GRID_GAP;
        add_number(brush, away.y, vec2(origin.x + (is_at_edge ? 1.5f : -1.5f), at.y),
                   is_at_edge ? ALIGN_LEFT : ALIGN_RIGHT);
    }
}

// Each way's lines are one line that snakes to and fro, and turns beyond the screen.
static void add_grid(Brush brush) {
    enum { ROOM = 2 * (SCREEN_WIDTH / GRID_GAP + 1) };
    Vec2 first = vec2_wrap(brush.shape->at, vec2(GRID_GAP, GRID_GAP));
    Vec2 upright[ROOM], level[ROOM];
    for (int i = 0; i < ROOM; i++) {
        int along = i / 2 * GRID_GAP;
        bool is_far_end = (i + 1) / 2 % 2;
        upright[i] = vec2(first.x + (float)along, is_far_end ? SCREEN_HEIGHT + 2 : -2);
        level[i] = vec2(is_far_end ? SCREEN_WIDTH + 2 : -2, first.y + (float)along);
    }
    brush.ink = brush.figure->palette[brush.shape->color & 15];
    Primitive lines = {PRIMITIVE_LINE, brush.ink, 1 / brush.figure->scale, .transparency = 0.5f};
    figure_add(brush.figure, lines, upright, ROOM);
    figure_add(brush.figure, lines, level, 2 * (SCREEN_HEIGHT / GRID_GAP + 1));
    brush.ink = color_mix(brush.ink, WHITE, 0.12f);
    if (brush.shape->kind == SHAPE_AXES) add_axes(&brush, first);
}

// ---- Lines, arrows and circles

static void add_polygon(const Brush *brush, const Vec2 *points) {
    const GuideShape *shape = brush->shape;
    Primitive area = {PRIMITIVE_AREA, fill_color(brush), .transparency = 0.12f};
    if (shape->fill >= 0) figure_add(brush->figure, area, points, shape->point_count);
    if (shape->color == NO_COLOR) return;
    add_line(brush, points, shape->point_count, 0.6f);
    add_line(brush, (const Vec2[]){points[shape->point_count - 1], points[0]}, 2, 0.6f);
}

static void add_dashes(const Brush *brush) {
    const GuideShape *shape = brush->shape;
    Primitive dashes = {PRIMITIVE_LINE, brush->ink, 0.55f * brush->pen, .dash = 2.4f * brush->pen};
    figure_add(brush->figure, dashes, (const Vec2[]){shape->at, vec2_add(shape->at, shape->size)},
               2);
}

// The head is a dart, whose point is the vector's very tip.
static void add_arrow(const Brush *brush) {
    const GuideShape *shape = brush->shape;
    float length = vec2_length(shape->size);
    if (length < 0.3f) return;
    Vec2 head = vec2_scale(shape->size, fminf(2.4f + 4.2f * brush->pen, 0.7f * length) / length);
    Vec2 tip = vec2_add(shape->at, shape->size), neck = vec2_sub(tip, head);
    Vec2 barb = vec2_scale(vec2_right(head), 0.4f), notch = vec2_lerp(neck, tip, 0.22f);
    add_line(brush, (const Vec2[]){shape->at, notch}, 2, 1.1f);
    figure_add(brush->figure, (Primitive){PRIMITIVE_AREA, brush->ink},
               (const Vec2[]){tip, vec2_add(neck, barb), notch, vec2_sub(neck, barb)}, 4);
}

// Gives how many points it wrote. Their joins are within a tenth of a display's pixel of the arc.
static int outline_arc(const Brush *brush, const GuideShape *arc, Vec2 points[MAX_OUTLINE]) {
    float wanted = 1.2f * fabsf(arc->sweep) * sqrtf(fabsf(arc->radius) * brush->figure->scale);
    int steps = (int)fminf(fmaxf(wanted, 1), MAX_OUTLINE - 2);
    for (int i = 0; i <= steps; i++)
        points[i] = vec2_add(arc->at, shape_arc_point(arc, (float)i / (float)steps));
    return steps + 1;
}

// The wedge is a tint of the rim's colour, so that what lies beneath it shows through.
static void add_arc(const Brush *brush) {
    Vec2 points[MAX_OUTLINE];
    GuideShape wedge = *brush->shape;
    if (fabsf(wedge.sweep) > TURN) wedge.sweep = TURN;
    if (wedge.fill >= 0) {
        int count = outline_arc(brush, &wedge, points);
        points[count] = wedge.at;
        figure_add(brush->figure, (Primitive){PRIMITIVE_AREA, brush->ink, .transparency = 0.78f},
                   points, count + 1);
    }
    add_line(brush, points, outline_arc(brush, brush->shape, points), 0.8f);
}

static void add_circle(const Brush *brush) {
    const GuideShape *shape = brush->shape;
    if (shape->fill >= 0)
        add_disc(brush, shape->radius, shape->fill == shape->color ? brush->ink : fill_color(brush),
                 0);
    if (shape->fill != shape->color) add_ring(brush, shape->radius, 0.75f);
}

// A knob in a halo. The knob is small, so that it hides little of an arrow's head.
static void add_handle(const Brush *brush) {
    float radius = fmaxf(1.2f, 2.6f / brush->figure->scale) * brush->shape->radius;
    add_disc(brush, radius, brush->ink, brush->shape->fill >= 0 ? 0.45f : 0.72f);
    add_ring(brush, radius, 0.5f);
    add_disc(brush, 0.42f * radius, brush->figure->background, 0);
    add_disc(brush, 0.32f * radius, faded_color(brush, WHITE), 0);
}

// ---- Words

// On a small display a label is larger than the box that was found for it, and may stick out.
static Vec2 kept_on_screen(Vec2 middle, const Primitive *label) {
    const float letter_width = 0.66f; // as a share of the font's size; few words need more
    Vec2 half = vec2_scale(vec2(letter_width * (float)strlen(label->text), 1.1f), label->width / 2);
    if (2 * half.x > SCREEN_WIDTH) return middle;
    return vec2_clamp(middle, half, vec2_sub(vec2(SCREEN_WIDTH - 1, SCREEN_HEIGHT - 1), half));
}

static void add_text(const Brush *brush) {
    const GuideShape *shape = brush->shape;
    // A box is given by its pixels' corners, and not by their middles.
    Vec2 left = vec2(shape->at.x - 0.5f, shape->at.y + shape->size.y / 2 - 0.5f);
    Vec2 right = vec2(left.x + shape->size.x, left.y), at = vec2_lerp(left, right, 0.5f);
    Primitive text = {PRIMITIVE_TEXT, brush->ink, font_size(brush->figure),
                      .alignment = ALIGN_CENTRE, .is_strong = true};
    memcpy(text.text, shape->text, sizeof text.text);
    if (shape->kind == SHAPE_KEY) {
        Vec2 inset = vec2(shape->size.y / 2 - 0.5f, 0);
        Primitive cap = {PRIMITIVE_LINE, fill_color(brush), shape->size.y - 1};
        figure_add(brush->figure, cap,
                   (const Vec2[]){vec2_add(left, inset), vec2_sub(right, inset)}, 2);
        text.is_strong = false;
    } else if (shape->kind == SHAPE_LABEL) {
        at = kept_on_screen(at, &text);
    } else {
        text.alignment = shape->kind == SHAPE_TITLE ? ALIGN_RIGHT : ALIGN_LEFT;
        text.is_monospace = shape->kind == SHAPE_READOUT;
        at = shape->kind == SHAPE_TITLE ? right : vec2_add(left, vec2(1, 0));
    }
    if (shape->kind == SHAPE_KEY || shape->kind == SHAPE_WORDS) text.width *= 0.85f;
    figure_add(brush->figure, text, &at, 1);
}

// ---- Lists of shapes

static void add_shape(Figure *figure, const GuideShapes *shapes, const GuideShape *shape,
                      float fade, float pens) {
    const Vec2 *points = shapes->points + shape->first_point;
    // The palette's first colours are meant to be dark. The others match the words about them.
    uint32_t color = figure->palette[shape->color & 15];
    bool is_bright = (shape->color & 15) >= FIRST_BRIGHT_COLOR || shape->kind == SHAPE_LABEL;
    Brush brush = {figure, shape, fade, .pen = pens * figure->pen};
    brush.ink = faded_color(&brush, is_bright ? color_on_dark(color) : color);
    switch (shape->kind) {
    case SHAPE_GRID:
    case SHAPE_AXES: add_grid(brush); break;
    case SHAPE_PATH: add_line(&brush, points, shape->point_count, 0.85f); break;
    case SHAPE_MARK: add_line(&brush, points, shape->point_count, 0.5f); break;
    case SHAPE_POLYGON: add_polygon(&brush, points); break;
    case SHAPE_TRAIL:
        figure_add(figure, (Primitive){PRIMITIVE_DOTS, brush.ink, 1.3f * brush.pen}, points,
                   shape->point_count);
        break;
    case SHAPE_DOTS: add_dashes(&brush); break;
    case SHAPE_ARROW: add_arrow(&brush); break;
    case SHAPE_ARC: add_arc(&brush); break;
    case SHAPE_DOTTED_CIRCLE: add_ring(&brush, fabsf(shape->radius), 0.45f); break;
    case SHAPE_CIRCLE: add_circle(&brush); break;
    case SHAPE_HANDLE: add_handle(&brush); break;
    default: add_text(&brush);
    }
}

void figure_add_shapes(Figure *figure, const GuideShapes *shapes, Emphasis emphasis) {
    bool has_color = false;
    for (int i = 0; i < shapes->count && emphasis.color != NO_COLOR; i++)
        has_color |= shapes->items[i].color == emphasis.color;
    // The list is gone through twice, so that handles lie over all else.
    for (int i = 0; i < 2 * shapes->count; i++) {
        const GuideShape *shape = &shapes->items[i % shapes->count];
        if ((shape->kind == SHAPE_HANDLE) != (i >= shapes->count)) continue;
        bool stands_out = has_color
                              ? shape->color == emphasis.color
                              : !emphasis.only_lit || shape->is_lit || shape->kind == SHAPE_HANDLE;
        float fade = shape->kind >= SHAPE_LABEL ? DIMMED_WORDS : DIMMED;
        add_shape(figure, shapes, shape, stands_out ? 0 : fade, has_color && stands_out ? 1.5f : 1);
    }
}

static bool is_same_shape(const GuideShapes *list, const GuideShapes *other_list, int index) {
    if (index >= other_list->count) return false;
    const GuideShape *one = &list->items[index], *other = &other_list->items[index];
    float difference = vec2_distance(one->at, other->at) + vec2_distance(one->size, other->size) +
                       fabsf(one->radius - other->radius) + fabsf(one->from - other->from) +
                       fabsf(one->sweep - other->sweep);
    if (one->kind != other->kind || one->point_count != other->point_count) return false;
    for (int i = 0; i < one->point_count; i++)
        difference += vec2_distance(list->points[one->first_point + i],
                                    other_list->points[other->first_point + i]);
    return difference < 0.05f;
}

void figure_add_ghost(Figure *figure, const GuideShapes *ghost, const GuideShapes *beside) {
    for (int i = 0; i < ghost->count; i++) {
        GuideShapeKind kind = ghost->items[i].kind;
        if (kind > SHAPE_AXES && kind < SHAPE_HANDLE && !is_same_shape(ghost, beside, i))
            add_shape(figure, ghost, &ghost->items[i], GHOSTLY, 1);
    }
}
