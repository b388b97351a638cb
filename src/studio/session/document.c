// A draft is "version 1", a hash of the file's text that it grew from, and then the text itself.
#include "studio/session/document.h"

#include "desktop/files/files.h"
#include "desktop/platform/notice.h"
#include "runtime/formats/tic_sections.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char DRAFT_VERSION[] = "version 1\n";

static char *draft_heading(const Document *document) {
    uint64_t hash = hash_bytes(0, document->saved, strlen(document->saved));
    return new_text("%s%016" PRIx64 "\n", DRAFT_VERSION, hash);
}

Document *document_of_text(const char *path, const char *text) {
    Document *document = allocated(calloc(1, sizeof *document));
    *document = (Document){.path = copy_text(path), .saved = copy_text(text), .is_read_only = true};
    buffer_add_text(&document->text, text);
    return document;
}

static void recover_draft(Document *document) {
    char *draft =
        file_read(document->draft_path, (size_t)2 * DOCUMENT_LIMIT, NULL, &(LoadError){""});
    char *heading = draft_heading(document);
    if (draft && starts_with(draft, DRAFT_VERSION) && strlen(draft) >= strlen(heading)) {
        document_set_text(document, draft + strlen(heading));
        document->has_conflict = document_is_modified(document) && !starts_with(draft, heading);
        if (document_is_modified(document) && document->has_conflict) {
            replace_text(&document->saved, copy_text("")); // so that its draft stays in conflict
        }
        if (document_is_modified(document))
            notify("%s: your unsaved changes are back", document->path);
    }
    free(heading);
    free(draft);
}

// The same file has the same draft from any folder, and before it exists.
static char *draft_path_of(const char *path, const char *drafts) {
    char *folder = folder_of(path);
    char *real_folder = realpath(folder, NULL);
    const char *known_as = real_folder ? real_folder : folder;
    char *draft_path = new_text("%s/%016" PRIx64 "-%.100s", drafts,
                                hash_bytes(0, known_as, strlen(known_as)), base_name(path));
    free(real_folder);
    free(folder);
    return draft_path;
}

Document *document_open(const char *path, const char *if_missing, const char *drafts,
                        LoadError *error) {
    uint64_t stamp = file_stamp(path);
    char *text = stamp ? file_read(path, DOCUMENT_LIMIT, NULL, error) : copy_text(if_missing);
    if (!text) return NULL;
    Document *document = document_of_text(path, text);
    free(text);
    document->is_read_only = false;
    document->stamp = stamp;
    if (drafts) {
        document->draft_path = draft_path_of(path, drafts);
        recover_draft(document);
    }
    return document;
}

static void write_draft(Document *document) {
    if (!document->draft_path || document->drafted_version == document->version) return;
    document->drafted_version = document->version;
    if (!document_is_modified(document)) {
        remove(document->draft_path);
        return;
    }
    char *heading = draft_heading(document);
    char *draft = new_text("%s%s", heading, document->text.data);
    LoadError error;
    if (!file_write_quickly(document->draft_path, (Bytes){draft, strlen(draft)}, &error))
        notify("%s; so your unsaved changes have no spare copy", error.message);
    free(draft);
    free(heading);
}

void document_close(Document *document) {
    write_draft(document);
    free(document->path);
    free(document->text.data);
    free(document->saved);
    free(document->draft_path);
    free(document);
}

bool document_replace(Document *document, int at, int removed, TextSlice inserted) {
    Buffer *text = &document->text;
    size_t size = text->size - (size_t)removed + (size_t)inserted.length;
    if (size > DOCUMENT_LIMIT) return false;
    size_t rest = text->size - (size_t)(at + removed);
    if (size > text->size) buffer_extend(text, size - text->size);
    memmove(text->data + at + inserted.length, text->data + at + removed, rest + 1);
    if (inserted.length) memcpy(text->data + at, inserted.start, (size_t)inserted.length);
    text->size = size;
    text->data[size] = '\0';
    document->version++;
    return true;
}

void document_set_text(Document *document, const char *text) {
    int same = 0;
    while (text[same] && text[same] == document->text.data[same]) same++;
    if (text[same] == document->text.data[same]) return;
    document_replace(document, same, (int)document->text.size - same, slice_of(text + same));
    document->unchanged_prefix = min_int(document->unchanged_prefix, same);
}

bool document_is_modified(const Document *document) {
    return strcmp(document->text.data, document->saved) != 0;
}

// From now on the text counts as a change to what is in the file, which it takes over.
static void agree_with_file(Document *document, char *on_disk) {
    replace_text(&document->saved, on_disk);
    document->has_conflict = false;
    document->drafted_version = document->version - 1;
}

// The blank lines between a Lua cart's code and its sections count with the sections, since they
// come and go with the first one.
static int code_length(const char *text) {
    const char *end = tic_first_section(text);
    while (end > text && (end[-1] == '\n' || end[-1] == '\r')) end--;
    return (int)(end - text);
}

// A Lua cart is two things in one file. New code from another editor does not conflict with art
// that was drawn here, so the text gets that code and keeps its sections.
static bool merge_code(Document *document, const char *on_disk) {
    const char *saved = document->saved;
    const char *text = document->text.data;
    int length = code_length(saved);
    int new_length = code_length(on_disk);
    if (!has_ending(document->path, ".lua") || strcmp(on_disk + new_length, saved + length) != 0 ||
        code_length(text) != length || memcmp(text, saved, (size_t)length) != 0)
        return false;
    char *merged = new_text("%.*s%s", new_length, on_disk, text + length);
    document_set_text(document, merged);
    free(merged);
    return true;
}

// A file that is gone or unreadable, perhaps only for a moment, leaves the text as it is.
static bool look_at_file(Document *document) {
    uint64_t stamp = file_stamp(document->path);
    if (document->is_read_only || !stamp || stamp == document->stamp) return false;
    document->stamp = stamp;
    char *on_disk = file_read(document->path, DOCUMENT_LIMIT, NULL, &(LoadError){""});
    bool is_as_saved = on_disk && strcmp(on_disk, document->saved) == 0;
    if (on_disk && !document_is_modified(document)) document_set_text(document, on_disk);
    if (on_disk && (strcmp(on_disk, document->text.data) == 0 || merge_code(document, on_disk))) {
        agree_with_file(document, on_disk);
    } else {
        document->has_conflict = !is_as_saved;
        free(on_disk);
    }
    return true;
}

bool document_poll(Document *document) {
    bool has_changed = look_at_file(document);
    write_draft(document);
    return has_changed;
}

bool document_save(Document *document, LoadError *error) {
    look_at_file(document);
    if (document->has_conflict) {
        return load_fail(error, "%s has also changed on disk; choose which version to keep",
                         document->path);
    }
    if (!document_is_modified(document)) return true;
    if (!file_write(document->path, (Bytes){document->text.data, document->text.size}, error))
        return false;
    document->stamp = file_stamp(document->path);
    agree_with_file(document, copy_text(document->text.data));
    write_draft(document);
    return true;
}

void document_keep_text(Document *document) {
    document->stamp = file_stamp(document->path);
    char *on_disk = file_read(document->path, DOCUMENT_LIMIT, NULL, &(LoadError){""});
    agree_with_file(document, on_disk ? on_disk : copy_text(""));
}

void document_take_file(Document *document) {
    document_keep_text(document);
    document_set_text(document, document->saved);
}
