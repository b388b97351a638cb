#include "cars.h"

#include "widgets.h"

static const float BEAM_LENGTH = 20, BEAM_SPREAD = 0.3f; // pixels, radians
static const float LIFT_PER_FRAME = 0.3f; // pixels high, for each frame that a jump lasts
static const float MAX_LIFT = 10;
static const float CAR_REACH = 12;       // pixels from its middle, in the air and with an outline
static const float OUTLINE_SCALE = 1.3f; // times the car

static const Paint FADED = {.body = GREY, .trim = GREY};

// A car shrinks less than the world does, so that it stays easy to read.
static float car_scale(const Viewport *view) {
    return view->zoom < 1 ? maxf((1 + view->zoom) / 2, 0.5f) : view->zoom;
}

// Pixels above the ground.
static float height_of(const Car *car) {
    if (car->airborne == 0) return 0;
    float share = (float)car->airborne / car->flight;
    return minf(LIFT_PER_FRAME * car->flight + 3, MAX_LIFT) * 4 * share * (1 - share);
}

static void draw_beam(Vec2 at, float angle, float zoom) {
    Vec2 left = vec2_add(at, vec2_from_angle(BEAM_LENGTH * zoom, angle - BEAM_SPREAD));
    Vec2 right = vec2_add(at, vec2_from_angle(BEAM_LENGTH * zoom, angle + BEAM_SPREAD));
    Vec2 middle = vec2_lerp(left, right, 0.5f);
    tri(at.x, at.y, left.x, left.y, right.x, right.y, LAND_LIGHT);
    circ(middle.x, middle.y, vec2_distance(left, middle) - 1, LAND_LIGHT);
}

void cars_draw_beneath(const Heat *heat, Theme theme, const Viewport *view) {
    for (const Racer *racer = heat->racers; racer < heat->racers + heat->count; racer++) {
        const Car *car = &racer->car;
        Vec2 at = viewport_show(view, car->position);
        if (!viewport_holds(view, at, BEAM_LENGTH * 1.4f * view->zoom)) continue;
        if (theme == TOWN && car->airborne == 0) draw_beam(at, car->angle, view->zoom);
        circ(at.x + 1, at.y + 1, CAR_RADIUS * car_scale(view), TAR);
    }
    for (int i = 0; i < heat->tyre_count; i++) {
        Vec2 at = viewport_show(view, heat->tyres[i].position);
        if (viewport_holds(view, at, 8)) art_sprite(SPRITE_TYRE, 1, at, view->zoom);
    }
}

static Vec2 shown_at(const Car *car, const Viewport *view) {
    Vec2 at = viewport_show(view, car->position);
    return vec2(at.x, at.y - floorf(height_of(car)));
}

static void draw_car(const Racer *racer, const Paint *paint, bool is_marked, const Viewport *view) {
    const Car *car = &racer->car;
    Vec2 at = shown_at(car, view);
    if (!viewport_holds(view, at, CAR_REACH * car_scale(view))) return;
    float scale = car_scale(view) * (1 + 0.04f * height_of(car));
    if (is_marked) art_car_shape(car->model, WHITE, at, car->angle, OUTLINE_SCALE * scale);
    bool is_faded = racer->grace / 4 % 2; // it blinks while nothing can touch it
    art_car(car->model, is_faded ? &FADED : paint, at, car->angle, scale);
}

// Its tip touches the car, so that it cannot be taken for a neighbour's.
static void draw_pointer(Vec2 car, int color) {
    for (int row = 0; row < 5; row++) rect(car.x - 4 + row, car.y - 11 + row, 9 - 2 * row, 1, INK);
    rect(car.x - 4, car.y - 12, 9, 1, INK);
    for (int row = 0; row < 4; row++)
        rect(car.x - 3 + row, car.y - 11 + row, 7 - 2 * row, 1, row == 0 ? WHITE : color);
}

void cars_draw(const Heat *heat, int paint, unsigned marked, const Viewport *view) {
    for (int in_air = 0; in_air <= 1; in_air++) {
        for (int i = heat->count - 1; i >= 0; i--) {
            const Racer *racer = &heat->racers[i];
            if ((racer->car.airborne > 0) == in_air)
                draw_car(racer, art_paint(i, paint), marked >> i & 1, view);
        }
    }
    for (int i = 0; i < heat->count && heat->count > 1; i++) {
        if (marked >> i & 1)
            draw_pointer(shown_at(&heat->racers[i].car, view), art_paint(i, paint)->tag);
    }
}

void cars_draw_ghost(const Ghost *ghost, int frame, const Viewport *view, int color,
                     const char *name) {
    Pose pose;
    if (!ghost_pose(ghost, frame, &pose)) return;
    Vec2 at = viewport_show(view, pose.at);
    pal(INK, color);
    art_car(ghost->model, &FADED, at, pose.angle, car_scale(view));
    pal(INK, INK);
    race_outlined(name, at.x, at.y - 14, color, SMALL_TEXT, ALIGN_CENTRE);
}
