// What a compiler says.
#include "studio/playback/diagnostics.h"
#include "tests/fuzz/fuzz.h"

// The seeds hold no compiler's output, so the input is also put inside some.
static const char *const STARTS[] = {"", "a.c:", "a.c:1:2: error: ", "a.c:3: warning: x\n",
                                     "/headers/cart.h:9:1: error: expected ';'\n"};

static void read_all(const char *output) {
    Diagnostic found;
    diagnostic_read(output, &found);
    diagnostics_first_error(output, "a.c", "/headers", &(LoadError){""});
    while (diagnostics_next(&output, "/headers", &found)) {
        free(copy_slice(found.file));
        free(copy_slice(found.text));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    for (size_t i = 0; i < sizeof STARTS / sizeof *STARTS; i++) {
        char *output = new_text("%s%s", STARTS[i], text);
        read_all(output);
        free(output);
    }
    free(text);
    return 0;
}
