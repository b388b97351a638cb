// A race that can be run again. A heat depends only on its rules and the players' pedals, so all
// that is kept is each change of those.
#ifndef RACE_REPLAY_H
#define RACE_REPLAY_H

#include "heat.h"

// Keys make about 300 changes a minute. A stick makes up to 3,600; the replay ends when it is full.
enum { MAX_PEDAL_CHANGES = 8192 };

typedef struct {
    int clock, player;
    Pedals pedals;
} PedalChange;

typedef struct {
    PedalChange changes[MAX_PEDAL_CHANGES];
    int count;
    int end;       // the heat's clock, as far as it has been noted
    int closest;   // likewise, at the first player's closest moment; 0 if there was none
    float nearest; // how close that was

    // While it is noted or played.
    Pedals pedals[MAX_PLAYERS];
    int next;
} Replay;

// Call it before each step of a heat, on a replay that began as all zeros.
void replay_note(Replay *replay, const Heat *heat, const Pedals *pedals);

// Starts the heat again, by its own rules, and runs it up to a clock.
void replay_seek(Replay *replay, Heat *heat, Venue venue, int clock);
void replay_step(Replay *replay, Heat *heat, Venue venue);

#endif
