// make_tables FOLDER SOURCE...: writes the tables into the folder, and prints their paths. The
// sources stand in for the embedded files, which cannot be built before this has run.
#include "tools/tables/tables.h"

#include "runtime/base/embedded.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *folder;
static EmbeddedFile *sources;

const EmbeddedFile *embedded_files(void) {
    return sources;
}

static _Noreturn void stop_at(const char *path) {
    perror(path);
    exit(EXIT_FAILURE);
}

static Bytes read_source(const char *path) {
    FILE *file = fopen(path, "rb");
    struct stat status;
    if (!file || stat(path, &status) != 0) stop_at(path);
    char *text = allocated(calloc((size_t)status.st_size + 1, 1));
    size_t size = fread(text, 1, (size_t)status.st_size, file);
    fclose(file);
    return (Bytes){text, size};
}

void write_table(const char *kind, const char *name, char *text) {
    char *path = new_text("%s/%s/%s", folder, kind, name);
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
    FILE *file = fopen(path, "wb");
    if (!file || fputs(text, file) == EOF || fclose(file) != 0) stop_at(path);
    puts(path);
    free(path);
    free(text);
}

// A cart's main file is carts/NAME.c, carts/lessons/NN_NAME.c or carts/NAME/NAME.c.
static const char *main_file_of(const char *name) {
    for (const EmbeddedFile *file = sources; file->path; file++) {
        const char *path = file->path;
        if (strcmp(path, temp_text("carts/%s.c", name)) == 0 ||
            strcmp(path, temp_text("carts/%s/%s.c", name, name)) == 0 ||
            (starts_with(path, "carts/lessons/") && ends_with(path, temp_text("_%s.c", name))))
            return path;
    }
    return NULL;
}

static void write_lesson(const EmbeddedFile *file) {
    Lesson lesson;
    LoadError error;
    if (!lesson_read(&lesson, file->path, file->bytes.data, &error)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    char *name = copy_slice(file_stem(file->path));
    lesson.name = name;
    lesson.source = main_file_of(name);
    if (lesson.source) write_copies(&lesson);
    lesson_free(&lesson);
    free(name);
}

int main(int count, char **words) {
    if (count < 2) return EXIT_FAILURE;
    folder = words[1];
    sources = allocated(calloc((size_t)count, sizeof *sources));
    for (int i = 2; i < count; i++)
        sources[i - 2] = (EmbeddedFile){words[i], read_source(words[i])};

    write_help(false);
    write_help(true);
    write_toolbox_functions();
    for (const EmbeddedFile *file = sources; file->path; file++) {
        if (starts_with(file->path, "assets/lessons/")) write_lesson(file);
    }
    return EXIT_SUCCESS;
}
