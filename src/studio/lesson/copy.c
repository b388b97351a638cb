#include "studio/lesson/copy.h"

#include "runtime/base/embedded.h"

#include <stdlib.h>
#include <string.h>

// "" if there is none. It makes no temporary text, since an exercise is compiled on any thread.
static const char *table(const char *kind, const char *name) {
    char *path = new_text("tables/%s/%s", kind, name);
    const char *text = embedded_file(path).data;
    free(path);
    return text ? text : "";
}

char *copy_lesson_source(const char *path) {
    return copy_text(table("copies", path));
}

void write_indented(Buffer *out, const char *lines, int indent) {
    for (int length; *lines; lines += length + (lines[length] == '\n')) {
        length = (int)strcspn(lines, "\n");
        buffer_printf(out, "%*s%.*s\n", length ? indent : 0, "", length, lines);
    }
}

char *copy_exercise_source(const Lesson *lesson, const char *path, const char *body) {
    const char *source = table("exercises", lesson->name);
    const char *marker = strstr(source, EXERCISE_MARKER);
    if (!marker || strcmp(path, lesson->source) != 0) return copy_text(embedded_file(path).data);
    int indent = 0;
    while (marker[-1 - indent] == ' ') indent++;
    const char *rest = marker + strlen(EXERCISE_MARKER);
    Buffer out = {0};
    buffer_add(&out, source, (size_t)(rest - source));
    write_indented(&out, body, indent);
    buffer_add_text(&out, rest);
    return out.data;
}

char *exercise_answer(const Lesson *lesson) {
    return copy_text(table("answers", lesson->name));
}
