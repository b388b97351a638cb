// The shell's preferences and pmem, and the saves of the horde game as it boots.
#include "shell/preferences.h"
#include "tests/fuzz/fuzz.h"
#include "timeline/timeline.h"

static Bytes no_asset(void *host, const char *file, bool is_text) {
    (void)host, (void)file, (void)is_text;
    return (Bytes){0};
}

static void ignore(void *host, Tell what, const char *name, const char *text) {
    (void)host, (void)what, (void)name, (void)text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const NAMES[] = {PMEM_SAVE, "best", "settings"};
    char *text = fuzz_text(data, size);
    preferences_parse(&(Preferences){0}, text, &(LoadError){""});
    Script script = {0};
    for (int i = 0; i < COUNT(NAMES); i++) journal_add(&script.saves, NAMES[i], text);
    timeline_close(timeline_open(built_in_named("popcalypse")->cart, "fuzz", &script,
                                 (Outside){NULL, no_asset, ignore}, false));
    free(text);
    return 0;
}
