// These call the functions of cart.h, not its macros, so that the inspector counts a whole guide
// as one call on the cart's own line.
#include "runtime/cart/current.h"

#include <stdio.h>
#include <string.h>

enum { BACKING = 0, CAP = 3, HINT = 12, BRIGHT = 15 };                       // colours
enum { FIXED_WIDTH = 6, SMALL_WIDTH = 4, SMALL_HEIGHT = 6, ROW_HEIGHT = 7 }; // pixels
enum { MAX_DOTS = 256, MAX_WORD = 60 };

static const float DOT_GAP = 3;     // pixels
static const float TURN = 2 * PI;   // radians
static const float CAR_RADIUS = 9;  // pixels kept clear round whatever leaves a trail
static const float HIDDEN = -1e30f; // a y at which text is only measured, wherever the camera is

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

static int small_text(const char *text, float x, float y, int color) {
    return cart_print(
        &(CartPrint){.text = text, .x = x, .y = y, .color = color, .scale = 1, .small = true});
}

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

void cart_guide_keep_clear(Vec2 centre, float radius) {
    add_obstacle(snapped(centre), snapped(centre), vec2(radius + 0.5f, radius + 0.5f));
}

void cart_guide_keep_box_clear(float x, float y, float w, float h) {
    Vec2 centre = vec2(x + w / 2, y + h / 2);
    if (w > 0 && h > 0) add_obstacle(centre, centre, vec2(w / 2, h / 2));
}

void cart_guide_grid(int color) {
    const int gap = 20;
    Vec2 centre = vec2_scale(vec2(SCREEN_WIDTH, SCREEN_HEIGHT), 0.5f);
    Vec2 first = vec2_wrap(vec2_sub(centre, current_machine->camera), vec2(gap, gap));
    int left = first.x > 0 ? (int)first.x : gap; // none on the very edge
    for (int y = (int)first.y; y < SCREEN_HEIGHT; y += gap) {
        for (int x = left; x < SCREEN_WIDTH; x += gap)
            cart_pix_in_place(current_machine->camera.x + x, current_machine->camera.y + y, color);
    }
}

void cart_guide_label(Vec2 centre, const char *text, int color) {
    if (!text || !isfinite(centre.x) || !isfinite(centre.y)) return;
    Vec2 size = vec2(small_text(text, 0, HIDDEN, color) + 1, ROW_HEIGHT);
    Vec2 half = vec2_scale(size, 0.5f), seen = vec2_sub(centre, current_machine->camera);
    Vec2 corner = vec2(floorf(seen.x - half.x + 0.5f), floorf(seen.y - half.y + 0.5f));
    GuideBox wanted = {vec2_add(corner, half), half};
    Vec2 at = top_left_of(guide_layout_place_label(layout(), text, wanted));
    cart_rect(at.x, at.y, size.x, size.y, BACKING);
    small_text(text, at.x + 1, at.y + 1, color);
}

void cart_guide_arrow(const GuideArrow *call) {
    Vec2 tip = snapped(vec2_add(call->from, call->vector));
    Vec2 along = vec2_normalize(call->vector);
    float head = fminf(vec2_length(call->vector) / 2, 5.2f); // pixels long
    Vec2 neck = vec2_sub(tip, vec2_scale(along, head));
    Vec2 barb = vec2_scale(vec2(-along.y, along.x), head * 0.52f);
    join(snapped(call->from), tip, call->color);
    fill_between(tip, vec2_add(neck, barb), vec2_sub(neck, barb), call->color);
    add_obstacle(snapped(call->from), tip, vec2(0.5f, 0.5f));
    add_obstacle(vec2_add(neck, barb), vec2_sub(neck, barb), vec2(0.5f, 0.5f));
    if (!call->label) return;

    // The label's box, with a gap around it, just touches the tip.
    Vec2 half = vec2((float)strlen(call->label) * SMALL_WIDTH / 2 + 3, SMALL_HEIGHT);
    Vec2 push = vec2_scale(along, 1 / fmaxf(fabsf(along.x), fabsf(along.y)));
    cart_guide_label(vec2(tip.x + push.x * half.x, tip.y + push.y * half.y), call->label,
                     call->color);
}

// Goes along the arc in short steps, and draws the wedge or else the rim.
static void walk_arc(const GuideArc *arc, float sweep, bool wedge) {
    const float winding = 3; // pixels outward in each further turn
    // Few enough to be quick, and yet never a third of a pixel off the true circle.
    int steps = steps_over(fabsf(sweep) * sqrtf(arc->radius), 1.3f);
    Complex step = complex_from_angle(sweep / steps);
    Vec2 centre = snapped(arc->centre), spoke = vec2_from_angle(1, arc->from);
    Vec2 last = vec2_add(centre, vec2_scale(spoke, arc->radius));
    for (int i = 1; i <= steps; i++) {
        float further_turns = fmaxf(fabsf(sweep) * i / steps / TURN - 1, 0);
        spoke = complex_rotate(step, spoke);
        Vec2 next = vec2_add(centre, vec2_scale(spoke, arc->radius + winding * further_turns));
        if (wedge) fill_between(centre, last, next, arc->fill);
        if (!wedge) join(last, next, arc->color);
        last = next;
    }
}

void cart_guide_arc(const GuideArc *call) {
    float sweep = call->sweep;
    // More than three turns would show nothing new, so whole ones are left out.
    if (fabsf(sweep) > 3 * TURN) sweep = fmodf(sweep, TURN) + copysignf(2 * TURN, sweep);
    if (call->fill >= 0) walk_arc(call, fabsf(sweep) > TURN ? TURN : sweep, true);
    walk_arc(call, sweep, false);
}

