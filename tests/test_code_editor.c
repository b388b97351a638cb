// The code editor: what hands expect of it, and that no work is lost.
#include "desktop/screens/code/code_pane.h"
#include "studio/lesson/api_help.h"
#include "studio/storage/notice.h"
#include "tests/harness.h"
#include "tests/shell_driver.h"
#include "tests/testing.h"

static char path[256];

static void open_again(void) {
    window_start(
        (AppOptions){path, .opens_editor = true, .mute = true, .run.data_dir = scratch("editing")});
    resize(1280, 720);
    tap_action(DO_EDIT);
}

static void edit(const char *name, const char *text) {
    snprintf(path, sizeof path, "%s", scratch_file(name, text));
    open_again();
}

static const char *text(void) {
    const CodePane *pane = code_pane_of(shell);
    return pane->editors[pane->current].document->text.data;
}

static const char WALKER[] = "#include \"cart.h\"\n"
                             "static struct { int x; } state;\n"
                             "static void tic(void) {\n"
                             "    state.x += btn(RIGHT);\n"
                             "    watch(\"x\", state.x);\n"
                             "}\n"
                             "CART(state, .tic = tic);\n";

static void go_to_line(const char *number) {
    tap(CTRL | ON(G));
    type_text(format("%s\n", number));
}

TEST(saving_replays_the_drive_and_an_error_is_marked_while_the_old_code_runs_on) {
    edit("walker.c", WALKER);
    hold_for(ON(RIGHT), 5);
    assert_true(watched("x") == 0 && shows_text("Keys go to the code"));
    tap(ON(ESCAPE));
    hold_for(ON(RIGHT), 30);
    assert_true(watched("x") == 30 && shows_text("Keys drive the cart"));

    shell->session->playback->changes_from_here = false;
    tap_action(DO_EDIT);
    go_to_line("5");
    type_text("state.x += btn(RIGHT);");
    save_and_wait();
    assert_near(watched("x"), 60, 0);
    type_text(" oops;");
    save_and_wait();
    assert_true(watched("x") == 60 && shows_text_in(widget("marked line 5"), "oops"));
    assert_true(shows_text("the old code runs on"));
}

TEST(an_error_names_its_file_without_the_folder_and_no_notice_covers_it) {
    edit("broken.c", "#include \"cart.h\"\nint x = nothing;\n");
    notify("A notice that is long enough to lie right across the error, if it stood there");
    ticks(1);
    assert_true(shows_text("A notice that") && shows_text("This does not load"));
    assert_true(shows_text("broken.c:2: ") && !shows_text("/broken.c"));
}

TEST(words_are_moved_over_selected_cut_pasted_and_undone) {
    edit("words.lua", "one two_2 three\nfunction TIC() end");
    tap(CTRL | ON(RIGHT));
    tap_with_shift(CTRL | ON(RIGHT));
    tap(CTRL | ON(X));
    tap(ON(END));
    tap(CTRL | ON(V));
    type_text(" and more");
    assert_true(starts_with(text(), "one three two_2 and more\n") && shows_text("two_2 and more"));
    tap(CTRL | ON(Z));
    assert_true(starts_with(text(), "one three two_2 and\n"));
    for (int i = 0; i < 9; i++) tap(CTRL | ON(Z));
    assert_string_equal(text(), text_of(path));
    tap(CTRL | ON(Y));
    assert_true(starts_with(text(), "one three\n"));
}

TEST(the_mouse_selects_and_the_system_clipboard_gets_it) {
    edit("mouse.lua", "-- alpha beta\n-- gamma\nfunction TIC() end\n");
    Rect cells = ui_find(&shell->ui, "code")->box;
    send_mouse(SDL_MOUSEBUTTONDOWN, cells.x + 9 * CELL_W, cells.y + 5);
    send_mouse(SDL_MOUSEMOTION, cells.x + 60 * CELL_W, cells.y + LINE_H + 5);
    send_mouse(SDL_MOUSEBUTTONUP, 0, 0);
    ticks(2);
    tap(CTRL | ON(C));
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, "beta\n-- gamma");
    SDL_free(copied);
    click("Copy path");
    copied = SDL_GetClipboardText();
    assert_true(is_same_file(copied, path));
    SDL_free(copied);
}

