// The launcher, the menu, the reader and the inspector, as their users work them.
#include "lua/lua_cart.h"
#include "tests/harness.h"
#include "tests/pictures.h"
#include "tests/shell_driver.h"
#include "tests/testing.h"

#define ON(name) SDL_SCANCODE_##name

static int set_up(void **unused) {
    (void)unused;
    program_add_kind(&LUA_CARTS);
    return 0;
}

static int tear_down(void **unused) {
    (void)unused;
    shell_close();
    return 0;
}

static void hold_for(Chord chord, int frames) {
    shell_key(chord, true);
    shell_ticks(frames);
    shell_key(chord, false);
}

static void choose_from_menu(int from_the_end) {
    shell_do(DO_MENU);
    for (int i = 0; i < from_the_end; i++) shell_tap(ON(UP));
    shell_tap(ON(RETURN));
}

TEST(the_launcher_works_by_keyboard_pad_and_mouse) {
    shell_open((Options){VERB_LAUNCH, .mute = true, .run.scale = 3});
    shell_tap(ON(RETURN));
    assert_string_equal(shell_showing(), "vectors");
    choose_from_menu(2);
    assert_string_equal(shell_showing(), "launcher");

    SDL_Joystick *pad = pad_plug_in("red");
    pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT), pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(shell_showing(), "arrow");
    assert_true(app->bench.reading);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_START);
    for (int i = 0; i < 2; i++) pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    pad_unplug(pad);

    SDL_Rect card = app->launcher.cards[2].box;
    shell_click(card.x + 20, card.y + 20);
    assert_string_equal(shell_showing(), "race");
    choose_from_menu(1);
    assert_true(app->is_done);
}

TEST(the_menu_holds_the_cart_still_and_restarts_it) {
    shell_run("displacement");
    shell_ticks(50);
    shell_do(DO_MENU);
    int frame = machine.now.frame;
    shell_ticks(10);
    assert_int_equal(machine.now.frame, frame);
    shell_tap(ON(DOWN)), shell_tap(ON(RETURN));
    assert_in_range(machine.now.frame, 1, 2);
}

TEST(keys_volume_and_the_readers_place_are_remembered) {
    Options options = {VERB_LEARN, "velocity", .run.data_dir = scratch("mine")};
    shell_open(options);
    shell_do(DO_NEXT);
    const Chord keys[] = {ON(ESCAPE), ON(DOWN), ON(DOWN), ON(LEFT),   ON(DOWN),
                          ON(RETURN), ON(DOWN), ON(DOWN), ON(RETURN), ON(I)};
    for (int i = 0; i < COUNT(keys); i++) shell_tap(keys[i]); // one quieter, and I for Up
    shell_open((Options){VERB_LEARN, .run.data_dir = scratch("mine")});
    assert_string_equal(shell_showing(), "friction");
    assert_int_equal(app->preferences.volume, 7);
    hold_for(ON(I), 2);
    assert_true(btn(UP));
}

TEST(tab_and_the_brackets_are_the_carts_outside_lessons) {
    shell_run(scratch_file("plain.lua", "function TIC() end"));
    shell_key(ON(TAB), true), shell_key(ON(RIGHTBRACKET), true);
    shell_ticks(1);
    assert_true(key(KEY_TAB) && key(KEY_RIGHTBRACKET) && !workbench_shows(app));
}

TEST(a_screenshot_and_a_gif_say_where_they_went) {
    shell_run("rotation");
    shell_do(DO_SCREENSHOT);
    assert_int_equal(
        pixels_differing(picture_of_png(strchr(app->toast.message, '/'), 3), &app->player->picture),
        0);
    shell_do(DO_GIF), shell_do(DO_GIF);
    assert_true(starts_with(text_of(strchr(app->toast.message, '/')), "GIF89a"));
}

TEST(a_recorded_window_run_replays_headless_to_the_same_watches_and_picture) {
    static Picture in_window;
    const char *recording = scratch("run.rec"), *csv = scratch("run.csv"),
               *png = scratch("run.png");
    shell_open((Options){VERB_RUN, "vectors", .mute = true,
                         .run.outputs = {[OUT_RECORDING] = recording, [OUT_WATCHES] = csv}});
    hold_for(ON(LEFT), 20);
    shell_click(50, 90);
    shell_do(DO_INSPECTOR), shell_do(DO_FRAME_BACK), shell_do(DO_FRAME_BACK), shell_do(DO_PAUSE);
    hold_for(ON(RIGHT), 9);
    in_window = app->player->picture;
    assert_true(shell_close());
    const char *watched_live = text_of(csv);
    assert_int_equal(warmwheels("run", "vectors", "--headless", "--input", recording, "--watch-csv",
                                csv, "--screenshot", png)
                         .status,
                     0);
    assert_string_equal(text_of(csv), watched_live);
    assert_int_equal(pixels_differing(picture_of_png(png, 1), &in_window), 0);
}

