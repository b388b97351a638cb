// The tracks that there are to choose from: the built-in ones, then the player's own, which are
// saves.
#ifndef RACE_LIBRARY_H
#define RACE_LIBRARY_H

#include "../drive/ghost.h"

enum { CUP_COUNT = THEME_COUNT, CUP_RACES = 3, BUILT_IN_TRACKS = CUP_COUNT * CUP_RACES };
enum { SAVE_NAME_SIZE = 84 }; // bytes: a save's name, its closing zero, and up to a multiple of 4
enum { NOT_BUILT_IN = -1 };

// The save that holds the text of the file last dropped on the window or named at the start.
#define OPENED_SAVE "last-opened.txt"

// Where a track is kept.
typedef struct {
    int built_in; // an index into BUILT_IN_NAMES, or NOT_BUILT_IN for a save
    char name[SAVE_NAME_SIZE];
} TrackFile;

// In the order of the cups, each of which begins with its easiest.
extern const char *const BUILT_IN_NAMES[BUILT_IN_TRACKS];

TrackFile library_built_in(int index);
TrackFile library_saved(const char *name);

// Whether it is OPENED_SAVE, which the menus do not list.
bool library_is_opened_file(const TrackFile *file);

// The next track (1) or the one before (-1), round and round.
TrackFile library_step(const TrackFile *from, int direction);

// A file's text, which lasts for the frame, or NULL if it is gone.
const char *library_text(const TrackFile *file);

// Reads a track, with its ghost if it has one. A damaged file is reported.
bool library_load(const TrackFile *file, Track *track, Ghost *ghost);

// Looks for a file by its name, with or without the ending, and then for a track by its title.
bool library_find(const char *name, TrackFile *found);

// A save's name made from a track's: plain, short, never a path. Lasts as format's texts do.
const char *library_name_for(const char *track_name, const char *ending);

// Saves a text under that name, or under a numbered one if that holds something else, and tells the
// player where. Gives the name used.
const char *library_keep(const char *track_name, const char *ending, const char *text);

// The best lap on a track's shape in a class; its time is 0 if there is none.
void library_load_record(const Track *track, CarClass car_class, Ghost *best);
void library_save_record(const Track *track, const Ghost *best);

#endif
