#include "desktop/files/png.h"

#include "runtime/console/sheet.h"
#include "studio/editors/sheet_image.h"

#include <stdlib.h>
#include <string.h>

#ifdef HAVE_LIBPNG

#include <png.h>

bool png_available(const char *path, LoadError *error) {
    (void)path;
    (void)error;
    return true;
}

void png_write_pixels(FILE *out, Image image, bool has_alpha) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = image.width,
                     .height = image.height,
                     .format = has_alpha ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB};
    png_image_write_to_stdio(&png, out, 0, image.rgba, 0, NULL);
}

Image png_decode(const char *path, Bytes file, LoadError *error) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    bool good = png_image_begin_read_from_memory(&png, file.data, file.size);
    if (good && (png.width > IMAGE_LIMIT || png.height > IMAGE_LIMIT)) {
        load_fail(error, "%s: it is %u by %u pixels, and the limit is %d each way", path, png.width,
                  png.height, IMAGE_LIMIT);
        png_image_free(&png);
        return (Image){0};
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // as editors mean it; libpng would take it for linear
    Image image = {allocated(malloc((size_t)png.width * png.height * 4 + 1)), (int)png.width,
                   (int)png.height};
    if (good && png_image_finish_read(&png, NULL, image.rgba, 0, NULL)) return image;
    load_fail(error, "%s: %s; save it again as a PNG", path, png.message);
    png_image_free(&png);
    free(image.rgba);
    return (Image){0};
}

bool png_is_screenshot(const char *path) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    bool good = png_image_begin_read_from_file(&png, path);
    png_image_free(&png);
    return good && png.width >= SCREEN_WIDTH &&
           (uint64_t)png.width * SCREEN_HEIGHT == (uint64_t)png.height * SCREEN_WIDTH;
}

#else

bool png_available(const char *path, LoadError *error) {
    return load_fail(error, "%s: this build has no libpng; run 'make setup' and build again", path);
}

void png_write_pixels(FILE *out, Image image, bool has_alpha) {
    (void)out;
    (void)image;
    (void)has_alpha;
}

Image png_decode(const char *path, Bytes file, LoadError *error) {
    (void)file;
    png_available(path, error);
    return (Image){0};
}

bool png_is_screenshot(const char *path) {
    (void)path;
    return false;
}

#endif

bool is_png(Bytes file) {
    return file.size >= 4 && memcmp(file.data, "\x89PNG", 4) == 0;
}

void png_write(FILE *out, const Picture *picture, int scale) {
    Image image = {.width = SCREEN_WIDTH * scale, .height = SCREEN_HEIGHT * scale};
    image.rgba = allocated(malloc((size_t)image.width * image.height * 3));
    uint8_t *at = image.rgba;
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            uint32_t pixel = picture->pixels[y / scale][x / scale];
            for (int shift = 16; shift >= 0; shift -= 8) *at++ = (uint8_t)(pixel >> shift);
        }
    }
    png_write_pixels(out, image, false);
    free(image.rgba);
}

Image png_decode_sheet(const char *path, Bytes file, LoadError *error) {
    Image image = png_decode(path, file, error);
    if (!image.rgba || (image.width <= SHEET_WIDTH && image.height <= SHEET_HEIGHT)) return image;
    load_fail(error,
              "%s: it is %d by %d pixels; a sprite sheet is at most %d by %d, so shrink or "
              "rename it",
              path, image.width, image.height, SHEET_WIDTH, SHEET_HEIGHT);
    free(image.rgba);
    return (Image){0};
}

bool png_read_sheet(const char *path, Bytes file, uint8_t *ram, LoadError *error) {
    Image image = png_decode_sheet(path, file, error);
    if (!image.rgba) return false;
    uint8_t colors[PALETTE_COUNT][PALETTE_BYTES];
    PaletteName best = 0;
    int64_t min_miss = INT64_MAX;
    for (PaletteName name = 0; name < PALETTE_COUNT; name++) {
        console_write_palette(colors[name], name);
        int64_t miss = image_to_sheet(image, colors[name], ram, 0, 0);
        if (miss >= min_miss) continue;
        best = name;
        min_miss = miss;
    }
    image_to_sheet(image, colors[best], ram, 0, 0);
    free(image.rgba);
    return true;
}

void png_write_sheet(FILE *out, const uint8_t *ram) {
    Image image = {allocated(malloc((size_t)SHEET_WIDTH * SHEET_HEIGHT * 3)), SHEET_WIDTH,
                   SHEET_HEIGHT};
    for (int i = 0; i < SHEET_WIDTH * SHEET_HEIGHT; i++) {
        int color = nibble_get(ram + RAM_SPRITES, sheet_nibble(i % SHEET_WIDTH, i / SHEET_WIDTH));
        memcpy(image.rgba + 3 * i, ram + RAM_PALETTE + 3 * color, 3);
    }
    png_write_pixels(out, image, false);
    free(image.rgba);
}
