// Reads a track with a ghost, and follows the ghost through its lap.
#include "carts/race/drive/ghost.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Track track;
    static Ghost ghost;
    char *text = fuzz_text(data, size);
    LoadError error;
    Pose pose;
    bool reads = ghost_parse(&ghost, &track, "fuzz", text, &error);
    for (int frame = 0; reads && ghost_pose(&ghost, frame, &pose);) frame += ghost.step;
    free(text);
    return 0;
}
