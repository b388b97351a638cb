// What outlasts a run: the high score, which is a record, and two switches, which are a document.
#ifndef POPCALYPSE_PROFILE_H
#define POPCALYPSE_PROFILE_H

typedef enum { SWITCH_SOUND, SWITCH_SHAKE, SWITCH_COUNT } Switch;

typedef struct {
    int best;
    int is_on[SWITCH_COUNT];
} Profile;

// A save that cannot be read is reported and left alone.
Profile pop_profile_load(void);

void pop_profile_set_best(Profile *profile, int score);
void pop_profile_flip(Profile *profile, Switch which);

#endif
