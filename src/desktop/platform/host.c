// The desktop's side of studio/host.h, apart from storage, which is in desktop/files.
#include "studio/host.h"

#include "desktop/compile/c_cart.h"
#include "desktop/files/png.h"
#include "desktop/outputs/gif.h"
#include "desktop/platform/audio.h"
#include "desktop/platform/message_queue.h"
#include "studio/project/sheet_image.h"
#include "studio/storage/notice.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

double host_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// ---- Slow work

struct HostJob {
    void (*work)(void *context);
    void *context;
    pthread_t thread;
    bool has_thread;
    _Atomic bool is_done;
};

static void *do_job(void *context) {
    HostJob *job = context;
    job->work(job->context);
    job->is_done = true;
    return NULL;
}

// Without a thread the window waits, which is still better than leaving the work undone.
HostJob *host_start_job(void (*work)(void *context), void *context) {
    HostJob *job = allocated(calloc(1, sizeof *job));
    job->work = work;
    job->context = context;
    job->has_thread = pthread_create(&job->thread, NULL, do_job, job) == 0;
    if (!job->has_thread) do_job(job);
    return job;
}

bool host_finish_job(HostJob *job, bool waits) {
    if (!waits && !job->is_done) return false;
    if (job->has_thread) pthread_join(job->thread, NULL);
    free(job);
    return true;
}

struct HostBuild {
    HostJob *job;
    char *path;
    CartCode *code;
    LoadReport report;
};

static void compile(void *context) {
    HostBuild *build = context;
    build->code = C_CARTS.load(build->path, (Bytes){0}, &build->report);
    fputs(buffer_text(&build->report.messages), stderr);
}

HostBuild *host_start_build(const char *path) {
    HostBuild *build = allocated(calloc(1, sizeof *build));
    build->path = copy_text(path);
    build->job = host_start_job(compile, build);
    return build;
}

bool host_finish_build(HostBuild *build, bool waits, CartCode **code, LoadReport *report) {
    if (!host_finish_job(build->job, waits)) return false;
    *code = build->code;
    *report = build->report;
    free(build->path);
    free(build);
    return true;
}

Image host_decode_image(const char *path, Bytes file, LoadError *error) {
    return is_png(file) ? png_decode(path, file, error) : gif_decode(path, file, error);
}

// ---- Output

void host_play_sound(const uint8_t *ram) {
    audio_play_frame(ram);
}

void host_play_sample(const char *name, Bytes file) {
    audio_play_sample(name, file);
}

void host_show_message(const char *text) {
    host_log(text, true);
    message_queue_push(text);
}

void host_log(const char *text, bool is_error) {
    fprintf(is_error ? stderr : stdout, "%s\n", text);
}

void host_show_file(const char *path) {
    notify("Saved as %s", path);
}
