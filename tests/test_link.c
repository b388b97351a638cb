// Links: their format, their limits, and the two commands. tests/web/make.test.ts opens them.
#include "studio/link/link_cart.h"
#include "tests/harness.h"
#include "tests/testing.h"

static const char SAMPLE[] = "tests/data/formats/link-1.txt";
static LoadError error;

// Why a link is refused; "" if it is not.
static const char *refusal(const char *text) {
    Link link = {0};
    bool good = link_read(&link, text, &error);
    link_free(&link);
    return good ? "" : error.message;
}

static bool records_are_good(const char *records) {
    Link link = {0};
    bool good = link_read_records(&link, bytes_of_text(records), &error);
    link_free(&link);
    return good;
}

TEST(a_link_of_version_1_opens_whole) {
    char *text = copy_text(text_of(SAMPLE));
    Link link = {0};
    assert_true(link_read(&link, text, &error));
    assert_string_equal(link.cart, "dot.lua");
    assert_string_equal(link.title, "A dot");
    assert_int_equal(link.file_count, 2);
    assert_string_equal(link_file(&link, "lib/speed.lua")->bytes.data, "return 2\n");
    assert_contains(link.recording.data, "\n30 right\n");
    assert_int_equal(link.frame, 30);
    link_free(&link);
    free(text);
}

TEST(any_bytes_come_back_from_a_link) {
    uint64_t seed = 1;
    for (size_t size = 0; size < 40; size++) {
        char bytes[40];
        for (size_t i = 0; i < size; i++) bytes[i] = (char)(seed = hash_bytes(seed, &i, sizeof i));
        Link sent = {.cart = copy_text("my game")}, got = {0};
        Buffer text = {0};
        assert_true(link_add_file(&sent, "sub/b\xC3\xA4r 1.c", (Bytes){bytes, size}, &error));
        buffer_add(&sent.module, bytes, size);
        assert_true(link_write(&sent, "https://example.org/games", &text, &error));
        assert_true(starts_with(text.data, "https://example.org/games/play.html#1."));
        assert_true(link_read(&got, text.data, &error));
        assert_string_equal(got.files[0].path, sent.files[0].path);
        assert_int_equal(got.files[0].bytes.size, size);
        assert_int_equal(got.module.size, size);
        assert_memory_equal(got.files[0].bytes.data, bytes, size);
        link_free(&sent);
        link_free(&got);
        free(text.data);
    }
}

TEST(a_link_that_is_cut_anywhere_or_too_new_says_so_and_a_wrapped_one_opens) {
    char *text = copy_text(text_of(SAMPLE));
    assert_string_equal(refusal(temp_text("%.60s\r\n  %s).", text, text + 60)), "");
    char *version = strchr(text, '#') + 1;
    for (int length = (int)strcspn(text, "\n") - 1; text + length > version + 1; length--)
        assert_contains(refusal(temp_text("%.*s", length, text)), "cut short");
    *version = '2';
    assert_contains(refusal(text), "newer");
    assert_contains(refusal("https://example.org/play.html"), "holds no cart");
    free(text);
}

TEST(what_unpacks_to_more_than_the_limit_is_neither_written_nor_read) {
    Buffer zeros = {0}, text = {0};
    memset(buffer_extend(&zeros, LINK_UNPACKED_LIMIT), 0, LINK_UNPACKED_LIMIT);
    Link link = {.cart = copy_text("big.lua")};
    assert_true(link_add_file(&link, "big.lua", (Bytes){zeros.data, zeros.size}, &error));
    assert_false(link_write(&link, "site", &text, &error));
    assert_contains(error.message, "too large");
    assert_contains(refusal(text.data), "limit of 4 MB");
    link_free(&link);
    free(zeros.data);
    free(text.data);
}

