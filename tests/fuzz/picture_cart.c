// The pictures that carts come with: a cart inside a PNG, a GIF cover and a sprite sheet.
#include "desktop/outputs/gif.h"
#include "runtime/lua/cartridge.h"
#include "studio/host.h"
#include "studio/project/sheet_image.h"
#include "tests/fuzz/fuzz.h"

static const uint8_t *pixels;
static size_t pixel_bytes;

// A PNG's checksums would keep the fuzzer away from what is hidden in its pixels.
static Image take_input_as_pixels(const char *path, Bytes file, LoadError *error) {
    (void)path;
    (void)file;
    (void)error;
    return (Image){.rgba = (uint8_t *)fuzz_text(pixels, pixel_bytes),
                   .width = (int)(pixel_bytes / 4),
                   .height = 1};
}

static void read_cart(Bytes file) {
    static Cartridge cartridge;
    memset(cartridge.code, 0, sizeof cartridge.code);
    cartridge_read(&cartridge, "fuzz.png", file, &(LoadError){""});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static uint8_t ram[RAM_SIZE];
    char *bytes = fuzz_text(data, size);
    Bytes file = {bytes, size};
    cartridge_decode_image = NULL;
    read_cart(file);

    pixels = data;
    pixel_bytes = size;
    cartridge_decode_image = take_input_as_pixels;
    read_cart(file);

    LoadError error;
    free(gif_decode("fuzz.gif", file, &error).rgba);
    sheet_image_load("fuzz.png", file, ram, &error);
    free(bytes);
    return 0;
}
