// Same input, same bits: `make same-bits` runs this under gcc and clang, at -O0 and -O2. When a
// cart's driving is changed on purpose, the failure prints the new hash.
#include "tests/harness.h"
#include "tests/testing.h"

// A hash of the watches of every frame, on random input.
static uint64_t long_run(const char *cart, const RunOptions *options, int frames) {
    input_log_add_random(&cart_open(cart, NULL, options)->timeline->inputs, 2026, frames);
    uint64_t hash = 0;
    for (int frame = 0; frame < frames; frame++) {
        cart_frames(1);
        for (int i = 0; i < current_machine->watches.count; i++)
            hash = hash_bytes(hash, &current_machine->watches.items[i].value, sizeof(double));
    }
    return hash;
}

TEST(ten_minutes_of_drifting_end_in_the_same_state) {
    uint64_t hash = long_run("drift", NULL, 36000);
    assert_int_equal(hash_bytes(hash, current_machine->code->cart->state.bytes,
                                current_machine->code->cart->state.size),
                     0x2078EF4AF9D5C7E3);
}

TEST(eight_rivals_drive_the_same_race) {
    const RunOptions options = {.sets = {"track=canyon", "players=0", "rivals=8", "level=hard"},
                                .set_count = 4};
    assert_int_equal(long_run("race", &options, 2400), 0x974CA0C3A1DD8048);
}

TEST(a_horde_crowds_in_the_same_way) {
    const RunOptions options = {.sets = {"enemies=300"}, .set_count = 1};
    assert_int_equal(long_run("popcalypse", &options, 1200), 0x8907B190AAEAA036);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_minutes_of_drifting_end_in_the_same_state),
        cmocka_unit_test(eight_rivals_drive_the_same_race),
        cmocka_unit_test(a_horde_crowds_in_the_same_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
