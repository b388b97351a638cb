// The horde game as it is played: screens, controls, saves, the sandbox and rewinding.
#include "tests/harness.h"
#include "tests/testing.h"

#define START "1 key.return\n"
#define FIGHT_TO_THE_END START "300 b\n4000\n"
#define SAMPLE(name) "tests/data/formats/popcalypse-" name "-1.txt"

static const char *const BRAWL =
    "30 b right\n2 a\n9\n2 a\n9 key.e\n40 a up\n20 x\n1 key.space\n90\n";

static void play(const char *input, int frames, const char *data_dir) {
    cart_open("popcalypse", input, &(RunOptions){.data_dir = data_dir});
    cart_frames(frames);
}

static Timeline *open_sandbox(const char *setting, const char *input) {
    RunOptions options = {.sets = {setting}, .set_count = 1, .keeps_history = true};
    return cart_open("popcalypse", input, &options)->timeline;
}

static void play_until_popped(const char *input, const char *data_dir) {
    play(input, 2, data_dir);
    for (int frame = 0; frame < 4000 && watched("health") > 0; frame++) cart_frames(1);
    assert_near(watched("health"), 0, 0);
}

static const char *save_path(const char *data_dir, const char *name) {
    return format("%s/saves/popcalypse/%s", data_dir, name);
}

static void put_save(const char *data_dir, const char *name, const char *text) {
    LoadError error;
    assert_true(file_write(save_path(data_dir, name), (Bytes){text, strlen(text)}, &error));
}

// Of the next second's frames, those in which some channel can be heard.
static int audible_frames(void) {
    const uint8_t *ram = current_machine->now.console.ram;
    int count = 0;
    for (int frame = 0; frame < 60; frame++) {
        cart_frames(1);
        bool heard = false;
        for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
            int volume = ram[RAM_REGISTERS + channel * REGISTER_BYTES + 1] >> 4;
            heard |= volume > 0 && ram[RAM_STEREO + channel] > 0;
        }
        count += heard;
    }
    return count;
}

static uint64_t screen_hash(void) {
    return hash_bytes(0, current_machine->now.console.ram, RAM_PALETTE);
}

TEST(the_title_waits_for_enter_a_click_or_a_button) {
    play("", 100, NULL);
    assert_near(watched("enemies"), 0, 0);
    static const char *const STARTS[] = {START, "1 mouse.left\n", "1 a\n"};
    for (int i = 0; i < COUNT(STARTS); i++) {
        play(STARTS[i], 2, NULL);
        assert_true(watched("enemies") > 0);
    }
}

TEST(keys_pad_and_stick_walk_alike) {
    static const char *const WAYS[] = {"key.d key.w", "right up", "stick=100,-100"};
    for (int i = 0; i < COUNT(WAYS); i++) {
        play(format(START "20 %s\n", WAYS[i]), 21, NULL);
        assert_near(watched("x"), 180 + 20, 0.1);
        assert_near(watched("y"), 108 - 20, 0.1);
    }
}

// A dash from a standstill goes along the aim, and so shows it.
TEST(the_mouse_and_the_right_stick_aim) {
    play(START "1 mouse=110,130\n8 key.shift\n", 10, NULL);
    assert_near(watched("y"), 108 + 48, 1);
    play(START "1 stick2=-50,0\n8 x\n", 10, NULL);
    assert_near(watched("x"), 180 - 48, 1);
}

TEST(a_plain_pad_aims_by_itself_and_has_the_cannon_and_the_vortex) {
    play(START "120 b\n", 121, NULL);
    assert_true(watched("score") >= 15);
    play(START "20 y\n", 21, NULL);
    assert_true(watched("charge") < 5);
    play(START "3 y\n", 106, NULL);
    assert_true(watched("score") > 0 && watched("charge") > 100);
}

TEST(difficulty_rises_with_time) {
    play(START, 2, NULL);
    assert_near(watched("difficulty"), 5, 0);
    cart_frames(70);
    assert_near(watched("difficulty"), 5.15, 1e-4);
}

TEST(the_high_score_is_saved_and_outlasts_a_restart) {
    const char *data = scratch("best");
    play_until_popped(FIGHT_TO_THE_END, data);
    double score = watched("score");
    assert_true(score > 0);
    cart_close();
    assert_string_equal(text_of(save_path(data, "best")), format("version 1\nscore %.0f\n", score));

    play(START "1 key.backspace\n" START, 3, data);
    assert_near(watched("health"), 250, 0);
    assert_near(watched("score"), 0, 0);
    assert_near(watched("best"), score, 0);
}

