#include "studio/storage/draft.h"

#include "runtime/timeline/input_file.h"
#include "studio/storage/storage.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// A draft holds two versions of a document of up to 16 MB.
enum { DRAFT_LIMIT = 33 * MEGABYTE, MAX_DRAFTS = 1000 };

// Reads a line that begins with a label, and gives the rest of it. After a mismatch *at is NULL.
static TextSlice read_line(const char **at, const char *label) {
    const char *end = *at && starts_with(*at, label) ? strchr(*at, '\n') : NULL;
    const char *rest = end ? *at + strlen(label) : "";
    *at = end ? end + 1 : NULL;
    return (TextSlice){rest, end ? (int)(end - rest) : 0};
}

bool draft_parse(const char *text, DraftContents *contents) {
    *contents = (DraftContents){.file = slice_of(""), .base = slice_of("")};
    TextSlice version = read_line(&text, "version ");
    if (slice_is(version, "1")) {
        contents->base_hash = strtoull(read_line(&text, "").start, NULL, 16);
        contents->text = text;
        return text;
    }
    contents->file = read_line(&text, "file ");
    contents->folder_identity = strtoull(read_line(&text, "folder ").start, NULL, 16);
    uint64_t size = strtoull(read_line(&text, "base ").start, NULL, 10);
    if (!slice_is(version, "2") || !text || size > strlen(text)) return false;
    contents->base = (TextSlice){text, (int)size};
    contents->base_hash = hash_bytes(0, text, size);
    contents->text = text + size;
    return true;
}

// The same file has the same drafts from any working folder, and before it exists.
void draft_open(Draft *draft, const char *folder, const char *file) {
    char *parent = folder_of(file);
    char *real = host_real_path(parent);
    *draft = (Draft){.folder = copy_text(folder),
                     .file = new_text("%s/%s", real ? real : parent, base_name(file)),
                     .folder_identity = host_file_status(parent).identity};
    free(real);
    free(parent);
}

// A file's first draft is HASH-NAME, and those of further windows are HASH.2-NAME and so on.
static char *numbered_path(const Draft *draft, int number) {
    const char *name = base_name(draft->file);
    uint64_t hash = hash_bytes(0, draft->file, (size_t)(name - 1 - draft->file));
    const char *suffix = number > 1 ? temp_text(".%d", number) : "";
    return new_text("%s/%016" PRIx64 "%s-%.100s", draft->folder, hash, suffix, name);
}

static bool claim(Draft *draft, const char *path) {
    draft->lock = host_lock(path);
    if (draft->lock) draft->path = copy_text(path);
    return draft->lock;
}

static void release(Draft *draft) {
    if (draft->lock) host_unlock(draft->lock);
    draft->lock = NULL;
    replace_text(&draft->path, NULL);
}

void draft_close(Draft *draft) {
    release(draft);
    free(draft->folder);
    free(draft->file);
}

void draft_remove(Draft *draft) {
    if (draft->path) host_remove_file(draft->path, &(LoadError){""});
    release(draft);
}

bool draft_write(Draft *draft, const char *base, const char *text, LoadError *error) {
    for (int number = 1; !draft->path && number <= MAX_DRAFTS; number++) {
        char *path = numbered_path(draft, number);
        if (claim(draft, path) && file_stamp(path)) release(draft);
        free(path);
    }
    if (!draft->path) return load_fail(error, "%s: no draft can be made there", draft->folder);
    Buffer out = {0};
    buffer_add_text(&out, "version 2\nfile ");
    write_escaped(&out, draft->file, fits_in_a_word);
    buffer_printf(&out, "\nfolder %" PRIx64 "\nbase %zu\n%s%s", draft->folder_identity,
                  strlen(base), base, text);
    bool good = file_write_quickly(draft->path, (Bytes){out.data, out.size}, error);
    free(out.data);
    return good;
}

// ---- Recovering

typedef struct {
    Draft *draft;
    const char *on_disk;
    char *base, *text; // once a draft is found
} Search;

// A draft follows its file when the folder is renamed, or is moved to another disk unchanged.
static bool is_draft_of_file(const Search *search, const char *path, const DraftContents *found) {
    const Draft *draft = search->draft;
    if (!found->file.length) {
        char *first = numbered_path(draft, 1);
        bool is_first = strcmp(first, path) == 0;
        free(first);
        return is_first;
    }
    char *file = read_escaped(found->file);
    char *folder = folder_of(file);
    bool has_moved =
        !is_folder(folder) && (found->folder_identity == draft->folder_identity ||
                               (found->base.length && slice_is(found->base, search->on_disk)));
    bool is_ours = has_moved || strcmp(file, draft->file) == 0;
    free(folder);
    free(file);
    return is_ours;
}

static void recover_if_ours(const char *path, void *context) {
    Search *search = context;
    const char *dash = strchr(base_name(path), '-');
    const char *name = temp_text("-%.100s", base_name(search->draft->file));
    if (search->text || !dash || strcmp(dash, name) != 0 || !claim(search->draft, path)) return;
    char *text = file_read(path, DRAFT_LIMIT, NULL, &(LoadError){""});
    DraftContents found;
    if (text && draft_parse(text, &found) && is_draft_of_file(search, path, &found)) {
        bool is_current =
            found.base_hash == hash_bytes(0, search->on_disk, strlen(search->on_disk));
        search->base = is_current ? copy_text(search->on_disk) : copy_slice(found.base);
        search->text = copy_text(found.text);
    } else {
        release(search->draft);
    }
    free(text);
}

bool draft_recover(Draft *draft, const char *on_disk, char **base, char **text) {
    Search search = {.draft = draft, .on_disk = on_disk};
    if (draft->folder && !draft->path) host_list_folder(draft->folder, recover_if_ours, &search);
    *base = search.base;
    *text = search.text;
    return search.text;
}
