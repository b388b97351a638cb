// Polygons: two ways to tell that convex polygons overlap, and to part
// them. What is pushed pushes on, so one move can shift a whole chain.
#include "toolbar.h"
#include "workings.h"
#include "yard.h"

static const float SPEED = 1;                  // pixels a frame
static const float PULL = 3;                   // the same, when it is dragged
static const float TURN = 260 * PI / 180 / 60; // radians a frame

static struct {
    Yard yard;
    Toolbar toolbar;
    Workings workings;
    Vec2 pull; // the step that the handle asks for, in pixels
} state;

static void boot(void) {
    yard_furnish(&state.yard);
    state.toolbar = polygons_toolbar_start();
}

// How far a must move along an axis for the two shadows to come apart, by
// the shorter way. It is negative if there is a gap between them already.
float shadows_overlap(PolygonShadow a, PolygonShadow b) {
    float backward = a.max - b.min;
    float forward = b.max - a.min;
    return fminf(backward, forward);
}

static Pose steered(Pose pose, Steering steering) {
    float turn = tweak("turn", TURN, 0, 0.2f) * steering.turn;
    float speed = tweak("speed", SPEED, 0, 3) * steering.forward;
    float heading = angle_add(pose.heading, turn);
    Vec2 step = vec2_from_angle(speed, heading);
    return (Pose){vec2_add(pose.centre, vec2_add(step, state.pull)), heading};
}

// The polygon follows its handle in small steps, so that it pushes others
// along and cannot jump over them.
static void drag(Vec2 centre) {
    Vec2 goal = centre;
    guide_handle(&goal, SELECTED_COLOR);
    float length = fminf(vec2_distance(centre, goal), PULL);
    state.pull = vec2_scale(vec2_normalize(vec2_sub(goal, centre)), length);
}

static void tic(void) {
    Yard *yard = &state.yard;
    claim_letters(true); // A and S steer here
    yard_tick(yard);
    Steering steering = polygons_toolbar_update(&state.toolbar, yard);

    // Move first and mend afterwards: yard_drive hands the new shape to
    // chain_move, with polygon_sat or polygon_diagonals as its test.
    Pose wanted = steered(yard_driven(yard), steering);
    workings_attempt(&state.workings, yard, wanted);
    bool driving = steering.forward != 0 || steering.turn != 0 ||
                   vec2_length(state.pull) > 0;
    int pushed = driving ? yard_drive(yard, wanted) : 0;
    Contact contact = workings_advance(&state.workings, yard);

    cls(BLACK);
    yard_draw(yard, state.workings.partner);
    workings_draw(&state.workings, yard);
    polygons_toolbar_draw(&state.toolbar, yard);
    if (!state.toolbar.help) drag(yard_driven(yard).centre);

    watch("x", yard_driven(yard).centre.x);
    watch("y", yard_driven(yard).centre.y);
    watch("angle", yard_driven(yard).heading);
    watch("polygons", yard->count - YARD_WALLS);
    watch("pushed", pushed);
    watch("depth", contact.depth);
    watch("normal_x", contact.normal.x);
    watch("normal_y", contact.normal.y);
}

CART(state, .title = "Polygons", .boot = boot, .tic = tic);
