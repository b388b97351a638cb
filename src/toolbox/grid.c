// The entries are sorted by cell, row after row, and cells[c] is where those
// of cell c begin. So cells side by side are one run of entries, and a search
// is a few straight scans through memory.
#include "grid.h"

#include <math.h>
#include <string.h>

// Searches go this much further, so that rounding cannot hide a pair.
static const double SLACK = 1.001;

typedef struct {
    int left, right, top, bottom; // columns and rows, all included
} Block;

typedef struct {
    int begin, end; // entries; end is not included
} Run;

// The cell along one axis; the first or last for what is outside, or NaN.
static int cell_along(const CircleGrid *grid, double offset, int cells) {
    double cell = offset * grid->cells_a_unit;
    cell = cell > 0 ? cell : 0;
    return (int)(cell < cells - 1 ? cell : cells - 1);
}

static int column_of(const CircleGrid *grid, double x) {
    return cell_along(grid, x - grid->min.x, grid->columns);
}

static int row_of(const CircleGrid *grid, double y) {
    return cell_along(grid, y - grid->min.y, grid->rows);
}

static int cell_of(const CircleGrid *grid, Vec2 point) {
    return row_of(grid, point.y) * grid->columns + column_of(grid, point.x);
}

// The cells within reach of a segment's bounding box.
static Block block_around(const CircleGrid *grid, Vec2 from, Vec2 to,
                          double reach) {
    reach *= SLACK;
    return (Block){
        .left = column_of(grid, (from.x < to.x ? from.x : to.x) - reach),
        .right = column_of(grid, (from.x < to.x ? to.x : from.x) + reach),
        .top = row_of(grid, (from.y < to.y ? from.y : to.y) - reach),
        .bottom = row_of(grid, (from.y < to.y ? to.y : from.y) + reach)};
}

static Run run_of(const CircleGrid *grid, int row, int left, int right) {
    const int *cells = &grid->cells[row * grid->columns];
    return (Run){cells[left], cells[right + 1]};
}

static double cells_across(float from, float to, double size) {
    double cells = ceil(((double)to - from) / size);
    return cells >= 1 && isfinite(cells) ? cells : 1;
}

// Chooses the smallest cells, from cell_size up, that the memory can hold.
static void choose_cell_size(CircleGrid *grid) {
    double size = grid->cell_size > 0 ? grid->cell_size * SLACK : 1;
    for (;; size *= 1.25) {
        double columns = cells_across(grid->min.x, grid->max.x, size);
        double rows = cells_across(grid->min.y, grid->max.y, size);
        if (columns * rows >= grid->cell_capacity) continue;
        grid->columns = (int)columns;
        grid->rows = (int)rows;
        break;
    }
    grid->cells_a_unit = 1 / size;
    grid->small_radius = (float)(size / SLACK / 2);
}

// A counting sort: count each cell's circles, add up to where each cell ends,
// then fill every cell from its end back to its beginning.
bool circle_grid_fill(CircleGrid *grid, const Circle *circles, int count) {
    grid->count = 0;
    if (count < 0 || count > grid->entry_capacity) return false;
    if (grid->cell_capacity < 2) return false;
    choose_cell_size(grid);

    int *cells = grid->cells, cell_count = grid->columns * grid->rows;
    float largest = 0;
    memset(cells, 0, ((size_t)cell_count + 1) * sizeof *cells);
    for (int i = 0; i < count; i++) {
        cells[cell_of(grid, circles[i].centre)]++;
        if (circles[i].radius > largest) largest = circles[i].radius;
    }
    for (int cell = 0, total = 0; cell <= cell_count; cell++) {
        total += cells[cell];
        cells[cell] = total;
    }
    for (int i = count - 1; i >= 0; i--) {
        int place = --cells[cell_of(grid, circles[i].centre)];
        grid->entries[place] = (GridEntry){circles[i], i};
    }
    grid->count = count;
    grid->largest_radius = largest;
    return true;
}

typedef struct {
    GridPair *next, *end;
} PairList;

// Pairs an entry with those of a run that touch it and have at most a given
// radius. Every candidate is written down and only a hit is kept: a branch
// here would be mispredicted half of the time.
static inline void pair_with_run(const GridEntry *entries, GridEntry entry,
                                 Run run, float radius, PairList *list) {
    for (int i = run.begin; i < run.end && list->next < list->end; i++) {
        Circle other = entries[i].circle;
        bool touch = circles_touch(entry.circle, other);
        bool small_enough = other.radius <= radius;
        *list->next = (GridPair){entry.index, entries[i].index};
        list->next += touch & small_enough;
    }
}

// A small circle looks only ahead, to the right and in the row below. Small
// ones behind it, and large ones, find it in their turn.
static void pair_small(const CircleGrid *grid, int place, PairList *list) {
    GridEntry entry = grid->entries[place];
    int column = column_of(grid, entry.circle.centre.x);
    int row = row_of(grid, entry.circle.centre.y);
    int left = column > 0 ? column - 1 : column;
    int right = column + 1 < grid->columns ? column + 1 : column;

    Run beside = {place + 1, run_of(grid, row, column, right).end};
    pair_with_run(grid->entries, entry, beside, grid->small_radius, list);
    if (row + 1 == grid->rows) return;
    Run below = run_of(grid, row + 1, left, right);
    pair_with_run(grid->entries, entry, below, grid->small_radius, list);
}

// A large circle looks all round for smaller ones, and ahead for its equals.
static void pair_large(const CircleGrid *grid, int place, PairList *list) {
    GridEntry entry = grid->entries[place];
    Vec2 centre = entry.circle.centre;
    float equal = entry.circle.radius, smaller = nextafterf(equal, 0);
    Block block = block_around(grid, centre, centre, 2.0 * equal);
    for (int row = block.top; row <= block.bottom; row++) {
        Run run = run_of(grid, row, block.left, block.right);
        Run behind = {run.begin, run.end < place ? run.end : place};
        Run ahead = {run.begin > place ? run.begin : place + 1, run.end};
        pair_with_run(grid->entries, entry, behind, smaller, list);
        pair_with_run(grid->entries, entry, ahead, equal, list);
    }
}

int circle_grid_pairs(const CircleGrid *grid, GridPair *pairs, int capacity) {
    if (capacity < 1) return 0;
    PairList list = {pairs, pairs + capacity};
    for (int place = 0; place < grid->count; place++) {
        if (grid->entries[place].circle.radius > grid->small_radius) {
            pair_large(grid, place, &list);
        } else {
            pair_small(grid, place, &list);
        }
    }
    return (int)(list.next - pairs);
}

int circle_grid_near(const CircleGrid *grid, Circle range, int *found,
                     int capacity) {
    return circle_grid_along(grid, range, vec2(0, 0), found, capacity);
}

int circle_grid_along(const CircleGrid *grid, Circle mover, Vec2 move,
                      int *found, int capacity) {
    if (grid->count == 0) return 0;
    Block block =
        block_around(grid, mover.centre, vec2_add(mover.centre, move),
                     mover.radius + grid->largest_radius);
    Circle bound = {mover.centre, mover.radius + vec2_length(move) * SLACK};
    int length = 0;
    for (int row = block.top; row <= block.bottom; row++) {
        Run run = run_of(grid, row, block.left, block.right);
        for (int i = run.begin; i < run.end && length < capacity; i++) {
            Circle other = grid->entries[i].circle;
            if (circles_touch(bound, other) &&
                circle_sweep(mover, move, other, vec2(0, 0)).hit) {
                found[length++] = grid->entries[i].index;
            }
        }
    }
    return length;
}
