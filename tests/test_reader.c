// The reader in the window: steps, the challenge, the exercise, and the user's own carts.
#include "desktop/screens/dialog.h"
#include "runtime/cart/colors.h"
#include "studio/lesson/markup.h"
#include "studio/playback/slider.h"
#include "studio/project/new_cart.h"
#include "studio/session/session_figure.h"
#include "tests/harness.h"
#include "tests/shell_driver.h"
#include "tests/testing.h"

enum { GOAL_PINK = 0xFF8AD8 };

static const Progress *progress_in(const char *name) {
    return &shell->preferences.progress[lesson_of(built_in_named(name)) - lessons()];
}

static void turn_to_challenge(void) {
    click(format("page %d", shell->session->study->lesson->step_count + 1));
}

static int marked_line(void) {
    for (int number = 1; number < 200; number++) {
        if (has_widget(format("marked line %d", number))) return number;
    }
    return 0;
}

// How many of the picture's pixels have the full colour of a quantity.
static int pixels_of(int color) {
    return count_color(shell->ui.cart_view, readable_color(session_machine(shell->session), color));
}

TEST(next_and_back_move_the_spotlight_and_the_marked_lines) {
    window_learn("rotation");
    tap_action(DO_PAUSE);
    int first_marked = marked_line();
    assert_true(pixels_of(ORANGE) > 20 && !pixels_of(RED) && first_marked > 0);
    assert_true(shows_text("Try it"));
    click("Next step");
    assert_true(pixels_of(RED) > 20 && !pixels_of(ORANGE) && marked_line() != first_marked);
    click("Step back");
    assert_true(pixels_of(ORANGE) > 20 && marked_line() == first_marked);
    assert_false(shell->session->timeline->machine.practice);
}

TEST(the_keys_and_readouts_stand_around_the_picture_and_not_in_it) {
    window_learn("rotation");
    tap_action(DO_PAUSE);
    assert_true(shows_text("Left/Right turn") && shows_text("angle 0.00"));
    assert_false(shows_text_in(shell->ui.cart_view, "angle"));
    tap_action(DO_INSPECTOR);
    assert_true(shows_text_in(shell->ui.cart_view, "angle") && !shows_text("Left/Right turn"));
}

TEST(a_challenge_is_marked_and_counts_only_when_the_reader_meets_it) {
    window_learn("rotation");
    assert_int_equal(count_color(shell->ui.cart_view, GOAL_PINK), 0);
    turn_to_challenge();
    Rect view = shell->ui.cart_view;
    assert_true(count_color((Rect){view.x + 110 * 3, view.y + 78 * 3, 60, 60}, GOAL_PINK) > 40);
    click("Hint");
    assert_true(shows_text_in(widget("Hint"), "Hint"));
    click("Show me");
    ticks(100);
    assert_true(has_widget("Like that") && !progress_in("rotation")->challenge);
    hold_for(ON(LEFT), 63);
    ticks(25);
    assert_true(shows_text("You did it!") && progress_in("rotation")->challenge);
}

static void write_body(const char *code) {
    tap_with_shift(ON(END));
    type_text(code);
    save_and_wait();
    tap(ON(HOME));
}

static int ghost_primitives(void) {
    Figure with = {0}, without = {0};
    session_figure(shell->session, (FigureView){3, NO_COLOR, false}, &with);
    figure_begin(&without, session_machine(shell->session), 3);
    figure_add_shapes(&without, &shell->session->playback->shapes, (Emphasis){false, NO_COLOR});
    int count = figure_count(&with) - figure_count(&without);
    figure_free(&with);
    figure_free(&without);
    return count;
}