TEST(lines_are_indented_and_line_ends_and_utf8_are_kept) {
    edit("windows.c", "\xEF\xBB\xBF// \xC3\xA9\xE2\x82\xAC!\r\nint a;\r\nint b;");
    tap(ON(END));
    tap(ON(LEFT));
    tap(ON(BACKSPACE));
    tap(ON(DOWN));
    tap(ON(END));
    type_text("\nif (a) {\nb;\n}");
    tap(ON(DOWN));
    tap_with_shift(ON(UP));
    tap(ON(TAB));
    tap(CTRL | ON(HOME));
    type_text("\xC3\xBC");
    save_and_wait();
    assert_string_equal(
        text_of(path),
        "\xEF\xBB\xBF\xC3\xBC// \xC3\xA9!\r\nint a;\r\nif (a) {\r\n    b;\r\n    }\r\n    int b;");
}

TEST(any_keys_leave_whole_characters_and_can_all_be_undone) {
    static const int KEYS[] = {KEY_LEFT,   KEY_RIGHT,  KEY_UP,       KEY_DOWN,      KEY_HOME,
                               KEY_END,    KEY_PAGEUP, KEY_PAGEDOWN, KEY_BACKSPACE, KEY_DELETE,
                               KEY_RETURN, KEY_TAB,    KEY_X,        KEY_V,         KEY_Z};
    static const char *const STARTS[] = {"", "\r\n",
                                         "a\xC3\xA9\r\n\t/* b\r\n\r\n*/ \xE2\x82\xAC {\r\n}"};
    window_run("arrow"); // for the clipboard
    for (uint64_t seed = 0; seed < 150; seed++) {
        uint64_t chance = seed;
        Document *document = document_open("nowhere.c", STARTS[seed % 3], NULL, &(LoadError){""});
        CodeEditor editor;
        editor_open(&editor, document);
        editor.page_lines = 3;
        for (int turn = 0; turn < 200; turn++) {
            uint32_t bits = random_bits(&chance);
            if (bits % 5 == 0) editor_type(&editor, bits & 64 ? "\xC3\xA9" : "}");
            if (bits % 7 == 0)
                editor_click(&editor,
                             (Vec2){(float)(bits >> 8 & 31) - 5, (float)(bits >> 13 & 7) - 1},
                             1 + (int)(bits >> 16) % 3, bits & 128);
            editor_handle_key(&editor, (KeyPress){KEYS[(bits >> 20) % COUNT(KEYS)], bits & 1 << 18,
                                                  bits & 1 << 19});
            for (const char *at = document->text.data; *at; at++) {
                bool is_torn = (*at == '\r' && at[1] != '\n') ||
                               ((*at & 0xC0) == 0xC0 && starts_a_character(at[1]));
                if (is_torn) FAIL("seed %d, turn %d", (int)seed, turn);
            }
        }
        while (editor.changes_done) editor_undo(&editor, -1);
        assert_string_equal(document->text.data, STARTS[seed % 3]);
        editor_close(&editor);
        document_close(document);
    }
}

// A key as a layout reports it, and the text that the system sends with it, if any.
static void press_key(SDL_Scancode position, SDL_Keycode symbol, Uint16 modifiers,
                      const char *typed) {
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {position, symbol, modifiers}}});
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, typed, sizeof event.text.text);
    if (*typed) SDL_PushEvent(&event);
    send_key(position, false);
    ticks(1);
}

TEST(shortcuts_work_under_a_russian_layout_and_follow_the_letters_of_a_latin_one) {
    enum { EF = 0x444, ES = 0x441, EM = 0x43C, CHE = 0x447, YA = 0x44F, A = 0x430 };
    edit("layout.lua", "-- one\nfunction TIC() end\n");
    press_key(ON(C), ES, KMOD_LCTRL, "с");
    press_key(ON(V), EM, KMOD_LCTRL, "м");
    assert_true(starts_with(text(), "-- one\n-- one\nfunction"));
    press_key(ON(X), CHE, KMOD_LCTRL, "ч");
    assert_true(starts_with(text(), "-- one\nfunction"));
    press_key(ON(Z), YA, KMOD_LCTRL, "я");
    press_key(ON(Z), ';', KMOD_LCTRL, ""); // Dvorak
    assert_true(starts_with(text(), "-- one\n-- one\nfunction"));
    press_key(ON(Y), 'z', KMOD_LCTRL, ""); // QWERTZ
    assert_true(starts_with(text(), "-- one\nfunction"));

    const Field *field = &code_pane_of(shell)->field;
    press_key(ON(F), A, KMOD_LCTRL, "а");
    type_text("ab");
    press_key(ON(C), ES, KMOD_LCTRL, "с");
    press_key(ON(V), EM, KMOD_LCTRL, "м");
    assert_string_equal(field->text, "abab");
    press_key(ON(X), CHE, KMOD_LCTRL, "ч");
    assert_string_equal(field->text, "");
    press_key(ON(Z), YA, KMOD_LCTRL, "я");
    assert_string_equal(field->text, "abab");
    press_key(ON(A), EF, KMOD_LCTRL, "ф");
    type_text("c");
    assert_string_equal(field->text, "c");
}

