// NOLINTNEXTLINE(bugprone-reserved-identifier): glibc shows flock only with this
#define _DEFAULT_SOURCE

#include "desktop/files/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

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

char *host_read_file(const char *path, size_t limit, size_t *size, LoadError *error) {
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
    *size = contents.size;
    if (good) return buffer_text(&contents);
    free(contents.data);
    return NULL;
}

FileStatus host_file_status(const char *path) {
    struct stat status;
    if (lstat(path, &status) != 0) return (FileStatus){0};
    bool is_link = S_ISLNK(status.st_mode);
    if (is_link && stat(path, &status) != 0) return (FileStatus){.is_link = true};
    int64_t facts[] = {(int64_t)status.st_dev, (int64_t)status.st_ino, status.st_mtim.tv_sec,
                       status.st_mtim.tv_nsec, status.st_size};
    return (FileStatus){.stamp = hash_bytes(0, facts, sizeof facts),
                        .identity = hash_bytes(0, facts, 2 * sizeof *facts),
                        .is_folder = S_ISDIR(status.st_mode),
                        .is_link = is_link,
                        .is_read_only = access(path, W_OK) != 0 && errno == EACCES};
}

char *host_real_path(const char *path) {
    return realpath(path, NULL);
}

bool host_remove_file(const char *path, LoadError *error) {
    if (remove(path) == 0 || errno == ENOENT || errno == ENOTDIR) return true;
    return load_fail(error, "%s: cannot be deleted: %s", path, strerror(errno));
}

// ---- Locks. The system lets go of one when its program ends, however that happens.

struct HostLock {
    char *path; // of a hidden file beside the one that is locked
    int descriptor;
};

// Where no lock can be made, nothing can be written either, and that write will say why.
HostLock *host_lock(const char *path) {
    char *own_path = new_text("%.*s.%s.lock", (int)(base_name(path) - path), path, base_name(path));
    make_folders_for(own_path);
    int descriptor = open(own_path, O_RDONLY | O_CREAT | O_CLOEXEC, 0600);
    bool is_held =
        descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    struct stat status;
    bool was_just_removed = descriptor >= 0 && fstat(descriptor, &status) == 0 && !status.st_nlink;
    if (is_held || was_just_removed) {
        close(descriptor);
        free(own_path);
        return NULL;
    }
    HostLock *lock = allocated(malloc(sizeof *lock));
    *lock = (HostLock){own_path, descriptor};
    return lock;
}

void host_unlock(HostLock *lock) {
    remove(lock->path);
    if (lock->descriptor >= 0) close(lock->descriptor);
    free(lock->path);
    free(lock);
}

// ---- Folders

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

void host_list_folder(const char *folder, FileVisit *visit, void *context) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        char *path = new_text("%s/%s", folder, entries[i]->d_name);
        if (entries[i]->d_name[0] != '.') visit(path, context);
        free(path);
        free(entries[i]);
    }
    free(entries);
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
