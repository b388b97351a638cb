// The guide_ calls of cart.h: each works out its shapes, and keeps words off them.
#include "runtime/cart/current.h"

#include <stdio.h>
#include <string.h>

enum { CAP = 3, HINT = 12, BRIGHT = 15 };                                    // colours
enum { FIXED_WIDTH = 6, SMALL_WIDTH = 4, SMALL_HEIGHT = 6, ROW_HEIGHT = 7 }; // pixels
enum { MAX_WORD = 60 };

static const float TRAIL_GAP = 3;     // pixels
static const float TURN = 2 * PI;     // radians
static const float CAR_RADIUS = 9;    // pixels kept clear round whatever leaves a trail
static const float HANDLE_RADIUS = 4; // pixels
static const float HIDDEN = -1e30f;   // a y at which text is only measured, wherever the camera is

static GuideLayout *layout(void) {
    guide_layout_begin(&current_machine->now.guides, current_machine->now.frame);
    return &current_machine->now.guides;
}

// Keeps words off a line between two places in the world, thickened by `half` each way.
static void add_obstacle(Vec2 from, Vec2 to, Vec2 half) {
    guide_layout_add_obstacle(layout(), vec2_sub(from, current_machine->camera),
                              vec2_sub(to, current_machine->camera), half);
}

// The place in the world at which the top left corner of a box on the screen is drawn.
static Vec2 top_left_of(GuideBox box) {
    return vec2_add(vec2_sub(box.centre, box.half), current_machine->camera);
}

static int text_width(const char *text, bool small) {
    return cart_print(&(CartPrint){.text = text, .y = HIDDEN, .scale = 1, .small = small});
}

// A row of text, from its top left corner.
static void draw_text(GuideShapeKind kind, const char *text, Vec2 at, float width, int color) {
    GuideShape shape = {kind, at, vec2(width, ROW_HEIGHT), color, .fill = CAP};
    memcpy(shape.text, text, strnlen(text, SHAPE_TEXT_SIZE - 1));
    if (at.y != HIDDEN) shape_draw(shape, NULL);
}

// The middle of the pixel that a point is in, so that shapes around it come out symmetrical.
static Vec2 snapped(Vec2 point) {
    return vec2(floorf(point.x) + 0.5f, floorf(point.y) + 0.5f);
}

void cart_guide_keep_clear(Vec2 centre, float radius) {
    add_obstacle(snapped(centre), snapped(centre), vec2(radius + 0.5f, radius + 0.5f));
}

void cart_guide_keep_box_clear(float x, float y, float w, float h) {
    Vec2 centre = vec2(x + w / 2, y + h / 2);
    if (w > 0 && h > 0) add_obstacle(centre, centre, vec2(w / 2, h / 2));
}

void cart_guide_grid(int color) {
    Vec2 centre = vec2_scale(vec2(SCREEN_WIDTH, SCREEN_HEIGHT), 0.5f);
    shape_draw((GuideShape){SHAPE_GRID, centre, .color = color}, NULL);
}

void cart_guide_axes(Vec2 origin, float scale, int color) {
    if (!isfinite(origin.x + origin.y)) return;
    shape_draw((GuideShape){SHAPE_AXES, origin, .color = color, .radius = scale}, NULL);
}

void cart_guide_label(Vec2 centre, const char *text, int color) {
    if (!text || !isfinite(centre.x) || !isfinite(centre.y)) return;
    Vec2 size = vec2(text_width(text, true) + 1, ROW_HEIGHT);
    Vec2 half = vec2_scale(size, 0.5f), seen = vec2_sub(centre, current_machine->camera);
    Vec2 corner = vec2(floorf(seen.x - half.x + 0.5f), floorf(seen.y - half.y + 0.5f));
    GuideBox wanted = {vec2_add(corner, half), half};
    Vec2 at = top_left_of(guide_layout_place_label(layout(), text, wanted));
    draw_text(SHAPE_LABEL, text, at, size.x, color);
}

