#include "cache.h"

const Course *cache_use(TrackCache *cache, const Track *track) {
    if (track_same(&cache->course.track, track)) return &cache->course;
    course_build(&cache->course, track);
    problems_find(&cache->problems, &cache->course);
    ground_forget(&cache->ground);
    cache->has_line = cache->has_medals = false;
    return &cache->course;
}

Venue cache_venue(TrackCache *cache) {
    if (!cache->has_line) racing_line_build(&cache->racing, &cache->course);
    cache->has_line = true;
    return (Venue){&cache->course, &cache->racing};
}

const Medals *cache_medals(TrackCache *cache) {
    if (!cache->has_medals) cache->medals = medals_set(cache_venue(cache));
    cache->has_medals = true;
    return &cache->medals;
}
