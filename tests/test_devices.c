// Keyboard, mouse, pads and the sound device, through the running window.
#include "desktop/platform/stream.h"
#include "studio/storage/notice.h"
#include "tests/harness.h"
#include "tests/shell_driver.h"
#include "tests/testing.h"

static const Input *seen(void) {
    return &current_machine->now.console.controls.now;
}

static int tear_down(void **unused) {
    (void)unused;
    return !window_end();
}

TEST(no_two_actions_that_can_be_wanted_together_share_a_key) {
    Keymap keymap = DEFAULT_KEYMAP;
    uint64_t seed = 1;
    for (int round = 0; round < 300; round++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            assert_non_null(keymap.bindings[action].label);
            for (int i = 0; i < 2; i++)
                assert_int_equal(keymap_clash(&keymap, action, keymap.bindings[action].chords[i]),
                                 NO_ACTION);
        }
        Action action = random_bits(&seed) % ACTION_COUNT; // and no rebinding changes that
        keymap_bind(&keymap, action, ON(A) + (Chord)(random_bits(&seed) % 80));
    }
}

TEST(z_and_x_are_positions_whatever_their_letters) {
    window_run("direct");
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {ON(Z), SDLK_y}}}); // QWERTZ
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {ON(W), SDLK_z}}}); // AZERTY
    ticks(1);
    assert_int_equal(seen()->buttons, 1 << BTN_A);
    assert_true(key(KEY_Z) && key(KEY_W) && !key(KEY_Y));
}

TEST(a_tap_shorter_than_a_frame_is_seen_once) {
    window_run("direct");
    send_key(ON(X), true), send_key(ON(X), false);
    send_mouse(SDL_MOUSEBUTTONDOWN, 5, 5), send_mouse(SDL_MOUSEBUTTONUP, 5, 5);
    ticks(1);
    assert_true(btnp(BTN_B) && mouse().clicked);
    ticks(1);
    assert_false(btn(BTN_B) || mouse().left);
}

TEST(eight_held_keys_are_all_seen_until_focus_is_lost) {
    window_run("direct");
    for (int i = 0; i < 8; i++) send_key(ON(I) + i, true);
    ticks(3);
    for (int i = 0; i < 8; i++) assert_true(key(KEY_I + i));
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    ticks(1);
    for (int i = 0; i < 8; i++) assert_false(key(KEY_I + i));
}

TEST(neither_shift_sticks_when_only_one_release_left_is_held) {
    window_run("direct");
    players(2);
    for (int left_is_held = 0; left_is_held < 2; left_is_held++) {
        send_key(ON(LSHIFT), true);
        send_key(ON(RSHIFT), true);
        ticks(1);
        SDL_Keysym released = {ON(RSHIFT), SDLK_RSHIFT, left_is_held ? KMOD_LSHIFT : KMOD_NONE};
        SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = released}});
        ticks(1);
        assert_int_equal(seen()->buttons, left_is_held << BTN_A);
    }
}

TEST(two_share_the_keyboard_when_a_cart_asks_and_letters_can_be_claimed) {
    window_run("direct");
    const Chord held[] = {ON(A), ON(LSHIFT), ON(Z), ON(UP), ON(RSHIFT)};
    for (int i = 0; i < COUNT(held); i++) send_key(held[i], true);
    claim_letters(true);
    ticks(1);
    assert_int_equal(seen()->buttons, 1 << UP);
    players(2);
    ticks(1);
    assert_int_equal(seen()->buttons, 1 << LEFT | 1 << BTN_A | (1 << UP | 1 << BTN_A) << 8);
}

TEST(the_keyboard_and_one_pad_make_two_players) {
    window_run("direct");
    SDL_Joystick *pad = pad_plug_in("red");
    send_key(ON(LEFT), true);
    pad_hold(pad, SDL_CONTROLLER_BUTTON_A, true);
    assert_int_equal(seen()->buttons,
                     1 << LEFT | 1 << BTN_A); // in a cart for one, both are that one
    players(2);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
    ticks(2);
    assert_int_equal(seen()->buttons, 1 << LEFT | (1 << BTN_A | 1 << RIGHT) << 8);
    assert_near(stick(1, LEFT_STICK).x, 1, 0);
    pad_unplug(pad);
}

TEST(a_pad_that_is_plugged_in_again_is_the_same_player) {
    window_run("direct");
    players(4);
    SDL_Joystick *pads[PLAYER_COUNT];
    for (int i = 0; i < PLAYER_COUNT; i++) pads[i] = pad_plug_in(format("model %d", i));
    for (int i = PLAYER_COUNT - 1; i >= 0; i--)
        pad_tap(pads[i], SDL_CONTROLLER_BUTTON_A); // they join as they press
    pad_hold(pads[3], SDL_CONTROLLER_BUTTON_B, true);
    assert_int_equal(seen()->buttons, 1 << BTN_B);
    pad_unplug(pads[3]), pad_unplug(pads[1]);
    assert_int_equal(seen()->buttons, 0);
    pads[1] = pad_plug_in("model 1");
    pad_hold(pads[1], SDL_CONTROLLER_BUTTON_Y, true);
    assert_int_equal(seen()->buttons, 1 << (16 + BTN_Y));
    for (int i = 0; i < 3; i++) pad_unplug(pads[i]);
}

