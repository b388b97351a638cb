// Keeps the latest object of each source file in memory, so that a reload compiles only the files
// that have changed, or whose headers have. Any thread may use it.
#ifndef COMPILE_OBJECT_CACHE_H
#define COMPILE_OBJECT_CACHE_H

#include "runtime/cart/kind.h"

#include <time.h>

// The compiling of one file.
typedef struct {
    const char *command, *path;
    LoadReport *report;
    size_t messages_before, includes_before; // the report's sizes when it began
    struct timespec start;
} CacheEntry;

// Call it before the file is read.
CacheEntry cache_entry_begin(const char *command, const char *path, LoadReport *report);

// Writes the object that was kept, and adds to the report what compiling it had added. False if
// there is none, or it is out of date.
bool cache_fetch(const CacheEntry *entry, const char *object_path);

// Keeps the object that the compiler has just written.
void cache_store(const CacheEntry *entry, const char *object_path);

#endif