void cart_guide_line(const GuideLine *call) {
    shape_draw((GuideShape){SHAPE_PATH, .color = call->color, .point_count = 2},
               (const Vec2[]){call->from, call->to});
    if (!call->label) return;
    add_obstacle(snapped(call->from), snapped(call->to), vec2(0.5f, 0.5f));
    cart_guide_label(vec2_lerp(call->from, call->to, 0.5f), call->label, call->color);
}

void cart_guide_path(const Vec2 *points, int count, int color) {
    if (points && count > 0)
        shape_draw((GuideShape){SHAPE_PATH, .color = color, .point_count = count}, points);
}

void cart_guide_polygon(const GuidePolygon *call) {
    GuideShape shape = {SHAPE_POLYGON, .color = call->color, call->fill,
                        .point_count = call->count};
    if (call->points && call->count > 0) shape_draw(shape, call->points);
}

void cart_guide_right_angle(Vec2 corner, Vec2 a, Vec2 b, int color) {
    const float side = 4; // pixels
    if (fminf(vec2_distance(corner, a), vec2_distance(corner, b)) < 1.5f * side) return;
    Vec2 along_a = vec2_scale(vec2_normalize(vec2_sub(a, corner)), side);
    Vec2 on_b = vec2_add(corner, vec2_scale(vec2_normalize(vec2_sub(b, corner)), side));
    shape_draw((GuideShape){SHAPE_MARK, .color = color, .point_count = 3},
               (const Vec2[]){vec2_add(corner, along_a), vec2_add(on_b, along_a), on_b});
}

void cart_guide_arrow(const GuideArrow *call) {
    Vec2 tip = snapped(vec2_add(call->from, call->vector));
    Vec2 along = vec2_normalize(call->vector);
    float head = fminf(vec2_length(call->vector) / 2, 5.2f); // pixels long
    Vec2 neck = vec2_sub(tip, vec2_scale(along, head));
    Vec2 barb = vec2_scale(vec2(-along.y, along.x), head * 0.52f);
    shape_draw((GuideShape){SHAPE_ARROW, call->from, call->vector, call->color}, NULL);
    add_obstacle(snapped(call->from), tip, vec2(0.5f, 0.5f));
    add_obstacle(vec2_add(neck, barb), vec2_sub(neck, barb), vec2(0.5f, 0.5f));
    if (!call->label) return;

    // The label's box, with a gap around it, just touches the tip.
    Vec2 half = vec2((float)strlen(call->label) * SMALL_WIDTH / 2 + 3, SMALL_HEIGHT);
    Vec2 push = vec2_scale(along, 1 / fmaxf(fabsf(along.x), fabsf(along.y)));
    cart_guide_label(vec2(tip.x + push.x * half.x, tip.y + push.y * half.y), call->label,
                     call->color);
}

void cart_guide_arc(const GuideArc *call) {
    float sweep = call->sweep;
    // More than three turns would show nothing new, so whole ones are left out.
    if (fabsf(sweep) > 3 * TURN) sweep = fmodf(sweep, TURN) + copysignf(2 * TURN, sweep);
    GuideShape arc = {SHAPE_ARC, call->centre, .color = call->color, call->fill, call->radius};
    arc.from = call->from;
    arc.sweep = sweep;
    shape_draw(arc, NULL);
}

void cart_guide_circle(Vec2 centre, float radius, int color) {
    shape_draw((GuideShape){SHAPE_DOTTED_CIRCLE, centre, .color = color, .radius = radius}, NULL);
}

void cart_guide_ring(const GuideRing *call) {
    shape_draw(
        (GuideShape){SHAPE_CIRCLE, call->centre, .color = call->color, call->fill, call->radius},
        NULL);
}

void cart_guide_point(Vec2 at, int color) {
    cart_guide_ring(&(GuideRing){.centre = at, .radius = 1.5f, .color = color, .fill = color});
}

void cart_guide_dots(Vec2 from, Vec2 to, int color) {
    shape_draw((GuideShape){SHAPE_DOTS, from, vec2_sub(to, from), color}, NULL);
}

