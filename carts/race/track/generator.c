// A random track starts as a square on a lattice. Its sides are pushed out into free cells, which
// makes straights and hairpins that cannot meet. Then it is roughened, turned and furnished.
#include "generator.h"

#include "problems.h"

enum { COLUMNS = 6, ROWS = 5, MAX_TRIES = 200, GRID_NODES = 24 };

static const float CORNER_ROOM = 90; // pixels from the top and left of the coordinates
static const float NUDGE = 0.13f, CORNER_CUT = 0.3f; // cells
static const float GENTLE = -0.75f; // cosine of the angle within a corner that needs no cutting

typedef struct {
    Vec2 corners[COLUMNS * ROWS];
    int count;
} Loop;

static const char *const PLACES[THEME_COUNT][6] = {
    {"Bramble", "Otter", "Foxglove", "Heron", "Clover", "Badger"},
    {"Scorpion", "Mirage", "Copper", "Vulture", "Ember", "Gecko"},
    {"Walrus", "Frost", "Aurora", "Lynx", "Icicle", "Husky"},
    {"Neon", "Tram", "Lantern", "Market", "Alley", "Moth"},
    {"Turtle", "Mango", "Parrot", "Pearl", "Conch", "Reef"}};
static const char *const WAYS[] = {"Ring", "Run", "Bends", "Park", "Trail", "Circuit", "Dash"};
static const Surface HAZARDS[THEME_COUNT] = {OIL, DIRT, ICE, OIL, DIRT};
static const Scenery BUILDINGS[THEME_COUNT] = {HOUSE, TENT, CABIN, SHOP, HUT};

void track_blank(Track *track, bool single_screen) {
    static const Vec2 OVAL[] = {{8, 36},  {60, 32},   {86, 0},  {60, -32},
                                {0, -36}, {-60, -32}, {-86, 0}, {-60, 32}};
    Vec2 middle = vec2(TRACK_EXTENT / 2.0f, TRACK_EXTENT / 2.0f);
    if (single_screen) middle = vec2(SCREEN_W / 2.0f, SCREEN_H / 2.0f);
    track_clear(track);
    for (int i = 0; i < LENGTH_OF(OVAL); i++)
        track->points[track->point_count++].at = vec2_add(middle, OVAL[i]);
}

static bool is_free(const Loop *loop, Vec2 corner) {
    for (int i = 0; i < loop->count; i++) {
        if (is_near(loop->corners[i], corner, 0.5f)) return false;
    }
    return corner.x >= 0 && corner.x < COLUMNS && corner.y >= 0 && corner.y < ROWS;
}

static void push_side(Loop *loop, int side) {
    Vec2 from = loop->corners[side];
    Vec2 to = loop->corners[(side + 1) % loop->count];
    Vec2 out = vec2_right(vec2_sub(from, to));
    if (!is_free(loop, vec2_add(from, out)) || !is_free(loop, vec2_add(to, out))) return;
    Vec2 *gap = &loop->corners[side + 1];
    memmove(gap + 2, gap, (loop->count - side - 1) * sizeof *gap);
    gap[0] = vec2_add(from, out);
    gap[1] = vec2_add(to, out);
    loop->count += 2;
}

// Leaves out some corners, which makes diagonals, and nudges the rest.
static Loop roughened(const Loop *loop, uint64_t *rng) {
    Loop rough = {0};
    for (int i = 0; i < loop->count; i++) {
        if (i % 2 && rng_below(rng, 4) == 0) continue;
        Vec2 at = loop->corners[i];
        at.x += rng_float(rng, -NUDGE, NUDGE);
        at.y += rng_float(rng, -NUDGE, NUDGE);
        rough.corners[rough.count++] = at;
    }
    return rough;
}

// A sharp corner is cut off, with a point on either side of it.
static void add_corner(Track *track, const Loop *loop, int index) {
    Vec2 at = loop->corners[index];
    Vec2 back = vec2_normalize(vec2_sub(loop->corners[wrap(index - 1, loop->count)], at));
    Vec2 on = vec2_normalize(vec2_sub(loop->corners[wrap(index + 1, loop->count)], at));
    if (vec2_dot(back, on) < GENTLE) {
        track->points[track->point_count++].at = at;
    } else {
        track->points[track->point_count++].at = add_scaled(at, back, CORNER_CUT);
        track->points[track->point_count++].at = add_scaled(at, on, CORNER_CUT);
    }
}

static void lay_points(Track *track, uint64_t *rng) {
    Loop loop = {{{2, 2}, {3, 2}, {3, 3}, {2, 3}}, 4};
    int wanted = 14 + 2 * rng_below(rng, 5);
    for (int i = 0; i < MAX_TRIES && loop.count < wanted; i++)
        push_side(&loop, rng_below(rng, loop.count));
    loop = roughened(&loop, rng);
    for (int i = 0; i < loop.count; i++) add_corner(track, &loop, i);

    float cell = rng_float(rng, 84, 108);
    float turn = rng_float(rng, 0, 2 * PI);
    float mirror = rng_below(rng, 2) ? 1 : -1;
    Vec2 min = vec2(INFINITY, INFINITY);
    for (Item *point = track->points; point < track->points + track->point_count; point++) {
        point->at =
            rounded(vec2_rotate(vec2(point->at.x * cell * mirror, point->at.y * cell), turn));
        min = vec2(minf(min.x, point->at.x), minf(min.y, point->at.y));
    }
    Vec2 shift = vec2_sub(vec2(CORNER_ROOM, CORNER_ROOM), min);
    for (int i = 0; i < track->point_count; i++)
        track->points[i].at = vec2_add(track->points[i].at, shift);
}

