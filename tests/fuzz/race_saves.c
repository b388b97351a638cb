// Reads the race's settings and championship.
#include "carts/race/saves/profile.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    RaceSettings settings = {0};
    Career career = {0};
    LoadError error;
    race_settings_parse(&settings, text, &error);
    career_parse(&career, text, &error);
    free(text);
    return 0;
}
