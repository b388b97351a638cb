// A lesson's or a problem's file, and any text as a reader's code, as prose and as a formula.
#include "studio/lesson/lesson.h"
#include "studio/lesson/expression.h"
#include "studio/lesson/formula.h"
#include "studio/study/advice.h"
#include "studio/study/own_function.h"
#include "studio/study/trial_code.h"
#include "tests/fuzz/fuzz.h"

static void read_as_prose_and_arithmetic(const char *text) {
    static const Machine machine = {
        .watches = {.count = 1, .items = {{.name = "x", .is_set = true}}}};
    static FilledText filled;
    Buffer html = {0};
    markup_fill(&filled, text, &machine);
    markup_write_html(&html, &filled);
    static Formula formula;
    formula_fill(&formula, text, &machine);
    formula_write_html(&html, &formula);
    free(html.data);
    expression_value(&machine, &text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    Lesson lesson;
    if (lesson_read(&lesson, "fuzz", text, &(LoadError){""})) {
        for (int i = 0; i < lesson.step_count; i++) {
            read_as_prose_and_arithmetic(lesson.steps[i].text);
            read_as_prose_and_arithmetic(lesson.steps[i].formula);
        }
        read_as_prose_and_arithmetic(lesson.challenge.goal);
    }
    lesson_free(&lesson);
    Problem problem;
    problem_read(&problem, "fuzz", text, &(LoadError){""});
    problem_free(&problem);
    free(source_with_trial("fuzz.c", text));
    task_focus(text, &(int){0}, &(int){0});
    free(advice_on(slice_of(text), "return 0;"));
    free(own_toolbox_piece(&(Exercise){.signature = "int my_f(int a)"}, text));
    read_as_prose_and_arithmetic(text);
    free(text);
    return 0;
}
