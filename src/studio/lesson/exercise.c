#include "studio/lesson/exercise.h"

#include "runtime/cart/trial.h"
#include "studio/lesson/copy.h"
#include "studio/lesson/expression.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VERSIONS = CART_TRIAL_FIRST_MISTAKE + MAX_LISTED };
static const double CASE_TOLERANCE = 0.01;

// A `case` or a `mistake` is some C, a bar, and some words.
static TextSlice code_part(const char *item) {
    const char *bar = strstr(item, " | ");
    return bar ? (TextSlice){item, (int)(bar - item)} : slice_of(item);
}

static const char *words_part(const char *item) {
    const char *bar = strstr(item, " | ");
    return bar ? bar + strlen(" | ") : "";
}

// ---- The code that tries the function

// Begins a function like the exercise's, named by its version.
static void write_head(Buffer *out, const Lesson *lesson, int version) {
    const char *signature = lesson->exercise.signature;
    TextSlice name = exercise_function(lesson);
    buffer_printf(out, "static %.*swarmwheels_version_%d%s {\n", (int)(name.start - signature),
                  signature, version, name.start + name.length);
}

static void write_versions(Buffer *out, const Lesson *lesson) {
    const TextList *slips = &lesson->exercise.mistakes;
    if (!exercise_replaces_toolbox(lesson)) {
        char *answer = exercise_answer(lesson);
        write_head(out, lesson, CART_TRIAL_RIGHT);
        buffer_printf(out, "%s}\n", answer);
        free(answer);
    }
    for (int i = 0; i < slips->count; i++) {
        TextSlice code = code_part(slips->items[i]);
        write_head(out, lesson, CART_TRIAL_FIRST_MISTAKE + i);
        buffer_printf(out, "return %.*s;\n}\n", code.length, code.start);
    }
}

static void write_call(Buffer *out, const Lesson *lesson, int case_index, int version) {
    TextSlice name = exercise_function(lesson);
    TextSlice arguments = code_part(lesson->exercise.cases.items[case_index]);
    buffer_printf(out, "cart_trial_result(%d, %d, CART_TRIAL_VALUE(", case_index, version);
    if (version == CART_TRIAL_YOURS) {
        buffer_add(out, name.start, (size_t)name.length);
    } else if (version == CART_TRIAL_RIGHT && exercise_replaces_toolbox(lesson)) {
        buffer_add(out, name.start + strlen("my_"), (size_t)name.length - strlen("my_"));
    } else {
        buffer_printf(out, "warmwheels_version_%d", version);
    }
    buffer_printf(out, "(%.*s)));\n", arguments.length, arguments.start);
}

char *exercise_with_trial(const Lesson *lesson, const char *path, const char *source) {
    const Exercise *exercise = &lesson->exercise;
    if (!*exercise->signature) return NULL;
    Buffer out = {0};
    buffer_add_text(&out, "#line 1 \"");
    for (; *path; path++) buffer_printf(&out, "\\%03o", (unsigned char)*path);
    TextSlice name = exercise_function(lesson);
    buffer_printf(&out,
                  "\"\n%s\n#line 1 \"the exercise's check, which needs %.*s as it was declared\"\n"
                  "#include \"cart/trial.h\"\n",
                  skip_byte_order_mark(source), name.length, name.start);
    write_versions(&out, lesson);
    buffer_add_text(&out, "void warmwheels_trial(void) {\n");
    for (int i = 0; i < exercise->cases.count; i++) {
        for (int version = 0; version < CART_TRIAL_FIRST_MISTAKE + exercise->mistakes.count;
             version++)
            write_call(&out, lesson, i, version);
    }
    buffer_add_text(&out, "}\n");
    return out.data;
}

// ---- Comparing, and naming default slips

typedef struct {
    const char *words;
    bool needs_pairs;
    double from_x[2], from_y[2]; // what the right x and the right y each add to the wrong x and y
} CommonMistake;