TEST(an_exercise_is_failed_then_passed_and_the_launcher_says_so) {
    window_learn("rotation");
    click(format("page %d", study_page_of((Task){shell->session->study->lesson}) + 1));
    assert_false(has_widget("code"));
    click("Show me");
    assert_string_equal(showing(), "rotation_exercise");
    assert_true(has_widget("Unfold"));
    assert_true(shows_text("Keys go to the code") && has_widget("Not yet"));
    write_body("return complex_rotate(complex_from_angle(-angle), v);");
    assert_contains(shell->session->study->verdict.message, "gave (0, -5); it should be (0, 5)");

    click("Show me");
    ticks(30);
    const Session *session = shell->session;
    assert_int_equal(timeline_frame(session->timeline), session->study->verdict.frame);
    assert_true(ghost_primitives() > 0);
    for (int i = 0; i < 3; i++) click("Hint");
    assert_true(shows_text("One right answer") && !progress_in("rotation")->tasks[TASK_EXERCISE]);

    write_body("return complex_rotate(complex_from_angle(angle), v);");
    assert_true(progress_in("rotation")->tasks[TASK_EXERCISE] && session->study->verdict.passed);
    assert_int_equal(ghost_primitives(), 0);
    assert_false(shows_text("One right answer"));

    click("Next step");
    assert_false(WORKBENCH_SCREEN.wants_text(shell)); // the exercise's code is out of sight
    click("Show me");
    assert_string_equal(showing(), "rotation_problem");
    write_body("return vec2_add(car, vec2(3, 10));");
    assert_contains(shell->session->study->verdict.mistake, "does not turn with the car");
    write_body("return vec2_add(car, vec2_rotate(vec2(3, 10), angle));");
    click("Next step");
    assert_string_equal(shell->toolbox.names, "`exhaust_place`, `vec2_rotate`");
    click("Show me");
    assert_true(has_widget("Running on your toolbox"));
    shell_show(shell, SCREEN_LAUNCHER);
    resize(1280, 1000);
    ui_scroll_by(&shell->ui, "launcher", 300);
    ticks(30);
    assert_true(shows_text_in(widget("Rotation"), "solved") && has_widget("rotation_exercise.c"));
}

TEST(beside_an_edited_copy_a_formula_keeps_the_lessons_own_numbers) {
    window_learn("rotation");
    tap_action(DO_EDIT);
    char *path = new_text("%s/carts/my_rotation.c", shell->data_dir);
    char *text = copy_text(text_of(path));
    *strchr(strstr(text, "v.x * c - v.y"), '-') = '+'; // now it turns the other way
    write_and_wait(path, text);
    tap(ON(ESCAPE));
    hold_for(ON(RIGHT), 14);
    ticks(1);
    assert_near(watches_find(&session_machine(shell->session)->watches, "dot_x")->value,
                120 - 20 * sin(0.7), 1e-3);
    FilledText formula;
    markup_fill(&formula, "20 * sin({angle}) = {x}", study_machine(shell->session->study));
    assert_string_equal(formula.text, "20 * sin(0.70) = 12.88");
    assert_true(shows_text("the lesson's numbers"));

    tap_action(DO_NEXT);
    tap_action(DO_PREVIOUS);
    tap_action(DO_EDIT);
    assert_string_equal(text_of(path), text);
    free(path);
    free(text);
}

TEST(text_grows_with_the_window_and_a_narrow_one_keeps_a_large_picture) {
    window_learn("drift");
    assert_true(shell->ui.zoom == 1 && shell->ui.cart_view.w == 3 * SCREEN_WIDTH);
    Rect code = widget("code");
    assert_true(count_color((Rect){code.x, code.y, 12, code.h}, DEEP) <
                12 * code.h - 100); // line numbers
    resize(1920, 1080);
    assert_true(shell->ui.zoom > 1.4f && shell->ui.cart_view.w >= 4 * SCREEN_WIDTH);
    resize(683, 740);
    assert_true(shell->ui.cart_view.w == 2 * SCREEN_WIDTH && has_widget("Next step"));
}

