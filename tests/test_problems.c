// Each lesson's problem and each chapter's game, and the toolbox that the reader gains from them.
#include "studio/lesson/copy.h"
#include "studio/lesson/course.h"
#include "studio/lesson/expression.h"
#include "studio/project/own_toolbox.h"
#include "tests/harness.h"
#include "tests/testing.h"
#include "tests/variants.h"

// The variants of a part are these, and then its known mistakes.
enum { ANSWER, OTHER_ANSWER, BLANK, FIRST_MISTAKE };

static Variants variants_of(const Exercise *part) {
    Variants variants = {0};
    variants_add(&variants, part->answer);
    variants_add(&variants, part->other_answer);
    variants_add(&variants, part->blank);
    for (int i = 0; i < part->mistakes.count; i++) {
        char *body = mistake_body(part->mistakes.items[i]);
        variants_add(&variants, body);
        free(body);
    }
    return variants;
}

// Every part has its variant of the chosen number, or else its answer. The mistakes may call the
// scene's helpers, so those come first here.
static Session *open_variants(Task task) {
    char *bodies[MAX_PARTS];
    for (int i = 0; i < task_part_count(task); i++) {
        Variants variants = variants_of(task_part(task, i));
        bodies[i] = variants_body(&variants, format("chosen_variant - %d", 100 * i));
        variants_free(&variants);
    }
    char *source = problem_source(task, (const char *const *)bodies);
    for (int i = 0; i < task_part_count(task); i++) free(bodies[i]);
    Buffer text = {0};
    buffer_add_text(&text, "#include \"studio/study/scene.h\"\n");
    for (const char *at = task_problem(task)->helpers; (at = strstr(at, "static ")); at++)
        buffer_printf(&text, "%.*s;\n", (int)strcspn(at, "{"), at);
    buffer_add_text(&text, source);
    const char *name = format("%s_%s.c", task.lesson->name, TASK_NAMES[task.kind]);
    Session *session = cart_open(scratch_file(name, text.data), NULL, NULL)->session;
    free(text.data);
    free(source);
    return session;
}

static Verdict verdict_on(Session *session, Task task, int variant) {
    chosen_variant = variant;
    CheckedCart cart = {session->program->code, "", session_silent_host(session)};
    return task_check(task, cart, cart);
}

// Gives how many faults it has printed.
static int check_part(Session *session, Task task, int index) {
    const Exercise *part = task_part(task, index);
    int faults = 0;
    if (part->hints.count < 2 || !part->mistakes.count || !*part->other_answer || !*part->draw)
        FAIL("%s: '%s' is not whole", task.lesson->name, part->signature);
    for (int i = 0; i < FIRST_MISTAKE + part->mistakes.count; i++) {
        Verdict verdict = verdict_on(session, task, 100 * index + i);
        const char *words =
            i < FIRST_MISTAKE ? "" : item_words(part->mistakes.items[i - FIRST_MISTAKE]);
        if (verdict.passed == (i < BLANK) && strcmp(verdict.mistake, words) == 0 &&
            (verdict.passed || verdict.part == index))
            continue;
        print_error("%s, variant %d: %s / %s\n", part->signature, i,
                    verdict.passed ? "it passes" : verdict.message, verdict.mistake);
        faults++;
    }
    return faults;
}

// Its pictures and its game must run, on wrong functions as well as on right ones.
static void play(Session *session, int variant) {
    chosen_variant = variant;
    session_restart(session);
    for (int frame = 0; frame < 60; frame++) {
        int button = frame == 30 ? BTN_B : frame % 8 == 0 ? DOWN : frame % 2 ? RIGHT : BTN_A;
        cart_frame_with((Input){.buttons = 1U << button});
    }
}

TEST(two_right_answers_pass_and_the_blank_and_each_known_mistake_fail_with_its_words) {
    int faults = 0;
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1)) {
        const Lesson *next = lesson_beside(lesson, 1);
        bool ends_chapter = !next || strcmp(next->chapter, lesson->chapter) != 0;
        if (lesson->problem.part_count != 1 || (lesson->game.part_count >= 3) != ends_chapter)
            FAIL("%s lacks its problem, or its chapter's game", lesson->name);
        for (Task task = {lesson, TASK_PROBLEM}; (int)task.kind < task_count(lesson); task.kind++) {
            Session *session = open_variants(task);
            for (int i = 0; i < task_part_count(task); i++) faults += check_part(session, task, i);
            play(session, BLANK);
            play(session, ANSWER);
        }
    }
    cart_close();
    assert_int_equal(faults, 0);
}

static const char *solved(const char *lesson, TaskKind kind, const char *body) {
    const char *bodies[MAX_PARTS] = {body};
    char *source = problem_source((Task){lesson_of(built_in_named(lesson)), kind}, bodies);
    const char *path = scratch_file(format("solved_%s.c", lesson), source);
    free(source);
    return path;
}

TEST(from_a_terminal_a_problem_is_a_short_file_without_its_answer) {
    assert_int_equal(warmwheels("new", scratch("mine"), "--problem", "rotation").status, 0);
    const char *text = text_of(scratch("mine.c"));
    assert_contains(text, "exhaust pipe");
    assert_null(strstr(text, "vec2_rotate"));
    int first, last;
    assert_true(task_focus(text, &first, &last));
    assert_int_equal(last - first, 3);
    Outcome blank = warmwheels("check", scratch("mine.c"));
    assert_int_equal(blank.status, 1);
    assert_contains(blank.errors,
                    "pointing up: exhaust_place(car = (120, 68), angle = 0) gave "
                    "(120, 68); it should be (123, 78). It is right in 0 of 40 cases");
    assert_int_equal(warmwheels("new", scratch("game"), "--game", "arrow").status, 0);
    assert_contains(text_of(scratch("game.c")), "CART_GAME(\"displacement\")");
    assert_int_equal(warmwheels("new", scratch("no"), "--problem", "race").status, 1);
    assert_contains(warmwheels("check", solved("follower", TASK_PROBLEM,
                                               "return angle_toward(body, sound, limit);"))
                        .errors,
                    "it calls angle_toward");
}