static const CommonMistake COMMON_MISTAKES[] = {
    {"The y is mirrored. On the screen y grows down, so check its sign.", true, {1, 0}, {0, -1}},
    {"The x is mirrored. Check its sign.", true, {-1, 0}, {0, 1}},
    {"The x and the y are swapped.", true, {0, 1}, {1, 0}},
    {"The sign is the wrong way round.", false, {-1, 0}, {0, -1}},
    {"That is in degrees, and it should be in radians.", false, {57.29577951, 0}, {0, 0}},
};

// The default slips that agree with all that has been seen, a bit each.
typedef unsigned Suspects;

static bool agrees(CartTrialValue got, double x, double y, double tolerance) {
    return fabs(got.x - x) <= tolerance && fabs(got.y - y) <= tolerance;
}

static Suspects suspects_of(CartTrialValue got, CartTrialValue want, double tolerance) {
    Suspects suspects = 0;
    for (int i = 0; i < COUNT(COMMON_MISTAKES); i++) {
        const CommonMistake *mistake = &COMMON_MISTAKES[i];
        double x = want.x * mistake->from_x[0] + want.y * mistake->from_y[0];
        double y = want.x * mistake->from_x[1] + want.y * mistake->from_y[1];
        bool applies = !mistake->needs_pairs || want.type == CART_TRIAL_PAIR;
        if (applies && agrees(got, x, y, tolerance * fmax(1, mistake->from_x[0])))
            suspects |= 1U << i;
    }
    return suspects;
}

static void name_common_mistake(Verdict *verdict, Suspects suspects) {
    if (suspects && !verdict->mistake[0])
        snprintf(verdict->mistake, sizeof verdict->mistake, "%s",
                 COMMON_MISTAKES[__builtin_ctz(suspects)].words);
}

// Up to two decimals, without needless zeros.
static const char *number_text(double value) {
    return isnan(value) ? "no number" : temp_text("%.7g", round(value * 100) / 100 + 0.0);
}

static const char *value_text(CartTrialValue value) {
    if (value.type == CART_TRIAL_TRUTH) return value.x != 0 ? "true" : "false";
    if (value.type != CART_TRIAL_PAIR) return number_text(value.x);
    return temp_text("(%s, %s)", number_text(value.x), number_text(value.y));
}

static Timeline *open_checked_cart(CheckedCart checked, const char *input) {
    Script script = {0};
    script_read(&script, "input", input, &(LoadError){""});
    return timeline_open(checked.code, checked.name, &script, checked.host, false);
}

// ---- The cases

static CartTrialValue results[MAX_LISTED][VERSIONS];
static int cases_tried;

void cart_trial_result(int case_index, int version, CartTrialValue value) {
    if (case_index < 0 || case_index >= MAX_LISTED || version < 0 || version >= VERSIONS) return;
    results[case_index][version] = value;
    cases_tried = case_index + 1;
}

static bool version_agrees(int case_index, int version) {
    CartTrialValue other = results[case_index][version];
    return agrees(results[case_index][CART_TRIAL_YOURS], other.x, other.y, CASE_TOLERANCE);
}

// Straight up may round to either end of the range of angles.
static bool is_right(const Exercise *exercise, int case_index) {
    double got = results[case_index][CART_TRIAL_YOURS].x;
    double want = results[case_index][CART_TRIAL_RIGHT].x;
    bool is_in_range = got >= -CASE_TOLERANCE && got <= 2 * PI + CASE_TOLERANCE;
    if (exercise->gives_angle && is_in_range)
        return fabs(remainder(got - want, 2 * PI)) <= CASE_TOLERANCE;
    return version_agrees(case_index, CART_TRIAL_RIGHT);
}

static void name_mistake_in_cases(Verdict *verdict, const Exercise *exercise) {
    for (int mistake = 0; mistake < exercise->mistakes.count && !verdict->mistake[0]; mistake++) {
        bool fits = true;
        for (int i = 0; i < cases_tried; i++)
            fits &= version_agrees(i, CART_TRIAL_FIRST_MISTAKE + mistake);
        if (fits)
            snprintf(verdict->mistake, sizeof verdict->mistake, "%s",
                     words_part(exercise->mistakes.items[mistake]));
    }
    Suspects suspects = ~0U;
    for (int i = 0; i < cases_tried; i++) {
        suspects &=
            suspects_of(results[i][CART_TRIAL_YOURS], results[i][CART_TRIAL_RIGHT], CASE_TOLERANCE);
    }
    name_common_mistake(verdict, suspects);
}

