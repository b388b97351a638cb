#include "desktop/compile.h"

#include "cart/built_in.h"
#include "desktop/files.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

// clang-format off
static const char *const FLAGS[] = {
    "cc", "-std=c11", "-O1", "-ffp-contract=off", "-fPIC", "-shared", "-pipe", "-Wall",
    "-Werror=implicit-function-declaration", "-Werror=int-conversion",
    "-Werror=incompatible-pointer-types",
    // An index beyond its array stops the cart before it can harm the console, and so does exit.
    "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-Dexit=cart_refuse_exit",
#ifdef __APPLE__
    "-undefined", "dynamic_lookup",
#else
    "-Wl,-Bsymbolic", // or a cart's own `wait` would call libc's
#endif
};
// clang-format on

typedef struct {
    char **words;
    int count;
} Arguments;

// Takes over the word.
static void add(Arguments *arguments, char *word) {
    arguments->words = grow_array(arguments->words, arguments->count, sizeof word);
    arguments->words[arguments->count++] = word;
}

// So that no file's name can be taken for an option.
static void add_source(const char *path, void *arguments) {
    if (ends_with(path, ".c"))
        add(arguments, new_text("%s%s", strchr("-@", path[0]) ? "./" : "", path));
}

static bool write_headers(const char *workshop, LoadError *error) {
    bool good = true;
    for (const EmbeddedFile *file = embedded_files(); good && file->path; file++) {
        if (!starts_with(file->path, "src/") || !ends_with(file->path, ".h")) continue;
        char *path = new_text("%s/%s", workshop, file->path);
        make_folders_for(path);
        FILE *out = fopen(path, "w"); // scratch, so not worth waiting for the disk
        good = out && fputs(file->bytes.data, out) >= 0;
        if (out && fclose(out) != 0) good = false;
        if (!good) load_fail(error, "%s: cannot be written: %s", path, strerror(errno));
        free(path);
    }
    return good;
}

// Gives 0, or why cc could not be started.
static int run_cc(const char *path, const char *workshop, const char *log, bool *compiled) {
    Arguments arguments = {0};
    for (int i = 0; i < COUNT(FLAGS); i++) add(&arguments, new_text("%s", FLAGS[i]));
    add(&arguments, new_text("-I%s/src", workshop));
    add(&arguments, new_text("-I%s/src/cart", workshop));
    add(&arguments, new_text("-o%s/cart.so", workshop));
    add(&arguments, new_text("-xc"));
    if (!is_folder(path)) add_source(path, &arguments);
    folder_visit_deeply(path, add_source, &arguments);
    add(&arguments, new_text("-lm"));
    add(&arguments, NULL);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log, O_WRONLY | O_CREAT, 0600);
    pid_t child;
    int status = 1,
        failure = posix_spawnp(&child, FLAGS[0], &actions, NULL, arguments.words, environ);
    while (!failure && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    posix_spawn_file_actions_destroy(&actions);
    for (int i = 0; i < arguments.count; i++) free(arguments.words[i]);
    free(arguments.words);
    *compiled = status == 0;
    return failure;
}

// What the compiler says when a beginner's slip meets our macros, and what it usually means.
static const char *hint_for(const char *complaint) {
    if (strstr(complaint, "called object")) return "; is a ';' missing on the line before?";
    bool is_clash =
        strstr(complaint, "declaration specifiers") || strstr(complaint, "parameter declarator");
    return is_clash ? "; if that is the name of one of the console's calls, choose another" : "";
}

// All but the notes on how our macros unfold, and the lines of our headers that they quote.
static void pass_on(const char *said, const char *workshop) {
    bool is_shown = true;
    for (int length; *said; said += length) {
        length = (int)strcspn(said, "\n");
        length += said[length] == '\n';
        const char *note = strstr(said, ": note: ");
        if (*said != ' ') is_shown = !starts_with(said, workshop) || !note || note >= said + length;
        if (is_shown) fwrite(said, 1, length, stderr);
    }
}

// The first error. If that lies inside one of our macros, it is put at the cart's line that
// follows.
static void first_complaint(char *said, const char *path, const char *workshop, LoadError *error) {
    const char *complaint = NULL;
    load_fail(error, "%s: it does not compile; the terminal shows why", path);
    for (char *rest, *row = strtok_r(said, "\n", &rest); row; row = strtok_r(NULL, "\n", &rest)) {
        const char *kind = strstr(row, complaint ? ": note: " : " error: ");
        if (!kind) continue;
        if (!complaint) complaint = kind + strlen(" error: ");
        load_fail(error, "%.*s: %s%s", (int)(kind - row) - (kind[-1] == ':'), row, complaint,
                  hint_for(complaint));
        if (!starts_with(row, workshop)) return;
    }
}

static bool build(const char *path, const char *workshop, LoadError *error) {
    char *log = new_text("%s/said", workshop);
    bool compiled = false;
    int failure = run_cc(path, workshop, log, &compiled);
    char *said = failure ? NULL : file_read(log, MEGABYTE, NULL, error);
    if (failure) {
        load_fail(error, "%s: a C cart needs the compiler 'cc' (%s); install gcc or clang", path,
                  strerror(failure));
    } else if (said) {
        pass_on(said, workshop);
        if (!compiled) first_complaint(said, path, workshop, error);
    }
    free(said);
    free(log);
    return compiled;
}

static const Cart *open_library(const char *path, const char *workshop, void **library,
                                LoadError *error) {
    char *file = new_text("%s/cart.so", workshop);
    *library = dlopen(file, RTLD_NOW);
    const Cart *cart = *library ? dlsym(*library, "warmwheels_cart") : NULL;
    if (!*library) {
        const char *why = dlerror();
        load_fail(error, "%s: %s", path, starts_with(why, file) ? why + strlen(file) + 2 : why);
    } else if (!cart) {
        load_fail(error, "%s: there is no cart in it; end it with CART(state, .tic = tic);", path);
    }
    free(file);
    return cart;
}

const Cart *compile_cart(const char *path, void **library, LoadError *error) {
    const char *temporary = getenv("TMPDIR");
    char *workshop = new_text("%s/warmwheels-XXXXXX", temporary && *temporary ? temporary : "/tmp");
    const Cart *cart = NULL;
    if (access(path, R_OK) != 0) {
        load_fail(error, "%s: cannot be read: %s", path, strerror(errno));
    } else if (!mkdtemp(workshop)) {
        load_fail(error, "%s: no place to compile in (%s); set TMPDIR", workshop, strerror(errno));
    } else {
        if (write_headers(workshop, error) && build(path, workshop, error)) {
            cart = open_library(path, workshop, library, error);
        }
        folder_remove(workshop);
    }
    free(workshop);
    return cart;
}
