// Loads and saves what outlasts a run: the high score, and the settings for sound and shake.
#ifndef POPCALYPSE_PROFILE_H
#define POPCALYPSE_PROFILE_H

typedef enum { TOGGLE_SOUND, TOGGLE_SHAKE, TOGGLE_COUNT } Toggle;

typedef struct {
    int best;
    int is_on[TOGGLE_COUNT];
} Profile;

// A save that cannot be read is reported and left alone.
Profile pop_profile_load(void);

// These two change the profile and save it.
void pop_profile_set_best(Profile *profile, int score);
void pop_profile_toggle(Profile *profile, Toggle which);

// Call this on every frame with the score of the fight that is being played, or 0 if there is none
// that counts. A cart is not told when it is closed, so a score above the best is put aside as it
// is earned, and pop_profile_load makes it the best if its fight never ended.
void pop_profile_note_score(const Profile *profile, int score);

#endif
