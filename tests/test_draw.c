// The draw calls against the plain renderer, and against arguments that make no sense.
#include "tests/harness.h"
#include "tests/pictures.h"
#include "tests/plain.h"
#include "tests/testing.h"

#include <float.h>
#include <limits.h>

enum { SCREEN_BYTES = SCREEN_STRIDE * SCREEN_HEIGHT, ROUNDS = 12000, BITMAP_W = 77, BITMAP_H = 41 };

static uint8_t picture_bytes[BITMAP_BYTES(BITMAP_W, BITMAP_H)];

static void idle(void) {
}

static void switch_on(void) {
    static const Cart cart = {.tic = idle};
    cart_open_own(&cart, NULL);
    random_seed(7);
    for (int address = RAM_SPRITES; address < RAM_PADS; address++)
        poke(address, random_int(0, 255));
    for (int i = 0; i < COUNT(picture_bytes); i++) picture_bytes[i] = (uint8_t)random_int(0, 255);
}

// Numbers for one call: two or three places in quarter pixels, then sizes and small choices.
typedef struct {
    float at[6];
    int size[2], color, key, scale, flip, rotate, cells[2], id;
} Dice;

static Dice roll(void) {
    Dice dice;
    for (int i = 0; i < 6; i++) dice.at[i] = (float)random_int(-160, i % 2 ? 700 : 1100) / 4;
    int most = random_int(0, 3) ? 40 : 300;
    for (int i = 0; i < 2; i++) dice.size[i] = random_int(-2, most);
    for (int i = 0; i < 2; i++) dice.cells[i] = random_int(0, 1) ? 1 : random_int(0, 4);
    dice.color = random_int(-20, 40);
    dice.key = random_int(-3, 17);
    dice.scale = random_int(0, 2) ? 1 : random_int(0, 4);
    dice.flip = random_int(0, 3);
    dice.rotate = random_int(0, 3);
    dice.id = random_int(-2, 600);
    return dice;
}

static void print_both_ways(const Dice *d) {
    char text[24] = "";
    for (int i = random_int(0, 22); i >= 0; i--)
        text[i] = (char)(random_int(0, 12) ? random_int(' ', 127) : '\n');
    int width = print(text, d->at[0], d->at[1], d->color, d->flip & 1, d->scale, d->rotate & 1);
    assert_int_equal(width, plain_print(text, d->at[0], d->at[1], d->color, d->flip & 1, d->scale,
                                        d->rotate & 1));
}

enum { CLS, PIX, RECT, RECTB, LINE, ELLI, ELLIB, CIRC, TRI, SPR, MAP, PRINT, BLIT, CALLS };

static void draw_both_ways(int call, const Dice *d) {
    float x = d->at[0], y = d->at[1];
    int w = d->size[0], h = d->size[1], color = d->color;
    switch (call) {
    case CLS: cls(color), plain_cls(color); break;
    case PIX: pix(x, y, color), plain_pix(x, y, color); break;
    case RECT: rect(x, y, w, h, color), plain_rect(x, y, w, h, color); break;
    case RECTB: rectb(x, y, w, h, color), plain_rectb(x, y, w, h, color); break;
    case LINE:
        line(x, y, d->at[2], d->at[3], color), plain_line(x, y, d->at[2], d->at[3], color);
        break;
    case ELLI: elli(x, y, w, h, color), plain_ellipse(x, y, w, h, color, true); break;
    case ELLIB: ellib(x, y, w, h, color), plain_ellipse(x, y, w, h, color, false); break;
    case CIRC: circ(x, y, w, color), plain_ellipse(x, y, w, w, color, true); break;
    case TRI:
        tri(x, y, d->at[2], d->at[3], d->at[4], d->at[5], color), plain_tri(d->at, color);
        break;
    case SPR:
        spr(d->id, x, y, d->key, d->scale, d->flip, d->rotate, d->cells[0], d->cells[1]);
        plain_spr(d->id, x, y, d->key, d->scale, d->flip, d->rotate, d->cells[0], d->cells[1]);
        break;
    case MAP:
        map(d->at[2], d->at[3], w % 36, h % 8, x - 100, y, d->key, d->scale);
        plain_map(d->at[2], d->at[3], w % 36, h % 8, x - 100, y, d->key, d->scale);
        break;
    case PRINT: print_both_ways(d); break;
    default:
        blit(bitmap(picture_bytes, BITMAP_W, BITMAP_H), x, y, d->key);
        plain_blit(picture_bytes, BITMAP_W, BITMAP_H, x, y, d->key);
    }
}

