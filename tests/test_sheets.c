// Pictures as sprite sheets, and the colours of the pictures that a run writes.
#include "desktop/files/png.h"
#include "runtime/console/sheet.h"
#include "studio/project/sheet_image.h"
#include "tests/harness.h"
#include "tests/pictures.h"
#include "tests/testing.h"

enum { CLEAR = -1, SIDE = 16, PIXELS = SIDE * SIDE };

static uint8_t ram[RAM_SIZE];

static void empty_sheet(PaletteName palette) {
    memset(ram, 0, sizeof ram);
    console_write_palette(ram + RAM_PALETTE, palette);
}

// Pastes a square in which the colours, each 0xRRGGBB or CLEAR, take turns.
static int paste(const int *colors, int count) {
    uint8_t rgba[4 * PIXELS];
    for (int i = 0; i < PIXELS; i++) {
        uint32_t color = (uint32_t)colors[i % count];
        const uint8_t parts[] = {color >> 16, color >> 8, color,
                                 colors[i % count] == CLEAR ? 0 : 255};
        memcpy(rgba + 4 * i, parts, 4);
    }
    return sheet_image_paste((Image){.rgba = rgba, .width = SIDE, .height = SIDE}, ram, 0, 0);
}

static int number_at(int pixel) {
    return nibble_get(ram + RAM_SPRITES, sheet_nibble(pixel % SIDE, pixel / SIDE));
}

static int color_at(int pixel) {
    return (int)palette_rgb(ram + RAM_PALETTE, number_at(pixel));
}

TEST(up_to_sixteen_colours_are_kept_exactly_and_none_becomes_see_through) {
    uint64_t seed = 1;
    for (int round = 0; round < 200; round++) {
        int colors[16];
        int count = 1 + round % 16;
        for (int i = 0; i < count; i++)
            colors[i] = (int)(random_bits(&seed) & (round % 3 ? 0xFFFFFF : 0x1F1F1F));
        bool has_clear = round % 5 == 0;
        if (has_clear) colors[0] = CLEAR;
        empty_sheet(round % 2);
        assert_int_equal(paste(colors, count), 0);
        for (int i = has_clear; i < count; i++) {
            assert_int_equal(color_at(i), colors[i]);
            assert_true(!has_clear || (number_at(0) == 0 && number_at(i) != 0));
        }
    }
}

TEST(a_sheet_in_a_named_palette_has_its_numbers_and_colours_under_either) {
    for (int round = 0; round < 4; round++) {
        int colors[15];
        empty_sheet(round / 2);
        for (int i = 0; i < 15; i++) colors[i] = (int)palette_rgb(ram + RAM_PALETTE, 15 - i);
        empty_sheet(round % 2);
        paste(colors, 15);
        for (int i = 0; i < 15; i++)
            assert_true(number_at(i) == 15 - i && color_at(i) == colors[i]);
    }
}

TEST(black_beside_see_through_pixels_gets_a_number_of_its_own) {
    empty_sheet(PALETTE_DB16);
    paste((const int[]){CLEAR, 0x140C1C, 0xD04648}, 3);
    assert_true(number_at(0) == 0 && number_at(1) != 0 && number_at(2) == 6);
    assert_int_equal(color_at(1), 0x140C1C);
}

TEST(further_colours_are_counted_and_merged_with_near_ones) {
    int greys[40];
    for (int i = 0; i < COUNT(greys); i++) greys[i] = 0x060606 * i;
    empty_sheet(PALETTE_DB16);
    assert_int_equal(paste(greys, COUNT(greys)), COUNT(greys) - 16);
    for (int i = 0; i < COUNT(greys); i++) assert_near(color_at(i) & 255, greys[i] & 255, 12);
}

TEST(a_pasted_picture_leaves_the_colours_of_other_sprites_alone) {
    empty_sheet(PALETTE_DB16);
    ram[RAM_SPRITES + 100 * SPRITE_BYTES] = 0x66;
    paste((const int[]){0xD04040}, 1);
    assert_int_equal(color_at(0), 0xD04040);
    assert_int_equal(palette_rgb(ram + RAM_PALETTE, 6), 0xD04648);
}

