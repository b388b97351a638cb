// Changes to a text that leave all the rest of it as it is. They are gathered in any order, by
// places in the old text, and then made at once.
#ifndef FORMATS_PATCH_H
#define FORMATS_PATCH_H

#include "runtime/base/bytes.h"

typedef struct {
    TextSlice old; // no two overlap
    char *text;
    int number; // of those at one place, the first comes first
} PatchPiece;

typedef struct {
    const char *text, *end;
    PatchPiece *pieces;
    int count;
} Patch;

// The text must outlast the patch. In what is added, "\n" stands for the text's own line end.
Patch patch_begin(const char *text);

// Gives the new text, in new memory, and frees the patch.
char *patch_finish(Patch *patch);

void patch_replace(Patch *patch, TextSlice old, const char *text);
void patch_insert(Patch *patch, const char *at, const char *text);

// Adds lines, the last without its end, below the line that a place is in. The second puts them at
// the end of the text, after a blank line.
void patch_add_below(Patch *patch, const char *at, const char *lines);
void patch_add_paragraph(Patch *patch, const char *lines);

// Removes the words of a line, and the line too unless it has a comment.
void patch_remove_line(Patch *patch, TextSlice words);

// Takes all the words that are left on a reader's line, which are those before any comment.
TextSlice take_words(TextReader *reader);

#endif
