// Changing a game where one stands, in the window: the state's tree, the loop and the sliders.
#include "desktop/screens/code/code_pane.h"
#include "tests/harness.h"
#include "tests/shell_driver.h"
#include "tests/testing.h"

static const char QUEST[] = "#include \"cart.h\"\n"
                            "typedef enum { CAVE, CASTLE } Level;\n"
                            "static struct {\n"
                            "    Level level;\n"
                            "    struct { float x; bool is_running; } hero;\n"
                            "} state;\n"
                            "static void tic(void) {\n"
                            "    state.hero.is_running = btn(RIGHT);\n"
                            "    state.hero.x += tweak(\"speed\", 2, 0, 8) * btn(RIGHT);\n"
                            "    if (state.hero.x >= 100 && state.level == CAVE) {\n"
                            "        state.level = CASTLE;\n"
                            "        trace(\"a second level\");\n"
                            "    }\n"
                            "    watch(\"x\", state.hero.x);\n"
                            "    if (btn(DOWN)) give_up(\"no way down\");\n"
                            "}\n"
                            "CART(state, .tic = tic);\n";

static char path[256];

static int frame(void) {
    return timeline_frame(shell->session->timeline);
}

// Gives the frame in which the second level began.
static int play_to_the_second_level(const char *name) {
    snprintf(path, sizeof path, "%s", scratch_file(name, QUEST));
    window_start((AppOptions){path, .opens_editor = true, .mute = true});
    resize(1280, 800);
    int start = frame();
    hold_for(ON(RIGHT), 60);
    ticks(20);
    return start + 50;
}

static void hover(const char *name) {
    Rect box = widget(name);
    send_mouse(SDL_MOUSEMOTION, box.x + box.w / 2, box.y + box.h / 2);
    ticks(2);
}

TEST(a_field_is_added_and_a_constant_changed_and_one_is_where_one_was) {
    play_to_the_second_level("edited.c");
    tap_action(DO_EDIT);
    tap(CTRL | ON(G));
    type_text("4\nint coins[3];");
    tap(CTRL | ON(F));
    type_text("100\t9000\n");
    tap(ON(ESCAPE));
    save_and_wait();
    click("State");
    assert_near(watched("x"), 120, 0);
    assert_true(shows_text_in(widget("state level"), "CASTLE") && has_widget("state coins"));
}

TEST(the_tree_opens_plots_a_number_and_finds_its_last_change) {
    int second_level = play_to_the_second_level("tree.c");
    click("State");
    assert_false(has_widget("state hero.x"));
    click("state hero");
    assert_true(shows_text_in(widget("state hero.x"), "120") &&
                shows_text_in(widget("state hero.is_running"), "false"));
    hover("state level");
    click("last change level");
    ticks(5);
    assert_int_equal(frame(), second_level);

    hover("state hero.x");
    click("plot hero.x");
    ticks(5);
    int length = playback_length(shell->session->playback);
    drag("plot of hero.x", vec2(0.9f, 0.5f), vec2(0.25f, 0.5f));
    assert_near(frame(), length / 4.0, 2);
    assert_true(shows_text_in(widget("state level"), "CAVE"));

    click("Trace");
    click(format("trace %d", second_level));
    assert_true(frame() == second_level && shows_text("a second level"));
}

TEST(a_marked_stretch_plays_round_while_a_slider_is_tuned_and_kept) {
    play_to_the_second_level("looped.c");
    click("Mark a loop");
    int first = frame();
    hold_for(ON(RIGHT), 10);
    int last = frame() + 2; // a click takes time too
    click("Mark a loop");
    drag("speed", vec2(0.5f, 0.5f), vec2(1.2f, 0.5f));
    double farthest = 0;
    for (int i = 0; i < 3 * (last - first); i++) {
        ticks(1);
        assert_in_range(frame(), first - 2, last);
        farthest = fmax(farthest, watched("x"));
    }
    assert_near(farthest, 120 + 10 * 8, 0);
    click("keep speed");
    ticks(2);
    assert_contains(text_of(path), "tweak(\"speed\", 8, 0, 8)");
}

TEST(an_errors_banner_leads_to_its_line) {
    play_to_the_second_level("crash.c");
    tap(ON(DOWN));
    click("problem");
    type_text("//");
    const CodePane *pane = code_pane_of(shell);
    assert_contains(pane->editors[pane->current].document->text.data, "//if (btn(DOWN))");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_is_added_and_a_constant_changed_and_one_is_where_one_was),
        cmocka_unit_test(the_tree_opens_plots_a_number_and_finds_its_last_change),
        cmocka_unit_test(a_marked_stretch_plays_round_while_a_slider_is_tuned_and_kept),
        cmocka_unit_test(an_errors_banner_leads_to_its_line),

    };
    return cmocka_run_group_tests(tests, window_set_up, window_tear_down);
}