static void change_clip_and_palette_map(const Dice *dice) {
    clip_reset();
    pal_reset();
    if (dice->flip & 1) clip(dice->at[0] / 2, dice->at[1] / 2, dice->at[2], dice->at[3]);
    for (int color = 0; color < 16 && dice->rotate == 0; color++) pal(color, random_int(0, 15));
    for (int i = 0; i < 8; i++) poke(RAM_FONT + random_int(0, 126 * 8), random_int(0, 255));
    memcpy(plain.ram, current_ram(), RAM_SIZE);
    plain.clip = current_machine->canvas.clip;
}

TEST(random_calls_match_the_plain_renderer) {
    switch_on();
    for (int round = 0; round < ROUNDS; round++) {
        Dice dice = roll();
        if (round % 20 == 0) change_clip_and_palette_map(&dice);
        int call = random_int(0, CALLS - 1);
        draw_both_ways(call, &dice);
        if (memcmp(current_ram(), plain.ram, VIDEO_BYTES) != 0)
            FAIL("round %d: call %d at %g, %g differs", round, call, dice.at[0], dice.at[1]);
    }
}

TEST(the_picture_is_the_screen_in_the_palettes_colours) {
    static Picture ours, plains;
    switch_on();
    for (int address = 0; address < RAM_PALETTE_MAP; address++) poke(address, random_int(0, 255));
    memcpy(plain.ram, current_ram(), RAM_SIZE);
    plain_to_rgb(&plains);
    picture_scan(&ours, &current_machine->now.console, 0, SCAN_ROWS);
    assert_int_equal(pixels_differing(&ours, &plains), 0);

    // Whatever this processor has, the way that needs nothing of it must agree.
    memset(&ours, 0, sizeof ours);
    span_to_rgb_portably(ours.pixels[0], current_ram(), SCREEN_WIDTH, current_ram() + RAM_PALETTE);
    assert_memory_equal(ours.pixels[0], plains.pixels[0], sizeof ours.pixels[0]);
}

static int pixels_of(int color) {
    int count = 0;
    for (int i = 0; i < 2 * SCREEN_BYTES; i++) count += nibble_get(current_ram(), i) == color;
    return count;
}

static void draw_everything_at(float x, float y) {
    pix(x, y, 7);
    rect(x, y, 9, 9, 7), rectb(x, y, 9, 9, 7);
    circ(x, y, 9, 7), circb(x, y, 9, 7), elli(x, y, 9, 4, 7);
    line(x, y, x + 9, y + 5, 7);
    tri(x, y, x + 9, y, x, y + 9, 7), trib(x, y, x + 9, y, x, y + 9, 7);
    ttri(x, y, x + 9, y, x, y + 9, 0, 0, 9, 0, 0, 9);
    spr(1, x, y), spr(1, x, y, .scale = 3, .w = 2), spr_turned(1, x, y, 1);
    map(.sx = x, .sy = y);
    print("far away", x, y), print("far away", x, y, .scale = 2), font("far away", x, y);
    paint(x, y, 7);
    blit(bitmap(picture_bytes, BITMAP_W, BITMAP_H), x, y);
    assert_int_equal(pix_get(x, y), 0);
}

TEST(a_far_or_senseless_place_never_wraps_onto_the_screen) {
    const float far[] = {NAN,           INFINITY,      1e30f,      FLT_MAX,
                         4294967296.0f, 2147483648.0f, 65536 + 20, 1e9f};
    switch_on();
    for (int i = 0; i < 2 * COUNT(far); i++) {
        float place = i % 2 ? -far[i / 2] : far[i / 2];
        draw_everything_at(place, 20);
        draw_everything_at(20, place);
        if (pixels_of(0) != 2 * SCREEN_BYTES) FAIL("something at %g shows", place);
    }
}

static float wild_float(void) {
    const float values[] = {NAN,      INFINITY, -INFINITY, 1e30f,  -1e30f, FLT_MAX,
                            -FLT_MAX, 3e9f,     -3e9f,     1e-30f, 70000,  3000,
                            -1,       0,        1,         50,     130};
    return values[random_int(0, COUNT(values) - 1)];
}

