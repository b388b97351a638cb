// What snapshots are made of: the arena that holds a Lua heap, and deltas.
#include "runtime/base/arena.h"
#include "runtime/timeline/delta.h"
#include "tests/harness.h"
#include "tests/testing.h"

enum { CAPACITY = 1 << 18, SLOTS = 200, MAX_SIZE = 20000 };

static uint64_t generator = 1;

static size_t random_below(size_t limit) {
    return random_bits(&generator) % limit;
}

// ---- The arena

typedef struct {
    uint8_t *bytes; // each is its slot's number
    size_t size;
} Slot;

static void expect_filled(Slot slot, size_t number) {
    for (size_t at = 0; at < slot.size; at++) {
        if (slot.bytes[at] != number) FAIL("byte %zu of block %zu was overwritten", at, number);
    }
}

// Frees, makes, shrinks or grows one block. False if the arena refused.
static bool resize_at_random(Arena *arena, Slot slots[SLOTS]) {
    static const size_t LIMITS[] = {1, 40, 600, MAX_SIZE};
    size_t number = random_below(SLOTS);
    size_t size = random_below(LIMITS[random_below(COUNT(LIMITS))]);
    Slot *slot = &slots[number];
    expect_filled(*slot, number);
    uint8_t *bytes = arena_resize(arena, slot->bytes, size);
    if (size && !bytes) {
        assert_true(size > slot->size);
        return false;
    }
    if (bytes) {
        expect_filled((Slot){bytes, size < slot->size ? size : slot->size}, number);
        assert_int_equal((uintptr_t)bytes % 8, 0);
        assert_in_range(bytes + size - (uint8_t *)arena, sizeof *arena + size, arena->top);
        memset(bytes, (int)number, size);
    }
    assert_true(arena->top <= CAPACITY);
    *slot = (Slot){bytes, size};
    return true;
}

static Arena *new_arena(void) {
    Arena *arena = allocated(calloc(CAPACITY, 1));
    arena_init(arena, sizeof *arena, CAPACITY);
    return arena;
}

TEST(blocks_keep_their_bytes_also_when_room_runs_out_and_all_room_comes_back) {
    Arena *arena = new_arena();
    Slot slots[SLOTS] = {0};
    uint32_t empty_top = arena->top;
    int refusals = 0;
    for (int turn = 0; turn < 30000; turn++) refusals += !resize_at_random(arena, slots);
    assert_in_range(refusals, 1, 10000);
    assert_null(arena_resize(arena, NULL, SIZE_MAX));

    for (int i = 0; i < SLOTS; i++) arena_resize(arena, slots[i].bytes, 0);
    assert_int_equal(arena->top, empty_top);
    assert_non_null(arena_resize(arena, NULL, CAPACITY - empty_top - 8));
    free(arena);
}

TEST(a_copy_of_the_part_in_use_is_a_snapshot) {
    static char copy[CAPACITY];
    Arena *arena = new_arena();
    Slot slots[SLOTS] = {0};
    for (int round = 0; round < 20; round++) {
        Slot replayed[SLOTS];
        size_t used = arena->top;
        uint64_t seed = generator;
        memcpy(copy, arena, used);
        memcpy(replayed, slots, sizeof slots);
        for (int turn = 0; turn < 100; turn++) resize_at_random(arena, slots);

        memset(arena, 0xAB, CAPACITY);
        memcpy(arena, copy, used);
        generator = seed;
        for (int turn = 0; turn < 100; turn++) resize_at_random(arena, replayed);
        assert_memory_equal(replayed, slots, sizeof slots);
    }
    free(arena);
}

// ---- Deltas

// Gives the delta's size.
static size_t expect_round_trip(Bytes base, Bytes bytes) {
    Buffer delta = {0};
    Buffer decoded = {0};
    assert_true(delta_encode(&delta, base, bytes, 2 * bytes.size + 100));
    delta_decode(&decoded, base, (Bytes){delta.data, delta.size}, bytes.size);
    assert_int_equal(decoded.size, bytes.size);
    assert_memory_equal(decoded.data, bytes.data, bytes.size);

    size_t size = delta.size;
    assert_true(delta_encode(&delta, base, bytes, size));
    if (size) assert_false(delta_encode(&delta, base, bytes, size - 1));
    free(delta.data);
    free(decoded.data);
    return size;
}

TEST(a_delta_gives_back_the_bytes_whatever_the_sizes_and_changes) {
    static char base[MAX_SIZE];
    static char bytes[MAX_SIZE];
    for (int round = 0; round < 400; round++) {
        size_t limit = round % 2 ? MAX_SIZE : 200;
        size_t values = 1 + random_below(round % 3 ? 256 : 2);
        for (size_t at = 0; at < limit; at++) base[at] = (char)random_below(values);
        memcpy(bytes, base, limit);
        for (size_t changes = random_below(6); changes > 0; changes--) {
            size_t start = random_below(limit);
            size_t end = start + random_below(limit - start) / (1 + random_below(50));
            size_t period = 1 + random_below(100);
            for (size_t at = start; at <= end; at++) bytes[at] = (char)(at % period * 37);
        }
        expect_round_trip((Bytes){base, random_below(limit)}, (Bytes){bytes, random_below(limit)});
    }
}

TEST(a_delta_is_small_for_a_small_change_and_for_objects_that_look_alike) {
    static uint64_t base[10000];
    static uint64_t words[COUNT(base)];
    Bytes before = {(char *)base, sizeof base};
    Bytes after = {(char *)words, sizeof words};
    assert_int_equal(expect_round_trip(before, after), 0);
    words[9000] = 1;
    assert_in_range(expect_round_trip(before, after), 1, 8);
    for (int i = 0; i < COUNT(words); i++)
        words[i] = i % 5 ? 0x1234567U * (i % 5) : 0x7F1122334400 + random_below(256);
    assert_in_range(expect_round_trip(before, after), 1, sizeof words / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_keep_their_bytes_also_when_room_runs_out_and_all_room_comes_back),
        cmocka_unit_test(a_copy_of_the_part_in_use_is_a_snapshot),
        cmocka_unit_test(a_delta_gives_back_the_bytes_whatever_the_sizes_and_changes),
        cmocka_unit_test(a_delta_is_small_for_a_small_change_and_for_objects_that_look_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
