// The sections of a lesson's page in which the reader writes, and the page of their toolbox.
#include "web/site/site.h"

#include "studio/lesson/api_help.h"
#include "studio/lesson/c_source.h"
#include "studio/lesson/copy.h"
#include "studio/project/own_toolbox.h"

#include <string.h>

// Each hint holds the next, and the last holds `then`.
static const char *hints_html(const Exercise *part, const char *about, const char *then) {
    for (int i = part->hints.count - 1; i >= 0; i--) {
        then = RENDER("hint", {"title", new_text("Hint %d%s", i + 1, about)},
                      {"text", paragraphs_html(part->hints.items[i])}, {"next", then});
    }
    return then;
}

// Only an exercise's hints lead on to its answer.
static const char *all_hints_html(Task task) {
    if (task.kind == TASK_EXERCISE) {
        const char *answer = code_html("", slice_of(exercise_answer(task.lesson)));
        return hints_html(task_part(task, 0), "",
                          RENDER("hint", {"title", "One right answer"}, {"text", answer}));
    }
    Buffer html = {0};
    for (int i = 0; i < task_part_count(task); i++) {
        TextSlice name = part_function(task_part(task, i));
        const char *about = new_text(" for %.*s", name.length, name.start);
        buffer_add_text(&html,
                        hints_html(task_part(task, i), task.kind == TASK_GAME ? about : "", ""));
    }
    return html.data;
}

// cart.h brings in most of the toolbox's headers, and a problem may include others.
static bool can_call(Task task, const char *function) {
    const TextList *avoided = &task_part(task, 0)->avoided, *headers = &task_problem(task)->headers;
    for (int i = 0; i < avoided->count; i++) {
        if (strcmp(avoided->items[i], function) == 0) return false;
    }
    const char *always = embedded_file("src/toolbox/toolbox.h").data;
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        if (!starts_with(file->path, "src/toolbox/")) continue;
        bool is_included = strstr(always, temp_text("\"%s\"", base_name(file->path)));
        for (int i = 0; i < headers->count; i++)
            is_included |= ends_with(file->path, headers->items[i]);
        if (is_included && source_uses(file->bytes.data, slice_of(function))) return true;
    }
    return false;
}

// What the lessons so far have taught, the latest first, each with its comment's first sentence.
static const char *calls_html(Task task) {
    Buffer html = {0};
    for (const Lesson *lesson = task.lesson; lesson; lesson = lesson_beside(lesson, -1)) {
        for (int i = 0; i < lesson->functions.count; i++) {
            const ApiEntry *entry = api_find(slice_of(lesson->functions.items[i]), false);
            if (!entry || !can_call(task, entry->name)) continue;
            const char *stop = strstr(entry->comment, ". ");
            const char *about =
                stop ? copy_slice((TextSlice){entry->comment, (int)(stop + 1 - entry->comment)})
                     : entry->comment;
            buffer_add_text(&html, RENDER("call", {"usage", entry->usage}, {"about", about},
                                          {"name", lesson->name}));
        }
    }
    return buffer_text(&html);
}

static TextSlice lines_that_matter(const char *source) {
    int first, last;
    if (!task_focus(source, &first, &last)) return slice_of(source);
    const char *start = source, *end = source;
    for (int line = 1; line <= last; line++) {
        if (line == first) start = end;
        end += strcspn(end, "\n") + 1;
    }
    return (TextSlice){start, (int)(end - start)};
}

// `make docs` has drawn it, since that takes a compile for each.
static void copy_picture(Task task) {
    const char *name = new_text("%s-%s.svg", task.lesson->name, TASK_NAMES[task.kind]);
    site_copy(new_text("docs/tutorial/%s", name), new_text("pictures/%s", name));
}

const char *tasks_html(const Lesson *lesson) {
    Buffer html = {0};
    for (Task task = {lesson, TASK_EXERCISE}; (int)task.kind < task_count(lesson); task.kind++) {
        const Problem *problem = task_problem(task);
        const char *source =
            problem ? problem_source(task, NULL)
                    : copy_exercise_source(lesson, lesson->source, lesson->exercise.blank);
        const char *kind = TASK_NAMES[task.kind];
        if (problem) copy_picture(task);
        buffer_add_text(
            &html,
            RENDER("task", {"name", lesson->name}, {"kind", kind},
                   {"panel", problem ? kind : "code"},
                   {"number", new_text("%d", study_page_of(task) + 1)},
                   {"title", copy_text(task_heading(task))},
                   {"text", paragraphs_html(problem ? problem->story : lesson->exercise.task)},
                   {"is_problem", problem ? "yes" : ""},
                   {"blank", code_html("", lines_that_matter(source))},
                   {"calls", problem ? calls_html(task) : ""}, {"hints", all_hints_html(task)}));
    }
    return html.data;
}

static void add_slots(Buffer *html, Task task) {
    for (int i = 0; i < task_part_count(task); i++) {
        TextSlice name = own_function_name(task_part(task, i));
        if (!name.length) continue;
        buffer_add_text(html, RENDER("slot", {"function", copy_slice(name)},
                                     {"name", task.lesson->name}, {"title", task.lesson->title},
                                     {"number", new_text("%d", study_page_of(task) + 1)}));
    }
}

void write_toolbox_page(void) {
    static const char ABOUT[] = "Each function of yours that passes is kept here. The lessons can "
                                "run on them, and so does the game with which the course ends.";
    Buffer chapters = {0}, slots = {0};
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1)) {
        for (Task task = {lesson, TASK_EXERCISE}; (int)task.kind < task_count(lesson); task.kind++)
            add_slots(&slots, task);
        if (!lesson->game.part_count) continue;
        buffer_add_text(&chapters,
                        RENDER("slots", {"title", lesson->chapter}, {"slots", slots.data}));
        slots.size = 0;
    }
    site_save_page((SitePage){"toolbox", "Your toolbox · Warm Wheels", ABOUT, "toolbox_page",
                              RENDER("toolbox", {"description", ABOUT}, {"chapters", chapters.data},
                                     {"header", own_toolbox_header("")})});
}
