#include "sounds.h"

#include "effects.h"

enum {
    EFFECT_CHANNEL = 2,
    ENGINE_CHANNEL = 3,
    ENGINE_WAVE = 5,
    SQUEAL_WAVE = 2,
    NOISE_WAVE = 4
};
enum { EFFECT_FRAMES = 30 };

static const float IDLE_HZ = 46,
                   HZ_A_SPEED = 105;     // the second for each pixel a frame
static const float EARSHOT = 60;         // pixels
static const float AUDIBLE_BLOW = 0.15f; // pixels a frame

void sounds_play(RaceSound sound) {
    sfx(sound, .duration = EFFECT_FRAMES, .channel = EFFECT_CHANNEL);
}

// One channel serves all players, in turns too short to tell apart.
static void run_engine(const Racer *racer, int clock) {
    float speed = clock < 0 ? 0.6f * racer->pedals.throttle
                            : vec2_length(racer->car.velocity);
    bool is_rough = racer->surface == GRASS || racer->surface == DIRT ||
                    racer->surface == WATER;
    if (clock % 3 == 0 && is_rough && speed > 0.2f) {
        tone(ENGINE_CHANNEL, 300 + 300 * speed, 4, NOISE_WAVE);
    } else if (clock % 2 == 0 && !is_rough && effects_is_skidding(racer)) {
        tone(ENGINE_CHANNEL, 950 + 40 * (clock % 6), 3, SQUEAL_WAVE);
    } else {
        tone(ENGINE_CHANNEL, IDLE_HZ + HZ_A_SPEED * speed,
             racer->pedals.throttle ? 6 : 4, ENGINE_WAVE);
    }
}

static void hear_impacts(const Heat *heat, const Racer *listener) {
    for (const Impact *impact = heat->impacts;
         impact < heat->impacts + heat->impact_count; impact++) {
        if (impact->speed < AUDIBLE_BLOW ||
            !is_near(impact->at, listener->car.position, EARSHOT))
            continue;
        sfx(impact->is_soft ? SOUND_THUD : SOUND_BUMP,
            .duration = EFFECT_FRAMES / 2, .channel = EFFECT_CHANNEL,
            .volume = (int)minf(7 + 10 * impact->speed, 15));
    }
}

void sounds_of_race(const Heat *heat) {
    int listeners = clampi(heat->rules.players, 1, MAX_PLAYERS);
    run_engine(&heat->racers[wrap(heat->clock / 3, listeners)], heat->clock);
    if (heat->clock < 0 && heat->clock % LIGHT_FRAMES == 0)
        sounds_play(SOUND_LIGHT);
    if (heat->clock == 0) sounds_play(SOUND_GO);
    for (const Racer *racer = heat->racers; racer < heat->racers + listeners;
         racer++) {
        hear_impacts(heat, racer);
        if (racer->surface == BOOST && heat->clock % 4 == 0)
            sounds_play(SOUND_BOOST);
        bool is_lost = progress_is_off_route(&racer->progress) ||
                       progress_wrong_way(&racer->progress);
        if (is_lost && heat->clock % (SECOND / 2) == 0)
            sounds_play(SOUND_WRONG);
        if (racer->sector_ended == SECTORS) sounds_play(SOUND_LAP);
    }
}
