// The shell's preferences and pmem, and the saves of the horde game as it boots.
#include "desktop/screens/preferences.h"
#include "runtime/timeline/timeline.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const NAMES[] = {PMEM_SAVE, "best", "settings"};
    char *text = fuzz_text(data, size);
    preferences_parse(&(Preferences){0}, text, &(LoadError){""});
    Script script = {0};
    for (int i = 0; i < COUNT(NAMES); i++) journal_add(&script.saves, NAMES[i], text);
    CartCode code = native_code(built_in_named("popcalypse")->cart);
    timeline_close(timeline_open(&code, "fuzz", &script, (HostCallbacks){0}, false));
    free(text);
    return 0;
}