TEST(the_mouse_lands_on_its_pixel_in_a_letterboxed_or_dense_window) {
    window_run("arrow");
    SDL_SetWindowSize(shell->window.handle, 1000, 500); // three times, with 140 and 46 to spare
    ticks(2);
    send_mouse(SDL_MOUSEMOTION, 140 + 3 * 17 + 2, 46 + 3 * 135);
    ticks(1);
    assert_true(mouse().x == 17 && mouse().y == 135);
    send_mouse(SDL_MOUSEMOTION, 139, 45);
    ticks(1);
    assert_true(mouse().x == -1 && mouse().y == -1);

    // 500 by 300 points at twice the density: four times, with 20 and 28 pixels to spare.
    resize(500, 300);
    SDL_Surface *dense = SDL_CreateRGBSurfaceWithFormat(0, 1000, 600, 32, SDL_PIXELFORMAT_RGB888);
    Window window = {.handle = shell->window.handle, .renderer = SDL_CreateSoftwareRenderer(dense)};
    Point at = window_pixel(&window, 10 + 2 * 99, 14 + 2 * 7 + 1);
    Point pixel = view_pixel(view_within((Rect){0, 0, 1000, 600}), at);
    int density = window_density(&window);
    SDL_DestroyRenderer(window.renderer);
    SDL_FreeSurface(dense);
    assert_true(pixel.x == 99 && pixel.y == 7 && density == 2);
}

TEST(typed_text_comes_in_whole_characters_and_a_dropped_file_once) {
    window_run("direct");
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "eleven byte\xC3\xA9!"}});
    send_drop(scratch_file("note.txt", "hello"));
    ticks(1);
    assert_string_equal(typed(), "eleven byte");
    assert_string_equal(dropped().text, "hello");
    ticks(1);
    assert_string_equal(typed(), "\xC3\xA9!");
    assert_null(dropped().text);
}

TEST(text_input_is_on_only_while_something_takes_text) {
    window_run(scratch_file("typist.c", "#include \"cart.h\"\nstatic void tic(void) { if (btn(UP)) "
                                        "(void)typed(); }\nCART_STATELESS(.tic = tic);\n"));
    assert_false(SDL_IsTextInputActive());
    hold_for(ON(UP), 2);
    assert_true(SDL_IsTextInputActive());
    ticks(40);
    assert_false(SDL_IsTextInputActive());
    assert_string_equal(SDL_GetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR), "0");
}

TEST(a_hidden_window_plays_on_and_sleeps_between_frames) {
    window_run("direct");
    SDL_HideWindow(shell->window.handle);
    int before = current_machine->now.frame, turns = 0;
    for (double now = shell->now, end = now + 1; now < end && turns < 1000; turns++)
        now += step_at(now) + 1e-4;
    assert_near(current_machine->now.frame - before, 60, 1);
    assert_in_range(turns, 60, 125);
}

TEST(without_a_sound_device_it_says_so_once_and_runs) {
    SDL_setenv("SDL_AUDIODRIVER", "none-such", true);
    window_start((AppOptions){"prototype"});
    ticks(30);
    assert_string_equal(shell->toast.message,
                        "There is no sound device, so it plays without sound.");
    tap_action(DO_NEXT);
    assert_string_equal(shell->toast.message, "");
    assert_true(current_machine->now.frame > 0);
}

// The loudest sample that reaches SDL's disk driver while a cart plays.
static int peak_heard_from(const char *cart) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", scratch("heard.raw"), true);
    window_start((AppOptions){cart});
    send_key(ON(UP), true);
    for (int frame = 0; frame < 40; frame++) ticks(1), SDL_Delay(16);
    window_end();
    size_t size;
    int16_t *samples =
        (int16_t *)file_read(scratch("heard.raw"), 99 * MEGABYTE, &size, &(LoadError){""});
    int peak = 0;
    for (size_t i = 0; samples && i < size / 2; i++) peak = SDL_max(peak, abs(samples[i]));
    free(samples);
    return peak;
}

TEST(the_chip_and_a_carts_samples_reach_the_sound_device) {
    assert_int_equal(peak_heard_from("rotation"), 0);
    assert_in_range(peak_heard_from("prototype"), 300, 20000);
    warmwheels("run", "prototype", "--headless", "--input", scratch_file("go", "60 a"), "--wav",
               scratch("engine.wav"));
    const char *cart =
        scratch_file("sampler.c", "#include \"cart.h\"\nstatic void tic(void) { if (btnp(UP)) "
                                  "sample(\"engine.wav\"); }\nCART_STATELESS(.tic = tic);\n");
    assert_in_range(peak_heard_from(cart), 300, 20000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_actions_that_can_be_wanted_together_share_a_key),
        cmocka_unit_test(z_and_x_are_positions_whatever_their_letters),
        cmocka_unit_test(a_tap_shorter_than_a_frame_is_seen_once),
        cmocka_unit_test(eight_held_keys_are_all_seen_until_focus_is_lost),
        cmocka_unit_test(two_share_the_keyboard_when_a_cart_asks_and_letters_can_be_claimed),
        cmocka_unit_test(the_keyboard_and_one_pad_make_two_players),
        cmocka_unit_test(a_pad_that_is_plugged_in_again_is_the_same_player),
        cmocka_unit_test(the_mouse_lands_on_its_pixel_in_a_letterboxed_or_dense_window),
        cmocka_unit_test(typed_text_comes_in_whole_characters_and_a_dropped_file_once),
        cmocka_unit_test(text_input_is_on_only_while_something_takes_text),
        cmocka_unit_test(a_hidden_window_plays_on_and_sleeps_between_frames),
        cmocka_unit_test(without_a_sound_device_it_says_so_once_and_runs),
        cmocka_unit_test(the_chip_and_a_carts_samples_reach_the_sound_device),
        cmocka_unit_test(neither_shift_sticks_when_only_one_release_left_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, tear_down);
}
