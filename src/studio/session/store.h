// Saves on disk: a folder with a text file for each. A thread does the writing, so that no frame
// waits for the disk.
//
// A cart cannot know how a write went, so the store sees to it that nothing is lost. Writes reach
// the disk in their order, and none passes one that has failed. A file that someone else has made
// or changed since it was read is moved aside, not overwritten.
#ifndef SESSION_STORE_H
#define SESSION_STORE_H

#include "runtime/base/text.h"
#include "runtime/cart/journal.h"

typedef struct Store Store;

// The saves in DATA/GROUP/NAME.
Store *store_open(const char *data, const char *group, const char *name);

// Adds the saves to a journal: those on disk, then those still waiting for it. One that cannot be
// read is reported and protected.
void store_load(Store *store, Journal *journal);

// Waits for the writes, and tries one that failed once more. False if any was left unwritten.
bool store_close(Store *store);

// No text deletes the save.
void store_write(Store *store, const char *name, const char *text);

// True, with the reason, for as long as a write is failing. It is tried again every second.
bool store_failure(Store *store, LoadError *error);

// Reports a save as unusable, once, and never writes to its file.
void store_protect(Store *store, const char *name, const char *why);

// In new memory.
char *store_path(const Store *store, const char *name);

#endif
