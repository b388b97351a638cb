// Writes the tutorial's pages and pictures from the lesson texts, and the README's GIFs.
//     tutorial FOLDER
#include "desktop/outputs/run.h"
#include "studio/lesson/c_source.h"
#include "studio/lesson/course.h"
#include "studio/lesson/markup.h"
#include "studio/lesson/source_lines.h"

#include <stdlib.h>
#include <string.h>

enum { SCALE = 3, GIF_SCALE = 2 };
static const char MADE[] = "<!-- Made by `make docs` from assets/lessons/. -->";
static const char *folder;

static _Noreturn void stop(const LoadError *error) {
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

// Plays a cart's demo up to a frame, or to its end, into a file that run_close finishes.
static Run *play(const Lesson *lesson, Output output, const char *path, int frames) {
    RunOptions options = {.input_text = lesson->demo,
                          .scale = output == OUT_GIF ? GIF_SCALE : SCALE};
    options.outputs[output] = path;
    make_folders_for(path);
    LoadError error;
    Run *run = run_open(lesson->name, &options, &error);
    if (!run) stop(&error);
    run_headless(run, frames ? frames : run->timeline->scripted);
    return run;
}

static void save_page(const char *name, Buffer *page) {
    LoadError error;
    if (!file_write(format("%s/tutorial/%s.md", folder, name), (Bytes){page->data, page->size},
                    &error))
        stop(&error);
    free(page->data);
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
    FilledText formula;
    markup_fill(&formula, step->formula, machine);
    if (*formula.text) buffer_printf(out, "```text\n%s```\n\n", formula.text);
    for (int i = 0; i < step->codes.count; i++) {
        buffer_add_text(out, i ? "\n" : "```c\n");
        write_code(out, lesson, step->codes.items[i]);
    }
    buffer_add_text(out, "```\n\n");
    write_prose(out, "**Try it.** ", step->to_try, machine);
}

static void write_link(Buffer *out, const char *label, const Lesson *lesson) {
    if (lesson) buffer_printf(out, " · %s [%s](%s.md)", label, lesson->title, lesson->name);
}

static void write_lesson(const Lesson *lesson) {
    char *picture = new_text("%s/tutorial/%s.png", folder, lesson->name);
    Run *run = play(lesson, OUT_SCREENSHOT, picture, lesson->still);
    const Machine *machine = &run->timeline->machine;
    Buffer out = {0};
    buffer_printf(&out, "%s\n# %s\n\n![%s](%s.png)\n\n", MADE, lesson->title, lesson->about,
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
    buffer_printf(&out,
                  "```sh\nwarmwheels new mine --exercise %s\nwarmwheels check "
                  "mine%s\n```\n\n[Contents](README.md)",
                  lesson->name, lesson_is_folder(lesson) ? "" : ".c");
    write_link(&out, "Before:", lesson_beside(lesson, -1));
    write_link(&out, "Next:", lesson_beside(lesson, 1));
    buffer_add_text(
        &out, lesson_beside(lesson, 1) ? "\n" : " · Next: [Your first cart](../first-cart.md)\n");
    save_page(lesson->name, &out);
    run_close(run);
    free(picture);
}

static void write_contents(void) {
    Buffer out = {0};
    buffer_printf(&out,
                  "%s\n# The tutorial\n\nThe same lessons as in `warmwheels learn`, where the "
                  "numbers move and you can change them.\n",
                  MADE);
    const char *chapter = "";
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1)) {
        if (strcmp(chapter, lesson->chapter) != 0)
            buffer_printf(&out, "\n## %s\n\n", lesson->chapter);
        chapter = lesson->chapter;
        buffer_printf(&out, "- [%s](%s.md): %s\n", lesson->title, lesson->name, lesson->about);
    }
    save_page("README", &out);
}

int main(int count, char **words) {
    if (count != 2) stop(&(LoadError){"usage: tutorial FOLDER"});
    folder = words[1];
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1))
        write_lesson(lesson);
    write_contents();
    static const char *const SHOWN[] = {"vectors", "race"};
    for (int i = 0; i < COUNT(SHOWN); i++) {
        char *path = new_text("%s/pictures/%s.gif", folder, SHOWN[i]);
        run_close(play(lesson_of(built_in_named(SHOWN[i])), OUT_GIF, path, 0));
        free(path);
    }
    return EXIT_SUCCESS;
}
