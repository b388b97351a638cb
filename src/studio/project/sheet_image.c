#include "studio/project/sheet_image.h"

#include "runtime/console/console.h"
#include "runtime/console/sheet.h"
#include "studio/storage/storage.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { COLORS = 16, HALF_OPAQUE = 128, PNG_LIMIT = 16 * MEGABYTE };

bool is_png(Bytes file) {
    return file.size >= 4 && memcmp(file.data, "\x89PNG", 4) == 0;
}

static uint64_t big_endian(const char *bytes) {
    const uint8_t *at = (const uint8_t *)bytes;
    return (uint64_t)at[0] << 24 | at[1] << 16 | at[2] << 8 | at[3];
}

bool png_is_screenshot(const char *path) {
    enum { WIDTH_AT = 16, HEIGHT_AT = 20, HEADER_SIZE = 24 };
    size_t size;
    char *data = file_read(path, PNG_LIMIT, &size, &(LoadError){""});
    bool has_header = size >= HEADER_SIZE && is_png((Bytes){data, size});
    uint64_t width = has_header ? big_endian(data + WIDTH_AT) : 0;
    uint64_t height = has_header ? big_endian(data + HEIGHT_AT) : 0;
    free(data);
    return width >= SCREEN_WIDTH && width * SCREEN_HEIGHT == height * SCREEN_WIDTH;
}

Image sheet_image_decode(const char *path, Bytes file, LoadError *error) {
    Image image = host_decode_image(path, file, error);
    if (!image.rgba || (image.width <= SHEET_WIDTH && image.height <= SHEET_HEIGHT)) return image;
    load_fail(error,
              "%s: it is %d by %d pixels; a sprite sheet is at most %d by %d, so shrink or "
              "rename it",
              path, image.width, image.height, SHEET_WIDTH, SHEET_HEIGHT);
    free(image.rgba);
    return (Image){0};
}

// ---- The image's colours

typedef struct {
    uint8_t rgb[3];
    int pixels;
    int number; // in the palette; -1 until it has one
} ImageColor;

typedef struct {
    ImageColor *items;
    int count;
    bool has_clear; // see-through pixels
} ImageColors;

static bool is_clear(Image image, int pixel) {
    return image.rgba[4 * pixel + 3] < HALF_OPAQUE;
}

static int compare_rgb(const void *one, const void *other) {
    return memcmp(one, other, 3);
}

static ImageColors list_colors(Image image) {
    int size = image.width * image.height;
    ImageColors colors = {.items = allocated(calloc(size + 1, sizeof(ImageColor)))};
    int opaque = 0;
    for (int i = 0; i < size; i++) {
        if (!is_clear(image, i)) memcpy(colors.items[opaque++].rgb, image.rgba + 4 * i, 3);
    }
    colors.has_clear = opaque < size;
    qsort(colors.items, opaque, sizeof(ImageColor), compare_rgb);
    for (int i = 0; i < opaque; i++) {
        if (colors.count == 0 || compare_rgb(&colors.items[i], &colors.items[colors.count - 1]))
            colors.items[colors.count++] = colors.items[i];
        colors.items[colors.count - 1].pixels++;
        colors.items[colors.count - 1].number = -1;
    }
    return colors;
}

typedef struct {
    int number;
    int64_t distance; // squared
} Match;

// The nearest among some of a palette's colours, which are given as a bit each.
static Match nearest(const uint8_t *palette, unsigned among, const uint8_t *rgb) {
    Match best = {0, INT_MAX};
    for (int number = 0; number < COLORS; number++) {
        int64_t distance = 0;
        for (int part = 0; part < 3; part++) {
            int difference = palette[3 * number + part] - rgb[part];
            distance += (int64_t)difference * difference;
        }
        if (among >> number & 1 && distance < best.distance) best = (Match){number, distance};
    }
    return best;
}

static int64_t total_distance(const ImageColors *colors, const uint8_t *palette) {
    int64_t total = 0;
    for (const ImageColor *color = colors->items; color < colors->items + colors->count; color++)
        total += nearest(palette, ~0U, color->rgb).distance * color->pixels;
    return total;
}

// Changes to a named palette that has all the image's colours. Gives true if there is one.
static bool use_named_palette(const ImageColors *colors, uint8_t *palette) {
    for (PaletteName name = 0; name < PALETTE_COUNT && colors->count > 0; name++) {
        uint8_t named[PALETTE_BYTES];
        console_write_palette(named, name);
        if (total_distance(colors, named) > 0) continue;
        memcpy(palette, named, PALETTE_BYTES);
        return true;
    }
    return false;
}

// ---- Giving them numbers. Sets of numbers are a bit each.

