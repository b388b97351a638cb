#include "runtime/formats/patch.h"

#include <stdlib.h>
#include <string.h>

Patch patch_begin(const char *text) {
    return (Patch){.text = text, .end = text + strlen(text)};
}

void patch_replace(Patch *patch, TextSlice old, const char *text) {
    patch->pieces = grow_array(patch->pieces, patch->count, sizeof(PatchPiece));
    patch->pieces[patch->count] = (PatchPiece){old, copy_text(text), patch->count};
    patch->count++;
}

void patch_insert(Patch *patch, const char *at, const char *text) {
    patch_replace(patch, (TextSlice){at, 0}, text);
}

static const char *start_of_next_line(const char *at) {
    at += strcspn(at, "\r\n");
    size_t returns = strspn(at, "\r");
    return at[returns] == '\n' ? at + returns + 1 : at + (returns > 0);
}

// Whole lines are marked by a number from here on. They go after words that are added at the same
// place, and begin a line if that has no end.
enum { WHOLE_LINES = 1 << 28, PARAGRAPHS = 2 * WHOLE_LINES };

static void add_lines(Patch *patch, const char *at, const char *lines, int rank) {
    patch_insert(patch, at, "");
    PatchPiece *piece = &patch->pieces[patch->count - 1];
    replace_text(&piece->text, new_text("%s\n", lines));
    piece->number += rank;
}

void patch_add_below(Patch *patch, const char *at, const char *lines) {
    add_lines(patch, start_of_next_line(at), lines, WHOLE_LINES);
}

void patch_add_paragraph(Patch *patch, const char *lines) {
    add_lines(patch, patch->end, lines, PARAGRAPHS);
}

void patch_remove_line(Patch *patch, TextSlice words) {
    const char *start = words.start;
    const char *end = start + words.length;
    end += strspn(end, " \t");
    const char *indent = start;
    while (indent > patch->text && strchr(" \t", indent[-1])) indent--;
    bool is_alone = strchr("\r\n", *end) && (indent == patch->text || strchr("\r\n", indent[-1]));
    if (is_alone) {
        start = indent;
        end = start_of_next_line(end);
    }
    patch_replace(patch, (TextSlice){start, (int)(end - start)}, "");
}

// What is only added at a place comes before what replaces the text from there on.
static int compare_pieces(const void *one, const void *other) {
    const PatchPiece *a = one;
    const PatchPiece *b = other;
    if (a->old.start != b->old.start) return a->old.start < b->old.start ? -1 : 1;
    if (a->old.length != b->old.length) return a->old.length - b->old.length;
    return a->number - b->number;
}

static const char *line_end_of(const char *text) {
    const char *end = text + strcspn(text, "\r\n");
    if (*end != '\r') return "\n";
    return end[strspn(end, "\r")] == '\n' ? "\r\n" : "\r";
}

static void add_piece(Buffer *out, const PatchPiece *piece, const char *line_end) {
    bool has_lines = *skip_byte_order_mark(buffer_text(out));
    if (has_lines && piece->number >= WHOLE_LINES && !strchr("\r\n", out->data[out->size - 1]))
        buffer_add_text(out, line_end);
    if (has_lines && piece->number >= PARAGRAPHS) buffer_add_text(out, line_end);
    for (const char *at = piece->text; *at;) {
        size_t length = strcspn(at, "\n");
        buffer_add(out, at, length);
        at += length;
        if (!*at) break;
        buffer_add_text(out, line_end);
        at++;
    }
}

char *patch_finish(Patch *patch) {
    if (patch->count) qsort(patch->pieces, patch->count, sizeof(PatchPiece), compare_pieces);
    const char *line_end = line_end_of(patch->text);
    Buffer out = {0};
    const char *at = patch->text;
    for (int i = 0; i < patch->count; i++) {
        const PatchPiece *piece = &patch->pieces[i];
        buffer_add(&out, at, (size_t)(piece->old.start - at));
        add_piece(&out, piece, line_end);
        at = piece->old.start + piece->old.length;
        free(piece->text);
    }
    buffer_add_text(&out, at);
    free(patch->pieces);
    return buffer_text(&out);
}

TextSlice take_words(TextReader *reader) {
    const char *end = reader->at;
    const char *start = text_more(reader) ? reader->at : end;
    while (text_more(reader)) {
        text_slice(reader);
        end = reader->at;
    }
    return (TextSlice){start, (int)(end - start)};
}
