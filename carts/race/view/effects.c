#include "effects.h"

#include "art.h"

static const float SKID_SLIDE = 0.27f; // pixels a frame, sideways
static const float SPARK_SPEED = 0.2f; // pixels a frame, of a blow
static const float PUFF_FRICTION = 0.92f;
enum { PUFF_FRAMES = 20 };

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
    bool locks_up =
        racer->pedals.brake && vec2_length(racer->car.velocity) > 0.5f;
    return locks_up || car_slide(&racer->car) > SKID_SLIDE;
}

static void add_puff(Effects *effects, Vec2 at, float spread, int color,
                     float size) {
    float speed = rng_float(&effects->rng, 0.3f, 1) * spread;
    Vec2 velocity =
        vec2_from_angle(speed, rng_float(&effects->rng, 0, 2 * PI));
    int frames = PUFF_FRAMES - rng_below(&effects->rng, PUFF_FRAMES / 2);
    effects->puffs[effects->next_puff] =
        (Puff){at, velocity, frames, color, size};
    effects->next_puff = (effects->next_puff + 1) % MAX_PUFFS;
}

static void add_mark(Effects *effects, Vec2 at, int color) {
    effects->marks[effects->next_mark] = (SkidMark){
        (int16_t)floorf(at.x), (int16_t)floorf(at.y), (int16_t)color};
    effects->next_mark = (effects->next_mark + 1) % MAX_MARKS;
    if (effects->mark_count < MAX_MARKS) effects->mark_count++;
}

static void trail(Effects *effects, const Racer *racer, int frame) {
    const Car *car = &racer->car;
    float speed = vec2_length(car->velocity);
    bool is_fast = speed > 1.25f * car_top_speed(car->model);
    bool stirs = (TRACES[racer->surface].is_loose && speed > 0.15f) ||
                 effects_is_skidding(racer);
    Vec2 forward = vec2_from_angle(1, car->angle),
         tail = add_scaled(car->position, forward, -4);
    if (is_fast)
        add_puff(effects, add_scaled(tail, forward, -2), 0.3f,
                 frame % 2 ? ORANGE : YELLOW, 1.4f);
    if (!stirs) return;
    if (TRACES[racer->surface].mark >= 0) {
        Vec2 wheel = add_scaled(tail, vec2_right(forward),
                                frame % 2 ? 2.5f : -2.5f); // in turn
        add_mark(effects, wheel, TRACES[racer->surface].mark);
    }
    if (frame % 4 == 0)
        add_puff(effects, tail, 0.35f, TRACES[racer->surface].puff, 1.8f);
}

void effects_step(Effects *effects, const Heat *heat) {
    for (Puff *puff = effects->puffs; puff < effects->puffs + MAX_PUFFS;
         puff++) {
        if (puff->frames_left == 0) continue;
        puff->frames_left--;
        puff->at = vec2_add(puff->at, puff->velocity);
        puff->velocity = vec2_scale(puff->velocity, PUFF_FRICTION);
    }
    if (heat->clock <= 0) return;
    for (int i = 0; i < heat->count; i++)
        trail(effects, &heat->racers[i], heat->clock + i);
    for (const Impact *impact = heat->impacts;
         impact < heat->impacts + heat->impact_count; impact++) {
        int sparks =
            impact->is_soft ? 0 : 2 * (int)(impact->speed / SPARK_SPEED);
        for (int i = 0; i < sparks; i++)
            add_puff(effects, impact->at, 1.3f, i % 2 ? YELLOW : WHITE, 0);
    }
}

void effects_draw_marks(const Effects *effects, const Viewport *view) {
    int left = (int)view->corner.x, top = (int)view->corner.y;
    for (int i = 0; i < effects->mark_count; i++) {
        int x = effects->marks[i].x - left, y = effects->marks[i].y - top;
        if (x >= 0 && x < view->w && y >= 0 && y < view->h)
            pix(view->x + x, view->y + y, effects->marks[i].color);
    }
}

void effects_draw_puffs(const Effects *effects, const Viewport *view) {
    for (const Puff *puff = effects->puffs; puff < effects->puffs + MAX_PUFFS;
         puff++) {
        if (puff->frames_left == 0) continue;
        Vec2 at = viewport_show(view, puff->at);
        if (viewport_holds(view, at, 2))
            circ(at.x, at.y, puff->size * puff->frames_left / PUFF_FRAMES,
                 puff->color);
    }
}
