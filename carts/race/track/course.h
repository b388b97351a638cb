// A track worked out: the road as evenly spaced nodes, its checkpoints and grid, the edge of the
// world, and all that is solid. It is large, so it lives in the cache.
#ifndef RACE_COURSE_H
#define RACE_COURSE_H

#include "item_index.h"

enum {
    NODE_SPACING = 4, // pixels, or as near as divides the lap
    MAX_NODES = 16384,
    NODES_PER_CHUNK = 16,
    GRID_SLOTS = 8,
    SECTORS = 3,       // of a lap, for split times
    SCATTER_CELL = 18, // pixels; each cell has room for one tree or rock
    SCATTER_CELLS = 160,
    WALL_PIECE = 8,         // pixels of road for each straight piece of a wall
    MAX_TOTAL_WALL = 16384, // pixels; walls beyond this are not laid
};

static const float CAR_RADIUS = 4;     // pixels
static const float WALL_RADIUS = 1.5f; // pixels: half of its thickness

typedef struct {
    Vec2 at;          // on the centre line
    Vec2 forward;     // length 1
    float half_width; // pixels
    float bend;       // 1 / radius; positive to the right
    int point;        // the track's last point at or before it
    float gap; // after a ramp, where there is no road: pixels to where it begins again; else 0
} RoadNode;

// A row of straight pieces that follows the road.
typedef struct {
    int count;
    Vec2 points[MAX_WALL_LENGTH / WALL_PIECE + 1];
    float longest_piece; // pixels
    Circle bound;        // holds all the points
    int line;            // of the track's file
} Wall;

typedef struct {
    int first, count; // the nodes of its gap
    Item item;
} Ramp;

typedef struct {
    Vec2 at;
    float angle;
    float along; // negative: pixels before the line
} GridSlot;

typedef struct {
    Track track; // what all this was worked out from
    uint64_t shape;

    float length, spacing; // pixels
    int node_count, chunk_count;
    RoadNode nodes[MAX_NODES];
    Circle chunks[MAX_NODES / NODES_PER_CHUNK]; // each holds the road of that many nodes
    int checkpoint_count;                       // evenly spaced; the last is the finish line
    GridSlot grid[GRID_SLOTS];

    Vec2 road_min, road_max;
    Vec2 world_min, world_max;
    bool single_screen;

    int zone_count, solid_count, wall_count, ramp_count;
    float total_wall; // pixels that the track asks for
    Wall walls[MAX_THINGS];
    Ramp ramps[MAX_THINGS];
    Item zones[MAX_THINGS];
    Item solids[MAX_THINGS];                        // bollards and placed scenery
    ItemIndex thing_index, zone_index, solid_index; // of track.things, zones and solids
    bool cleared[SCATTER_CELLS][SCATTER_CELLS];     // cells where nothing may grow, from world_min
} Course;

// Where a place is, measured by the road.
typedef struct {
    double along; // pixels from the start line; may be laps ahead or behind
    float side;   // pixels to the right of the centre line
    float edge;   // pixels beyond the road's edge; negative on the road
} RoadSpot;

void course_build(Course *course, const Track *track);

static inline const RoadNode *course_node(const Course *course, int index) {
    return &course->nodes[wrap(index, course->node_count)];
}

// The last node at or before a distance along the road, counting on through the laps.
static inline int course_index(const Course *course, double along) {
    return (int)floor(along / course->spacing);
}

static inline const RoadNode *course_node_at(const Course *course, double along) {
    return course_node(course, course_index(course, along));
}

// The place that far along the road and that far to its right.
Vec2 course_place(const Course *course, double along, float side);

// The nearest spot of the stretch around a distance along the road. At a crossing, this is how a
// car stays on its own road. Where the road doubles back over itself, the leg that a velocity does
// not oppose is taken.
RoadSpot course_spot_near(const Course *course, Vec2 at, Vec2 velocity, double along);

// The nearest spot of any stretch.
RoadSpot course_spot(const Course *course, Vec2 at);

// The gap after a ramp is not road.
bool course_on_road(const Course *course, Vec2 at);

// What lies at a place, given whether the road does. Water stays under the road.
Surface course_surface(const Course *course, Vec2 at, bool on_road);

// ---- Walls

// A wall is centred on its item, and keeps that distance from the edge of the nearest road.
Wall course_lay_wall(const Course *course, const Item *item);

// Whether a circle touches a wall. If so, gives the nearest point of the wall's centre line.
bool wall_touches(const Wall *wall, Circle range, Vec2 *nearest);

// The nearest wall that a circle touches, with that point; or NULL.
const Wall *course_wall_near(const Course *course, Circle range, Vec2 *nearest);

// ---- Scattered scenery, which grows wherever road and things leave room.

static const float SCATTER_RADIUS = 5; // pixels

typedef struct {
    int left, top, right, bottom; // all included
} CellRange;

void course_clear_scatter(Course *course);

// The cells whose scenery may reach into a box.
CellRange course_cells(Vec2 min, Vec2 max);

// Whether something grows in a cell, and where.
bool course_scatter(const Course *course, int column, int row, Vec2 *at);

// Writes all that is fixed and touches a circle, as far as there is room.
// Gives how many.
int course_solids_near(const Course *course, Circle range, Circle *found, int room);

#endif
