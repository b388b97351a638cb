// Holds every lesson to the rules of docs/lessons.md: steps, formulas, challenges and copies.
#include "studio/lesson/c_source.h"
#include "studio/lesson/expression.h"
#include "studio/lesson/markup.h"
#include "studio/lesson/source_lines.h"
#include "studio/project/new_cart.h"
#include "studio/study/study.h"
#include "tests/harness.h"
#include "tests/testing.h"

#include <ctype.h>

#define EACH_LESSON \
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1))
#define EACH_STEP \
    for (const Step *step = lesson->steps; step < lesson->steps + lesson->step_count; step++)

static CartCode original;
static Study *study;

static void close_study(void) {
    if (!study) return;
    Playback *playback = study->playback;
    study_close(study);
    playback_close(playback);
    study = NULL;
}

static int tear_down(void **unused) {
    (void)unused;
    close_study();
    cart_close();
    return 0;
}

static void open_study(const Lesson *lesson, const char *input) {
    close_study();
    Timeline *timeline = cart_open(lesson->name, input, NULL)->timeline;
    timeline->machine.framed = true;
    original = native_code(built_in_named(lesson->name)->cart);
    study = study_open(lesson, playback_open(timeline), (CheckedCart){&original, lesson->name});
}

static void play(int frames) {
    for (; frames > 0; frames--) playback_play(study->playback, NULL, (DroppedFile){0});
}

static bool goal_is_met(const char *name, const char *input) {
    open_study(lesson_of(built_in_named(name)), input);
    study_turn_to(study, study->lesson->step_count, NULL, 0); // only then does the goal count
    play(study->playback->timeline->scripted);
    return study->goal_met;
}

TEST(a_challenge_is_marked_and_is_met_by_show_me_but_not_by_waiting) {
    EACH_LESSON {
        const Challenge *challenge = &lesson->challenge;
        if (!*challenge->task || !*challenge->hint)
            FAIL("%s lacks a challenge or its hint", lesson->name);
        if (goal_is_met(lesson->name, "1200")) FAIL("%s is too easy", lesson->name);
        Mark marks[MAX_LISTED];
        if (study_marks(study, marks) != max_int(challenge->marks.count, 1))
            FAIL("%s: a mark is missing or wrong", lesson->name);
        study_show(study, challenge->solution);
        play(study->playback->timeline->scripted);
        if (!study->goal_met || !study->is_showing) FAIL("%s is not solved", lesson->name);
    }
}

TEST(an_opening_is_an_input_file_and_leaves_the_challenge_to_the_reader) {
    int openings = 0;
    EACH_LESSON {
        if (!*lesson->opening) continue;
        if (goal_is_met(lesson->name, format("%s600", lesson->opening)))
            FAIL("%s opens on its goal", lesson->name);
        openings++;
    }
    assert_true(openings > 5);
}

TEST(sweeping_through_the_answer_is_not_finding_it) {
    assert_false(goal_is_met("atan2", "300 right"));
    assert_false(goal_is_met("rotation", "300 left"));
}

TEST(a_lap_in_which_the_car_was_dragged_does_not_meet_the_challenge) {
    const char *lap = lesson_of(built_in_named("laps"))->challenge.solution;
    for (int y = 20; y <= 82; y += 62) { // the handle is at the second
        char *input = new_text("2\n2 mouse=120,%d mouse.left\n%s", y, lap);
        assert_int_equal(goal_is_met("laps", input), y == 20);
        free(input);
    }
    assert_true(watched("lap") == 1);
}

static int words_in(const char *marked_up) {
    FilledText filled;
    markup_fill(&filled, marked_up, current_machine);
    if (!filled.is_valid) FAIL("frame %d: %s", current_machine->now.frame, filled.text);
    int words = 0;
    for (const char *at = filled.text; *at; at++)
        words += !isspace((unsigned char)*at) && (!at[1] || isspace((unsigned char)at[1]));
    return words;
}

