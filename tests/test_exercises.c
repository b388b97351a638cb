// Each lesson's exercise, and what the checker says of a wrong answer.
#include "studio/lesson/copy.h"
#include "studio/project/new_cart.h"
#include "studio/study/checker.h"
#include "tests/harness.h"
#include "tests/testing.h"
#include "tests/variants.h"

static Session *variant_session;

// Writes the exercise with some lines in place of its placeholder, and gives its path.
static const char *written_with(const Lesson *lesson, const char *body) {
    static int count;
    static char path[256];
    const char *name = scratch(format("%s%d", lesson->name, count++));
    Template template = {lesson, .is_task = true};
    assert_true(new_cart(name, template, &(LoadError){""}));
    snprintf(path, sizeof path, "%s%s", name, lesson_is_folder(lesson) ? "" : ".c");
    char *source = copy_exercise_source(lesson, lesson->source, body);
    file_write(lesson_is_folder(lesson) ? format("%s/%s", path, base_name(lesson->source)) : path,
               (Bytes){source, strlen(source)}, &(LoadError){""});
    const char *marker = strstr(source, "// your turn\n");
    assert_true(marker && !strstr(marker + 1, "// your turn"));
    free(source);
    return path;
}

// Mutants that do just what the answer does, each as its changed line.
static const char *const EQUIVALENT[] = {
    "atan2: angle <= 0",                   // straight up as a full turn, which is allowed
    "move: x >= 230",                      // it is then set to what it is
    "move: x <= 10",                       // likewise
    "move: (x < (10 + 1))",                // likewise
    "move: (x > (230 + 1))",               // x is always even
    "follower: gap >= PI",                 // no float is exactly PI
    "follower: gap <= -PI",                // likewise
    "ray: normal = (vec2_right",           // the normal's length cancels in the division
    "ray: distance >= ray.length) return", // it then gives that same length
};

static bool is_equivalent(const Lesson *lesson, const char *mutant) {
    for (int i = 0; i < COUNT(EQUIVALENT); i++) {
        const char *entry = EQUIVALENT[i], *name = format("%s: ", lesson->name);
        if (starts_with(entry, name) && strstr(mutant, entry + strlen(name))) return true;
    }
    return false;
}

static void open_with(const Lesson *lesson, const Variants *variants) {
    char *body = variants_body(variants, "chosen_variant");
    if (strcmp(lesson->name, "pixel") == 0) { // its line declares a name, which must outlive it
        for (char *at = body; (at = strstr(at, "int twin_x"));) memset(at, ' ', strlen("int"));
        replace_text(&body, new_text("int twin_x;\n%s", body));
    }
    Run *run = cart_open(written_with(lesson, body), NULL, NULL);
    free(body);
    variant_session = run->session;
}

static Verdict verdict_on(const Lesson *lesson, int variant) {
    const Program *program = variant_session->program;
    CartCode original = native_code(built_in_named(lesson->name)->cart);
    chosen_variant = variant;
    return task_check(
        (Task){lesson},
        (CheckedCart){program->code, program->name, session_silent_host(variant_session)},
        (CheckedCart){&original, lesson->name});
}

TEST(in_every_exercise_the_answer_passes_and_the_blank_a_near_miss_and_each_mutant_fail) {
    int faults = 0, mutants = 0;
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1)) {
        const Exercise *exercise = &lesson->exercise;
        if (exercise->hints.count != 2 || !*exercise->wrong_answer || !exercise->compared.count ||
            (*exercise->signature && exercise->cases.count < 5) ||
            (*exercise->removed && exercise->drives.count < 3))
            FAIL("%s: its exercise is not whole", lesson->name);
        Variants variants = {0};
        char *answer = exercise_answer(lesson);
        variants_add(&variants, answer);
        variants_add(&variants, exercise->blank);
        variants_add(&variants, exercise->wrong_answer);
        mutants += variants_add_mutants(&variants, answer);
        open_with(lesson, &variants);
        for (int i = 0; i < variants.count; i++) {
            Verdict verdict = verdict_on(lesson, i);
            if (verdict.passed == (i == 0 || is_equivalent(lesson, variants.bodies[i]))) continue;
            print_error("%s: %s:\n%s", lesson->name,
                        verdict.passed ? "this passes" : verdict.message, variants.bodies[i]);
            faults++;
        }
        variants_free(&variants);
        free(answer);
    }
    cart_close();
    print_message("%d mutants\n", mutants);
    assert_int_equal(faults, 0);
}

static Outcome check_of(const char *lesson, const char *body) {
    return warmwheels("check", written_with(lesson_of(built_in_named(lesson)), body));
}