// The colour that would lose most by being merged with one of the settled ones, or NULL.
static ImageColor *neediest(const ImageColors *colors, const uint8_t *palette, unsigned settled) {
    ImageColor *found = NULL;
    int64_t most = 0;
    for (ImageColor *color = colors->items; color < colors->items + colors->count; color++) {
        int64_t loss = nearest(palette, settled, color->rgb).distance * color->pixels;
        if (color->number >= 0 || loss <= most) continue;
        found = color;
        most = loss;
    }
    return found;
}

// Gives how many were merged. Colour 0 is kept for the see-through pixels if there are any, unless
// the image is drawn in the whole of this palette.
static int number_colors(ImageColors *colors, uint8_t *palette, unsigned settled) {
    bool is_whole_palette = colors->count == COLORS && total_distance(colors, palette) == 0;
    unsigned allowed = colors->has_clear && !is_whole_palette ? 0xFFFE : 0xFFFF;
    settled &= allowed;
    for (ImageColor *color = colors->items; color < colors->items + colors->count; color++) {
        Match match = nearest(palette, allowed, color->rgb);
        if (match.distance > 0) continue;
        color->number = match.number;
        settled |= 1U << match.number;
    }
    for (ImageColor *color; settled != allowed && (color = neediest(colors, palette, settled));) {
        color->number = nearest(palette, allowed & ~settled, color->rgb).number;
        memcpy(palette + 3 * color->number, color->rgb, 3);
        settled |= 1U << color->number;
    }
    int merged = colors->has_clear && is_whole_palette;
    for (ImageColor *color = colors->items; color < colors->items + colors->count; color++) {
        if (color->number >= 0) continue;
        color->number = nearest(palette, settled, color->rgb).number;
        merged++;
    }
    return merged;
}

// The numbers of an indexed image's opaque pixels; 0 if it has none that the console can use.
static unsigned numbers_in(Image image) {
    unsigned numbers = 0;
    for (int i = 0; image.indexes && i < image.width * image.height; i++) {
        if (image.indexes[i] >= COLORS) return 0;
        if (!is_clear(image, i)) numbers |= 1U << image.indexes[i];
    }
    return numbers;
}

static unsigned differing_colors(const uint8_t *palette, const uint8_t *other) {
    unsigned numbers = 0;
    for (int number = 0; number < COLORS; number++) {
        if (memcmp(palette + 3 * number, other + 3 * number, 3) != 0) numbers |= 1U << number;
    }
    return numbers;
}

// Gives true, and sets the palette, if the image can keep the numbers that it has.
static bool keep_numbers(Image image, const ImageColors *colors, uint8_t *palette,
                         unsigned in_use) {
    unsigned numbers = numbers_in(image);
    unsigned differing = differing_colors(palette, image.palette);
    uint8_t named[PALETTE_BYTES];
    bool has_twins = __builtin_popcount(numbers) > colors->count;
    bool is_named = !has_twins && use_named_palette(colors, named);
    if (!numbers || (differing & numbers && is_named) || differing & numbers & in_use) return false;
    for (int number = 0; number < min_int(image.palette_size, COLORS); number++) {
        bool is_wanted = numbers >> number & 1 || (!in_use && !is_named);
        if (is_wanted) memcpy(palette + 3 * number, image.palette + 3 * number, 3);
    }
    return true;
}

// ---- The sheet

int sheet_image_paste(Image image, uint8_t *ram, int left, int top) {
    uint8_t *sheet = ram + RAM_SPRITES;
    uint8_t *palette = ram + RAM_PALETTE;
    int size = image.width * image.height;
    for (int i = 0; i < size; i++)
        nibble_set(sheet, sheet_nibble(left + i % image.width, top + i / image.width), 0);
    unsigned in_use = 0;
    for (int i = 0; i < SHEET_WIDTH * SHEET_HEIGHT; i++) in_use |= 1U << nibble_get(sheet, i);
    if (in_use == 1) in_use = 0; // the rest of the sheet is empty

    ImageColors colors = list_colors(image);
    bool keeps_numbers = keep_numbers(image, &colors, palette, in_use);
    if (!keeps_numbers && !in_use && total_distance(&colors, palette) > 0)
        use_named_palette(&colors, palette);
    int merged = keeps_numbers ? 0 : number_colors(&colors, palette, in_use);
    for (int i = 0; i < size; i++) {
        const ImageColor *color =
            bsearch(image.rgba + 4 * i, colors.items, colors.count, sizeof *color, compare_rgb);
        int number = color && !is_clear(image, i) ? color->number : 0;
        if (keeps_numbers) number = image.indexes[i];
        nibble_set(sheet, sheet_nibble(left + i % image.width, top + i / image.width), number);
    }
    free(colors.items);
    return merged;
}

int sheet_image_load(const char *path, Bytes file, uint8_t *ram, LoadError *error) {
    Image image = sheet_image_decode(path, file, error);
    int merged = image.rgba ? sheet_image_paste(image, ram, 0, 0) : -1;
    free(image.rgba);
    return merged;
}
