#include "derived.h"

const Course *derived_use(Derived *derived, const Track *track) {
    if (track_same(&derived->course.track, track)) return &derived->course;
    course_build(&derived->course, track);
    problems_find(&derived->problems, &derived->course);
    ground_forget(&derived->ground);
    derived->has_line = derived->has_medals = false;
    return &derived->course;
}

Venue derived_venue(Derived *derived) {
    if (!derived->has_line) racing_line_build(&derived->racing, &derived->course);
    derived->has_line = true;
    return (Venue){&derived->course, &derived->racing};
}

const Medals *derived_medals(Derived *derived) {
    if (!derived->has_medals) derived->medals = medals_set(derived_venue(derived));
    derived->has_medals = true;
    return &derived->medals;
}
