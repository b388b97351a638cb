#include "shell/new_cart.h"

#include "cart/assets.h"
#include "desktop/files.h"
#include "shell/c_source.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 64, MAX_COPIED = 64 };

static const char STARTER[] = "assets/starter.c";

typedef struct {
    char *paths[MAX_FILES], *texts[MAX_FILES];
    int count;
} Files;

// A source file that is being written, and the toolbox's definitions that it already has.
typedef struct {
    FILE *out;
    const Lesson *lesson;
    const char *copied[MAX_COPIED];
    int copied_count;
} Copy;

static bool is_folder_cart(const Lesson *lesson) {
    return lesson &&
           starts_with(lesson->built_in->source, format("carts/%s/", lesson->built_in->name));
}

// Without a ".c" that the user may have added.
static char *stem_of(const char *name) {
    return new_text("%.*s", (int)strlen(name) - (ends_with(name, ".c") ? 2 : 0), name);
}

char *new_cart_path(const char *name, const Lesson *from) {
    char *stem = stem_of(name), *path = new_text("%s%s", stem, is_folder_cart(from) ? "" : ".c");
    free(stem);
    return path;
}

static const char *introduced(const Lesson *lesson, Token token) {
    for (int i = 0; lesson && token.kind >= TOKEN_TYPE && i < lesson->function_count; i++) {
        if (slice_is(token.text, lesson->functions[i].name)) return lesson->functions[i].name;
    }
    return NULL;
}

static void write_renamed(Copy *copy, const char *at, const char *end) {
    for (Token token; at < end; at += token.text.length) {
        token = next_token(at, false);
        fprintf(copy->out, "%s%.*s", introduced(copy->lesson, token) ? "my_" : "",
                token.text.length, at);
    }
}

static bool is_new(Copy *copy, Definition definition) {
    for (int i = 0; i < copy->copied_count; i++) {
        if (copy->copied[i] == definition.code) return false;
    }
    if (!definition.text.length || copy->copied_count == MAX_COPIED) return false;
    copy->copied[copy->copied_count++] = definition.code;
    return true;
}

// Writes what some code needs and cart.h does not give: the lesson's own functions and, for code
// from a file of the toolbox, what is private to that file.
static void write_needs(Copy *copy, const char *at, const char *end, const char *file) {
    for (Token token; at < end; at += token.text.length) {
        token = next_token(at, false);
        const char *function = introduced(copy->lesson, token);
        if (!function && !(file && token.kind >= TOKEN_TYPE)) continue;
        Definition needed = function ? toolbox_function(function) : definition_in(file, token.text);
        bool is_private = starts_with(needed.code, "static") || starts_with(needed.code, "enum") ||
                          starts_with(needed.code, "typedef");
        bool in_header = strstr(needed.file, "#ifndef");
        if ((!function && (!is_private || in_header)) || !is_new(copy, needed)) continue;

        const char *needed_end = needed.text.start + needed.text.length;
        write_needs(copy, needed.code, needed_end, needed.file);
        if (function)
            fprintf(copy->out, "\n// Your own copy of the toolbox's %s. Change it, and see.",
                    function);
        fprintf(copy->out, "\n%.*s%s", (int)(needed.code - needed.text.start), needed.text.start,
                is_private ? "" : "static ");
        write_renamed(copy, needed.code, needed_end);
        fputc('\n', copy->out);
    }
}

// The copy loads the assets of its own name, so it loses the lesson's `.assets = "..."`.
static void forget_assets(char *source) {
    char *start = strstr(source, ".assets = \"");
    if (!start) return;
    char *end = strchr(strchr(start, '"') + 1, '"') + 1;
    while (start[-1] != ',') start--;
    memmove(start - 1, end, strlen(end) + 1);
}

static char *own_source(const char *source, const Lesson *lesson) {
    char *text = NULL;
    size_t size;
    Copy copy = {allocated(open_memstream(&text, &size)), lesson};
    const char *body = source, *end = source + strlen(source);
    for (const char *at = source; (at = strstr(at, "#include")); at++)
        body = at + strcspn(at, "\n") + 1;
    write_renamed(&copy, source, body);
    write_needs(&copy, body, end, NULL);
    write_renamed(&copy, body, end);
    fclose(copy.out);
    forget_assets(allocated(text));
    return text;
}

// Takes over both.
static void add(Files *files, char *path, char *text) {
    if (files->count == MAX_FILES) allocated(NULL);
    files->paths[files->count] = path;
    files->texts[files->count++] = text;
}

static void gather(Files *files, const char *stem, const Lesson *from) {
    const char *source = from ? from->built_in->source : STARTER;
    bool is_folder = is_folder_cart(from);
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        bool belongs = is_folder ? strncmp(file->path, source, base_name(source) - source) == 0
                                 : strcmp(file->path, source) == 0;
        if (!belongs) continue;
        add(files,
            is_folder ? new_text("%s/%s", stem, base_name(file->path)) : new_text("%s.c", stem),
            own_source(file->bytes.data, ends_with(file->path, ".c") ? from : NULL));
    }
    const char *assets = !from ? "starter" : from->built_in->cart->assets;
    for (int i = 0; i < ASSET_KINDS; i++) {
        Bytes found = embedded_file(
            format("assets/%s.%s", assets ? assets : from->built_in->name, ASSET_ENDINGS[i]));
        if (!found.data) continue;
        add(files,
            is_folder ? new_text("%s/%s.%s", stem, base_name(stem), ASSET_ENDINGS[i])
                      : new_text("%s.%s", stem, ASSET_ENDINGS[i]),
            new_text("%s", found.data));
    }
}

bool new_cart(const char *name, const Lesson *from, LoadError *error) {
    char *stem = stem_of(name);
    Files files = {0};
    bool good =
        *base_name(stem) ||
        load_fail(error, "warmwheels: '%s' has no name for the cart; try: warmwheels new mycar",
                  name);
    if (good) gather(&files, stem, from);
    for (int i = 0; good && i < files.count; i++) {
        good = !file_stamp(files.paths[i]) ||
               load_fail(error, "%s: it exists already, and is left alone; choose another name",
                         files.paths[i]);
    }
    int written = 0;
    for (; good && written < files.count; written += good) {
        good = file_write(files.paths[written],
                          (Bytes){files.texts[written], strlen(files.texts[written])}, error);
    }
    for (int i = 0; i < files.count; i++) {
        if (!good && i < written) remove(files.paths[i]);
        free(files.paths[i]);
        free(files.texts[i]);
    }
    free(stem);
    return good;
}
