// The yard: four walls and the polygons between them, one of them selected.
#ifndef POLYGONS_YARD_H
#define POLYGONS_YARD_H

#include "cart.h"
#include "cart/colors.h"

enum {
    YARD_TOP = 11, // pixels; its left side is the screen's
    YARD_WIDTH = 184,
    YARD_HEIGHT = 114,
    YARD_RADIUS = 15, // of every polygon
    YARD_WALLS = 4,   // the first bodies; they lie out of sight
    YARD_MAX_BODIES = YARD_WALLS + 24,
    NO_BODY = -1,
};

enum { SELECTED_COLOR = YELLOW, PARTNER_COLOR = CYAN };

typedef struct {
    Vec2 centre;
    float heading; // radians
} Pose;

typedef struct {
    PolygonBody bodies[YARD_MAX_BODIES];
    float headings[YARD_MAX_BODIES];
    int blinking[YARD_MAX_BODIES]; // frames left
    int count, selected;
    bool diagonals; // else SAT

    // A ghost of the selected polygon is driven in its place. It pushes
    // nothing, so that a deep overlap can be looked at.
    bool has_ghost;
    Pose ghost;
} Yard;

// Leaves only a pentagon.
void yard_clear(Yard *yard);

// The pentagon and some things to push.
void yard_furnish(Yard *yard);

// Once a frame.
void yard_tick(Yard *yard);

// Refuses a spot that is taken, and what stands there blinks.
bool yard_spawn(Yard *yard, Vec2 centre, int sides, bool fixed);

int yard_body_at(const Yard *yard, Vec2 point); // or NO_BODY
void yard_select(Yard *yard, int body);

// Starts driving a ghost; or stops, and moves the polygon to where the ghost
// is if room can be made.
void yard_toggle_ghost(Yard *yard);

// Where the selected polygon or its ghost is, and its shape at a pose.
Pose yard_driven(const Yard *yard);
Polygon yard_shape_at(const Yard *yard, Pose pose);

// Moves it, and gives how many other polygons that pushed.
int yard_drive(Yard *yard, Pose to);

// The test that is chosen, and the margin of a push.
ChainRules yard_rules(const Yard *yard);

// The nearest point of the yard at which a polygon is clear of the walls.
Vec2 yard_confine(Vec2 centre);

// The partner is outlined in its own colour.
void yard_draw(const Yard *yard, int partner);
void yard_outline(const Polygon *shape, int color);

#endif
