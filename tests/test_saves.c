// Saves on disk: what reaches it, and that nothing there is ever lost.
#include "desktop/platform/message_queue.h"
#include "desktop/screens/preferences.h"
#include "tests/harness.h"
#include "tests/testing.h"

#include <signal.h>
#include <sys/resource.h>

// A writes a record and pmem, B a document; X rejects the record. It traces what it finds.
static const char CART_TEXT[] =
    "#include \"cart.h\"\n"
    "static void boot(void) { trace(format(\"%s %u\", save_read(\"best\") ? save_read(\"best\") : "
    "\"none\", pmem(0))); }\n"
    "static void tic(void) {\n"
    "    const char *now = format(\"%.0f\", time_ms() * 0.06);\n"
    "    if (btn(BTN_X)) save_reject(\"best\", \"best:1: too new\");\n"
    "    if (btn(BTN_A)) save_write(\"best\", now, SAVE_RECORD), pmem_set(0, pmem(0) + 1);\n"
    "    if (btn(BTN_B)) save_write(\"../my/track\", now, SAVE_DOCUMENT);\n"
    "}\n"
    "CART_STATELESS(.boot = boot, .tic = tic, .save_id = \"keeper\");\n";

static char data[256];

static Run *open_keeper(const char *input) {
    return cart_open(scratch_file("keeper.c", CART_TEXT), input,
                     &(RunOptions){.data_dir = data, .keeps_history = true});
}

static void use_data(const char *name) {
    cart_close();
    snprintf(data, sizeof data, "%s", scratch(name));
    message_queue_pop(&(LoadError){""});
}

static const char *saved(const char *file) {
    cart_close();
    return text_of(format("%s/saves/@keeper/%s", data, file));
}

static const char *notices(void) {
    static LoadError taken;
    return message_queue_pop(&taken) ? taken.message : "";
}

TEST(saves_outlast_the_run_and_a_name_is_never_a_path) {
    use_data("outlast");
    open_keeper("7\n1 a b");
    cart_frames(8);
    assert_string_equal(saved("%2E.%2Fmy%2Ftrack"), "7");
    open_keeper(NULL);
    assert_string_equal(said(), "7 1\n");
    assert_string_equal(save_read("../my/track"), "7");
}

TEST(after_a_rewind_documents_and_pmem_reach_the_disk_and_records_do_not) {
    use_data("rewound");
    Run *run = open_keeper("1 a\n9");
    cart_frames(10);
    timeline_seek(run->timeline, 5);
    timeline_play(run->timeline, &(Input){.buttons = 1 << BTN_A | 1 << BTN_B}, (DroppedFile){0});
    assert_string_equal(save_read("best"), "5"); // the cart cannot tell
    assert_string_equal(saved("best"), "0");
    assert_string_equal(saved("pmem"), "version 1\n0 2\n");
    assert_contains(notices(), "This record is not saved");
    assert_string_equal(saved("%2E.%2Fmy%2Ftrack"), "5");
}

TEST(a_replay_brings_its_own_saves_and_writes_none) {
    use_data("replayed");
    scratch_file("replayed/saves/@keeper/best", "12");
    scratch_file("replayed/saves/@keeper/diary", "private");
    const char *cart = scratch_file("keeper.c", CART_TEXT), *recording = scratch("recording");
    warmwheels("run", cart, "--headless", "--data-dir", data, "--input",
               scratch_file("in", "3\n1 a"), "--record", recording);
    assert_null(strstr(text_of(recording), "private"));
    scratch_file("replayed/saves/@keeper/best", "99");
    assert_string_equal(
        warmwheels("run", cart, "--headless", "--data-dir", data, "--input", recording).out,
        "12 0\n");
    assert_string_equal(saved("best"), "99");
}

TEST(a_save_that_is_damaged_or_too_new_is_reported_and_kept) {
    use_data("kept");
    scratch_file("kept/saves/@keeper/best", "from the future");
    scratch_file("kept/saves/@keeper/pmem", "version 2\n0 5\n");
    open_keeper("2 x a");
    cart_frames(2);
    const char *told = notices();
    assert_contains(told, "pmem:1: version 2 is newer");
    assert_contains(told, "keeper/best is kept as it is");
    assert_string_equal(saved("best"), "from the future");
    assert_string_equal(saved("pmem"), "version 2\n0 5\n");
}

