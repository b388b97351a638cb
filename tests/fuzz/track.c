// Reads a track, works out its course and problems, and checks that its text reads back the same.
#include "carts/race/track/problems.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Track track, again;
    static Course course;
    char *text = fuzz_text(data, size);
    LoadError error;
    if (track_parse(&track, "fuzz", text, &error)) {
        Problems problems;
        course_build(&course, &track);
        problems_find(&problems, &course);
        track.settings.laps = track.settings.laps % MAX_LAPS + 1; // so that it is written afresh
        bool reads = track_parse(&again, "written", track_text(&track, text), &error);
        if (!reads || track_shape(&again) != course.shape) abort();
    }
    free(text);
    return 0;
}
