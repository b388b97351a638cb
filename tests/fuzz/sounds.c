// Reads sounds and music, and plays what was read.
#include "runtime/console/console.h"
#include "runtime/formats/sound_file.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Console console;
    console_init(&console, PALETTE_DB16);
    char *text = fuzz_text(data, size);
    LoadError error;
    TextReader reader = text_open("fuzz", text, &error);
    load_sounds(&reader, console.ram);
    music_start(&console.sound, console.ram, (MusicStart){.loop = true, .tempo = -1, .speed = -1});
    for (int frame = 0; frame < 100 && !reader.failed; frame++)
        sound_begin_frame(&console.sound, console.ram);
    free(text);
    return 0;
}
