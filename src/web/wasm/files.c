// Storage for a page. The files that came with the cart are read-only and lie in memory. Over them
// lies the browser's storage, which has a key for each file in the folders below.
#include "web/wasm/web.h"

#include <stdlib.h>
#include <string.h>

static const char *const SAVES_FOLDERS[] = {"saves/", "exported/"};
static const char WORK_FOLDER[] = "work/";

// ---- The files that came with the cart. Those within assets/ are the storage's.

static EmbeddedFile *files;
static int file_count;

const EmbeddedFile *embedded_files(void) {
    static const EmbeddedFile NONE[1];
    return files ? files : NONE;
}

// Keeps both pointers. A zero must follow the bytes.
FOR_PAGE("web_add_file") void web_add_file(const char *path, const char *bytes, size_t size) {
    files = allocated(realloc(files, (file_count + 2) * sizeof *files));
    files[file_count++] = (EmbeddedFile){path, {bytes, size}};
    files[file_count] = (EmbeddedFile){0};
}

static const char *without_dot(const char *path) {
    return path + (starts_with(path, "./") ? 2 : strcmp(path, ".") == 0);
}

static Bytes file_in_memory(const char *path) {
    char *embedded = new_text("assets/%s", without_dot(path));
    Bytes file = embedded_file(embedded);
    free(embedded);
    return file;
}

// ---- Keys

// How many slashes a path in a folder of saves has: 1 for a cart's folder, 2 for a save. Else 0.
static int depth_in_saves(const char *path) {
    int depth = 0;
    if (!starts_with(path, SAVES_FOLDERS[0]) && !starts_with(path, SAVES_FOLDERS[1])) return 0;
    for (; *path; path++) depth += *path == '/';
    return depth;
}

// In new memory; NULL outside the stored folders. A save's key has its name unescaped, and that may
// hold slashes, so what lies in a folder beside the saves has its keys elsewhere.
static char *key_of(const char *path) {
    int depth = depth_in_saves(path);
    if (depth > 2) return new_text("nested/%s", path);
    if (depth > 0) return read_escaped(slice_of(path));
    return starts_with(path, WORK_FOLDER) ? copy_text(path) : NULL;
}

static char *read_stored(const char *path, size_t *size) {
    char *key = key_of(path);
    char *bytes = key ? page_read(key, size) : NULL;
    free(key);
    return bytes;
}

static bool write_stored(const char *path, Bytes bytes, LoadError *error) {
    char *key = key_of(path);
    bool good = key && page_write(key, bytes.data, bytes.size);
    free(key);
    return good || load_fail(error, "%s: this browser's storage is full or blocked", path);
}

// ---- Folders

typedef struct {
    char **paths;
    int count;
} Listing;

// Adds the entry of a folder in which a file lies. `rest` is the file's path within the folder.
static void add_entry(Listing *listing, const char *folder, const char *rest) {
    if (*rest == '.' && depth_in_saves(folder) != 1) return;
    listing->paths = grow_array(listing->paths, listing->count, sizeof(char *));
    listing->paths[listing->count++] =
        depth_in_saves(folder) == 1 ? path_within(folder, rest)
                                    : new_text("%s/%.*s", folder, (int)strcspn(rest, "/"), rest);
}

static int compare_paths(const void *one, const void *other) {
    return strcmp(*(char *const *)one, *(char *const *)other);
}

void host_list_folder(const char *folder, FileVisit *visit, void *context) {
    Listing listing = {0};
    char *start = new_text("assets/%s%s", without_dot(folder), *without_dot(folder) ? "/" : "");
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        if (starts_with(file->path, start)) add_entry(&listing, folder, file->path + strlen(start));
    }
    char *key = key_of(folder);
    char *stored = key ? page_list(key) : NULL;
    for (const char *rest = stored; rest && *rest; rest += strlen(rest) + 1)
        add_entry(&listing, folder, rest);

    if (listing.count) qsort((void *)listing.paths, listing.count, sizeof(char *), compare_paths);
    for (int i = 0; i < listing.count; i++) {
        if (i == 0 || strcmp(listing.paths[i], listing.paths[i - 1]) != 0)
            visit(listing.paths[i], context);
    }
    for (int i = 0; i < listing.count; i++) free(listing.paths[i]);
    free((void *)listing.paths);
    free(stored);
    free(key);
    free(start);
}

// ---- Files

// It is never 0.
static uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text)) | 1;
}

static void stamp_entry(const char *path, void *stamp) {
    *(uint64_t *)stamp = hash_text(*(uint64_t *)stamp, path);
}

FileStatus host_file_status(const char *path) {
    FileStatus status = {0};
    char *key = key_of(path);
    unsigned version = key ? page_stamp(key) : 0;
    if (version || file_in_memory(path).data) {
        status.stamp = hash_text(hash_bytes(0, &version, sizeof version), path);
    } else {
        char *folder = copy_slice((TextSlice){path, (int)strlen(path) - ends_with(path, "/")});
        host_list_folder(folder, stamp_entry, &status.stamp);
        status.is_folder = status.stamp != 0;
        free(folder);
    }
    if (status.stamp) status.identity = hash_text(0, without_dot(path));
    free(key);
    return status;
}

char *host_read_file(const char *path, size_t limit, size_t *size, LoadError *error) {
    char *stored = read_stored(path, size);
    Bytes file = stored ? (Bytes){stored, *size} : file_in_memory(path);
    Buffer copy = {0};
    if (!file.data) {
        load_fail(error, "%s: there is no such file", path);
    } else if (file.size > limit) {
        load_fail(error, "%s: it is over the limit of %zu bytes", path, limit);
    } else {
        buffer_add(&copy, file.data, file.size);
        buffer_text(&copy);
    }
    free(stored);
    *size = copy.size;
    return copy.data;
}

bool host_write_file(const char *path, Bytes bytes, bool is_durable, LoadError *error) {
    (void)is_durable;
    return write_stored(path, (Bytes){bytes.data ? bytes.data : "", bytes.size}, error);
}

bool host_remove_file(const char *path, LoadError *error) {
    return write_stored(path, (Bytes){0}, error);
}

char *host_real_path(const char *path) {
    return file_stamp(path) ? new_text("/%s", without_dot(path)) : NULL;
}

// Locks guard drafts. A page saves each edit at once and has no folder for drafts, so it grants
// none.
HostLock *host_lock(const char *path) {
    (void)path;
    return NULL;
}

void host_unlock(HostLock *lock) {
    (void)lock;
}
