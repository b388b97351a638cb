// The input of a whole run: stretches of frames in which nothing changes, dropped files, and
// changes of settings.
#ifndef TIMELINE_INPUT_LOG_H
#define TIMELINE_INPUT_LOG_H

#include "runtime/cart/machine.h"

enum { MAX_FRAMES = 24 * 60 * 60 * FRAMES_PER_SECOND };

typedef struct {
    int last; // frame; it begins after the stretch before
    Input input;
} Stretch;

// A file with its text, or a setting with the value that it has from this frame on.
typedef struct {
    int frame;
    char *name, *text;
    bool is_setting;
} Drop;

typedef struct {
    Stretch *stretches;
    int count;
    Drop *drops;
    int drop_count;
} InputLog;

// In frames, which count from 1.
int input_log_length(const InputLog *log);
size_t input_log_bytes(const InputLog *log);

void input_log_add(InputLog *log, const Input *input, int frames);

// Copies the file, in place of any other on that frame.
void input_log_drop(InputLog *log, int frame, DroppedFile file);

// Changes a setting from a frame on, in place of all its changes from there on. No value only
// removes those.
void input_log_set(InputLog *log, int frame, const char *name, const char *value);

// Past the end nothing is held, and the mouse stays where it was.
Input input_log_at(const InputLog *log, int frame);
DroppedFile input_log_dropped(const InputLog *log, int frame);

// A copy in new memory.
InputLog input_log_copy(const InputLog *log);

// Forgets all after a frame.
void input_log_cut(InputLog *log, int frame);
void input_log_free(InputLog *log);

// Adds seeded input that presses everything now and then, at random.
void input_log_add_random(InputLog *log, uint64_t seed, int frames);

#endif
