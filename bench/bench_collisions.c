// The toolbox's collisions beside Chipmunk2D's, on the same shapes.
#include "bench.h"
#include "toolbox/toolbox.h"

#include <chipmunk/chipmunk.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static uint32_t seed = 1;

static float between(float low, float high) {
    seed = seed * 1664525u + 1013904223u;
    return low + (high - low) * (float)(seed >> 8) / (1 << 24);
}

// Pairs of hexagons whose bounding circles overlap, so that neither side gets off lightly.

enum { HEXAGON_PAIRS = 256, SIDES = 6 };
static const float HEXAGON_RADIUS = 50;

static Polygon hexagons[HEXAGON_PAIRS][2];
static cpShape *their_hexagons[HEXAGON_PAIRS][2];
static int our_hits, their_hits;

static cpShape *their_polygon(const Polygon *polygon, cpBody *body) {
    cpVect points[POLYGON_MAX_POINTS];
    for (int i = 0; i < polygon->count; i++) {
        points[i] = cpv(polygon->points[i].x, polygon->points[i].y);
    }
    cpShape *shape = cpPolyShapeNew(body, polygon->count, points, cpTransformIdentity, 0);
    cpShapeCacheBB(shape);
    return shape;
}

static void collide_our_hexagons(void) {
    our_hits = 0;
    for (int i = 0; i < HEXAGON_PAIRS; i++) {
        our_hits += polygon_sat(&hexagons[i][0], &hexagons[i][1]).hit;
    }
}

static void collide_their_hexagons(void) {
    their_hits = 0;
    for (int i = 0; i < HEXAGON_PAIRS; i++) {
        their_hits += cpShapesCollide(their_hexagons[i][0], their_hexagons[i][1]).count > 0;
    }
}

static void bench_hexagons(void) {
    cpBody *body = cpBodyNewStatic();
    for (int i = 0; i < HEXAGON_PAIRS; i++) {
        float distance = between(1, 2) * HEXAGON_RADIUS;
        Vec2 centres[2] = {vec2(0, 0), vec2_from_angle(distance, between(0, 2 * PI))};
        for (int side = 0; side < 2; side++) {
            hexagons[i][side] =
                polygon_regular(centres[side], HEXAGON_RADIUS, SIDES, between(0, 2 * PI));
            their_hexagons[i][side] = their_polygon(&hexagons[i][side], body);
        }
    }
    double ours = bench_time(collide_our_hexagons) / HEXAGON_PAIRS;
    double theirs = bench_time(collide_their_hexagons) / HEXAGON_PAIRS;
    if (our_hits != their_hits) {
        fprintf(stderr, "hexagons: we find %d hits and Chipmunk2D %d\n", our_hits, their_hits);
        exit(1);
    }
    bench_versus("Collide a pair of hexagons", ours * 1e9, "ns", "Chipmunk2D", theirs * 1e9, 3);

    for (int i = 0; i < HEXAGON_PAIRS; i++) {
        for (int side = 0; side < 2; side++) cpShapeFree(their_hexagons[i][side]);
    }
    cpBodyFree(body);
}

// A gas of bouncing circles in a square box. A step moves them all, finds those that touch, and
// bounces them.

enum { FEW = 1000, MANY = 10000, CELLS_A_CIRCLE = 4, PAIRS_A_CIRCLE = 6, WARM_UP_STEPS = 30 };
static const float RADIUS = 4;
static const float SPACING = 12; // between neighbours at the start: they cover 35% of the box
static const float SPEED = 1;    // the most along each axis at the start, a step

static CircleBody bodies[MANY];
static int body_count;
static Vec2 box;

static cpSpace *space;
static cpShape *their_circles[MANY];

static void scatter(int count) {
    int columns = (int)ceil(sqrt(count));
    body_count = count;
    box = vec2(columns * SPACING, columns * SPACING);
    for (int i = 0; i < count; i++) {
        int column = i % columns, row = i / columns;
        bodies[i] = (CircleBody){.radius = RADIUS, .mass = 1, .bounce = 1};
        bodies[i].position = vec2((column + 0.5f) * SPACING, (row + 0.5f) * SPACING);
        bodies[i].velocity.x = between(-SPEED, SPEED);
        bodies[i].velocity.y = between(-SPEED, SPEED);
    }
    // In a game, neighbours in the world are not neighbours in memory.
    for (int i = count - 1; i > 0; i--) {
        int other = (int)between(0, i);
        CircleBody swapped = bodies[i];
        bodies[i] = bodies[other];
        bodies[other] = swapped;
    }
}