void cart_guide_dial(Vec2 centre, float radius, int color) {
    static const char *const QUARTERS[] = {"0", "1.57", "3.14", "4.71"};
    cart_guide_circle(centre, radius, color);
    for (int tick = 0; tick < 16; tick++) {
        Vec2 spoke = vec2_from_angle(1, (float)tick * TURN / 16);
        Vec2 rim = vec2_add(centre, vec2_scale(spoke, radius));
        bool is_quarter = tick % 4 == 0;
        shape_draw((GuideShape){SHAPE_MARK, .color = color, .point_count = 2},
                   (const Vec2[]){rim, vec2_sub(rim, vec2_scale(spoke, is_quarter ? 4 : 2))});
        Vec2 outside = vec2(rim.x + spoke.x * 12, rim.y + spoke.y * 6);
        if (is_quarter) cart_guide_label(outside, QUARTERS[tick / 4], color);
    }
}

void cart_guide_trail(GuideTrail *trail, Vec2 now, int color) {
    if (!trail) return;
    cart_guide_keep_clear(now, CAR_RADIUS);
    unsigned newest = trail->newest % GUIDE_TRAIL_DOTS;
    if (trail->count == 0 || !(vec2_distance(trail->dots[newest], now) < TRAIL_GAP)) {
        trail->newest =
            trail->count < GUIDE_TRAIL_DOTS ? trail->count++ : (newest + 1) % GUIDE_TRAIL_DOTS;
        trail->dots[trail->newest] = now;
    }
    int count = trail->count < GUIDE_TRAIL_DOTS ? (int)trail->count : GUIDE_TRAIL_DOTS;
    shape_draw((GuideShape){SHAPE_TRAIL, .color = color, .point_count = count}, trail->dots);
}

// ---- Handles

// Draws a handle, and gives true while it is held. Then `to` is where it has been dragged.
static bool drag_handle(Vec2 at, int color, Vec2 *to) {
    Mouse now = cart_mouse();
    Vec2 camera = current_machine->camera;
    GuideGrip grip = guide_layout_add_handle(layout(), vec2_sub(at, camera), vec2(now.x, now.y),
                                             now.left, now.clicked);
    float radius = HANDLE_RADIUS + (float)(grip != GRIP_NONE);
    shape_draw((GuideShape){SHAPE_HANDLE, at, .color = color, grip == GRIP_HELD ? color : NO_COLOR,
                            radius},
               NULL);
    cart_guide_keep_clear(at, HANDLE_RADIUS);
    Vec2 last_pixel = vec2(SCREEN_WIDTH - 1, SCREEN_HEIGHT - 1);
    *to = vec2_add(vec2_clamp(vec2(now.x, now.y), vec2(0, 0), last_pixel), camera);
    return grip == GRIP_HELD;
}

bool cart_guide_handle(Vec2 *point, int color) {
    return cart_guide_tip_handle(vec2(0, 0), point, 1, color);
}

bool cart_guide_tip_handle(Vec2 from, Vec2 *vector, float scale, int color) {
    Vec2 to;
    if (!vector || !drag_handle(vec2_add(from, vec2_scale(*vector, scale)), color, &to))
        return false;
    if (scale != 0) *vector = vec2((to.x - from.x) / scale, (to.y - from.y) / scale);
    return true;
}

bool cart_guide_angle_handle(Vec2 centre, float radius, float *angle, int color) {
    Vec2 to;
    if (!angle || !drag_handle(vec2_add(centre, vec2_from_angle(radius, *angle)), color, &to))
        return false;
    *angle = angle_to(centre, to);
    return true;
}

// ---- Keys, captions and readouts

// Copies the text up to one of the `ends` into word, and gives what follows that end.
static const char *read_until(const char *text, const char *ends, char word[MAX_WORD + 1]) {
    size_t length = strcspn(text, ends), kept = length < MAX_WORD ? length : MAX_WORD;
    memcpy(word, text, kept);
    word[kept] = '\0';
    return text + length + (text[length] != '\0');
}

