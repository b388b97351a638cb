// Moving: a variable that lasts from frame to frame, and `if`.
#include "cart.h"
#include "cart/colors.h"

static int x = 60; // made once, so it is remembered

static void tic(void) {
    if (btn(RIGHT)) x += 2;
    if (btn(LEFT)) x -= 2;

    if (x > 230) x = 230;
    if (x < 10) x = 10;

    int color = YELLOW;
    if (x >= 170 && x <= 190) {
        color = GREEN;
    }

    cls(NAVY);
    guide_axes((Vec2){0, 0}, 1, SLATE);
    rect(170, 78, 21, 4, GREEN);
    circ(x, 68, 9, color);
    guide_caption("Moving", "Left/Right move");
    watch("x", x);
}

CART(x, .title = "Moving", .tic = tic);
