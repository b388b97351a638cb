// The search of C and Lua for the names that they define.
#include "studio/project/outline.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    for (int is_lua = 0; is_lua < 2; is_lua++) {
        Document *document = document_of_text(is_lua ? "a.lua" : "a.c", text);
        Outline outline = {0};
        outline_add(&outline, document);
        outline_call_around(&outline, document, (int)strlen(text), &(int){0});
        outline_free(&outline);
        document_close(document);
    }
    free(text);
    return 0;
}
