#include "desktop/outputs/gif.h"

#ifdef HAVE_GIFLIB

#include "runtime/base/bytes.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_COLORS = 256, HUNDREDTHS = 100 };

struct Gif {
    GifFileType *file;
    int scale;
    int frames, frames_written;
    Picture shown, latest;
    uint32_t colors[MAX_COLORS];
    int color_count;
    uint8_t indexes[SCREEN_HEIGHT][SCREEN_WIDTH];
    GifPixelType row[];
};

bool gif_available(const char *path, LoadError *error) {
    (void)path;
    (void)error;
    return true;
}

static int write_bytes(GifFileType *file, const GifByteType *bytes, int count) {
    fwrite(bytes, 1, count, file->UserData);
    return count;
}

Gif *gif_open(FILE *out, int scale) {
    Gif *gif = allocated(calloc(1, sizeof *gif + (size_t)SCREEN_WIDTH * scale));
    gif->file = allocated(EGifOpen(out, write_bytes, NULL));
    gif->scale = scale;
    EGifSetGifVersion(gif->file, true);
    EGifPutScreenDesc(gif->file, SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale, 8, 0, NULL);
    EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif->file, 11, "NETSCAPE2.0");
    EGifPutExtensionBlock(gif->file, 3, "\1\0\0"); // loop for ever
    EGifPutExtensionTrailer(gif->file);
    return gif;
}

// The box around all that changed; a single pixel if nothing did.
static Clip changed_box(const Gif *gif) {
    Clip box = {SCREEN_WIDTH, SCREEN_HEIGHT, 0, 0};
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            if (gif->shown.pixels[y][x] == gif->latest.pixels[y][x]) continue;
            if (x < box.left) box.left = x;
            if (y < box.top) box.top = y;
            if (x >= box.right) box.right = x + 1;
            box.bottom = y + 1;
        }
    }
    return clip_is_empty(box) ? (Clip){0, 0, 1, 1} : box;
}

static bool are_close(uint32_t one, uint32_t other, int tolerance) {
    for (int shift = 0; shift < 24; shift += 8) {
        if (abs((int)(one >> shift & 255) - (int)(other >> shift & 255)) > tolerance) return false;
    }
    return true;
}

// Gives each pixel the index of a colour that is within a tolerance of its own in red, green and
// blue. Gives false if that takes too many colours.
static bool index_colors(Gif *gif, Clip box, int tolerance) {
    gif->color_count = 0;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            uint32_t color = gif->latest.pixels[y][x] & 0xFFFFFF;
            int index = gif->color_count - 1;
            while (index >= 0 && gif->colors[index] != color &&
                   (!tolerance || !are_close(gif->colors[index], color, tolerance)))
                index--;
            if (index < 0 && gif->color_count == MAX_COLORS) return false;
            if (index < 0) gif->colors[index = gif->color_count++] = color;
            gif->indexes[y][x] = (uint8_t)index;
        }
    }
    return true;
}

static void write_picture(Gif *gif) {
    Clip box = changed_box(gif);
    // Only a palette that changes from row to row gives more colours than a GIF has.
    int tolerance = 0;
    while (!index_colors(gif, box, tolerance)) tolerance += 1 + tolerance / 4;
    GifColorType colors[MAX_COLORS] = {0};
    for (int i = 0; i < gif->color_count; i++) {
        colors[i] = (GifColorType){gif->colors[i] >> 16 & 255, gif->colors[i] >> 8 & 255,
                                   gif->colors[i] & 255};
    }
    int bits = GifBitSize(gif->color_count), scale = gif->scale,
        width = (box.right - box.left) * scale;
    ColorMapObject table = {1 << bits, bits, false, colors};

    int delay = (int)(((int64_t)gif->frames * HUNDREDTHS + 30) / FRAMES_PER_SECOND -
                      ((int64_t)gif->frames_written * HUNDREDTHS + 30) / FRAMES_PER_SECOND);
    GifByteType control[4];
    EGifGCBToExtension(&(GraphicsControlBlock){DISPOSE_DO_NOT, false, delay, NO_TRANSPARENT_COLOR},
                       control);
    EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof control, control);
    EGifPutImageDesc(gif->file, box.left * scale, box.top * scale, width,
                     (box.bottom - box.top) * scale, false, &table);
    for (int y = box.top * scale; y < box.bottom * scale; y++) {
        for (int x = 0; x < width; x++) gif->row[x] = gif->indexes[y / scale][box.left + x / scale];
        EGifPutLine(gif->file, gif->row, width);
    }
    gif->shown = gif->latest;
    gif->frames_written = gif->frames;
}

