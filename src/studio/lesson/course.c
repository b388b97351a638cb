#include "studio/lesson/course.h"

#include "studio/lesson/c_source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void read_problem(Problem *problem, const char *folder, const char *name) {
    char *path = new_text("assets/%s/%s.txt", folder, name);
    const char *text = embedded_file(path).data;
    LoadError error;
    if (!problem_read(problem, path, text ? text : "", &error))
        fprintf(stderr, "%s\n", error.message);
    free(path);
}

static void read_built_in(Lesson *lesson, const BuiltIn *built_in) {
    char *path = new_text("assets/lessons/%s.txt", built_in->name);
    const char *text = embedded_file(path).data;
    LoadError error;
    if (!lesson_read(lesson, path, text ? text : "", &error))
        fprintf(stderr, "%s\n", error.message);
    free(path);
    read_problem(&lesson->problem, "problems", built_in->name);
    read_problem(&lesson->game, "games", built_in->name);
    lesson->name = built_in->name;
    lesson->title = built_in->cart->title;
    lesson->source = built_in->source;
}

const Lesson *lessons(void) {
    static Lesson all[MAX_LESSONS + 1];
    if (all[0].name) return all;
    for (int i = 0; i < MAX_LESSONS && BUILT_INS[i].name; i++)
        read_built_in(&all[i], &BUILT_INS[i]);
    return all;
}

const Lesson *lesson_of(const BuiltIn *built_in) {
    return built_in ? &lessons()[built_in - BUILT_INS] : NULL;
}

const Lesson *lesson_named(const char *name, LoadError *error) {
    const Lesson *lesson = lesson_of(built_in_named(name));
    if (is_lesson(lesson)) return lesson;
    if (lesson) {
        load_fail(error, "warmwheels: '%s' is a game, not a lesson; write: warmwheels run %s", name,
                  name);
    } else {
        load_fail(error,
                  "warmwheels: there is no lesson '%s'; did you mean '%s'? 'warmwheels list' names "
                  "them all",
                  name, built_in_nearest(name)->name);
    }
    return NULL;
}

const Lesson *lesson_beside(const Lesson *lesson, int step) {
    const Lesson *all = lessons();
    for (ptrdiff_t i = lesson - all + step; i >= 0 && all[i].name; i += step) {
        if (is_lesson(&all[i])) return &all[i];
    }
    return NULL;
}

bool lesson_ends_course(const Lesson *lesson) {
    int games_to_come = 0;
    for (const Lesson *later = lesson; (later = lesson_beside(later, 1));)
        games_to_come += later->game.part_count > 0;
    return lesson->game.part_count && games_to_come <= 1;
}

Task task_of_lesson(const char *name, TaskKind kind, LoadError *error) {
    const Lesson *lesson = lesson_named(name, error);
    while (lesson && kind == TASK_GAME && !lesson->game.part_count && lesson_beside(lesson, 1))
        lesson = lesson_beside(lesson, 1);
    if (!lesson || (int)kind < task_count(lesson)) return (Task){lesson, kind};
    load_fail(error, "warmwheels: the lesson '%s' has no %s", name, TASK_NAMES[kind]);
    return (Task){0};
}

static Task task_of_slice(TextSlice name, TaskKind kind) {
    char *copy = copy_slice(name);
    Task task = task_of_lesson(copy, kind, &(LoadError){""});
    free(copy);
    return task;
}

Task task_of_cart(const Cart *cart) {
    if (!cart->exercise) return (Task){0};
    TextSlice name = {cart->exercise, (int)strcspn(cart->exercise, "/")};
    TaskKind kind = TASK_KINDS - 1;
    while (kind > TASK_EXERCISE && !ends_with(name.start + name.length, TASK_NAMES[kind])) kind--;
    return task_of_slice(name, kind);
}

const Lesson *lesson_behind(const Cart *cart) {
    if (cart->exercise) return task_of_cart(cart).lesson;
    return cart->lesson ? lesson_named(cart->lesson, &(LoadError){""}) : NULL;
}

Task task_named_in(const char *source) {
    static const char *const BEFORE[TASK_KINDS][2] = {
        {"exercise", "="}, {"CART_PROBLEM", "("}, {"CART_GAME", "("}};
    Token before[3] = {0}; // the latest is the last
    for (Token token; (token = next_word(&source, false)).text.length;) {
        for (TaskKind kind = 0; token.kind == TOKEN_STRING && kind < TASK_KINDS; kind++) {
            if (!before[0].text.length || !slice_is(before[1].text, BEFORE[kind][0]) ||
                !slice_is(before[2].text, BEFORE[kind][1]) ||
                (kind == TASK_EXERCISE && !slice_is(before[0].text, ".")))
                continue;
            return task_of_slice(
                (TextSlice){token.text.start + 1, max_int(token.text.length - 2, 0)}, kind);
        }
        before[0] = before[1];
        before[1] = before[2];
        before[2] = token;
    }
    return (Task){0};
}
