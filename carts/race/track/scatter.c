// Scenery that grows by itself. Where it stands follows from a hash of its cell, so none of it is
// stored, and it holds still while the road is edited.
#include "course.h"

enum { JITTER = 8, GROVE = 4 }; // pixels within a cell; cells each way that are alike in thickness

static const float RUN_OFF = 17;         // pixels from the road's edge to the middle of any
static const float TIGHT_RUN_OFF = 11;   // on a single screen, where room is short
static const float THING_CLEARANCE = 12; // pixels from a placed thing

static int cell_of(float coordinate) {
    return (int)floorf(coordinate / SCATTER_CELL);
}

static Vec2 place_in(int column, int row) {
    uint32_t bits = hash_xy(column, row);
    return vec2(column * SCATTER_CELL + (int)(bits % JITTER) + SCATTER_RADIUS,
                row * SCATTER_CELL + (int)(bits / JITTER % JITTER) + SCATTER_RADIUS);
}

CellRange course_cells(Vec2 min, Vec2 max) {
    return (CellRange){cell_of(min.x), cell_of(min.y), cell_of(max.x), cell_of(max.y)};
}

static CellRange cells_of(Circle range) {
    Vec2 reach = vec2(range.radius, range.radius);
    return course_cells(vec2_sub(range.centre, reach), vec2_add(range.centre, reach));
}

// Turns a cell of the world into one of course->cleared; false if that does not hold it.
static bool localise(const Course *course, int *column, int *row) {
    *column -= cell_of(course->world_min.x);
    *row -= cell_of(course->world_min.y);
    return *column >= 0 && *column < SCATTER_CELLS && *row >= 0 && *row < SCATTER_CELLS;
}

static void clear(Course *course, Circle range) {
    CellRange cells = cells_of(range);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            int x = column, y = row;
            if (localise(course, &x, &y) && !course->cleared[y][x])
                course->cleared[y][x] = is_near(place_in(column, row), range.centre, range.radius);
        }
    }
}

void course_clear_scatter(Course *course) {
    memset(course->cleared, 0, sizeof course->cleared);
    float run_off = course->single_screen ? TIGHT_RUN_OFF : RUN_OFF;
    for (int i = 0; i < course->node_count; i += 2)
        clear(course, (Circle){course->nodes[i].at, course->nodes[i].half_width + run_off});
    for (int i = 0; i < course->track.thing_count; i++) {
        const Item *thing = &course->track.things[i];
        if (thing->kind == ITEM_LANDMARK) continue; // it must change nothing that a car can feel
        clear(course, (Circle){thing->at, track_thing_radius(thing) + THING_CLEARANCE});
    }
}

bool course_scatter(const Course *course, int column, int row, Vec2 *at) {
    int x = column, y = row;
    if (!localise(course, &x, &y) || course->cleared[y][x]) return false;
    uint32_t thickness = hash_xy((column + SCATTER_CELLS) / GROVE, (row + SCATTER_CELLS) / GROVE);
    int chance = course->track.settings.scatter * (1 + (int)(thickness % 4)) / 3;
    if ((int)(hash_xy(row, column) >> 8) % 100 >= chance) return false;
    *at = place_in(column, row);
    return at->x < course->world_max.x && at->y < course->world_max.y;
}

int course_solids_near(const Course *course, Circle range, Circle *found, int room) {
    int count = 0;
    int near[MAX_THINGS];
    int near_count = item_index_find(&course->solid_index, range, near);
    for (int i = 0; i < near_count && count < room; i++) {
        Circle solid = {course->solids[near[i]].at, course->solids[near[i]].size};
        if (circles_touch(solid, range)) found[count++] = solid;
    }
    CellRange cells = cells_of(range);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right && count < room; column++) {
            Circle solid = {.radius = SCATTER_RADIUS};
            if (course_scatter(course, column, row, &solid.centre) && circles_touch(solid, range))
                found[count++] = solid;
        }
    }
    return count;
}
