// The launcher, the menu, the reader and the inspector, as their users work them.
#include "desktop/screens/dialog.h"
#include "tests/harness.h"
#include "tests/pictures.h"
#include "tests/shell_driver.h"
#include "tests/testing.h"

static void choose_from_menu(const char *item) {
    tap_action(DO_MENU);
    click(item);
}

static int frame(void) {
    return timeline_frame(shell->session->timeline);
}

static bool is_marked(int line_number) {
    return has_widget(format("marked line %d", line_number));
}

TEST(the_window_shows_the_carts_picture_and_its_own_boxes_and_words) {
    window_run("drift");
    resize(720, 460);
    hold_for(ON(Z), 30);
    assert_int_equal(pixels_not_shown(timeline_picture(shell->session->timeline)), 0);
    assert_true(shows_text("F2 Inspector"));
    tap_action(DO_MENU);
    assert_true(shows_text_in(widget("Restart"), "Restart") &&
                shows_text_in(widget("Restart"), "Ctrl+R"));
    Rect chosen = widget("Resume");
    assert_true(count_color(chosen, RAISED) > chosen.w * chosen.h / 2);
}

TEST(the_launcher_works_by_keyboard_pad_and_mouse) {
    window_start((AppOptions){.mute = true});
    resize(1000, 640);
    tap(ON(RETURN));
    assert_string_equal(showing(), "vectors");
    choose_from_menu("Launcher");
    assert_string_equal(showing(), "launcher");

    SDL_Joystick *pad = pad_plug_in("red");
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(showing(), "pixel");
    assert_true(shows_text_in(widget("Next step"), "Next"));
    pad_tap(pad, SDL_CONTROLLER_BUTTON_START);
    for (int i = 0; i < 2; i++) pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    pad_unplug(pad);

    click("Race");
    assert_string_equal(showing(), "race");
    choose_from_menu("Quit");
    assert_true(shell->is_done);
}

TEST(a_cart_stays_paused_behind_the_launcher_while_its_own_preview_runs) {
    window_start((AppOptions){.mute = true});
    resize(720, 480);
    click("Vector demo");
    hold_for(ON(LEFT), 20);
    tap_action(DO_MENU);
    uint64_t before = timeline_hash(shell->session->timeline);
    click("Launcher");
    ticks(60);
    assert_true(shows_text("paused"));
    assert_int_equal(timeline_hash(shell->session->timeline), before);
    int paused_at = frame();
    click("Vector demo");
    assert_in_range(frame(), paused_at + 1, paused_at + 2);
}

TEST(the_menu_holds_the_cart_still_and_asks_before_it_restarts) {
    window_run("displacement");
    resize(480, 400);
    ticks(50);
    tap_action(DO_MENU);
    int before = frame();
    ticks(10);
    click("Restart");
    assert_int_equal(frame(), before);
    tap(ON(RETURN)); // the harmless answer comes first
    assert_true(frame() > before);
    choose_from_menu("Restart");
    click("Restart");
    assert_in_range(frame(), 1, 2);
}

TEST(keys_volume_text_size_and_the_readers_place_are_remembered) {
    AppOptions options = {"velocity", .opens_reader = true, .run.data_dir = scratch("mine")};
    window_start(options);
    tap_action(DO_NEXT);
    tap_action(DO_MENU);
    drag("volume", vec2(0.3f, 0.5f), vec2(0.7f, 0.5f));
    click("+");
    click("Controls...");
    click("Up");
    tap(ON(RETURN)); // which is also the reader's key for the next step
    window_start((AppOptions){.opens_reader = true, .run.data_dir = scratch("mine")});
    assert_string_equal(showing(), "friction");
    assert_true(shell->preferences.volume == 7 && shell->ui.zoom > 1.1f);
    hold_for(ON(RETURN), 2);
    assert_true(btn(UP) && shell->session->study->page == 0);
}

TEST(tab_and_the_brackets_are_the_carts_outside_lessons) {
    window_run(scratch_file("plain.lua", "function TIC() end"));
    send_key(ON(TAB), true);
    send_key(ON(RIGHTBRACKET), true);
    ticks(1);
    assert_true(key(KEY_TAB) && key(KEY_RIGHTBRACKET) && shell->screen == SCREEN_PLAY);
}