TEST(no_path_in_a_link_leads_out_of_its_folder) {
    static const char *const PATHS[] = {"../x.c", "/x.c",   "a/../../x.c", ".git/config", "a//b",
                                        "a/",     "a\\b.c", "c:x.c",       "-o.c",        "A.C",
                                        "",       "a\033.c"};
    assert_true(records_are_good("cart 0 a\nfile 0 a.c\nfile 1 b/x.c\nx"));
    for (int i = 0; i < COUNT(PATHS); i++) {
        if (records_are_good(temp_text("cart 0 a\nfile 0 a.c\nfile 1 %s\nx", PATHS[i])))
            FAIL("'%s' was accepted", PATHS[i]);
    }
    assert_false(records_are_good("cart 0 ../a\nfile 0 a.c\n"));
    assert_false(records_are_good("cart 0 a.sh\nfile 0 a.sh\n"));
    assert_false(records_are_good("cart 0 a\nfile 2 a.c\nx"));
}

TEST(a_c_carts_assets_take_the_name_of_the_new_folder_unless_its_code_names_them) {
    for (int is_named = 0; is_named < 2; is_named++) {
        Link link = {.cart = copy_text("town")};
        const char *code = is_named ? "\nCART(state, .assets = \"town\");" : "\nCART(state);";
        link_add_file(&link, "town.c", bytes_of_text(code), &error);
        link_add_file(&link, "town.sprites", bytes_of_text("art"), &error);
        free(link_unpack(&link, scratch(is_named ? "named" : "city"), &error));
        assert_string_equal(text_of(scratch(is_named ? "named/town.sprites" : "city/city.sprites")),
                            "art");
        link_free(&link);
    }
}

TEST(a_lua_cart_goes_through_both_commands_with_its_modules_and_no_neighbour) {
    scratch_file("from/lib/sky.lua", "return 11");
    scratch_file("from/secret.lua", "return 1");
    const char *cart =
        scratch_file("from/game.lua", "function TIC() trace(require('lib.sky')) end");
    Outcome shared = warmwheels("share", cart, "--site", "https://example.org/");
    assert_true(starts_with(shared.out, "https://example.org/play.html#1."));
    char *link = copy_text(shared.out);

    Outcome made = warmwheels("new", scratch("copy"), "--from", link);
    assert_int_equal(made.status, 0);
    assert_null(strstr(made.out, "11\n"));
    assert_int_equal(file_stamp(scratch("copy/secret.lua")), 0);
    assert_string_equal(
        warmwheels("run", scratch("copy/copy.lua"), "--headless", "--frames", "1").out, "11\n");

    scratch_file("copy/copy.lua", "mine");
    assert_contains(warmwheels("new", scratch("copy"), "--from", link).errors, "exists already");
    assert_string_equal(text_of(scratch("copy/copy.lua")), "mine");
    free(link);
}

TEST(a_links_recording_is_unpacked_beside_the_cart) {
    assert_contains(warmwheels("new", scratch("dot"), "--from", text_of(SAMPLE)).out, "--input");
    assert_contains(text_of(scratch("dot/recording.input")), "\n30 right\n");
}

TEST(a_track_is_a_short_link_to_the_race_and_a_broken_cart_is_none) {
    Outcome shared =
        warmwheels("share", "assets/race/tracks/harbour.track", "--site", "https://example.org");
    assert_true(starts_with(shared.out, "https://example.org/race.html#1."));
    assert_true(strlen(shared.out) < 1000);
    const char *cart = scratch_file("broken.lua", "function TIC() error('oops') end");
    shared = warmwheels("share", cart, "--site", "https://example.org");
    assert_contains(shared.errors, "oops");
    assert_string_equal(shared.out, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_of_version_1_opens_whole),
        cmocka_unit_test(any_bytes_come_back_from_a_link),
        cmocka_unit_test(a_link_that_is_cut_anywhere_or_too_new_says_so_and_a_wrapped_one_opens),
        cmocka_unit_test(what_unpacks_to_more_than_the_limit_is_neither_written_nor_read),
        cmocka_unit_test(no_path_in_a_link_leads_out_of_its_folder),
        cmocka_unit_test(
            a_c_carts_assets_take_the_name_of_the_new_folder_unless_its_code_names_them),
        cmocka_unit_test(a_lua_cart_goes_through_both_commands_with_its_modules_and_no_neighbour),
        cmocka_unit_test(a_links_recording_is_unpacked_beside_the_cart),
        cmocka_unit_test(a_track_is_a_short_link_to_the_race_and_a_broken_cart_is_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
