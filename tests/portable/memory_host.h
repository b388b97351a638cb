// A host that lives in memory: studio/host.h with files in a list, a clock that moves only
// when it is told to, and a "compiler" that hands back carts that the test has defined.
#ifndef TESTS_MEMORY_HOST_H
#define TESTS_MEMORY_HOST_H

#include "studio/storage/storage.h"

typedef struct {
    double seconds;
    bool writes_fail;
    Buffer messages; // all that was shown or logged, a line each
    int sound_frames;

    // Gives the cart that a C source compiles to, or NULL for an error.
    const Cart *(*compile)(const char *source);
} MemoryHost;

extern MemoryHost memory_host;

// Empties the storage and the messages.
void memory_host_reset(void);

// These are what another program does, so they work also while writes fail. No text deletes.
void memory_write(const char *path, const char *text);
void memory_rename_folder(const char *from, const char *to);

// A file's text, valid until it changes; NULL if it is missing.
const char *memory_text(const char *path);

// Whether any file holds a text.
bool memory_holds(const char *text);

#endif
