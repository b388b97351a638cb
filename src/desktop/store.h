// Saves on disk: a folder with a text file for each. A thread does the writing, so that no frame
// waits for the disk.
#ifndef DESKTOP_STORE_H
#define DESKTOP_STORE_H

#include "cart/journal.h"

typedef struct Store Store;

// Reads the saves in DATA/GROUP/NAME into the journal. One that cannot be read is reported and
// kept.
Store *store_open(const char *data, const char *group, const char *name, Journal *journal);

// Waits for the writes, and tries those that failed once more.
void store_close(Store *store);

// No text deletes the save.
void store_write(Store *store, const char *name, const char *text);

// Reports a save as unusable, once, and never writes to its file.
void store_keep(Store *store, const char *name, const char *why);

// In new memory.
char *store_path(const Store *store, const char *name);

#endif
