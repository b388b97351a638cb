#include "cache.h"

const Course *cache_use(TrackCache *cache, const Track *track) {
    if (track_same(&cache->course.track, track)) return &cache->course;
    course_build(&cache->course, track);
    problems_find(&cache->problems, &cache->course);
    ground_forget(&cache->ground);
    cache->has_line = cache->has_old_medals = false;
    memset(cache->has_medals, 0, sizeof cache->has_medals);
    return &cache->course;
}

Venue cache_venue(TrackCache *cache) {
    if (!cache->has_line) racing_line_build(&cache->racing, &cache->course);
    cache->has_line = true;
    return (Venue){&cache->course, &cache->racing};
}

const Medals *cache_medals(TrackCache *cache, CarClass car_class) {
    if (!cache->has_medals[car_class])
        cache->medals[car_class] = medals_set(cache_venue(cache), car_class);
    cache->has_medals[car_class] = true;
    return &cache->medals[car_class];
}

Medal cache_medal_of(TrackCache *cache, const Ghost *record) {
    if (record->time == 0) return NO_MEDAL;
    if (record->version > 1) return record->medal;
    if (!cache->has_old_medals) cache->old_medals = medals_of_version_1(cache_venue(cache));
    cache->has_old_medals = true;
    return medals_earned(&cache->old_medals, record->time);
}
