#include "studio/study/checker.h"

#include "studio/lesson/expression.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// ---- Comparing, and naming common mistakes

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

// The common mistakes that agree with all that has been seen, a bit each.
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

// Rounded to a multiple of 1 / scale, without needless zeros.
static const char *number_text(double value, double scale) {
    return isnan(value) ? "not a number" : temp_text("%.7g", round(value * scale) / scale + 0.0);
}

static const char *value_text(CartTrialValue value, double scale) {
    if (value.type == CART_TRIAL_TRUTH) return value.x != 0 ? "true" : "false";
    if (value.type != CART_TRIAL_PAIR) return number_text(value.x, scale);
    return temp_text("(%s, %s)", number_text(value.x, scale), number_text(value.y, scale));
}

const char *cart_trial_text(CartTrialValue value) {
    return value_text(value, 100);
}

static Timeline *open_checked_cart(CheckedCart checked, const char *input) {
    Script script = {0};
    script_read(&script, "input", input, &(LoadError){""});
    return timeline_open(checked.code, checked.name, &script, checked.host, false);
}

// ---- The cases

// What the trial has reported of one part so far.
typedef struct {
    CartTrialNotes notes;
    int tried, failed;
    unsigned mistakes; // the known ones that agree with every result
    Suspects suspects;
    char first_failure[512];
} Findings;

// The trial calls back without a context, so what it reports is gathered here.
static struct {
    Task task; // it has no lesson while no trial runs
    Findings parts[MAX_PARTS];
    int part, index;
    char arguments[256];
} trial;

void cart_trial_part(int part, CartTrialNotes notes) {
    if (!trial.task.lesson || part < 0 || part >= task_part_count(trial.task)) return;
    trial.part = part;
    trial.parts[part] = (Findings){.notes = notes, .mistakes = ~0U, .suspects = ~0U};
}

void cart_trial_case(int index) {
    trial.index = max_int(index, 0);
    trial.arguments[0] = '\0';
}

void cart_trial_argument(const char *name, CartTrialValue value) {
    if (!trial.task.lesson) return;
    size_t used = strlen(trial.arguments);
    snprintf(trial.arguments + used, sizeof trial.arguments - used, "%s%s = %s", used ? ", " : "",
             name, cart_trial_text(value));
}

static const char *case_words(void) {
    const Exercise *part = task_part(trial.task, trial.part);
    TextSlice name = part_function(part);
    const char *words =
        trial.index < part->cases.count ? item_words(part->cases.items[trial.index]) : "";
    if (!trial.arguments[0]) return words;
    return temp_text("%s%s%.*s(%s)", words, *words ? ": " : "", name.length, name.start,
                     trial.arguments);
}

void cart_trial_result(CartTrialResult result) {
    if (!trial.task.lesson) return;
    const Exercise *part = task_part(trial.task, trial.part);
    Findings *found = &trial.parts[trial.part];
    found->tried++;
    found->mistakes &= result.mistakes;
    found->suspects &= suspects_of(result.got, result.want, part->case_tolerance);
    if (result.passed || found->failed++) return;
    double scale = part->case_tolerance < 0.01 ? 10000 : 100; // so that the two look different
    snprintf(found->first_failure, sizeof found->first_failure, "%s gave %s; %s %s", case_words(),
             value_text(result.got, scale), *part->accept ? "one right answer is" : "it should be",
             value_text(result.want, scale));
}

static void name_mistake(Verdict *verdict, const char *words) {
    if (!verdict->mistake[0]) snprintf(verdict->mistake, sizeof verdict->mistake, "%s", words);
}

static void explain_part(Verdict *verdict, const Exercise *part, const Findings *found) {
    if (*found->notes.refusal) {
        snprintf(verdict->message, sizeof verdict->message, "%s", found->notes.refusal);
        name_mistake(verdict, "Work it out from simpler things.");
        return;
    }
    const char *score =
        temp_text(". It is right in %d of %d cases", found->tried - found->failed, found->tried);
    snprintf(verdict->message, sizeof verdict->message, "%s%s", found->first_failure,
             *part->given ? score : "");
    name_mistake(verdict, found->notes.advice);
    if (found->mistakes & CART_TRIAL_BLANK) return;
    for (int i = 0; i < part->mistakes.count; i++) {
        if (found->mistakes >> i & 1) name_mistake(verdict, item_words(part->mistakes.items[i]));
    }
    name_common_mistake(verdict, found->suspects);
}