static void try_cases(Verdict *verdict, const Exercise *exercise, CheckedCart yours) {
    Timeline *timeline = open_checked_cart(yours, "");
    cases_tried = 0;
    if (!timeline->failed && !machine_call(&timeline->machine, yours.code->trial)) {
        const char *tried = exercise->cases.items[min_int(cases_tried, exercise->cases.count - 1)];
        snprintf(verdict->message, sizeof verdict->message, "%.200s stopped the cart: %.700s",
                 words_part(tried), timeline->machine.failure);
    }
    timeline_close(timeline);
    for (int i = 0; i < cases_tried && !verdict->message[0]; i++) {
        if (is_right(exercise, i)) continue;
        snprintf(verdict->message, sizeof verdict->message, "%s gave %s; it should be %s",
                 words_part(exercise->cases.items[i]), value_text(results[i][CART_TRIAL_YOURS]),
                 value_text(results[i][CART_TRIAL_RIGHT]));
        name_mistake_in_cases(verdict, exercise);
    }
}

// ---- The inputs

// Names that end in x and y, side by side, are one vector.
static bool begins_pair(const TextList *names, int index) {
    return index + 1 < names->count && ends_with(names->items[index], "x") &&
           ends_with(names->items[index + 1], "y");
}

static CartTrialValue value_in(const Timeline *timeline, const TextList *names, int index) {
    double x = named_value(&timeline->machine, names->items[index]);
    if (!begins_pair(names, index)) return cart_trial_number(x);
    return (CartTrialValue){CART_TRIAL_PAIR, x,
                            named_value(&timeline->machine, names->items[index + 1])};
}

// False if they differ in this frame, which is then put in the verdict unless that has a message.
static bool compare_frame(Verdict *verdict, const Exercise *exercise, const Timeline *yours,
                          const Timeline *right) {
    const TextList *names = &exercise->compared;
    if (yours->failed && !verdict->message[0])
        snprintf(verdict->message, sizeof verdict->message, "%.1000s", yours->machine.failure);
    for (int i = 0; !yours->failed && i < names->count; i += 1 + begins_pair(names, i)) {
        CartTrialValue got = value_in(yours, names, i);
        CartTrialValue want = value_in(right, names, i);
        if (isnan(want.x) || agrees(got, want.x, want.y, exercise->tolerance)) continue;
        if (verdict->message[0]) return false;
        const char *name = begins_pair(names, i)
                               ? temp_text("(%s, %s)", names->items[i], names->items[i + 1])
                               : names->items[i];
        snprintf(verdict->message, sizeof verdict->message,
                 "in frame %d, %s is %s; it should be %s", timeline_frame(right), name,
                 value_text(got), value_text(want));
        name_common_mistake(verdict, suspects_of(got, want, exercise->tolerance / 4));
        return false;
    }
    return !yours->failed;
}

static void compare_on(Verdict *verdict, const Exercise *exercise, const char *input,
                       CheckedCart your_cart, CheckedCart right_cart) {
    Timeline *yours = open_checked_cart(your_cart, input);
    Timeline *right = open_checked_cart(right_cart, input);
    while (!verdict->input && timeline_frame(right) < right->scripted && timeline_step(right)) {
        timeline_step(yours);
        if (compare_frame(verdict, exercise, yours, right)) continue;
        verdict->input = input;
        verdict->frame = timeline_frame(right);
    }
    timeline_close(yours);
    timeline_close(right);
}

Verdict exercise_check(const Lesson *lesson, CheckedCart yours, CheckedCart right) {
    const Exercise *exercise = &lesson->exercise;
    Verdict verdict = {0};
    if (yours.code->trial) try_cases(&verdict, exercise, yours);
    const char *inputs[] = {lesson->demo, lesson->challenge.solution, exercise->trial};
    for (int i = 0; i < COUNT(inputs) && !verdict.input; i++)
        compare_on(&verdict, exercise, inputs[i], yours, right);
    verdict.passed = !verdict.message[0];
    return verdict;
}
