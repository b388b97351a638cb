#include "studio/lesson/course.h"

#include "studio/lesson/c_source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void read_built_in(Lesson *lesson, const BuiltIn *built_in) {
    char *path = new_text("assets/lessons/%s.txt", built_in->name);
    const char *text = embedded_file(path).data;
    LoadError error;
    if (!lesson_read(lesson, path, text ? text : "", &error))
        fprintf(stderr, "%s\n", error.message);
    free(path);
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

const Lesson *lesson_behind(const Cart *cart) {
    const char *name = cart->exercise ? cart->exercise : cart->lesson;
    return name ? lesson_named(name, &(LoadError){""}) : NULL;
}

const Lesson *exercise_named_in(const char *source) {
    static const char *const BEFORE[] = {".", "exercise", "="};
    int matched = 0;
    for (Token token; (token = next_token(source, false)).text.length;
         source += token.text.length) {
        if (token.kind == TOKEN_COMMENT || strchr(" \t\r\n", *source)) continue;
        if (matched == COUNT(BEFORE) && token.kind == TOKEN_STRING) {
            char *name = copy_slice((TextSlice){source + 1, max_int(token.text.length - 2, 0)});
            const Lesson *lesson = lesson_named(name, &(LoadError){""});
            free(name);
            return lesson;
        }
        matched =
            matched < COUNT(BEFORE) && slice_is(token.text, BEFORE[matched]) ? matched + 1 : 0;
    }
    return NULL;
}
