#include "desktop/png.h"

#ifdef HAVE_LIBPNG

#include "base/bytes.h"

#include <limits.h>
#include <png.h>
#include <stdlib.h>

enum { HALF_OPAQUE = 128 };

bool png_available(const char *path, LoadError *error) {
    (void)path, (void)error;
    return true;
}

void png_write(FILE *out, const Picture *picture, int scale) {
    int width = SCREEN_WIDTH * scale, height = SCREEN_HEIGHT * scale;
    uint8_t *bytes = allocated(malloc((size_t)width * height * 3)), *at = bytes;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            uint32_t pixel = picture->pixels[y / scale][x / scale];
            for (int shift = 16; shift >= 0; shift -= 8) *at++ = (uint8_t)(pixel >> shift);
        }
    }
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGB};
    png_image_write_to_stdio(&image, out, 0, bytes, 0, NULL);
    free(bytes);
}

// Adds how far off it is to *miss.
static int nearest_color(const uint8_t *rgba, const uint8_t *colors, int64_t *miss) {
    if (rgba[3] < HALF_OPAQUE) return 0;
    int nearest = 0, least = INT_MAX;
    for (int color = 0; color < 16; color++, colors += 3) {
        int distance = 0;
        for (int i = 0; i < 3; i++) distance += (rgba[i] - colors[i]) * (rgba[i] - colors[i]);
        if (distance < least) nearest = color, least = distance;
    }
    *miss += least;
    return nearest;
}

static char *as_sprites(const uint8_t *rgba, int width, int height, PaletteName name,
                        int64_t *miss) {
    uint8_t colors[PALETTE_BYTES];
    console_write_palette(colors, name);
    char *text = allocated(malloc(16 + (size_t)(width + 1) * height));
    char *at = text + sprintf(text, "sprite 0\n");
    for (int i = 0; i < width * height; i++) {
        at +=
            sprintf(at, (i + 1) % width ? "%x" : "%x\n", nearest_color(rgba + 4 * i, colors, miss));
    }
    return text;
}

char *png_read_as_sprites(const char *path, LoadError *error) {
    uint8_t *rgba = allocated(malloc((size_t)SHEET_WIDTH * SHEET_HEIGHT * 4));
    png_image image = {.version = PNG_IMAGE_VERSION};
    bool good = png_image_begin_read_from_file(&image, path);
    image.format = PNG_FORMAT_RGBA;
    if (good && image.width * SCREEN_HEIGHT == image.height * SCREEN_WIDTH &&
        image.width >= SCREEN_WIDTH) {
        good = false; // a screenshot that was named after the cart
    } else if (good && (image.width > SHEET_WIDTH || image.height > SHEET_HEIGHT)) {
        good = load_fail(
            error,
            "%s: it is %u by %u pixels; a sprite sheet is at most %d by %d, so shrink or rename it",
            path, image.width, image.height, SHEET_WIDTH, SHEET_HEIGHT);
    } else if (!good || !png_image_finish_read(&image, NULL, rgba, 0, NULL)) {
        good = load_fail(error, "%s: %s; save it again as a PNG", path, image.message);
    }
    char *best = NULL;
    int64_t least = INT64_MAX;
    for (PaletteName name = 0; good && name < PALETTE_COUNT; name++) {
        int64_t miss = 0;
        char *text = as_sprites(rgba, (int)image.width, (int)image.height, name, &miss);
        free(miss < least ? best : text);
        if (miss < least) best = text, least = miss;
    }
    png_image_free(&image);
    free(rgba);
    return best;
}

#else

bool png_available(const char *path, LoadError *error) {
    return load_fail(error, "%s: this build has no libpng; run 'make setup' and build again", path);
}

void png_write(FILE *out, const Picture *picture, int scale) {
    (void)out, (void)picture, (void)scale;
}

char *png_read_as_sprites(const char *path, LoadError *error) {
    png_available(path, error);
    return NULL;
}

#endif
