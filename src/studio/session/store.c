#include "studio/session/store.h"

#include "desktop/files/files.h"
#include "desktop/platform/notice.h"
#include "runtime/timeline/input_file.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

// Beyond this many waiting writes, a new one takes the place of the last for its name.
enum { LONG_QUEUE = 64, RETRY_SECONDS = 1 };

// A save whose file the store has read or written.
typedef struct {
    char *name;
    char *path;    // as it was found, which may spell the name in another way
    uint64_t hash; // of what the file held then; 0 if there was none
    bool is_protected;
} KnownFile;

typedef struct {
    char *name;
    char *text; // NULL deletes
} Write;

struct Store {
    char *folder;
    pthread_t writer;
    bool has_writer; // else the caller writes

    pthread_mutex_t lock; // for all that follows
    pthread_cond_t changed;
    KnownFile *files;
    int file_count;
    Write *queue; // the first one stays there while it is written
    int queue_length;
    bool is_writing, is_closing;
    bool has_lost_a_write; // to a protected file, so nothing is deleted any more
    LoadError failure;     // "" unless the first write has failed
};

static bool fits_in_a_file_name(int byte) {
    return byte >= ' ' && !strchr("/\\:*?\"<>|\x7F", byte);
}

// A name never leads out of its folder, nor to a hidden file.
static char *path_within(const char *folder, const char *name) {
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name[0] == '.' ? "%2E" : "");
    write_escaped(&path, name + (name[0] == '.'), fits_in_a_file_name);
    return buffer_text(&path);
}

char *store_path(const Store *store, const char *name) {
    return path_within(store->folder, name);
}

static uint64_t hash_of(const char *data, size_t size) {
    return data ? hash_bytes(size, data, size) | 1 : 0;
}

// Needs the lock.
static KnownFile *known_file(Store *store, const char *name) {
    for (int i = store->file_count - 1; i >= 0; i--) {
        if (strcmp(store->files[i].name, name) == 0) return &store->files[i];
    }
    store->files = grow_array(store->files, store->file_count, sizeof(KnownFile));
    store->files[store->file_count] =
        (KnownFile){copy_text(name), store_path(store, name), 0, false};
    return &store->files[store->file_count++];
}

// ---- One write, without the lock

// A free name like "loop (2).track", short enough to be a save's too.
static char *path_for_copy(const Store *store, const char *name) {
    enum { MAX_ENDING = 8, NUMBER_ROOM = 8 };
    const char *dot = strrchr(name, '.');
    const char *ending = dot && dot > name && strlen(dot) <= MAX_ENDING ? dot : name + strlen(name);
    int stem = min_int((int)(ending - name), SAVE_NAME_LIMIT - MAX_ENDING - NUMBER_ROOM);
    while (stem > 0 && (name[stem] & 0xC0) == 0x80) stem--; // not within a character
    char *path = NULL;
    for (int number = 2; !path || file_stamp(path); number++) {
        char *copy_name = new_text("%.*s (%d)%s", stem, name, number, ending);
        replace_text(&path, store_path(store, copy_name));
        free(copy_name);
    }
    return path;
}

static bool was_changed_by_others(const KnownFile *file, const char *text) {
    if (!file_stamp(file->path) || is_folder(file->path)) return false;
    size_t size = 0;
    char *on_disk = file_read(file->path, SAVE_LIMIT, &size, &(LoadError){""});
    uint64_t hash = hash_of(on_disk, size);
    free(on_disk);
    return !hash || (hash != file->hash && hash != hash_of(text, text ? strlen(text) : 0));
}

static bool delete_save(const KnownFile *file, LoadError *error) {
    if (was_changed_by_others(file, NULL)) {
        notify("%s was changed from outside this window, so it is kept and not deleted",
               file->path);
        return true;
    }
    if (remove(file->path) == 0 || errno == ENOENT || errno == ENOTDIR) return true;
    return load_fail(error, "%s: cannot be deleted: %s", file->path, strerror(errno));
}

