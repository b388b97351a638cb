// Input files, sprites and sounds: what they mean, and what is said when they are wrong.
#include "runtime/formats/sound_file.h"
#include "runtime/formats/sprite_file.h"
#include "tests/harness.h"
#include "tests/testing.h"

static uint8_t ram[RAM_SIZE];
static LoadError error;
static Script script;

static bool load_with(void (*load)(TextReader *, uint8_t *), const char *text) {
    memset(ram, 0, sizeof ram);
    TextReader reader = text_open("file", text, &error);
    load(&reader, ram);
    return !reader.failed;
}

static bool read_script(const char *text) {
    script_free(&script);
    script = (Script){0};
    return script_read(&script, "file", text, &error);
}

static const char *written(void) {
    const char *path = scratch("written");
    Buffer out = {0};
    script_write(&script, &out);
    file_write(path, (Bytes){out.data, out.size}, &(LoadError){""});
    free(out.data);
    return text_of(path);
}

TEST(an_input_line_is_a_count_and_what_is_held) {
    assert_true(read_script(
        "# go\n30 right\n\n60 right a p2.left\n10\n5 key.space mouse=120,68 mouse.left\n"));
    assert_int_equal(input_log_length(&script.inputs), 105);
    assert_int_equal(input_log_at(&script.inputs, 30).buttons, 1 << RIGHT);
    assert_int_equal(input_log_at(&script.inputs, 31).buttons,
                     1 << RIGHT | 1 << BTN_A | 1 << (8 + LEFT));
    Input last = input_log_at(&script.inputs, 105), after = input_log_at(&script.inputs, 106);
    assert_true(input_key(&last, KEY_SPACE) && last.mouse_buttons == MOUSE_LEFT);
    assert_memory_equal(&after, (&(Input){.mouse_x = 120, .mouse_y = 68}), sizeof after);
}

TEST(input_as_people_type_it_reads_as_clean_input) {
    static const char *const TYPED[] = {
        "\357\273\2773 left key.a\r\n2 mouse=4,5\r\n", // with a byte-order mark
        "\n\n 3\tLEFT\t Key.A # hold\n\n+2  Mouse=4, 5",
        "3\xC2\xA0left key.a\r2.0 mouse=4,5\r",
    };
    read_script("3 left key.a\n2 mouse=4,5\n");
    const char *clean = written();
    for (int i = 0; i < COUNT(TYPED); i++) {
        assert_true(read_script(TYPED[i]));
        assert_string_equal(written(), clean);
    }
}