TEST(the_inspector_pauses_steps_and_slows) {
    shell_run("rotation");
    hold_for(ON(RIGHT), 20);
    shell_do(DO_INSPECTOR), shell_do(DO_PAUSE);
    int frame = machine.now.frame;
    assert_false(machine.practice);
    for (int i = 0; i < 5; i++) shell_do(DO_FRAME_BACK);
    shell_do(DO_FRAME_FORWARD);
    assert_int_equal(machine.now.frame, frame - 4);
    assert_near(watched("angle"), 0.05 * 18, 1e-5);
    assert_true(machine.practice);
    shell_do(DO_SLOW), shell_do(DO_PAUSE);
    shell_ticks(4 * SLOWNESS - 2);
    assert_int_equal(player_length(app->player), frame);
}

TEST(a_tweak_replays_the_drive_beside_the_old_one_and_can_meet_the_challenge) {
    shell_run("friction");
    hold_for(ON(Z), 200);
    shell_do(DO_INSPECTOR), shell_do(DO_PAUSE);
    double speed = watched("speed");
    assert_false(app->player->goal_met);
    shell_do(DO_NEXT_TWEAK);
    for (int i = 0; i < 3; i++) shell_do(DO_TWEAK_UP);
    assert_near(watched("speed") / speed, tweak("thrust", 0.02f, 0, 1) / 0.02, 1e-3);
    assert_near(app->player->old_plot->values[machine.now.frame - 1][3], speed, 0);
    assert_true(app->player->goal_met && machine.practice);
    shell_do(DO_TWEAK_RESET);
    assert_near(watched("speed"), speed, 0);
}

static void click_pixel(int x, int y) {
    int scale = app->view.w / SCREEN_WIDTH;
    shell_click(app->view.x + x * scale, app->view.y + y * scale);
}

// The third call draws the colour that is already there.
TEST(a_frame_builds_up_by_draw_call_and_a_pixel_names_its_line) {
    static const char *const CARTS[][2] = {
        {"steps.c", "#include \"cart.h\"\nstatic void tic(void) { cls(1);\nrect(10, 10, 20, 20, "
                    "6);\npix(12, 12, 6);\n}\nCART_STATELESS(.tic = tic);\n"},
        {"steps.lua", "\nfunction TIC() cls(1)\nrect(10, 10, 20, 20, 6)\npix(12, 12, 6) end"},
    };
    for (int i = 0; i < COUNT(CARTS); i++) {
        shell_run(scratch_file(CARTS[i][0], CARTS[i][1]));
        shell_do(DO_INSPECTOR), shell_do(DO_PAUSE), shell_do(DO_CALL_FORWARD);
        assert_true(app->player->probe.count == 3 && app->bench.source.marked == 2);
        assert_int_equal(app->player->picture.pixels[20][20], 0xFF442434);
        shell_do(DO_CALL_FORWARD);
        assert_int_equal(app->player->picture.pixels[20][20], 0xFFD04648);
        shell_do(DO_CALL_FORWARD);
        click_pixel(12, 12);
        assert_int_equal(app->bench.source.marked, 4);
        click_pixel(13, 12);
        assert_int_equal(app->bench.source.marked, 3);
        assert_false(machine.practice);
    }
}

static void save_and_wait(const char *path, const char *text) {
    unsigned reloads = app->player->reloads;
    file_write(path, (Bytes){text, strlen(text)}, &(LoadError){""});
    for (int wait = 0; app->player->reloads == reloads; wait++) {
        if (wait > 6000) FAIL("%s was not reloaded", path);
        shell_ticks(1);
        SDL_Delay(10);
    }
}

static const char *walker(const char *more_state, const char *more_code) {
    return format("#include \"cart.h\"\nstatic struct { %s int x; } state;\nstatic void tic(void) "
                  "{\nstate.x += btn(RIGHT); "
                  "watch(\"x\", state.x); %s\n}\nCART(state, .tic = tic);\n",
                  more_state, more_code);
}

TEST(saving_reloads_and_replays_and_mistakes_can_be_mended) {
    char path[256];
    snprintf(path, sizeof path, "%s", scratch_file("walker.c", walker("", "")));
    shell_run(path);
    hold_for(ON(RIGHT), 30);
    shell_do(DO_INSPECTOR), shell_do(DO_PAUSE);
    int frame = machine.now.frame;
    save_and_wait(path, walker("double more[9];", "state.x += btn(RIGHT);"));
    assert_true(machine.now.frame == frame && watched("x") == 60);

    save_and_wait(path, walker("", "oops;"));
    assert_contains(app->player->problem.message, "walker.c:4");
    assert_true(app->bench.source.marked == 4 && watched("x") == 60);

    save_and_wait(path, walker("int *volatile nowhere;", "if (state.x == 9) *state.nowhere = 1;"));
    assert_true(app->player->run->timeline->failed);
    assert_contains(machine.failure, "walker.c:4: frame 10");
    save_and_wait(path, walker("", "watch(\"art\", peek(0x4000));"));
    save_and_wait(scratch("walker.sprites"), "sprite 0\n5\n");
    assert_true(machine.now.frame == frame && watched("x") == 30 && watched("art") == 5);
}