// Someone else's version moves aside only when ours is safely on the disk beside it.
static bool write_save(const Store *store, const KnownFile *file, const char *text,
                       LoadError *error) {
    NewFile new_file;
    if (!new_file_open_with_folders(&new_file, file->path, error)) return false;
    fputs(text, new_file.stream);
    if (fflush(new_file.stream) == 0 && was_changed_by_others(file, text)) {
        char *aside = path_for_copy(store, file->name);
        bool moved = rename(new_file.target, aside) == 0;
        if (moved) {
            notify("%s was changed from outside this window. Both are kept: that one is now %s",
                   file->path, base_name(aside));
        } else {
            load_fail(error, "%s: cannot be moved aside: %s", file->path, strerror(errno));
            new_file_abandon(&new_file);
        }
        free(aside);
        if (!moved) return false;
    }
    return new_file_finish(&new_file, error);
}

// ---- The queue. All of these need the lock.

static void remove_first_write(Store *store) {
    free(store->queue[0].name);
    free(store->queue[0].text);
    store->queue_length--;
    memmove(store->queue, store->queue + 1, store->queue_length * sizeof(Write));
}

// A file that is itself in the way, being read-only or a folder, must not hold up all other saves.
static bool blocks_only_itself(const char *path) {
    return is_folder(path) || (access(path, W_OK) != 0 && errno == EACCES && file_stamp(path));
}

// Lets go of the lock while the disk works. False if the write failed, and is still waiting.
static bool do_first_write(Store *store) {
    Write write = store->queue[0];
    KnownFile file = *known_file(store, write.name);
    bool is_skipped = file.is_protected || (!write.text && store->has_lost_a_write);
    store->has_lost_a_write |= file.is_protected && write.text;
    store->is_writing = true;
    pthread_mutex_unlock(&store->lock);

    LoadError error = {""};
    bool good = is_skipped || (write.text ? write_save(store, &file, write.text, &error)
                                          : delete_save(&file, &error));
    bool is_dropped = !good && blocks_only_itself(file.path);

    pthread_mutex_lock(&store->lock);
    store->is_writing = false;
    if (!good && !store->failure.message[0])
        notify("%s; what was saved before is untouched", error.message);
    if (good && store->failure.message[0]) notify("Saving works again; nothing was lost.");
    store->failure = good || is_dropped ? (LoadError){""} : error;
    KnownFile *known = known_file(store, write.name);
    if (is_dropped) known->is_protected = store->has_lost_a_write = true;
    if (good && !is_skipped) known->hash = hash_of(write.text, write.text ? strlen(write.text) : 0);
    if (good || is_dropped) remove_first_write(store);
    pthread_cond_broadcast(&store->changed);
    return good || is_dropped;
}

static void do_writes(Store *store) {
    while (store->queue_length > 0 && do_first_write(store)) continue;
}

static void *write_until_closed(void *with) {
    Store *store = with;
    pthread_mutex_lock(&store->lock);
    while (!store->is_closing) {
        if (store->queue_length == 0) pthread_cond_wait(&store->changed, &store->lock);
        do_writes(store);
        struct timespec retry = {.tv_sec = time(NULL) + 1 + RETRY_SECONDS};
        while (store->queue_length > 0 && !store->is_closing) {
            if (pthread_cond_timedwait(&store->changed, &store->lock, &retry) != 0) break;
        }
    }
    pthread_mutex_unlock(&store->lock);
    return NULL;
}

// A waiting write that a new one can replace, or NULL. That changes no order if it is the last.
static Write *replaceable_write(Store *store, const char *name, const char *text) {
    int first = store->queue_length > LONG_QUEUE ? 0 : store->queue_length - 1;
    for (int i = store->queue_length - 1; i >= max_int(first, store->is_writing); i--) {
        Write *waiting = &store->queue[i];
        if (strcmp(waiting->name, name) == 0) return !waiting->text == !text ? waiting : NULL;
    }
    return NULL;
}

