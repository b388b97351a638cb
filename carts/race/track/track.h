// A track as its file has it: a few settings, the points of the road, and things placed about it.
// All else is derived from this, in course.h. docs/tracks.md describes the format.
#ifndef RACE_TRACK_H
#define RACE_TRACK_H

#include "../basics.h"

enum {
    TRACK_VERSION = 1,
    TRACK_EXTENT = 2048, // pixels; coordinates run from 0 to this
    MIN_POINTS = 3,
    MAX_POINTS = 256,
    MAX_THINGS = 512,
    MIN_ROAD_WIDTH = 16, // pixels
    MAX_ROAD_WIDTH = 64,
    MAX_WALL_LENGTH = 512,
    MAX_LAPS = 50,
    TRACK_NAME_SIZE = 256, // bytes, with the closing zero
};

typedef enum { MEADOW, DESERT, SNOW, TOWN, ISLAND, THEME_COUNT } Theme;
typedef enum { ASPHALT, DIRT, GRASS, ICE, OIL, BOOST, WATER, SURFACE_COUNT } Surface;

// clang-format off
typedef enum {
    TREE, BUSH, HOUSE, BARN, HAY, STAND, TENT, BOAT,
    ROCK, CACTUS, PALM, TOWER, PINE, CABIN, SNOWMAN, IGLOO,
    TANK, MAST, LAMP, FLATS, SHOP, FOUNTAIN, HUT, PARASOL, SCENERY_COUNT
} Scenery;

// Large sights that are only drawn: a car does not feel them.
typedef enum {
    STEAMER, BALLOON, WINDMILL, BONES, MESA, PYRAMID, CASTLE, SKI_LIFT, PEAK,
    FERRIS_WHEEL, CLOCK_TOWER, CRANE, WRECK, TEMPLE, VOLCANO, LANDMARK_COUNT
} Landmark;

// The numbers of these kinds are part of track_shape, so a new one goes last.
typedef enum {
    ITEM_POINT, ITEM_ZONE, ITEM_TYRE, ITEM_BOLLARD, ITEM_SCENERY,
    ITEM_WALL, ITEM_RAMP, ITEM_LANDMARK, ITEM_KINDS
} ItemKind;
// clang-format on

// How a kind of item is written: WORD [SUBTYPE] X Y [SIZE].
typedef struct {
    const char *word;
    const char *size_name;                  // NULL if it has no size
    float min_size, max_size, default_size; // pixels
    int subtype_count;                      // 0 if it has none
    const char *subtype_name;
    const char *const *subtypes;
} ItemSpec;

extern const ItemSpec ITEM_SPECS[ITEM_KINDS];
extern const char *const TRACK_THEMES[THEME_COUNT];

// A point of the road, or a thing.
typedef struct {
    ItemKind kind;
    int subtype; // a zone's Surface, or which Scenery or Landmark
    Vec2 at;
    float size; // a zone's radius; a wall's or jump's length; a point's width, or 0 for the track's
    int line;   // where its file had it; 0 if it is new
} Item;

typedef enum {
    SET_VERSION,
    SET_NAME,
    SET_THEME,
    SET_WIDTH,
    SET_LAPS,
    SET_SCATTER,
    SETTING_COUNT
} TrackSetting;

typedef struct {
    char name[TRACK_NAME_SIZE]; // UTF-8
    Theme theme;
    float width;
    int laps;
    int scatter;              // how thickly scenery grows by itself: 0 to 100
    int lines[SETTING_COUNT]; // where the file had each
} TrackSettings;

// Unused bytes are zero, so memcmp compares two.
typedef struct {
    TrackSettings settings;
    int point_count, thing_count;
    Item points[MAX_POINTS]; // in driving order, from the start
    Item things[MAX_THINGS]; // a later zone covers an earlier one
} Track;

#define TRACK_UNTITLED "Untitled"

// No points or things, and the default settings.
void track_clear(Track *track);

// Cuts a name that is too long between two characters.
void track_rename(TrackSettings *settings, const char *name, int length);

// Where the last character of a UTF-8 text that begins at or before `limit` does so.
int track_character_start(const char *text, int limit);

static inline bool track_same(const Track *a, const Track *b) {
    return memcmp((const char *)a, (const char *)b, sizeof *a) == 0;
}

static inline float track_width_at(const Track *track, int point) {
    float own = track->points[point].size;
    return own > 0 ? own : track->settings.width;
}

// The radius in pixels that a thing takes up.
float track_thing_radius(const Item *thing);

// Turns a track over from left to right. One that fits a single screen still does.
void track_mirror(Track *track);

// A hash of all that a car can feel, so not of name, theme, laps or comments.
// Records are filed under it: it must stay the same in every release.
uint64_t track_shape(const Track *track);

// Reads lines until the text ends, or one begins with `ghost`; gives true in that case.
bool track_read(Track *track, TextReader *reader);

// Reads only the name, and stops there.
void track_peek_name(TrackSettings *settings, const char *text);

// Reads a whole text. On failure, fills in the error and leaves the track untouched.
bool track_parse(Track *track, const char *file, const char *text, LoadError *error);

// The track's text, which lasts until the text builder is next used. source is the text that it was
// read from, or NULL: if the track is unchanged that is given back as it is, and else its comments
// are kept.
const char *track_text(const Track *track, const char *source);

#endif
