// The memory that a C cart gets from malloc. It lies apart from the console's, so a mistake with it
// harms only the cart, and it never moves, so a copy of it is a snapshot with its pointers intact.
#ifndef CART_HEAP_H
#define CART_HEAP_H

#include "runtime/base/arena.h"
#include "runtime/base/bytes.h"

// In bytes. A browser must set all of it aside at once, so it has less.
enum { HEAP_CAPACITY = (sizeof(void *) > 4 ? 1024 : 64) * MEGABYTE };

// All zeros is a heap without memory. Only heap_contains, heap_clear and heap_close accept one.
typedef struct {
    Arena *arena;
    uint8_t *map; // a byte for each 16 of the arena, which says what those are used for
} Heap;

// Frees every block. It first gives the heap its memory, if it has none.
void heap_clear(Heap *heap);
void heap_close(Heap *heap);

// Gives zeros that are aligned to 16 bytes, or NULL if there is no room.
void *heap_allocate(Heap *heap, size_t size);

typedef enum { BLOCK_IN_USE, BLOCK_FREED, BLOCK_UNKNOWN } BlockState;
BlockState heap_block_state(const Heap *heap, const void *pointer);

// These two need a block that is in use.
size_t heap_block_size(const Heap *heap, const void *block);
void heap_free(Heap *heap, void *block);

static inline bool heap_contains(const Heap *heap, const void *address) {
    return heap->arena && (uintptr_t)address - (uintptr_t)heap->arena < HEAP_CAPACITY;
}

// Whether some bytes, which begin in the heap, all lie in one block that is in use.
bool heap_is_allocated(const Heap *heap, const void *address, size_t size);

// Adds a snapshot to a buffer, and goes back to one.
void heap_save(const Heap *heap, Buffer *snapshot);
void heap_restore(Heap *heap, Bytes snapshot);

#endif
