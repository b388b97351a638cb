#include "desktop/files/png.h"

#include "runtime/console/sheet.h"

#include <stdlib.h>
#include <string.h>

#ifdef HAVE_LIBPNG

#include <png.h>

bool png_available(const char *path, LoadError *error) {
    (void)path;
    (void)error;
    return true;
}

// With a palette of 16 colours each pixel is a byte, and without one three. Failure shows on the
// stream.
static void write_pixels(FILE *out, const uint8_t *pixels, int width, int height,
                         const uint8_t *palette) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = width,
                     .height = height,
                     .format = palette ? PNG_FORMAT_RGB_COLORMAP : PNG_FORMAT_RGB,
                     .colormap_entries = palette ? 16 : 0};
    png_image_write_to_stdio(&png, out, 0, pixels, 0, palette);
}

// The indexes follow the colours in the image's memory.
static bool read_indexed(png_image *png, Image *image) {
    uint8_t colors[256][4] = {{0}};
    size_t count = (size_t)image->width * image->height;
    uint8_t *indexes = image->rgba + 4 * count;
    png->format = PNG_FORMAT_RGBA_COLORMAP;
    if (!png_image_finish_read(png, NULL, indexes, 0, colors)) return false;
    for (size_t i = 0; i < count; i++) memcpy(image->rgba + 4 * i, colors[indexes[i]], 4);
    image->indexes = indexes;
    image->palette_size = min_int((int)png->colormap_entries, 16);
    for (int i = 0; i < image->palette_size; i++) memcpy(image->palette + 3 * i, colors[i], 3);
    return true;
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
    bool is_indexed = png.format & PNG_FORMAT_FLAG_COLORMAP;
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // as editors mean it; libpng would take it for linear
    Image image = {.rgba = allocated(malloc((size_t)png.width * png.height * 5 + 1)),
                   .width = (int)png.width,
                   .height = (int)png.height};
    if (good && (is_indexed ? read_indexed(&png, &image)
                            : png_image_finish_read(&png, NULL, image.rgba, 0, NULL)))
        return image;
    load_fail(error, "%s: %s; save it again as a PNG", path, png.message);
    png_image_free(&png);
    free(image.rgba);
    return (Image){0};
}

#else

bool png_available(const char *path, LoadError *error) {
    return load_fail(error, "%s: this build has no libpng; run 'make setup' and build again", path);
}

static void write_pixels(FILE *out, const uint8_t *pixels, int width, int height,
                         const uint8_t *palette) {
    (void)out;
    (void)pixels;
    (void)width;
    (void)height;
    (void)palette;
}

Image png_decode(const char *path, Bytes file, LoadError *error) {
    (void)file;
    png_available(path, error);
    return (Image){0};
}

#endif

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
    write_pixels(out, image.rgba, image.width, image.height, NULL);
    free(image.rgba);
}

void png_write_sheet(FILE *out, const uint8_t *ram) {
    uint8_t numbers[SHEET_HEIGHT][SHEET_WIDTH];
    for (int y = 0; y < SHEET_HEIGHT; y++) {
        for (int x = 0; x < SHEET_WIDTH; x++)
            numbers[y][x] = (uint8_t)nibble_get(ram + RAM_SPRITES, sheet_nibble(x, y));
    }
    write_pixels(out, (const uint8_t *)numbers, SHEET_WIDTH, SHEET_HEIGHT, ram + RAM_PALETTE);
}
