// What studio/host.h asks of a host, but for storage (files.c) and compiling (code.c).
#include "web/wasm/web.h"

#include "runtime/console/synth.h"

#include <stdlib.h>

double host_seconds(void) {
    return page_seconds();
}

// A page has one thread, so a job is done by the time that it has started.
HostJob *host_start_job(void (*work)(void *context), void *context) {
    work(context);
    return allocated(malloc(1));
}

bool host_finish_job(HostJob *job, bool waits) {
    (void)waits;
    free(job);
    return true;
}

// The console with Lua has images.c in place of this. A C cart's pictures are exported as text.
__attribute__((weak)) Image host_decode_image(const char *path, Bytes file, LoadError *error) {
    (void)file;
    load_fail(error, "%s: this page cannot read pictures", path);
    return (Image){0};
}

void host_play_sound(const uint8_t *ram) {
    static Synth synth;
    static Sample samples[SAMPLES_A_FRAME];
    synth_render(&synth, ram, samples, SAMPLES_A_FRAME);
    page_play_sound(samples, SAMPLES_A_FRAME);
}

void host_play_sample(const char *name, Bytes file) {
    page_play_sample(name, file.data, file.size);
}

void host_show_message(const char *text) {
    page_show_message(text);
}

void host_log(const char *text, bool is_error) {
    page_log(text, is_error);
}

void host_show_file(const char *path) {
    char *name = read_escaped(slice_of(base_name(path)));
    page_show_save(name);
    free(name);
}