TEST(a_screenshot_and_a_gif_say_where_they_went) {
    static Picture in_play;
    window_run("rotation");
    ticks(3); // its labels find their places
    in_play = shell->session->picture;
    for (int inspects = 0; inspects < 2; inspects++) {
        if (inspects) tap_action(DO_INSPECTOR);
        tap_action(DO_SCREENSHOT);
        const Picture *saved = picture_of_png(strchr(shell->toast.message, '/'), 3);
        assert_int_equal(pixels_differing(saved, &in_play), 0);
    }
    assert_true(session_machine(shell->session)->lists_shapes);
    tap_action(DO_GIF);
    tap_action(DO_GIF);
    assert_true(starts_with(text_of(strchr(shell->toast.message, '/')), "GIF89a"));
}

TEST(a_recorded_window_run_replays_headless_to_the_same_watches_and_picture) {
    static Picture in_window;
    const char *recording = scratch("run.rec"), *csv = scratch("run.csv"),
               *png = scratch("run.png");
    window_start((AppOptions){
        "vectors", .mute = true,
        .run.outputs = {[OUT_RECORDING] = recording, [OUT_WATCHES] = csv, [OUT_SCREENSHOT] = png}});
    hold_for(ON(LEFT), 20);
    click_at(50, 90);
    tap_action(DO_INSPECTOR);
    tap_action(DO_FRAME_BACK);
    tap_action(DO_FRAME_BACK);
    tap_action(DO_PAUSE);
    hold_for(ON(RIGHT), 9);
    assert_true(window_end());
    in_window = *picture_of_png(png, 1);
    const char *watched_live = text_of(csv);
    assert_int_equal(warmwheels("run", "vectors", "--headless", "--input", recording, "--watch-csv",
                                csv, "--screenshot", png)
                         .status,
                     0);
    assert_string_equal(text_of(csv), watched_live);
    assert_int_equal(pixels_differing(picture_of_png(png, 1), &in_window), 0);
}

TEST(the_inspector_pauses_steps_and_slows) {
    window_run("rotation");
    hold_for(ON(RIGHT), 20);
    tap_action(DO_INSPECTOR);
    tap_action(DO_PAUSE);
    int before = frame();
    assert_false(current_machine->practice);
    for (int i = 0; i < 5; i++) click("Frame back");
    tap_action(DO_FRAME_FORWARD);
    assert_int_equal(current_machine->now.frame, before - 4);
    assert_near(watched("angle"), 0.05 * 18, 1e-5);
    assert_true(current_machine->practice);
    tap_action(DO_SLOW);
    tap_action(DO_PAUSE);
    ticks(4 * SLOWNESS - 2);
    assert_int_equal(playback_length(shell->session->playback), before);
}

TEST(a_tweak_replays_the_drive_beside_the_old_one_and_can_meet_the_challenge) {
    window_learn("friction");
    while (study_page_kind(shell->session->study) != PAGE_CHALLENGE) tap_action(DO_STEP_ON);
    hold_for(ON(Z), 200);
    tap_action(DO_INSPECTOR);
    tap_action(DO_PAUSE);
    double speed = watched("speed");
    assert_false(shell->session->study->goal_met);
    tap_action(DO_NEXT_TWEAK);
    for (int i = 0; i < 3; i++) tap_action(DO_TWEAK_UP);
    assert_near(watched("speed") / speed, tweak("thrust", 0.02f, 0, 1) / 0.02, 1e-3);
    assert_near(shell->session->playback->old_plot->values[current_machine->now.frame - 1][3],
                speed, 0);
    assert_true(shell->session->study->goal_met && current_machine->practice);
    assert_true(shows_text("old path") && count_color(shell->ui.cart_view, ACCENT) > 1000);
    click("reset thrust");
    assert_near(watched("speed"), speed, 0);
}

static void click_pixel(int x, int y) {
    int scale = shell->ui.cart_view.w / SCREEN_WIDTH;
    click_at(shell->ui.cart_view.x + x * scale + 1, shell->ui.cart_view.y + y * scale + 1);
}