TEST(a_bad_input_line_names_file_line_and_word) {
    static const char *const CASES[][2] = {
        {"1 a\r\n\r\n5 rihgt", "file:3: 'rihgt' is no input"},
        {"right 30", "file:1: 'right' is not a number"},
        {"-4 a", "-4 is out of range"},
        {"1.5 a", "must be a whole number, not 1.5"},
        {"1,000 a", "file:1: '1,000' could be one number or two"},
        {"1 p5.a", "'p5.a' is no input"},
        {"1 key.nope", "'key.nope' is no key"},
        {"1 mouse=3", "'mouse=3' needs two whole numbers"},
        {"1 stick=0,101", "from -100 to 100"},
        {"5184000\n1 a", "file:2: '1' takes the file past 24 hours"},
        {"99999999999999999999", "24 hours at most"},
        {"version 2", "newer than this program"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        assert_false(read_script(CASES[i][0]));
        assert_contains(error.message, CASES[i][1]);
    }
    assert_true(read_script("5184000 a"));
}

TEST(any_input_survives_being_written_and_read) {
    InputLog made = {0};
    input_log_add_random(&made, 5, 3000);
    read_script("");
    input_log_add_random(&script.inputs, 5, 3000);
    const DroppedFile file = {"a #1 100%.track", "two\r\nlines # \xC3\xA9 %41"};
    input_log_drop(&script.inputs, 1234, file);
    assert_true(read_script(written()));
    for (int frame = 1; frame <= 3001; frame++) {
        Input want = input_log_at(&made, frame), got = input_log_at(&script.inputs, frame);
        if (memcmp(&want, &got, sizeof want) != 0) FAIL("frame %d differs", frame);
    }
    assert_string_equal(input_log_dropped(&script.inputs, 1234).name, file.name);
    assert_string_equal(input_log_dropped(&script.inputs, 1234).text, file.text);
    input_log_free(&made);
}

TEST(a_recording_of_version_1_still_opens) {
    assert_true(read_script(text_of("tests/data/formats/recording-1.input")));
    assert_true(script.is_recording && script.palette == PALETTE_SWEETIE16);
    assert_string_equal(script.cart, "prototype");
    assert_string_equal(settings_get(&script.settings, "grip")->given, "0.03");
    assert_string_equal(journal_find(&script.saves, 1, "pmem")->text, "version 1\n0 700\n");
    Input input = input_log_at(&script.inputs, 41);
    assert_int_equal(input.sticks[1][0][0], -50);
    assert_string_equal(input.text, "a b");
    assert_string_equal(input_log_dropped(&script.inputs, 42).text, "hello\n");
}

TEST(a_grid_spills_from_its_sprite_into_the_neighbours) {
    assert_true(load_with(
        load_sprites,
        "\xEF\xBB\xBFSPRITE 17 # car\r\n1....... F\r\n\t.2\r\nmap 3 1\n7 8\nflags 2 5\n"));
    assert_int_equal(ram[RAM_SPRITES + 17 * SPRITE_BYTES], 0x01);
    assert_int_equal(ram[RAM_SPRITES + 17 * SPRITE_BYTES + 4], 0x20);
    assert_int_equal(ram[RAM_SPRITES + 18 * SPRITE_BYTES], 0x0F);
    assert_int_equal(ram[RAM_MAP + MAP_WIDTH + 4], 8);
    assert_int_equal(ram[RAM_FLAGS + 2], 5);
}

TEST(flag_lists_a_sprites_flags_and_flags_gives_them_as_a_mask) {
    assert_true(load_with(load_sprites, "flag 3 0 2\nFLAG 3 7\nflags 4 5\n"));
    assert_int_equal(ram[RAM_FLAGS + 3], 1 + 4 + 128);
    assert_int_equal(ram[RAM_FLAGS + 4], 5);
    assert_false(load_with(load_sprites, "flag 3 8\n"));
    assert_false(load_with(load_sprites, "flag 3\n"));
}

TEST(an_effect_becomes_tic80s_66_bytes) {
    assert_true(load_with(load_sounds,
                          "effect 1\nnote F#5\nspeed -2\nmute left\nvolume 15 9\nwave 3\n"
                          "chord 0 loop -4 -7\npitch 16 -32\n"));
    const uint8_t *effect = ram + RAM_EFFECTS + EFFECT_BYTES;
    assert_memory_equal(effect, "\x30\x10\x36\xE4\x36\xE7\x36\xE7", 8);
    assert_memory_equal(effect + EFFECT_SETUP, "\xED\x16\x00\x00\x21\x00", 6);
}

TEST(a_tune_becomes_tic80s_patterns_and_tracks) {
    assert_true(load_with(load_sounds, "pattern 2\n@33 D3/chord=47 | . off\ntrack 1\ntempo "
                                       "140\nspeed 7\nrows 16\nframe 2 0 0 60\n"));
    assert_memory_equal(ram + RAM_PATTERNS + PATTERN_BYTES, "\x46\xA7\x61\0\0\0\x01\0\0", 9);
    const uint8_t *track = ram + RAM_TRACKS + TRACK_BYTES;
    assert_memory_equal(track, "\x02\x00\xF0", 3);
    assert_memory_equal(track + TRACK_SETUP, "\xF6\x30\x01", 3);
}

TEST(a_bad_asset_names_file_line_and_cause) {
    static const struct {
        void (*load)(TextReader *, uint8_t *);
        const char *text, *message;
    } CASES[] = {
        {load_sprites, "1234", "file:1: '1234' belongs to no sprite"},
        {load_sprites, "sprite 0\n12g4", "file:2: '12g4' is no row of pixels"},
        {load_sprites, "sprite 15\n123456789", "file:2: this row runs off the sheet"},
        {load_sprites, "sprite 512", "choose 0 to 511"},
        {load_sprites, "palette 123456", "must be 6 digits"},
        {load_sounds, "waveform 0 123", "file:1: a waveform must be 32 digits"},
        {load_sounds, "effect 0\nnote H4", "file:2: 'h4' is no note"},
        {load_sounds, "effect 0\nvolme 3", "'volme' is no part of an effect; choose wave, volume"},
        {load_sounds, "effect 0\npitch 9", "all multiples of 16"},
        {load_sounds, "effect 0\nspeed 1 2", "'2' is one word too many"},
        {load_sounds, "pattern 1\nC4/swing=11", "'c4/swing=11' has no command"},
    };
    for (int i = 0; i < COUNT(CASES); i++) {
        assert_false(load_with(CASES[i].load, CASES[i].text));
        assert_contains(error.message, CASES[i].message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_input_line_is_a_count_and_what_is_held),
        cmocka_unit_test(input_as_people_type_it_reads_as_clean_input),
        cmocka_unit_test(a_bad_input_line_names_file_line_and_word),
        cmocka_unit_test(any_input_survives_being_written_and_read),
        cmocka_unit_test(a_recording_of_version_1_still_opens),
        cmocka_unit_test(a_grid_spills_from_its_sprite_into_the_neighbours),
        cmocka_unit_test(flag_lists_a_sprites_flags_and_flags_gives_them_as_a_mask),
        cmocka_unit_test(an_effect_becomes_tic80s_66_bytes),
        cmocka_unit_test(a_tune_becomes_tic80s_patterns_and_tracks),
        cmocka_unit_test(a_bad_asset_names_file_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
