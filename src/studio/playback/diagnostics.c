#include "studio/playback/diagnostics.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool take(const char **at, const char *word) {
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
                              .line = (int)strtol(colon + 1, NULL, 10)};
        while (rest < end && (*rest == ':' || isdigit((unsigned char)*rest))) rest++;
        take(&rest, " ");
        take(&rest, "fatal ");
        take(&rest, "error: ");
        found->is_warning = take(&rest, "warning: ");
        found->is_note = take(&rest, "note: ");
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
        take(output, "\n");
        bool is_context = *line == ' ' || starts_with(line, "In file included");
        if (!is_context && diagnostic_read(line, found)) return true;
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

// What the compiler says when a beginner's slip meets our macros, and what it usually means.
static const char *hint_for(const char *complaint) {
    if (strstr(complaint, "called object")) return "; is a ';' missing on the line before?";
    bool is_clash =
        strstr(complaint, "declaration specifiers") || strstr(complaint, "parameter declarator");
    return is_clash ? "; if that is the name of one of the console's calls, choose another" : "";
}

void diagnostics_first_error(const char *output, const char *path, const char *headers,
                             LoadError *error) {
    const char *at = output;
    for (Diagnostic found; diagnostics_next(&at, headers, &found);) {
        if (found.is_warning) continue;
        char *complaint = copy_slice(found.text);
        load_fail(error, "%.*s:%d: %s%s", found.file.length, found.file.start, found.line,
                  complaint, hint_for(complaint));
        free(complaint);
        return;
    }
    load_fail(error, "%s: it does not compile: %.*s", path, (int)strcspn(output, "\n"), output);
}
