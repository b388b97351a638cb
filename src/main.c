// Reads the command line and does what it says.
#include "desktop/notice.h"
#include "lua/lua_cart.h"
#include "shell/app.h"
#include "cli/check.h"
#include "shell/new_cart.h"

#include <stdlib.h>

enum { USUAL_FRAMES = 600, EXIT_USAGE = 2 };

static bool report(const LoadError *error) {
    notify("%s", error->message);
    return false;
}

static bool list_carts(void) {
    for (const Lesson *lesson = lessons(); lesson->built_in; lesson++) {
        printf("%-13s %s\n", lesson->built_in->name, lesson->about);
    }
    return true;
}

// As it must be typed: quoted for the shell, and taken for neither an option nor a built-in cart.
static void print_as_argument(const char *path) {
    const char *quote = strpbrk(path, " \t\n!\"#$&'()*;<>?[\\]`{|}~") ? "'" : "";
    printf("%s%s", quote, path[0] == '-' || built_in_named(path) ? "./" : "");
    for (; *path; path++) printf(*path == '\'' ? "%c\\''" : "%c", *path);
    printf("%s\n", quote);
}

static bool make_cart(const Options *options) {
    LoadError error;
    const Lesson *from = options->from ? lesson_named(options->from, &error) : NULL;
    if ((options->from && !from) || !new_cart(options->subject, from, &error))
        return report(&error);
    char *path = new_cart_path(options->subject, from);
    printf("Wrote %s. Run it, then edit it while it runs:\n  warmwheels run ", path);
    print_as_argument(path);
    free(path);
    return true;
}

static bool play_headless(const Options *options) {
    LoadError error;
    const char *cart =
        options->subject ? options->subject : lesson_beside(lessons(), 1)->built_in->name;
    if (options->verb == VERB_LEARN && !lesson_named(cart, &error)) return report(&error);
    Run *run = run_open(cart, &options->run, &error);
    if (!run) return report(&error);
    int frames = options->frames >= 0 ? options->frames
                 : options->run.input ? run->scripted
                                      : USUAL_FRAMES;
    bool good = run_headless(run, frames);
    return run_close(run) && good;
}

static bool play_in_window(const Options *options) {
    App *app = app_open(options);
    if (!app) return false;
    while (!app->is_done) {
        double rest = app_step(app, seconds_now());
        if (rest > 0) SDL_Delay((Uint32)ceil(rest * 1000));
    }
    return app_close(app);
}

static bool obey(const Options *options) {
    switch (options->verb) {
    case VERB_HELP: return fputs(HELP, stdout) >= 0;
    case VERB_VERSION: return puts("warmwheels " WARMWHEELS_VERSION) >= 0;
    case VERB_LIST: return list_carts();
    case VERB_NEW: return make_cart(options);
    case VERB_CHECK: return check(options);
    default: return options->headless ? play_headless(options) : play_in_window(options);
    }
}

int main(int count, char **words) {
    program_add_kind(&LUA_CARTS);
    Options options;
    LoadError error;
    if (!options_parse(&options, count, words, &error)) {
        fprintf(stderr, "warmwheels: %s\nSee 'warmwheels --help'.\n", error.message);
        return EXIT_USAGE;
    }
    bool good = obey(&options);
    if (fflush(stdout) != 0) perror("warmwheels: the output cannot be written"), good = false;
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
