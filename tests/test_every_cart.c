// What must hold for each built-in cart, now and later.
#include "studio/lesson/course.h"
#include "tests/harness.h"
#include "tests/testing.h"

enum { FRAMES = 900, SOAK_FRAMES = 100000 };

static const RunOptions WITH_HISTORY = {.keeps_history = true};

static uint64_t state_and_picture(Timeline *timeline) {
    return hash_bytes(timeline_hash(timeline), timeline_picture(timeline), sizeof(Picture));
}

// On its demo for a while, and then on random input.
static Timeline *open_for_a_rough_ride(const Lesson *lesson, int frames) {
    Timeline *timeline = cart_open(lesson->name, lesson->demo, &WITH_HISTORY)->timeline;
    input_log_cut(&timeline->inputs, FRAMES / 2);
    input_log_add_random(&timeline->inputs, (uint64_t)(lesson - lessons()), frames);
    return timeline;
}

TEST(seeking_to_a_frame_is_the_same_as_playing_to_it) {
    static const int TARGETS[] = {899, 450, 449, 448, 1, 17, 700, 16, 650, 900};
    for (const Lesson *lesson = lessons(); lesson->name; lesson++) {
        Timeline *timeline = open_for_a_rough_ride(lesson, FRAMES);
        uint64_t played[COUNT(TARGETS)] = {0};
        while (current_machine->now.frame < FRAMES && timeline_step(timeline)) {
            for (int i = 0; i < COUNT(TARGETS); i++) {
                if (TARGETS[i] == current_machine->now.frame)
                    played[i] = state_and_picture(timeline);
            }
        }
        if (timeline->failed) FAIL("%s", current_machine->failure);
        for (int i = 0; i < COUNT(TARGETS); i++) {
            assert_true(timeline_seek(timeline, TARGETS[i]));
            if (state_and_picture(timeline) != played[i])
                FAIL("%s differs at frame %d", lesson->name, TARGETS[i]);
        }
    }
}

// `make soak` runs the full count, under the sanitizers.
TEST(random_input_stops_no_cart_and_keeps_within_the_budget) {
    int frames = getenv("WARMWHEELS_SOAK") ? SOAK_FRAMES : 3000;
    for (const Lesson *lesson = lessons(); lesson->name; lesson++) {
        Timeline *timeline = open_for_a_rough_ride(lesson, frames);
        if (!timeline_seek(timeline, frames))
            FAIL("%s: %s", lesson->name, current_machine->failure);
        assert_true(timeline_bytes(timeline) <= LARGE_BUDGET);
    }
}

TEST(each_has_a_title_a_line_and_a_demo_that_reaches_its_still) {
    for (const Lesson *lesson = lessons(); lesson->name; lesson++) {
        const Run *run = cart_open(lesson->name, lesson->demo, NULL);
        bool is_whole = built_in_named(lesson->name)->cart->title && *lesson->about &&
                        strlen(lesson->about) <= 70;
        if (!is_whole || lesson->still <= 1 || lesson->still > run->timeline->scripted)
            FAIL("%s", lesson->name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeking_to_a_frame_is_the_same_as_playing_to_it),
        cmocka_unit_test(random_input_stops_no_cart_and_keeps_within_the_budget),
        cmocka_unit_test(each_has_a_title_a_line_and_a_demo_that_reaches_its_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
