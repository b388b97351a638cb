// The guides, judged by their pixels. Each thing in a scene has a colour of its own, so one that
// covers another shows as missing pixels of that colour.
#include "harness.h"
#include "runtime/cart/camera.h"
#include "runtime/cart/colors.h"
#include "testing.h"

#include <string.h>

enum { WIDTH = 240, HEIGHT = 136, COLORS = 16 };

typedef struct {
    int count[COLORS];
    Vec2 first[COLORS]; // in reading order
} Pixels;

static struct {
    int frame;
    GuideTrail trail;
} scene;

static void open_scene(void (*tic)(void)) {
    static Cart cart;
    cart_close();
    memset(&scene, 0, sizeof scene);
    cart = (Cart){{&scene, sizeof scene}, .tic = tic};
    cart_open_own(&cart, NULL);
}

static Pixels pixels_after(int frames) {
    cart_frames(frames);
    Pixels pixels = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            int color = pix_get(x, y);
            if (pixels.count[color]++ == 0) pixels.first[color] = vec2(x, y);
        }
    }
    return pixels;
}

static void expect_whole(const Pixels *now, const Pixels *alone, int color) {
    if (now->count[color] != alone->count[color]) {
        FAIL("frame %d: colour %d has %d pixels, not %d", scene.frame, color, now->count[color],
             alone->count[color]);
    }
}

// ---- A car that tours the whole screen, with three labelled arrows that pass each other

static void draw_words_apart(void) {
    cls(BLACK);
    guide_label(vec2(120, 30), "heading", YELLOW);
    guide_label(vec2(120, 50), "aim", RED);
    guide_label(vec2(120, 70), "follower", GREEN);
    circ(120, 100, 5, ORANGE);
    guide_caption("Tour", "Left/Right steer", .more = "");
    readout("speed", 1, CYAN);
}

static void draw_tour(void) {
    float time = scene.frame++;
    Vec2 car = vec2(120 + 112 * sinf(time * 0.007f), 68 + 60 * sinf(time * 0.011f));
    cls(BLACK);
    guide_arrow(car, vec2_from_angle(24, time * 0.03f), BLUE);
    guide_label(vec2_add(car, vec2_from_angle(30, time * 0.03f)), "heading", YELLOW);
    guide_label(vec2_add(car, vec2_from_angle(30, time * -0.02f)), "aim", RED);
    guide_label(vec2_add(car, vec2_from_angle(24, time * 0.01f)), "follower", GREEN);
    guide_arrow(car, vec2_from_angle(20, time * -0.02f), BLUE);
    guide_keep_clear(car, 5);
    circ(car.x, car.y, 5, ORANGE);
    guide_caption("Tour", "Left/Right steer", .more = "");
    readout("speed", 1, CYAN);
}

TEST(words_and_the_car_stay_whole_all_over_the_screen) {
    const int colors[] = {YELLOW, RED, GREEN, ORANGE, CYAN, WHITE, PEACH};
    open_scene(draw_words_apart);
    Pixels alone = pixels_after(1);
    open_scene(draw_tour);
    cart_frames(1);
    for (int look = 0; look < 1000; look++) {
        Pixels now = pixels_after(3);
        for (size_t i = 0; i < sizeof colors / sizeof *colors; i++)
            expect_whole(&now, &alone, colors[i]);
    }
}

TEST(a_label_never_hops_away_and_straight_back) {
    open_scene(draw_tour);
    Pixels earlier = pixels_after(2), before = pixels_after(1);
    for (int frame = 0; frame < 1200; frame++) {
        Pixels now = pixels_after(1);
        for (int color = 0; color < COLORS; color++) {
            if (color != YELLOW && color != RED && color != GREEN && color != CYAN) continue;
            bool hopped = vec2_distance(earlier.first[color], before.first[color]) > 6;
            bool is_back = vec2_distance(earlier.first[color], now.first[color]) < 3;
            if (hopped && is_back) FAIL("frame %d: colour %d trembles", scene.frame, color);
        }
        earlier = before;
        before = now;
    }
}

