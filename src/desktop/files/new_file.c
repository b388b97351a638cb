// Writing a file so that a failure or a kill leaves the old one whole.
#include "desktop/files/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

static bool cannot_write(NewFile *file, LoadError *error) {
    load_fail(error, "%s: cannot be written: %s", file->path, strerror(errno));
    new_file_abandon(file);
    return false;
}

// Where a chain of links ends, whether or not a file is there yet.
static char *end_of_links(const char *path) {
    char *end = copy_text(path);
    char target[PATH_MAX];
    for (int links = 0; links < MAX_LINKS; links++) {
        ssize_t length = readlink(end, target, sizeof target);
        if (length <= 0) break;
        int folder = target[0] == '/' ? 0 : (int)(base_name(end) - end);
        replace_text(&end, new_text("%.*s%.*s", folder, end, (int)length, target));
    }
    return end;
}

// The open descriptor that a path such as /dev/fd/3 stands for, or -1.
static int descriptor_named(const char *path) {
    if (strcmp(path, "/dev/stdout") == 0) return STDOUT_FILENO;
    if (strcmp(path, "/dev/stderr") == 0) return STDERR_FILENO;
    if (!starts_with(path, "/dev/fd/") && !starts_with(path, "/proc/self/fd/")) return -1;
    char *end;
    long number = strtol(base_name(path), &end, 10);
    return end > base_name(path) && !*end && number >= 0 && number <= INT_MAX ? (int)number : -1;
}

bool is_standard_output(const char *path) {
    return descriptor_named(path) == STDOUT_FILENO;
}

// The new file takes over the old one's permissions and, where it may, its owner.
static FILE *open_beside(NewFile *file, const struct stat *old) {
    static _Atomic int count;
    file->beside = new_text("%.*s.writing-%d-%d", (int)(base_name(file->target) - file->target),
                            file->target, (int)getpid(), count++);
    FILE *stream = fopen(file->beside, "wbe");
    if (stream && old) {
        mode_t mode = old->st_mode & 07777;
        if (fchown(fileno(stream), old->st_uid, old->st_gid) != 0) mode &= 0777;
        fchmod(fileno(stream), mode);
    }
    return stream;
}

bool new_file_open(NewFile *file, const char *path, LoadError *error) {
    *file = (NewFile){.path = copy_text(path), .target = end_of_links(path)};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    int descriptor = descriptor_named(path);
    if (descriptor >= 0) { // opening it anew would empty a log, and fail on a socket
        int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
        file->stream = copy < 0 ? NULL : fdopen(copy, "wb");
    } else if (!*path || (exists && !S_ISREG(status.st_mode))) { // a device or a pipe
        file->stream = fopen(path, "wbe");
    } else if (exists ? access(path, W_OK) == 0 : errno != ELOOP) {
        file->stream = open_beside(file, exists ? &status : NULL);
    }
    return file->stream || cannot_write(file, error);
}

bool new_file_open_with_folders(NewFile *file, const char *path, LoadError *error) {
    int failure = make_folders_for(path);
    if (failure) return load_fail(error, "%s: cannot be written: %s", path, strerror(failure));
    return new_file_open(file, path, error);
}

bool new_file_has_failed(NewFile *file) {
    if (file->stream && ferror(file->stream) && !file->failure) file->failure = errno ? errno : EIO;
    return file->failure;
}

bool new_file_finish(NewFile *file, LoadError *error) {
    fflush(file->stream);
    bool good = !new_file_has_failed(file);
    errno = file->failure;
    if (good && file->beside) {
        good = (file->is_scratch || fsync(fileno(file->stream)) == 0) &&
               rename(file->beside, file->target) == 0;
    }
    if (!good) return cannot_write(file, error);
    new_file_abandon(file); // nothing is left beside it
    return true;
}

void new_file_abandon(NewFile *file) {
    if (file->stream) fclose(file->stream);
    if (file->beside) remove(file->beside);
    free(file->beside);
    free(file->target);
    free(file->path);
    *file = (NewFile){0};
}

bool host_write_file(const char *path, Bytes bytes, bool is_durable, LoadError *error) {
    NewFile file = {0};
    if (!new_file_open_with_folders(&file, path, error)) return false;
    file.is_scratch = !is_durable;
    if (bytes.size) fwrite(bytes.data, 1, bytes.size, file.stream);
    return new_file_finish(&file, error);
}