static int wild_int(void) {
    const int values[] = {INT_MIN, INT_MAX, INT_MAX - 1, 1 << 28, -1000, 65536,
                          300,     -1,      0,           1,       2,     15};
    return values[random_int(0, COUNT(values) - 1)];
}

static void draw_wildly(const float *f, const int *n) {
    CartBitmap own = bitmap(picture_bytes, BITMAP_W, BITMAP_H);
    pix(f[0], f[1], n[0]), line(f[0], f[1], f[2], f[3], n[0]);
    rect(f[0], f[1], f[2], f[3], n[0]), rectb(f[0], f[1], f[2], f[3], n[0]);
    elli(f[0], f[1], f[2], f[3], n[0]), ellib(f[0], f[1], f[2], f[3], n[0]);
    tri(f[0], f[1], f[2], f[3], f[4], f[5], n[0]), paint(f[0], f[1], n[0], n[1]);
    ttri(f[0], f[1], f[2], f[3], f[4], f[5], f[5], f[4], f[3], f[2], f[1], f[0], n[0], n[1], f[0],
         f[2], f[4]);
    spr(n[0], f[0], f[1], n[1], n[2], n[3], n[4], n[5], n[6]);
    spr_turned(n[0], f[0], f[1], f[2], n[1], f[3], n[2], n[3], n[4]);
    map(f[0], f[1], f[2], f[3], f[4], f[5], n[0], n[1]);
    print("wild\ntext", f[0], f[1], n[0], n[1], n[2], n[3]), print(NULL);
    font("wild\ntext", f[0], f[1], n[0], n[1], n[2], n[3], n[4], n[5]);
    blit(own, f[0], f[1], n[0], f[2], f[3], f[4], f[5]), bitmap_get(own, f[0], f[1]);
    Vec2 one = vec2(f[0], f[1]), other = vec2(f[2], f[3]);
    guide_arrow(one, other, n[0], "wild"), guide_arc(one, f[2], f[3], f[4], n[0], .fill = n[1]);
    guide_circle(one, f[2], n[0]), guide_dots(one, other, n[0]), guide_dial(one, f[2], n[0]);
    guide_keys("Z go", f[0], f[1]), readout("wild", f[0], n[0], .decimals = n[1]);
}

static void call_the_rest_wildly(const float *f, const int *n) {
    mget(f[0], f[1]), fget(n[0], n[1]), peek(n[0], n[1]), pmem(n[0]), pmem_set(n[0], n[1]);
    btn(n[0]), btnp(n[0], n[1], n[2]), key(n[0]), keyp(n[0], n[1], n[2]), stick(n[0], n[1]);
    sfx(n[0], n[1], n[2], n[3], n[4], n[5]), tone(n[0], f[0], n[1], n[2]), volumes(n[0], n[1]);
    music(n[0], n[1], n[2], true, false, n[3], n[4]), players(n[0]), random_int(n[0], n[1]);
    console_begin_frame(&current_machine->now.console, &(Input){0});
}

// The sanitizers watch over this one too.
TEST(no_argument_crashes_hangs_or_draws_outside_the_clip) {
    switch_on();
    static uint8_t sprites[RAM_PADS - RAM_PALETTE];
    memcpy(sprites, current_ram() + RAM_PALETTE, sizeof sprites);
    clip(100, 60, 31, 17);
    for (int round = 0; round < 3000; round++) {
        float f[6];
        int n[7];
        for (int i = 0; i < COUNT(f); i++) f[i] = wild_float();
        for (int i = 0; i < COUNT(n); i++) n[i] = wild_int();
        draw_wildly(f, n);
        call_the_rest_wildly(f, n);
    }
    cls(0);
    assert_int_equal(pixels_of(0), 2 * SCREEN_BYTES);
    assert_memory_equal(sprites, current_ram() + RAM_PALETTE, sizeof sprites);
}

