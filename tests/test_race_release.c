// What the first release's records rest on: its nine tracks, its driving and its medal times.
// Every figure here was taken from that release.
#include "tests/race_checks.h"

static const struct {
    const char *name;
    uint64_t shape, ground, driving;
    float medal_times[MEDAL_COUNT];
} RELEASED[] = {
    {"harbour", 0xECB7A964ABD655D5, 0x7C6F9F293BC00000, 0x1B98D098C5171567, {11.7f, 8.5f, 7.7f}},
    {"orchard", 0x57FA4B188948A25F, 0xC9ED1A3E86A00000, 0x82402B407BF876A6, {26.9f, 19.9f, 17.2f}},
    {"millpond", 0xD6282A25C549498D, 0x291A0AB12AE00000, 0x793CEBC342ECD118, {32.5f, 23.9f, 20.1f}},
    {"dustbowl", 0x5FA544B6D9ED2385, 0xD7CF6D6833C00000, 0xD9D8665A51A91F2B, {13.3f, 10.0f, 9.3f}},
    {"canyon", 0x42615800F406D072, 0x610499A186400000, 0xAE4AD6AFB96FCB40, {41.2f, 30.3f, 26.6f}},
    {"mirage", 0x33161DBC74721172, 0x6B593F81C1000000, 0xED4A3BB98029845B, {48.0f, 35.6f, 30.4f}},
    {"rink", 0x9E535DCA052A6B33, 0x9EF13398AB800000, 0x864D73AF44ED2749, {14.5f, 11.4f, 10.8f}},
    {"pinewood", 0xD74F2C80C33367D6, 0x5C3CF4AA78400000, 0xF6CA28831028C76E, {43.4f, 32.7f, 28.9f}},
    {"glacier", 0x82C73C4CB0B1C2CA, 0x643A7CCEC3200000, 0xBD144ACE25678F30, {63.5f, 47.6f, 41.4f}},
};

static uint64_t fold(uint64_t hash, float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (hash ^ bits) * 0x100000001B3;
}

TEST(the_nine_tracks_keep_their_shape_surfaces_and_obstacles) {
    for (int i = 0; i < LENGTH_OF(RELEASED); i++) {
        const Course *course = venue_from(built_in_text(RELEASED[i].name)).course;
        uint64_t hash = 0;
        for (int y = (int)course->world_min.y; y < course->world_max.y; y += 2) {
            for (int x = (int)course->world_min.x; x < course->world_max.x; x += 2) {
                Vec2 at = vec2(x, y);
                Circle solids[8];
                hash = fold(hash, course_surface(course, at, course_on_road(course, at)));
                hash = fold(hash, course_solids_near(course, (Circle){at, CAR_RADIUS}, solids, 8));
            }
        }
        assert_int_equal(course->shape, RELEASED[i].shape);
        assert_int_equal(hash, RELEASED[i].ground);
    }
}

// Four players, one in each car, follow the road for a while and then press keys at random.
static uint64_t drive_four_cars(Venue venue, uint64_t rng) {
    static Heat heat;
    heat_start(&heat, venue.course,
               &(HeatRules){4, .laps = MAX_LAPS, .models = {CLASSIC, COMET, FLEA, MULE}});
    Pedals pedals[MAX_PLAYERS] = {0};
    uint64_t hash = 0;
    for (int frame = 0; frame < 6000; frame++) {
        for (int i = 0; i < MAX_PLAYERS; i++) {
            if (frame % 400 < 300) {
                pedals[i] = chaser(&heat.racers[i], venue.course);
            } else if (frame % 20 == 0) {
                uint32_t bits = random_bits(&rng);
                pedals[i] = (Pedals){bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3 & 1};
            }
        }
        heat_step(&heat, venue, pedals);
        for (const Racer *racer = heat.racers; racer < heat.racers + MAX_PLAYERS; racer++) {
            hash = fold(fold(hash, racer->car.position.x), racer->car.position.y);
            hash = fold(fold(hash, racer->car.angle), racer->last_lap);
        }
    }
    return hash;
}

TEST(cruise_drives_as_the_release_did_bit_for_bit) {
    for (int i = 0; i < LENGTH_OF(RELEASED); i++)
        assert_int_equal(drive_four_cars(venue_from(built_in_text(RELEASED[i].name)), i),
                         RELEASED[i].driving);
}

TEST(a_lap_of_version_1_holds_the_medal_that_it_earned) {
    static Ghost record = {.version = 1};
    for (int i = 0; i < LENGTH_OF(RELEASED); i++) {
        TrackCache *cache = cache_from(track_from(built_in_text(RELEASED[i].name)));
        for (int medal = BRONZE; medal <= GOLD; medal++) {
            record.time = RELEASED[i].medal_times[medal];
            assert_int_equal(cache_medal_of(cache, &record), medal);
            record.time += 0.01f;
            assert_int_equal(cache_medal_of(cache, &record), medal - 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nine_tracks_keep_their_shape_surfaces_and_obstacles),
        cmocka_unit_test(cruise_drives_as_the_release_did_bit_for_bit),
        cmocka_unit_test(a_lap_of_version_1_holds_the_medal_that_it_earned),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failures;
}
