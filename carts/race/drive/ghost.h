// A lap as a list of poses, so that it looks the same however the cars are later tuned. Its file is
// a track's text followed by the lap: one file that a friend can race against.
#ifndef RACE_GHOST_H
#define RACE_GHOST_H

#include "medals.h"

enum { GHOST_VERSION = 2, MAX_POSES = 2048 };
enum { DRIVER_NAME_SIZE = 16 }; // bytes, with the closing zero

typedef struct {
    Vec2 at;
    float angle;
} Pose;

typedef struct {
    float time; // seconds; 0 if there is no ghost
    float splits[SECTORS];
    Model model;
    CarClass car_class;
    int version; // of the file that it was read from
    Medal medal; // the best that its driver has earned there; version 1 does not say
    char driver[DRIVER_NAME_SIZE]; // may be empty
    int step; // frames from one pose to the next; it doubles whenever a long lap fills the list
    int count;
    Pose poses[MAX_POSES];
} Ghost;

void ghost_begin(Ghost *ghost, const Car *car);

// Call it on each frame of the lap, from frame 0.
void ghost_note(Ghost *ghost, int frame, const Car *car);

// Where it is on a frame of its lap. False once it has finished.
bool ghost_pose(const Ghost *ghost, int frame, Pose *pose);

// The file's text, which lasts until the text builder is next used.
const char *ghost_text(const Ghost *ghost, const Track *track);

// Reads a track and, if one follows, its ghost. On failure, fills in the error and leaves both
// untouched.
bool ghost_parse(Ghost *ghost, Track *track, const char *file, const char *text, LoadError *error);

// Reads the rest of the line as a driver's name.
void ghost_read_driver(char name[DRIVER_NAME_SIZE], TextReader *reader);

#endif
