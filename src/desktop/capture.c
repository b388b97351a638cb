#include "desktop/capture.h"

#include "desktop/notice.h"
#include "desktop/png.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void write_wav_header(FILE *out, int frames) {
    uint32_t size = (uint32_t)frames * SAMPLES_A_FRAME * sizeof(Sample);
    const struct {
        char riff[4];
        uint32_t rest;
        char wave_format[8];
        uint32_t format_size;
        uint16_t plain_pcm, channels;
        uint32_t rate, bytes_a_second;
        uint16_t bytes_a_sample, bits;
        char data[4];
        uint32_t data_size;
    } header = {
        "RIFF",         36 + size, "WAVEfmt ", 16,  1, 2, SAMPLE_RATE, SAMPLE_RATE * sizeof(Sample),
        sizeof(Sample), 16,        "data",     size};
    fwrite(&header, sizeof header, 1, out);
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

static void add_row(Capture *capture) {
    fprintf(capture->rows, "%d", machine.now.frame);
    for (int i = 0; i < machine.watches.count; i++) {
        const Watch *item = &machine.watches.items[i];
        fprintf(capture->rows, item->is_set ? ",%.9g" : ",", item->value);
    }
    fputc('\n', capture->rows);
    capture->row_count++;
}

// After going back or a tweak the rows tell of frames that are no longer part of the run.
static void redo_rows(Capture *capture, Timeline *timeline) {
    int last = machine.now.frame;
    bool is_stale = capture->row_count != last - timeline->failed || machine.practice;
    if (!timeline->keeps_history || !is_stale || ftruncate(fileno(capture->rows), 0) != 0) return;
    rewind(capture->rows);
    timeline_seek(timeline, 0);
    while (machine.now.frame < last && timeline_step(timeline)) add_row(capture);
}

void capture_frame(Capture *capture, Timeline *timeline) {
    if (capture->gif) gif_add(capture->gif, timeline_picture(timeline));
    if (capture->files[OUT_WAV].stream && capture->wav_frames < WAV_FRAME_LIMIT) {
        Sample samples[SAMPLES_A_FRAME];
        synth_render(&capture->synth, machine.now.console.ram, samples, SAMPLES_A_FRAME);
        fwrite(samples, sizeof samples, 1, capture->files[OUT_WAV].stream);
        if (++capture->wav_frames == WAV_FRAME_LIMIT)
            notify("%s: a WAV ends after 6 hours", capture->files[OUT_WAV].path);
    }
    if (capture->rows) add_row(capture);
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
static bool write_watches(FILE *out, FILE *rows) {
    fputs("frame", out);
    for (int i = 0; i < machine.watches.count; i++) write_name(out, machine.watches.items[i].name);
    fputc('\n', out);
    bool whole_rows = fflush(rows) == 0 && !ferror(rows) && fseek(rows, 0, SEEK_SET) == 0;
    for (int letter, commas = 0; (letter = getc_unlocked(rows)) != EOF;
         putc_unlocked(letter, out)) {
        commas += letter == ',';
        if (letter != '\n') continue;
        for (; commas < machine.watches.count; commas++) fputc(',', out);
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
    if (files[OUT_WAV].stream && fseek(files[OUT_WAV].stream, 0, SEEK_SET) == 0) {
        write_wav_header(files[OUT_WAV].stream, capture->wav_frames);
    }
    if (capture->rows && fflush(capture->rows) == 0) redo_rows(capture, timeline);
    if (capture->rows && !write_watches(files[OUT_WATCHES].stream, capture->rows)) {
        notify("%s: cannot be written: the temporary folder is full", files[OUT_WATCHES].path);
        new_file_abandon(&files[OUT_WATCHES]);
        good = false;
    }
    if (files[OUT_RECORDING].stream)
        timeline_record(timeline, fingerprint, files[OUT_RECORDING].stream);
    for (int i = 0; i < OUTPUTS; i++) {
        LoadError error;
        if (!files[i].stream || new_file_finish(&files[i], &error)) continue;
        notify("%s", error.message);
        good = false;
    }
    *capture = (Capture){0};
    return good;
}
