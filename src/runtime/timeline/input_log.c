#include "runtime/timeline/input_log.h"

#include <stdlib.h>
#include <string.h>

int input_log_length(const InputLog *log) {
    return log->count ? log->stretches[log->count - 1].last : 0;
}

size_t input_log_bytes(const InputLog *log) {
    size_t bytes = log->count * sizeof(Stretch);
    for (int i = 0; i < log->drop_count; i++) bytes += strlen(log->drops[i].text);
    return bytes;
}

void input_log_add(InputLog *log, const Input *input, int frames) {
    if (frames < 1) return;
    int last = input_log_length(log) + frames;
    if (!log->count || memcmp(&log->stretches[log->count - 1].input, input, sizeof *input) != 0) {
        log->stretches = grow_array(log->stretches, log->count, sizeof(Stretch));
        log->stretches[log->count++].input = *input;
    }
    log->stretches[log->count - 1].last = last;
}

void input_log_drop(InputLog *log, int frame, DroppedFile file) {
    log->drops = grow_array(log->drops, log->drop_count, sizeof(Drop));
    log->drops[log->drop_count++] =
        (Drop){frame, allocated(strdup(file.name)), allocated(strdup(file.text)), false};
}

// Removes the changes of one setting from a frame on; or, without a name, all drops from there.
static void remove_drops(InputLog *log, int frame, const char *name) {
    int kept = 0;
    for (int i = 0; i < log->drop_count; i++) {
        Drop drop = log->drops[i];
        if (drop.frame < frame || (name && !(drop.is_setting && strcmp(drop.name, name) == 0))) {
            log->drops[kept++] = drop;
        } else {
            free(drop.name);
            free(drop.text);
        }
    }
    log->drop_count = kept;
}

void input_log_set(InputLog *log, int frame, const char *name, const char *value) {
    remove_drops(log, frame, name);
    if (!value) return;
    input_log_drop(log, frame, (DroppedFile){name, value});
    log->drops[log->drop_count - 1].is_setting = true;
}

// The stretch that holds a frame, or the count if none does.
static int stretch_of(const InputLog *log, int frame) {
    int low = 0, high = log->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (log->stretches[middle].last < frame) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Input input_log_at(const InputLog *log, int frame) {
    int index = stretch_of(log, frame);
    if (index < log->count) return log->stretches[index].input;
    if (index == 0) return (Input){0};
    const Input *last = &log->stretches[index - 1].input;
    return (Input){.mouse_x = last->mouse_x, .mouse_y = last->mouse_y};
}

DroppedFile input_log_dropped(const InputLog *log, int frame) {
    for (int i = log->drop_count - 1; i >= 0; i--) {
        if (log->drops[i].frame == frame && !log->drops[i].is_setting)
            return (DroppedFile){log->drops[i].name, log->drops[i].text};
    }
    return (DroppedFile){0};
}

void input_log_cut(InputLog *log, int frame) {
    if (frame < input_log_length(log)) {
        log->count = frame > 0 ? stretch_of(log, frame) + 1 : 0;
        if (log->count) log->stretches[log->count - 1].last = frame;
    }
    remove_drops(log, frame + 1, NULL);
}

InputLog input_log_copy(const InputLog *log) {
    InputLog copy = {0};
    for (int i = 0; i < log->count; i++) {
        const Stretch *stretch = &log->stretches[i];
        input_log_add(&copy, &stretch->input, stretch->last - input_log_length(&copy));
    }
    for (const Drop *drop = log->drops; drop && drop < log->drops + log->drop_count; drop++) {
        input_log_drop(&copy, drop->frame, (DroppedFile){drop->name, drop->text});
        copy.drops[copy.drop_count - 1].is_setting = drop->is_setting;
    }
    return copy;
}

void input_log_free(InputLog *log) {
    input_log_cut(log, 0);
    free(log->stretches);
    free(log->drops);
    *log = (InputLog){0};
}

static int below(uint64_t *seed, int limit) {
    return (int)(cart_random_bits(seed) % (uint32_t)limit);
}

static Input random_input(uint64_t *seed) {
    Input input = {.buttons = cart_random_bits(seed)};
    input.buttons &= cart_random_bits(seed);
    for (int keys = below(seed, 4); keys > 0; keys--)
        input_hold_key(&input, 1 + below(seed, KEY_COUNT - 1));
    input.mouse_x = (int16_t)(below(seed, SCREEN_WIDTH + 40) - 20);
    input.mouse_y = (int16_t)(below(seed, SCREEN_HEIGHT + 40) - 20);
    input.mouse_buttons = below(seed, 2) ? (uint8_t)below(seed, 8) : 0;
    if (below(seed, 8) == 0) input.wheel_y = (int8_t)(below(seed, 5) - 2);
    if (below(seed, 8) == 0) input.text[0] = (char)(' ' + below(seed, 95));
    for (int axis = below(seed, 3) ? 16 : 0; axis < 16; axis++) {
        input.sticks[axis / 4][axis / 2 % 2][axis % 2] =
            (int8_t)(below(seed, 2 * STICK_STEPS + 1) - STICK_STEPS);
    }
    return input;
}

void input_log_add_random(InputLog *log, uint64_t seed, int frames) {
    while (frames > 0) {
        Input input = random_input(&seed);
        int held = clamp_int(1 + below(&seed, 20), 1, frames);
        input_log_add(log, &input, held);
        frames -= held;
    }
}
