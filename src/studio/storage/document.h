// A text file that is being edited: the only truth about it, of which the editors and the running
// cart are views. Unsaved work is kept in a draft. When the text and the file have both changed,
// both are kept.
#ifndef STORAGE_DOCUMENT_H
#define STORAGE_DOCUMENT_H

#include "studio/storage/draft.h"

enum { DOCUMENT_LIMIT = 16 * MEGABYTE };

typedef struct {
    char *path;
    Buffer text;
    unsigned version; // counts the changes to the text
    bool is_read_only;
    bool has_conflict; // both the text and the file have changed
    bool is_deleted;   // the file has gone; saving brings it back

    // How many bytes at the start document_set_text has not changed. The code editor sets it to
    // the text's length each time that it catches up.
    int unchanged_prefix;

    char *saved;    // what the text was when it last agreed with the file
    uint64_t stamp; // of the file when it was last read or written

    Draft draft;
    unsigned drafted_version;
    LoadError draft_failure; // why the draft is out of date; else ""
} Document;

// A file that is missing begins with the text given. Drafts go into a folder, unless that is NULL,
// and one that is there comes back. Gives NULL if the file cannot be read.
Document *document_open(const char *path, const char *if_missing, const char *drafts,
                        LoadError *error);

// A text that is only to be looked at.
Document *document_of_text(const char *path, const char *text);

// Leaves a draft of unsaved work.
void document_close(Document *document);

// Puts new bytes in place of some. Changes nothing if the result would be over the limit.
bool document_replace(Document *document, int at, int removed, TextSlice inserted);
void document_set_text(Document *document, const char *text);

// Whether saving has anything to write.
bool document_is_modified(const Document *document);

// Keeps the draft up to date, and loads a change to the file or notes the conflict. Call it a few
// times a second. Gives true if something changed.
bool document_poll(Document *document);

// It refuses while there is a conflict.
bool document_save(Document *document, LoadError *error);

// Ends a conflict. The side that loses is written to a .bak file beside the document first, and the
// conflict stands if that fails. Keeping the text lets the next save replace the file.
typedef enum { KEEP_TEXT, KEEP_FILE } ConflictChoice;
bool document_resolve(Document *document, ConflictChoice choice, LoadError *error);

// Writes the text to a .bak file beside the document, unless one of those holds it already.
bool document_back_up(const Document *document, LoadError *error);

// Drops the text and its draft, once they are safe under another name.
void document_forget(Document *document);

// A Lua cart is two things in one file. Gives the code of one version with the art and sound of
// another, in new memory.
char *lua_code_with_sections(const char *code_from, const char *sections_from);

#endif
