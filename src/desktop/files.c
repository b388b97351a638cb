#include "desktop/files.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool file_is_text(const char *path, Bytes bytes, LoadError *error) {
    const char *zero = memchr(bytes.data, 0, bytes.size);
    if (!zero) return true;
    int line_number = 1;
    for (const char *at = bytes.data; at < zero; at++) line_number += *at == '\n';
    return load_fail(error, "%s:%d: this is UTF-16 or not text at all; save it as UTF-8", path,
                     line_number);
}

char *file_read(const char *path, size_t limit, size_t *size, LoadError *error) {
    FILE *in = fopen(path, "rb");
    struct stat status;
    bool too_large = in && fstat(fileno(in), &status) == 0 && (size_t)status.st_size > limit;
    char *data = NULL, block[1 << 16];
    size_t length = 0, count;
    FILE *memory = allocated(open_memstream(&data, &length));
    while (in && !too_large && (count = fread(block, 1, sizeof block, in)) > 0) {
        fwrite(block, 1, count, memory);
        too_large = (size_t)ftell(memory) > limit; // a pipe has no size to ask for
    }
    bool good = in && !ferror(in);
    if (!good) load_fail(error, "%s: cannot be read: %s", path, strerror(errno));
    if (in) fclose(in);
    fclose(memory);

    if (good && too_large) {
        good = load_fail(error, "%s:1: the file is over the limit of %zu MB; is it the right one?",
                         path, limit / MEGABYTE);
    }
    if (good && !size) good = file_is_text(path, (Bytes){data, length}, error);
    if (size) *size = length;
    if (good) return data;
    free(data);
    return NULL;
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    int64_t facts[] = {status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size,
                       (int64_t)status.st_ino};
    return hash_bytes(0, facts, sizeof facts);
}

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

int make_folders_for(const char *path) {
    char *copy = allocated(strdup(path));
    int failure = 0;
    for (char *slash = strchr(copy, '/'); slash && !failure; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (*copy && mkdir(copy, 0777) != 0) failure = errno;
        if (is_folder(copy)) failure = 0;
        *slash = '/';
    }
    free(copy);
    return failure == EEXIST ? ENOTDIR : failure;
}

void folder_visit(const char *folder, void (*visit)(const char *path, void *with), void *with) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        char *path = new_text("%s/%s", folder, entries[i]->d_name);
        if (entries[i]->d_name[0] != '.') visit(path, with);
        free(path);
        free(entries[i]);
    }
    free(entries);
}

typedef struct {
    void (*visit)(const char *path, void *with);
    void *with;
} Visitor;

static void visit_or_enter(const char *path, void *with) {
    const Visitor *visitor = with;
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        folder_visit(path, visit_or_enter, with);
    } else {
        visitor->visit(path, visitor->with);
    }
}

void folder_visit_deeply(const char *folder, void (*visit)(const char *path, void *with),
                         void *with) {
    folder_visit(folder, visit_or_enter, &(Visitor){visit, with});
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

void folder_remove(const char *folder) {
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static bool cannot_write(NewFile *file, LoadError *error) {
    load_fail(error, "%s: cannot be written: %s", file->path, strerror(errno));
    new_file_abandon(file);
    return false;
}

bool new_file_open(NewFile *file, const char *path, LoadError *error) {
    *file = (NewFile){.path = allocated(strdup(path))};
    struct stat status;
    bool exists = lstat(path, &status) == 0;
    if (!*path || (exists && !S_ISREG(status.st_mode))) { // a device, pipe or link stays what it is
        file->stream = fopen(path, "wb");
    } else if (!exists || access(path, W_OK) == 0) {
        static _Atomic int count;
        file->beside = new_text("%.*s.writing-%d-%d", (int)(base_name(path) - path), path,
                                (int)getpid(), count++);
        file->stream = fopen(file->beside, "wb");
    }
    return file->stream || cannot_write(file, error);
}

bool new_file_finish(NewFile *file, LoadError *error) {
    bool good = fflush(file->stream) == 0 && !ferror(file->stream);
    if (good && file->beside) {
        good = fsync(fileno(file->stream)) == 0 && rename(file->beside, file->path) == 0;
    }
    if (!good) return cannot_write(file, error);
    new_file_abandon(file); // nothing is left beside it
    return true;
}

void new_file_abandon(NewFile *file) {
    if (file->stream) fclose(file->stream);
    if (file->beside) remove(file->beside);
    free(file->beside);
    free(file->path);
    *file = (NewFile){0};
}

bool file_write(const char *path, Bytes bytes, LoadError *error) {
    int failure = make_folders_for(path);
    if (failure) return load_fail(error, "%s: cannot be written: %s", path, strerror(failure));
    NewFile file;
    if (!new_file_open(&file, path, error)) return false;
    fwrite(bytes.data, 1, bytes.size, file.stream);
    return new_file_finish(&file, error);
}
