// What a beginner is told of each usual mistake in C, under both compilers.
#include "studio/playback/diagnostics.h"
#include "studio/playback/plain_words.h"
#include "studio/study/advice.h"
#include "tests/harness.h"
#include "tests/testing.h"

// Each is the body of a function of its own, on one line. The last swallows the file's end.
static const char *const ERRORS[][2] = {
    {"return v.x ^ 2;", "^ is not a power"},
    {"return v.x ** 2;", "no ** for powers"},
    {"if (a > 0 and a < 1) return 1; return 0;", "write && for and"},
    {"return a > 0 or a < 1;", "|| for or"},
    {"if (not a) return 1; return 0;", "! for not"},
    {"return a % 2;", "fmod"},
    {"return (v + v).x;", "vec2_add"},
    {"return (v * 2).x;", "vec2_scale"},
    {"return abs(a);", "fabs"},
    {"if (a = 1) return 1; return 0;", "write =="},
    {"float b = a return b;", "a ; is missing"},
    {"return lenght;", "nothing is called 'lenght'"},
    {"return vec2_lenght(v);", "no function 'vec2_lenght'"},
    {"return math.sqrt(a);", "no 'math.'"},
    {"return pi;", "write PI"},
    {"let b = 1; return 0;", "begins with its type"},
    {"return 2a;", "needs a *"},
    {"return Vec2(1, 2).x;", "vec2(x, y) in small letters"},
    {"return {a, 1};", "write vec2(x, y)"},
    {"v = {a, 1}; return v.x;", "write vec2(x, y)"},
    {"return vec2_length({3, 4});", "write vec2(x, y)"},
    {"return vec2_length((3, 4));", "vec2(3, 4)"},
    {"Vec2 w = (3, 4); return w.x;", "vec2(3, 4)"},
    {"return v;", "must give one number"},
    {"return vec2_length(a);", "wants a Vec2 here"},
    {"return lerp(v, v, a);", "use vec2_lerp"},
    {"return btn(Z);", "BTN_A"},
    {"float b = v; return b;", "different types"},
    {"Vec2 w = a; return w.x;", "different types"},
    {"return vec2_dot(v);", "needs more values"},
    {"return v.length;", "only .x and .y"},
    {"return a.x;", "has no parts"},
    {"return v[0];", "no array"},
    {"float a = 1; return a;", "'a' is taken"},
    {"return a \u2212 1;", "a long minus"},
    {"if (a > 0) { return 1;", "a } is missing"},
};

static void expect_words(const char *compiler, const char *const (*rows)[2], int count) {
    Buffer source = {0};
    buffer_add_text(&source, "#include \"cart.h\"\n#include \"toolbox/ease.h\"\n");
    for (int i = 0; i < count; i++)
        buffer_printf(&source, "float f%d(Vec2 v, float a) { %s }\n", i, rows[i][0]);
    setenv("CC", compiler, true);
    const char *output = warmwheels("check", scratch_file("wrong.c", source.data)).errors;
    unsetenv("CC");
    free(source.data);
    for (int i = 0; i < count; i++) {
        const char *at = output;
        Diagnostic found = {0};
        while (diagnostics_next(&at, NULL, &found) && found.line < i + 3) continue;
        char *words = plain_words(&found);
        if (!strstr(words, rows[i][1]))
            FAIL("%s, '%s': %s\n%s", compiler, rows[i][0], words, output);
        free(words);
    }
}

TEST(each_compilers_complaint_comes_in_the_same_plain_words) {
    static const char *const NO_RETURN[][2] = {{"if (a > 0) return 1;", "without an answer"}};
    static const char *const COMPILERS[] = {"gcc", "clang -ferror-limit=0"};
    for (int i = 0; i < COUNT(COMPILERS); i++) {
        expect_words(COMPILERS[i], ERRORS, COUNT(ERRORS));
        expect_words(COMPILERS[i], NO_RETURN, COUNT(NO_RETURN)); // gcc sees it only without errors
    }
}

TEST(a_trap_that_compiles_is_named_and_sound_code_is_left_alone) {
    static const char *const ROWS[][2] = {
        {"{ return 1/2 * a; }", "`1 / 2` is 0"},
        {"{ return n ^ 2; }", "not a power"},
        {"{ return abs(a); }", "`fabs`"},
        {"{ if ((a = 1)) return 1; return 0; }", "`==`"},
        {"{ return vec2_rotate(v, 90); }", "90 looks like degrees"},
        {"{ return sin(a + 180); }", "180 looks like degrees"},
        {"{ return sin(a * 180 / PI); }", "nothing to convert"},
        {"{ return cos(a * PI / 180); }", "nothing to convert"},
        {"{ if (a > 0); return 1; }", "ends the `if`"},
        {"{ return 0 <= a < 1; }", "cannot chain"},
        {"{ if (0 < a && a < 1) return sin(a * PI / 2); return 0; }", ""},
        {"{ return 0;\n return a * 2; }", "never run"},
        {"{ return a * 2;\n return 0; }", ""},
        {"{ return p == q == r; }", "`a == b && b == c`"},
        {"{ if (a <= 1 && a != 0) return a * 1 / 2; else return 1.0 / 2 + 4 / 2; }", ""},
        {"{ return vec2_from_angle(45, 90 * PI / 180).x + sin(a) - 120; } // 1/2", ""},
    };
    for (int i = 0; i < COUNT(ROWS); i++) {
        char *advice = advice_on(slice_of(ROWS[i][0]), "return 0;");
        assert_contains(advice, ROWS[i][1]);
        if (!*ROWS[i][1]) assert_string_equal(advice, "");
        free(advice);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_compilers_complaint_comes_in_the_same_plain_words),
        cmocka_unit_test(a_trap_that_compiles_is_named_and_sound_code_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