TEST(a_huge_shape_shows_the_part_that_is_on_the_screen) {
    switch_on();
    circ(120, 68, 1e30f, 3);
    assert_int_equal(pixels_of(3), 2 * SCREEN_BYTES);
    circ(120, 1e6f + 100, 1e6f, 4); // its top is all but flat, at row 100
    assert_int_equal(pixels_of(4), 36 * SCREEN_WIDTH);
    circb(120, 1e6f + 50, 1e6f, 5);
    assert_int_equal(pixels_of(5), SCREEN_WIDTH);
    line(-1e30f, 7, 1e30f, 7, 6);
    assert_int_equal(pixels_of(6), SCREEN_WIDTH);
    tri(-1e9f, -1e9f, 1e9f, -1e9f, 0, 1e9f, 8);
    assert_int_equal(pixels_of(8), 2 * SCREEN_BYTES);
    rect(-1e9f, -1e9f, 3e9f, 3e9f, 9);
    assert_int_equal(pixels_of(9), 2 * SCREEN_BYTES);
}

TEST(a_turned_sprite_at_quarter_turns_is_the_rotated_one) {
    static uint8_t rotated[SCREEN_BYTES];
    switch_on();
    for (int quarter = 0; quarter < 4; quarter++) {
        cls(0);
        spr(3, 100 - 16, 60 - 16, .colorkey = 5, .scale = 2, .rotate = quarter, .w = 2, .h = 2);
        memcpy(rotated, current_ram(), SCREEN_BYTES);
        cls(0);
        spr_turned(3, 100, 60, quarter * PI / 2, .colorkey = 5, .scale = 2, .w = 2, .h = 2);
        assert_memory_equal(current_ram(), rotated, SCREEN_BYTES);
    }
}

TEST(drawing_into_a_bitmap_leaves_the_screen_and_its_clip_alone) {
    CartBitmap own = bitmap(picture_bytes, BITMAP_W, BITMAP_H);
    switch_on();
    clip(10, 10, 5, 5);
    draw_into(own);
    cls(2);
    pix(76, 40, 9);
    draw_to_screen();
    assert_int_equal(pixels_of(0), 2 * SCREEN_BYTES);
    assert_int_equal(bitmap_get(own, 76, 40), 9);
    blit(own, 11, 11, .from_x = 75, .from_y = 39);
    assert_int_equal(pix_get(12, 12), 9);
    assert_int_equal(pixels_of(2), 3);
}

TEST(a_bitmap_can_be_scrolled_by_drawing_it_into_itself) {
    CartBitmap own = bitmap(picture_bytes, BITMAP_W, BITMAP_H);
    switch_on();
    blit(own, 3, 1);
    draw_into(own);
    blit(own, 3, 1);
    draw_to_screen();
    for (int y = 1; y < BITMAP_H; y++) {
        for (int x = 3; x < BITMAP_W; x++) assert_int_equal(bitmap_get(own, x, y), pix_get(x, y));
    }
}

TEST(text_advances_as_on_tic80) {
    static const char *const ADVANCES[2] = {
        "434666633364343665666666663344456666666665666666666656666563636536666666636656666666666666"
        "64245",
        "224444423344342444444444442344444444444444444444444444444443434434444444424444444444444444"
        "44244",
    };
    switch_on();
    for (int small = 0; small < 2; small++) {
        for (int code = ' '; code <= '~'; code++) {
            int advance = print((const char[]){(char)code, '\0'}, 0, 0, .small = small);
            if (advance != ADVANCES[small][code - ' '] - '0')
                FAIL("'%c' of font %d advances by %d", code, small, advance);
        }
    }
    assert_int_equal(print("Gro\xC3\x9F"), print("Gro?"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_calls_match_the_plain_renderer),
        cmocka_unit_test(the_picture_is_the_screen_in_the_palettes_colours),
        cmocka_unit_test(a_far_or_senseless_place_never_wraps_onto_the_screen),
        cmocka_unit_test(no_argument_crashes_hangs_or_draws_outside_the_clip),
        cmocka_unit_test(a_huge_shape_shows_the_part_that_is_on_the_screen),
        cmocka_unit_test(a_turned_sprite_at_quarter_turns_is_the_rotated_one),
        cmocka_unit_test(drawing_into_a_bitmap_leaves_the_screen_and_its_clip_alone),
        cmocka_unit_test(a_bitmap_can_be_scrolled_by_drawing_it_into_itself),
        cmocka_unit_test(text_advances_as_on_tic80),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