// ---- What callers see

void store_write(Store *store, const char *name, const char *text) {
    pthread_mutex_lock(&store->lock);
    Write *write = replaceable_write(store, name, text);
    if (!write) {
        store->queue = grow_array(store->queue, store->queue_length, sizeof(Write));
        write = &store->queue[store->queue_length++];
        *write = (Write){copy_text(name), NULL};
    }
    replace_text(&write->text, text ? copy_text(text) : NULL);
    if (!store->has_writer) do_writes(store);
    pthread_cond_broadcast(&store->changed);
    pthread_mutex_unlock(&store->lock);
}

bool store_failure(Store *store, LoadError *error) {
    pthread_mutex_lock(&store->lock);
    bool is_failing = store->failure.message[0];
    if (is_failing) *error = store->failure;
    pthread_mutex_unlock(&store->lock);
    return is_failing;
}

static void protect(KnownFile *file, const char *why) {
    if (file->is_protected) return;
    file->is_protected = true;
    notify("%s\n%s is kept as it is, and nothing is saved over it; mend it or move it away", why,
           file->path);
}

void store_protect(Store *store, const char *name, const char *why) {
    pthread_mutex_lock(&store->lock);
    protect(known_file(store, name), why);
    pthread_mutex_unlock(&store->lock);
}

typedef struct {
    Store *store;
    Journal *journal;
} Loading;

static void load_save(const char *path, void *with) {
    const Loading *loading = with;
    if (is_folder(path)) return;
    char *name = read_escaped(slice_of(base_name(path)));
    KnownFile *file = known_file(loading->store, name);
    replace_text(&file->path, copy_text(path));
    LoadError error;
    char *text = file_read(path, SAVE_LIMIT, NULL, &error);
    if (text) {
        journal_add(loading->journal, name, text);
        file->hash = hash_of(text, strlen(text));
        file->is_protected = false;
    } else {
        protect(file, error.message);
    }
    free(text);
    free(name);
}

void store_load(Store *store, Journal *journal) {
    pthread_mutex_lock(&store->lock);
    while (store->is_writing || (store->queue_length > 0 && !store->failure.message[0]))
        pthread_cond_wait(&store->changed, &store->lock);
    folder_visit(store->folder, load_save, &(Loading){store, journal});
    for (int i = 0; i < store->queue_length; i++)
        journal_add(journal, store->queue[i].name, store->queue[i].text);
    pthread_mutex_unlock(&store->lock);
}

Store *store_open(const char *data, const char *group, const char *name) {
    Store *store = allocated(calloc(1, sizeof *store));
    char *parent = new_text("%s/%s", data, group);
    store->folder = path_within(parent, name);
    free(parent);
    pthread_mutex_init(&store->lock, NULL);
    pthread_cond_init(&store->changed, NULL);
    int failure = pthread_create(&store->writer, NULL, write_until_closed, store);
    store->has_writer = !failure;
    if (failure) {
        notify("warmwheels: no thread could be started (%s), so play waits for each save",
               strerror(failure));
    }
    return store;
}

bool store_close(Store *store) {
    if (!store) return true;
    pthread_mutex_lock(&store->lock);
    store->is_closing = true;
    pthread_cond_broadcast(&store->changed);
    pthread_mutex_unlock(&store->lock);
    if (store->has_writer) pthread_join(store->writer, NULL);

    pthread_mutex_lock(&store->lock);
    do_writes(store);
    bool good = store->queue_length == 0;
    if (!good) {
        notify("%s; so '%s' and all that came after it were not saved", store->failure.message,
               store->queue[0].name);
    }
    while (store->queue_length > 0) remove_first_write(store);
    pthread_mutex_unlock(&store->lock);

    for (int i = 0; i < store->file_count; i++) {
        free(store->files[i].name);
        free(store->files[i].path);
    }
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->lock);
    free(store->queue);
    free(store->files);
    free(store->folder);
    free(store);
    return good;
}
