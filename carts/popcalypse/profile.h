// Loads and saves what outlasts a run: the high score, and the settings for sound and shake.
#ifndef POPCALYPSE_PROFILE_H
#define POPCALYPSE_PROFILE_H

typedef enum { TOGGLE_SOUND, TOGGLE_SHAKE, TOGGLE_COUNT } Toggle;

typedef struct {
    int best;       // of the fights that have ended
    int saved_best; // which may be that of the fight being played
    int is_on[TOGGLE_COUNT];
} Profile;

// A save that cannot be read is reported and left alone.
Profile pop_profile_load(void);

// These two change the profile and save it.
void pop_profile_set_best(Profile *profile, int score);
void pop_profile_toggle(Profile *profile, Toggle which);

// Call this on every frame with the score of the fight that is being played, or 0 if there is none
// that counts. A cart is not told when it is closed, so a score above the best is saved as it
// is earned.
void pop_profile_note_score(Profile *profile, int score);

#endif
