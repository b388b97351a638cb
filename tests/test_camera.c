// cart/camera.h: a call under a camera gives the picture of the same call, moved.
#include "cart.h"
#include "harness.h"
#include "runtime/cart/camera.h"
#include "toolbox_checks.h"

typedef enum {
    PIX,
    LINE,
    RECT,
    RECTB,
    CIRC,
    CIRCB,
    ELLI,
    ELLIB,
    TRI,
    TRIB,
    TTRI,
    PRINT,
    FONT,
    SPR,
    SPR_TURNED,
    MAP,
    BLIT,
    PAINT,
    PIX_GET,
    ARROW,
    ARC,
    DOTTED_CIRCLE,
    DOTS,
    DIAL,
    LABEL,
    TRAIL,
    KEYS,
    CALLS,
} Call;

// What the cart draws in its next frame.
static struct {
    Call call;
    Vec2 at, view;
    bool clipped;
} scene;

static struct {
    uint8_t pattern[BITMAP_BYTES(16, 16)];
    GuideTrail trail;
} state;

// Fills the sprites, the map and a bitmap with something to see.
static void boot(void) {
    for (int address = 0x4000; address < 0x8400; address++) poke(address, address * 37 % 251);
    for (size_t i = 0; i < sizeof state.pattern; i++) state.pattern[i] = (uint8_t)(i * 37);
}

static void draw_call(Call call, float x, float y) {
    const Vec2 at = {x, y};
    switch (call) {
    case PIX: pix(x, y, 9); break;
    case LINE: line(x, y, x + 31, y - 12, 9); break;
    case RECT: rect(x, y, 20.5f, 11, 9); break;
    case RECTB: rectb(x, y, 20.5f, 11, 9); break;
    case CIRC: circ(x, y, 9, 9); break;
    case CIRCB: circb(x, y, 9, 9); break;
    case ELLI: elli(x, y, 14, 6, 9); break;
    case ELLIB: ellib(x, y, 14, 6, 9); break;
    case TRI: tri(x, y, x + 30, y + 4, x + 7, y + 22, 9); break;
    case TRIB: trib(x, y, x + 30, y + 4, x + 7, y + 22, 9); break;
    case TTRI: ttri(x, y, x + 30, y + 4, x + 7, y + 22, 0, 0, 30, 0, 0, 30); break;
    case PRINT: print("two\nlines", x, y); break;
    case FONT: font("ab", x, y); break;
    case SPR: spr(3, x, y, .scale = 2, .w = 2); break;
    case SPR_TURNED: spr_turned(3, x, y, 0.7f, .w = 2); break;
    case MAP: map(1, 1, 4, 3, x, y); break;
    case BLIT: blit(bitmap(state.pattern, 16, 16), x, y, .from_x = 2); break;
    case PAINT:
        circb(x, y, 9, 9);
        paint(x, y, 6);
        break;
    case PIX_GET:
        rect(x, y, 1, 1, 5);
        circb(x, y, 9, pix_get(x, y));
        break;
    case ARROW: guide_arrow(at, vec2(20, -9), 9, "label"); break;
    case ARC: guide_arc(at, 15, 1, 2, 9, .fill = 2); break;
    case DOTTED_CIRCLE: guide_circle(at, 15, 9); break;
    case DOTS: guide_dots(at, vec2(x + 30, y), 9); break;
    case DIAL: guide_dial(at, 30, 9); break;
    case LABEL: guide_label(at, "label", 9); break;
    case TRAIL: guide_trail(&state.trail, at, 9); break;
    default: guide_keys("Z fire", x, y); break;
    }
}

static void draw_scene(void) {
    if (scene.clipped) clip(100, 50, 30, 30);
    camera(scene.view.x, scene.view.y);
    draw_call(scene.call, scene.at.x, scene.at.y);
}

static const Picture *picture_of(void (*tic)(void), int frames) {
    static Cart cart;
    cart_close();
    cart = (Cart){.state = {&state, sizeof state}, .boot = boot, .tic = tic};
    Timeline *timeline = cart_open_own(&cart, NULL);
    cart_frames(frames);
    return timeline_picture(timeline);
}

static bool is_blank(const Picture *picture) {
    for (int y = 0; y < 136; y++) {
        for (int x = 0; x < 240; x++) {
            if (picture->pixels[y][x] != picture->pixels[0][0]) return false;
        }
    }
    return true;
}

// Draws the scene's call at a place on the screen, without a camera and then through one.
static bool looks_the_same_through(Vec2 view, Vec2 on_screen) {
    static Picture plain;
    scene.view = vec2(0, 0);
    scene.at = on_screen;
    plain = *picture_of(draw_scene, 1);
    scene.view = view;
    scene.at = vec2_add(on_screen, vec2(floorf(view.x), floorf(view.y)));
    return memcmp(plain.pixels, picture_of(draw_scene, 1)->pixels, sizeof plain.pixels) == 0;
}

TEST(every_call_is_moved_by_the_camera) {
    // In eighths of a pixel, so that adding the view rounds nothing.
    const Vec2 places[] = {{120, 68}, {110.625f, 60.25f}, {-3.5f, 2.125f}, {236.75f, 131}};
    const Vec2 views[] = {{500, 300}, {-77.5f, 12.75f}, {0, -40}, {0.5f, 0.5f}};
    scene.clipped = false;
    for (scene.call = 0; scene.call < CALLS; scene.call++) {
        for (int i = 0; i < 16; i++) {
            if (!looks_the_same_through(views[i % 4], places[i / 4]))
                FAIL("call %d differs at place %d in view %d", scene.call, i / 4, i % 4);
            if (i == 0 && is_blank(picture_of(draw_scene, 1)))
                FAIL("call %d drew nothing", scene.call);
        }
    }
}

TEST(the_clip_stays_on_the_screen) {
    scene.clipped = true;
    for (scene.call = 0; scene.call < CALLS; scene.call++) {
        if (!looks_the_same_through(vec2(64, -32), vec2(104, 54)))
            FAIL("call %d differs", scene.call);
    }
}

// A pixel before the camera is set, one through it, and one after it is put back.
static void draw_three_pixels(void) {
    cls(0);
    pix(1, 1, 15);
    camera(100, 100);
    pix(102, 102, 15);
    camera(NAN, INFINITY);
    pix(3, 3, 15);
    camera(50, 50);
}

TEST(it_lasts_one_frame_and_takes_nonsense_for_zero) {
    const Picture *picture = picture_of(draw_three_pixels, 2);
    for (int i = 1; i <= 3; i++) assert_int_not_equal(picture->pixels[i][i], picture->pixels[0][0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_call_is_moved_by_the_camera),
        cmocka_unit_test(the_clip_stays_on_the_screen),
        cmocka_unit_test(it_lasts_one_frame_and_takes_nonsense_for_zero),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failed;
}
