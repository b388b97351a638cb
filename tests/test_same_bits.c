// Same input, same bits: `make same-bits` runs this under gcc and clang, at -O0 and -O2. When a
// cart's driving is changed on purpose, the failure prints the new hash.
#include "runtime/timeline/timeline.h"
#include "tests/testing.h"

// Naming the carts here keeps all the others out of the four builds.
extern const Cart built_in_drift_cart, built_in_race_cart, built_in_popcalypse_cart;

typedef struct {
    uint64_t watches;    // of every frame
    uint64_t with_state; // those, and then the cart's state at the end
} Hashes;

// Runs a cart on random input. `settings` are the lines of an input file.
static Hashes long_run(const Cart *cart, const char *name, const char *settings, int frames) {
    Script script = {0};
    LoadError error;
    if (!script_read(&script, "settings", settings, &error)) FAIL("%s", error.message);
    CartCode code = native_code(cart);
    Timeline *timeline = timeline_open(&code, name, &script, (HostCallbacks){0}, false);
    input_log_add_random(&timeline->inputs, 2026, frames);
    const Watches *watches = &timeline->machine.watches;
    uint64_t hash = 0;
    for (int frame = 0; frame < frames; frame++) {
        if (!timeline_step(timeline)) FAIL("%s", timeline->machine.failure);
        for (int i = 0; i < watches->count; i++)
            hash = hash_bytes(hash, &watches->items[i].value, sizeof(double));
    }
    Hashes hashes = {hash, hash_bytes(hash, cart->state.bytes, cart->state.size)};
    timeline_close(timeline);
    return hashes;
}

TEST(ten_minutes_of_drifting_end_in_the_same_state) {
    Hashes hashes = long_run(&built_in_drift_cart, "drift", "", 36000);
    assert_int_equal(hashes.with_state, 0x2078EF4AF9D5C7E3);
}

TEST(eight_rivals_drive_the_same_race) {
    const char *settings = "set track=canyon\nset players=0\nset rivals=8\nset level=hard\n";
    Hashes hashes = long_run(&built_in_race_cart, "race", settings, 2400);
    assert_int_equal(hashes.watches, 0x974CA0C3A1DD8048);
}

TEST(a_horde_crowds_in_the_same_way) {
    Hashes hashes = long_run(&built_in_popcalypse_cart, "popcalypse", "set enemies=300\n", 1200);
    assert_int_equal(hashes.watches, 0x8907B190AAEAA036);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_minutes_of_drifting_end_in_the_same_state),
        cmocka_unit_test(eight_rivals_drive_the_same_race),
        cmocka_unit_test(a_horde_crowds_in_the_same_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
