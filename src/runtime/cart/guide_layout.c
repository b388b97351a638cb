#include "runtime/cart/guide_layout.h"

#include "runtime/console/memory.h"

#include <math.h>

enum { LABEL_PATIENCE = 12, PANEL_PATIENCE = 120 }; // frames before going back to a freed place
enum { CORNERS = 4, DIRECTIONS = 8 };

static const float MARGIN = 2; // pixels between a panel and the screen's edge
static const float LAG = 2;    // pixels that an obstacle may have moved since the last frame
static const float SLACK = 2;  // more room is needed to come back than to stay, so nothing trembles

// A panel's place: at the left or the right, and so far from the top or the bottom.
typedef struct {
    bool right, bottom;
    float inset;
} Corner;

// In order of preference. The insets leave room for the title above and the keys below.
static const Corner CORNERS_OF[GUIDE_PANELS][CORNERS] = {
    [PANEL_KEYS] = {{false, true, 2}, {true, true, 2}, {true, false, 19}, {false, true, 30}},
    [PANEL_TITLE] = {{true, false, 2}, {true, true, 11}, {false, true, 11}, {true, false, 30}},
    [PANEL_READOUTS] = {{false, false, 2}, {false, true, 11}, {true, false, 19}, {true, true, 11}},
};

// How a label looks for a free place, in pixels.
typedef struct {
    int stride, reach; // between the rings that it tries, and to the last of them
    int detour;        // how far from its own place it may end up
} Search;

static const Search SLIDE = {.stride = 1, .reach = 3, .detour = 12};
static const Search HOP = {.stride = 2, .reach = 30, .detour = 30};

