#include "runtime/console/memory.h"
#include "runtime/formats/font_file.h"
#include "runtime/formats/sprite_file.h"
#include "tests/fuzz/fuzz.h"

// Fonts are grids too.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint8_t ram[RAM_SIZE];
    char *text = fuzz_text(data, size);
    LoadError error;
    TextReader reader = text_open("fuzz", text, &error);
    load_sprites(&reader, ram);
    reader = text_open("fuzz", text, &error);
    load_font(&reader, &(Font){0});
    free(text);
    return 0;
}
