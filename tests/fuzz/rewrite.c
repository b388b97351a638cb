// Rewrites any text that loads: with no edit it must stay the same, and with some it must hold
// them.
#include "tests/fuzz/fuzz.h"
#include "tests/random_edits.h"

static void check(AssetFormat format, const char *text, int edits, uint32_t seed) {
    Rewritten result = rewrite_at_random(format, text, "", edits, seed);
    if (!result.has_loaded) return;
    if (!result.loads_right || (edits == 0 && strcmp(result.texts[0], text) != 0)) abort();
    free(result.texts[0]);
    free(result.texts[1]);
}

// A text's first letter rules out most formats at once. Any text is a Lua cart, which is slow to
// compare, so only one with a section counts.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    uint32_t seed = (uint32_t)hash_bytes(0, data, size);
    int edits = (int)(seed % 8 * 4);
    check(FORMAT_SPRITES, text, edits, seed);
    check(FORMAT_SOUNDS, text, edits, seed);
    if (strstr(text, "-- <")) check(FORMAT_LUA, text, edits, seed);
    free(text);
    return 0;
}
