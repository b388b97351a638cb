// The arena does the allocating, and the map lets each write and each free be checked. The arena is
// divided into cells of 16 bytes. A block is some whole cells, after one that the cart may not use.
#include "runtime/cart/heap.h"

#include <stdlib.h>
#include <string.h>

// A cell's byte in the map is the number of its bytes that are allocated, or it is one of these two
// in the cell before a block.
enum { CELL = 16, BEFORE_USED_BLOCK = CELL + 1, BEFORE_FREED_BLOCK };

// The arena puts 8 bytes of its own before each block. With 8 more after each, they fill a cell.
enum { PADDING = 8, FIRST_BLOCK = (sizeof(Arena) / CELL + 1) * CELL + PADDING };

static size_t offset_of(const Heap *heap, const void *address) {
    return (uintptr_t)address - (uintptr_t)heap->arena;
}

static size_t cells_for(size_t size) {
    return (size + CELL - 1) / CELL;
}

void heap_clear(Heap *heap) {
    if (heap->arena) {
        memset(heap->map, 0, cells_for(heap->arena->top));
    } else {
        heap->arena = allocated(aligned_alloc(CELL, HEAP_CAPACITY));
        heap->map = allocated(calloc(HEAP_CAPACITY / CELL + 1, 1));
    }
    arena_init(heap->arena, FIRST_BLOCK, HEAP_CAPACITY);
}

void heap_close(Heap *heap) {
    free(heap->arena);
    free(heap->map);
    *heap = (Heap){0};
}

void *heap_allocate(Heap *heap, size_t size) {
    if (size > HEAP_CAPACITY) return NULL;
    void *block = arena_resize(heap->arena, NULL, cells_for(size) * CELL + PADDING);
    if (!block) return NULL;
    uint8_t *cells = heap->map + offset_of(heap, block) / CELL;
    cells[-1] = BEFORE_USED_BLOCK;
    memset(cells, CELL, size / CELL);
    if (size % CELL) cells[size / CELL] = size % CELL;
    return memset(block, 0, size);
}

BlockState heap_block_state(const Heap *heap, const void *pointer) {
    size_t offset = offset_of(heap, pointer);
    if (offset >= HEAP_CAPACITY || offset < CELL || offset % CELL) return BLOCK_UNKNOWN;
    uint8_t before = heap->map[offset / CELL - 1];
    if (before == BEFORE_USED_BLOCK) return BLOCK_IN_USE;
    return before == BEFORE_FREED_BLOCK ? BLOCK_FREED : BLOCK_UNKNOWN;
}

size_t heap_block_size(const Heap *heap, const void *block) {
    const uint8_t *cell = heap->map + offset_of(heap, block) / CELL;
    size_t size = 0;
    for (; *cell == CELL; cell++) size += CELL;
    return *cell < CELL ? size + *cell : size;
}

void heap_free(Heap *heap, void *block) {
    uint8_t *cells = heap->map + offset_of(heap, block) / CELL;
    memset(cells, 0, cells_for(heap_block_size(heap, block)));
    cells[-1] = BEFORE_FREED_BLOCK;
    arena_resize(heap->arena, block, 0);
}

bool heap_is_allocated(const Heap *heap, const void *address, size_t size) {
    size_t start = offset_of(heap, address);
    if (size == 0) return true;
    if (size > HEAP_CAPACITY - start) return false;
    size_t last = start + size - 1;
    for (size_t cell = start / CELL; cell < last / CELL; cell++) {
        if (heap->map[cell] != CELL) return false;
    }
    return heap->map[last / CELL] <= CELL && heap->map[last / CELL] > last % CELL;
}

void heap_save(const Heap *heap, Buffer *snapshot) {
    buffer_add(snapshot, heap->arena, heap->arena->top);
    buffer_add(snapshot, heap->map, cells_for(heap->arena->top));
}

void heap_restore(Heap *heap, Bytes snapshot) {
    heap_clear(heap);
    memcpy(heap->arena, snapshot.data, sizeof(Arena));
    size_t used = heap->arena->top;
    memcpy(heap->arena, snapshot.data, used);
    memcpy(heap->map, snapshot.data + used, snapshot.size - used);
}
