// Source code on show: coloured, scrolled, with its new lines and one line of interest marked.
#ifndef SHELL_LISTING_H
#define SHELL_LISTING_H

#include "shell/ui.h"

typedef struct {
    int start, length; // within the text
    bool is_new;
} SourceLine;

// All zeros is empty.
typedef struct {
    char *path, *text;
    uint8_t *kinds; // a TokenKind for each byte
    SourceLine *lines;
    int count, new_count;
    int marked; // a line number; 0 for none
    int wanted; // a line number to scroll to; 0 for none
    int scroll;
} Listing;

// Copies both. The scroll stays if the path is the same.
void listing_set(Listing *listing, const char *path, const char *text);
void listing_free(Listing *listing);

// Marks the lines that an earlier version lacks, unless the two are hardly related.
void listing_compare(Listing *listing, const char *earlier);

int listing_height(const Listing *listing, int width);
void listing_draw(Listing *listing, Ui *ui, SDL_Rect box);

#endif