static double best_on_starting(const char *data_dir) {
    play("", 1, data_dir);
    return watched("best");
}

TEST(quitting_on_any_frame_keeps_the_high_score) {
    for (int frames = 60; frames < 300; frames += 37) {
        const char *data = scratch(format("quit%d", frames));
        play(FIGHT_TO_THE_END, frames, data);
        double score = watched("score");
        assert_true(score > 0 && watched("health") > 0);

        assert_near(best_on_starting(data), score, 0);
        cart_close();
        assert_string_equal(text_of(save_path(data, "best")),
                            format("version 1\nscore %.0f\n", score));
    }
}

TEST(quitting_with_a_lower_or_a_void_score_keeps_the_old_best) {
    const char *data = scratch("kept");
    play(FIGHT_TO_THE_END, 100, data);
    double best = watched("score");

    play(FIGHT_TO_THE_END, 30, data);
    assert_true(watched("score") > 0 && watched("score") < best);
    assert_near(best_on_starting(data), best, 0);

    play(START "300 b\n1 key.minus\n", 310, data);
    assert_true(watched("score") > best);
    assert_near(best_on_starting(data), best, 0);
}

TEST(a_score_from_a_rewound_fight_is_not_kept_however_the_fight_ends) {
    const char *data = scratch("rewound");
    Run *run = cart_open("popcalypse", FIGHT_TO_THE_END,
                         &(RunOptions){.data_dir = data, .keeps_history = true});
    cart_frames(60);
    double fair_score = watched("score");
    timeline_seek(run->timeline, 50);
    cart_frames(200);
    assert_true(watched("score") > fair_score && watched("health") > 0);
    assert_near(best_on_starting(data), fair_score, 0);
}

TEST(hammering_a_button_does_not_skip_the_last_screen) {
    play(START "1 key.backspace\n55\n1 a\n30\n1 a\n", 60, NULL);
    assert_near(watched("health"), 0, 0);
    cart_frames(30);
    assert_near(watched("health"), 250, 0);
}

TEST(the_secret_keys_work) {
    play(START "1 key.minus key.equals\n1 key.backspace\n", 2, NULL);
    assert_near(watched("health"), 350, 0);
    assert_near(watched("difficulty"), 6, 0);
    cart_frames(1);
    assert_near(watched("health"), 0, 0);
}

TEST(each_secret_key_voids_the_score) {
    static const char *const KEYS[] = {"minus", "equals", "backspace"};
    const char *data = scratch("void");
    for (int i = 0; i < COUNT(KEYS); i++) {
        play_until_popped(format(START "100 b\n1 key.%s\n", KEYS[i]), data);
        assert_true(watched("score") > 0);
        assert_near(watched("best"), 0, 0);
        cart_close();
        assert_null(text_of(save_path(data, "best")));
    }
}

TEST(mute_silences_all_and_is_remembered) {
    const char *data = scratch("mute");
    play(START "60 b\n1 key.m key.k\n100 b\n", 1, data);
    assert_true(audible_frames() > 50);
    cart_frames(2);
    assert_int_equal(audible_frames(), 0);
    cart_close();
    assert_string_equal(text_of(save_path(data, "settings")), text_of(SAMPLE("settings")));
    play(START, 2, data);
    assert_int_equal(audible_frames(), 0);
}

TEST(turning_off_the_shake_changes_the_picture_and_not_the_play) {
    uint64_t screens[2];
    double scores[2];
    for (int off = 0; off <= 1; off++) {
        play(format("1 %s\n130\n" START "1 key.space\n", off ? "key.k" : ""), 180, NULL);
        screens[off] = screen_hash();
        scores[off] = watched("score") + watched("x");
    }
    assert_true(screens[0] != screens[1]);
    assert_near(scores[0], scores[1], 0);
}

TEST(saves_of_version_1_open_however_they_are_typed) {
    const char *data = scratch("old");
    const char *texts[] = {text_of(SAMPLE("best")), "\xEF\xBB\xBFVersion 1\r\n\r\n\tSCORE\t12345"};
    for (int i = 0; i < COUNT(texts); i++) {
        put_save(data, "best", texts[i]);
        play("", 1, data);
        assert_near(watched("best"), 12345, 0);
    }
}

