#include "effects.h"

#include "art.h"

static const float SKID_SLIDE = 0.27f; // pixels a frame, sideways
static const float SPARK_SPEED = 0.2f; // pixels a frame, of an impact
static const float PUFF_FRICTION = 0.92f;
enum { PUFF_FRAMES = 20 };

static const int CHARGE_COLORS[MAX_CHARGE_LEVEL + 1] = {WHITE, SKY, YELLOW, PINK};

static const struct {
    int mark, puff; // colours; no mark is -1
    bool is_loose;  // it flies up and takes a track even without a skid
} TRACES[SURFACE_COUNT] = {
    [ASPHALT] = {TAR, GREY},
    [DIRT] = {TAR, LAND_DARK, true},
    [GRASS] = {LAND_DARK, LAND_LIGHT, true},
    [ICE] = {WHITE, WHITE},
    [OIL] = {-1, INK, true},
    [BOOST] = {-1, YELLOW, true},
    [WATER] = {-1, WHITE, true},
};

bool effects_is_skidding(const Racer *racer) {
    if (racer->car.airborne) return false;
    float scale = car_class_speed(racer->car.car_class);
    bool locks_up = racer->pedals.brake && vec2_length(racer->car.velocity) > 0.5f;
    return locks_up || car_side_speed(&racer->car) > SKID_SLIDE * scale;
}

static void add_puff(Effects *effects, Vec2 at, float spread, int color, float size) {
    float speed = rng_float(&effects->rng, 0.3f, 1) * spread;
    Vec2 velocity = vec2_from_angle(speed, rng_float(&effects->rng, 0, 2 * PI));
    int frames = PUFF_FRAMES - rng_below(&effects->rng, PUFF_FRAMES / 2);
    effects->puffs[effects->next_puff] = (Puff){at, velocity, frames, color, size};
    effects->next_puff = (effects->next_puff + 1) % MAX_PUFFS;
}

static void add_mark(Effects *effects, Vec2 at, int color) {
    effects->marks[effects->next_mark] =
        (SkidMark){(int16_t)floorf(at.x), (int16_t)floorf(at.y), (int16_t)color};
    effects->next_mark = (effects->next_mark + 1) % MAX_MARKS;
    if (effects->mark_count < MAX_MARKS) effects->mark_count++;
}

static void add_burst(Effects *effects, Vec2 at, int count, float spread, int color, float size) {
    for (int i = 0; i < count; i++) add_puff(effects, at, spread, i % 2 ? WHITE : color, size);
}

// A wheel at the back, on the right (1) or the left (-1).
static Vec2 rear_wheel(const Car *car, int side) {
    Vec2 forward = vec2_from_angle(1, car->angle);
    return add_scaled(add_scaled(car->position, forward, -4), vec2_right(forward), 2.5f * side);
}

// Skid marks and dust, from the two rear wheels in turn.
static void add_trail(Effects *effects, const Racer *racer, int frame) {
    const Car *car = &racer->car;
    bool stirs_ground = TRACES[racer->surface].is_loose && vec2_length(car->velocity) > 0.15f;
    if (car->airborne || !(stirs_ground || effects_is_skidding(racer))) return;
    Vec2 wheel = rear_wheel(car, frame % 2 ? 1 : -1);
    if (TRACES[racer->surface].mark >= 0) add_mark(effects, wheel, TRACES[racer->surface].mark);
    if (frame % 4 == 0 && !car->slide)
        add_puff(effects, wheel, 0.35f, TRACES[racer->surface].puff, 1.8f);
}

// A slide's sparks show its charge: a few white ones, and then a spray in each level's colour.
static void add_sparks(Effects *effects, const Racer *racer, int frame) {
    const Car *car = &racer->car;
    int level = car_charge_level(car), color = CHARGE_COLORS[level];
    if (car->slide && !car->airborne && (level > 0 || frame % 3 == 0))
        add_puff(effects, rear_wheel(car, frame % 2 ? 1 : -1), 0.5f + 0.15f * level, color,
                 1.1f * level);
    switch (racer->event) {
    case CAR_CHARGED: add_burst(effects, rear_wheel(car, 0), 6, 1.4f, color, 1.3f); break;
    case CAR_BOOSTED: add_burst(effects, rear_wheel(car, 0), 6, 0.9f, ORANGE, 2.4f); break;
    case CAR_LANDED:
        add_burst(effects, car->position, 10, 1.2f, TRACES[racer->surface].puff, 2.2f);
        break;
    case CAR_RESCUED: add_burst(effects, car->position, 14, 1.5f, SKY, 1.6f); break;
    default: break;
    }
}

