// A text file that is being edited. Unsaved work is kept in a draft, so that it survives a kill,
// and a change on disk is noticed and never overwritten unasked.
#ifndef SESSION_DOCUMENT_H
#define SESSION_DOCUMENT_H

#include "runtime/base/bytes.h"

enum { DOCUMENT_LIMIT = 16 * MEGABYTE };

typedef struct {
    char *path;
    Buffer text;
    unsigned version; // counts the changes to the text
    bool is_read_only;
    bool has_conflict; // both the text and the file have changed

    // How many bytes at the start document_set_text has not changed. The code editor sets it to
    // the text's length each time that it catches up.
    int unchanged_prefix;

    char *saved;    // what the text was when it last agreed with the file
    uint64_t stamp; // of the file then, or of its conflicting version
    char *draft_path;
    unsigned drafted_version;
} Document;

// A file that is missing begins with the text given. Drafts go into a folder, unless that is NULL,
// and one that is there takes the place of the file's text. NULL if the file cannot be read.
Document *document_open(const char *path, const char *if_missing, const char *drafts,
                        LoadError *error);

// A text that is only to be looked at.
Document *document_of_text(const char *path, const char *text);

// Leaves a draft of unsaved work.
void document_close(Document *document);

// Puts new bytes in place of some. Changes nothing if the result would be over the limit.
bool document_replace(Document *document, int at, int removed, TextSlice inserted);
void document_set_text(Document *document, const char *text);
bool document_is_modified(const Document *document);

// Keeps the draft up to date, and takes in a change on disk or notes the conflict. Call it a few
// times a second. True if something changed.
bool document_poll(Document *document);

// It refuses while there is a conflict.
bool document_save(Document *document, LoadError *error);

// The two ways out of a conflict. Keeping the text lets the next save replace the file.
void document_keep_text(Document *document);
void document_take_file(Document *document);

#endif
