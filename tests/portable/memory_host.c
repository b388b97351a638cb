#include "tests/portable/memory_host.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ENTRIES = 512 };

// A folder is an entry too, so that it keeps its identity when it is renamed.
typedef struct {
    char *path;
    char *data; // NULL for a folder
    size_t size;
    uint64_t stamp, identity;
} Entry;

struct HostLock {
    char *path;
    struct HostLock *next;
};

MemoryHost memory_host;
static Entry entries[MAX_ENTRIES];
static int entry_count;
static uint64_t changes;
static HostLock *locks;

static Entry *find(const char *path) {
    for (Entry *entry = entries; entry < entries + entry_count; entry++) {
        if (strcmp(entry->path, path) == 0) return entry;
    }
    return NULL;
}

static Entry *touch_entry(const char *path) {
    Entry *entry = find(path);
    if (!entry) {
        if (entry_count == MAX_ENTRIES) abort();
        entry = &entries[entry_count++];
        *entry = (Entry){.path = copy_text(path), .identity = ++changes};
    }
    entry->stamp = ++changes;
    return entry;
}

static void touch_folders_of(const char *path) {
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/'))
        touch_entry(temp_text("%.*s", (int)(slash - path), path));
}

static void put(const char *path, Bytes bytes) {
    Buffer copy = {0};
    buffer_add(&copy, bytes.data, bytes.size);
    if (!find(path)) touch_folders_of(path);
    Entry *entry = touch_entry(path);
    replace_text(&entry->data, buffer_text(&copy));
    entry->size = bytes.size;
}

static void remove_entry(Entry *entry) {
    free(entry->path);
    free(entry->data);
    *entry = entries[--entry_count];
}

// ---- For tests

void memory_host_reset(void) {
    while (entry_count > 0) remove_entry(entries);
    free(memory_host.messages.data);
    memory_host = (MemoryHost){.seconds = 1, .compile = memory_host.compile};
    buffer_text(&memory_host.messages);
}

void memory_write(const char *path, const char *text) {
    if (text) put(path, bytes_of_text(text));
    if (!text) host_remove_file(path, &(LoadError){""});
}

void memory_rename_folder(const char *from, const char *to) {
    size_t length = strlen(from);
    for (Entry *entry = entries; entry < entries + entry_count; entry++) {
        if (starts_with(entry->path, from) && strchr("/", entry->path[length]))
            replace_text(&entry->path, new_text("%s%s", to, entry->path + length));
    }
}

const char *memory_text(const char *path) {
    return find(path) ? find(path)->data : NULL;
}

bool memory_holds(const char *text) {
    for (const Entry *entry = entries; entry < entries + entry_count; entry++) {
        if (entry->data && strstr(entry->data, text)) return true;
    }
    return false;
}

// ---- The host

double host_seconds(void) {
    return memory_host.seconds;
}

FileStatus host_file_status(const char *path) {
    const Entry *entry = find(path);
    if (!entry) return (FileStatus){0};
    return (FileStatus){
        .stamp = entry->stamp, .identity = entry->identity, .is_folder = !entry->data};
}

char *host_read_file(const char *path, size_t limit, size_t *size, LoadError *error) {
    const Entry *entry = find(path);
    if (!entry || !entry->data || entry->size > limit) {
        load_fail(error, "%s: cannot be read", path);
        return NULL;
    }
    *size = entry->size;
    return memcpy(allocated(malloc(*size + 1)), entry->data, *size + 1);
}

bool host_write_file(const char *path, Bytes bytes, bool is_durable, LoadError *error) {
    (void)is_durable;
    if (memory_host.writes_fail) return load_fail(error, "%s: cannot be written: full", path);
    put(path, bytes);
    return true;
}

bool host_remove_file(const char *path, LoadError *error) {
    (void)error;
    if (!find(path)) return true;
    touch_folders_of(path);
    remove_entry(find(path));
    return true;
}

// Finds the next name anew each time, since a visit may add or remove files.
void host_list_folder(const char *folder, FileVisit *visit, void *context) {
    char *prefix = new_text("%s/", folder);
    char *last = copy_text(prefix);
    for (const char *next = last; next;) {
        next = NULL;
        for (const Entry *entry = entries; entry < entries + entry_count; entry++) {
            const char *name = base_name(entry->path);
            bool is_inside =
                starts_with(entry->path, prefix) && name == entry->path + strlen(prefix);
            if (is_inside && *name != '.' && strcmp(entry->path, last) > 0 &&
                (!next || strcmp(entry->path, next) < 0))
                next = entry->path;
        }
        if (next) replace_text(&last, copy_text(next));
        if (next) visit(last, context);
    }
    free(last);
    free(prefix);
}

char *host_real_path(const char *path) {
    return find(path) ? copy_text(path) : NULL;
}

HostLock *host_lock(const char *path) {
    for (const HostLock *lock = locks; lock; lock = lock->next) {
        if (strcmp(lock->path, path) == 0) return NULL;
    }
    HostLock *lock = allocated(malloc(sizeof *lock));
    *lock = (HostLock){copy_text(path), locks};
    locks = lock;
    return lock;
}

void host_unlock(HostLock *lock) {
    HostLock **link = &locks;
    while (*link != lock) link = &(*link)->next;
    *link = lock->next;
    free(lock->path);
    free(lock);
}

struct HostJob {
    char unused;
};

HostJob *host_start_job(void (*work)(void *context), void *context) {
    static HostJob done;
    work(context);
    return &done;
}

bool host_finish_job(HostJob *job, bool waits) {
    (void)job;
    (void)waits;
    return true;
}

struct HostBuild {
    const Cart *cart;
};

HostBuild *host_start_build(const char *path) {
    HostBuild *build = allocated(malloc(sizeof *build));
    build->cart = memory_text(path) ? memory_host.compile(memory_text(path)) : NULL;
    return build;
}

static void unload(CartCode *code) {
    free(code);
}

bool host_finish_build(HostBuild *build, bool waits, CartCode **code, LoadReport *report) {
    static const CartKind COMPILED = {.instances = &NATIVE_INSTANCES, .unload = unload};
    (void)waits;
    *code = build->cart ? allocated(malloc(sizeof **code)) : NULL;
    if (*code) **code = (CartCode){.kind = &COMPILED, .cart = build->cart};
    if (!*code) load_fail(&report->error, "cart.c:1: it does not compile");
    free(build);
    return true;
}

Image host_decode_image(const char *path, Bytes file, LoadError *error) {
    (void)file;
    load_fail(error, "%s: this host reads no pictures", path);
    return (Image){0};
}

void host_play_sound(const uint8_t *ram) {
    (void)ram;
    memory_host.sound_frames++;
}

void host_play_sample(const char *name, Bytes file) {
    (void)file;
    host_show_message(name);
}

void host_show_message(const char *text) {
    buffer_printf(&memory_host.messages, "%s\n", text);
}

void host_log(const char *text, bool is_error) {
    (void)is_error;
    host_show_message(text);
}

void host_show_file(const char *path) {
    host_show_message(path);
}