TEST(prose_has_45_to_75_characters_a_line_in_any_window) {
    static const Point SIZES[] = {{640, 480},  {800, 600},  {939, 700},   {960, 540}, {1024, 768},
                                  {1280, 720}, {720, 1280}, {1920, 1080}, {2560, 700}};
    window_learn("rotation");
    Buffer prose = {0};
    for (int i = 0; i < 20; i++)
        buffer_add_text(&prose, "When an axis turns, the cosine says how much of it is left. ");
    turn_to_challenge();
    for (int i = 0; i < 2 * COUNT(SIZES); i++) {
        shell->preferences.text_size = i % 2 ? MAX_TEXT_SIZE : MIN_TEXT_SIZE;
        resize(SIZES[i / 2].x, SIZES[i / 2].y);
        const Region *page = ui_find(&shell->ui, "page");
        assert_non_null(page);
        int lines =
            paragraph_height(&shell->ui, page->box.w, prose.data, PROSE) / line_height(PROSE);
        assert_in_range(prose.size / (size_t)lines, 45, 75);
    }
    free(prose.data);
}

TEST(enter_in_the_menu_chooses_there_and_turns_no_page) {
    window_learn("rotation");
    tap(ON(ESCAPE));
    for (int i = 0; i < 4; i++) tap(ON(DOWN));
    tap(ON(RETURN));
    assert_true(has_widget("Button A") && shell->session->study->page == 0);
}

TEST(what_to_try_shows_without_scrolling_above_a_long_toolbox_function) {
    window_learn("ray");
    click("Next step");
    assert_true(shows_text_in(widget("Try it"), "Try it"));
}

TEST(a_lesson_in_lua_is_refused_in_the_dialogs_own_words) {
    window_start((AppOptions){.mute = true});
    resize(1000, 700);
    click("New cart");
    for (int i = 0; i < STARTER_COUNT; i++) click("Start from: next");
    click("Language: next");
    click("Create");
    click("Language: next");
    assert_contains(shell->dialog->text, "Choose C");
    click("Create");
    assert_string_equal(showing(), "my_game");
}

static bool slider_reaches(const Setting *setting, float wanted, int pixels) {
    for (int x = 0; x <= pixels; x++) {
        if (slider_value(setting, (double)x / pixels) == wanted) return true;
    }
    return false;
}

TEST(sliders_of_any_length_reach_the_values_that_lessons_ask_for) {
    static const struct {
        float default_value, min, max, wanted;
    } ASKED[] = {{0.98f, 0, 1, 0.995f}, {0.98f, 0, 1, 0.99f}, {0.95f, 0, 1, 0.99f},
                 {0.1f, 0, 10, 1},      {0.2f, 0, 10, 2},     {0.02f, 0, 1, 0.05f},
                 {0.01f, 0, 1, 0.3f},   {0.5f, 0, 5, 0.2f},   {0.5f, 0, 5, 2},
                 {20, 1, 60, 6},        {20, 1, 60, 5},       {0.05f, 0, 1, 0.01f},
                 {1, 0, 1.4f, 0.5f},    {4, 0.1f, 20, 0.1f},  {0.7f, 0, 1, 1}};
    for (int i = 0; i < (int)COUNT(ASKED); i++) {
        Setting setting = {
            .default_value = ASKED[i].default_value, .min = ASKED[i].min, .max = ASKED[i].max};
        for (int pixels = 80; pixels < 300; pixels++) {
            if (!slider_reaches(&setting, ASKED[i].wanted, pixels))
                FAIL("%d pixels miss %g", pixels, ASKED[i].wanted);
        }
    }
}

TEST(the_keys_step_a_slider_through_round_values_to_both_ends) {
    Setting friction = {.default_value = 0.98f, .min = 0, .max = 1};
    int hits = 0;
    while (friction.value < 1) {
        float next = slider_value_beside(&friction, 1);
        assert_true(next > friction.value);
        friction.value = next;
        hits += next == 0.5f || next == 0.98f || next == 0.99f || next == 0.995f;
    }
    assert_int_equal(hits, 4);
    for (int i = 0; i < 20; i++) friction.value = slider_value_beside(&friction, -1);
    assert_true(friction.value == 0);
}

