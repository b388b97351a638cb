// The lessons as the reader shows them: texts, formulas, challenges, source, and copies to edit.
#include "shell/c_source.h"
#include "shell/expression.h"
#include "shell/listing.h"
#include "shell/new_cart.h"
#include "tests/harness.h"
#include "tests/testing.h"

#define EACH_LESSON \
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1))

static bool goal_is_met_within(const Lesson *lesson, const char *input, int frames) {
    Run *run = cart_open(lesson->built_in->name, input, NULL);
    int streak = 0;
    for (frames = frames ? frames : run->scripted; frames > 0; frames--) {
        cart_frames(1);
        if (lesson_goal_is_met(lesson, &streak)) return true;
    }
    return false;
}

TEST(a_challenge_is_met_by_its_solution_and_not_by_waiting) {
    EACH_LESSON {
        if (!*lesson->challenge || goal_is_met_within(lesson, NULL, 1200))
            FAIL("%s is too easy", lesson->built_in->name);
        if (!goal_is_met_within(lesson, lesson->solution, 0))
            FAIL("%s is not solved", lesson->built_in->name);
    }
}

TEST(sweeping_through_the_answer_is_not_finding_it) {
    assert_false(goal_is_met_within(lesson_of(built_in_named("atan2")), "300 right", 0));
    assert_false(goal_is_met_within(lesson_of(built_in_named("rotation")), "300 left", 0));
}

TEST(texts_and_formulas_have_a_value_for_every_number) {
    FilledText filled;
    EACH_LESSON {
        cart_open(lesson->built_in->name, lesson->demo, NULL);
        for (int look = 0; look < 20; look++) {
            cart_frames(look ? 29 : 1);
            lesson_fill(&filled, lesson->text);
            bool is_sound = filled.is_sound && *filled.text;
            lesson_fill(&filled, lesson->formula);
            if (!is_sound || !filled.is_sound || !*filled.text)
                FAIL("%s, frame %d:\n%s", lesson->built_in->name, machine.now.frame, filled.text);
        }
    }
}

TEST(a_formula_shows_this_frames_numbers_in_the_carts_colours) {
    cart_open("drift", "10 right", NULL);
    cart_frames(10);
    FilledText filled;
    lesson_fill(&filled, "[6 a] {angle} {.3 -turn * (1 + 1)} [1, 2]");
    assert_string_equal(filled.text, "a 0.50 -0.100 [1, 2]");
    assert_memory_equal(filled.colors, ((int8_t[]){6, -1, 14, 14, 14, 14, -1, -1}), 8);
    const char *goal = "abs(sin(pi / 2) - 3) > 1.9 and frame < 11", *unknown = "nothing > 0";
    assert_near(expression_value(&goal), 1, 0);
    assert_true(isnan(expression_value(&unknown)));
}

TEST(source_and_toolbox_functions_fit_78_columns) {
    EACH_LESSON {
        for (int i = -1; i < lesson->function_count; i++) {
            Bytes file = embedded_file(lesson->built_in->source);
            TextSlice text = i < 0 ? (TextSlice){file.data, (int)file.size}
                                   : toolbox_function(lesson->functions[i].name).text;
            if (!text.length)
                FAIL("%s: no function %s", lesson->built_in->name, lesson->functions[i].name);
            for (const char *at = text.start; at < text.start + text.length;
                 at += strcspn(at, "\n") + 1) {
                if (strcspn(at, "\n") > 78) FAIL("%s: %.40s...", lesson->built_in->name, at);
            }
        }
    }
    Definition rotate = toolbox_function("vec2_rotate");
    assert_true(starts_with(rotate.code, "Vec2 vec2_rotate(Vec2 v, float angle) {"));
    assert_int_equal(rotate.text.start[rotate.text.length - 1], '}');
}

TEST(the_new_lines_are_those_that_the_lesson_before_lacks) {
    Listing listing = {0};
    listing_set(&listing, "new.c", "a\r\n\tb\r\nnew\r\n\r\nc\r\nchanged\r\n");
    listing_compare(&listing, "a\nb\ngone\nc\nd\n");
    assert_int_equal(listing.new_count, 2);
    assert_true(listing.lines[2].is_new && listing.lines[5].is_new);
    listing_free(&listing);
}

static uint64_t memory_after_the_demo(const char *cart, const Lesson *lesson) {
    cart_open(cart, lesson->demo, NULL);
    cart_frames(lesson->still);
    return hash_bytes(0, machine.now.console.ram, RAM_SIZE);
}

TEST(a_copy_of_any_lesson_runs_just_like_it_with_its_own_functions) {
    EACH_LESSON {
        LoadError error;
        const char *name = scratch(format("copy_of_%s", lesson->built_in->name));
        if (!new_cart(name, lesson, &error)) FAIL("%s", error.message);
        char *path = new_cart_path(name, lesson);
        if (memory_after_the_demo(path, lesson) !=
            memory_after_the_demo(lesson->built_in->name, lesson))
            FAIL("%s differs", path);
        for (int i = 0; i < lesson->function_count && !is_folder(path); i++) {
            assert_contains(text_of(path), format("my_%s(", lesson->functions[i].name));
        }
        free(path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_challenge_is_met_by_its_solution_and_not_by_waiting),
        cmocka_unit_test(sweeping_through_the_answer_is_not_finding_it),
        cmocka_unit_test(texts_and_formulas_have_a_value_for_every_number),
        cmocka_unit_test(a_formula_shows_this_frames_numbers_in_the_carts_colours),
        cmocka_unit_test(source_and_toolbox_functions_fit_78_columns),
        cmocka_unit_test(the_new_lines_are_those_that_the_lesson_before_lacks),
        cmocka_unit_test(a_copy_of_any_lesson_runs_just_like_it_with_its_own_functions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
