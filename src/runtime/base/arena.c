// Each block has a head with its size and that of the block before it, so that free neighbours can
// be joined. Free blocks are on lists by size, and a free block at the top gives its room back.
// What is freed is also cleared, so that it takes next to no room in a snapshot.
#include "runtime/base/arena.h"

#include <stdbool.h>
#include <string.h>

typedef struct {
    uint32_t size; // with this head; the lowest bit is set while it is free
    uint32_t size_before;
    uint32_t next, previous; // on its list; a block in use has its own bytes here
} Block;

enum { HEAD = 8, MIN_BLOCK = sizeof(Block), FREE = 1, EXACT_BINS = 64 };

static Block *block_at(Arena *arena, uint32_t place) {
    return (Block *)((char *)arena + place);
}

// Small sizes have a bin each. Above them there are four bins to each doubling.
static int bin_of(uint32_t size) {
    if (size < 8 * EXACT_BINS) return (int)size / 8;
    int power = 31 - __builtin_clz(size);
    return EXACT_BINS + (power - 9) * 4 + (int)(size >> (power - 2) & 3);
}

// Also tells the block after it.
static void set_size(Arena *arena, uint32_t place, uint32_t size) {
    block_at(arena, place)->size = size;
    if (place + size == arena->top) {
        arena->last_size = size;
    } else {
        block_at(arena, place + size)->size_before = size;
    }
}

static void add_to_bin(Arena *arena, uint32_t place) {
    Block *block = block_at(arena, place);
    int bin = bin_of(block->size);
    block->size |= FREE;
    block->previous = 0;
    block->next = arena->bins[bin];
    if (block->next) block_at(arena, block->next)->previous = place;
    arena->bins[bin] = place;
    arena->filled[bin / 64] |= (uint64_t)1 << bin % 64;
}

// Gives its size.
static uint32_t take_from_bin(Arena *arena, uint32_t place) {
    Block *block = block_at(arena, place);
    block->size -= FREE;
    int bin = bin_of(block->size);
    if (block->next) block_at(arena, block->next)->previous = block->previous;
    if (block->previous) {
        block_at(arena, block->previous)->next = block->next;
    } else {
        arena->bins[bin] = block->next;
    }
    if (!arena->bins[bin]) arena->filled[bin / 64] &= ~((uint64_t)1 << bin % 64);
    return block->size;
}

static bool is_free(Arena *arena, uint32_t place) {
    return place != arena->top && block_at(arena, place)->size & FREE;
}

// Takes a free block into the one before it, and gives its size.
static uint32_t absorb(Arena *arena, uint32_t place) {
    uint32_t size = take_from_bin(arena, place);
    *block_at(arena, place) = (Block){0};
    return size;
}

static void release(Arena *arena, uint32_t place) {
    uint32_t size = block_at(arena, place)->size;
    uint32_t size_before = block_at(arena, place)->size_before;
    if (is_free(arena, place + size)) size += absorb(arena, place + size);
    if (size_before && is_free(arena, place - size_before)) {
        *block_at(arena, place) = (Block){0};
        place -= size_before;
        size += take_from_bin(arena, place);
    }
    if (place + size == arena->top) {
        arena->top = place;
        arena->last_size = block_at(arena, place)->size_before;
        return;
    }
    set_size(arena, place, size);
    add_to_bin(arena, place);
}

static void clear_and_release(Arena *arena, uint32_t place) {
    memset((char *)arena + place + HEAD, 0, block_at(arena, place)->size - HEAD);
    release(arena, place);
}

// Frees the end of a block in use, if that is large enough to be a block.
static void trim(Arena *arena, uint32_t place, uint32_t size) {
    uint32_t spare = block_at(arena, place)->size - size;
    if (spare < MIN_BLOCK) return;
    set_size(arena, place, size);
    set_size(arena, place + size, spare);
    release(arena, place + size);
}

// A free block of at least that size, or 0.
static uint32_t find_free(Arena *arena, uint32_t size) {
    int bin = bin_of(size);
    uint32_t first = arena->bins[bin];
    if (first && block_at(arena, first)->size >= size) return first;
    for (bin++; bin < ARENA_BINS; bin = (bin / 64 + 1) * 64) {
        uint64_t later = arena->filled[bin / 64] >> bin % 64;
        if (later) return arena->bins[bin + __builtin_ctzll(later)];
    }
    return 0;
}

// Gives 0 if there is no room.
static uint32_t allocate(Arena *arena, uint32_t size) {
    uint32_t place = find_free(arena, size);
    if (place) {
        take_from_bin(arena, place);
        trim(arena, place, size);
        return place;
    }
    if (size > arena->capacity - arena->top) return 0;
    place = arena->top;
    arena->top += size;
    block_at(arena, place)->size_before = arena->last_size;
    set_size(arena, place, size);
    return place;
}

// At the top, or into a free block that follows.
static bool grow_in_place(Arena *arena, uint32_t place, uint32_t size) {
    uint32_t old_size = block_at(arena, place)->size;
    uint32_t end = place + old_size;
    if (end == arena->top && size <= arena->capacity - place) {
        arena->top = place + size;
        set_size(arena, place, size);
        return true;
    }
    if (!is_free(arena, end) || old_size + block_at(arena, end)->size - FREE < size) return false;
    set_size(arena, place, old_size + absorb(arena, end));
    return true;
}

void arena_init(Arena *arena, size_t reserved, size_t capacity) {
    *arena = (Arena){.capacity = (uint32_t)capacity, .top = (uint32_t)(reserved + 7) / 8 * 8};
}

void *arena_resize(Arena *arena, void *bytes, size_t size) {
    uint32_t place = bytes ? (uint32_t)((char *)bytes - (char *)arena) - HEAD : 0;
    if (size == 0 && place) clear_and_release(arena, place);
    if (size == 0 || size > arena->capacity) return NULL;

    uint32_t needed = (uint32_t)(size + HEAD + 7) / 8 * 8;
    uint32_t old_size = place ? block_at(arena, place)->size : 0;
    if (place && (needed <= old_size || grow_in_place(arena, place, needed))) {
        trim(arena, place, needed);
        return bytes;
    }
    uint32_t new_place = allocate(arena, needed);
    if (!new_place) return NULL;
    char *new_bytes = (char *)arena + new_place + HEAD;
    if (place) {
        memcpy(new_bytes, bytes, old_size - HEAD);
        clear_and_release(arena, place);
    }
    return new_bytes;
}
