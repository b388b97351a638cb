#include "desktop/outputs/capture.h"

#include "desktop/files/png.h"
#include "studio/storage/notice.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void write_number(FILE *out, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) fputc((int)(value >> 8 * i & 0xFF), out);
}

static void write_wav_header(FILE *out, int frames) {
    enum { REST_OF_HEADER = 36, FORMAT_SIZE = 16, PLAIN_PCM = 1, SIDES = 2, BITS = 16 };
    uint32_t size = (uint32_t)frames * SAMPLES_A_FRAME * sizeof(Sample);
    fputs("RIFF", out);
    write_number(out, REST_OF_HEADER + size, 4);
    fputs("WAVEfmt ", out);
    write_number(out, FORMAT_SIZE, 4);
    write_number(out, PLAIN_PCM, 2);
    write_number(out, SIDES, 2);
    write_number(out, SAMPLE_RATE, 4);
    write_number(out, SAMPLE_RATE * sizeof(Sample), 4);
    write_number(out, sizeof(Sample), 2);
    write_number(out, BITS, 2);
    fputs("data", out);
    write_number(out, size, 4);
}

// Not on a pipe, nor in a file that every write adds to the end of.
static void correct_wav_header(FILE *out, int frames) {
    enum { HEADER_SIZE = 44 };
    long size = HEADER_SIZE + (long)frames * SAMPLES_A_FRAME * (long)sizeof(Sample);
    if (fcntl(fileno(out), F_GETFL) & O_APPEND || fseek(out, -size, SEEK_CUR) != 0) return;
    write_wav_header(out, frames);
    fseek(out, size - HEADER_SIZE, SEEK_CUR);
}

bool capture_open(Capture *capture, const char *const paths[OUTPUTS], int scale, LoadError *error) {
    *capture = (Capture){.scale = scale};
    bool good = (!paths[OUT_SCREENSHOT] || png_available(paths[OUT_SCREENSHOT], error)) &&
                (!paths[OUT_GIF] || gif_available(paths[OUT_GIF], error));
    for (int i = 0; good && i < OUTPUTS; i++) {
        if (paths[i]) good = new_file_open(&capture->files[i], paths[i], error);
    }
    if (good && paths[OUT_WATCHES] && !(capture->rows = tmpfile())) {
        good = load_fail(error, "%s: no temporary file for its rows: %s", paths[OUT_WATCHES],
                         strerror(errno));
    }
    if (!good) capture_abandon(capture);
    if (good && paths[OUT_GIF]) capture->gif = gif_open(capture->files[OUT_GIF].stream, scale);
    // On a pipe this first guess at the length has to stand.
    if (good && paths[OUT_WAV]) write_wav_header(capture->files[OUT_WAV].stream, WAV_FRAME_LIMIT);
    return good;
}

void capture_abandon(Capture *capture) {
    if (capture->gif) gif_close(capture->gif);
    if (capture->rows) fclose(capture->rows);
    for (int i = 0; i < OUTPUTS; i++) new_file_abandon(&capture->files[i]);
    *capture = (Capture){0};
}

static void add_row(Capture *capture, const Machine *machine) {
    fprintf(capture->rows, "%d", machine->now.frame);
    for (int i = 0; i < machine->watches.count; i++) {
        const Watch *item = &machine->watches.items[i];
        fputc(',', capture->rows);
        if (item->is_set) fprintf(capture->rows, "%.9g", item->value);
    }
    fputc('\n', capture->rows);
    capture->row_count++;
}

// After going back, a tweak or a reload the rows tell of frames that are no longer part of the run.
static void redo_rows(Capture *capture, Timeline *timeline) {
    int last = timeline_frame(timeline);
    bool is_stale =
        capture->row_count != last - timeline->failed || capture->revision != timeline->revision;
    if (!timeline->keeps_history || !is_stale || ftruncate(fileno(capture->rows), 0) != 0) return;
    rewind(capture->rows);
    timeline_seek(timeline, 0);
    while (timeline_frame(timeline) < last && timeline_step(timeline))
        add_row(capture, &timeline->machine);
}

