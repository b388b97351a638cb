// The cache: all that follows from one Track. Each part is worked out when first asked for, and
// forgotten when the track differs, so what it gives never depends on what was asked before.
#ifndef RACE_DERIVED_H
#define RACE_DERIVED_H

#include "drive/medals.h"
#include "track/problems.h"
#include "view/ground.h"

typedef struct {
    Course course; // course.track is the key
    Problems problems;
    Ground ground;
    bool has_line, has_medals;
    RacingLine racing;
    Medals medals;
    Course workshop; // scratch for track_surprise
} Derived;

// Makes course, problems and ground those of a track. It is cheap if they are already.
const Course *derived_use(Derived *derived, const Track *track);

// Of the track last used.
Venue derived_venue(Derived *derived);
const Medals *derived_medals(Derived *derived);

#endif
