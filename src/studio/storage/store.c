#include "studio/storage/store.h"

#include "runtime/timeline/input_file.h"
#include "studio/storage/notice.h"
#include "studio/storage/storage.h"

#include <stdlib.h>
#include <string.h>

// Beyond this many waiting writes, a new one replaces the last one of its name.
enum { LONG_QUEUE = 64, RETRY_SECONDS = 1 };

// A save whose file the store has read or written.
typedef struct {
    char *name;
    char *path;    // as it was found, which may spell the name in another way
    uint64_t hash; // of what the file held then; 0 if there was none
    bool is_protected;
    char *newer_text; // another window's record, which the session has not fetched yet
} KnownFile;

typedef struct {
    char *name;
    char *text; // NULL deletes
    SaveKind kind;
} Write;

typedef struct {
    Write *items;
    int count;
} Queue;

struct Store {
    char *folder;
    Queue waiting;
    LoadError failure; // "" unless the first write of the batch has failed
    double retry_at;   // seconds
    HostJob *job;

    // While there is a job, only it touches these.
    Queue batch;
    KnownFile *files;
    int file_count;
    bool has_lost_a_write; // to a protected file, so nothing is deleted any more
    bool has_newer_records;
    LoadError job_failure;
};

static bool fits_in_a_file_name(int byte) {
    return byte >= ' ' && !strchr("/\\:*?\"<>|\x7F", byte);
}

char *path_within(const char *folder, const char *name) {
    Buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name[0] == '.' ? "%2E" : "");
    write_escaped(&path, name + (name[0] == '.'), fits_in_a_file_name);
    return buffer_text(&path);
}

char *store_path(const Store *store, const char *name) {
    return path_within(store->folder, name);
}

static uint64_t hash_of(const char *text) {
    return text ? hash_bytes(strlen(text), text, strlen(text)) | 1 : 0;
}

static KnownFile *known_file(Store *store, const char *name) {
    for (int i = store->file_count - 1; i >= 0; i--) {
        if (strcmp(store->files[i].name, name) == 0) return &store->files[i];
    }
    store->files = grow_array(store->files, store->file_count, sizeof(KnownFile));
    store->files[store->file_count] =
        (KnownFile){.name = copy_text(name), .path = store_path(store, name)};
    return &store->files[store->file_count++];
}

static void remove_write(Queue *queue, int index) {
    Write *write = &queue->items[index];
    free(write->name);
    free(write->text);
    queue->count--;
    memmove(write, write + 1, (queue->count - index) * sizeof *write);
}

// ---- The job

// Copies a file to a free name like "loop (2).track", which is short enough to be a save's too.
static bool copy_aside(const Store *store, const KnownFile *file, LoadError *error) {
    enum { MAX_ENDING = 8, NUMBER_ROOM = 8 };
    const char *name = file->name;
    const char *dot = strrchr(name, '.');
    const char *ending = dot && dot > name && strlen(dot) <= MAX_ENDING ? dot : name + strlen(name);
    int stem = min_int((int)(ending - name), SAVE_NAME_LIMIT - MAX_ENDING - NUMBER_ROOM);
    while (stem > 0 && !starts_a_character(name[stem])) stem--;
    char *path = NULL;
    for (int number = 2; !path || file_stamp(path); number++) {
        char *copy_name = new_text("%.*s (%d)%s", stem, name, number, ending);
        replace_text(&path, store_path(store, copy_name));
        free(copy_name);
    }
    bool good = file_copy(file->path, path, error);
    if (good) {
        notify("%s was changed from outside this window. Both are kept: that one is now %s",
               file->path, base_name(path));
    }
    free(path);
    return good;
}

// The cart decides later which record is the better. Ours is kept meanwhile, in a folder that no
// cart reads.
static bool defer_record(Store *store, KnownFile *file, const Write *write, const char *theirs,
                         LoadError *error) {
    char *folder = new_text("%s/unmerged", store->folder);
    char *path = path_within(folder, write->name);
    bool good = file_write(path, bytes_of_text(write->text), error);
    if (good) replace_text(&file->newer_text, copy_text(theirs));
    store->has_newer_records |= good;
    free(path);
    free(folder);
    return good;
}

