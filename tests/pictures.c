#include "tests/pictures.h"

#include "tests/testing.h"

#include <png.h>

const Picture *picture_of_png(const char *path, int scale) {
    static Picture picture;
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&image, path)) FAIL("%s: %s", path, image.message);
    assert_int_equal(image.width, SCREEN_WIDTH * scale);
    assert_int_equal(image.height, SCREEN_HEIGHT * scale);
    image.format = PNG_FORMAT_BGRA;
    uint32_t *pixels = malloc((size_t)image.width * image.height * sizeof *pixels);
    if (!pixels || !png_image_finish_read(&image, NULL, pixels, 0, NULL))
        FAIL("%s: unreadable", path);
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++)
            picture.pixels[y][x] = pixels[(y * image.width + x) * scale];
    }
    free(pixels);
    return &picture;
}

int pixels_differing(const Picture *one, const Picture *other) {
    int count = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) count += one->pixels[y][x] != other->pixels[y][x];
    }
    return count;
}
