#include "shell/lesson.h"

#include "cart/machine.h"
#include "desktop/notice.h"
#include "shell/expression.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Adds the rest of the line to a text, between two others.
static void append(TextReader *reader, char *text, size_t size, const char *before,
                   const char *after) {
    TextSlice rest = text_rest(reader);
    size_t used = strlen(text);
    int added =
        snprintf(text + used, size - used, "%s%.*s%s", before, rest.length, rest.start, after);
    if (used + added >= size) text_fail(reader, "this is over %zu bytes; shorten it", size - 1);
}

// Lines run together, and an empty one ends the paragraph.
static void append_prose(TextReader *reader, char *text, size_t size) {
    bool goes_on = *text && !ends_with(text, "\n");
    append(reader, text, size, !text_more(reader) ? "\n" : goes_on ? " " : "", "");
}

static void read_function(TextReader *reader, Lesson *lesson) {
    if (lesson->function_count == MAX_FUNCTIONS) {
        text_fail(reader, "a lesson introduces at most %d functions", MAX_FUNCTIONS);
        return;
    }
    Introduced *function = &lesson->functions[lesson->function_count++];
    snprintf(function->name, sizeof function->name, "%.47s", text_word(reader));
    append(reader, function->alias, sizeof function->alias, "", "");
}

static void read_line(TextReader *reader, Lesson *lesson) {
    enum {
        VERSION,
        ABOUT,
        DEMO,
        STILL,
        SEQUENCE,
        FUNCTION,
        TEXT,
        FORMULA,
        CHALLENGE,
        GOAL,
        HOLD,
        SOLUTION
    };
    static const char *const WORDS[] = {
        "version", "about",     "demo", "still", "chapter",  "function",    "text",
        "formula", "challenge", "goal", "hold",  "solution", "solution-set"};
    static const char *const PROSE[] = {"step", "try"};
    static const char *const UNSHOWN[] = {"point",  "code",  "mark",   "hint", "exercise", "write",
                                          "remove", "blank", "answer", "case", "compare",  "trial",
                                          "slip",   "miss",  "tip",    "word"};
    for (int i = 0; i < COUNT(PROSE); i++) {
        if (text_accept(reader, PROSE[i])) {
            append(reader, lesson->text, sizeof lesson->text, "\n", "\n");
            return;
        }
    }
    for (int i = 0; i < COUNT(UNSHOWN); i++) {
        if (!text_accept(reader, UNSHOWN[i])) continue;
        text_rest(reader);
        return;
    }
    switch (text_choice(reader, "part of a lesson", WORDS, COUNT(WORDS))) {
    case VERSION: text_version(reader, 1); break;
    case ABOUT: append_prose(reader, lesson->about, sizeof lesson->about); break;
    case DEMO: append(reader, lesson->demo, sizeof lesson->demo, "", "\n"); break;
    case STILL: lesson->still = text_integer(reader, "the frame", 1, 36000); break;
    case SEQUENCE: append_prose(reader, lesson->sequence, sizeof lesson->sequence); break;
    case FUNCTION: read_function(reader, lesson); break;
    case TEXT: append_prose(reader, lesson->text, sizeof lesson->text); break;
    case FORMULA: append(reader, lesson->formula, sizeof lesson->formula, "", "\n"); break;
    case CHALLENGE: append_prose(reader, lesson->challenge, sizeof lesson->challenge); break;
    case GOAL: append_prose(reader, lesson->goal, sizeof lesson->goal); break;
    case HOLD: lesson->hold = text_integer(reader, "the frame count", 1, 600); break;
    case SOLUTION: append(reader, lesson->solution, sizeof lesson->solution, "", "\n"); break;
    default: append(reader, lesson->solution, sizeof lesson->solution, "set ", "\n");
    }
}

static void read_lesson(Lesson *lesson, const BuiltIn *built_in) {
    lesson->built_in = built_in;
    lesson->still = lesson->hold = 1;
    char *path = new_text("assets/lessons/%s.txt", built_in->name);
    const char *text = embedded_file(path).data;
    LoadError error;
    TextReader reader = text_open(path, text ? text : "", &error);
    while (text_next_line(&reader)) read_line(&reader, lesson);
    if (reader.failed) notify("%s", error.message);
    free(path);
}

const Lesson *lessons(void) {
    static Lesson all[MAX_LESSONS + 1];
    if (all[0].built_in) return all;
    for (int i = 0; i < MAX_LESSONS && BUILT_INS[i].name; i++) read_lesson(&all[i], &BUILT_INS[i]);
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
    for (ptrdiff_t i = lesson - all + step; i >= 0 && all[i].built_in; i += step) {
        if (is_lesson(&all[i])) return &all[i];
    }
    return NULL;
}

bool lesson_goal_is_met(const Lesson *lesson, int *streak) {
    const char *goal = lesson->goal;
    *streak = *goal && expression_value(&goal) > 0 && !*goal ? *streak + 1 : 0;
    return *streak >= lesson->hold;
}

static void fill_in(FilledText *filled, int *length, const char *text, int color) {
    for (; *text && *length < (int)sizeof filled->text - 1; ++*length) {
        filled->text[*length] = *text++;
        filled->colors[*length] = (int8_t)color;
    }
}

// "{expression}" or "{.3 expression}", from after the brace. A lone readout has its own colour.
static const char *fill_number(FilledText *filled, int *length, const char *at, int color) {
    int decimals = 2;
    if (at[0] == '.' && isdigit((unsigned char)at[1]) && at[2] == ' ')
        decimals = at[1] - '0', at += 3;
    char name[NAME_SIZE], number[32];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(at, "}"), at);
    const Watch *shown = watches_find(&machine.readouts, name);

    double value = expression_value(&at);
    if (fabs(value) < 0.5 * pow(10, -decimals)) value = 0; // never "-0.00"
    if (isnan(value) || *at != '}') filled->is_sound = false;
    snprintf(number, sizeof number, "%.*f", decimals, value);
    fill_in(filled, length, isnan(value) ? "?" : number,
            shown && !shown->is_hidden && color < 0 ? shown->color & 15 : color);
    return at + (*at == '}');
}

void lesson_fill(FilledText *filled, const char *marked_up) {
    int length = 0, color = -1;
    filled->is_sound = true;
    for (const char *at = marked_up; *at;) {
        size_t digits = *at == '[' ? strspn(at + 1, "0123456789") : 0;
        if (digits && at[1 + digits] == ' ') {
            color = (int)strtol(at + 1, NULL, 10) & 15;
            at += digits + 2;
        } else if (*at == ']' && color >= 0) {
            color = -1, at++;
        } else if (*at == '{') {
            at = fill_number(filled, &length, at + 1, color);
        } else {
            fill_in(filled, &length, (const char[]){*at++, '\0'}, color);
        }
    }
    filled->text[length] = '\0';
}