static bool write_save(Store *store, KnownFile *file, const Write *write, LoadError *error) {
    FileStatus status = host_file_status(file->path);
    char *theirs = file_read(file->path, SAVE_LIMIT, NULL, &(LoadError){""});
    uint64_t hash = hash_of(theirs);
    bool is_changed = status.stamp && !status.is_folder &&
                      (!hash || (hash != file->hash && hash != hash_of(write->text)));
    bool good = true;
    if (is_changed && !write->text) {
        notify("%s was changed from outside this window, so it is kept and not deleted",
               file->path);
    } else if (is_changed && theirs && write->kind == SAVE_RECORD) {
        good = defer_record(store, file, write, theirs, error);
    } else {
        if (is_changed) good = copy_aside(store, file, error);
        if (is_changed && good) file->hash = hash;
        good = good && (write->text ? file_write(file->path, bytes_of_text(write->text), error)
                                    : host_remove_file(file->path, error));
        if (good) file->hash = hash_of(write->text);
    }
    free(theirs);
    return good;
}

// A file that is itself in the way, being read-only or a folder, must not hold up all other saves.
static bool try_write(Store *store, const Write *write, LoadError *error) {
    KnownFile *file = known_file(store, write->name);
    store->has_lost_a_write |= file->is_protected && write->text;
    if (file->is_protected || (!write->text && store->has_lost_a_write)) return true;
    if (write_save(store, file, write, error)) return true;
    FileStatus status = host_file_status(file->path);
    if (!status.is_folder && !status.is_read_only) return false;
    notify("%s; what was saved before is untouched", error->message);
    file->is_protected = store->has_lost_a_write = true;
    return true;
}

static void write_batch(void *context) {
    Store *store = context;
    LoadError error = {""};
    while (store->batch.count > 0 && try_write(store, &store->batch.items[0], &error))
        remove_write(&store->batch, 0);
    store->job_failure = store->batch.count > 0 ? error : (LoadError){""};
}

// ---- Starting and finishing jobs

// Gives true if no job is running any more.
static bool finish_job(Store *store, bool waits) {
    if (!store->job) return true;
    if (!host_finish_job(store->job, waits)) return false;
    store->job = NULL;
    bool was_failing = store->failure.message[0];
    store->failure = store->job_failure;
    bool is_failing = store->failure.message[0];
    store->retry_at = is_failing ? host_seconds() + RETRY_SECONDS : 0;
    if (is_failing && !was_failing)
        notify("%s; what was saved before is untouched", store->failure.message);
    if (was_failing && !is_failing) notify("Saving works again; nothing was lost.");
    return true;
}

// What is left of a batch that failed goes first.
static void start_job(Store *store) {
    if (store->batch.count == 0) {
        Queue empty = store->batch;
        store->batch = store->waiting;
        store->waiting = empty;
    }
    if (store->batch.count > 0) store->job = host_start_job(write_batch, store);
}

void store_update(Store *store) {
    if (!finish_job(store, false) || (store->retry_at && host_seconds() < store->retry_at)) return;
    start_job(store);
    finish_job(store, false);
}

void store_flush(Store *store) {
    finish_job(store, true);
    do {
        start_job(store);
        finish_job(store, true);
    } while (store->waiting.count > 0 && !store_failure(store));
}

// A waiting write that a new one can replace, or NULL. That changes no order if it is the last.
static Write *replaceable_write(const Queue *queue, const char *name, const char *text) {
    int first = queue->count > LONG_QUEUE ? 0 : max_int(queue->count - 1, 0);
    for (int i = queue->count - 1; i >= first; i--) {
        Write *write = &queue->items[i];
        if (strcmp(write->name, name) == 0) return !write->text == !text ? write : NULL;
    }
    return NULL;
}

