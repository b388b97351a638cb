// Functions and loops: name a calculation once, and use it many times.
#include "cart.h"
#include "cart/colors.h"

static int count = 5; // of the steps

// The top of a step of the stairs. Step 0 is the lowest.
static int step_y(int number, int rise) {
    return 110 - number * rise;
}

static void draw_step(int number, int rise) {
    int x = 20 + number * 16;
    rect(x, step_y(number, rise), 15, 136, ORANGE);
    print(format("%d", number), x + 3, step_y(number, rise) + 3, BLACK);
}

static void tic(void) {
    if (btnp(RIGHT) && count < 12) count += 1;
    if (btnp(LEFT) && count > 1) count -= 1;
    int rise = tweak("rise", 6, 0, 12);

    cls(NAVY);
    guide_axes((Vec2){0, 0}, 1, SLATE);
    for (int i = 0; i < count; i += 1) {
        draw_step(i, rise);
    }
    int top = step_y(count - 1, rise);
    circ(11 + count * 16, top - 6, 5, YELLOW);

    guide_caption("Stairs", "Left/Right steps");
    watch("count", count);
    watch("top", top);
}

CART(count, .title = "Functions and loops", .tic = tic);
