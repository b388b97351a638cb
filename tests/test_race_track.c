// Track files, and what is derived from them.
#include "tests/race_checks.h"

#include "carts/race/track/generator.h"
#include "carts/race/track/text_builder.h"

static const char *const SAMPLE = "tests/data/formats/race-track-1.track";

static const char *refusal(const char *text) {
    static LoadError error;
    static Track track;
    assert_false(track_parse(&track, "t", text, &error));
    return error.message;
}

static Outcome checked(const char *text) {
    return warmwheels("check", scratch_file("my.track", text));
}

TEST(a_track_of_version_1_opens_with_the_same_shape) {
    const Track *track = track_from(text_of(SAMPLE));
    assert_string_equal(track->settings.name, "Harbour Loop");
    assert_int_equal(track->point_count, 4);
    assert_near(track_width_at(track, 1), 36, 0);
    assert_int_equal(track->things[0].subtype, ICE);
    assert_int_equal(track_shape(track), 0xea7e80e29d315500);
}

TEST(a_file_as_people_type_it_reads_as_a_clean_one) {
    uint64_t clean = track_shape(track_from(SQUARE "zone ice 9 9 9\n"));
    const Track *typed_in = track_from("\xEF\xBB\xBFNAME \xE6\x9D\xB1\xE4\xBA\xAC Ring\r\n\r\n"
                                       "Point\t40, 40\r\nPOINT 200 40.0 # far\r\npoint 200, 100\r\n"
                                       "  point 40 100\r\nZone ICE 9 9 9");
    assert_int_equal(track_shape(typed_in), clean);
    assert_string_equal(typed_in->settings.name, "\xE6\x9D\xB1\xE4\xBA\xAC Ring");
}

TEST(a_bad_file_is_refused_with_its_line_and_cause) {
    assert_contains(refusal(SQUARE "point 40,5 60\n"), "t:5: '40,5' could be one number or two");
    assert_contains(refusal("pont 1 2\n"), "t:1: 'pont' is an unknown word");
    assert_contains(refusal(SQUARE "tyre nan 3\n"), "t:5: 'nan' is not a number");
    assert_contains(refusal("point 1 2\npoint 3 4\n"), "t:2: there are too few points");
    assert_contains(refusal("version 2\n" SQUARE), "t:1: version 2 is newer");
    assert_contains(refusal("width 65\n" SQUARE), "t:1: the width 65 is out of range");
    assert_contains(refusal("width 20\nwidth 30\n" SQUARE), "t:2: 'width' is on line 1 already");
    const char *many = builder_begin();
    for (int i = 0; i <= MAX_POINTS; i++) builder_add("point %d 9\n", i);
    assert_contains(refusal(many), "t:257: there are too many points");
}

TEST(an_unedited_track_is_written_as_it_was) {
    const char *text = "\xEF\xBB\xBF# mine\r\nPOINT 40.50, 40\r\n\r\n" SQUARE;
    assert_string_equal(track_text(track_from(text), text), text);
}

TEST(an_edited_track_keeps_its_comments_and_exact_numbers) {
    const char *source = "name No #1 # title\n# top\npoint 40.123456 90 # first\n" SQUARE "# end";
    static Track track;
    track = *track_from(source);
    track.points[2].at.x = 210;
    const char *text = track_text(&track, source);
    assert_contains(text, "name No #1   # title\n");
    assert_contains(text, "# top\npoint 40.123455 90   # first\n");
    assert_contains(text, "# end\n");
    assert_near(track_from(text)->points[0].at.x, track.points[0].at.x, 0);
}

TEST(the_shape_ignores_names_and_looks_but_not_the_road) {
    uint64_t plain = track_shape(track_from(SQUARE));
    assert_int_equal(track_shape(track_from("name X\ntheme snow\nlaps 9\n" SQUARE)), plain);
    assert_int_not_equal(track_shape(track_from("width 30\n" SQUARE)), plain);
    assert_int_not_equal(track_shape(track_from(SQUARE "bollard 9 9\n")), plain);
}

TEST(a_name_never_becomes_a_path) {
    assert_string_equal(library_name_for("../../etc/Pass wd", ".track"), "etc-pass-wd.track");
    assert_string_equal(library_name_for("..", ".track"), "track.track");
    assert_string_equal(library_name_for("\xC3\x85s\\x", ".track"), "\xC3\x85s-x.track");
}