TEST(a_failure_is_told_in_numbers_and_a_common_mistake_is_named) {
    Outcome backward =
        check_of("rotation", "return complex_rotate(complex_from_angle(-angle), v);");
    assert_int_equal(backward.status, 1);
    assert_contains(backward.errors, "turning (5, 0) by 1.57 gave (0, -5); it should be (0, 5)");
    assert_contains(backward.errors, "wrong way");
    assert_contains(
        check_of("rotation",
                 "Vec2 r = complex_rotate(complex_from_angle(angle), v); return vec2(r.y, r.x);")
            .errors,
        "swapped");
    assert_contains(
        check_of("rotation",
                 "Vec2 r = complex_rotate(complex_from_angle(angle), v); return vec2(r.x, -r.y);")
            .errors,
        "y is mirrored");
    assert_contains(
        check_of("atan2", "return atan2(v.x, -v.y) * 180 / PI + (v.x < 0) * 360;").errors,
        "degrees");
    assert_contains(check_of("rotation", "int a[2] = {0}; return vec2(a[(int)v.x], angle);").errors,
                    "index 5 is beyond");
}

TEST(calling_the_function_that_is_asked_for_fails) {
    assert_contains(check_of("rotation", "return vec2_rotate(v, angle);").errors,
                    "it calls vec2_rotate");
    assert_contains(check_of("sine", "return vec2_from_angle(radius, angle);").errors,
                    "it calls vec2_from_angle");
}

TEST(a_mistake_in_lines_is_named_by_the_drive_that_shows_it) {
    static const char *const ROWS[][3] = {
        {"direct", "if (btn(BTN_A)) state.position.y -= speed;", "Up is a throttle too"},
        {"velocity",
         "state.position = vec2_add(state.position, state.velocity);\n"
         "if (throttle) state.velocity = vec2_add(state.velocity, push);",
         "change the velocity first"},
        {"friction", "state.velocity = vec2_scale(state.velocity, friction);", "The brake keeps"},
        {"laps", "(void)near; if (beyond) state.gates++;", "from any distance"},
        {"tiles",
         "state.box.position = vec2_add(state.box.position, way);\n"
         "if (is_blocked()) state.box.position = vec2_sub(state.box.position, way);",
         "should slide"},
    };
    for (int i = 0; i < COUNT(ROWS); i++)
        assert_contains(check_of(ROWS[i][0], ROWS[i][1]).errors, ROWS[i][2]);
}

TEST(any_right_way_passes_and_one_that_is_right_only_in_the_lesson_fails) {
    assert_string_equal(
        check_of("rotation", "return vec2_from_angle(vec2_length(v), vec2_angle(v) + angle);").out,
        "ok\n");
    assert_string_equal(
        check_of("atan2", "float a = atan2f(v.y, v.x) + PI / 2; if (a < 0) a += 2 * PI; return a;")
            .out,
        "ok\n");
    assert_contains(check_of("normalize", "if (v.x == 0) return v; float l = vec2_length(v);"
                                          "return vec2(v.x / l, v.y / l);")
                        .errors,
                    "(0, 5)");
    assert_int_equal(
        check_of("rotation", "return v.x == 5 ? v : complex_rotate(complex_from_angle(angle), v);")
            .status,
        1);
    assert_int_equal(check_of("rotation", "return vec2_from_angle(20, angle);").status, 1);
}

TEST(from_a_terminal_it_fails_until_it_is_right_whatever_becomes_of_the_marker) {
    assert_int_equal(warmwheels("new", scratch("mine"), "--exercise", "rotation").status, 0);
    assert_int_equal(warmwheels("check", scratch("mine.c")).status, 1);
    const char *blank = text_of(scratch("mine.c"));
    const char *marker = strstr(blank, "// your turn");
    char *solved =
        new_text("\xEF\xBB\xBF%.*sreturn complex_rotate(complex_from_angle(angle), v);%s",
                 (int)(marker - blank), blank, strstr(marker, "\n}"));
    assert_string_equal(warmwheels("check", scratch_file("mine.c", solved)).out, "ok\n");
    free(solved);
    assert_int_equal(warmwheels("new", scratch("other"), "--exercise", "nothing").status, 1);
}

TEST(an_exercise_that_was_solved_with_the_last_release_still_passes) {
    assert_string_equal(warmwheels("check", "tests/data/formats/exercise-lines-1.c").out, "ok\n");
    assert_string_equal(warmwheels("check", "tests/data/formats/exercise-function-1.c").out,
                        "ok\n");
}

int main(void) {
    setenv("XDG_DATA_HOME", scratch("data"), true); // where `check` keeps what has passed
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            in_every_exercise_the_answer_passes_and_the_blank_a_near_miss_and_each_mutant_fail),
        cmocka_unit_test(a_failure_is_told_in_numbers_and_a_common_mistake_is_named),
        cmocka_unit_test(calling_the_function_that_is_asked_for_fails),
        cmocka_unit_test(a_mistake_in_lines_is_named_by_the_drive_that_shows_it),
        cmocka_unit_test(any_right_way_passes_and_one_that_is_right_only_in_the_lesson_fails),
        cmocka_unit_test(from_a_terminal_it_fails_until_it_is_right_whatever_becomes_of_the_marker),
        cmocka_unit_test(an_exercise_that_was_solved_with_the_last_release_still_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