TEST(alt_with_a_key_types_nothing_and_altgr_types) {
    edit("alt.lua", "\nfunction TIC() end\n");
    press_key(ON(1), '1', KMOD_LALT, "1");
    press_key(ON(1), '1', KMOD_RALT, "1");
    press_key(ON(7), '7', KMOD_RALT | KMOD_LCTRL, "{");
    press_key(ON(1), '1', 0, "1");
    assert_true(starts_with(text(), "{1\n"));
}

TEST(the_input_method_is_told_where_the_cursor_is) {
    edit("method.lua", "\nfunction TIC() end\n");
    type_text("\n-- ab");
    Rect code = ui_find(&shell->ui, "code")->box;
    SDL_Rect area = shell->window.input_area;
    assert_true(area.x == code.x + 5 * CELL_W && area.y == code.y + LINE_H && area.h == LINE_H);
    tap(CTRL | ON(F));
    assert_true(shell->window.input_area.y > code.y + code.h - LINE_H);
}

// A font that lacked them would draw the same box for each.
TEST(spanish_russian_and_greek_letters_have_shapes_of_their_own) {
    static const char *const LETTERS[] = {"?", "ñ", "¿", "é", "Ж", "я", "π", "×", "θ", "\u4E2D"};
    window_run("arrow");
    for (UiFont font = NORMAL; font <= LARGE_MONO; font++) {
        uint64_t shapes[COUNT(LETTERS)] = {0};
        for (int i = 0; i < COUNT(LETTERS); i++) {
            ui_box(&shell->ui, (Rect){0, 0, 40, 40}, 0);
            ui_text(&shell->ui, (Point){0, 0}, slice_of(LETTERS[i]), INK, font);
            for (int at = 0; at < 40 * 40; at++)
                shapes[i] = shapes[i] * 31 + pixel_at(at % 40, at / 40);
            assert_int_not_equal(shapes[i], 0);
            for (int other = 0; other < i; other++) assert_int_not_equal(shapes[i], shapes[other]);
        }
    }
    edit("comment.lua", "-- ¿Dónde está? Привет: π × θ\nfunction TIC() end\n");
    assert_true(shows_text_in(widget("code"), "¿Dónde está? Привет: π × θ"));
}

TEST(find_goes_round_in_any_letter_case) {
    edit("find.lua", "-- Tic\nfunction TIC() end\n");
    tap(CTRL | ON(F));
    type_text("tic\n");
    tap(ON(ESCAPE));
    type_text("BOOT");
    assert_string_equal(text(), "-- Tic\nfunction BOOT() end\n");
    tap(CTRL | ON(F));
    type_text("zebra");
    assert_true(shows_text("That is not in this file."));
}

TEST(a_name_is_completed_and_its_arguments_and_comment_show) {
    edit("help.c", WALKER);
    type_text("vec2_rot");
    assert_true(shows_text_in(widget("vec2_rotate"), "vec2_rotate"));
    tap(ON(TAB));
    type_text("(vec2(1, 2), ");
    assert_true(starts_with(text(), "vec2_rotate(vec2(1, 2), #"));
    assert_true(shows_text("vec2_rotate(v, angle)") && shows_text("clockwise"));

    static const char *const USAGES[] = {"pix(x, y, color)",
                                         "circ(x, y, radius, color)",
                                         "mget(x, y)",
                                         "mouse()",
                                         "spr(id, x, y, colorkey, scale, flip, rotate, w, h)",
                                         "keyp(id, hold, period)",
                                         "camera(x, y)",
                                         "KEY_SPACE",
                                         "Vec2",
                                         "BROWN"};
    for (int i = 0; i < COUNT(USAGES); i++)
        assert_string_equal(
            api_find((TextSlice){USAGES[i], (int)strcspn(USAGES[i], "(")}, false)->usage,
            USAGES[i]);
    assert_string_equal(api_find(slice_of("pmem"), true)->usage, "pmem(index, value)");
}

TEST(unsaved_text_is_in_a_draft_within_a_moment_and_comes_back) {
    edit("draft.lua", "function TIC() end\n");
    type_text("-- mine\n");
    ticks(10);
    assert_contains(text_of(shell->session->project.documents[0]->draft.path), "-- mine\nfunction");
    open_again();
    assert_true(shows_text("mine") && !strstr(text_of(path), "mine"));
    save_and_wait();
    scratch_file("draft.lua", "function TIC() cls() end\n");
    open_again();
    assert_string_equal(text(), text_of(path));
}

