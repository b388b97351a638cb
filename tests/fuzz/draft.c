// Drafts of unsaved work.
#include "studio/storage/draft.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    DraftContents contents;
    if (draft_parse(text, &contents) && strlen(contents.text) + contents.base.length > size)
        abort();
    free(text);
    return 0;
}