// The third call draws the colour that is already there.
TEST(a_frame_builds_up_by_draw_call_and_a_pixel_names_its_line) {
    static const char *const CARTS[][2] = {
        {"steps.c", "#include \"cart.h\"\nstatic void tic(void) { cls(1);\nrect(10, 10, 20, 20, "
                    "6);\npix(12, 12, 6);\n}\nCART_STATELESS(.tic = tic);\n"},
        {"steps.lua", "\nfunction TIC() cls(1)\nrect(10, 10, 20, 20, 6)\npix(12, 12, 6) end"},
    };
    for (int i = 0; i < COUNT(CARTS); i++) {
        window_run(scratch_file(CARTS[i][0], CARTS[i][1]));
        tap_action(DO_INSPECTOR);
        tap_action(DO_PAUSE);
        tap_action(DO_CALL_FORWARD);
        assert_true(shell->session->playback->probe.count == 3 && is_marked(2));
        assert_int_equal(shell->session->picture.pixels[20][20], 0xFF442434);
        tap_action(DO_CALL_FORWARD);
        assert_int_equal(shell->session->picture.pixels[20][20], 0xFFD04648);
        tap_action(DO_CALL_FORWARD);
        click_pixel(12, 12);
        assert_true(is_marked(4));
        click_pixel(13, 12);
        assert_true(is_marked(3));
        assert_false(current_machine->practice);
    }
}

static const char *walker(const char *more_state, const char *more_code) {
    return format("#include \"cart.h\"\nstatic struct { %s int x; } state;\nstatic void tic(void) "
                  "{\nstate.x += btn(RIGHT); "
                  "watch(\"x\", state.x); %s\n}\nCART(state, .tic = tic);\n",
                  more_state, more_code);
}

TEST(saving_reloads_and_replays_and_mistakes_can_be_fixed) {
    char path[256];
    snprintf(path, sizeof path, "%s", scratch_file("walker.c", walker("", "")));
    window_run(path);
    int ninth_with_right_held = frame() + 9;
    hold_for(ON(RIGHT), 30);
    tap_action(DO_INSPECTOR);
    tap_action(DO_PAUSE);
    shell->session->playback->changes_from_here = false;
    int before = frame();
    write_and_wait(path, walker("double more[9];", "state.x += btn(RIGHT);"));
    assert_true(current_machine->now.frame == before && watched("x") == 60);

    write_and_wait(path, walker("", "oops;"));
    assert_contains(shell->session->problem.message, "walker.c:4");
    assert_true(is_marked(4) && watched("x") == 60);

    write_and_wait(path, walker("int *volatile nowhere;", "if (state.x == 9) *state.nowhere = 1;"));
    assert_true(shell->session->timeline->failed);
    assert_contains(current_machine->failure,
                    format("walker.c:4: frame %d:", ninth_with_right_held));
    write_and_wait(path, walker("", "watch(\"art\", peek(0x4000));"));
    write_and_wait(scratch("walker.sprites"), "sprite 0\n5\n");
    assert_true(current_machine->now.frame == before && watched("x") == 30 && watched("art") == 5);
}

TEST(a_cart_that_is_broken_from_the_start_runs_once_it_is_fixed) {
    char path[256];
    snprintf(path, sizeof path, "%s", scratch_file("mend.lua", "\nfunction TIC("));
    window_run(path);
    assert_contains(shell->session->problem.message, "mend.lua:2");
    write_and_wait(path, "function TIC() watch('v', tweak('v', 3, 0, 9)) end");
    ticks(2);
    tap_action(DO_INSPECTOR);
    tap_action(DO_TWEAK_UP);
    assert_true(watched("v") > 3);
    write_and_wait(
        path,
        "function TIC() watch('v', tweak('v', 1, 0, 9)) end"); // an edit beats the slider
    assert_near(watched("v"), 1, 0);
}

