#include "runtime/console/picture.h"

#include "runtime/console/spans.h"

static uint32_t rgb(const uint8_t *bank, int color) {
    return 0xFF000000 | palette_rgb(bank + RAM_PALETTE, color);
}

// Paints a bank's share of a screen row, except where its pixel is the clear colour.
static void scan_bank(uint32_t *out, const uint8_t *bank, int y, int clear) {
    uint32_t colors[16];
    for (int color = 0; color < 16; color++) colors[color] = rgb(bank, color);
    int from_y = wrap_int(y + (int8_t)bank[RAM_OFFSET + 1], SCREEN_HEIGHT);
    int from_x = wrap_int((int8_t)bank[RAM_OFFSET], SCREEN_WIDTH);
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        int color = nibble_get(bank + from_y * SCREEN_STRIDE, from_x);
        if (color != clear) out[x] = colors[color];
        if (++from_x == SCREEN_WIDTH) from_x = 0;
    }
}

void picture_scan(Picture *picture, const Console *console, int first, int count) {
    const uint8_t *base = console_bank(console, 0), *overlay = console_bank(console, 1);
    uint32_t border = rgb(base, base[RAM_BORDER] & 15);
    for (int row = first; row < first + count; row++) picture->border[row] = border;

    int top = clamp_int(first - BORDER_ROWS, 0, SCREEN_HEIGHT);
    int bottom = clamp_int(first + count - BORDER_ROWS, 0, SCREEN_HEIGHT);
    if (top == bottom) return;
    if (base[RAM_OFFSET] || base[RAM_OFFSET + 1]) {
        for (int y = top; y < bottom; y++) scan_bank(picture->pixels[y], base, y, -1);
    } else {
        span_to_rgb((uint32_t *)picture->pixels + top * SCREEN_WIDTH, base + top * SCREEN_STRIDE,
                    (bottom - top) * SCREEN_WIDTH, base + RAM_PALETTE);
    }
    for (int y = top; y < bottom && console->overlay_used; y++) {
        scan_bank(picture->pixels[y], overlay, y, overlay[RAM_BORDER] & 15);
    }
}