bool capture_has_failed(Capture *capture) {
    bool any = capture->rows && ferror(capture->rows);
    for (int i = 0; i < OUTPUTS; i++) any |= new_file_has_failed(&capture->files[i]);
    return any;
}

void capture_frame(Capture *capture, Timeline *timeline) {
    if (capture->gif) gif_add(capture->gif, timeline_picture(timeline));
    if (capture->files[OUT_WAV].stream && capture->wav_frames < WAV_FRAME_LIMIT) {
        Sample samples[SAMPLES_A_FRAME];
        synth_render(&capture->synth, timeline->machine.now.console.ram, samples, SAMPLES_A_FRAME);
        fwrite(samples, sizeof samples, 1, capture->files[OUT_WAV].stream);
        if (++capture->wav_frames == WAV_FRAME_LIMIT)
            notify("%s: a WAV ends after 6 hours", capture->files[OUT_WAV].path);
    }
    if (capture->rows) add_row(capture, &timeline->machine);
    capture_has_failed(capture); // notes the cause
}

// An apostrophe keeps a spreadsheet from taking the name for a formula.
static void write_name(FILE *out, const char *name) {
    char first = name[strspn(name, " ")];
    const char *quote = strpbrk(name, ",;\"\t\r\n") ? "\"" : "";
    fprintf(out, ",%s%s", quote, first && strchr("=+-@\t\r\n", first) ? "'" : "");
    for (; *name; name++) fprintf(out, *name == '"' ? "%c\"" : "%c", *name);
    fputs(quote, out);
}

// Rows from before a name was first watched are padded to the full width.
static bool write_watches(FILE *out, FILE *rows, const Watches *watches) {
    fputs("frame", out);
    for (int i = 0; i < watches->count; i++) write_name(out, watches->items[i].name);
    fputc('\n', out);
    bool whole_rows = fflush(rows) == 0 && !ferror(rows) && fseek(rows, 0, SEEK_SET) == 0;
    for (int letter, commas = 0; (letter = getc_unlocked(rows)) != EOF;
         putc_unlocked(letter, out)) {
        commas += letter == ',';
        if (letter != '\n') continue;
        for (; commas < watches->count; commas++) fputc(',', out);
        commas = 0;
    }
    fclose(rows);
    return whole_rows;
}

bool capture_close(Capture *capture, Timeline *timeline, uint64_t fingerprint) {
    NewFile *files = capture->files;
    bool good = true;
    if (files[OUT_SCREENSHOT].stream)
        png_write(files[OUT_SCREENSHOT].stream, timeline_picture(timeline), capture->scale);
    if (capture->gif) gif_close(capture->gif);
    if (files[OUT_WAV].stream) correct_wav_header(files[OUT_WAV].stream, capture->wav_frames);
    if (capture->rows && fflush(capture->rows) == 0) redo_rows(capture, timeline);
    if (capture->rows &&
        !write_watches(files[OUT_WATCHES].stream, capture->rows, &timeline->machine.watches)) {
        notify("%s: cannot be written: the temporary folder is full", files[OUT_WATCHES].path);
        new_file_abandon(&files[OUT_WATCHES]);
        good = false;
    }
    if (files[OUT_RECORDING].stream) {
        Buffer recording = {0};
        timeline_record(timeline, fingerprint, &recording);
        fwrite(recording.data, 1, recording.size, files[OUT_RECORDING].stream);
        free(recording.data);
    }
    for (int i = 0; i < OUTPUTS; i++) {
        LoadError error;
        if (!files[i].stream || new_file_finish(&files[i], &error)) continue;
        notify("%s", error.message);
        good = false;
    }
    *capture = (Capture){0};
    return good;
}
