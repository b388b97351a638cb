// The layout of `state` in a compiled cart, which a link may bring from a stranger. The input's
// bytes are written over a good one, so that the fuzzer gets beyond the file's header.
#include "studio/state/layout.h"
#include "runtime/base/embedded.h"
#include "tests/fuzz/fuzz.h"

static void read_all(Place place, int *budget) {
    if (type_is_number(place.type)) place_set_number(place, place_number(place));
    bool has_children = !type_is_number(place.type) && place.type->kind != TYPE_POINTER;
    for (int i = 0; has_children && i < place.type->count && --*budget > 0; i++)
        read_all(place_child(place, i), budget);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes good = embedded_file("layouts/rotation");
    char *file = fuzz_text((const uint8_t *)good.data, good.size);
    for (size_t at = 0; at + 3 <= size && at < 96; at += 3)
        file[good.size - 1 - (data[at] << 8 | data[at + 1]) % good.size] = (char)data[at + 2];
    const Bytes files[] = {{file, good.size}, {(const char *)data, size}};
    for (int i = 0; i < COUNT(files); i++) {
        StateLayout layout = layout_read(files[i]);
        uint8_t *state =
            layout.root && layout.root->size < MEGABYTE ? calloc(layout.root->size + 1, 1) : NULL;
        if (state) read_all((Place){.type = layout.root, .bytes = state}, &(int){10000});
        free(state);
        layout_free(&layout);
    }
    free(file);
    return 0;
}
