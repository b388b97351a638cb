#include "desktop/cli/verbs.h"

#include "desktop/cli/check.h"
#include "desktop/cli/pipe.h"
#include "desktop/outputs/export.h"
#include "desktop/outputs/share.h"
#include "desktop/platform/signals.h"
#include "desktop/screens/app.h"
#include "studio/link/link_cart.h"
#include "studio/project/new_cart.h"
#include "studio/storage/notice.h"

#include <stdlib.h>
#include <string.h>

static bool report(const LoadError *error) {
    notify("%s", error->message);
    return false;
}

bool list_carts(void) {
    for (const Lesson *lesson = lessons(); lesson->name; lesson++)
        printf("%-13s %s\n", lesson->name, lesson->about);
    return true;
}

// As it must be typed: quoted for the shell, and taken for neither an option nor a built-in cart.
static void print_command(const char *verb, const char *path) {
    const char *quote = strpbrk(path, " \t\n!\"#$&'()*;<>?[\\]`{|}~") ? "'" : "";
    printf("  warmwheels %s %s%s", verb, quote, path[0] == '-' || built_in_named(path) ? "./" : "");
    for (; *path; path++) printf(*path == '\'' ? "%c\\''" : "%c", *path);
    printf("%s\n", quote);
}

// A link may be longer than a shell lets an argument be, so "-" reads it from the standard input.
static bool unpack_link(const Options *options) {
    LoadError error;
    Link link = {0};
    char *text = strcmp(options->from, "-") == 0
                     ? file_read("/dev/stdin", LINK_UNPACKED_LIMIT, NULL, &error)
                     : copy_text(options->from);
    char *path = text && link_read(&link, text, &error)
                     ? link_unpack(&link, options->subject, &error)
                     : NULL;
    char *recording = new_text("%s/recording.input", options->subject);
    bool has_recording = link.recording.size && !file_stamp(recording);
    Bytes inputs = {link.recording.data, link.recording.size};
    bool good =
        (path && (!has_recording || file_write(recording, inputs, &error))) || report(&error);
    if (good) {
        printf("Wrote %s, and ran nothing.%s\n", path,
               link_is_c(&link) ? " Outside a browser a C cart can do all that you can, so read a "
                                  "stranger's code before you run it:"
                                : " This opens it:");
        print_command("run", path);
        if (has_recording) printf("To see its sender's run, add: --input %s\n", recording);
    }
    link_free(&link);
    free(recording);
    free(path);
    free(text);
    return good;
}

bool make_cart(const Options *options) {
    if (options->from && (strpbrk(options->from, "#:") || strcmp(options->from, "-") == 0))
        return unpack_link(options);
    LoadError error;
    Template template = {.is_task = options->task, .kind = options->task_kind};
    if (options->from && !template_named(&template, options->from, &error)) return report(&error);
    if (options->task)
        template.lesson = task_of_lesson(options->task, template.kind, &error).lesson;
    if (options->task && !template.lesson) return report(&error);
    char *toolbox = template.starter && strcmp(template.starter, OWN_GAME) == 0
                        ? toolbox_folder(&options->run)
                        : NULL;
    template.toolbox = toolbox;
    bool is_written = new_cart(options->subject, template, &error);
    free(toolbox);
    if (!is_written) return report(&error);

    char *path = new_cart_path(options->subject, template);
    printf("Wrote %s. Run it, then edit it while it runs:\n", path);
    print_command("run", path);
    puts("Or open it in the console's own editors:");
    print_command("edit", path);
    if (template.is_task) {
        puts("Write your part under '// your turn'. This says what is still wrong:");
        print_command("check", path);
    }
    free(path);
    return true;
}

bool write_export(const Options *options) {
    LoadError error;
    Buffer files = {0};
    bool to_stdout = strcmp(options->page, "-") == 0;
    const char *path = to_stdout ? "/dev/stdout" : options->page;
    if (!export_cart(options->subject, path, options->run.palette, &files, &error))
        return report(&error);
    if (!to_stdout) {
        printf("Wrote %s, which %s.\n", path,
               ends_with(path, ".tic") ? "TIC-80 opens" : "plays in any browser");
    }
    fputs(buffer_text(&files), to_stdout ? stderr : stdout);
    free(files.data);
    return true;
}

bool print_link(const Options *options) {
    LoadError error;
    Buffer link = {0};
    bool good = share_cart(options->subject, options->site, options->run.input, &link, &error);
    if (good) puts(link.data);
    if (good && link.size > LINK_CHAT_LIMIT) {
        notify("note: the link has %zu characters, and some chat programs take only %d; mail it, "
               "or send the page that 'warmwheels export' writes",
               link.size, LINK_CHAT_LIMIT);
    }
    free(link.data);
    return good || report(&error);
}

static bool play_headless(const Options *options) {
    LoadError error;
    const char *cart = options->subject ? options->subject : lessons()->name;
    if (options->verb == VERB_LEARN && !lesson_named(cart, &error)) return report(&error);
    Run *run = run_open(cart, &options->run, &error);
    if (!run) return report(&error);
    int frames = options->run.input ? run->timeline->scripted : DEFAULT_FRAMES;
    if (options->frames >= 0) frames = options->frames;
    bool good = options->pipe ? pipe_play(run, options->frames) : run_headless(run, frames);
    return run_close(run) && good;
}

bool play(const Options *options) {
    signals_catch();
    if (options->headless) return play_headless(options);
    return app_run(&(AppOptions){.cart = options->subject,
                                 .opens_reader = options->verb == VERB_LEARN,
                                 .opens_editor = options->verb == VERB_EDIT,
                                 .run = options->run,
                                 .frames = options->frames,
                                 .fullscreen = options->fullscreen,
                                 .mute = options->mute});
}
