// A draft is the spare copy of a document's unsaved text, which survives a kill. Each window locks
// a draft of its own, so that none deletes or overwrites another's.
//
// The file is "version 2", "file PATH", "folder IDENTITY" and "base SIZE" on a line each; then the
// base, which is the file's text that the edits began from; and then the edited text.
#ifndef STORAGE_DRAFT_H
#define STORAGE_DRAFT_H

#include "studio/host.h"

// All zeros keeps no draft.
typedef struct {
    char *folder;             // that holds all drafts
    char *file;               // the absolute path of the document
    uint64_t folder_identity; // of the document's folder, which a rename does not change
    char *path;               // of the draft, while there is one
    HostLock *lock;
} Draft;

typedef struct {
    TextSlice file; // escaped as in an input file; empty in version 1
    uint64_t folder_identity;
    TextSlice base;
    uint64_t base_hash; // version 1 has only this of the base
    const char *text;
} DraftContents;

// The contents point into the text. Gives false if the text is no draft, or is too new.
bool draft_parse(const char *text, DraftContents *contents);

void draft_open(Draft *draft, const char *folder, const char *file);

// Leaves the draft for the next window to recover.
void draft_close(Draft *draft);

// Claims a draft of this file that no window holds, also from before its folder was renamed.
// `on_disk` is the file's text. The base and the edited text are given in new memory.
bool draft_recover(Draft *draft, const char *on_disk, char **base, char **text);

bool draft_write(Draft *draft, const char *base, const char *text, LoadError *error);
void draft_remove(Draft *draft);

#endif