TEST(a_damaged_or_newer_save_is_reported_and_kept) {
    static const char *const TEXTS[] = {"version 2\nscore 7\n", "version 1\nscore 9\nscore lots\n",
                                        "score 7\n", "version 1\nscore -1\n"};
    const char *data = scratch("bad");
    for (int i = 0; i < COUNT(TEXTS); i++) {
        put_save(data, "best", TEXTS[i]);
        play("", 1, data);
        assert_near(watched("best"), 0, 0);
        assert_contains(said(), "best:");
        play_until_popped(FIGHT_TO_THE_END, data);
        cart_close();
        assert_string_equal(text_of(save_path(data, "best")), TEXTS[i]);
    }
}

TEST(a_sandbox_keeps_its_count_round_an_unhurt_player) {
    static const int COUNTS[] = {1, 300, 20000}, FRAMES[] = {200, 200, 6};
    for (int i = 0; i < COUNT(COUNTS); i++) {
        char setting[32];
        snprintf(setting, sizeof setting, "enemies=%d", COUNTS[i]);
        open_sandbox(setting, BRAWL);
        for (int frame = 0; frame < FRAMES[i]; frame++) {
            cart_frames(1);
            assert_near(watched("enemies"), COUNTS[i], 0);
            assert_near(watched("health"), 250, 0);
        }
        assert_true(COUNTS[i] == 1 || watched("score") > 0);
    }
}

TEST(too_many_enemies_are_refused) {
    Outcome outcome = warmwheels("run", "popcalypse", "--headless", "--set", "enemies=20001");
    assert_int_not_equal(outcome.status, 0);
    assert_contains(outcome.errors, "from 0 to 20000");
}

TEST(seeking_gives_the_state_and_the_picture_of_playing) {
    enum { FRAMES = 200 };
    uint64_t hashes[FRAMES + 1];
    Timeline *timeline = open_sandbox("enemies=1000", BRAWL);
    for (int frame = 1; frame <= FRAMES; frame++) {
        cart_frames(1);
        hashes[frame] = timeline_hash(timeline);
    }
    for (int jump = 1; jump <= 24; jump++) {
        int frame = 1 + jump * 113 % FRAMES;
        assert_true(timeline_seek(timeline, frame));
        assert_int_equal(timeline_hash(timeline), hashes[frame]);
    }
}

TEST(the_lessons_hunter_circles_until_its_turn_rate_is_raised) {
    cart_open("homing", NULL, NULL);
    for (int frame = 0; frame < 20000; frame++) {
        cart_frames(1);
        assert_near(watched("gap"), 47, 15);
    }
    cart_open("homing", NULL, &(RunOptions){.sets = {"turn=3.5"}, .set_count = 1});
    double nearest = INFINITY;
    for (int frame = 0; frame < 300; frame++) {
        cart_frames(1);
        nearest = fmin(nearest, watched("gap"));
    }
    assert_true(nearest < 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_waits_for_enter_a_click_or_a_button),
        cmocka_unit_test(keys_pad_and_stick_walk_alike),
        cmocka_unit_test(the_mouse_and_the_right_stick_aim),
        cmocka_unit_test(a_plain_pad_aims_by_itself_and_has_the_cannon_and_the_vortex),
        cmocka_unit_test(difficulty_rises_with_time),
        cmocka_unit_test(the_high_score_is_saved_and_outlasts_a_restart),
        cmocka_unit_test(quitting_on_any_frame_keeps_the_high_score),
        cmocka_unit_test(quitting_with_a_lower_or_a_void_score_keeps_the_old_best),
        cmocka_unit_test(a_score_from_a_rewound_fight_is_not_kept_however_the_fight_ends),
        cmocka_unit_test(hammering_a_button_does_not_skip_the_last_screen),
        cmocka_unit_test(the_secret_keys_work),
        cmocka_unit_test(each_secret_key_voids_the_score),
        cmocka_unit_test(mute_silences_all_and_is_remembered),
        cmocka_unit_test(turning_off_the_shake_changes_the_picture_and_not_the_play),
        cmocka_unit_test(saves_of_version_1_open_however_they_are_typed),
        cmocka_unit_test(a_damaged_or_newer_save_is_reported_and_kept),
        cmocka_unit_test(a_sandbox_keeps_its_count_round_an_unhurt_player),
        cmocka_unit_test(too_many_enemies_are_refused),
        cmocka_unit_test(seeking_gives_the_state_and_the_picture_of_playing),
        cmocka_unit_test(the_lessons_hunter_circles_until_its_turn_rate_is_raised),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failures;
}
