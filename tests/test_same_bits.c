// Same input, same bits: `make same-bits` runs this under gcc and clang, at -O0 and -O2. When a
// cart's driving is changed on purpose, the failure prints the new hash.
#include "tests/harness.h"
#include "tests/testing.h"

#include <inttypes.h>

static void expect_after_a_long_run(const char *cart, const RunOptions *options, int frames,
                                    uint64_t expected) {
    Timeline *timeline = cart_open(cart, NULL, options)->timeline;
    input_log_add_random(&timeline->inputs, 2026, frames);
    uint64_t hash = 0;
    for (int frame = 0; frame < frames; frame++) {
        cart_frames(1);
        for (int i = 0; i < machine.watches.count; i++)
            hash = hash_bytes(hash, &machine.watches.items[i].value, sizeof(double));
    }
    if (options == NULL)
        hash = hash_bytes(hash, timeline->cart->state.bytes, timeline->cart->state.size);
    if (hash != expected) FAIL("%s: the hash is 0x%016" PRIX64, cart, hash);
}

TEST(ten_minutes_of_drifting_end_in_the_same_state) {
    expect_after_a_long_run("drift", NULL, 36000, 0x2078EF4AF9D5C7E3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_minutes_of_drifting_end_in_the_same_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