TEST(a_cart_that_is_broken_from_the_start_runs_once_it_is_mended) {
    char path[256];
    snprintf(path, sizeof path, "%s", scratch_file("mend.lua", "\nfunction TIC("));
    shell_run(path);
    assert_contains(app->player->problem.message, "mend.lua:2");
    save_and_wait(path, "function TIC() watch('v', tweak('v', 3, 0, 9)) end");
    shell_ticks(2);
    shell_do(DO_INSPECTOR), shell_do(DO_TWEAK_UP);
    assert_true(watched("v") > 3);
    save_and_wait(path,
                  "function TIC() watch('v', tweak('v', 1, 0, 9)) end"); // an edit beats the slider
    assert_near(watched("v"), 1, 0);
}

TEST(after_a_crash_the_reader_can_step_back) {
    shell_run(scratch_file("doomed.lua",
                           "n = 0 function TIC() n = n + 1 watch('n', n) assert(n < 9) end"));
    shell_ticks(20);
    assert_true(app->player->run->timeline->failed && !app->is_done);
    shell_do(DO_INSPECTOR), shell_do(DO_FRAME_BACK);
    assert_true(!app->player->run->timeline->failed && watched("n") == 8);
}

TEST(edit_this_makes_a_copy_whose_new_function_can_be_changed) {
    shell_open((Options){VERB_LEARN, "rotation", .mute = true});
    shell_do(DO_EDIT);
    char *path = new_text("%s/carts/my_rotation.c", app->data_dir),
         *text = new_text("%s", text_of(path));
    assert_contains(app->toast.message, path);
    assert_string_equal(shell_showing(), "my_rotation");
    *strchr(strstr(text, "v.x * c - v.y"), '-') = '+'; // now it turns the other way
    save_and_wait(path, text);
    hold_for(ON(RIGHT), 10);
    assert_near(watched("dot_x"), 120 - 20 * sin(0.5), 1e-3);

    shell_do(DO_NEXT), shell_do(DO_PREVIOUS), shell_do(DO_EDIT);
    assert_string_equal(text_of(path), text);
    free(path), free(text);
}

TEST(a_lua_cart_dropped_on_the_window_runs) {
    shell_run("rotation");
    shell_drop("tests/data/lua/cart_banks.tic");
    shell_ticks(2);
    assert_string_equal(shell_showing(), "cart_banks");
}

TEST(every_screen_draws_at_any_size) {
    static const SDL_Point SIZES[] = {
        {240, 136}, {640, 480}, {300, 900}, {1024, 600}, {2560, 1440}};
    for (int i = 0; i < COUNT(SIZES); i++) {
        shell_open((Options){VERB_LEARN, "drift", .mute = true});
        SDL_SetWindowSize(app->window.handle, SIZES[i].x, SIZES[i].y);
        shell_ticks(1);
        assert_true(app->view.w % SCREEN_WIDTH == 0 && app->view.w <= SDL_max(SIZES[i].x, 360));
        choose_from_menu(2);
        assert_string_equal(shell_showing(), "launcher");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_launcher_works_by_keyboard_pad_and_mouse),
        cmocka_unit_test(the_menu_holds_the_cart_still_and_restarts_it),
        cmocka_unit_test(keys_volume_and_the_readers_place_are_remembered),
        cmocka_unit_test(tab_and_the_brackets_are_the_carts_outside_lessons),
        cmocka_unit_test(a_screenshot_and_a_gif_say_where_they_went),
        cmocka_unit_test(a_recorded_window_run_replays_headless_to_the_same_watches_and_picture),
        cmocka_unit_test(the_inspector_pauses_steps_and_slows),
        cmocka_unit_test(a_tweak_replays_the_drive_beside_the_old_one_and_can_meet_the_challenge),
        cmocka_unit_test(a_frame_builds_up_by_draw_call_and_a_pixel_names_its_line),
        cmocka_unit_test(saving_reloads_and_replays_and_mistakes_can_be_mended),
        cmocka_unit_test(a_cart_that_is_broken_from_the_start_runs_once_it_is_mended),
        cmocka_unit_test(after_a_crash_the_reader_can_step_back),
        cmocka_unit_test(edit_this_makes_a_copy_whose_new_function_can_be_changed),
        cmocka_unit_test(a_lua_cart_dropped_on_the_window_runs),
        cmocka_unit_test(every_screen_draws_at_any_size),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