static void add_impact_sparks(Effects *effects, const Impact *impact) {
    int count = 2 * (int)(impact->speed / SPARK_SPEED);
    if (impact->kind == IMPACT_SCRAPE) count = clampi(count, 0, 2);
    if (impact->kind != IMPACT_TYRE) add_burst(effects, impact->at, count, 1.3f, YELLOW, 0);
}

void effects_step(Effects *effects, const Heat *heat) {
    for (Puff *puff = effects->puffs; puff < effects->puffs + MAX_PUFFS; puff++) {
        if (puff->frames_left == 0) continue;
        puff->frames_left--;
        puff->at = vec2_add(puff->at, puff->velocity);
        puff->velocity = vec2_scale(puff->velocity, PUFF_FRICTION);
    }
    if (heat->clock <= 0) return;
    for (int i = 0; i < heat->count; i++) {
        add_trail(effects, &heat->racers[i], heat->clock + i);
        add_sparks(effects, &heat->racers[i], heat->clock + i);
    }
    for (int i = 0; i < heat->impact_count; i++) add_impact_sparks(effects, &heat->impacts[i]);
}

void effects_draw_marks(const Effects *effects, const Viewport *view) {
    // There are thousands, so most are turned away with whole numbers, in the world's pixels.
    int left = (int)(view->corner.x / view->zoom);
    int top = (int)(view->corner.y / view->zoom);
    unsigned width = (unsigned)(view->w / view->zoom) + 1;
    unsigned height = (unsigned)(view->h / view->zoom) + 1;
    for (const SkidMark *mark = effects->marks; mark < effects->marks + effects->mark_count;
         mark++) {
        if ((unsigned)(mark->x - left) > width || (unsigned)(mark->y - top) > height) continue;
        Vec2 at = viewport_show(view, vec2(mark->x, mark->y));
        pix(at.x, at.y, mark->color);
    }
}

void effects_draw_puffs(const Effects *effects, const Viewport *view) {
    for (const Puff *puff = effects->puffs; puff < effects->puffs + MAX_PUFFS; puff++) {
        if (puff->frames_left == 0) continue;
        Vec2 at = viewport_show(view, puff->at);
        if (viewport_holds(view, at, 2))
            circ(at.x, at.y, puff->size * puff->frames_left / PUFF_FRAMES, puff->color);
    }
}

static void draw_flame(Vec2 tail, Vec2 forward, float length, float half_width, int color) {
    Vec2 left = add_scaled(tail, vec2_right(forward), -half_width);
    Vec2 right = add_scaled(tail, vec2_right(forward), half_width);
    Vec2 tip = add_scaled(tail, forward, -length);
    tri(left.x, left.y, right.x, right.y, tip.x, tip.y, color);
}

static void draw_streaks(Vec2 at, Vec2 forward, int frame) {
    for (int side = -1; side <= 1; side += 2) {
        Vec2 from = add_scaled(at, forward, 12 - 3 * wrap(frame + 2 * side, 8));
        from = add_scaled(from, vec2_right(forward), 7 * side);
        Vec2 to = add_scaled(from, forward, -6);
        line(from.x, from.y, to.x, to.y, WHITE);
    }
}

void effects_draw_speed(const Heat *heat, const Viewport *view) {
    for (const Racer *racer = heat->racers; racer < heat->racers + heat->count; racer++) {
        const Car *car = &racer->car;
        Vec2 at = viewport_show(view, car->position);
        Vec2 forward = vec2_from_angle(1, car->angle);
        if (!viewport_holds(view, at, 16) || car->airborne) continue;
        float top_speed = car_top_speed(car->model, car->car_class);
        if (car->boost > 0 || vec2_length(car->velocity) > 1.4f * top_speed) {
            Vec2 tail = add_scaled(at, forward, -4);
            float length = 9 + 2 * wrap(heat->clock, 3);
            draw_flame(tail, forward, length, 3, ORANGE);
            draw_flame(tail, forward, 0.65f * length, 2, YELLOW);
        }
        if (car->draft > 0.7f && !racer->on_autopilot)
            draw_streaks(at, vec2_normalize(car->velocity), heat->clock);
    }
}