TEST(a_function_that_passes_is_kept_with_its_helpers_and_a_lesson_runs_on_it) {
    const char *data = scratch("kept");
    assert_int_equal(warmwheels("new", scratch("length"), "--exercise", "arrow").status, 0);
    const char *blank = text_of(scratch("length.c"));
    const char *head = strstr(blank, "static float my_vec2_length");
    char *source = new_text("%.*s#define TWO 2\nfloat square(float x) { return pow(x, TWO); }\r\n"
                            "static float my_vec2_length(Vec2 v) {\n"
                            "    trace(\"mine\");\n    return sqrt(square(v.x) + square(v.y));%s",
                            (int)(head - blank), blank, strstr(head, "\n}"));
    assert_int_equal(warmwheels("check", scratch("length.c"), "--data-dir", data).status, 1);
    assert_null(strstr(warmwheels("toolbox", "--data-dir", data).out, "own_vec2_length"));
    assert_string_equal(
        warmwheels("check", scratch_file("length.c", source), "--data-dir", data).out, "ok\n");
    free(source);
    assert_contains(warmwheels("toolbox", "--data-dir", data).out, "own_vec2_length_square(v.x)");

    const Lesson *prototype = lesson_of(built_in_named("prototype"));
    char *folder = new_text("%s/toolbox", data);
    char *used = own_toolbox_used_by(folder, prototype);
    assert_string_equal(used, "vec2_length");
    assert_true(own_toolbox_write_cart(folder, prototype, scratch("on_mine"), &(LoadError){""}));
    cart_open("prototype", prototype->demo, NULL);
    cart_frames(200);
    double x = watched("x");
    cart_open(scratch("on_mine"), prototype->demo, NULL);
    cart_frames(200);
    assert_near(watched("x"), x, 0.01);
    assert_contains(said(), "mine");
    cart_close();
    free(used);
    free(folder);
}

static void keep_answers(const char *folder, Task task) {
    const char *answers[MAX_PARTS] = {0};
    char *answer = exercise_answer(task.lesson);
    for (int i = 0; i < task_part_count(task); i++) answers[i] = task_part(task, i)->answer;
    char *source = task.kind == TASK_EXERCISE
                       ? copy_exercise_source(task.lesson, task.lesson->source, answer)
                       : problem_source(task, answers);
    for (int i = 0; i < task_part_count(task); i++) {
        char *piece = own_toolbox_piece(task_part(task, i), source);
        Verdict verdict = {0};
        verdict.parts[i] = (PartVerdict){true, piece};
        assert_true(own_toolbox_keep(folder, task, &verdict, &(LoadError){""}));
        free(piece);
    }
    free(source);
    free(answer);
}

static const Timeline *cart_after_demo(const char *cart, const Lesson *lesson) {
    const Timeline *timeline = cart_open(cart, lesson->demo, NULL)->timeline;
    cart_frames(lesson->still);
    return timeline;
}

// `make soak` tries every lesson. Otherwise it is the prototype, and the one with several files.
TEST(the_toolbox_of_a_whole_course_compiles_as_one_and_the_lessons_run_on_it_as_before) {
    char *folder = copy_text(scratch("whole/toolbox"));
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1)) {
        for (Task task = {lesson}; (int)task.kind < task_count(lesson); task.kind++)
            keep_answers(folder, task);
    }
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1)) {
        if (!getenv("WARMWHEELS_SOAK") && !strstr("prototype polygons", lesson->name)) continue;
        const char *name = lesson->exercise.compared.items[0];
        double right = named_value(&cart_after_demo(lesson->name, lesson)->machine, name);
        char *cart = copy_text(scratch(format("whole/%s", lesson->name)));
        assert_true(own_toolbox_write_cart(folder, lesson, cart, &(LoadError){""}));
        double yours = named_value(&cart_after_demo(cart, lesson)->machine, name);
        if (fabs(yours - right) > 0.1)
            FAIL("%s: %s is %g, not %g", lesson->name, name, yours, right);
        free(cart);
    }
    cart_close();
    free(folder);
    assert_int_equal(
        warmwheels("new", scratch("dog"), "--from", "own", "--data-dir", scratch("whole")).status,
        0);
    Outcome game = warmwheels("check", scratch("dog.c"), "--frames", "60");
    assert_string_equal(game.errors, "");
    assert_contains(text_of(scratch("my_toolbox.h")), "own_can_creep_up");
}

int main(void) {
    setenv("XDG_DATA_HOME", scratch("data"), true); // where `check` keeps what has passed
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            two_right_answers_pass_and_the_blank_and_each_known_mistake_fail_with_its_words),
        cmocka_unit_test(from_a_terminal_a_problem_is_a_short_file_without_its_answer),
        cmocka_unit_test(a_function_that_passes_is_kept_with_its_helpers_and_a_lesson_runs_on_it),
        cmocka_unit_test(
            the_toolbox_of_a_whole_course_compiles_as_one_and_the_lessons_run_on_it_as_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