void gif_add(Gif *gif, const Picture *picture) {
    gif->latest = *picture;
    if (++gif->frames % 2 == 0) write_picture(gif);
}

void gif_close(Gif *gif) {
    if (gif->frames % 2 || gif->frames == 0) write_picture(gif);
    EGifCloseFile(gif->file, NULL);
    free(gif);
}

static int read_bytes(GifFileType *file, GifByteType *bytes, int count) {
    Bytes *rest = file->UserData;
    size_t size = (size_t)count < rest->size ? (size_t)count : rest->size;
    memcpy(bytes, rest->data, size);
    *rest = (Bytes){rest->data + size, rest->size - size};
    return (int)size;
}

// Reads on to the first picture's description. Only that one is decoded, however many follow.
static bool find_first_picture(GifFileType *gif) {
    for (GifRecordType type; DGifGetRecordType(gif, &type) == GIF_OK;) {
        if (type == IMAGE_DESC_RECORD_TYPE) return DGifGetImageDesc(gif) == GIF_OK;
        int code;
        GifByteType *block;
        if (type != EXTENSION_RECORD_TYPE || DGifGetExtension(gif, &code, &block) != GIF_OK) break;
        while (block && DGifGetExtensionNext(gif, &block) == GIF_OK) continue;
    }
    return false;
}

// An interlaced picture comes in four passes over its rows.
static bool read_rows(GifFileType *gif, const ColorMapObject *colors, Image image) {
    static const int STARTS[] = {0, 4, 2, 1}, STEPS[] = {8, 8, 4, 2};
    GifPixelType row[IMAGE_LIMIT];
    bool is_interlaced = gif->Image.Interlace;
    for (int pass = 0; pass < (is_interlaced ? COUNT(STARTS) : 1); pass++) {
        for (int y = STARTS[pass]; y < image.height; y += is_interlaced ? STEPS[pass] : 1) {
            if (DGifGetLine(gif, row, image.width) != GIF_OK) return false;
            for (int x = 0; x < image.width; x++) {
                GifColorType color = colors->Colors[row[x] % colors->ColorCount];
                const uint8_t rgba[4] = {color.Red, color.Green, color.Blue, 255};
                memcpy(image.rgba + 4 * (y * image.width + x), rgba, sizeof rgba);
            }
        }
    }
    return true;
}

Image gif_decode(const char *path, Bytes file, LoadError *error) {
    Image image = {0};
    int failure;
    GifFileType *gif = DGifOpen(&file, read_bytes, &failure);
    if (gif && find_first_picture(gif)) {
        const ColorMapObject *colors = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
        image = (Image){.width = gif->Image.Width, .height = gif->Image.Height};
        if (colors && image.width <= IMAGE_LIMIT && image.height <= IMAGE_LIMIT)
            image.rgba = allocated(malloc((size_t)image.width * image.height * 4 + 1));
        if (image.rgba && !read_rows(gif, colors, image)) {
            free(image.rgba);
            image.rgba = NULL;
        }
    }
    if (gif) DGifCloseFile(gif, &failure);
    if (!image.rgba) load_fail(error, "%s: its GIF picture is damaged", path);
    return image;
}

#else

Image gif_decode(const char *path, Bytes file, LoadError *error) {
    (void)file;
    gif_available(path, error);
    return (Image){0};
}

bool gif_available(const char *path, LoadError *error) {
    return load_fail(error, "%s: this build has no giflib; run 'make setup' and build again", path);
}

Gif *gif_open(FILE *out, int scale) {
    (void)out;
    (void)scale;
    return NULL;
}

void gif_add(Gif *gif, const Picture *picture) {
    (void)gif;
    (void)picture;
}

void gif_close(Gif *gif) {
    (void)gif;
}

#endif