TEST(a_change_on_disk_is_taken_in_or_asked_about_and_never_overwritten_unasked) {
    edit("both.lua", "function TIC() end\n");
    write_and_wait(path, "function TIC() cls(1) end\n");
    assert_true(shows_text("cls(1)"));
    type_text("-- mine\n");
    write_and_wait(path, "function TIC() cls(2) end\n");
    click("Decide later");
    tap_action(DO_SAVE);
    assert_contains(text_of(path), "cls(2)");
    click("Keep mine");
    save_and_wait();
    assert_string_equal(text_of(path), "-- mine\nfunction TIC() cls(1) end\n");

    type_text("-- more\n");
    write_and_wait(path, "function TIC() cls(3) end\n");
    click("Load the one on disk");
    assert_string_equal(text(), "function TIC() cls(3) end\n");
}

TEST(a_cart_whose_folder_was_renamed_is_saved_where_the_user_says) {
    edit("before/moved.lua", "function TIC() end\n");
    type_text("-- mine\n");
    assert_int_equal(rename(scratch("before"), scratch("after")), 0);
    tap_action(DO_SAVE);
    assert_true(shows_text("Where should the cart go?"));
    click("Not now");
    assert_true(starts_with(text(), "-- mine") && !file_stamp(scratch("before")));

    tap_action(DO_SAVE);
    type_text(format("%s\n", scratch("after/moved.lua/inside")));
    assert_true(has_widget("Save there") && starts_with(text(), "-- mine"));
    tap(CTRL | ON(A));
    type_text(scratch("chosen"));
    click("Save there");
    assert_string_equal(text_of(scratch("chosen/moved.lua")), "-- mine\nfunction TIC() end\n");
    assert_string_equal(text_of(scratch("after/moved.lua")), "function TIC() end\n");
    assert_true(is_same_file(shell->session->program->argument, scratch("chosen/moved.lua")));
}

TEST(each_file_of_a_folder_can_be_edited_and_a_crash_opens_its_file_and_line) {
    scratch_file("parts/other.c", "int share(int n) {\n    return 6 / n;\n}\n");
    scratch_file("parts/main.c", "#include \"cart.h\"\nint share(int n);\nstatic void tic(void) { "
                                 "watch(\"s\", share(!btn(UP))); }\nCART_STATELESS(.tic = tic);\n");
    snprintf(path, sizeof path, "%s", scratch("parts"));
    open_again();
    assert_true(shows_text("main.c"));
    tap(ON(ESCAPE));
    tap(ON(UP));
    assert_true(shows_text("return 6 / n;") && has_widget("marked line 2"));
    tap_action(DO_EDIT);
    go_to_line("2");
    type_text("if (n == 0) return 9;");
    save_and_wait();
    assert_false(shell->session->timeline->failed);
    click("Files");
    click("main.c");
    assert_true(shows_text("CART_STATELESS"));
}

TEST(a_save_with_an_error_never_opens_another_file_under_the_typist) {
    scratch_file("quest/level.c",
                 "#include \"cart.h\"\nvoid level(void) { circ(120, 68, 9, 3); }\n");
    scratch_file("quest/hero.c", "#include \"cart.h\"\nvoid level(void);\nstatic void tic(void) { "
                                 "cls(0); level(); }\nCART_STATELESS(.tic = tic);\n");
    snprintf(path, sizeof path, "%s", scratch("quest"));
    open_again();
    ticks(3);
    tap_action(DO_PAUSE);
    tap(ON(ESCAPE));
    click("pixels");
    assert_contains(text(), "circ(");
    click("Files");
    click("hero.c");
    type_text("oops");
    save_and_wait();
    type_text("!");
    assert_true(starts_with(text(), "oops!#include") && strstr(text(), "CART_STATELESS"));
}

// ---- Many files

static void edit_two_files(const char *folder) {
    scratch_file(format("%s/hero.c", folder), "#include \"cart.h\"\n"
                                              "typedef struct { int lives; } Hero;\n"
                                              "// How far a hero gets in a frame, in pixels.\n"
                                              "int pace(int lives, int boost) {\n"
                                              "    return lives + boost;\n"
                                              "}\n");
    scratch_file(format("%s/main.c", folder), "#include \"cart.h\"\n"
                                              "int pace(int lives, int boost);\n"
                                              "static struct { int distance, space; } state;\n"
                                              "static void tic(void) {\n"
                                              "    state.distance = pace(1, 2);\n"
                                              "    watch(\"distance\", state.distance);\n"
                                              "}\n"
                                              "CART(state, .tic = tic);\n");
    snprintf(path, sizeof path, "%s", scratch(folder));
    open_again();
}

