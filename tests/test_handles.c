// Handles and the figure in the window, worked by the mouse and the keys.
#include "runtime/cart/colors.h"
#include "studio/figure/color.h"
#include "studio/session/session_figure.h"
#include "tests/harness.h"
#include "tests/shell_driver.h"
#include "tests/testing.h"

static Machine *machine(void) {
    return session_machine(shell->session);
}

// Sends an event at one of the console's pixels, and lets it take effect.
static void mouse_at(Uint32 type, Vec2 pixel) {
    Rect view = shell->ui.cart_view;
    int zoom = view.w / SCREEN_WIDTH;
    send_mouse(type, view.x + (int)pixel.x * zoom + zoom / 2,
               view.y + (int)pixel.y * zoom + zoom / 2);
    ticks(3);
}

static void drag_between(Vec2 from, Vec2 to) {
    mouse_at(SDL_MOUSEMOTION, from);
    mouse_at(SDL_MOUSEBUTTONDOWN, from);
    mouse_at(SDL_MOUSEMOTION, to);
    mouse_at(SDL_MOUSEBUTTONUP, to);
}

static Vec2 handle(int index) {
    return machine()->now.guides.handles[index];
}

static void assert_handle_at(int index, float x, float y) {
    assert_near(handle(index).x, x, 0.01);
    assert_near(handle(index).y, y, 0.01);
}

TEST(a_lesson_opens_on_its_scene_and_restart_goes_to_before_it) {
    window_learn("dot");
    assert_handle_at(0, 204, 44);
    assert_false(machine()->practice || shell->session->study->is_showing);
    session_restart(shell->session);
    click("Next step");
    assert_handle_at(0, 160, 44);
    window_run("dot");
    tap_action(DO_READER);
    assert_handle_at(0, 160, 44);
}

TEST(a_press_beside_a_handle_drags_it_without_a_jump_and_one_further_off_does_not) {
    window_learn("dot");
    assert_true(watched("ahead") > 70);
    drag_between(vec2(214, 44), vec2(50, 100));
    assert_handle_at(0, 204, 44);
    drag_between(vec2(208, 41), vec2(54, 97));
    assert_handle_at(0, 50, 100);
    assert_true(watched("ahead") < -70 && shows_text_in(shell->ui.cart_view, "behind"));
}

TEST(a_handle_takes_over_from_a_paused_demo_where_that_stands) {
    window_learn("rotation");
    tap_action(DO_SHOW_ME);
    ticks(80);
    tap_action(DO_PAUSE);
    double angle = watched("angle");
    assert_true(shell->session->study->is_showing && angle > 0.6);
    drag_between(handle(1), vec2(60, 100));
    assert_handle_at(1, 60, 100);
    assert_near(watched("angle"), angle, 0);
    assert_true(shell->session->playback->paused && !shell->session->study->is_showing);
    tap_action(DO_PAUSE);
    ticks(120); // the demo would have turned on by now
    assert_near(watched("angle"), angle, 0);
}

TEST(h_gives_the_arrows_to_each_handle_in_turn_and_then_back_to_the_cart) {
    window_learn("rotation");
    tap_action(DO_PAUSE);
    tap(ON(H));
    tap(ON(H));
    assert_true(shows_text("Arrows move the handle"));
    tap(ON(RIGHT));
    ticks(3);
    assert_handle_at(1, 142, 98);
    hold_for(ON(UP), 40);
    ticks(3);
    assert_true(handle(1).y < 75 && watched("angle") == 0);
    tap(ON(H));
    tap_action(DO_PAUSE);
    hold_for(ON(RIGHT), 10);
    assert_near(watched("angle"), 0.5, 0.001);
}

TEST(a_drag_in_ones_own_cart_rewinds_and_replays_without_a_window) {
    static const char SOURCE[] = "#include \"cart.h\"\n"
                                 "static struct { Vec2 at; int held; } state = {{30, 40}, 0};\n"
                                 "static void tic(void) {\n"
                                 "    cls(0);\n"
                                 "    state.held += guide_handle(&state.at, 6);\n"
                                 "    watch(\"x\", state.at.x);\n"
                                 "    watch(\"held\", state.held);\n"
                                 "}\n"
                                 "CART(state, .tic = tic);\n";
    const char *cart = scratch_file("knob.c", SOURCE);
    const char *recording = scratch("knob.rec"), *csv = scratch("knob.csv");
    window_start((AppOptions){cart, .mute = true,
                              .run.outputs = {[OUT_RECORDING] = recording, [OUT_WATCHES] = csv}});
    ticks(2);
    drag_between(vec2(33, 42), vec2(103, 42));
    assert_true(watched("x") == 100 && watched("held") == 6);
    tap_action(DO_INSPECTOR);
    tap_action(DO_PAUSE);
    int steps = 0;
    for (; watched("x") == 100 && steps < 20; steps++) tap_action(DO_FRAME_BACK);
    assert_near(watched("x"), 30, 0);
    for (; steps > 0; steps--) tap_action(DO_FRAME_FORWARD);
    assert_true(window_end());
    const char *live = text_of(csv);
    assert_contains(live, ",100,6\n");
    assert_int_equal(
        warmwheels("run", cart, "--headless", "--input", recording, "--watch-csv", csv).status, 0);
    assert_string_equal(text_of(csv), live);
}

