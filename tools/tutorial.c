// Writes the tutorial's pages and pictures from the lesson texts, and the README's GIF.
//     tutorial FOLDER
#include "desktop/run.h"
#include "shell/c_source.h"
#include "shell/lesson.h"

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
    Run *run = run_open(lesson->built_in->name, &options, &error);
    if (!run) stop(&error);
    run_headless(run, frames ? frames : run->scripted);
    return run;
}

static NewFile begin_page(const char *name) {
    NewFile page;
    LoadError error;
    if (!new_file_open(&page, format("%s/tutorial/%s.md", folder, name), &error)) stop(&error);
    fprintf(page.stream, "%s\n", MADE);
    return page;
}

static void end_page(NewFile *page) {
    LoadError error;
    if (!new_file_finish(page, &error)) stop(&error);
}

static void write_prose(FILE *out, const char *marked_up) {
    FilledText filled;
    lesson_fill(&filled, marked_up);
    for (const char *at = filled.text; *at; at++)
        fprintf(out, *at == '\n' ? "\n%c" : strchr("*<", *at) ? "\\%c" : "%c", *at);
    fputs("\n\n", out);
}

static void write_link(FILE *out, const char *label, const Lesson *lesson) {
    if (lesson)
        fprintf(out, " · %s [%s](%s.md)", label, lesson->built_in->cart->title,
                lesson->built_in->name);
}

static void write_lesson(const Lesson *lesson) {
    const BuiltIn *cart = lesson->built_in;
    Run *run = play(lesson, OUT_SCREENSHOT, format("%s/tutorial/%s.png", folder, cart->name),
                    lesson->still);
    NewFile page = begin_page(cart->name);
    FILE *out = page.stream;
    fprintf(out, "# %s\n\n![%s](%s.png)\n\n", cart->cart->title, lesson->about, cart->name);
    write_prose(out, lesson->text);
    FilledText formula;
    lesson_fill(&formula, lesson->formula);
    fprintf(out, "In the picture:\n\n```text\n%s```\n\n", formula.text);
    for (int i = 0; i < lesson->function_count; i++) {
        const Introduced *function = &lesson->functions[i];
        TextSlice body = toolbox_function(function->name).text;
        fprintf(out, "Inside `%s`%s:\n\n```c\n%.*s\n```\n\n", function->name,
                *function->alias ? format(", the article's `%s`", function->alias) : "",
                body.length, body.start);
    }
    fputs("**Challenge.** ", out);
    write_prose(out, lesson->challenge);
    fprintf(out,
            "Try it with `warmwheels learn %s`, and read [its "
            "source](../../%s).\n\n[Contents](README.md)",
            cart->name, cart->source);
    write_link(out, "Before:", lesson_beside(lesson, -1));
    write_link(out, "Next:", lesson_beside(lesson, 1));
    fputc('\n', out);
    end_page(&page);
    run_close(run);
}

static void write_contents(void) {
    NewFile page = begin_page("README");
    fputs("# The tutorial\n\nThe same lessons as in `warmwheels learn`, where the numbers move and "
          "you can change them.\n",
          page.stream);
    const char *sequence = "";
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1)) {
        if (strcmp(sequence, lesson->sequence) != 0)
            fprintf(page.stream, "\n## %s\n\n", sequence = lesson->sequence);
        fprintf(page.stream, "- [%s](%s.md): %s\n", lesson->built_in->cart->title,
                lesson->built_in->name, lesson->about);
    }
    end_page(&page);
}

int main(int count, char **words) {
    if (count != 2) stop(&(LoadError){"usage: tutorial FOLDER"});
    folder = words[1];
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1))
        write_lesson(lesson);
    write_contents();
    static const char *const SHOWN[] = {"vectors", "race"};
    for (int i = 0; i < COUNT(SHOWN); i++) {
        const Lesson *lesson = lesson_of(built_in_named(SHOWN[i]));
        run_close(play(lesson, OUT_GIF, format("%s/pictures/%s.gif", folder, SHOWN[i]), 0));
    }
    return EXIT_SUCCESS;
}
