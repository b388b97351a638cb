// An allocator whose blocks, and all that it knows of them, lie in one piece of memory that never
// moves. A copy of the part in use is therefore a snapshot of whatever lives in it.
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>
#include <stdint.h>

enum { ARENA_BINS = 192 };

// It stands at the start of its memory. Places are bytes from there.
typedef struct {
    uint32_t capacity;
    uint32_t top;                     // where the part in use ends
    uint32_t last_size;               // of the block that ends there
    uint32_t bins[ARENA_BINS];        // the first free block of each class of size, or 0
    uint64_t filled[ARENA_BINS / 64]; // a bit for each bin that has one
} Arena;

// Makes an empty one in memory of that capacity. Its blocks begin `reserved` bytes from its start.
void arena_init(Arena *arena, size_t reserved, size_t capacity);

// As realloc; a size of 0 frees. Blocks are aligned to 8 bytes, and shrinking never fails.
void *arena_resize(Arena *arena, void *bytes, size_t size);

#endif
