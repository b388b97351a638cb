#include "draw_helpers.h"

void pop_draw_label(const char *text, float x, float y, LabelStyle style) {
    bool small = style.scale == 0;
    int scale = small ? 1 : style.scale;

    // Printing off the screen measures the text. The gap after its last letter does not count.
    int width = print(text, 0, -99, .scale = scale, .small = small) - scale;
    float left = floorf(x - style.align * width);

    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            print(text, left + dx, y + dy, BLACK, .scale = scale, .small = small);
        }
    }
    print(text, left, y, style.color, .scale = scale, .small = small);
}
