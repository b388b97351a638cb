// Memory, input and sound, as a cart sees them.
#include "tests/harness.h"
#include "tests/testing.h"

enum { SECOND = SAMPLE_RATE, SQUARE = 1, LOPSIDED = 2, NOISE = 0 };

static void (*each_frame)(void);

static void tic(void) {
    if (each_frame) each_frame();
}

static Timeline *switch_on(void (*code)(void), const char *input) {
    static const Cart cart = {.tic = tic};
    each_frame = code;
    Timeline *timeline = cart_open_own(&cart, input);
    ram_set(RAM_WAVEFORMS + SQUARE * WAVEFORM_BYTES, 0xFF, 8);
    ram_set(RAM_WAVEFORMS + LOPSIDED * WAVEFORM_BYTES, 0xFF, 15);
    return timeline;
}

TEST(a_poke_shows_at_once_with_the_left_pixel_low) {
    Timeline *timeline = switch_on(NULL, NULL);
    poke(SCREEN_STRIDE + 1, 0xE6);
    assert_int_equal(pix_get(2, 1), 6);
    assert_int_equal(peek4(2 * (SCREEN_STRIDE + 1) + 1), 14);
    assert_int_equal(timeline_picture(timeline)->pixels[1][3], 0xFFDAD45E);
}

TEST(outside_memory_nothing_is_read_or_written) {
    switch_on(NULL, NULL);
    poke(RAM_SIZE - 1, 5), poke(RAM_SIZE, 9), poke(-1, 9);
    ram_set(RAM_SIZE - 1, 7, 2), ram_copy(RAM_SIZE - 1, 0, 2), ram_copy(0, RAM_SIZE - 1, 2);
    assert_int_equal(peek(RAM_SIZE - 1), 5);
    assert_int_equal(peek(0) + peek(RAM_SIZE) + peek(-1), 0);
    mset(240, 0, 9), mset(239, 135, 8);
    assert_int_equal(mget(0, 1) + mget(240, 0), 0);
    assert_int_equal(peek(RAM_PADS - 1), 8);
}

TEST(banks_keep_what_was_synced_to_them_once_a_frame) {
    switch_on(NULL, NULL);
    mset(0, 0, 42);
    sync_banks(4, 3, true);
    mset(0, 0, 1);
    sync_banks(4, 3);
    assert_int_equal(mget(0, 0), 1);
    cart_frames(1);
    sync_banks(4, 3);
    assert_int_equal(mget(0, 0), 42);
}

static void trace_presses(void) {
    if (btnp(BTN_A, 4, 3)) trace(format("%d", current_machine->now.frame));
    if (keyp(KEY_SPACE)) trace("space");
}

TEST(a_held_button_repeats_after_its_hold) {
    switch_on(trace_presses, "2\n11 a key.space\n");
    cart_frames(20);
    assert_string_equal(said(), "3\nspace\n9\n12\n");
}

TEST(input_shows_in_memory) {
    switch_on(NULL, "1 left p4.y key.a key.b key.c key.d key.e mouse=10,20 mouse.right wheel=0,-1");
    cart_frames(1);
    const uint8_t expected[] = {4, 0, 0, 128, 18, 24, 4, 0x7E, 1, 2, 3, 4};
    assert_memory_equal(current_machine->now.console.ram + RAM_PADS, expected, sizeof expected);
    assert_true(key(KEY_E) && mouse().right_clicked);
}

static Sample heard[SECOND];

// Keeps the second of two seconds.
static void listen(void (*code)(void)) {
    Synth synth = {0};
    switch_on(code, NULL);
    for (int frame = 0; frame < 2 * FRAMES_PER_SECOND; frame++) {
        cart_frames(1);
        synth_render(&synth, current_machine->now.console.ram,
                     heard + frame % FRAMES_PER_SECOND * SAMPLES_A_FRAME, SAMPLES_A_FRAME);
    }
}

static int rises(void) {
    int count = 0;
    for (int i = 1; i < SECOND; i++) count += heard[i - 1].left < 0 && heard[i].left >= 0;
    return count;
}

static void play_a(void) {
    if (time_ms() > 0) return;
    for (int step = 0; step < EFFECT_STEPS; step++) poke(RAM_EFFECTS + 2 * step, SQUARE << 4);
    sfx(0, 57);
}

// 440 is no multiple of 60, so a phase that began anew each frame would be counted wrongly.
TEST(note_57_sounds_at_440_hz_in_one_phase) {
    listen(play_a);
    assert_near(rises(), 440, 1);
    assert_int_equal(note_hz(-5), 16);
    assert_int_equal(note_hz(999), note_hz(HIGHEST_NOTE));
}

static void play_lopsided(void) {
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) tone(channel, 30, 15, LOPSIDED);
}

TEST(four_loud_channels_neither_clip_nor_leave_an_offset) {
    listen(play_lopsided);
    double sum = 0;
    int peak = 0;
    for (int i = 0; i < SECOND; i++) {
        sum += heard[i].left;
        if (abs(heard[i].left) > peak) peak = abs(heard[i].left);
    }
    assert_near(sum / SECOND, 0, 20);
    assert_in_range(peak, 16000, 32766);
}

static void play_noise_on_the_left(void) {
    tone(0, 500, 15, NOISE);
    poke(RAM_STEREO, 0x0F);
}

TEST(a_flat_waveform_is_noise_and_stereo_volumes_pan_it) {
    listen(play_noise_on_the_left);
    assert_in_range(rises(), 1800, 2200); // 8,000 random bits, of which a quarter rise
    for (int i = 0; i < SECOND; i++) assert_int_equal(heard[i].right, 0);
}