// Upright and level ones first, since they look tidier.
static const int8_t STEPS[DIRECTIONS][2] = {{0, -1},  {0, 1},  {1, 0},  {-1, 0},
                                            {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};

static GuideBox grown(GuideBox box, float by) {
    return (GuideBox){box.centre, vec2(box.half.x + by, box.half.y + by)};
}

static bool boxes_overlap(GuideBox a, GuideBox b) {
    return fabsf(a.centre.x - b.centre.x) < a.half.x + b.half.x &&
           fabsf(a.centre.y - b.centre.y) < a.half.y + b.half.y;
}

// They are apart if a gap shows along x, along y, or square to the obstacle's line.
static bool obstacle_overlaps(const GuideObstacle *obstacle, GuideBox box) {
    Vec2 gap = vec2_sub(box.centre, obstacle->box.centre);
    Vec2 half = vec2_add(box.half, obstacle->box.half);
    Vec2 span = vec2(fabsf(obstacle->reach.x), fabsf(obstacle->reach.y));
    return fabsf(gap.x) < half.x + span.x && fabsf(gap.y) < half.y + span.y &&
           fabsf(vec2_cross(obstacle->reach, gap)) <= half.x * span.y + half.y * span.x;
}

static GuideBox panel_box(const GuideLayout *layout, int kind, int corner) {
    Corner at = CORNERS_OF[kind][corner];
    Vec2 half = vec2_scale(layout->panels[kind].size, 0.5f);
    float x = at.right ? SCREEN_WIDTH - MARGIN - half.x : MARGIN + half.x;
    float y = at.bottom ? SCREEN_HEIGHT - at.inset - half.y : at.inset + half.y;
    return (GuideBox){vec2(x, y), half};
}

static bool panel_is_shown(const GuideLayout *layout, int kind) {
    const GuidePanel *panel = &layout->panels[kind];
    return panel->size.x > 0 && panel->frame >= layout->frame - 1;
}

static bool is_off_obstacles(const GuideLayout *layout, GuideBox box) {
    for (int i = 0; i < layout->obstacle_count; i++) {
        float lag = i < layout->obstacles_drawn ? 0 : LAG;
        if (obstacle_overlaps(&layout->obstacles[i], grown(box, lag))) return false;
    }
    return true;
}

// Looks at the panels of the kinds before `end`.
static bool is_off_panels(const GuideLayout *layout, GuideBox box, int end) {
    for (int kind = 0; kind < end; kind++) {
        if (!panel_is_shown(layout, kind)) continue;
        if (boxes_overlap(box, panel_box(layout, kind, layout->panels[kind].corner))) return false;
    }
    return true;
}

// ---- Panels

static bool corner_is_free(const GuideLayout *layout, int kind, int corner, float room) {
    GuideBox box = panel_box(layout, kind, corner);
    return is_off_panels(layout, box, kind) && is_off_obstacles(layout, grown(box, room));
}

static void choose_corner(GuideLayout *layout, int kind) {
    GuidePanel *panel = &layout->panels[kind];
    bool may_go_home = panel->corner != 0 && corner_is_free(layout, kind, 0, SLACK);
    panel->home_free = may_go_home ? panel->home_free + 1 : 0;
    if (panel->home_free >= PANEL_PATIENCE) panel->corner = 0;
    if (corner_is_free(layout, kind, panel->corner, 0)) return;
    for (int corner = 0; corner < CORNERS; corner++) {
        if (corner_is_free(layout, kind, corner, SLACK)) {
            panel->corner = (uint8_t)corner;
            return;
        }
    }
}

GuideBox guide_layout_place_panel(GuideLayout *layout, GuidePanelKind kind, Vec2 size) {
    GuidePanel *panel = &layout->panels[kind];
    if (size.x > panel->size.x) panel->size.x = size.x;
    if (size.y > panel->size.y) panel->size.y = size.y;
    panel->frame = layout->frame;
    return panel_box(layout, kind, panel->corner);
}

// ---- Labels

// Digits do not count, so that a label which shows a changing number is still the same label.
static uint32_t key_of(const char *text) {
    uint32_t key = 0;
    for (; *text; text++) {
        bool is_of_number = (*text >= '0' && *text <= '9') || *text == '-';
        if (!is_of_number) key = key * 31 + (uint8_t)*text;
    }
    return key;
}

// Brings the last frame's label with that key, or else a new one, to the front of those not drawn.
static GuideLabel *recall_label(GuideLayout *layout, uint32_t key) {
    GuideLabel *next = &layout->labels[layout->labels_drawn];
    int found = layout->labels_drawn;
    while (found < layout->label_count && layout->labels[found].key != key) found++;
    GuideLabel label =
        found < layout->label_count ? layout->labels[found] : (GuideLabel){.key = key};
    if (found < GUIDE_MAX_LABELS) {
        if (found == layout->label_count) layout->label_count++;
        layout->labels[found] = *next;
    }
    *next = label;
    return next;
}

static float kept_within(float centre, float half, float size) {
    if (centre > size - half) centre = size - half;
    return centre < half ? half : centre;
}

static GuideBox shifted_on_screen(GuideBox box, int dx, int dy) {
    box.centre.x = kept_within(box.centre.x + dx, box.half.x, SCREEN_WIDTH);
    box.centre.y = kept_within(box.centre.y + dy, box.half.y, SCREEN_HEIGHT);
    return box;
}

static bool label_fits(const GuideLayout *layout, GuideBox wanted, int dx, int dy, float room) {
    GuideBox box = grown(shifted_on_screen(wanted, dx, dy), room);
    for (int i = 0; i < layout->labels_drawn; i++) {
        if (boxes_overlap(box, layout->labels[i].box)) return false;
    }
    return is_off_obstacles(layout, box) && is_off_panels(layout, box, GUIDE_PANELS);
}

// Looks in ever wider rings round the label's present place, and moves it to the first free one.
static bool move_to_free_place(const GuideLayout *layout, GuideLabel *label, GuideBox wanted,
                               Search search) {
    for (int ring = search.stride; ring <= search.reach; ring += search.stride) {
        for (int way = 0; way < DIRECTIONS; way++) {
            int dx = label->dx + STEPS[way][0] * ring;
            int dy = label->dy + STEPS[way][1] * ring;
            if (dx * dx + dy * dy > search.detour * search.detour) continue;
            if (!label_fits(layout, wanted, dx, dy, 0)) continue;
            label->dx = (int8_t)dx;
            label->dy = (int8_t)dy;
            return true;
        }
    }
    return false;
}

// A label that is pushed a little slides. One that is pushed far starts again from its own place.
static void dodge(const GuideLayout *layout, GuideLabel *label, GuideBox wanted) {
    if (move_to_free_place(layout, label, wanted, SLIDE)) return;
    label->dx = 0;
    label->dy = 0;
    if (label_fits(layout, wanted, 0, 0, 0)) return;
    move_to_free_place(layout, label, wanted, HOP);
}

static int8_t nearer_zero(int8_t offset) {
    return (int8_t)(offset - (offset > 0) + (offset < 0));
}

// Slides back a pixel a frame, and hops over what is in the way once its own place has stayed free.
static void come_back(const GuideLayout *layout, GuideLabel *label, GuideBox wanted) {
    if (label_fits(layout, wanted, nearer_zero(label->dx), label->dy, SLACK))
        label->dx = nearer_zero(label->dx);
    if (label_fits(layout, wanted, label->dx, nearer_zero(label->dy), SLACK))
        label->dy = nearer_zero(label->dy);
    label->home_free = label_fits(layout, wanted, 0, 0, 0) ? label->home_free + 1 : 0;
    if (label->home_free >= LABEL_PATIENCE) *label = (GuideLabel){.key = label->key};
}

GuideBox guide_layout_place_label(GuideLayout *layout, const char *text, GuideBox wanted) {
    wanted = shifted_on_screen(wanted, 0, 0);
    if (layout->labels_drawn == GUIDE_MAX_LABELS) return wanted;
    GuideLabel *label = recall_label(layout, key_of(text));
    if (!label_fits(layout, wanted, label->dx, label->dy, 0)) {
        label->home_free = 0;
        dodge(layout, label, wanted);
    } else if (label->dx != 0 || label->dy != 0) {
        come_back(layout, label, wanted);
    }
    label->box = shifted_on_screen(wanted, label->dx, label->dy);
    layout->labels_drawn++;
    return label->box;
}

// ---- Handles

// A click takes a handle only at the very pixel where it was last seen. A host moves a press that
// is near enough onto that pixel, so a recording has no stray click that takes one by chance.
GuideGrip guide_layout_add_handle(GuideLayout *layout, Vec2 at, Vec2 mouse, bool is_down,
                                  bool is_click) {
    if (layout->handle_count == GUIDE_MAX_HANDLES) return GRIP_NONE;
    Vec2 seen = layout->frame > 1 ? layout->handles[layout->handle_count] : at;
    layout->handles[layout->handle_count] = at;
    int number = ++layout->handle_count;
    if (number == 1 && (!is_down || is_click)) layout->held = 0;
    if (is_click && mouse.x == floorf(seen.x) && mouse.y == floorf(seen.y)) layout->held = number;
    if (layout->held == number) return GRIP_HELD;
    return !is_down && vec2_distance(mouse, at) <= HANDLE_REACH ? GRIP_POINTED : GRIP_NONE;
}

// ---- Obstacles, and the frame

void guide_layout_add_obstacle(GuideLayout *layout, Vec2 from, Vec2 to, Vec2 half) {
    if (layout->obstacles_drawn == GUIDE_MAX_OBSTACLES) return;
    if (!isfinite(from.x + from.y + to.x + to.y + half.x + half.y)) return;
    Vec2 reach = vec2_scale(vec2_sub(to, from), 0.5f);
    layout->obstacles[layout->obstacles_drawn++] =
        (GuideObstacle){{vec2_add(from, reach), half}, reach};
    if (layout->obstacle_count < layout->obstacles_drawn)
        layout->obstacle_count = layout->obstacles_drawn;
}

void guide_layout_begin(GuideLayout *layout, int frame) {
    if (layout->frame == frame) return;
    bool follows = layout->frame == frame - 1;
    layout->frame = frame;
    layout->obstacle_count = follows ? layout->obstacles_drawn : 0;
    layout->label_count = follows ? layout->labels_drawn : 0;
    layout->obstacles_drawn = 0;
    layout->labels_drawn = 0;
    if (!follows || layout->handle_count == 0) layout->held = 0;
    layout->handle_count = 0;
    for (int kind = 0; kind < GUIDE_PANELS; kind++) {
        if (panel_is_shown(layout, kind)) choose_corner(layout, kind);
    }
}
