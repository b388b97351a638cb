#include "track.h"

const char *const TRACK_THEMES[THEME_COUNT] = {"meadow", "desert", "snow"};
const char *const TRACK_SURFACES[SURFACE_COUNT] = {
    "asphalt", "dirt", "grass", "ice", "oil", "boost", "water"};
const char *const TRACK_SCENERY[SCENERY_COUNT] = {
    "tree", "bush",   "house", "barn",  "hay",  "stand", "tent",    "boat",
    "rock", "cactus", "palm",  "tower", "pine", "cabin", "snowman", "igloo"};
const char *const TRACK_ITEMS[ITEM_KINDS] = {"point", "zone", "tyre",
                                             "bollard", "scenery"};

static const float SMALL_THING = 3; // pixels of radius: a tyre or a bollard
static const float SCENERY_RADII[SCENERY_COUNT] = {6, 4, 7, 7, 4, 8, 6, 5,
                                                   5, 4, 5, 5, 5, 7, 4, 6};

void track_clear(Track *track) {
    memset(track, 0, sizeof *track);
    track->settings = (TrackSettings){
        .name = TRACK_UNTITLED, .width = 28, .laps = 3, .scatter = 50};
}

int track_character_start(const char *text, int limit) {
    while (limit > 0 && (text[limit] & 0xC0) == 0x80) limit--;
    return limit;
}

void track_rename(TrackSettings *settings, const char *name, int length) {
    if (length >= TRACK_NAME_SIZE)
        length = track_character_start(name, TRACK_NAME_SIZE - 1);
    memmove(settings->name, name, length);
    memset(settings->name + length, 0, TRACK_NAME_SIZE - length);
}

float track_thing_radius(const Item *thing) {
    if (thing->kind == ITEM_ZONE) return thing->size;
    return thing->kind == ITEM_SCENERY ? SCENERY_RADII[thing->subtype]
                                       : SMALL_THING;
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
    uint64_t ordered = hash_number(1, track->settings.scatter),
             in_any_order = 0;
    for (int i = 0; i < track->point_count; i++)
        ordered = hash_circle(ordered, track->points[i].at,
                              track_width_at(track, i));
    for (int i = 0; i < track->thing_count; i++) {
        const Item *thing = &track->things[i];
        if (thing->kind == ITEM_ZONE) {
            ordered = hash_circle(hash_number(ordered, thing->subtype),
                                  thing->at, thing->size);
        } else {
            in_any_order += hash_circle(thing->kind, thing->at,
                                        track_thing_radius(thing));
        }
    }
    return ordered + in_any_order;
}
