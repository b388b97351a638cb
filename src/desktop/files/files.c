#include "desktop/files/files.h"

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

bool file_can_be_read(const char *path, LoadError *error) {
    if (access(path, R_OK) == 0) return true;
    return load_fail(error, "%s: cannot be read: %s", path, strerror(errno));
}

// A pipe has no size to ask for, so the limit is also checked while reading.
static bool read_within(FILE *in, size_t limit, Buffer *contents) {
    struct stat status;
    if (fstat(fileno(in), &status) == 0 && (size_t)status.st_size > limit) return false;
    char block[1 << 16];
    for (size_t count = 1; count > 0 && contents->size <= limit;) {
        count = fread(block, 1, sizeof block, in);
        buffer_add(contents, block, count);
    }
    return contents->size <= limit;
}

char *file_read(const char *path, size_t limit, size_t *size, LoadError *error) {
    Buffer contents = {0};
    FILE *in = fopen(path, "rbe");
    bool fits = !in || read_within(in, limit, &contents);
    bool good = in && !ferror(in);
    if (!good) load_fail(error, "%s: cannot be read: %s", path, strerror(errno));
    if (in) fclose(in);

    if (good && !fits) {
        good = load_fail(error, "%s:1: the file is over the limit of %zu MB; is it the right one?",
                         path, limit / MEGABYTE);
    }
    if (good && !size)
        good = file_is_text(path, (Bytes){buffer_text(&contents), contents.size}, error);
    if (size) *size = good ? contents.size : 0;
    if (good) return buffer_text(&contents);
    free(contents.data);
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

bool is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool is_same_file(const char *one, const char *other) {
    struct stat first, second;
    return stat(one, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

char *unused_path(const char *stem, const char *ending) {
    char *path = new_text("%s%s", stem, ending);
    for (int copy = 2; file_stamp(path); copy++)
        replace_text(&path, new_text("%s-%d%s", stem, copy, ending));
    return path;
}

char *folder_of(const char *path) {
    int length = (int)(base_name(path) - path);
    return length ? new_text("%.*s", max_int(length - 1, 1), path) : copy_text(".");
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

void folder_visit(const char *folder, FileVisit *visit, void *with) {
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
    FileVisit *visit;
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

void folder_visit_deeply(const char *folder, FileVisit *visit, void *with) {
    folder_visit(folder, visit_or_enter, &(Visitor){visit, with});
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

void folder_remove(const char *folder) {
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}