TEST(preferences_of_versions_2_and_3_open_whole) {
    Preferences preferences;
    assert_true(preferences_parse(&preferences, text_of("tests/data/formats/preferences-2"),
                                  &(LoadError){""}));
    assert_true(preferences.volume == 3 && preferences.text_size == 2);
    assert_string_equal(preferences.place->name, "sine");
    Progress arrow = preferences.progress[lesson_of(built_in_named("arrow")) - lessons()];
    Progress dot = preferences.progress[lesson_of(built_in_named("dot")) - lessons()];
    assert_true(arrow.challenge && !arrow.tasks[TASK_EXERCISE] && !dot.challenge &&
                dot.tasks[TASK_EXERCISE]);
    assert_string_equal(preferences.recent[0], "/carts/zax.lua");
    assert_string_equal(preferences.recent[1], "/carts/my game.c");
    assert_int_equal(preferences.keymap.bindings[DO_RESTART].chords[0], CTRL | ON(N));
    assert_false(dot.tasks[TASK_PROBLEM] || dot.tasks[TASK_GAME]);

    assert_true(preferences_parse(&preferences, text_of("tests/data/formats/preferences-3"),
                                  &(LoadError){""}));
    assert_true(preferences.progress[preferences.place - lessons()].tasks[TASK_PROBLEM]);
    assert_true(preferences.progress[lesson_of(built_in_named("displacement")) - lessons()]
                    .tasks[TASK_GAME]);
}

TEST(new_cart_makes_one_in_c_or_lua_which_then_has_a_card_with_a_picture) {
    window_start((AppOptions){.mute = true});
    resize(1000, 700);
    click("New cart");
    type_text("zax");
    click("Start from: next");
    click("Language: next");
    click("Create");
    assert_string_equal(showing(), "zax");
    assert_contains(text_of(format("%s/carts/zax.lua", shell->data_dir)),
                    strstr(embedded_file("assets/starters/game.lua").data, "\n\n"));
    ticks(5);
    shell_show(shell, SCREEN_LAUNCHER);
    ticks(2);
    Rect card = widget("zax.lua");
    assert_true(count_color(card, DEEP) < card.w * card.h / 3);

    click("New cart");
    type_text("a/b\n");
    assert_true(has_widget("Create")); // it asks again
    tap(ON(ESCAPE));
    click("New cart");
    send_key(ON(RETURN), true);
    step_at(shell->now + 1.0 / 60);
    assert_true(shows_text("Compiling..."));
    ticks(1);
    assert_true(shell->session->program->is_loaded && shows_text("my_game.c"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(next_and_back_move_the_spotlight_and_the_marked_lines),
        cmocka_unit_test(the_keys_and_readouts_stand_around_the_picture_and_not_in_it),
        cmocka_unit_test(a_challenge_is_marked_and_counts_only_when_the_reader_meets_it),
        cmocka_unit_test(an_exercise_is_failed_then_passed_and_the_launcher_says_so),
        cmocka_unit_test(beside_an_edited_copy_a_formula_keeps_the_lessons_own_numbers),
        cmocka_unit_test(text_grows_with_the_window_and_a_narrow_one_keeps_a_large_picture),
        cmocka_unit_test(enter_in_the_menu_chooses_there_and_turns_no_page),
        cmocka_unit_test(what_to_try_shows_without_scrolling_above_a_long_toolbox_function),
        cmocka_unit_test(a_lesson_in_lua_is_refused_in_the_dialogs_own_words),
        cmocka_unit_test(sliders_of_any_length_reach_the_values_that_lessons_ask_for),
        cmocka_unit_test(the_keys_step_a_slider_through_round_values_to_both_ends),
        cmocka_unit_test(preferences_of_versions_2_and_3_open_whole),
        cmocka_unit_test(new_cart_makes_one_in_c_or_lua_which_then_has_a_card_with_a_picture),
        cmocka_unit_test(prose_has_45_to_75_characters_a_line_in_any_window),
    };
    return cmocka_run_group_tests(tests, window_set_up, window_tear_down);
}
