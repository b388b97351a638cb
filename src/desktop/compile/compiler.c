// NOLINTNEXTLINE(bugprone-reserved-identifier): glibc needs it for starting a program in a folder
#define _GNU_SOURCE

#include "desktop/compile/compiler.h"

#include "desktop/compile/object_cache.h"
#include "desktop/files/files.h"
#include "runtime/base/embedded.h"
#include "studio/playback/diagnostics.h"
#include "studio/study/trial_code.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

enum { SOURCE_LIMIT = 16 * MEGABYTE };

static const char *const IF_MISSING[] = {[FOR_DESKTOP] = "install gcc or clang, or set CC",
                                         [FOR_EXPORT] =
                                             "to export one, install clang, lld and wasi-libc"};

// Takes over the word, which may be NULL.
static void add_word(Arguments *arguments, char *word) {
    arguments->words = grow_array(arguments->words, arguments->count, sizeof word);
    arguments->words[arguments->count++] = word;
}

void arguments_add(Arguments *arguments, const char *pattern, ...) {
    Buffer word = {0};
    va_list values;
    va_start(values, pattern);
    buffer_vprintf(&word, pattern, values);
    va_end(values);
    add_word(arguments, word.data);
}

void arguments_add_words(Arguments *arguments, const char *words) {
    for (words += strspn(words, " \t"); *words; words += strspn(words, " \t")) {
        int length = (int)strcspn(words, " \t");
        arguments_add(arguments, "%.*s", length, words);
        words += length;
    }
}

static void arguments_free(Arguments *arguments) {
    for (int i = 0; i < arguments->count; i++) free(arguments->words[i]);
    free(arguments->words);
    *arguments = (Arguments){0};
}

// ---- Running it

// Its messages are read by a program, so they must be in English.
static Arguments plain_environment(void) {
    Arguments variables = {0};
    for (char **variable = environ; *variable; variable++) {
        if (!starts_with(*variable, "LC_ALL=")) arguments_add(&variables, "%s", *variable);
    }
    arguments_add(&variables, "LC_ALL=C");
    add_word(&variables, NULL);
    return variables;
}

// With -H a compiler lists each header that it opens, after some dots. gcc then goes on to advise
// on include guards. Notes on how our own macros unfold are left out too.
static void sort_output(const Build *build, const char *output) {
    bool is_advice = false;
    bool is_shown = true;
    for (int length; *output; output += length + (output[length] == '\n')) {
        length = (int)strcspn(output, "\n");
        char *row = copy_slice((TextSlice){output, length});
        size_t dots = strspn(row, ".");
        is_advice = starts_with(row, "Multiple include guards") || (is_advice && file_stamp(row));
        if (dots && row[dots] == ' ') {
            const char *header = row + dots + 1;
            if (!starts_with(header, build->temp_dir) && !starts_with(header, "/usr/"))
                buffer_printf(&build->report->includes, "%s\n", header);
        } else if (!is_advice) {
            if (*row != ' ')
                is_shown = !starts_with(row, build->temp_dir) || !strstr(row, ": note: ");
            if (is_shown) buffer_printf(&build->report->messages, "%s\n", row);
        }
        free(row);
    }
}

