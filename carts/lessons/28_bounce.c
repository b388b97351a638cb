// Bounce: everything is a circle with a mass. When two meet, they trade
// speed along the line between their centres, and the lighter changes more.
#include "cart.h"

enum { CARS = 3, TYRES = 10, POSTS = 2, BODIES = CARS + TYRES + POSTS };
static const int CAR_COLORS[CARS] = {14, 6, 11};

static struct {
    CircleBody bodies[BODIES]; // the cars, ours first; tyres; posts
    float angles[CARS];
    BodyBump last; // our car's latest blow
    int glow;      // frames for which it still shows
} state = {.angles = {PI / 2, PI, 0}};

static void boot(void) {
    float mass = tweak("mass", 4, 0.1f, 20); // ours, in tyres
    CircleBody *body = state.bodies;
    *body++ = (CircleBody){{30, 76}, .radius = 7, .mass = mass};
    *body++ = (CircleBody){{215, 40}, .radius = 7, .mass = 4};
    *body++ = (CircleBody){{60, 116}, .radius = 7, .mass = 4};
    for (int row = 0; row < 4; row++) { // racked like pool balls
        for (int i = 0; i <= row; i++) {
            Vec2 place = vec2(110 + 8 * row, 76 + 9 * i - 4.5f * row);
            *body++ = (CircleBody){place, .radius = 4, .mass = 1};
        }
    }
    *body++ = (CircleBody){{80, 48}, .radius = 5, .mass = MASS_FIXED};
    *body++ = (CircleBody){{180, 100}, .radius = 5, .mass = MASS_FIXED};
    float bounce = tweak("bounce", 0.7f, 0, 1); // 0 is clay, 1 is steel
    for (int i = 0; i < BODIES; i++) state.bodies[i].bounce = bounce;
}

static void drive(int car, int steer, float thrust) {
    state.angles[car] = angle_add(state.angles[car], 0.05f * steer);
    Vec2 push = vec2_from_angle(thrust, state.angles[car]);
    state.bodies[car].velocity = vec2_add(state.bodies[car].velocity, push);
}

static void update(void) {
    CircleBody *bodies = state.bodies;
    drive(0, btn(RIGHT) - btn(LEFT), btn(BTN_A) || btn(UP) ? 0.035f : 0);
    for (int car = 1; car < CARS; car++) { // after a new tyre every 4 s
        int tyre = CARS + ((int)(time_ms() / 4000) + 4 * car) % TYRES;
        float aim = angle_to(bodies[car].position, bodies[tyre].position);
        drive(car, angle_dir(state.angles[car], aim), 0.015f);
    }

    BodyBump bumps[BODIES];
    int count = bodies_move(bodies, BODIES, bumps, BODIES);
    for (int i = 0; i < count; i++) {
        if (bumps[i].speed < 0.2f) continue; // only a nudge
        int volume = 4 + 5 * fminf(bumps[i].speed, 2);
        sfx(0, .duration = 10, .channel = i % 4, .volume = volume);
        if (bumps[i].a != 0) continue;
        state.last = bumps[i];
        state.glow = 10;
    }
    for (int i = 0; i < BODIES; i++) {
        body_confine(&bodies[i], vec2(1, 23), vec2(238, 124));
        bodies[i].velocity = vec2_scale(bodies[i].velocity, 0.98f);
    }
}

static void draw_body(int i) {
    const CircleBody *body = &state.bodies[i];
    Vec2 at = body->position, ahead = vec2_scale(body->velocity, 30);
    if (vec2_length(ahead) > body->radius + 7) guide_arrow(at, ahead, 13);
    if (i < CARS) {
        circb(at.x, at.y, body->radius, 2);
        pal(14, CAR_COLORS[i]);
        spr_turned(0, at.x, at.y, state.angles[i], 0, .w = 2, .h = 2);
        pal_reset();
    } else {
        circ(at.x, at.y, body->radius, body->mass == MASS_FIXED ? 15 : 7);
        circ(at.x, at.y, 2, body->mass == MASS_FIXED ? 6 : 0);
    }
}

static void tic(void) {
    update();
    const CircleBody *ours = &state.bodies[0];
    float theirs = state.bodies[state.last.b].mass;
    float share = theirs == MASS_FIXED ? 1 : theirs / (ours->mass + theirs);

    cls(0);
    guide_grid(2);
    rectb(0, 22, 240, 104, 3);
    for (int i = BODIES - 1; i >= 0; i--) draw_body(i);
    if (state.glow > 0) guide_circle(state.last.point, 12 - state.glow--, 9);
    guide_caption("Bounce", "Left/Right steer, Z/Up throttle");
    readout("speed", vec2_length(ours->velocity), 13);
    readout("closing", state.last.speed, 9);
    readout("share", share, 14);
    watch("x", ours->position.x);
    watch("y", ours->position.y);
    watch("speed", vec2_length(ours->velocity));
    watch("closing", state.last.speed);
}

CART(state, .title = "Bounce", .boot = boot, .tic = tic);