TEST(a_full_disk_is_reported_and_loses_nothing) {
    use_data("full");
    scratch_file("full/saves/@keeper/best", "12");
    open_keeper("1 a");
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, before.rlim_max}); // every write now fails
    cart_frames(1);
    cart_close();
    setrlimit(RLIMIT_FSIZE, &before);
    clearerr(stderr);
    assert_contains(notices(), "keeper/best: cannot be written");
    assert_string_equal(saved("best"), "12");
}

TEST(a_data_folder_that_cannot_be_written_is_reported_and_play_goes_on) {
    scratch_file("blocked", "a file where the folder should be");
    use_data("blocked");
    open_keeper("1 a\n5");
    cart_frames(6);
    assert_string_equal(save_read("best"), "0");
    cart_close();
    assert_contains(notices(), "cannot be written: Not a directory");
}

TEST(pmem_and_preferences_of_version_1_still_open) {
    use_data("old");
    scratch_file("old/saves/keeper/pmem", text_of("tests/data/formats/pmem-1"));
    open_keeper(NULL);
    assert_int_equal(pmem(0), 700);
    assert_int_equal(pmem(255), UINT32_MAX);

    Preferences preferences;
    assert_true(preferences_parse(&preferences, text_of("tests/data/formats/preferences-1"),
                                  &(LoadError){""}));
    assert_int_equal(preferences.volume, 3);
    assert_string_equal(preferences.place->name, "drift");
    assert_true(preferences.progress[lesson_of(built_in_named("arrow")) - lessons()].challenge);
    assert_int_equal(preferences.keymap.bindings[DO_RESTART].chords[0], CTRL | SDL_SCANCODE_N);
}

TEST(a_document_that_appeared_after_the_launch_is_kept_beside_ours) {
    use_data("shared");
    open_keeper("3\n1 a b");
    scratch_file("shared/saves/@keeper/%2E.%2Fmy%2Ftrack", "copied in");
    cart_frames(4);
    assert_string_equal(saved("best"), "3");
    assert_string_equal(saved("%2E.%2Fmy%2Ftrack"), "3");
    assert_contains(notices(), "Both are kept");
    open_keeper(NULL);
    bool is_kept = false;
    for (const char *name = save_next(""); name; name = save_next(name))
        is_kept |= strcmp(save_read(name), "copied in") == 0;
    assert_true(is_kept);
}

TEST(a_save_that_was_changed_from_outside_is_not_deleted_and_our_own_are_not_copied) {
    use_data("edited");
    Store *store = open_keeper(NULL)->session->store;
    scratch_file("edited/saves/@keeper/draft", "by hand");
    store_write(store, "draft", NULL, SAVE_DOCUMENT);
    for (int turn = 0; turn < 9; turn++) {
        store_write(store, "ours", format("%d", turn), SAVE_DOCUMENT);
        store_write(store, "gone", turn % 2 ? "soon" : NULL, SAVE_DOCUMENT);
    }
    assert_string_equal(saved("draft"), "by hand");
    assert_string_equal(saved("ours"), "8");
    assert_null(saved("ours (2)"));
    assert_null(saved("gone"));
}

TEST(nothing_is_deleted_after_a_write_that_could_not_be_made) {
    use_data("ordered");
    scratch_file("ordered/saves/@keeper/draft", "hours of work");
    scratch_file("ordered/saves/@keeper/track/in-the-way", "");
    Store *store = open_keeper(NULL)->session->store;
    store_write(store, "track", "hours of work", SAVE_DOCUMENT);
    store_write(store, "draft", NULL, SAVE_DOCUMENT);
    store_write(store, "settings", "loud", SAVE_DOCUMENT);
    assert_string_equal(saved("draft"), "hours of work");
    assert_string_equal(saved("settings"), "loud");
    assert_contains(notices(), "track: cannot be written");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saves_outlast_the_run_and_a_name_is_never_a_path),
        cmocka_unit_test(after_a_rewind_documents_and_pmem_reach_the_disk_and_records_do_not),
        cmocka_unit_test(a_replay_brings_its_own_saves_and_writes_none),
        cmocka_unit_test(a_save_that_is_damaged_or_too_new_is_reported_and_kept),
        cmocka_unit_test(a_full_disk_is_reported_and_loses_nothing),
        cmocka_unit_test(a_data_folder_that_cannot_be_written_is_reported_and_play_goes_on),
        cmocka_unit_test(pmem_and_preferences_of_version_1_still_open),
        cmocka_unit_test(a_document_that_appeared_after_the_launch_is_kept_beside_ours),
        cmocka_unit_test(
            a_save_that_was_changed_from_outside_is_not_deleted_and_our_own_are_not_copied),
        cmocka_unit_test(nothing_is_deleted_after_a_write_that_could_not_be_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
