// Decodes the pictures in TIC-80's carts: a .png cart's pixels, and an old cart's GIF cover.
#include "studio/host.h"

#include <stb_image.h>

Image host_decode_image(const char *path, Bytes file, LoadError *error) {
    Image image = {0};
    image.rgba = stbi_load_from_memory((const stbi_uc *)file.data, (int)file.size, &image.width,
                                       &image.height, NULL, 4);
    if (!image.rgba)
        load_fail(error, "%s: this is no PNG or GIF picture of up to %d pixels each way", path,
                  IMAGE_LIMIT);
    return image;
}
