#include "sounds.h"

#include "effects.h"

enum { EFFECT_CHANNEL = 2, ENGINE_CHANNEL = 3, ENGINE_WAVE = 5, SQUEAL_WAVE = 2, NOISE_WAVE = 4 };
enum { EFFECT_FRAMES = 30, CHARGE_NOTE = 67, SEMITONES_PER_LEVEL = 5 };

// Where the sound chip keeps a channel's pitch and volume, and its left and right volumes.
enum { REGISTERS_ADDRESS = 0xFF9C, REGISTER_SIZE = 18, STEREO_ADDRESS = 0x14000 };

static const float IDLE_HZ = 46, HZ_PER_SPEED = 105; // the second for each pixel a frame
static const float EARSHOT = 70;                     // pixels
static const float FULL_PAN = 24;                    // pixels to one side, for one ear alone
static const float DOPPLER = 0.15f;                  // share of the pitch, for each pixel a frame
static const float AUDIBLE_IMPACT = 0.15f;           // pixels a frame

void sounds_play(RaceSound sound) {
    sfx(sound, .duration = EFFECT_FRAMES, .channel = EFFECT_CHANNEL);
}

static float engine_hz(const Racer *racer, int clock) {
    float speed = clock < 0 ? 0.6f * racer->pedals.throttle : vec2_length(racer->car.velocity);
    return IDLE_HZ + HZ_PER_SPEED * speed * (racer->car.airborne ? 1.3f : 1);
}

static bool is_scraping(const Heat *heat, const Racer *racer) {
    for (const Impact *impact = heat->impacts; impact < heat->impacts + heat->impact_count;
         impact++) {
        bool is_own = is_near(impact->at, racer->car.position, CAR_RADIUS + 1);
        if (impact->kind == IMPACT_SCRAPE && impact->speed > AUDIBLE_IMPACT && is_own) return true;
    }
    return false;
}

// One channel serves engine, tyres and ground, in turns too short to tell apart. A slide's squeal
// climbs as it charges.
static void run_engine(const Heat *heat, const Racer *racer) {
    const Car *car = &racer->car;
    int clock = heat->clock;
    float speed = vec2_length(car->velocity);
    bool is_rough = racer->surface == GRASS || racer->surface == DIRT || racer->surface == WATER;
    if (clock % 2 == 0 && is_scraping(heat, racer)) {
        tone(ENGINE_CHANNEL, 2400, 8, NOISE_WAVE);
    } else if (clock % 2 == 0 && car->slide && !car->airborne) {
        tone(ENGINE_CHANNEL, 700 + 260 * minf(car->charge, 3) + 20 * (clock % 6), 6, SQUEAL_WAVE);
    } else if (clock % 3 == 0 && is_rough && speed > 0.2f && !car->airborne) {
        tone(ENGINE_CHANNEL, 300 + 300 * speed, 4, NOISE_WAVE);
    } else if (clock % 2 == 0 && !is_rough && effects_is_skidding(racer)) {
        tone(ENGINE_CHANNEL, 950 + 40 * (clock % 6), 3, SQUEAL_WAVE);
    } else {
        tone(ENGINE_CHANNEL, engine_hz(racer, clock), racer->pedals.throttle ? 6 : 4, ENGINE_WAVE);
    }
}

static const Racer *nearest_other(const Heat *heat, const Racer *listener) {
    const Racer *nearest = NULL;
    float range = EARSHOT;
    for (const Racer *other = heat->racers; other < heat->racers + heat->count; other++) {
        if (other == listener || !is_near(other->car.position, listener->car.position, range))
            continue;
        range = vec2_distance(other->car.position, listener->car.position);
        nearest = other;
    }
    return nearest;
}

// Turns one side of a channel down for this frame: -1 leaves the left alone, and 1 the right.
static void pan_channel(int channel, float pan) {
    int both = peek(STEREO_ADDRESS + channel) % 16;
    int left = (int)(both * minf(1 - pan, 1) + 0.5f);
    int right = (int)(both * minf(1 + pan, 1) + 0.5f);
    poke(STEREO_ADDRESS + channel, left + 16 * right);
}

// The nearest car is heard from its side of the screen, whenever drums and effects leave room.
static void hear_neighbour(const Heat *heat, const Racer *listener) {
    const Racer *other = nearest_other(heat, listener);
    bool channel_is_busy = peek(REGISTERS_ADDRESS + EFFECT_CHANNEL * REGISTER_SIZE + 1) / 16 > 0;
    if (!other || channel_is_busy) return;
    Vec2 out = vec2_sub(other->car.position, listener->car.position);
    float closing =
        vec2_dot(vec2_sub(listener->car.velocity, other->car.velocity), vec2_normalize(out));
    float hz = engine_hz(other, heat->clock) * (1.2f + DOPPLER * closing); // a little above our own
    tone(EFFECT_CHANNEL, hz, (int)ceilf(7 * (1 - vec2_length(out) / EARSHOT)), ENGINE_WAVE);
    pan_channel(EFFECT_CHANNEL, clamp(out.x / FULL_PAN, -1, 1));
}

static void hear_impacts(const Heat *heat, const Racer *listener) {
    for (const Impact *impact = heat->impacts; impact < heat->impacts + heat->impact_count;
         impact++) {
        if (impact->kind == IMPACT_SCRAPE || impact->speed < AUDIBLE_IMPACT) continue;
        if (!is_near(impact->at, listener->car.position, EARSHOT)) continue;
        sfx(impact->kind == IMPACT_TYRE ? SOUND_THUD : SOUND_BUMP, .duration = EFFECT_FRAMES / 2,
            .channel = EFFECT_CHANNEL, .volume = (int)minf(7 + 10 * impact->speed, 15));
    }
}

static void hear_event(const Racer *racer) {
    switch (racer->event) {
    case CAR_CHARGED:
        sfx(SOUND_CHARGE, CHARGE_NOTE + SEMITONES_PER_LEVEL * car_charge_level(&racer->car),
            EFFECT_FRAMES / 2, EFFECT_CHANNEL);
        break;
    case CAR_BOOSTED: sounds_play(SOUND_BOOST); break;
    case CAR_JUMPED: sounds_play(SOUND_JUMP); break;
    case CAR_LANDED: sounds_play(SOUND_THUD); break;
    case CAR_RESCUED: sounds_play(SOUND_RESCUE); break;
    case CAR_NO_EVENT: break;
    }
}

void sounds_of_race(const Heat *heat) {
    int listeners = clampi(heat->rules.players, 1, MAX_PLAYERS);
    run_engine(heat, &heat->racers[wrap(heat->clock / 3, listeners)]);
    hear_neighbour(heat, &heat->racers[0]);
    if (heat->clock < 0 && heat->clock % LIGHT_FRAMES == 0) sounds_play(SOUND_LIGHT);
    if (heat->clock == 0) sounds_play(SOUND_GO);
    for (const Racer *racer = heat->racers; racer < heat->racers + listeners; racer++) {
        hear_impacts(heat, racer);
        hear_event(racer);
        if (racer->surface == BOOST && heat->clock % 4 == 0) sounds_play(SOUND_BOOST);
        bool is_lost =
            progress_is_off_route(&racer->progress) || progress_wrong_way(&racer->progress);
        if (is_lost && heat->clock % (SECOND / 2) == 0) sounds_play(SOUND_WRONG);
        if (racer->sector_ended == SECTORS) sounds_play(SOUND_LAP);
    }
}