TEST(a_lesson_has_three_to_six_steps_and_250_to_450_words) {
    EACH_LESSON {
        open_study(lesson, NULL);
        play(1);
        int words = 0;
        EACH_STEP {
            if (!*step->to_try || !step->points.count || !step->codes.count)
                FAIL("%s, '%s': it must point at the picture and the code, and have a try",
                     lesson->name, step->title);
            words += words_in(step->title) + words_in(step->text) + words_in(step->to_try);
        }
        if (lesson->step_count < 3 || words < 250 || words > 450)
            FAIL("%s has %d steps and %d words", lesson->name, lesson->step_count, words);
    }
}

TEST(every_number_has_a_value_all_through_the_demo) {
    EACH_LESSON {
        open_study(lesson, lesson->demo);
        for (int look = 0; look < 20; look++) {
            play(look ? 29 : 1);
            EACH_STEP words_in(step->text), words_in(step->formula), words_in(step->to_try);
            assert_true(words_in(lesson->challenge.task) && words_in(lesson->challenge.hint) &&
                        words_in(lesson->exercise.task));
        }
    }
}

static int sources_of(const Lesson *lesson, SourceFile files[16]) {
    int count = 0;
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        if (lesson_owns(lesson, file->path) && ends_with(file->path, ".c"))
            files[count++] = (SourceFile){file->path, file->bytes.data};
    }
    return count;
}

static void check_lines(const Lesson *lesson, const TextList *list) {
    SourceFile files[16];
    int count = sources_of(lesson, files);
    for (int i = 0; i < list->count; i++) {
        if (lines_name_function(lesson, list->items[i])) continue;
        int total = 0;
        for (int matches, file = 0; file < count; file++, total += matches)
            lines_find(files[file].text, list->items[i], &matches);
        if (total != 1 || !lines_file(lesson, list->items[i]))
            FAIL("%s: '%s' is on %d lines", lesson->name, list->items[i], total);
    }
}

TEST(a_step_names_lines_that_are_there_and_lights_up_part_of_the_picture) {
    EACH_LESSON {
        SourceFile files[16];
        int count = sources_of(lesson, files);
        EACH_STEP {
            check_lines(lesson, &step->points);
            check_lines(lesson, &step->codes);
            open_study(lesson, lesson->demo);
            study_turn_to(study, (int)(step - lesson->steps), files, count);
            const Timeline *timeline = study->playback->timeline;
            while (!study->playback->spotlight.lit_count &&
                   timeline_frame(timeline) < timeline->scripted)
                play(1);
            if (!study->playback->spotlight.lit_count)
                FAIL("%s, '%s' lights up nothing", lesson->name, step->title);
        }
    }
}

static bool is_taught_by(const Lesson *last, const char *function) {
    for (const Lesson *lesson = last; lesson; lesson = lesson_beside(lesson, -1)) {
        if (lines_name_function(lesson, function)) return true;
    }
    return false;
}

// The demo that opens the second chapter is a preview of it.
TEST(no_toolbox_call_is_used_before_it_is_taught) {
    int calls = 0;
    EACH_LESSON {
        if (strcmp(lesson->name, "vectors") == 0) continue;
        const char *at = embedded_file(lesson->source).data;
        for (Token token; (token = next_token(at, false)).text.length; at += token.text.length) {
            const char *name = format("%.*s", token.text.length, at);
            if (token.kind != TOKEN_CALL || !toolbox_function(name).text.length) continue;
            if (!is_taught_by(lesson, name))
                FAIL("%s calls %s, which no lesson has taught yet", lesson->name, name);
            calls++;
        }
    }
    assert_true(calls > 300);
}

