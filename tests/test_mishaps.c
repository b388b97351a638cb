// What goes wrong around a cart in the window: the disk fills up, files change, a frame never ends.
#include "tests/harness.h"
#include "tests/shell_driver.h"
#include "tests/testing.h"

#include <signal.h>
#include <sys/resource.h>

static Timeline *timeline(void) {
    return shell->session->timeline;
}

static void make_writes_fail(bool fails) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = fails ? 0 : limit.rlim_max;
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    clearerr(stderr);
}

// The store writes on a thread of its own, so real time has to pass.
static bool banner_becomes(bool is_shown) {
    for (int wait = 0; wait < 1000 && has_widget("save failure") != is_shown; wait++) {
        SDL_Delay(20);
        ticks(1);
    }
    return has_widget("save failure") == is_shown;
}

static void count_track(const char *path, void *count) {
    *(int *)count += ends_with(path, ".track");
}

static int tracks_saved(void) {
    int count = 0;
    host_list_folder(scratch("full/saves/race"), count_track, &count);
    return count;
}

// Opens the race on an input that goes to the track editor, and then on with some more.
static void play_in_editor(const char *input) {
    static char script[512];
    snprintf(script, sizeof script, "5\n1 down\n1\n1 down\n1\n1 down\n1\n1 down\n1\n1 a\n9\n%s",
             input);
    window_start((AppOptions){"race", .run = {.input_text = script, .data_dir = scratch("full")},
                              .mute = true});
    resize(720, 460);
}

TEST(on_a_full_disk_the_editors_draft_stays_and_a_banner_shows_until_the_track_is_saved) {
    play_in_editor("1 a\n9\n1 key.3\n1\n1 mouse=100,60 mouse.left\n9");
    ticks(timeline()->scripted);
    window_end();
    assert_non_null(text_of(scratch("full/saves/race/editor-draft.txt")));

    play_in_editor("1 key.ctrl key.s\n3\n1 key.return\n3");
    make_writes_fail(true);
    ticks(timeline()->scripted);
    bool is_told = banner_becomes(true);
    ticks(60);
    bool stays_told = has_widget("save failure");
    Rect banner = stays_told ? widget("save failure") : (Rect){0};
    int red_pixels = count_color(banner, BAD);
    bool has_draft = file_stamp(scratch("full/saves/race/editor-draft.txt"));
    int tracks = tracks_saved();
    make_writes_fail(false);
    assert_true(is_told);
    assert_true(stays_told && red_pixels > banner.w * banner.h / 2);
    assert_true(has_draft);
    assert_int_equal(tracks, 0);

    assert_true(banner_becomes(false));
    assert_true(window_end());
    assert_int_equal(tracks_saved(), 1);
    assert_null(text_of(scratch("full/saves/race/editor-draft.txt")));
}

TEST(the_banner_comes_and_goes_also_while_the_cart_is_paused) {
    window_run("drift");
    resize(720, 460);
    tap_action(DO_PAUSE);
    make_writes_fail(true);
    store_write(shell->session->store, "late", "text", SAVE_DOCUMENT);
    bool is_told = banner_becomes(true);
    make_writes_fail(false);
    assert_true(is_told);
    assert_true(banner_becomes(false));
    window_end();
}

TEST(after_a_reload_the_watches_are_all_the_new_codes) {
    char cart[256];
    char table[256];
    snprintf(cart, sizeof cart, "%s",
             scratch_file("rows.lua", "function TIC() watch('old', 1) end"));
    snprintf(table, sizeof table, "%s", scratch("rows.csv"));
    window_start((AppOptions){cart, .run.outputs[OUT_WATCHES] = table, .mute = true});
    ticks(5);
    write_and_wait(cart, "function TIC() watch('new', 7) end");
    ticks(5);
    Buffer wanted = {0};
    buffer_add_text(&wanted, "frame,new\n");
    for (int frame = 1; frame <= timeline_frame(timeline()); frame++)
        buffer_printf(&wanted, "%d,7\n", frame);
    assert_true(window_end());
    assert_string_equal(text_of(table), wanted.data);
    free(wanted.data);
}

TEST(a_header_in_another_folder_reloads_the_cart_and_fixing_it_ends_a_loop_around_rand) {
    scratch_file("common/luck.h", "#define LUCKY 10\n");
    char cart[256];
    snprintf(cart, sizeof cart, "%s",
             scratch_file("dice/dice.c",
                          "#include \"cart.h\"\n#include <stdlib.h>\n"
                          "#include \"../common/luck.h\"\n"
                          "static void tic(void) {\n"
                          "    while (time_ms() > 0 && rand() % 10 != LUCKY) continue;\n"
                          "    watch(\"lucky\", LUCKY);\n"
                          "}\nCART_STATELESS(.tic = tic);\n"));
    window_run(cart);
    ticks(3);
    assert_contains(timeline()->machine.failure, "has not ended after 2 s");
    write_and_wait(scratch("common/luck.h"), "#define LUCKY 3\n");
    ticks(3);
    assert_false(timeline()->failed);
    assert_near(watched("lucky"), 3, 0);
    window_end();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            on_a_full_disk_the_editors_draft_stays_and_a_banner_shows_until_the_track_is_saved),
        cmocka_unit_test(the_banner_comes_and_goes_also_while_the_cart_is_paused),
        cmocka_unit_test(after_a_reload_the_watches_are_all_the_new_codes),
        cmocka_unit_test(
            a_header_in_another_folder_reloads_the_cart_and_fixing_it_ends_a_loop_around_rand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
