// The picture's pace and the sound's delay, against clocks that the tests pass in.
#include "desktop/platform/stream.h"
#include "studio/session/pacer.h"
#include "tests/harness.h"
#include "tests/testing.h"

// The window's loop: sleep until a frame is due, run it, and wait for the display if it has a rate.
static int frames_in_ten_seconds(double display_hz, int *turns, int *most_at_once) {
    Pacer pacer = {0};
    uint64_t jitter = 1;
    int frames = 0;
    *turns = *most_at_once = 0;
    for (double now = 49; now < 60; ++*turns) {
        if (now < 50) *turns = 0; // the first second is a run-up
        int due = pacer_frames_due(&pacer, now);
        frames += now < 50 ? 0 : due;
        if (due > *most_at_once) *most_at_once = due;
        now += due ? 0.0002 : ceil(pacer_wait(&pacer, now) * 1000) / 1000;
        if (due && display_hz)
            now = ceil(now * display_hz) / display_hz + random_bits(&jitter) % 1000 * 1e-6;
    }
    return frames;
}

TEST(any_display_gets_600_frames_in_10_seconds) {
    const double rates[] = {30, 59.94, 60, 75, 144, 240};
    for (int i = 0; i < COUNT(rates); i++) {
        int turns, most_at_once;
        assert_near(frames_in_ten_seconds(rates[i], &turns, &most_at_once), 600, 1);
        assert_in_range(most_at_once, 1, rates[i] < 60 ? 2 : 1);
    }
}

TEST(without_vsync_the_loop_sleeps_instead_of_spinning) {
    int turns, most_at_once;
    assert_near(frames_in_ten_seconds(0, &turns, &most_at_once), 600, 1);
    assert_in_range(turns, 600, 1202);
}

TEST(a_stall_is_not_made_up_in_a_burst) {
    Pacer pacer = {0};
    pacer_frames_due(&pacer, 1);
    assert_int_equal(pacer_frames_due(&pacer, 3), 1);
    assert_int_equal(pacer_frames_due(&pacer, 3.005), 0);
    assert_int_equal(pacer_frames_due(&pacer, 3.017), 1);
}

enum { BLOCK = 512, HZ = 100 };

typedef struct {
    int longest_delay, largest_step, silent_samples, rises;
    Sample last;
} Heard;

static Stream stream;
static uint8_t ram[RAM_SIZE];

// A low triangle wave, whose own steps are 1/15 of its height.
static void start_a_tone(void) {
    stream = (Stream){0};
    for (int step = 0; step < WAVEFORM_STEPS; step++)
        nibble_set(ram + RAM_WAVEFORMS, step, step < 16 ? step : 31 - step);
    sound_write(ram, 0, HZ, 15, 0, 15, 15);
}

static void pull_samples(Heard *heard, int count) {
    static Sample block[STREAM_SIZE];
    stream_pull(&stream, block, count, 1);
    for (int i = 0; i < count; heard->last = block[i++]) {
        int step = abs(block[i].left - heard->last.left);
        if (step > heard->largest_step) heard->largest_step = step;
        heard->silent_samples += block[i].left == 0 && step == 0;
        heard->rises += heard->last.left < 0 && block[i].left >= 0;
    }
}

TEST(sound_keeps_within_100_ms_and_its_pitch_when_the_clocks_differ) {
    const double speeds[] = {0.995, 1, 1.005};
    for (int trial = 0; trial < 2 * COUNT(speeds); trial++) {
        double device = speeds[trial / 2] * SAMPLE_RATE;
        int pulled = 0;
        int at_once = 1 + trial % 2; // 2 is a 30 Hz display
        Heard heard = {0};
        start_a_tone();
        for (int frame = 0; frame < 60 * FRAMES_PER_SECOND; frame++) {
            stream_push(&stream, ram);
            if (stream_fill(&stream) > heard.longest_delay)
                heard.longest_delay = stream_fill(&stream);
            if ((frame + 1) % at_once) continue;
            for (; pulled < device * (frame + 1) / FRAMES_PER_SECOND; pulled += BLOCK)
                pull_samples(&heard, BLOCK);
        }
        assert_in_range(heard.longest_delay + BLOCK, 0, SAMPLE_RATE / 10);
        assert_in_range(heard.largest_step, 0, 600);
        assert_in_range(heard.silent_samples, 0, 4 * BLOCK); // only before it begins
        assert_near(heard.rises, (double)HZ * pulled / SAMPLE_RATE, 6);
    }
}

TEST(sound_fades_out_and_in_around_a_pause) {
    Heard heard = {0};
    start_a_tone();
    for (int turn = 0; turn < 400; turn++) {
        if (turn % 40 < 23) stream_push(&stream, ram);
        pull_samples(&heard, BLOCK);
        if (turn % 40 == 39) assert_int_equal(heard.last.left, 0);
    }
    assert_in_range(heard.largest_step, 100, 600);
}

TEST(a_device_that_takes_4096_samples_at_once_hears_no_gap) {
    enum { LARGE_BLOCK = 4096 };
    for (int drift = -1; drift <= 1; drift++) {
        double device = (1 + 0.005 * drift) * SAMPLE_RATE;
        int pulled = 0;
        Heard heard = {0};
        start_a_tone();
        for (int frame = 0; frame < 60 * FRAMES_PER_SECOND; frame++) {
            if (frame == FRAMES_PER_SECOND) heard.silent_samples = 0;
            stream_push(&stream, ram);
            for (; pulled < device * frame / FRAMES_PER_SECOND; pulled += LARGE_BLOCK)
                pull_samples(&heard, LARGE_BLOCK);
        }
        assert_int_equal(heard.silent_samples, 0);
        assert_in_range(heard.largest_step, 0, 600);
        assert_near(heard.rises, (double)HZ * pulled / SAMPLE_RATE, 30);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_display_gets_600_frames_in_10_seconds),
        cmocka_unit_test(without_vsync_the_loop_sleeps_instead_of_spinning),
        cmocka_unit_test(a_stall_is_not_made_up_in_a_burst),
        cmocka_unit_test(sound_keeps_within_100_ms_and_its_pitch_when_the_clocks_differ),
        cmocka_unit_test(sound_fades_out_and_in_around_a_pause),
        cmocka_unit_test(a_device_that_takes_4096_samples_at_once_hears_no_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
