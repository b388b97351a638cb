// The command line, through the real program.
#include "tests/harness.h"
#include "tests/pictures.h"
#include "tests/testing.h"

#include <gif_lib.h>

static int lines_of(const char *text) {
    int count = 0;
    for (; *text; text++) count += *text == '\n';
    return count;
}

static void expect_failure(Outcome outcome, int status, const char *message) {
    assert_contains(outcome.errors, message);
    assert_int_equal(outcome.status, status);
}

TEST(list_gives_a_line_for_each_cart_with_its_name_first) {
    Outcome outcome = warmwheels("list");
    const char *at = outcome.out;
    for (const BuiltIn *cart = BUILT_INS; cart->name; cart++, at = strchr(at, '\n') + 1) {
        assert_true(starts_with(at, format("%s ", cart->name)));
    }
    assert_string_equal(at, "");
    assert_string_equal(outcome.errors, "");
    assert_contains(warmwheels("--help").out, "--watch-csv");
    assert_string_equal(warmwheels("--version").out, "warmwheels " WARMWHEELS_VERSION "\n");
}

TEST(wrong_usage_exits_with_2) {
    expect_failure(warmwheels("run"), 2, "run needs a cart");
    expect_failure(warmwheels("drift"), 2, "warmwheels run drift");
    expect_failure(warmwheels("run", "drift", "--speed"), 2, "'--speed' is no option");
    expect_failure(warmwheels("run", "drift", "--frames", "ten"), 2, "--frames ten will not do");
    expect_failure(warmwheels("run", "drift", "--frames"), 2, "--frames needs a value");
    expect_failure(warmwheels("run", "drift", "--set", "grip"), 2, "NAME=VALUE");
    expect_failure(warmwheels("run", "drift", "--palette", "pico"), 2, "db16 or sweetie16");
    expect_failure(warmwheels("run", "drift", "--gif", "x", "--wav", "x"), 2, "two outputs");
}

TEST(an_unknown_cart_suggests_the_nearest) {
    expect_failure(warmwheels("run", "rotaton", "--headless"), 1, "did you mean 'rotation'?");
    expect_failure(warmwheels("learn", "frction"), 1, "did you mean 'friction'?");
    expect_failure(warmwheels("run", "missing.c", "--headless"), 1, "missing.c: cannot be read");
}

TEST(without_a_display_it_says_so_and_names_headless) {
    const char *old = scratch_file("old.png", "kept");
    Outcome outcome = run_program((const char *[]){
        "env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER", (WARMWHEELS),
        "run", "vectors", "--data-dir", scratch("data"), "--screenshot", old, NULL});
    expect_failure(outcome, 1, "no display");
    assert_contains(outcome.errors, "--headless");
    assert_string_equal(text_of(old), "kept");
}

TEST(a_headless_run_ends_at_frames_else_the_input_else_600) {
    const char *csv = scratch("watches.csv"), *input = scratch_file("in", "3 right\n");
    warmwheels("run", "rotation", "--headless", "--watch-csv", csv);
    assert_int_equal(lines_of(text_of(csv)), 601);
    warmwheels("run", "rotation", "--headless", "--watch-csv", csv, "--input", input, "--frames",
               "9");
    assert_int_equal(lines_of(text_of(csv)), 10);
    warmwheels("run", "rotation", "--headless", "--watch-csv", csv, "--input", input, "--set",
               "turn=0.25");
    assert_true(
        starts_with(text_of(csv), "frame,angle,dot_x,dot_y\n1,0.25,124.948082,48.6217499\n"));
    assert_int_equal(lines_of(text_of(csv)), 4);
}

TEST(a_setting_that_is_unknown_or_out_of_range_is_reported) {
    expect_failure(warmwheels("run", "rotation", "--headless", "--set", "trun=1"), 0,
                   "--set trun had no effect; 'rotation' asked for turn");
    expect_failure(warmwheels("run", "drift", "--headless", "--set", "grip=0,5"), 1,
                   "grip=0,5 will not do; choose a number from 0 to 1");
}

TEST(a_watchs_name_stays_text_in_a_spreadsheet_and_may_come_late) {
    const char *cart =
        scratch_file("names.c", "#include \"cart.h\"\nstatic void tic(void) {\n"
                                "watch(\"=SUM(A1)\", 1); if (time_ms() > 0) watch(\"a,\\\"b\", "
                                "-2), quit(); }\nCART_STATELESS(.tic = tic);\n");
    const char *csv = scratch("names.csv");
    warmwheels("run", cart, "--headless", "--watch-csv", csv);
    assert_string_equal(text_of(csv), "frame,'=SUM(A1),\"a,\"\"b\"\n1,1,\n2,1,-2\n");
}

TEST(an_output_that_cannot_be_written_is_reported_before_the_run) {
    const char *old = scratch_file("old.gif", "kept"), *nowhere = scratch("no/such/folder.csv");
    expect_failure(warmwheels("run", "vectors", "--headless", "--frames", "5184000", "--gif", old,
                              "--watch-csv", nowhere),
                   1, "folder.csv: cannot be written");
    assert_string_equal(text_of(old), "kept");
    expect_failure(
        warmwheels("run", "vectors", "--headless", "--frames", "30", "--wav", "/dev/full"), 1,
        "No space left");
}