static void step_ours(void) {
    static Circle circles[MANY];
    static GridEntry entries[MANY];
    static int cells[CELLS_A_CIRCLE * MANY];
    static GridPair pairs[PAIRS_A_CIRCLE * MANY];

    for (int i = 0; i < body_count; i++) {
        bodies[i].position = vec2_add(bodies[i].position, bodies[i].velocity);
        body_confine(&bodies[i], vec2(0, 0), box);
        circles[i] = body_circle(&bodies[i]);
    }
    CircleGrid grid = {.max = box,
                       .cell_size = 2 * RADIUS,
                       .entries = entries,
                       .entry_capacity = MANY,
                       .cells = cells,
                       .cell_capacity = CELLS_A_CIRCLE * MANY};
    circle_grid_fill(&grid, circles, body_count);
    int found = circle_grid_pairs(&grid, pairs, PAIRS_A_CIRCLE * MANY);
    for (int i = 0; i < found; i++) body_collide(&bodies[pairs[i].a], &bodies[pairs[i].b]);
}

// The box costs Chipmunk no shapes: it turns bodies back as ours does.
static void move_in_box(cpBody *body, cpFloat time) {
    cpBodyUpdatePosition(body, time);
    cpVect at = cpBodyGetPosition(body), velocity = cpBodyGetVelocity(body);
    bool out_x = velocity.x < 0 ? at.x < RADIUS : at.x > box.x - RADIUS;
    bool out_y = velocity.y < 0 ? at.y < RADIUS : at.y > box.y - RADIUS;
    if (!out_x && !out_y) return;
    cpBodySetVelocity(body,
                      cpv(out_x ? -velocity.x : velocity.x, out_y ? -velocity.y : velocity.y));
}

// Debian's build greets stdout from its first space, which would break the table.
static cpSpace *new_space_quietly(void) {
    fflush(stdout);
    int table = dup(STDOUT_FILENO), nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    cpSpace *fresh = cpSpaceNew();
    fflush(stdout);
    dup2(table, STDOUT_FILENO);
    close(nowhere);
    close(table);
    return fresh;
}

// With one pass of the solver, like ours, and no spin.
static void fill_their_space(bool spatial_hash) {
    space = new_space_quietly();
    cpSpaceSetIterations(space, 1);
    if (spatial_hash) cpSpaceUseSpatialHash(space, 4 * RADIUS, 10 * body_count);
    for (int i = 0; i < body_count; i++) {
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(bodies[i].mass, INFINITY));
        cpBodySetPosition(body, cpv(bodies[i].position.x, bodies[i].position.y));
        cpBodySetVelocity(body, cpv(bodies[i].velocity.x, bodies[i].velocity.y));
        cpBodySetPositionUpdateFunc(body, move_in_box);
        their_circles[i] = cpSpaceAddShape(space, cpCircleShapeNew(body, RADIUS, cpvzero));
        cpShapeSetElasticity(their_circles[i], bodies[i].bounce);
    }
}

static void free_their_space(void) {
    cpSpaceFree(space);
    for (int i = 0; i < body_count; i++) {
        cpBody *body = cpShapeGetBody(their_circles[i]);
        cpShapeFree(their_circles[i]);
        cpBodyFree(body);
    }
}

static void step_theirs(void) {
    cpSpaceStep(space, 1);
}

static double time_step(void (*step)(void)) {
    for (int i = 0; i < WARM_UP_STEPS; i++) step();
    return bench_time(step);
}

static double time_their_step(bool spatial_hash) {
    fill_their_space(spatial_hash);
    double seconds = time_step(step_theirs);
    free_their_space();
    return seconds;
}

static void bench_circles(void) {
    scatter(MANY);
    double their_tree = time_their_step(false), their_hash = time_their_step(true);
    double many = INFINITY, few = INFINITY;
    for (int round = 0; round < 3; round++) { // in turn, so that a busy spell spoils neither
        if (round > 0) scatter(MANY);
        many = fmin(many, time_step(step_ours));
        scatter(FEW);
        few = fmin(few, time_step(step_ours));
    }

    bench_versus("Step 10,000 moving circles", many * 1e3, "ms", "Chipmunk2D",
                 fmin(their_tree, their_hash) * 1e3, 3);
    bench_limit("That step, against one of 1,000 at the same density", many / few, "times", 12);
}

int main(void) {
    bench_hexagons();
    bench_circles();
    return 0;
}