void store_write(Store *store, const char *name, const char *text, SaveKind kind) {
    Queue *queue = &store->waiting;
    Write *write = replaceable_write(queue, name, text);
    if (!write) {
        queue->items = grow_array(queue->items, queue->count, sizeof(Write));
        write = &queue->items[queue->count++];
        *write = (Write){.name = copy_text(name)};
    }
    write->kind = kind;
    replace_text(&write->text, text ? copy_text(text) : NULL);
    store_update(store);
}

const char *store_failure(const Store *store) {
    return store->failure.message[0] ? store->failure.message : NULL;
}

static void drop_writes(Queue *queue, const char *name) {
    for (int i = queue->count - 1; i >= 0; i--) {
        if (strcmp(queue->items[i].name, name) == 0) remove_write(queue, i);
    }
}

bool store_pop_newer_records(Store *store, Journal *newer) {
    if (!finish_job(store, false) || !store->has_newer_records) return false;
    store->has_newer_records = false;
    for (KnownFile *file = store->files; file < store->files + store->file_count; file++) {
        if (!file->newer_text) continue;
        journal_add(newer, file->name, file->newer_text);
        file->hash = hash_of(file->newer_text);
        replace_text(&file->newer_text, NULL);
        drop_writes(&store->batch, file->name);
        drop_writes(&store->waiting, file->name);
    }
    return true;
}

// ---- Opening, loading and closing

void store_protect(Store *store, const char *name, const char *why) {
    finish_job(store, true);
    KnownFile *file = known_file(store, name);
    if (file->is_protected) return;
    file->is_protected = true;
    notify("%s\n%s is kept as it is, and nothing is saved over it; fix it or move it away", why,
           file->path);
}

typedef struct {
    Store *store;
    Journal *journal;
} Loading;

static void load_save(const char *path, void *context) {
    const Loading *loading = context;
    if (is_folder(path)) return;
    char *name = read_escaped(slice_of(base_name(path)));
    KnownFile *file = known_file(loading->store, name);
    replace_text(&file->path, copy_text(path));
    LoadError error;
    char *text = file_read(path, SAVE_LIMIT, NULL, &error);
    if (text) {
        journal_add(loading->journal, name, text);
        file->hash = hash_of(text);
        file->is_protected = false;
    } else {
        store_protect(loading->store, name, error.message);
    }
    free(text);
    free(name);
}

static void add_writes(Journal *journal, const Queue *queue) {
    for (int i = 0; i < queue->count; i++)
        journal_add(journal, queue->items[i].name, queue->items[i].text);
}

void store_load(Store *store, Journal *journal) {
    store_flush(store);
    host_list_folder(store->folder, load_save, &(Loading){store, journal});
    add_writes(journal, &store->batch);
    add_writes(journal, &store->waiting);
}

// The copy is an ordinary write, so that it is tried again if it fails.
static void inherit_save(const char *path, void *store) {
    char *name = read_escaped(slice_of(base_name(path)));
    char *text = file_read(path, SAVE_LIMIT, NULL, &(LoadError){""});
    if (text) store_write(store, name, text, SAVE_DOCUMENT);
    free(text);
    free(name);
}

static void note_file(const char *path, void *has_files) {
    (void)path;
    *(bool *)has_files = true;
}

Store *store_open(const char *folder, const char *older_folder) {
    Store *store = allocated(calloc(1, sizeof *store));
    store->folder = copy_text(folder);
    bool has_files = false;
    host_list_folder(folder, note_file, &has_files);
    if (older_folder && !has_files) host_list_folder(older_folder, inherit_save, store);
    return store;
}

static void free_queue(Queue *queue) {
    while (queue->count > 0) remove_write(queue, queue->count - 1);
    free(queue->items);
}

bool store_close(Store *store) {
    if (!store) return true;
    store_flush(store);
    bool good = !store_failure(store);
    if (!good) {
        notify("%s; so '%s' and all that came after it were not saved", store->failure.message,
               store->batch.items[0].name);
    }
    free_queue(&store->batch);
    free_queue(&store->waiting);
    for (int i = 0; i < store->file_count; i++) {
        free(store->files[i].name);
        free(store->files[i].path);
        free(store->files[i].newer_text);
    }
    free(store->files);
    free(store->folder);
    free(store);
    return good;
}
