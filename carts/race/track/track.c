#include "track.h"

const char *const TRACK_THEMES[THEME_COUNT] = {"meadow", "desert", "snow", "town", "island"};

static const char *const SURFACE_WORDS[SURFACE_COUNT] = {"asphalt", "dirt",  "grass", "ice",
                                                         "oil",     "boost", "water"};
static const char *const SCENERY_WORDS[SCENERY_COUNT] = {
    "tree", "bush",   "house", "barn",  "hay",  "stand",    "tent",    "boat",
    "rock", "cactus", "palm",  "tower", "pine", "cabin",    "snowman", "igloo",
    "tank", "mast",   "lamp",  "flats", "shop", "fountain", "hut",     "parasol"};
static const char *const LANDMARK_WORDS[LANDMARK_COUNT] = {
    "steamer", "balloon",      "windmill",    "bones", "mesa",  "pyramid", "castle", "ski-lift",
    "peak",    "ferris-wheel", "clock-tower", "crane", "wreck", "temple",  "volcano"};

const ItemSpec ITEM_SPECS[ITEM_KINDS] = {
    [ITEM_POINT] = {"point", "width", MIN_ROAD_WIDTH, MAX_ROAD_WIDTH},
    [ITEM_ZONE] = {"zone", "radius", 4, 256, 12, SURFACE_COUNT, "surface", SURFACE_WORDS},
    [ITEM_TYRE] = {"tyre"},
    [ITEM_BOLLARD] = {"bollard"},
    [ITEM_SCENERY] = {"scenery", .subtype_count = SCENERY_COUNT, "kind of scenery", SCENERY_WORDS},
    [ITEM_WALL] = {"wall", "length", 8, MAX_WALL_LENGTH, 64},
    [ITEM_RAMP] = {"ramp", "length", 16, 96, 32},
    [ITEM_LANDMARK] = {"landmark", .subtype_count = LANDMARK_COUNT, "landmark", LANDMARK_WORDS},
};

static const float SMALL_THING = 3; // pixels of radius: a tyre, a bollard or a handle
static const float SCENERY_RADII[SCENERY_COUNT] = {6, 4, 7, 7, 4, 8, 6, 5, 5, 4, 5, 5,
                                                   5, 7, 4, 6, 5, 5, 2, 7, 7, 6, 6, 3};

void track_clear(Track *track) {
    memset(track, 0, sizeof *track);
    track->settings =
        (TrackSettings){.name = TRACK_UNTITLED, .width = 28, .laps = 3, .scatter = 50};
}

int track_character_start(const char *text, int limit) {
    while (limit > 0 && (text[limit] & 0xC0) == 0x80) limit--;
    return limit;
}

void track_rename(TrackSettings *settings, const char *name, int length) {
    if (length >= TRACK_NAME_SIZE) length = track_character_start(name, TRACK_NAME_SIZE - 1);
    memmove(settings->name, name, length);
    memset(settings->name + length, 0, TRACK_NAME_SIZE - length);
}

float track_thing_radius(const Item *thing) {
    if (thing->kind == ITEM_ZONE) return thing->size;
    return thing->kind == ITEM_SCENERY ? SCENERY_RADII[thing->subtype] : SMALL_THING;
}

void track_mirror(Track *track) {
    float min_x = TRACK_EXTENT, max_x = 0;
    for (int i = 0; i < track->point_count; i++) {
        min_x = minf(min_x, track->points[i].at.x);
        max_x = maxf(max_x, track->points[i].at.x);
    }
    float span = max_x < SCREEN_W ? SCREEN_W : min_x + max_x;
    for (int i = 0; i < track->point_count; i++)
        track->points[i].at.x = span - track->points[i].at.x;
    for (int i = 0; i < track->thing_count; i++)
        track->things[i].at.x = clamp(span - track->things[i].at.x, 0, TRACK_EXTENT);
}

// To a 64th of a pixel, so that how a number was spelled does not count.
static uint64_t hash_number(uint64_t hash, float value) {
    hash = (hash ^ (uint64_t)lround(value * 64.0)) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 29;
}

static uint64_t hash_circle(uint64_t hash, Vec2 at, float size) {
    return hash_number(hash_number(hash_number(hash, at.x), at.y), size);
}

uint64_t track_shape(const Track *track) {
    uint64_t ordered = hash_number(1, track->settings.scatter);
    uint64_t in_any_order = 0;
    for (int i = 0; i < track->point_count; i++)
        ordered = hash_circle(ordered, track->points[i].at, track_width_at(track, i));
    for (int i = 0; i < track->thing_count; i++) {
        const Item *thing = &track->things[i];
        if (thing->kind == ITEM_ZONE) {
            ordered = hash_circle(hash_number(ordered, thing->subtype), thing->at, thing->size);
        } else if (thing->kind == ITEM_WALL || thing->kind == ITEM_RAMP) {
            in_any_order += hash_circle(thing->kind, thing->at, thing->size);
        } else if (thing->kind != ITEM_LANDMARK) {
            in_any_order += hash_circle(thing->kind, thing->at, track_thing_radius(thing));
        }
    }
    return ordered + in_any_order;
}
