// The tracks that there are to choose from: our nine, then the player's own,
// which are saves.
#ifndef RACE_LIBRARY_H
#define RACE_LIBRARY_H

#include "../drive/ghost.h"

enum {
    CUP_COUNT = THEME_COUNT,
    CUP_RACES = 3,
    BUILT_IN_TRACKS = CUP_COUNT * CUP_RACES
};
enum { SAVE_NAME_SIZE = 81 };

// The shelf of the track last dropped on the window, whose text is kept in
// GUEST_SAVE.
enum { GUEST_SHELF = -1 };
#define GUEST_SAVE "last-opened.txt"

extern const char *const BUILT_IN_NAMES[BUILT_IN_TRACKS];
extern const char *const LIBRARY_CUPS[CUP_COUNT];

// Shelves are numbered from 0.
int library_count(void);

// The name of the file on a shelf, and its text. Both last for the frame; the
// text may be NULL.
const char *library_file(int shelf);
const char *library_text(int shelf);

// Reads the track on a shelf, with its ghost if it has one. A damaged file is
// reported.
bool library_load(int shelf, Track *track, Ghost *ghost);

// The shelf of a file, with or without its ending, or of a track by name; -1
// if there is none.
int library_find(const char *name);

// A new file moves the shelves after it. A mark finds its own again.
typedef struct {
    int shelf;
    char file[SAVE_NAME_SIZE];
} LibraryMark;

LibraryMark library_mark(int shelf);
int library_shelf_of(const LibraryMark *mark);

// A save's name made from a track's: plain, short, never a path. Lasts as
// format's texts do.
const char *library_name_for(const char *track_name, const char *ending);

// Saves a text under that name, or under a numbered one if that holds
// something else, and tells the player where. Gives the name used.
const char *library_keep(const char *track_name, const char *ending,
                         const char *text);

// The best lap on a track's shape; its time is 0 if there is none.
void library_load_record(const Track *track, Ghost *best);
void library_save_record(const Track *track, const Ghost *best);

#endif
