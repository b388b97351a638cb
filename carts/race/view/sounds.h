// What is heard. Channels 0 and 1 are the music's; effects cover its drums on 2; engines are on 3.
#ifndef RACE_SOUNDS_H
#define RACE_SOUNDS_H

#include "../drive/heat.h"

// The effects of race.sounds; those below 16 are the music's instruments.
// clang-format off
typedef enum {
    SOUND_MOVE = 16, SOUND_CHOOSE, SOUND_LIGHT, SOUND_GO, SOUND_BUMP, SOUND_THUD, SOUND_LAP,
    SOUND_RECORD, SOUND_BOOST, SOUND_WRONG, SOUND_CHARGE, SOUND_JUMP, SOUND_RESCUE,
    SOUND_FIREWORK
} RaceSound;
// clang-format on

// The tracks of race.music. A cup's tune is TUNE_CUPS plus its Theme.
typedef enum {
    TUNE_NONE = -1,
    TUNE_TITLE,
    TUNE_CUPS,
    TUNE_PODIUM = TUNE_CUPS + THEME_COUNT,
    TUNE_CEREMONY
} Tune;

void sounds_play(RaceSound sound);

// Engines, tyres, impacts, lights and laps, as the players hear them in this frame.
void sounds_of_race(const Heat *heat);

#endif
