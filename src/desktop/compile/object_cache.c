#include "desktop/compile/object_cache.h"

#include "desktop/files/files.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

enum { FILE_LIMIT = 256 * MEGABYTE };

typedef struct {
    char *path;
    uint64_t hash; // of the command, the file and its headers
    char *messages, *includes;
    char *object;
    size_t object_size;
} CachedObject;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static CachedObject *cached;
static int cached_count;

static CachedObject *find(const char *path) {
    for (int i = 0; i < cached_count; i++) {
        if (strcmp(cached[i].path, path) == 0) return &cached[i];
    }
    return NULL;
}

static bool is_before(struct timespec one, struct timespec other) {
    return one.tv_sec != other.tv_sec ? one.tv_sec < other.tv_sec : one.tv_nsec < other.tv_nsec;
}

// False if the file has changed since the start, since the compiler may then have read either text.
static bool hash_file(uint64_t *hash, const char *path, struct timespec start) {
    size_t size;
    char *bytes = file_read(path, FILE_LIMIT, &size, &(LoadError){""});
    struct stat status;
    bool is_settled = bytes && stat(path, &status) == 0 && is_before(status.st_ctim, start);
    if (is_settled) *hash = hash_bytes(hash_bytes(*hash, &size, sizeof size), bytes, size);
    free(bytes);
    return is_settled;
}

static bool hash_inputs(const CacheEntry *entry, const char *includes, uint64_t *hash) {
    *hash = hash_bytes(0, entry->command, strlen(entry->command));
    bool good = hash_file(hash, entry->path, entry->start);
    for (const char *line = includes; good && *line; line = strchr(line, '\n') + 1) {
        char *header = copy_slice((TextSlice){line, (int)strcspn(line, "\n")});
        good = hash_file(hash, header, entry->start);
        free(header);
    }
    return good;
}

CacheEntry cache_entry_begin(const char *command, const char *path, LoadReport *report) {
    CacheEntry entry = {command, path, report, report->messages.size, report->includes.size, {0}};
    clock_gettime(CLOCK_REALTIME, &entry.start);
    return entry;
}

bool cache_fetch(const CacheEntry *entry, const char *object_path) {
    pthread_mutex_lock(&lock);
    const CachedObject *old = find(entry->path);
    uint64_t hash;
    bool is_current =
        old && hash_inputs(entry, old->includes, &hash) && hash == old->hash &&
        file_write_quickly(object_path, (Bytes){old->object, old->object_size}, &(LoadError){""});
    if (is_current) {
        buffer_add_text(&entry->report->messages, old->messages);
        buffer_add_text(&entry->report->includes, old->includes);
    }
    pthread_mutex_unlock(&lock);
    return is_current;
}

void cache_store(const CacheEntry *entry, const char *object_path) {
    const char *includes = buffer_text(&entry->report->includes) + entry->includes_before;
    CachedObject fresh = {0};
    if (!hash_inputs(entry, includes, &fresh.hash)) return;
    fresh.object = file_read(object_path, FILE_LIMIT, &fresh.object_size, &(LoadError){""});
    if (!fresh.object) return;
    fresh.path = copy_text(entry->path);
    fresh.includes = copy_text(includes);
    fresh.messages = copy_text(buffer_text(&entry->report->messages) + entry->messages_before);

    pthread_mutex_lock(&lock);
    CachedObject *old = find(entry->path);
    if (old) {
        free(old->path);
        free(old->messages);
        free(old->includes);
        free(old->object);
        *old = fresh;
    } else {
        cached = grow_array(cached, cached_count, sizeof *cached);
        cached[cached_count++] = fresh;
    }
    pthread_mutex_unlock(&lock);
}
