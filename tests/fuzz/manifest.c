// The search of a cart's source for the files that it names.
#include "studio/project/manifest.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    for (int is_lua = 0; is_lua < 2; is_lua++) {
        const char *at = text;
        for (char *patterns; (patterns = manifest_next_call(&at, is_lua));) free(patterns);
    }
    free(text);
    return 0;
}
