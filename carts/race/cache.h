// The cache: all that follows from one Track. Each part is worked out when first asked for, and
// forgotten when the track differs, so what it gives never depends on what was asked before.
#ifndef RACE_CACHE_H
#define RACE_CACHE_H

#include "drive/ghost.h"
#include "track/problems.h"
#include "view/ground.h"

typedef struct {
    Course course; // course.track is the key
    Problems problems;
    Ground ground;
    bool has_line, has_medals[CLASS_COUNT], has_old_medals;
    RacingLine racing;
    Medals medals[CLASS_COUNT], old_medals;
    Course scratch; // scratch for track_generate
} TrackCache;

// Makes course, problems and ground those of a track. It is cheap if they are already.
const Course *cache_use(TrackCache *cache, const Track *track);

// Of the track last used.
Venue cache_venue(TrackCache *cache);
const Medals *cache_medals(TrackCache *cache, CarClass car_class);

// The medal that a record holds. One that it earned under earlier, easier times is kept.
Medal cache_medal_of(TrackCache *cache, const Ghost *record);

#endif
