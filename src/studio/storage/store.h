// A cart's saves in storage: a folder with a text file for each. A job does the writing, so that no
// frame waits for the disk.
//
// A cart cannot know how a write went, so the store sees to it that nothing is lost. Writes are
// made in their order, and none passes one that has failed. A file that another window has changed
// since it was read is never simply overwritten: a document is moved aside, and a record is handed
// to record_merge.h.
#ifndef STORAGE_STORE_H
#define STORAGE_STORE_H

#include "runtime/cart/cart.h"
#include "runtime/cart/journal.h"

typedef struct Store Store;

// The path of a file or folder within another, in new memory. Whatever the name is, the path
// neither leads out of the folder nor to a hidden file.
char *path_within(const char *folder, const char *name);

// If the folder is empty, it begins as a copy of `older_folder`, which may be NULL.
Store *store_open(const char *folder, const char *older_folder);

// Waits for the writes, and tries one that failed once more. False if any was left unwritten.
bool store_close(Store *store);

// Adds the saves to a journal: those in storage, then those that still wait to be written. One that
// cannot be read is reported and protected.
void store_load(Store *store, Journal *journal);

// No text deletes the save.
void store_write(Store *store, const char *name, const char *text, SaveKind kind);

// Starts the writes that are waiting. Call it at each frame.
void store_update(Store *store);

// Waits until they have been tried.
void store_flush(Store *store);

// Why writing fails, for as long as it does; else NULL. The write is tried again every second.
const char *store_failure(const Store *store);

// Moves the records that were not written, because another window had changed them, into a journal
// with that window's texts. The next write of each replaces it. Gives true if there were any.
bool store_pop_newer_records(Store *store, Journal *newer);

// Reports a save as unusable, once, and never writes to its file.
void store_protect(Store *store, const char *name, const char *why);

// In new memory.
char *store_path(const Store *store, const char *name);

#endif
