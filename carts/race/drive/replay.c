#include "replay.h"

enum { CROWDED_START = 4 * SECOND }; // frames in which everyone is close

// Distances are divided by the clock, so that a fight near the flag beats an early one.
static void note_closeness(Replay *replay, const Heat *heat) {
    const Racer *player = &heat->racers[0];
    if (heat->clock < CROWDED_START || player->finish_time > 0) return;
    for (const Racer *other = player + 1; other < heat->racers + heat->count; other++) {
        float nearness = vec2_distance(player->car.position, other->car.position) / heat->clock;
        if (replay->closest > 0 && nearness >= replay->nearest) continue;
        replay->closest = heat->clock;
        replay->nearest = nearness;
    }
}

static bool pedals_differ(Pedals a, Pedals b) {
    return a.left != b.left || a.right != b.right || a.throttle != b.throttle ||
           a.brake != b.brake || a.rescue != b.rescue;
}

void replay_note(Replay *replay, const Heat *heat, const Pedals *pedals) {
    if (replay->count + MAX_PLAYERS > MAX_PEDAL_CHANGES) return;
    for (int i = 0; i < heat->rules.players; i++) {
        if (!pedals_differ(pedals[i], replay->pedals[i])) continue;
        replay->pedals[i] = pedals[i];
        replay->changes[replay->count++] = (PedalChange){heat->clock, i, pedals[i]};
    }
    replay->end = heat->clock + 1;
    note_closeness(replay, heat);
}

void replay_step(Replay *replay, Heat *heat, Venue venue) {
    for (; replay->next < replay->count; replay->next++) {
        const PedalChange *change = &replay->changes[replay->next];
        if (change->clock > heat->clock) break;
        replay->pedals[change->player] = change->pedals;
    }
    heat_step(heat, venue, replay->pedals);
}

void replay_seek(Replay *replay, Heat *heat, Venue venue, int clock) {
    heat_start(heat, venue.course, &heat->rules);
    memset(replay->pedals, 0, sizeof replay->pedals);
    replay->next = 0;
    while (heat->clock < clock) replay_step(replay, heat, venue);
}