// ---- Something that comes, stays and goes

static void draw_visit(void) {
    scene.frame++;
    cls(BLACK);
    guide_label(vec2(120, 68), "here", YELLOW);
    if (scene.frame > 10 && scene.frame <= 100) {
        guide_arrow(vec2(100, 68), vec2(40, 0), BLUE);
        guide_trail(&scene.trail, vec2(20, 5), GREY);
    }
    readout("speed", 1, CYAN);
}

TEST(words_step_aside_rest_there_and_come_home) {
    open_scene(draw_visit);
    Pixels home = pixels_after(10);
    Pixels aside = pixels_after(2);
    assert_true(fabsf(aside.first[YELLOW].y - home.first[YELLOW].y) >= 4);
    assert_true(aside.first[CYAN].y > 100);
    while (scene.frame < 100) {
        Pixels now = pixels_after(1);
        assert_memory_equal(&now, &aside, sizeof now);
    }
    Pixels back = pixels_after(125);
    assert_memory_equal(&back, &home, sizeof back);
}

// ---- The camera

static void draw_from_afar(void) {
    Vec2 corner = vec2(700 * scene.frame, -300 * scene.frame);
    scene.frame++;
    camera(corner.x, corner.y);
    cls(BLACK);
    guide_grid(NAVY);
    guide_arrow(vec2_add(corner, vec2(100, 70)), vec2(30, 0), YELLOW, "ahead");
    guide_label(vec2_add(corner, vec2(900, 70)), "far", RED);
    guide_caption("Afar", "Z go");
    readout("speed", 1, CYAN);
}

TEST(a_scene_looks_the_same_when_the_camera_moves_with_it) {
    open_scene(draw_from_afar);
    Pixels first = pixels_after(1);
    assert_true(first.count[RED] > 0);
    for (int frame = 0; frame < 3; frame++) {
        Pixels now = pixels_after(1);
        assert_memory_equal(&now, &first, sizeof now);
    }
}

// ---- Too much, and nonsense

static void draw_crowd(void) {
    cls(BLACK);
    for (int i = 0; i < 100; i++) {
        guide_arrow(vec2(i, 10), vec2(0, 100), BLUE, format("%c", 'A' + (i + scene.frame) % 50));
    }
    guide_label(vec2(200, 68), "heading", YELLOW);
    scene.frame++;
}

TEST(a_label_beyond_the_limit_is_still_drawn) {
    open_scene(draw_words_apart);
    Pixels alone = pixels_after(1);
    open_scene(draw_crowd);
    Pixels now = pixels_after(60);
    expect_whole(&now, &alone, YELLOW);
}

static void draw_wild_guides(void) {
    const float wild[] = {NAN, INFINITY, -INFINITY, 1e30f, -1e30f};
    cls(0);
    for (int i = 0; i < 5; i++) {
        Vec2 far = vec2(wild[i], wild[i]);
        guide_arrow(far, far, 15);
        guide_arc(far, wild[i], wild[i], wild[i], 15, .fill = 15);
        guide_circle(far, 20, 15);
        guide_dots(far, far, 15);
        guide_trail(&scene.trail, far, 15);
        guide_keep_clear(far, wild[i]);
        guide_keys("A/B c, D", wild[i], wild[i]);
    }
    guide_label(vec2(NAN, 9), "lost", 15);
    guide_caption(NULL, NULL, NULL);
}

TEST(guides_at_impossible_places_draw_nothing) {
    open_scene(draw_wild_guides);
    assert_int_equal(pixels_after(30).count[BLACK], WIDTH * HEIGHT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(words_and_the_car_stay_whole_all_over_the_screen),
        cmocka_unit_test(a_label_never_hops_away_and_straight_back),
        cmocka_unit_test(words_step_aside_rest_there_and_come_home),
        cmocka_unit_test(a_scene_looks_the_same_when_the_camera_moves_with_it),
        cmocka_unit_test(a_label_beyond_the_limit_is_still_drawn),
        cmocka_unit_test(guides_at_impossible_places_draw_nothing),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failed;
}