// How much the road turns over some nodes from one on: radians, left and right alike.
static float turning(const Course *course, int first, int count) {
    float sum = 0;
    for (int i = first; i < first + count; i++) sum += fabsf(course_node(course, i)->bend);
    return sum * course->spacing;
}

static void start_on_straight(Track *track, const Course *course) {
    int best = 0;
    float straightest = INFINITY;
    for (int i = 0; i < course->node_count; i++) {
        if (course->nodes[i].point == course_node(course, i - 1)->point) continue;
        float turn = turning(course, i - GRID_NODES, GRID_NODES + GRID_NODES / 2);
        if (turn < straightest) {
            straightest = turn;
            best = course->nodes[i].point;
        }
    }
    for (int i = 0; i < track->point_count; i++)
        track->points[i] = course->track.points[(best + i) % track->point_count];
}

static void place(Track *track, Item thing) {
    thing.at = rounded(thing.at);
    bool fits = thing.at.x >= 0 && thing.at.y >= 0 && track->thing_count < MAX_THINGS;
    if (fits) track->things[track->thing_count++] = thing;
}

static void place_off_road(Track *track, const Course *course, Item thing) {
    for (int i = 0; i < track->thing_count; i++) {
        const Item *other = &track->things[i];
        float reach = track_thing_radius(other) + track_thing_radius(&thing);
        if (is_near(other->at, thing.at, reach)) return;
    }
    if (course_spot(course, thing.at).edge > track_thing_radius(&thing) + 4) place(track, thing);
}

// Boosts on straights, a hazard here and there, and tyres outside the sharp bends.
static void furnish_road(Track *track, const Course *course, uint64_t *rng) {
    float half = track->settings.width / 2;
    for (int i = GRID_NODES; i < course->node_count - 2 * GRID_NODES; i += GRID_NODES) {
        float side = rng_below(rng, 2) ? half / 2 : -half / 2;
        Vec2 at = course_place(course, i * course->spacing, side);
        if (turning(course, i, GRID_NODES) < 0.7f && rng_below(rng, 2)) {
            place(track, (Item){ITEM_ZONE, BOOST, at, 7});
        } else if (rng_below(rng, 5) == 0) {
            place(track, (Item){ITEM_ZONE, HAZARDS[track->settings.theme], at, 10});
        }
    }
    for (int i = 0; i < course->node_count; i += 2) {
        float bend = course->nodes[i].bend;
        Vec2 outside = course_place(course, i * course->spacing, -copysignf(half + 10, bend));
        if (fabsf(bend) > 1 / 34.0f) place_off_road(track, course, (Item){ITEM_TYRE, 0, outside});
    }
}

static void furnish_land(Track *track, const Course *course, uint64_t *rng) {
    float verge = track->settings.width / 2 + 18;
    for (int i = 0; i < 6; i++) {
        Vec2 at = course_place(course, -17 * (i % 3), i < 3 ? verge : -verge);
        place_off_road(track, course, (Item){ITEM_SCENERY, STAND, at});
    }
    for (int i = 0; i < 16; i++) {
        Vec2 at = {rng_float(rng, course->road_min.x, course->road_max.x), 0};
        at.y = rng_float(rng, course->road_min.y, course->road_max.y);
        Item pond = {ITEM_ZONE, WATER, at, 16 + rng_below(rng, 20)};
        Item building = {ITEM_SCENERY, BUILDINGS[track->settings.theme], at};
        if (course_spot(course, at).edge > verge)
            place_off_road(track, course, i % 2 ? building : pond);
    }
}

static void choose_settings(TrackSettings *settings, uint32_t seed, uint64_t *rng) {
    settings->theme = (Theme)rng_below(rng, THEME_COUNT);
    settings->width = 28 + 2 * rng_below(rng, 5);
    const char *place_name = PLACES[settings->theme][rng_below(rng, LENGTH_OF(PLACES[0]))];
    const char *name = format("%s %s %u", place_name, WAYS[rng_below(rng, LENGTH_OF(WAYS))], seed);
    track_rename(settings, name, (int)strlen(name));
}

void track_generate(Track *track, uint32_t seed, Course *scratch) {
    uint64_t rng = seed;
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        track_clear(track);
        choose_settings(&track->settings, seed, &rng);
        lay_points(track, &rng);
        course_build(scratch, track);
        start_on_straight(track, scratch);
        course_build(scratch, track);
        furnish_road(track, scratch, &rng);
        furnish_land(track, scratch, &rng);
        course_build(scratch, track);

        Problems problems;
        problems_find(&problems, scratch);
        if (problems.count == 0) return;
    }
    track_blank(track, false);
}
