// The source of a reader's own copy of a lesson, whole and as an exercise.
#include "tools/tables/tables.h"

#include "runtime/base/embedded.h"
#include "studio/lesson/c_source.h"
#include "studio/lesson/copy.h"
#include "studio/lesson/source_lines.h"
#include "studio/lesson/task.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_COPIED = 64, INDENT = 4 };

// A source file that is being written.
typedef struct {
    Buffer out;
    TextList renamed;               // the functions that get "my_"; these texts are only borrowed
    const char *copied[MAX_COPIED]; // the toolbox's definitions that it already has
    int copied_count;
} Copy;

static const char *renamed_function(const Copy *copy, Token token) {
    for (int i = 0; token.kind >= TOKEN_TYPE && i < copy->renamed.count; i++) {
        if (slice_is(token.text, copy->renamed.items[i])) return copy->renamed.items[i];
    }
    return NULL;
}

static void write_renamed(Copy *copy, const char *at, const char *end) {
    while (at < end) {
        Token token = next_token(at, false);
        if (renamed_function(copy, token)) buffer_add_text(&copy->out, "my_");
        buffer_add(&copy->out, at, (size_t)token.text.length);
        at += token.text.length;
    }
}

static bool is_new(Copy *copy, Definition definition) {
    for (int i = 0; i < copy->copied_count; i++) {
        if (copy->copied[i] == definition.code) return false;
    }
    if (!definition.text.length || copy->copied_count == MAX_COPIED) return false;
    copy->copied[copy->copied_count++] = definition.code;
    return true;
}

// Writes what some code needs and cart.h does not give: the lesson's own functions and, for code
// from a file of the toolbox, what is private to that file.
static void write_needs(Copy *copy, const char *at, const char *end, const char *file) {
    for (Token token; at < end; at += token.text.length) {
        token = next_token(at, false);
        const char *function = renamed_function(copy, token);
        if (!function && !(file && token.kind >= TOKEN_TYPE)) continue;
        Definition needed =
            function ? toolbox_definition(function) : definition_in(file, token.text);
        bool is_private = starts_with(needed.code, "static") || starts_with(needed.code, "enum") ||
                          starts_with(needed.code, "typedef");
        bool in_header = strstr(needed.file, "#ifndef");
        if ((!function && (!is_private || in_header)) || !is_new(copy, needed)) continue;

        const char *needed_end = needed.text.start + needed.text.length;
        write_needs(copy, needed.code, needed_end, needed.file);
        if (function) {
            buffer_printf(&copy->out, "\n// Your own copy of the toolbox's %s. Change it, and see.",
                          function);
        }
        buffer_printf(&copy->out, "\n%.*s%s", (int)(needed.code - needed.text.start),
                      needed.text.start, is_private ? "" : "static ");
        write_renamed(copy, needed.code, needed_end);
        buffer_add_text(&copy->out, "\n");
    }
}

// The copy loads the assets of its own name, so it loses the lesson's `.assets = "..."`. And its
// CART says which lesson it belongs to.
static char *finish(Copy *copy, const char *member, const Lesson *lesson) {
    char *source = buffer_text(&copy->out);
    char *assets = strstr(source, ".assets = \"");
    if (assets) {
        char *end = strchr(strchr(assets, '"') + 1, '"') + 1;
        while (*assets != ',') assets--;
        memmove(assets, end, strlen(end) + 1);
    }
    const char *cart = strstr(source, "\nCART");
    const char *end = cart ? strstr(cart, ");") : NULL;
    if (end) {
        replace_text(&source, new_text("%.*s,\n     .%s = \"%s\"%s", (int)(end - source), source,
                                       member, lesson->name, end));
    }
    return source;
}

static char *whole_copy(const Lesson *lesson, const char *path) {
    const char *source = embedded_file(path).data;
    const char *body = after_includes(source);
    const char *end = source + strlen(source);
    Copy copy = {0};
    for (int i = 0; ends_with(path, ".c") && i < lesson->functions.count; i++) {
        char *name = lesson->functions.items[i];
        if (strcmp(name, "vec2") != 0) copy.renamed.items[copy.renamed.count++] = name; // no maths
    }
    write_renamed(&copy, source, body);
    write_needs(&copy, body, end, NULL);
    write_renamed(&copy, body, end);
    return finish(&copy, "lesson", lesson);
}

// ---- Exercises

// The lines that the exercise takes out of the lesson's main file.
static TextSlice taken_out(const Lesson *lesson) {
    const Exercise *exercise = &lesson->exercise;
    const char *source = embedded_file(lesson->source).data;
    if (*exercise->removed) return lines_find(source, exercise->removed, NULL);
    const char *head = strstr(source, exercise->signature);
    const char *open = head ? strstr(head, "{\n") : NULL;
    const char *close = open ? strstr(open, "\n}") : NULL;
    return close ? (TextSlice){open + 2, (int)(close - open - 1)} : (TextSlice){source, 0};
}

static char *answer_of(const Lesson *lesson) {
    if (*lesson->exercise.answer) return copy_text(lesson->exercise.answer);
    TextSlice lines = taken_out(lesson);
    size_t indent = strspn(lines.start, " ");
    Buffer answer = {0};
    for (const char *at = lines.start; at < lines.start + lines.length;) {
        if (strspn(at, " ") >= indent) at += indent;
        size_t length = strcspn(at, "\n") + 1;
        buffer_add(&answer, at, length);
        at += length;
    }
    return buffer_text(&answer);
}

// The main file, with only a marker where the reader's code goes.
static char *exercise_copy(const Lesson *lesson) {
    const char *source = embedded_file(lesson->source).data;
    const char *end = source + strlen(source);
    Copy copy = {0};
    TextSlice name = part_function(&lesson->exercise);
    if (starts_with(name.start, "my_")) {
        char *replaced = copy_slice((TextSlice){name.start + 3, name.length - 3});
        copy.renamed = (TextList){{replaced}, 1};
        const char *rest = after_includes(source);
        buffer_add(&copy.out, source, (size_t)(rest - source));
        buffer_printf(&copy.out, "\nstatic %s {\n", lesson->exercise.signature);
        buffer_printf(&copy.out, "%*s%s", INDENT, "", EXERCISE_MARKER);
        buffer_add_text(&copy.out, "}\n");
        write_renamed(&copy, rest, end);
        free(replaced);
    } else {
        TextSlice old = taken_out(lesson);
        buffer_add(&copy.out, source, (size_t)(old.start - source));
        buffer_printf(&copy.out, "%*s%s", (int)strspn(old.start, " "), "", EXERCISE_MARKER);
        buffer_add_text(&copy.out, old.start + old.length);
    }
    return finish(&copy, "exercise", lesson);
}

void write_copies(const Lesson *lesson) {
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        if (lesson_owns(lesson, file->path))
            write_table("copies", file->path, whole_copy(lesson, file->path));
    }
    if (!*lesson->exercise.signature && !*lesson->exercise.removed) return;
    write_table("exercises", lesson->name, exercise_copy(lesson));
    write_table("answers", lesson->name, answer_of(lesson));
}