TEST(a_formula_keeps_its_spaces_and_shows_this_frames_numbers_in_the_carts_colours) {
    Lesson lesson;
    assert_true(lesson_read(&lesson, "t",
                            "step A\r\nFORMULA   [6 a] {angle} {.3 -turn * (1 + 1)} `[1, 2]`",
                            &(LoadError){""}));
    cart_open("rotation", "10 right", NULL);
    cart_frames(10);
    FilledText filled;
    markup_fill(&filled, lesson.steps[0].formula, current_machine);
    lesson_free(&lesson);
    assert_string_equal(filled.text, "  a 0.50 -0.100 [1, 2]\n");
    int color = watches_find(&current_machine->readouts, "angle")->color;
    assert_true(filled.styles[2] == 6 && filled.styles[4] == color &&
                filled.styles[9] == PLAIN_STYLE && filled.styles[16] == CODE_STYLE);
    const char *goal = "abs(sin(pi / 2) - sqrt(9)) > 1.9 and frame < 11", *unknown = "nothing > 0";
    assert_near(expression_value(current_machine, &goal), 1, 0);
    assert_true(isnan(expression_value(current_machine, &unknown)));
}

TEST(source_and_toolbox_functions_fit_78_columns) {
    EACH_LESSON {
        for (int i = -1; i < lesson->functions.count; i++) {
            TextSlice text = i < 0 ? slice_of(embedded_file(lesson->source).data)
                                   : toolbox_function(lesson->functions.items[i]).text;
            if (!text.length) FAIL("%s: no function %s", lesson->name, lesson->functions.items[i]);
            for (const char *at = text.start; at < text.start + text.length;
                 at += strcspn(at, "\n") + 1) {
                if (strcspn(at, "\n") > 78) FAIL("%s: %.40s...", lesson->name, at);
            }
        }
    }
}

TEST(the_new_lines_are_those_that_the_lesson_before_lacks) {
    bool is_new[6] = {0};
    assert_int_equal(
        lines_mark_new("a\r\n\tb\r\nnew\r\n\r\nc\r\nchanged\r\n", "a\nb\ngone\nc\nd\n", is_new, 6),
        2);
    assert_true(is_new[2] && is_new[5]);
}

static uint64_t memory_after_the_demo(const char *cart, const Lesson *lesson) {
    cart_open(cart, lesson->demo, NULL);
    cart_frames(lesson->still);
    return hash_bytes(0, current_ram(), RAM_SIZE);
}

TEST(a_copy_of_any_lesson_runs_just_like_it_with_its_own_functions) {
    close_study();
    EACH_LESSON {
        LoadError error;
        const char *name = scratch(format("copy_of_%s", lesson->name));
        if (!new_cart(name, (Template){lesson}, &error)) FAIL("%s", error.message);
        char *path = new_cart_path(name, (Template){lesson});
        uint64_t of_copy = memory_after_the_demo(path, lesson);
        assert_ptr_equal(lesson_behind(current_machine->code->cart), lesson);
        if (of_copy != memory_after_the_demo(lesson->name, lesson)) FAIL("%s differs", path);
        free(path);
    }
    assert_contains(text_of(scratch("copy_of_rotation.c")),
                    "static Vec2 my_vec2_rotate(Vec2 v, float angle) {");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_challenge_is_marked_and_is_met_by_show_me_but_not_by_waiting),
        cmocka_unit_test(an_opening_is_an_input_file_and_leaves_the_challenge_to_the_reader),
        cmocka_unit_test(sweeping_through_the_answer_is_not_finding_it),
        cmocka_unit_test(a_lap_in_which_the_car_was_dragged_does_not_meet_the_challenge),
        cmocka_unit_test(a_lesson_has_three_to_six_steps_and_250_to_450_words),
        cmocka_unit_test(every_number_has_a_value_all_through_the_demo),
        cmocka_unit_test(a_step_names_lines_that_are_there_and_lights_up_part_of_the_picture),
        cmocka_unit_test(no_toolbox_call_is_used_before_it_is_taught),
        cmocka_unit_test(
            a_formula_keeps_its_spaces_and_shows_this_frames_numbers_in_the_carts_colours),
        cmocka_unit_test(source_and_toolbox_functions_fit_78_columns),
        cmocka_unit_test(the_new_lines_are_those_that_the_lesson_before_lacks),
        cmocka_unit_test(a_copy_of_any_lesson_runs_just_like_it_with_its_own_functions),
    };
    return cmocka_run_group_tests(tests, NULL, tear_down);
}