TEST(a_bad_input_file_is_named_with_its_line) {
    expect_failure(warmwheels("run", "drift", "--headless", "--input",
                              scratch_file("bad.input", "1 a\n2 jump\n")),
                   1, "bad.input:2: 'jump'");
    LoadError error;
    file_write(scratch("wide.input"),
               (Bytes){"\xFF\xFE"
                       "1\0 \0a\0",
                       8},
               &error);
    expect_failure(warmwheels("run", "drift", "--headless", "--input", scratch("wide.input")), 1,
                   "save it as UTF-8");
}

// Lays a GIF's pictures over each other, and gives their time in hundredths of a second.
static int play_gif(const char *path, Picture *picture, int scale) {
    GifFileType *gif = DGifOpenFileName(path, NULL);
    if (!gif || DGifSlurp(gif) != GIF_OK) FAIL("%s is no GIF", path);
    int time = 0;
    for (int i = 0; i < gif->ImageCount; i++) {
        const GifImageDesc *box = &gif->SavedImages[i].ImageDesc;
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB(gif, i, &control);
        time += control.DelayTime;
        for (int at = 0; at < box->Width * box->Height; at++) {
            GifColorType color = box->ColorMap->Colors[gif->SavedImages[i].RasterBits[at]];
            picture->pixels[(box->Top + at / box->Width) / scale]
                           [(box->Left + at % box->Width) / scale] =
                0xFF000000 | (uint32_t)(color.Red << 16 | color.Green << 8 | color.Blue);
        }
    }
    DGifCloseFile(gif, NULL);
    return time;
}

TEST(screenshot_gif_and_wav_hold_the_run) {
    static Picture last;
    const char *png = scratch("a.png"), *gif = scratch("a.gif"), *wav = scratch("a.wav");
    const char *input = scratch_file("drive", "90 a\n33 a left\n");
    Outcome outcome =
        warmwheels("run", "prototype", "--headless", "--input", input, "--scale", "2",
                   "--screenshot", png, "--gif", gif, "--wav", wav, "--palette", "sweetie16");
    assert_int_equal(outcome.status, 0);
    Run *run = cart_open("prototype", NULL, &(RunOptions){.input = input, .palette = "sweetie16"});
    cart_frames(123);
    assert_int_equal(pixels_differing(timeline_picture(run->timeline), picture_of_png(png, 2)), 0);
    assert_int_equal(play_gif(gif, &last, 2), 205);
    assert_int_equal(pixels_differing(timeline_picture(run->timeline), &last), 0);

    const char *bytes = text_of(wav);
    uint32_t size;
    memcpy(&size, bytes + 40, sizeof size);
    assert_int_equal(size, 123 * SAMPLES_A_FRAME * sizeof(Sample));
    double power = 0;
    for (int i = 0; i < 123 * SAMPLES_A_FRAME; i++)
        power += pow(((const Sample *)(bytes + 44))[i].left, 2);
    assert_in_range(sqrt(power / (123 * SAMPLES_A_FRAME)), 300, 8000);
}

TEST(a_recording_replays_with_its_tweaks_and_says_if_the_cart_changed) {
    const char *recording = scratch("drive.rec"), *first = scratch("first.csv"),
               *second = scratch("second.csv");
    warmwheels("run", "drift", "--headless", "--input", "tests/data/lessons/drive.input", "--set",
               "grip=0.1", "--record", recording, "--watch-csv", first);
    Outcome outcome =
        warmwheels("run", "drift", "--headless", "--input", recording, "--watch-csv", second);
    assert_string_equal(outcome.errors, "");
    assert_string_equal(text_of(first), text_of(second));
    expect_failure(warmwheels("run", "prototype", "--headless", "--input",
                              "tests/data/formats/recording-1.input"),
                   0, "has changed since");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(list_gives_a_line_for_each_cart_with_its_name_first),
        cmocka_unit_test(wrong_usage_exits_with_2),
        cmocka_unit_test(an_unknown_cart_suggests_the_nearest),
        cmocka_unit_test(without_a_display_it_says_so_and_names_headless),
        cmocka_unit_test(a_headless_run_ends_at_frames_else_the_input_else_600),
        cmocka_unit_test(a_setting_that_is_unknown_or_out_of_range_is_reported),
        cmocka_unit_test(a_watchs_name_stays_text_in_a_spreadsheet_and_may_come_late),
        cmocka_unit_test(an_output_that_cannot_be_written_is_reported_before_the_run),
        cmocka_unit_test(a_bad_input_file_is_named_with_its_line),
        cmocka_unit_test(screenshot_gif_and_wav_hold_the_run),
        cmocka_unit_test(a_recording_replays_with_its_tweaks_and_says_if_the_cart_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