TEST(our_tracks_have_no_problems_and_each_cup_ends_on_one_screen) {
    for (int index = 0; index < BUILT_IN_TRACKS; index++) {
        const TrackCache *cache = cache_from(track_from(built_in_text(BUILT_IN_NAMES[index])));
        assert_int_equal(cache->problems.count, 0);
        assert_int_equal(cache->course.single_screen, index % CUP_RACES == CUP_RACES - 1);
        assert_int_equal(cache->course.track.settings.theme, index / CUP_RACES);
    }
}

TEST(check_fails_only_what_cannot_be_raced) {
    assert_int_equal(warmwheels("check", SAMPLE).status, 0);
    Outcome tight = checked("point 40 40\npoint 400 44\npoint 200 60\npoint 40 100\n");
    assert_int_equal(tight.status, 0);
    assert_contains(tight.errors, "my.track:2: warning: at 399, 44, this bend is tighter");
    assert_contains(tight.errors, "two stretches run into each other");

    Outcome walled = checked(SQUARE "bollard 120 14\nbollard 120 26\nbollard 120 38\n");
    assert_int_equal(walled.status, 1);
    assert_contains(walled.errors, "the road is blocked");
    Outcome grid = checked(SQUARE "scenery barn 32 52\n");
    assert_int_equal(grid.status, 1);
    assert_contains(grid.errors, "my.track:5: at 32, 52, the starting grid is blocked");
    assert_int_equal(checked("point 5 5\npoint 5 5\npoint 5 5\n").status, 1);
    assert_int_equal(checked(SQUARE "tyre 32 52\n").status, 0);
    assert_int_equal(checked("pont\n").status, 1);
}

TEST(a_surprise_follows_from_its_seed_and_has_no_problems) {
    static Track one, other;
    static Course scratch;
    for (uint32_t seed = 0; seed < 20; seed++) {
        track_generate(&one, seed, &scratch);
        assert_false(track_same(&one, &other));
        track_generate(&other, seed, &scratch);
        assert_true(track_same(&one, &other));
        const TrackCache *cache = cache_from(track_from(track_text(&one, NULL)));
        assert_int_equal(cache->problems.count, 0);
        assert_true(cache->course.length > 700);
    }
}

TEST(walls_ramps_and_landmarks_are_read_and_written_back) {
    static Track track;
    track = *track_from("theme Town\n" SQUARE
                        "WALL 120 10 64\nramp 120, 30, 24\nlandmark Ferris-Wheel 120 70\n");
    const char *text = track_text(&track, NULL);
    assert_contains(text, "wall 120 10 64\nramp 120 30 24\nlandmark ferris-wheel 120 70\n");
    assert_int_equal(track_shape(track_from(text)), track_shape(&track));
    assert_contains(refusal(SQUARE "wall 1 2 600\n"), "t:5: the length 600 is out of range");
    assert_contains(refusal(SQUARE "ramp 1 2\n"), "t:5: the length is missing");
    assert_contains(refusal(SQUARE "landmark moon 1 2\n"), "volcano");
}

TEST(a_landmark_changes_no_shape_but_a_longer_wall_or_ramp_does) {
    uint64_t plain = track_shape(track_from(SQUARE));
    assert_int_equal(track_shape(track_from(SQUARE "landmark peak 9 9\n")), plain);
    uint64_t shape = track_shape(track_from(SQUARE "wall 9 9 30\nramp 9 9 30\n"));
    assert_int_not_equal(track_shape(track_from(SQUARE "wall 9 9 31\nramp 9 9 30\n")), shape);
    assert_int_not_equal(track_shape(track_from(SQUARE "wall 9 9 30\nramp 9 9 31\n")), shape);
}

// Checks a built-in track with one more line.
static Outcome checked_with(const char *name, const char *added) {
    const char *text = builder_begin();
    builder_add("%s%s\n", built_in_text(name), added);
    return checked(text);
}