// Takes over the arguments.
static bool run_command(const Build *build, Arguments *arguments) {
    char *log = new_text("%s/output", build->temp_dir);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    if (build->working_dir) posix_spawn_file_actions_addchdir_np(&actions, build->working_dir);
    Arguments variables = plain_environment();
    add_word(arguments, NULL);
    pid_t child;
    int status = 1;
    int failure = posix_spawnp(&child, arguments->words[0], &actions, NULL, arguments->words,
                               variables.words);
    while (!failure && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    posix_spawn_file_actions_destroy(&actions);

    LoadReport *report = build->report;
    size_t size;
    char *output = file_read(log, SOURCE_LIMIT, &size, &report->error);
    if (output) sort_output(build, output);
    if (failure) {
        load_fail(&report->error, "%s: a C cart needs '%s' (%s); %s", build->path,
                  arguments->words[0], strerror(failure), IF_MISSING[build->purpose]);
    } else if (status != 0) {
        diagnostics_first_error(buffer_text(&report->messages), build->path, build->temp_dir,
                                &report->error);
    }
    free(output);
    free(log);
    arguments_free(&variables);
    arguments_free(arguments);
    return status == 0;
}

// ---- The steps

static bool write_headers(const Build *build) {
    bool good = true;
    for (const EmbeddedFile *file = embedded_files(); good && file->path; file++) {
        if (!starts_with(file->path, "src/") || !ends_with(file->path, ".h")) continue;
        char *path = new_text("%s/%s", build->temp_dir, file->path);
        char *text = build->purpose == FOR_EXPORT
                         ? new_text("#line 1 \"warmwheels/%s\"\n%s", file->path, file->bytes.data)
                         : copy_text(file->bytes.data);
        good = file_write_quickly(path, (Bytes){text, strlen(text)}, &build->report->error);
        free(text);
        free(path);
    }
    return good;
}

bool build_begin(Build *build, const char *path, BuildPurpose purpose, LoadReport *report) {
    const char *temporary = getenv("TMPDIR");
    *build = (Build){.path = path, .purpose = purpose, .report = report};
    char *temp_dir = new_text("%s/warmwheels-XXXXXX", temporary && *temporary ? temporary : "/tmp");
    if (!mkdtemp(temp_dir)) {
        load_fail(&report->error, "%s: no place to compile in (%s); set TMPDIR", temp_dir,
                  strerror(errno));
        free(temp_dir);
        return false;
    }
    build->temp_dir = allocated(realpath(temp_dir, NULL));
    free(temp_dir);
    return write_headers(build);
}

void build_end(Build *build) {
    if (build->temp_dir) folder_remove(build->temp_dir);
    free(build->temp_dir);
    free(build->working_dir);
    arguments_free(&build->objects);
}

char *build_list_macros(const Build *build, const char *compiler) {
    char *list = new_text("%s/macros", build->temp_dir);
    Arguments arguments = {0};
    arguments_add_words(&arguments, compiler);
    arguments_add_words(&arguments, "-E -dM -xc /dev/null -o");
    arguments_add(&arguments, "%s", list);
    char *macros = run_command(build, &arguments)
                       ? file_read(list, SOURCE_LIMIT, NULL, &build->report->error)
                       : NULL;
    free(list);
    return macros;
}

// A header that is not text gives a flood of errors, none of which says so.
static void blame_unreadable_header(LoadReport *report) {
    for (const char *at = buffer_text(&report->includes); *at; at = strchr(at, '\n') + 1) {
        char *path = copy_slice((TextSlice){at, (int)strcspn(at, "\n")});
        size_t size;
        char *data = file_read(path, SOURCE_LIMIT, &size, &(LoadError){""});
        if (data && !file_is_text(path, (Bytes){data, size}, &report->error)) {
            report->messages.size = 0;
            buffer_text(&report->messages);
        }
        free(data);
        free(path);
    }
}

// No file's name may be mistaken for an option.
static void add_path(Arguments *arguments, const char *path) {
    arguments_add(arguments, "%s%s", strchr("-@", path[0]) ? "./" : "", path);
}

// A path as the compiler is given it, in new memory.
static char *path_for_compiler(const Build *build, const char *path) {
    char *real = build->working_dir ? realpath(path, NULL) : NULL;
    if (!real) return copy_text(path);
    size_t length = strlen(build->working_dir);
    if (starts_with(real, build->working_dir) && (real[length] == '/' || !real[length]))
        replace_text(&real, copy_text(real[length] ? real + length + 1 : "."));
    return real;
}

// Headers are looked for beside the file, and beside the one that it may be a link to.
static void add_header_folders(Arguments *arguments, const Build *build, const char *path) {
    char *real = realpath(path, NULL);
    const char *files[] = {path, real ? real : path};
    for (int i = 0; i < COUNT(files); i++) {
        char *folder = folder_of(files[i]);
        replace_text(&folder, path_for_compiler(build, folder));
        arguments_add(arguments, "-iquote");
        add_path(arguments, folder);
        free(folder);
    }
    free(real);
    arguments_add(arguments, "-I%s/src", build->temp_dir);
    arguments_add(arguments, "-I%s/src/runtime", build->temp_dir);
    arguments_add(arguments, "-I%s/src/runtime/cart", build->temp_dir);
}

static bool run_compiler(const Build *build, const char *command, const char *path,
                         const char *source, const char *object) {
    char *with_trial = build->purpose == FOR_DESKTOP ? source_with_trial(path, source) : NULL;
    char *file =
        with_trial ? new_text("%s/exercise.c", build->temp_dir) : path_for_compiler(build, path);
    if (with_trial)
        file_write_quickly(file, (Bytes){with_trial, strlen(with_trial)}, &build->report->error);
    Arguments arguments = {0};
    arguments_add_words(&arguments, command);
    add_header_folders(&arguments, build, path);
    arguments_add(&arguments, "-o%s", object);
    arguments_add_words(&arguments, "-H -c -xc");
    add_path(&arguments, file);
    free(with_trial);
    free(file);
    if (run_command(build, &arguments)) return true;
    blame_unreadable_header(build->report);
    return false;
}

static bool compile_file(Build *build, const char *command, const char *path) {
    LoadReport *report = build->report;
    CacheEntry entry = cache_entry_begin(command, path, report);
    char *source = file_read(path, SOURCE_LIMIT, NULL, &report->error);
    if (!source) return false;
    arguments_add(&build->objects, "%s/%d.o", build->temp_dir, build->objects.count);
    const char *object = build->objects.words[build->objects.count - 1];
    bool uses_cache = build->purpose == FOR_DESKTOP;
    bool good = uses_cache && cache_fetch(&entry, object);
    if (!good) {
        good = run_compiler(build, command, path, source, object);
        if (good && uses_cache) cache_store(&entry, object);
    }
    free(source);
    return good;
}

static void add_if_c(const char *path, void *sources) {
    if (ends_with(path, ".c")) arguments_add(sources, "%s", path);
}

bool build_compile(Build *build, const char *command) {
    char *real = build->purpose == FOR_EXPORT ? realpath(build->path, NULL) : NULL;
    if (real) build->working_dir = is_folder(real) ? copy_text(real) : folder_of(real);
    free(real);
    Arguments sources = {0};
    if (!is_folder(build->path)) arguments_add(&sources, "%s", build->path);
    folder_visit_deeply(build->path, add_if_c, &sources);
    bool good = true;
    for (int i = 0; good && i < sources.count; i++)
        good = compile_file(build, command, sources.words[i]);
    arguments_free(&sources);
    return good;
}

bool build_link(Build *build, const char *command, const char *last_words, const char *output) {
    Arguments arguments = {0};
    arguments_add_words(&arguments, command);
    arguments_add(&arguments, "-o");
    arguments_add(&arguments, "%s/%s", build->temp_dir, output);
    for (int i = 0; i < build->objects.count; i++)
        arguments_add(&arguments, "%s", build->objects.words[i]);
    arguments_add_words(&arguments, last_words);
    return run_command(build, &arguments);
}

bool build_compress(Build *build, const char *file) {
    Arguments arguments = {0};
    arguments_add_words(&arguments, "gzip -9 -n -S z --");
    arguments_add(&arguments, "%s/%s", build->temp_dir, file);
    return run_command(build, &arguments);
}
