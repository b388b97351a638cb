#include "studio/lesson/task.h"

#include "studio/lesson/c_source.h"
#include "studio/lesson/copy.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { COMMENT_WIDTH = 60, HEAD_WIDTH = 66, INDENT = 4 };

const char *const TASK_NAMES[TASK_KINDS] = {"exercise", "problem", "game"};

int task_count(const Lesson *lesson) {
    return 1 + (lesson->problem.part_count > 0) + (lesson->game.part_count > 0);
}

const Problem *task_problem(Task task) {
    if (task.kind == TASK_EXERCISE) return NULL;
    return task.kind == TASK_GAME ? &task.lesson->game : &task.lesson->problem;
}

const char *task_heading(Task task) {
    if (task.kind == TASK_EXERCISE) return "Your turn";
    return temp_text("%s: %s", task.kind == TASK_GAME ? "The chapter's game" : "Problem",
                     task_problem(task)->title);
}

int task_part_count(Task task) {
    return task.kind == TASK_EXERCISE ? 1 : task_problem(task)->part_count;
}

const Exercise *task_part(Task task, int index) {
    return task.kind == TASK_EXERCISE ? &task.lesson->exercise : &task_problem(task)->parts[index];
}

TextSlice part_function(const Exercise *part) {
    return name_ending_at(part->signature, part->signature + strcspn(part->signature, "("));
}

static void write_comment(Buffer *out, const char *prose) {
    for (int column = 0; *prose;) {
        int length = (int)strcspn(prose, " \n");
        if (column && column + length > COMMENT_WIDTH) {
            buffer_add_text(out, "\n");
            column = 0;
        }
        buffer_printf(out, "%s %.*s", column ? "" : "//", length, prose);
        column += length + 1;
        prose += length;
        if (*prose != ' ') {
            buffer_add_text(out, *prose && prose[1] ? "\n//\n" : "\n");
            column = 0;
        }
        prose += *prose != '\0';
    }
}

// A long list of parameters goes on in a second line.
static void write_head(Buffer *out, const char *signature) {
    const char *end = signature + strlen(signature), *cut = end;
    while (cut > signature && (cut - signature > HEAD_WIDTH || (cut < end && cut[-1] != ',')))
        cut--;
    if (cut == signature) cut = end;
    buffer_printf(out, "static %.*s", (int)(cut - signature), signature);
    if (cut < end) buffer_printf(out, "\n%*s%s", 2 * INDENT - 1, "", cut);
    buffer_add_text(out, " {\n");
}

char *problem_source(Task task, const char *const *bodies) {
    const Problem *problem = task_problem(task);
    Buffer out = {0};
    buffer_printf(&out, "// %s\n//\n", problem->title);
    write_comment(&out, problem->story);
    buffer_add_text(&out, "#include \"cart.h\"\n");
    for (int i = 0; i < problem->headers.count; i++)
        buffer_printf(&out, "#include \"%s\"\n", problem->headers.items[i]);
    for (int i = 0; i < problem->part_count; i++) {
        const Exercise *part = &problem->parts[i];
        buffer_add_text(&out, "\n");
        write_comment(&out, part->task);
        write_head(&out, part->signature);
        buffer_printf(&out, "%*s%s", INDENT, "", EXERCISE_MARKER);
        write_indented(&out, bodies ? bodies[i] : part->blank, INDENT);
        buffer_add_text(&out, "}\n");
    }
    buffer_printf(&out, "\n// The console adds the picture and the checks.\nCART_%s(\"%s\");\n",
                  task.kind == TASK_GAME ? "GAME" : "PROBLEM", task.lesson->name);
    return out.data;
}

// It goes by the layout and not by the braces, which are often unbalanced while someone types.
bool task_focus(const char *source, int *first, int *last) {
    int head = 0, comment = 0;
    bool is_inside = false;
    *first = *last = 0;
    for (int number = 1; *source; number++) {
        int length = (int)strcspn(source, "\n");
        const char *text = source + strspn(source, " \t");
        if (isalpha((unsigned char)*source) && !is_inside) head = comment ? comment : number;
        if (!starts_with(source, "//")) comment = 0;
        if (starts_with(source, "//") && !comment) comment = number;
        if (starts_with(text, "// your turn")) {
            if (!*first) *first = head;
            is_inside = true;
        }
        if (is_inside) *last = number;
        if (*source == '}') is_inside = false;
        source += length + (source[length] == '\n');
    }
    return *first > 0;
}
