// Writes the tutorial's pages and pictures from the lesson texts, and the README's GIF.
//     tutorial FOLDER
#include "desktop/outputs/run.h"
#include "studio/lesson/c_source.h"
#include "studio/lesson/course.h"
#include "studio/lesson/formula.h"
#include "studio/lesson/source_lines.h"

#include <stdlib.h>
#include <string.h>

enum { SCALE = 3, GIF_SCALE = 2, PROBLEM_FRAME = 60 };
static const char MADE[] = "<!-- Made by `make docs` from assets/lessons/. -->";
static const char *folder;

static _Noreturn void stop(const LoadError *error) {
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

// Opens a cart on its demo. run_close finishes the GIF, if it has one.
static Run *open_demo(const Lesson *lesson, const char *gif) {
    RunOptions options = {.input_text = lesson->demo, .scale = GIF_SCALE, .outputs[OUT_GIF] = gif};
    LoadError error;
    Run *run = run_open(lesson->name, &options, &error);
    if (!run) stop(&error);
    return run;
}

static void save(const char *name, const char *extension, Buffer *text) {
    const char *path = format("%s/tutorial/%s.%s", folder, name, extension);
    LoadError error;
    make_folders_for(path);
    if (!file_write(path, (Bytes){text->data, text->size}, &error)) stop(&error);
    free(text->data);
    *text = (Buffer){0};
}

static void write_prose(Buffer *out, const char *lead, const char *marked_up,
                        const Machine *machine) {
    FilledText filled;
    markup_fill(&filled, marked_up, machine);
    buffer_add_text(out, lead);
    bool in_code = false;
    for (int i = 0; filled.text[i]; i++) {
        if (in_code != (filled.styles[i] == CODE_STYLE)) buffer_add_text(out, "`");
        in_code = filled.styles[i] == CODE_STYLE;
        if (filled.text[i] == '\n') buffer_add_text(out, "\n");
        if (!in_code && strchr("*<", filled.text[i])) buffer_add_text(out, "\\");
        buffer_add(out, filled.text + i, 1);
    }
    buffer_add_text(out, in_code ? "`\n\n" : "\n\n");
}

static void write_code(Buffer *out, const Lesson *lesson, const char *lines) {
    if (lines_name_function(lesson, lines)) {
        TextSlice body = toolbox_function(lines).text;
        buffer_printf(out, "%.*s\n", body.length, body.start);
    } else {
        TextSlice found = lines_find(embedded_file(lines_file(lesson, lines)).data, lines, NULL);
        buffer_add(out, found.start, (size_t)found.length);
    }
}

static void write_step(Buffer *out, const Lesson *lesson, const Step *step,
                       const Machine *machine) {
    buffer_printf(out, "## %s\n\n", step->title);
    write_prose(out, "", step->text, machine);
    Formula formula = {0};
    formula_fill(&formula, step->formula, machine);
    if (formula.count) {
        buffer_add_text(out, "```text\n");
        formula_write_text(out, &formula);
        buffer_add_text(out, "```\n\n");
    }
    for (int i = 0; i < step->codes.count; i++) {
        buffer_add_text(out, i ? "\n" : "```c\n");
        write_code(out, lesson, step->codes.items[i]);
    }
    buffer_printf(out, "%s%s```\n\n", *step->plain ? "\n" : "", step->plain);
    write_prose(out, "**Try it.** ", step->to_try, machine);
}

static void write_task(Buffer *out, Task task, const Machine *machine) {
    const Problem *problem = task_problem(task);
    const char *name = task.lesson->name, *kind = TASK_NAMES[task.kind];
    if (problem) {
        buffer_printf(out, "## %s\n\n![%s](%s-%s.svg)\n\n", task_heading(task), problem->title,
                      name, kind);
        write_prose(out, "", problem->story, machine);
    }
    for (int i = 0; i < task_part_count(task); i++) {
        const Exercise *part = task_part(task, i);
        if (*part->signature) buffer_printf(out, "```c\n%s\n```\n\n", part->signature);
        if (task.kind == TASK_GAME) write_prose(out, "", part->task, machine);
        for (int n = 0; n < part->hints.count; n++) {
            buffer_printf(out, "<details><summary>Hint %d</summary>\n\n", n + 1);
            write_prose(out, "", part->hints.items[n], machine);
            buffer_add_text(out, "</details>\n\n");
        }
    }
    const char *file =
        temp_text("%s_%s%s", name, kind, !problem && lesson_is_folder(task.lesson) ? "" : ".c");
    buffer_printf(
        out, "```sh\nwarmwheels new %s_%s --%s %s\nwarmwheels run %s\nwarmwheels check %s\n```\n\n",
        name, kind, kind, name, file, file);
}

// Runs on to a frame, and saves its picture.
static void save_figure(Run *run, int frame, const char *name, const char *description) {
    Machine *machine = &run->timeline->machine;
    machine->framed = machine->lists_shapes = true;
    run_headless(run, frame);
    Buffer out = {0};
    svg_write_file(&out, timeline_picture(run->timeline), machine, SCALE, description);
    save(name, "svg", &out);
}

// A problem as it opens, with its placeholder. A game is shown as it will be once it is whole.
static void draw_problem(Task task) {
    const char *answers[MAX_PARTS];
    for (int i = 0; i < task_part_count(task); i++) answers[i] = task_part(task, i)->answer;
    char *source = problem_source(task, task.kind == TASK_GAME ? answers : NULL);
    char *name = new_text("%s-%s", task.lesson->name, TASK_NAMES[task.kind]);
    char *path = new_text("%s/tutorial/%s.c", folder, name);
    LoadError error;
    Run *run = file_write_quickly(path, (Bytes){source, strlen(source)}, &error)
                   ? run_open(path, &(RunOptions){0}, &error)
                   : NULL;
    remove(path);
    if (!run) stop(&error);
    save_figure(run, PROBLEM_FRAME, name, task_problem(task)->title);
    run_close(run);
    free(path);
    free(name);
    free(source);
}

static void write_link(Buffer *out, const char *label, const Lesson *lesson) {
    if (lesson) buffer_printf(out, " · %s [%s](%s.md)", label, lesson->title, lesson->name);
}

static void write_lesson(const Lesson *lesson) {
    Run *run = open_demo(lesson, NULL);
    Machine *machine = &run->timeline->machine;
    save_figure(run, lesson->still, lesson->name, lesson->picture);
    Buffer out = {0};
    buffer_printf(&out, "%s\n# %s\n\n![%s](%s.svg)\n\n", MADE, lesson->title, lesson->picture,
                  lesson->name);
    buffer_printf(
        &out,
        "The numbers here are those of this picture. To see them move, run `warmwheels learn %s`. "
        "This is [its source](../../%s).\n\n",
        lesson->name, lesson->source);
    for (int i = 0; i < lesson->step_count; i++)
        write_step(&out, lesson, &lesson->steps[i], machine);
    write_prose(&out, "## Challenge\n\n", lesson->challenge.task, machine);
    write_prose(&out, "<details><summary>Hint</summary>\n\n", lesson->challenge.hint, machine);
    write_prose(&out, "</details>\n\n## Your turn\n\n", lesson->exercise.task, machine);
    for (Task task = {lesson, TASK_EXERCISE}; (int)task.kind < task_count(lesson); task.kind++)
        write_task(&out, task, machine);
    buffer_add_text(&out, "[Contents](README.md)");
    write_link(&out, "Before:", lesson_beside(lesson, -1));
    write_link(&out, "Next:", lesson_beside(lesson, 1));
    buffer_add_text(&out, lesson_ends_course(lesson)
                              ? " · The end: [A game of your own](../your-game.md)\n"
                              : "\n");
    save(lesson->name, "md", &out);
    run_close(run);
    for (Task task = {lesson, TASK_PROBLEM}; (int)task.kind < task_count(lesson); task.kind++)
        draw_problem(task);
}

static void write_contents(void) {
    Buffer out = {0};
    buffer_printf(
        &out,
        "%s\n# The tutorial\n\nThe same lessons as in `warmwheels learn`, where the "
        "numbers move and you can change them. If you know C, skip the first chapter. [Problems, "
        "games and your toolbox](../problems.md) says how your code is checked.\n\n"
        "Each task ends in three commands for a terminal. The first writes a file: open it in a "
        "text editor, write your part, and save it. The others show and check it.\n",
        MADE);
    const char *chapter = "";
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1)) {
        if (strcmp(chapter, lesson->chapter) != 0)
            buffer_printf(&out, "\n## %s\n\n", lesson->chapter);
        chapter = lesson->chapter;
        buffer_printf(&out, "- [%s](%s.md): %s\n", lesson->title, lesson->name, lesson->about);
    }
    buffer_add_text(&out, "\n## The end\n\n- [A game of your own](../your-game.md)\n- [In Godot, "
                          "Unity, p5.js and a textbook](../other-engines.md)\n");
    save("README", "md", &out);
}

int main(int count, char **words) {
    if (count != 2) stop(&(LoadError){"usage: tutorial FOLDER"});
    folder = words[1];
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1))
        write_lesson(lesson);
    write_contents();
    char *gif = new_text("%s/pictures/race.gif", folder);
    make_folders_for(gif);
    Run *race = open_demo(lesson_of(built_in_named("race")), gif);
    run_headless(race, race->timeline->scripted);
    run_close(race);
    free(gif);
    return EXIT_SUCCESS;
}
