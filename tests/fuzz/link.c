// Links, and the records inside one. What is read can be written, and then reads the same.
#include "studio/link/link.h"
#include "tests/fuzz/fuzz.h"

static void check(const Link *link) {
    Buffer text = {0};
    Link again = {0};
    LoadError error;
    if (!link_write(link, "site", &text, &error) || !link_read(&again, text.data, &error) ||
        again.file_count != link->file_count)
        abort();
    for (int i = 0; i < link->file_count; i++) {
        const char *path = link->files[i].path;
        if (*path == '/' || *path == '.' || strstr(path, "/.")) abort();
    }
    link_free(&again);
    free(text.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    Link link = {0};
    LoadError error;
    if (link_read_records(&link, (Bytes){text, size}, &error)) check(&link);
    link_free(&link);
    link_read(&link, text, &error);
    link_free(&link);
    free(text);
    return 0;
}
