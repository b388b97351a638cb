// A lesson as a page of real text, which can be read without scripts.
#include "web/site/site.h"

#include "studio/lesson/c_source.h"
#include "studio/lesson/copy.h"
#include "studio/lesson/formula.h"
#include "studio/lesson/source_lines.h"
#include "studio/state/json.h"

#include <stdlib.h>
#include <string.h>

// The lesson's cart at its picture, whose numbers fill the formulas until the page runs its own.
static const Machine *pictured;

static const char *words_html(const char *marked_up) {
    FilledText filled;
    Buffer html = {0};
    markup_fill(&filled, marked_up, pictured);
    markup_write_html(&html, &filled);
    return buffer_text(&html);
}

const char *formula_html(const char *marked_up, const Machine *machine) {
    Formula formula = {0};
    Buffer html = {0};
    formula_fill(&formula, marked_up, machine);
    formula_write_html(&html, &formula);
    return buffer_text(&html);
}

const char *paragraphs_html(const char *prose) {
    Buffer html = {0};
    for (int length; *prose; prose += length + (prose[length] == '\n')) {
        length = (int)strcspn(prose, "\n");
        buffer_printf(&html, "<p>%s</p>\n", words_html(copy_slice((TextSlice){prose, length})));
    }
    return buffer_text(&html);
}

// The indent of its first line is taken off every line.
const char *code_html(const char *heading, TextSlice code) {
    static const char *const CLASSES[] = {
        [TOKEN_COMMENT] = "comment", [TOKEN_STRING] = "string", [TOKEN_NUMBER] = "number",
        [TOKEN_KEYWORD] = "keyword", [TOKEN_TYPE] = "type",     [TOKEN_CALL] = "call",
        [TOKEN_NAME] = NULL};
    Buffer html = {0};
    size_t indent = strspn(code.start, " ");
    for (const char *at = code.start + indent; at < code.start + code.length;) {
        Token token = next_token(at, false);
        if (CLASSES[token.kind]) buffer_printf(&html, "<span class=\"%s\">", CLASSES[token.kind]);
        write_html_text(&html, token.text);
        if (CLASSES[token.kind]) buffer_add_text(&html, "</span>");
        at += token.text.length;
        if (at[-1] == '\n' && strspn(at, " ") >= indent) at += indent;
    }
    // Code without a heading is a task's, in a box that scrolls, which the keys must be able to do.
    return RENDER("code", {"heading", heading}, {"scrolls", *heading ? "" : "yes"},
                  {"code", html.data});
}

static const char *lines_html(const Lesson *lesson, const char *lines) {
    if (lines_name_function(lesson, lines))
        return code_html("Inside the toolbox", toolbox_function(lines).text);
    const char *path = lines_file(lesson, lines);
    const char *source = embedded_file(path).data;
    LineRange range;
    lines_range(path, source, lines, &range);
    const char *place = range.first == range.last
                            ? temp_text("Line %d", range.first)
                            : temp_text("Lines %d to %d", range.first, range.last);
    return code_html(new_text("%s of %s", place, range.file), lines_find(source, lines, NULL));
}

// The parts of a page count from 1; part 0 is none.
static const char *part_number(int number) {
    return number ? new_text("%d", number) : "";
}

static const char *steps_html(const Lesson *lesson) {
    Buffer html = {0};
    for (int i = 0; i < lesson->step_count; i++) {
        const Step *step = &lesson->steps[i];
        Buffer code = {0};
        for (int n = 0; n < step->codes.count; n++)
            buffer_add_text(&code, lines_html(lesson, step->codes.items[n]));
        if (*step->plain) buffer_add_text(&code, code_html("In plain C", slice_of(step->plain)));
        buffer_add_text(&html, RENDER("step", {"back", part_number(i)},
                                      {"number", part_number(i + 1)}, {"next", part_number(i + 2)},
                                      {"title", step->title}, {"text", paragraphs_html(step->text)},
                                      {"formula", formula_html(step->formula, pictured)},
                                      {"code", code.data}, {"to_try", words_html(step->to_try)}));
    }
    return buffer_text(&html);
}

// ---- The editor's sources

// A file from the site has no assets beside it, so it goes on naming the lesson's.
static void write_source(Buffer *out, const Lesson *lesson, const char *path, bool is_exercise) {
    const char *assets = built_in_named(lesson->name)->cart->assets;
    char *text = is_exercise ? copy_exercise_source(lesson, path, lesson->exercise.blank)
                             : copy_lesson_source(path);
    const char *member = strstr(text, is_exercise ? ".exercise = " : ".lesson = ");
    if (member) {
        replace_text(&text, new_text("%.*s.assets = \"%s\", %s", (int)(member - text), text,
                                     assets ? assets : lesson->name, member));
    }
    json_add_text(out, base_name(path), text);
    free(text);
}

static void write_sources(const Lesson *lesson) {
    Buffer out = {0};
    buffer_add_text(&out, "{");
    for (int is_exercise = 0; is_exercise < 2; is_exercise++) {
        json_add_raw(&out, is_exercise ? "exercise" : "copy", "{");
        write_source(&out, lesson, lesson->source, is_exercise);
        for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
            if (lesson_owns(lesson, file->path) && strcmp(file->path, lesson->source) != 0)
                write_source(&out, lesson, file->path, is_exercise);
        }
        json_close(&out, "}");
    }
    for (Task task = {lesson, TASK_PROBLEM}; (int)task.kind < task_count(lesson); task.kind++) {
        const char *source = problem_source(task, NULL);
        json_add_raw(&out, TASK_NAMES[task.kind], "{");
        json_add_text(&out, temp_text("%s.c", TASK_NAMES[task.kind]), source);
        json_close(&out, "}");
    }
    json_close(&out, "}");
    site_save(temp_text("carts/%s.sources.json", lesson->name), &out);
}

void write_lesson_page(const Lesson *lesson, const Machine *machine) {
    pictured = machine;
    const Lesson *previous = lesson_beside(lesson, -1);
    const Lesson *next = lesson_beside(lesson, 1);
    const TemplateValue values[] = {
        {"name", lesson->name},
        {"title", lesson->title},
        {"chapter", lesson->chapter},
        {"about", lesson->about},
        {"picture", lesson->picture},
        {"source", lesson->source},
        {"steps", steps_html(lesson)},
        {"last_step_number", part_number(lesson->step_count)},
        {"challenge_number", part_number(lesson->step_count + 1)},
        {"challenge", paragraphs_html(lesson->challenge.task)},
        {"challenge_hint", paragraphs_html(lesson->challenge.hint)},
        {"exercise_number", part_number(lesson->step_count + 2)},
        {"tasks", tasks_html(lesson)},
        {"toolbox_number", part_number(lesson->step_count + 2 + task_count(lesson))},
        {"previous", previous ? previous->name : ""},
        {"previous_title", previous ? previous->title : ""},
        {"next", next ? next->name : "toolbox"},
        {"next_title", next ? next->title : "Your toolbox"},
        {"is_last", lesson_ends_course(lesson) ? "yes" : ""},
        {0},
    };
    const char *title = new_text("%s · Warm Wheels", lesson->title);
    site_save_page((SitePage){lesson->name, title, lesson->about, "lesson_page",
                              site_render("lesson", values)});
    write_sources(lesson);
}
