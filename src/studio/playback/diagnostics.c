#include "studio/playback/diagnostics.h"

#include "studio/playback/plain_words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool skip(const char **at, const char *word) {
    if (!starts_with(*at, word)) return false;
    *at += strlen(word);
    return true;
}

bool diagnostic_read(const char *line, Diagnostic *found) {
    const char *end = line + strcspn(line, "\n");
    for (const char *colon = line; colon < end; colon++) {
        size_t digits = *colon == ':' ? strspn(colon + 1, "0123456789") : 0;
        const char *rest = colon + 1 + digits;
        if (digits == 0 || digits > 9 || (*rest != ':' && rest != end)) continue;
        *found = (Diagnostic){.file = {line, (int)(colon - line)},
                              .quoted = {"", 0},
                              .line = (int)strtol(colon + 1, NULL, 10)};
        while (rest < end && (*rest == ':' || isdigit((unsigned char)*rest))) rest++;
        skip(&rest, " ");
        skip(&rest, "fatal ");
        skip(&rest, "error: ");
        found->is_warning = skip(&rest, "warning: ");
        found->is_note = skip(&rest, "note: ");
        found->text = (TextSlice){rest, (int)(end - rest)};
        return true;
    }
    return false;
}

// Takes the next line that names a place and is not part of a quotation or a list of includes.
static bool next_place(const char **output, Diagnostic *found) {
    while (**output) {
        const char *line = *output;
        *output += strcspn(line, "\n");
        skip(output, "\n");
        bool is_context = *line == ' ' || starts_with(line, "In file included");
        if (is_context || !diagnostic_read(line, found)) continue;
        if (**output == ' ' || !diagnostic_read(*output, &(Diagnostic){0}))
            found->quoted = (TextSlice){*output, (int)strcspn(*output, "\n")};
        return true;
    }
    return false;
}

static bool is_in_headers(const Diagnostic *found, const char *headers) {
    const char *ours = strstr(found->file.start, "/src/");
    bool has_our_path =
        ours && ours < found->file.start + found->file.length &&
        (starts_with(ours, "/src/runtime/cart/") || starts_with(ours, "/src/toolbox/"));
    return headers ? starts_with(found->file.start, headers) : has_our_path;
}

bool diagnostics_next(const char **output, const char *headers, Diagnostic *found) {
    do {
        if (!next_place(output, found)) return false;
    } while (found->is_note);

    const char *ahead = *output;
    Diagnostic note;
    while (is_in_headers(found, headers) && next_place(&ahead, &note) && note.is_note) {
        found->file = note.file;
        found->line = note.line;
    }
    return true;
}

// An error in the code that checks a task is the fault of the reader's file before it.
static bool is_in_trial(const Diagnostic *found) {
    char *file = copy_slice(found->file);
    bool is_in = strcmp(file, TRIAL_FILE) == 0 || strstr(file, "src/studio/");
    free(file);
    return is_in;
}

void diagnostics_first_error(const char *output, const char *path, const char *headers,
                             LoadError *error) {
    const char *at = output;
    for (Diagnostic found; diagnostics_next(&at, headers, &found);) {
        if (found.is_warning) continue;
        char *words = plain_words(&found);
        if (!is_in_trial(&found)) {
            load_fail(error, "%.*s:%d: %s", found.file.length, found.file.start, found.line, words);
        } else if (starts_with(words, "a }")) {
            load_fail(error, "%s: a } is missing; every { needs its own", path);
        } else {
            load_fail(error, "%s: the check needs each function's first line as it was given (%s)",
                      path, words);
        }
        free(words);
        return;
    }
    load_fail(error, "%s: it does not compile: %.*s", path, (int)strcspn(output, "\n"), output);
}