static void try_cases(Verdict *verdict, Task task, CheckedCart yours) {
    Timeline *timeline = open_checked_cart(yours, "");
    memset(&trial, 0, sizeof trial);
    trial.task = task;
    bool has_stopped = timeline->failed || !machine_call(&timeline->machine, yours.code->trial);
    if (has_stopped) {
        verdict->part = trial.part;
        snprintf(verdict->message, sizeof verdict->message, "%.200s stopped the cart: %.700s",
                 timeline->failed ? "its start" : case_words(), timeline->machine.failure);
    }
    trial.task.lesson = NULL;
    timeline_close(timeline);
    for (int i = 0; i < (has_stopped ? trial.part : task_part_count(task)); i++) {
        const Findings *found = &trial.parts[i];
        verdict->parts[i] =
            (PartVerdict){!found->failed && !*found->notes.refusal, found->notes.kept};
        if (verdict->parts[i].passed || verdict->message[0]) continue;
        verdict->part = i;
        explain_part(verdict, task_part(task, i), found);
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
                 cart_trial_text(got), cart_trial_text(want));
        name_common_mistake(verdict, suspects_of(got, want, exercise->tolerance / 4));
        return false;
    }
    return !yours->failed;
}

// An exercise from before the lessons had handles cannot follow an input that drags one.
static bool lacks_dragged_handles(const char *input, const Timeline *yours, const Timeline *right) {
    return !yours->failed && !yours->machine.now.guides.handle_count &&
           right->machine.now.guides.handle_count && strstr(input, "mouse.left");
}

static void compare_on(Verdict *verdict, const Exercise *exercise, const char *input,
                       CheckedCart your_cart, CheckedCart right_cart) {
    Timeline *yours = open_checked_cart(your_cart, input);
    Timeline *right = open_checked_cart(right_cart, input);
    while (!verdict->input && timeline_frame(right) < right->scripted && timeline_step(right)) {
        timeline_step(yours);
        if (lacks_dragged_handles(input, yours, right)) break;
        if (compare_frame(verdict, exercise, yours, right)) continue;
        verdict->input = input;
        verdict->frame = timeline_frame(right);
        break;
    }
    timeline_close(yours);
    timeline_close(right);
}

// Each drive shows one thing about the lines that were asked for, and has its own words for it.
static void compare_on_drives(Verdict *verdict, const Exercise *exercise, CheckedCart yours,
                              CheckedCart right) {
    for (int i = 0; i < exercise->drives.count && !verdict->message[0]; i++) {
        compare_on(verdict, exercise, exercise->drives.items[i], yours, right);
        if (!verdict->message[0]) continue;
        const char *words = exercise->drive_words.items[i];
        TextSlice situation = item_code(words);
        const char *message = temp_text("%.*s: %s", situation.length, words, verdict->message);
        snprintf(verdict->message, sizeof verdict->message, "%s", message);
        snprintf(verdict->mistake, sizeof verdict->mistake, "%s", item_words(words));
    }
}

static void compare_carts(Verdict *verdict, const Lesson *lesson, CheckedCart yours,
                          CheckedCart right) {
    const Exercise *exercise = &lesson->exercise;
    compare_on_drives(verdict, exercise, yours, right);
    const char *inputs[] = {lesson->demo, lesson->challenge.solution, exercise->trial};
    for (int i = 0; i < COUNT(inputs) && !verdict->input; i++)
        compare_on(verdict, exercise, inputs[i], yours, right);
    const char *advice = trial.parts[0].notes.advice;
    if (verdict->message[0] && advice && *advice)
        snprintf(verdict->mistake, sizeof verdict->mistake, "%s", advice);
    verdict->parts[0].passed = !verdict->message[0];
}

Verdict task_check(Task task, CheckedCart yours, CheckedCart right) {
    Verdict verdict = {0};
    if (!yours.code->trial)
        return (Verdict){.message = "its CART must name the exercise as it did"};
    try_cases(&verdict, task, yours);
    if (task.kind == TASK_EXERCISE) compare_carts(&verdict, task.lesson, yours, right);
    verdict.passed = !verdict.message[0];
    return verdict;
}