TEST(after_a_crash_the_reader_can_step_back) {
    window_run(scratch_file("doomed.lua",
                            "n = 0 function TIC() n = n + 1 watch('n', n) assert(n < 9) end"));
    ticks(20);
    assert_true(shell->session->timeline->failed && !shell->is_done);
    tap_action(DO_INSPECTOR);
    tap_action(DO_FRAME_BACK);
    assert_true(!shell->session->timeline->failed && watched("n") == 8);
}

TEST(a_lua_cart_dropped_on_the_window_runs) {
    window_run("rotation");
    send_drop("tests/data/lua/cart_banks.tic");
    ticks(2);
    assert_string_equal(showing(), "cart_banks");
}

TEST(drawing_changes_nothing_in_the_run) {
    window_learn("friction");
    hold_for(ON(Z), 20);
    tap_action(DO_PAUSE);
    Timeline *timeline = shell->session->timeline;
    uint64_t before = timeline_hash(timeline);
    Rect slider = widget("thrust");
    shell->ui.pointer = (Point){slider.x + 5, slider.y + 5};
    for (ScreenName name = SCREEN_PLAY; name <= SCREEN_MENU; name++)
        screen_named(name)->draw(shell, &shell->ui);
    assert_true(timeline_hash(timeline) == before && !timeline->machine.practice);
}

// Sizes at which something has no room at all matter most, such as the inspector at 800 by 173.
static void sweep_sizes(void) {
    static const int WIDTHS[] = {1, 240, 431, 800, 945},
                     HEIGHTS[] = {1, 33, 136, 173, 181, 215, 290, 481};
    for (int i = 0; i < COUNT(WIDTHS) * COUNT(HEIGHTS); i++) {
        resize(WIDTHS[i % COUNT(WIDTHS)], HEIGHTS[i / COUNT(WIDTHS)]);
        SDL_PushEvent(&(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
        assert_int_equal(shell->ui.cart_view.w % SCREEN_WIDTH, 0);
    }
}

TEST(every_screen_draws_at_any_size) {
    window_learn("drift");
    SDL_SetWindowMinimumSize(shell->window.handle, 1, 1);
    sweep_sizes();
    tap_action(DO_EDIT);
    for (Tab tab = 0; tab < TAB_COUNT; tab++) {
        shell_show_tab(shell, tab);
        sweep_sizes();
    }
    for (ScreenName name = SCREEN_LAUNCHER; name <= SCREEN_PLAY; name++) {
        shell_show(shell, name);
        sweep_sizes();
    }
    tap_action(DO_MENU);
    sweep_sizes();
    dialog_new_cart(shell);
    sweep_sizes();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_window_shows_the_carts_picture_and_its_own_boxes_and_words),
        cmocka_unit_test(the_launcher_works_by_keyboard_pad_and_mouse),
        cmocka_unit_test(a_cart_stays_paused_behind_the_launcher_while_its_own_preview_runs),
        cmocka_unit_test(the_menu_holds_the_cart_still_and_asks_before_it_restarts),
        cmocka_unit_test(keys_volume_text_size_and_the_readers_place_are_remembered),
        cmocka_unit_test(tab_and_the_brackets_are_the_carts_outside_lessons),
        cmocka_unit_test(a_screenshot_and_a_gif_say_where_they_went),
        cmocka_unit_test(a_recorded_window_run_replays_headless_to_the_same_watches_and_picture),
        cmocka_unit_test(the_inspector_pauses_steps_and_slows),
        cmocka_unit_test(a_tweak_replays_the_drive_beside_the_old_one_and_can_meet_the_challenge),
        cmocka_unit_test(a_frame_builds_up_by_draw_call_and_a_pixel_names_its_line),
        cmocka_unit_test(saving_reloads_and_replays_and_mistakes_can_be_fixed),
        cmocka_unit_test(a_cart_that_is_broken_from_the_start_runs_once_it_is_fixed),
        cmocka_unit_test(after_a_crash_the_reader_can_step_back),
        cmocka_unit_test(a_lua_cart_dropped_on_the_window_runs),
        cmocka_unit_test(drawing_changes_nothing_in_the_run),
        cmocka_unit_test(every_screen_draws_at_any_size),
    };
    return cmocka_run_group_tests(tests, window_set_up, window_tear_down);
}
