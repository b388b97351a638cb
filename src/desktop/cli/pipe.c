#include "desktop/cli/pipe.h"

#include "desktop/platform/signals.h"
#include "studio/state/json.h"
#include "studio/storage/notice.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LINE_LIMIT = 4 * MEGABYTE, POLL_MS = 200 }; // a line may hold a dropped file, escaped

// What has come in and not been played yet.
typedef struct {
    Buffer bytes;
    size_t taken;
    bool has_ended;
} Incoming;

// It waits in short spells, so that a signal ends the wait.
static void read_more(Incoming *in) {
    char block[1 << 14];
    if (poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, POLL_MS) <= 0) return;
    ssize_t count = read(STDIN_FILENO, block, sizeof block);
    in->has_ended = count <= 0;
    in->bytes.size -= in->taken;
    memmove(in->bytes.data, in->bytes.data + in->taken, in->bytes.size);
    in->taken = 0;
    buffer_add(&in->bytes, block, count > 0 ? (size_t)count : 0);
}

// The next line without its end, valid until the next call. No data at the end of the input.
static Bytes next_line(Incoming *in) {
    while (!signal_received()) {
        char *start = buffer_text(&in->bytes) + in->taken;
        size_t waiting = in->bytes.size - in->taken;
        char *end = memchr(start, '\n', waiting);
        if (end || waiting > LINE_LIMIT || (in->has_ended && waiting)) {
            size_t length = end ? (size_t)(end - start) : waiting;
            start[length] = '\0';
            in->taken += length + (end != NULL);
            return (Bytes){start, length};
        }
        if (in->has_ended) break;
        read_more(in);
    }
    return (Bytes){0};
}

static void answer(const Machine *machine) {
    Buffer json = {0};
    buffer_printf(&json, "{\"frame\": %d", machine->now.frame);
    for (int i = 0; i < machine->watches.count; i++) {
        const Watch *watch = &machine->watches.items[i];
        if (!watch->is_set || strcmp(watch->name, "frame") == 0) continue;
        buffer_add_text(&json, ", ");
        json_add_text(&json, NULL, watch->name);
        buffer_add_text(&json, ": ");
        json_add_number(&json, NULL, watch->value);
    }
    printf("%s}\n", json.data);
    fflush(stdout);
    free(json.data);
}

// Plays all the input that there is so far. False if the run should end.
static bool catch_up(Run *run, int last_frame) {
    Timeline *timeline = run->timeline;
    while (timeline_frame(timeline) != last_frame && run_goes_on(run)) {
        if (timeline_frame(timeline) == input_log_length(&timeline->inputs)) return true;
        session_run_frame(run->session, NULL, (DroppedFile){0});
    }
    return false;
}

bool pipe_play(Run *run, int last_frame) {
    Incoming in = {0};
    LoadError error = {""};
    bool goes_on = catch_up(run, last_frame);
    for (int number = 0; goes_on && !error.message[0]; number++) {
        Bytes line = next_line(&in);
        if (!line.data) break;
        TextReader reader = text_open("stdin", line.data, &error);
        reader.line = number;
        if (line.size > LINE_LIMIT || strlen(line.data) < line.size) {
            load_fail(&error, "stdin:%d: this line is over %d MB, or is not UTF-8 text", number + 1,
                      LINE_LIMIT / MEGABYTE);
        }
        while (goes_on && !error.message[0] && text_next_line(&reader)) {
            input_read_line(&reader, &run->timeline->inputs);
            if (reader.failed) break;
            goes_on = catch_up(run, last_frame);
            if (!run->timeline->failed) answer(&run->timeline->machine);
        }
    }
    free(in.bytes.data);
    if (error.message[0]) notify("%s", error.message);
    return run_report_end(run) && !error.message[0];
}