static int key_cap(const char *name, float x, float y) {
    int width = text_width(name, true) + 3;
    draw_text(SHAPE_KEY, name, vec2(x, y), width, BRIGHT);
    return width;
}

static int draw_keys(const char *keys, float x, float y) {
    const int item_gap = 5; // pixels
    char caps[MAX_WORD + 1], word[MAX_WORD + 1];
    int width = 0;
    while (keys && *keys && width < SCREEN_WIDTH) {
        keys = read_until(keys + strspn(keys, " "), " ", caps);
        for (const char *cap = caps; *cap;) {
            cap = read_until(cap, "/", word);
            width += key_cap(word, x + width, y) + 1;
        }
        keys = read_until(keys, ",", word);
        draw_text(SHAPE_WORDS, word, vec2(x + width, y), text_width(word, true), HINT);
        width += text_width(word, true) + (*keys ? item_gap : 0);
    }
    return width;
}

int cart_guide_keys(const char *keys, float x, float y) {
    int width = draw_keys(keys, x, y);
    cart_guide_keep_box_clear(x, y, width, ROW_HEIGHT);
    return width;
}

// The name, with a row of keys beneath it. Both end at the panel's right edge.
static void draw_title(const char *text, const char *keys) {
    float name_width = text_width(text, false) - 1, keys_width = draw_keys(keys, 0, HIDDEN);
    Vec2 size =
        vec2(fmaxf(name_width, keys_width), keys_width > 0 ? 2 * ROW_HEIGHT + 1 : ROW_HEIGHT);
    GuideBox box = guide_layout_place_panel(layout(), PANEL_TITLE, size);
    float right = top_left_of(box).x + 2 * box.half.x;
    float top = top_left_of(box).y;
    draw_text(SHAPE_TITLE, text, vec2(right - name_width, top), name_width, BRIGHT);
    draw_keys(keys, right - keys_width, top + ROW_HEIGHT + 1);
}

void cart_guide_caption(const GuideCaption *call) {
    snprintf(current_machine->now.guides.keys, GUIDE_KEYS_SIZE, "%s", call->keys ? call->keys : "");
    if (current_machine->framed) return;
    bool names_lesson_keys = call->more && strcmp(call->more, CART_LESSON_KEYS) == 0;
    bool is_untrue = names_lesson_keys && current_machine->host.lacks_lesson_keys;
    draw_title(call->name ? call->name : "", is_untrue ? "" : call->more);
    Vec2 at = top_left_of(guide_layout_place_panel(layout(), PANEL_KEYS, vec2(0, ROW_HEIGHT)));
    int width = draw_keys(call->keys, at.x, at.y);
    guide_layout_place_panel(layout(), PANEL_KEYS, vec2(width, ROW_HEIGHT));
}

void cart_readout(const GuideReadout *call) {
    const char *name = call->name ? call->name : "";
    int above = 0;
    for (int i = 0; i < current_machine->readouts.count; i++) {
        above += current_machine->readouts.items[i].is_set &&
                 !current_machine->readouts.items[i].is_hidden;
    }
    int decimals = clamp_int(call->decimals, 0, 9);
    Watch *shown = watches_set(&current_machine->readouts, name, call->value);
    shown->color = call->color;
    shown->decimals = decimals;
    shown->is_hidden = false;
    if (current_machine->framed) return;
    const char *text = cart_format("%s: %.*f", name, decimals, call->value);
    Vec2 size = vec2((float)strlen(text) * FIXED_WIDTH, ROW_HEIGHT * (above + 1));
    Vec2 at = top_left_of(guide_layout_place_panel(layout(), PANEL_READOUTS, size));
    draw_text(SHAPE_READOUT, text, vec2(at.x, at.y + ROW_HEIGHT * above), size.x, call->color);
}

void cart_guide_note(const char *name, double value) {
    Watch *note = watches_set(&current_machine->readouts, name ? name : "", value);
    note->color = -1;
    note->is_hidden = true;
}