// Twins, and a palette's colours in another order, are the hard cases.
TEST(a_sheet_that_goes_out_as_a_png_and_comes_in_again_is_unchanged) {
    static uint8_t before[RAM_SIZE];
    uint64_t seed = 2;
    for (int round = 0; round < 12; round++) {
        empty_sheet(round % 2);
        for (int i = RAM_SPRITES; i < RAM_MAP; i++) ram[i] = (uint8_t)random_bits(&seed);
        if (round % 3 == 0) memcpy(ram + RAM_PALETTE + 9, ram + RAM_PALETTE, 3);
        for (int i = 0; round % 3 == 1 && i < PALETTE_BYTES; i++)
            ram[RAM_PALETTE + i] = (uint8_t)random_bits(&seed);
        memcpy(before, ram, sizeof ram);
        FILE *out = allocated(fopen(scratch("sheet.png"), "wb"));
        png_write_sheet(out, ram);
        fclose(out);

        size_t size;
        char *file = file_read(scratch("sheet.png"), MEGABYTE, &size, &(LoadError){""});
        if (round >= 6) empty_sheet(PALETTE_DB16); // as another cart's sheet
        assert_int_equal(sheet_image_load("sheet.png", (Bytes){file, size}, ram, &(LoadError){""}),
                         0);
        assert_memory_equal(ram, before, sizeof ram);
        free(file);
    }
}

TEST(a_sheet_beside_a_lua_cart_is_named_as_unused) {
    FILE *out = allocated(fopen(scratch("beside.png"), "wb"));
    png_write_sheet(out, ram);
    fclose(out);
    assert_contains(warmwheels("check", scratch_file("beside.lua", "function TIC() end")).errors,
                    "beside.png: warning: it is not used");
}

TEST(a_gif_of_more_than_256_colours_stays_close_to_them) {
    const char *cart = scratch_file(
        "sunset.lua", "function BDR(row) for c = 0, 3 do poke(0x3fc0 + c * 3, row)\n"
                      "poke(0x3fc1 + c * 3, c * 70) poke(0x3fc2 + c * 3, 250 - row) end end\n"
                      "function TIC() for c = 0, 3 do rect(c * 60, 0, 60, 136, c) end end\n");
    warmwheels("run", cart, "--headless", "--frames", "2", "--gif", scratch("sunset.gif"),
               "--screenshot", scratch("shot.png"));
    const Picture *shot = picture_of_png(scratch("shot.png"), 1);
    size_t size;
    char *file = file_read(scratch("sunset.gif"), MEGABYTE, &size, &(LoadError){""});
    Image gif = host_decode_image("sunset.gif", (Bytes){file, size}, &(LoadError){""});
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        uint32_t wanted = shot->pixels[i / SCREEN_WIDTH][i % SCREEN_WIDTH];
        for (int part = 0; part < 3; part++)
            assert_near(gif.rgba[4 * i + part], wanted >> (16 - 8 * part) & 255, 2);
    }
    free(gif.rgba);
    free(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(up_to_sixteen_colours_are_kept_exactly_and_none_becomes_see_through),
        cmocka_unit_test(a_sheet_in_a_named_palette_has_its_numbers_and_colours_under_either),
        cmocka_unit_test(black_beside_see_through_pixels_gets_a_number_of_its_own),
        cmocka_unit_test(further_colours_are_counted_and_merged_with_near_ones),
        cmocka_unit_test(a_pasted_picture_leaves_the_colours_of_other_sprites_alone),
        cmocka_unit_test(a_sheet_that_goes_out_as_a_png_and_comes_in_again_is_unchanged),
        cmocka_unit_test(a_sheet_beside_a_lua_cart_is_named_as_unused),
        cmocka_unit_test(a_gif_of_more_than_256_colours_stays_close_to_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
