// The draw calls as a cart makes them, beside the plain renderer. Each batch goes through places
// that differ, odd and even, so that no one lucky alignment is timed.
#include "bench/bench.h"
#include "tests/harness.h"
#include "tests/plain.h"

#include <string.h>

enum { BATCH = 64, ROUNDS = 4 };
static const char TEXT[] = "Warm Wheels, lap 2/3";

static Picture picture;
static struct {
    float x, y; // a 64 by 64 box fits there
    int color;
} places[BATCH];

// Two functions that make one call at each place: ours, and the plain one.
#define PAIR(name, ours, plains)       \
    static void name(void) {           \
        EACH_PLACE(ours);              \
    }                                  \
    static void name##_plainly(void) { \
        EACH_PLACE(plains);            \
    }
#define EACH_PLACE(call)                        \
    for (int i = 0; i < BATCH; i++) {           \
        float x = places[i].x, y = places[i].y; \
        int color = places[i].color;            \
        (void)x;                                \
        (void)y;                                \
        (void)color;                            \
        call;                                   \
    }

PAIR(clear, cls(color), plain_cls(color))
PAIR(pixel, pix(x, y, color), plain_pix(x, y, color))
PAIR(box, rect(x, y, 64, 64, color), plain_rect(x, y, 64, 64, color))
PAIR(disc, circ(x + 31, y + 31, 30, color), plain_ellipse(x + 31, y + 31, 30, 30, color, true))
PAIR(stroke, line(x, 0, y + 60, 135, color), plain_line(x, 0, y + 60, 135, color))
PAIR(triangle, tri(0, 0, 240, 0, x, 136, color), plain_tri((float[]){0, 0, 240, 0, x, 136}, color))
PAIR(sprite, spr(i, x, y, 0), plain_spr(i, x, y, 0, 1, 0, 0, 1, 1))
PAIR(cells, map(x, y, 31, 18, -(i % 8), -(i >> 3)),
     plain_map(x, y, 31, 18, -(i % 8), -(i >> 3), -1, 1))
PAIR(words, print(TEXT, x / 2, y, color), plain_print(TEXT, x / 2, y, color, false, 1, false))
PAIR(scan, picture_scan(&picture, &current_machine->now.console, 0, SCAN_ROWS),
     plain_to_rgb(&picture))

static const struct {
    const char *name;
    void (*ours)(void), (*plains)(void);
} CALLS[] = {
    {"cls", clear, clear_plainly},
    {"pix", pixel, pixel_plainly},
    {"rect 64×64", box, box_plainly},
    {"circ r 30", disc, disc_plainly},
    {"line, full height", stroke, stroke_plainly},
    {"tri, half the screen", triangle, triangle_plainly},
    {"spr 8×8, keyed", sprite, sprite_plainly},
    {"map 31×18", cells, cells_plainly},
    {"print, 20 characters", words, words_plainly},
    {"screen to RGB", scan, scan_plainly},
};

static void set_up(void) {
    cart_open("rotation", NULL, NULL);
    for (int address = RAM_SPRITES; address < RAM_PADS; address++)
        poke(address, random_int(0, 255));
    for (int i = 0; i < BATCH; i++) {
        places[i].x = (float)random_int(0, SCREEN_WIDTH - 64);
        places[i].y = (float)random_int(0, SCREEN_HEIGHT - 64);
        places[i].color = random_int(0, 15);
    }
    memcpy(plain.ram, current_machine->now.console.ram, RAM_SIZE);
    plain.clip = current_machine->canvas.clip;
}

int main(void) {
    set_up();
    // Several rounds, so that a busy spell of the machine spoils no figure.
    double ours[COUNT(CALLS)], plains[COUNT(CALLS)];
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < COUNT(CALLS); i++) {
            ours[i] = fmin(round ? ours[i] : INFINITY, bench_time(CALLS[i].ours) * 1e9 / BATCH);
            plains[i] =
                fmin(round ? plains[i] : INFINITY, bench_time(CALLS[i].plains) * 1e9 / BATCH);
        }
    }
    double our_mean = 1;
    double plain_mean = 1;
    double root = 1.0 / COUNT(CALLS);
    for (int i = 0; i < COUNT(CALLS); i++) {
        bench_versus(CALLS[i].name, ours[i], "ns", "plain", plains[i], 1);
        our_mean *= pow(ours[i], root);
        plain_mean *= pow(plains[i], root);
    }
    bench_versus("Drawing, geometric mean", our_mean, "ns", "plain", plain_mean, 10);
    cart_close();
    return 0;
}