TEST(check_understands_walls_and_ramps) {
    static const struct {
        const char *track, *added, *message;
        int status;
    } CASES[] = {
        {"millpond", "wall 258 170 200", "the road is blocked", 1}, // across the crossing
        {"orchard", "wall 200 337 60", "the starting grid is blocked", 1},
        {"orchard", "ramp 200 330 20", "the start lies in a ramp's gap", 1},
        {"orchard", "ramp 450 290 60", "this jump lands off the road", 0},
        {"orchard", "ramp 300 290 20", "this ramp is not on the road", 0},
        {"orchard", "ramp 280 330 20\nbollard 312 330", "this stands where a jump lands", 0},
    };
    for (int i = 0; i < LENGTH_OF(CASES); i++) {
        Outcome outcome = checked_with(CASES[i].track, CASES[i].added);
        assert_contains(outcome.errors, CASES[i].message);
        assert_int_equal(outcome.status, CASES[i].status);
    }
    const char *walled = builder_begin();
    builder_add(SQUARE);
    for (int i = 0; i <= MAX_TOTAL_WALL / MAX_WALL_LENGTH; i++)
        builder_add("wall 9 9 %d\n", MAX_WALL_LENGTH);
    assert_contains(checked(walled).errors, "the walls add up to over 16,384 pixels");
}

TEST(a_mirrored_track_is_as_long_and_as_sound_and_turns_the_other_way) {
    static Track track;
    for (int index = 0; index < BUILT_IN_TRACKS; index++) {
        track = *track_from(built_in_text(BUILT_IN_NAMES[index]));
        const TrackCache *cache = cache_from(&track);
        float length = cache->course.length, bend = cache->course.nodes[20].bend;
        bool single_screen = cache->course.single_screen;
        track_mirror(&track);
        cache_from(track_from(track_text(&track, NULL)));
        assert_int_equal(cache->problems.count, 0);
        assert_near(cache->course.length, length, 0.1);
        assert_near(cache->course.nodes[20].bend, -bend, 1e-3);
        assert_int_equal(cache->course.single_screen, single_screen);
    }
}

TEST(the_index_finds_every_item_that_touches_a_circle_in_order) {
    static Item items[MAX_THINGS];
    static ItemIndex index;
    uint64_t rng = 3;
    for (int i = 0; i < MAX_THINGS; i++) {
        items[i] = (Item){ITEM_ZONE, .size = rng_float(&rng, 4, 256)};
        items[i].at.x = rng_float(&rng, 0, TRACK_EXTENT);
        items[i].at.y = rng_float(&rng, 0, TRACK_EXTENT);
    }
    item_index_build(&index, items, MAX_THINGS);
    for (int trial = 0; trial < 500; trial++) {
        Circle range = {.radius = rng_float(&rng, 0, 80)};
        range.centre.x = rng_float(&rng, -200, TRACK_EXTENT + 200);
        range.centre.y = rng_float(&rng, -200, TRACK_EXTENT + 200);
        int found[MAX_THINGS];
        int count = item_index_find(&index, range, found), next = 0;
        for (int i = 0; i < MAX_THINGS; i++) {
            bool is_listed = next < count && found[next] == i;
            next += is_listed;
            assert_true(is_listed || !circles_touch(range, (Circle){items[i].at, items[i].size}));
        }
        assert_true(next == count && count < MAX_THINGS / 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_track_of_version_1_opens_with_the_same_shape),
        cmocka_unit_test(a_file_as_people_type_it_reads_as_a_clean_one),
        cmocka_unit_test(a_bad_file_is_refused_with_its_line_and_cause),
        cmocka_unit_test(an_unedited_track_is_written_as_it_was),
        cmocka_unit_test(an_edited_track_keeps_its_comments_and_exact_numbers),
        cmocka_unit_test(the_shape_ignores_names_and_looks_but_not_the_road),
        cmocka_unit_test(a_name_never_becomes_a_path),
        cmocka_unit_test(our_tracks_have_no_problems_and_each_cup_ends_on_one_screen),
        cmocka_unit_test(check_fails_only_what_cannot_be_raced),
        cmocka_unit_test(a_surprise_follows_from_its_seed_and_has_no_problems),
        cmocka_unit_test(walls_ramps_and_landmarks_are_read_and_written_back),
        cmocka_unit_test(a_landmark_changes_no_shape_but_a_longer_wall_or_ramp_does),
        cmocka_unit_test(check_understands_walls_and_ramps),
        cmocka_unit_test(a_mirrored_track_is_as_long_and_as_sound_and_turns_the_other_way),
        cmocka_unit_test(the_index_finds_every_item_that_touches_a_circle_in_order),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failures;
}
