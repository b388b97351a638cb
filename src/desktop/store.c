#include "desktop/store.h"

#include "desktop/files.h"
#include "desktop/notice.h"
#include "timeline/input_file.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

// A save that the store has had to do with.
typedef struct {
    char *path;
    char *text; // the latest, until it is written
    enum { SETTLED, WAITING, FAILED, KEPT } state;
    bool failure_told;
} Slot;

struct Store {
    char *folder;
    Journal *journal; // while it is being filled
    Slot *slots;
    int count;
    bool closing;
    pthread_t writer;
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

static bool fits_in_a_file_name(int byte) {
    return byte >= ' ' && !strchr("/\\:*?\"<>|\x7F", byte);
}

// A name never leads out of its folder, nor to a hidden file.
static char *path_within(const char *folder, const char *name) {
    char *path = NULL;
    size_t size;
    FILE *out = allocated(open_memstream(&path, &size));
    fprintf(out, "%s/%s", folder, name[0] == '.' ? "%2E" : "");
    write_escaped(out, name + (name[0] == '.'), fits_in_a_file_name);
    fclose(out);
    return allocated(path);
}

char *store_path(const Store *store, const char *name) {
    return path_within(store->folder, name);
}

// Takes over the path. Needs the lock.
static Slot *slot_for(Store *store, char *path) {
    for (Slot *slot = store->slots; slot && slot < store->slots + store->count; slot++) {
        if (strcmp(slot->path, path) != 0) continue;
        free(path);
        return slot;
    }
    store->slots = grow_array(store->slots, store->count, sizeof(Slot));
    store->slots[store->count] = (Slot){.path = path};
    return &store->slots[store->count++];
}

// Called with the lock, which it lets go of while the disk works.
static void write_slot(Store *store, int index) {
    Slot taken = store->slots[index];
    store->slots[index].text = NULL;
    store->slots[index].state = SETTLED;
    pthread_mutex_unlock(&store->lock);

    LoadError error;
    bool good = taken.text ? file_write(taken.path, (Bytes){taken.text, strlen(taken.text)}, &error)
                           : remove(taken.path) == 0 || errno == ENOENT ||
                                 load_fail(&error, "%s: cannot be deleted: %s", taken.path,
                                           strerror(errno));
    if (!good && !taken.failure_told)
        notify("%s; what was saved before is untouched", error.message);

    pthread_mutex_lock(&store->lock);
    Slot *slot = &store->slots[index];
    slot->failure_told = !good;
    if (!good && slot->state == SETTLED) {
        slot->text = taken.text, slot->state = FAILED;
    } else {
        free(taken.text);
    }
}

static void *write_until_closed(void *with) {
    Store *store = with;
    pthread_mutex_lock(&store->lock);
    for (bool busy = true; busy || !store->closing;) {
        if (!busy) pthread_cond_wait(&store->changed, &store->lock);
        busy = false;
        for (int i = 0; i < store->count; i++) {
            if (store->slots[i].state == WAITING) write_slot(store, i), busy = true;
        }
    }
    pthread_mutex_unlock(&store->lock);
    return NULL;
}

// Gives failed writes another chance. Needs the lock, and lets go of it.
static void wake_writer(Store *store) {
    for (int i = 0; i < store->count; i++) {
        if (store->slots[i].state == FAILED) store->slots[i].state = WAITING;
    }
    pthread_cond_signal(&store->changed);
    pthread_mutex_unlock(&store->lock);
}

void store_write(Store *store, const char *name, const char *text) {
    pthread_mutex_lock(&store->lock);
    Slot *slot = slot_for(store, store_path(store, name));
    if (slot->state != KEPT) {
        free(slot->text);
        slot->text = text ? allocated(strdup(text)) : NULL;
        slot->state = WAITING;
    }
    wake_writer(store);
}

void store_keep(Store *store, const char *name, const char *why) {
    pthread_mutex_lock(&store->lock);
    Slot *slot = slot_for(store, store_path(store, name));
    if (slot->state != KEPT) {
        notify("%s\n%s is kept as it is, and nothing is saved over it; mend it or move it away",
               why, slot->path);
    }
    slot->state = KEPT;
    pthread_mutex_unlock(&store->lock);
}

static void load_save(const char *path, void *with) {
    Store *store = with;
    if (is_folder(path)) return;
    char *name = read_escaped((TextSlice){base_name(path), (int)strlen(base_name(path))});
    LoadError error;
    char *text = file_read(path, SAVE_LIMIT, NULL, &error);
    if (text) {
        journal_add(store->journal, name, text);
    } else {
        store_keep(store, name, error.message);
    }
    free(text);
    free(name);
}

Store *store_open(const char *data, const char *group, const char *name, Journal *journal) {
    Store *store = allocated(calloc(1, sizeof *store));
    char *parent = new_text("%s/%s", data, group);
    store->folder = path_within(parent, name);
    free(parent);
    store->journal = journal;
    pthread_mutex_init(&store->lock, NULL);
    pthread_cond_init(&store->changed, NULL);
    folder_visit(store->folder, load_save, store);
    if (pthread_create(&store->writer, NULL, write_until_closed, store) != 0) allocated(NULL);
    return store;
}

void store_close(Store *store) {
    if (!store) return;
    pthread_mutex_lock(&store->lock);
    store->closing = true;
    wake_writer(store);
    pthread_join(store->writer, NULL);
    for (int i = 0; i < store->count; i++) {
        free(store->slots[i].path);
        free(store->slots[i].text);
    }
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->lock);
    free(store->slots);
    free(store->folder);
    free(store);
}