TEST(a_new_file_joins_the_cart_and_a_name_that_leaves_its_folder_is_refused) {
    edit_two_files("growing");
    tap(CTRL | ON(O));
    type_text("../outside.c\n");
    assert_int_equal(file_stamp(scratch("outside.c")), 0);
    tap(ON(ESCAPE));
    tap(CTRL | ON(O));
    type_text("bonus.c\n");
    tap(CTRL | ON(END));
    type_text("int bonus(void) { return 40; }");
    tap(CTRL | ON(O));
    type_text("mai\n");
    go_to_line("6");
    type_text("int bonus(void); state.distance += bonus();");
    save_and_wait();
    assert_near(watched("distance"), 43, 0);
    assert_contains(text_of(scratch("growing/bonus.c")), "return 40;");
}

TEST(ones_own_functions_and_fields_are_listed_found_and_hinted) {
    edit_two_files("outlined");
    tap(CTRL | ON(D));
    assert_true(shows_text_in(widget("picker"), "tic(") &&
                !shows_text_in(widget("picker"), "Hero"));
    type_text("her");
    click("Hero");
    assert_contains(text(), "typedef struct");

    tap(CTRL | ON(O));
    type_text("main\n");
    go_to_line("6");
    type_text("state.spa\t = pace(");
    assert_contains(text(), "state.space = pace(");
    assert_true(shows_text("How far a hero gets"));
    tap(ON(LEFT));
    tap(ON(F12));
    type_text("/**/");
    assert_contains(text(), "pixels.\n/**/int pace(");
}

TEST(a_name_is_replaced_in_every_file_but_not_inside_other_names) {
    edit_two_files("renamed");
    tap_with_shift(CTRL | ON(F));
    type_text("pace");
    assert_true(shows_text("hero.c:4") && shows_text("main.c:5"));
    type_text("\tstride\n");
    save_and_wait();
    assert_contains(text_of(scratch("renamed/hero.c")), "int stride(int lives");
    assert_contains(text_of(scratch("renamed/main.c")), "distance, space;");
    assert_contains(text_of(scratch("renamed/main.c")), "= stride(1, 2)");
    tap(CTRL | ON(Z));
    assert_null(strstr(text(), "stride"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            saving_replays_the_drive_and_an_error_is_marked_while_the_old_code_runs_on),
        cmocka_unit_test(an_error_names_its_file_without_the_folder_and_no_notice_covers_it),
        cmocka_unit_test(words_are_moved_over_selected_cut_pasted_and_undone),
        cmocka_unit_test(the_mouse_selects_and_the_system_clipboard_gets_it),
        cmocka_unit_test(lines_are_indented_and_line_ends_and_utf8_are_kept),
        cmocka_unit_test(any_keys_leave_whole_characters_and_can_all_be_undone),
        cmocka_unit_test(
            shortcuts_work_under_a_russian_layout_and_follow_the_letters_of_a_latin_one),
        cmocka_unit_test(alt_with_a_key_types_nothing_and_altgr_types),
        cmocka_unit_test(the_input_method_is_told_where_the_cursor_is),
        cmocka_unit_test(spanish_russian_and_greek_letters_have_shapes_of_their_own),
        cmocka_unit_test(find_goes_round_in_any_letter_case),
        cmocka_unit_test(a_name_is_completed_and_its_arguments_and_comment_show),
        cmocka_unit_test(unsaved_text_is_in_a_draft_within_a_moment_and_comes_back),
        cmocka_unit_test(a_change_on_disk_is_taken_in_or_asked_about_and_never_overwritten_unasked),
        cmocka_unit_test(a_cart_whose_folder_was_renamed_is_saved_where_the_user_says),
        cmocka_unit_test(each_file_of_a_folder_can_be_edited_and_a_crash_opens_its_file_and_line),
        cmocka_unit_test(a_save_with_an_error_never_opens_another_file_under_the_typist),
        cmocka_unit_test(a_new_file_joins_the_cart_and_a_name_that_leaves_its_folder_is_refused),
        cmocka_unit_test(ones_own_functions_and_fields_are_listed_found_and_hinted),
        cmocka_unit_test(a_name_is_replaced_in_every_file_but_not_inside_other_names),

    };
    return cmocka_run_group_tests(tests, window_set_up, window_tear_down);
}
