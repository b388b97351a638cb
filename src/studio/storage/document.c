#include "studio/storage/document.h"

#include "runtime/formats/tic_sections.h"
#include "studio/storage/notice.h"
#include "studio/storage/storage.h"

#include <stdlib.h>
#include <string.h>

// ---- The text

Document *document_of_text(const char *path, const char *text) {
    Document *document = allocated(calloc(1, sizeof *document));
    *document = (Document){.path = copy_text(path), .saved = copy_text(text), .is_read_only = true};
    buffer_add_text(&document->text, text);
    return document;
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

static bool is_edited(const Document *document) {
    return strcmp(document->text.data, document->saved) != 0;
}

bool document_is_modified(const Document *document) {
    return document->is_deleted || is_edited(document);
}

// ---- Changes to the file

// The blank lines between a Lua cart's code and its sections count with the sections, since they
// come and go with the first one.
static TextSlice code_of(const char *text) {
    const char *end = tic_first_section(text);
    while (end > text && (end[-1] == '\n' || end[-1] == '\r')) end--;
    return (TextSlice){text, (int)(end - text)};
}

static const char *sections_of(const char *text) {
    return text + code_of(text).length;
}

char *lua_code_with_sections(const char *code_from, const char *sections_from) {
    return new_text("%.*s%s", code_of(code_from).length, code_from, sections_of(sections_from));
}

static bool have_same_code(const char *one, const char *other) {
    int length = code_of(one).length;
    return length == code_of(other).length && memcmp(one, other, (size_t)length) == 0;
}

static bool have_same_sections(const char *one, const char *other) {
    return strcmp(sections_of(one), sections_of(other)) == 0;
}

// The text that holds both sides' changes, in new memory; NULL if they conflict. Only a Lua cart's
// code and sections are merged: two changes to the same code may each be right and together wrong.
static char *merge(const Document *document, const char *theirs) {
    const char *base = document->saved;
    const char *ours = document->text.data;
    if (strcmp(ours, base) == 0 || strcmp(ours, theirs) == 0) return copy_text(theirs);
    if (strcmp(theirs, base) == 0) return copy_text(ours);
    if (!ends_with(document->path, ".lua")) return NULL;
    if (have_same_code(ours, base) && have_same_sections(theirs, base))
        return lua_code_with_sections(theirs, ours);
    if (have_same_code(theirs, base) && have_same_sections(ours, base))
        return lua_code_with_sections(ours, theirs);
    return NULL;
}

// From now on the text counts as a change to this version of the file.
static void set_base(Document *document, const char *on_disk) {
    replace_text(&document->saved, copy_text(on_disk));
    document->has_conflict = document->is_deleted = false;
    document->drafted_version = document->version - 1;
}

// `on_disk` is NULL if the file is not text.
static void reconcile(Document *document, const char *on_disk) {
    char *merged = on_disk ? merge(document, on_disk) : NULL;
    if (merged) document_set_text(document, merged);
    bool has_merged = merged && strcmp(document->text.data, merged) == 0; // it may be too large
    document->has_conflict = !has_merged;
    if (has_merged) set_base(document, on_disk);
    free(merged);
}

// Gives true if the file has changed. One that is gone, perhaps only while another editor saves it,
// leaves the text as it is.
static bool check_file(Document *document) {
    uint64_t stamp = file_stamp(document->path);
    if (document->is_read_only || stamp == document->stamp) return false;
    document->stamp = stamp;
    document->is_deleted = !stamp;
    document->has_conflict = false;
    char *on_disk = file_read(document->path, DOCUMENT_LIMIT, NULL, &(LoadError){""});
    if (stamp) reconcile(document, on_disk);
    free(on_disk);
    return true;
}

// ---- Drafts

// Only for a document without edits. Drafts that hold nothing new are removed on the way.
static void recover_draft(Document *document) {
    char *on_disk = copy_text(document->saved);
    char *base, *text;
    for (int tries = 0; tries < 8 && draft_recover(&document->draft, on_disk, &base, &text);
         tries++) {
        replace_text(&document->saved, base);
        document_set_text(document, text);
        free(text);
        if (document->stamp) reconcile(document, on_disk);
        if (!document->stamp) set_base(document, on_disk);
        if (is_edited(document)) {
            notify("%s: your unsaved changes are back", document->path);
            break;
        }
        draft_remove(&document->draft);
    }
    free(on_disk);
}

// A write that fails is tried again at the next call.
static void update_draft(Document *document) {
    if (!document->draft.folder || document->drafted_version == document->version) return;
    LoadError error = {""};
    if (!is_edited(document)) {
        draft_remove(&document->draft);
    } else if (!draft_write(&document->draft, document->saved, document->text.data, &error) &&
               !document->draft_failure.message[0]) {
        notify("%s; so your unsaved changes have no spare copy yet", error.message);
    }
    document->draft_failure = error;
    if (!error.message[0]) document->drafted_version = document->version;
}

// ---- Opening, saving and closing

Document *document_open(const char *path, const char *if_missing, const char *drafts,
                        LoadError *error) {
    uint64_t stamp = file_stamp(path);
    char *text = stamp ? file_read(path, DOCUMENT_LIMIT, NULL, error) : copy_text(if_missing);
    if (!text) return NULL;
    Document *document = document_of_text(path, text);
    free(text);
    document->is_read_only = false;
    document->stamp = stamp;
    if (drafts) draft_open(&document->draft, drafts, path);
    recover_draft(document);
    return document;
}

void document_close(Document *document) {
    update_draft(document);
    draft_close(&document->draft);
    free(document->path);
    free(document->text.data);
    free(document->saved);
    free(document);
}

bool document_poll(Document *document) {
    bool has_changed = check_file(document);
    update_draft(document);
    return has_changed;
}

// Another window may have left a draft too, which gets its turn once this one's work is settled.
static void offer_next_draft(Document *document) {
    update_draft(document);
    if (!is_edited(document)) recover_draft(document);
}

bool document_save(Document *document, LoadError *error) {
    check_file(document);
    if (document->has_conflict) {
        return load_fail(error, "%s has also changed elsewhere; choose which version to keep",
                         document->path);
    }
    if (!document_is_modified(document)) return true;
    if (!file_write(document->path, (Bytes){document->text.data, document->text.size}, error))
        return false;
    document->stamp = file_stamp(document->path);
    set_base(document, document->text.data);
    offer_next_draft(document);
    return true;
}

bool document_back_up(const Document *document, LoadError *error) {
    char *path = new_text("%s.bak", document->path);
    bool is_kept = false;
    for (int copy = 2; !is_kept && file_stamp(path); copy++) {
        char *text = file_read(path, DOCUMENT_LIMIT, NULL, error);
        is_kept = text && strcmp(text, document->text.data) == 0;
        free(text);
        replace_text(&path, new_text("%s-%d.bak", document->path, copy));
    }
    is_kept = is_kept || file_write(path, bytes_of_text(document->text.data), error);
    free(path);
    return is_kept;
}

bool document_resolve(Document *document, ConflictChoice choice, LoadError *error) {
    check_file(document);
    if (!document->has_conflict) return true;
    char *on_disk = file_read(document->path, DOCUMENT_LIMIT, NULL, error);
    char *backup = unused_path(document->path, ".bak");
    bool good = choice == KEEP_TEXT
                    ? file_copy(document->path, backup, error)
                    : on_disk && file_write(backup, bytes_of_text(document->text.data), error);
    if (good) {
        notify("The other version is kept as %s", backup);
        if (choice == KEEP_FILE) document_set_text(document, on_disk);
        set_base(document, on_disk ? on_disk : "");
        offer_next_draft(document);
    }
    free(backup);
    free(on_disk);
    return good;
}

void document_forget(Document *document) {
    document_set_text(document, "");
    set_base(document, "");
    update_draft(document);
}