TEST(an_effect_of_duration_d_sounds_for_the_next_d_minus_1_frames) {
    switch_on(NULL, NULL);
    volumes(15, 5);
    sfx(0, 57, 4, 2);
    for (int frame = 1; frame <= 5; frame++) {
        cart_frames(1);
        assert_int_equal(peek(RAM_REGISTERS + 2 * REGISTER_BYTES + 1) >> 4, frame <= 3 ? 15 : 0);
        assert_int_equal(peek(RAM_STEREO + 2), frame <= 3 ? 0x55 : 0xFF);
    }
}

static void split_colours(int row) {
    palette(0, row < 72 ? 0xFF0000 : 0x0000FF);
}

static void draw_on_the_overlay(void) {
    vbank(1), pix(5, 5, 15), vbank(0);
}

TEST(a_c_cart_has_scanlines_and_the_second_video_bank) {
    static const Cart cart = {.tic = draw_on_the_overlay, .scanline = split_colours};
    Timeline *timeline = cart_open_own(&cart, NULL);
    cart_frames(1);
    const Picture *picture = timeline_picture(timeline);
    assert_int_equal(picture->pixels[67][0], 0xFFFF0000);
    assert_int_equal(picture->pixels[68][0], 0xFF0000FF);
    assert_int_equal(picture->pixels[5][5], 0xFFDEEED6);
    assert_int_equal(picture->border[SCAN_ROWS - 1], 0xFF0000FF);
}

TEST(random_numbers_repeat_from_a_seed_and_fill_their_range) {
    int counts[6] = {0};
    switch_on(NULL, NULL);
    random_seed(3);
    float first = random_float(0, 1);
    for (int i = 0; i < 6000; i++) counts[random_int(0, 5)]++;
    for (int i = 0; i < 6; i++) assert_in_range(counts[i], 880, 1120);
    random_seed(3);
    assert_near(random_float(0, 1), first, 0);
}

static void play_buzz(void) {
    ram_set(RAM_WAVEFORMS + NOISE * WAVEFORM_BYTES, 0xFF, WAVEFORM_BYTES);
    tone(0, 440, 15, NOISE);
}

// 1 if the sound repeats after that many samples, and about 0 if it is noise.
static double likeness_after(int lag) {
    double both = 0;
    double own = 0;
    for (int i = SECOND / 10; i < SECOND - lag; i++) {
        both += (double)heard[i].left * heard[i + lag].left;
        own += (double)heard[i].left * heard[i].left;
    }
    return both / own;
}

TEST(a_waveform_of_all_f_is_a_buzz_with_a_pitch) {
    listen(play_buzz);
    assert_near(likeness_after(SECOND / 227), 1, 0.05);
    assert_near(likeness_after(SECOND / 440), 0, 0.3);
}

static void play_rumble(void) {
    poke(RAM_REGISTERS + 1, 0xF0);
}

// Noise rises at one step in four.
TEST(frequency_0_is_a_low_rumble) {
    listen(play_rumble);
    assert_near(rises(), 510 / 4.0, 35);
}

static void play_samples_for_90_frames(void) {
    for (int i = 0; time_ms() < 1495 && i < SAMPLE_BYTES; i++)
        poke(RAM_SAMPLES + i, i & 8 ? 255 : 0);
}

TEST(the_fifth_channel_plays_its_samples_once) {
    listen(play_samples_for_90_frames);
    assert_near(rises(), 8 * 30, 1);
    assert_int_equal(heard[SECOND - 1].left, 0);
}

TEST(video_bank_1s_palette_and_tile_0_leave_each_other_alone) {
    switch_on(NULL, NULL);
    vbank(1);
    poke(RAM_PALETTE, 0x77);
    vbank(0);
    poke(RAM_SPRITES, 0x21);
    sync_banks(.bank = 2, .tocart = true);
    poke(RAM_SPRITES, 0);
    cart_frames(1);
    sync_banks(.bank = 2);
    assert_int_equal(peek(RAM_SPRITES), 0x21);
    vbank(1);
    assert_int_equal(peek(RAM_PALETTE), 0x77);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_poke_shows_at_once_with_the_left_pixel_low),
        cmocka_unit_test(outside_memory_nothing_is_read_or_written),
        cmocka_unit_test(banks_keep_what_was_synced_to_them_once_a_frame),
        cmocka_unit_test(a_held_button_repeats_after_its_hold),
        cmocka_unit_test(input_shows_in_memory),
        cmocka_unit_test(note_57_sounds_at_440_hz_in_one_phase),
        cmocka_unit_test(four_loud_channels_neither_clip_nor_leave_an_offset),
        cmocka_unit_test(a_flat_waveform_is_noise_and_stereo_volumes_pan_it),
        cmocka_unit_test(an_effect_of_duration_d_sounds_for_the_next_d_minus_1_frames),
        cmocka_unit_test(a_c_cart_has_scanlines_and_the_second_video_bank),
        cmocka_unit_test(random_numbers_repeat_from_a_seed_and_fill_their_range),
        cmocka_unit_test(a_waveform_of_all_f_is_a_buzz_with_a_pitch),
        cmocka_unit_test(frequency_0_is_a_low_rumble),
        cmocka_unit_test(the_fifth_channel_plays_its_samples_once),
        cmocka_unit_test(video_bank_1s_palette_and_tile_0_leave_each_other_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