// Lets go of all at a lesson's picture, and gives how many handles it has there.
static int open_at_picture(const Lesson *lesson) {
    Timeline *timeline = cart_open(lesson->name, lesson->demo, NULL)->timeline;
    cart_frames(lesson->still);
    timeline->scripted = 0;
    cart_frame_with((Input){0});
    return current_machine->now.guides.handle_count;
}

static Vec2 place_after_drag(const Lesson *lesson, int index, Vec2 way) {
    open_at_picture(lesson);
    const Vec2 *place = &current_machine->now.guides.handles[index];
    Vec2 start = vec2(floorf(place->x), floorf(place->y));
    for (int frame = 0; frame < 4; frame++) {
        Vec2 mouse = frame ? vec2_add(start, way) : start;
        cart_frame_with((Input){
            .mouse_x = (int16_t)mouse.x, .mouse_y = (int16_t)mouse.y, .mouse_buttons = MOUSE_LEFT});
    }
    return *place;
}

TEST(every_handle_of_every_lesson_moves_when_it_is_dragged) {
    int total = 0;
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1)) {
        for (int i = open_at_picture(lesson) - 1; i >= 0; i--, total++) {
            Vec2 held_still = place_after_drag(lesson, i, vec2(0, 0));
            if (!(vec2_distance(held_still, place_after_drag(lesson, i, vec2(-14, 9))) > 1))
                FAIL("%s: handle %d does not move", lesson->name, i + 1);
        }
    }
    cart_close();
    assert_true(total > 50);
}

TEST(a_dragged_polygon_pushes_a_chain_and_stops_when_it_is_let_go) {
    cart_open("polygons", "2\n", NULL);
    cart_frames(2);
    Vec2 start = current_machine->now.guides.handles[0];
    Input mouse = {
        .mouse_x = (int16_t)start.x, .mouse_y = (int16_t)start.y, .mouse_buttons = MOUSE_LEFT};
    cart_frame_with(mouse);
    mouse.mouse_x = 170;
    double most_pushed = 0;
    for (int frame = 0; frame < 30; frame++) {
        double before = watched("x");
        cart_frame_with(mouse);
        assert_true(watched("x") - before < 3.01);
        most_pushed = fmax(most_pushed, watched("pushed"));
    }
    assert_true(most_pushed > 1);
    cart_frame_with((Input){0});
    double end = watched("x");
    cart_frame_with((Input){0});
    assert_true(end > start.x + 40 && watched("x") == end);
    cart_close();
}

static int pixels_of(int color) {
    return count_color(shell->ui.cart_view, color_on_dark(machine_color(machine(), color)));
}

static Point first_green_word(void) {
    Rect view = shell->ui.cart_view;
    for (int y = view.y; y < view.y + view.h; y += 3) {
        for (int x = view.x + view.w; x < view.x + view.w + 500; x++) {
            uint32_t pixel = pixel_at(x, y), green = pixel >> 8 & 255;
            if (green > (pixel >> 16) + 30 && green > (pixel & 255) + 60) return (Point){x, y + 2};
        }
    }
    FAIL("no word is green");
}

TEST(pointing_at_a_quantity_in_the_picture_or_in_the_words_lights_it_in_both) {
    window_learn("dot");
    tap_action(DO_PAUSE);
    int peach = pixels_of(PEACH);
    assert_true(peach > 100 && pixels_of(GREEN) > 100);
    mouse_at(SDL_MOUSEMOTION, vec2(162, 56));
    assert_int_equal(shell->ui.lit_tag, PEACH + 1);
    assert_true(pixels_of(PEACH) > peach * 5 / 4 && pixels_of(GREEN) == 0);

    Point word = first_green_word();
    send_mouse(SDL_MOUSEMOTION, word.x, word.y);
    ticks(3);
    assert_true(pixels_of(GREEN) > 100 && pixels_of(PEACH) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_handle_of_every_lesson_moves_when_it_is_dragged),
        cmocka_unit_test(a_dragged_polygon_pushes_a_chain_and_stops_when_it_is_let_go),
        cmocka_unit_test(a_lesson_opens_on_its_scene_and_restart_goes_to_before_it),
        cmocka_unit_test(
            a_press_beside_a_handle_drags_it_without_a_jump_and_one_further_off_does_not),
        cmocka_unit_test(a_handle_takes_over_from_a_paused_demo_where_that_stands),
        cmocka_unit_test(h_gives_the_arrows_to_each_handle_in_turn_and_then_back_to_the_cart),
        cmocka_unit_test(a_drag_in_ones_own_cart_rewinds_and_replays_without_a_window),
        cmocka_unit_test(pointing_at_a_quantity_in_the_picture_or_in_the_words_lights_it_in_both),
    };
    return cmocka_run_group_tests(tests, window_set_up, window_tear_down);
}