void cart_guide_circle(Vec2 centre, float radius, int color) {
    int quarter = steps_over(radius * TURN / 4, DOT_GAP);
    Complex step = complex_from_angle(TURN / 4 / quarter);
    Vec2 spoke = vec2(0, -radius), middle = snapped(centre);
    for (int i = 0; i < quarter; i++) {
        cart_pix_in_place(middle.x + spoke.x, middle.y + spoke.y, color);
        cart_pix_in_place(middle.x - spoke.y, middle.y + spoke.x, color);
        cart_pix_in_place(middle.x - spoke.x, middle.y - spoke.y, color);
        cart_pix_in_place(middle.x + spoke.y, middle.y - spoke.x, color);
        spoke = complex_rotate(step, spoke);
    }
}

void cart_guide_dots(Vec2 from, Vec2 to, int color) {
    Vec2 step = vec2_scale(vec2_normalize(vec2_sub(to, from)), DOT_GAP);
    int steps = steps_over(vec2_distance(from, to), DOT_GAP);
    for (int i = 0; i < steps; i++)
        cart_pix_in_place(from.x + step.x * i, from.y + step.y * i, color);
}

void cart_guide_dial(Vec2 centre, float radius, int color) {
    static const char *const QUARTERS[] = {"0", "1.57", "3.14", "4.71"};
    cart_guide_circle(centre, radius, color);
    Complex step = complex_from_angle(TURN / 16);
    Vec2 spoke = vec2(0, -1), middle = snapped(centre);
    for (int tick = 0; tick < 16; tick++) {
        Vec2 rim = vec2_add(middle, vec2_scale(spoke, radius));
        bool is_quarter = tick % 4 == 0;
        join(rim, vec2_sub(rim, vec2_scale(spoke, is_quarter ? 4 : 2)), color);
        Vec2 outside = vec2(rim.x + spoke.x * 12, rim.y + spoke.y * 6);
        if (is_quarter) cart_guide_label(outside, QUARTERS[tick / 4], color);
        spoke = complex_rotate(step, spoke);
    }
}

void cart_guide_trail(GuideTrail *trail, Vec2 now, int color) {
    if (!trail) return;
    cart_guide_keep_clear(now, CAR_RADIUS);
    unsigned newest = trail->newest % GUIDE_TRAIL_DOTS;
    if (trail->count == 0 || !(vec2_distance(trail->dots[newest], now) < DOT_GAP)) {
        trail->newest =
            trail->count < GUIDE_TRAIL_DOTS ? trail->count++ : (newest + 1) % GUIDE_TRAIL_DOTS;
        trail->dots[trail->newest] = now;
    }
    for (unsigned i = 0; i < trail->count && i < GUIDE_TRAIL_DOTS; i++) {
        cart_pix_in_place(trail->dots[i].x, trail->dots[i].y, color);
    }
}

// Copies the text up to one of the `ends` into word, and gives what follows that end.
static const char *take_until(const char *text, const char *ends, char word[MAX_WORD + 1]) {
    size_t length = strcspn(text, ends), kept = length < MAX_WORD ? length : MAX_WORD;
    memcpy(word, text, kept);
    word[kept] = '\0';
    return text + length + (text[length] != '\0');
}

static int key_cap(const char *name, float x, float y) {
    int width = small_text(name, 0, HIDDEN, BRIGHT) + 3;
    cart_rect(x + 1, y, width - 2, ROW_HEIGHT, CAP);
    cart_rect(x, y + 1, width, ROW_HEIGHT - 2, CAP);
    small_text(name, x + 2, y + 1, BRIGHT);
    return width;
}

static int draw_keys(const char *keys, float x, float y) {
    const int item_gap = 5; // pixels
    char caps[MAX_WORD + 1], word[MAX_WORD + 1];
    int width = 0;
    while (keys && *keys && width < SCREEN_WIDTH) {
        keys = take_until(keys + strspn(keys, " "), " ", caps);
        for (const char *cap = caps; *cap;) {
            cap = take_until(cap, "/", word);
            width += key_cap(word, x + width, y) + 1;
        }
        keys = take_until(keys, ",", word);
        width += small_text(word, x + width + 1, y + 1, HINT) + (*keys ? item_gap : 0);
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
    CartPrint name = {.text = text, .y = HIDDEN, .color = BRIGHT, .scale = 1};
    float name_width = cart_print(&name) - 1, keys_width = draw_keys(keys, 0, HIDDEN);
    Vec2 size =
        vec2(fmaxf(name_width, keys_width), keys_width > 0 ? 2 * ROW_HEIGHT + 1 : ROW_HEIGHT);
    GuideBox box = guide_layout_place_panel(layout(), PANEL_TITLE, size);
    float right = top_left_of(box).x + 2 * box.half.x;
    name.x = right - name_width;
    name.y = top_left_of(box).y;
    cart_print(&name);
    draw_keys(keys, right - keys_width, name.y + ROW_HEIGHT + 1);
}

void cart_guide_caption(const GuideCaption *call) {
    snprintf(current_machine->now.guides.keys, GUIDE_KEYS_SIZE, "%s", call->keys ? call->keys : "");
    if (current_machine->framed) return;
    bool names_lesson_keys = call->more && strcmp(call->more, CART_LESSON_KEYS) == 0;
    bool is_untrue = names_lesson_keys && current_machine->host.lacks_lesson_keys;
    draw_title(call->name, is_untrue ? "" : call->more);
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
    cart_print(&(CartPrint){.text = text,
                            .x = at.x,
                            .y = at.y + ROW_HEIGHT * above,
                            .color = call->color,
                            .fixed = true,
                            .scale = 1});
}

void cart_guide_note(const char *name, double value) {
    Watch *note = watches_set(&current_machine->readouts, name ? name : "", value);
    note->color = -1;
    note->is_hidden = true;
}
