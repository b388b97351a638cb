// Changes to a track that can be undone. Doing an Edit turns it into its own opposite, so one list
// serves for undo and redo.
#ifndef RACE_EDITS_H
#define RACE_EDITS_H

#include "../track/track.h"

enum { UNDO_DEPTH = 128 };

typedef enum {
    EDIT_INSERT,
    EDIT_REMOVE,
    EDIT_REPLACE,
    EDIT_SETTINGS,
    EDIT_START,
    EDIT_REVERSE
} EditKind;

typedef struct {
    EditKind kind;
    int index; // among the points or the things, by the item's kind; or of the new first point
    Item item;
    TrackSettings settings;
} Edit;

// A ring; the oldest edit is forgotten when it is full.
typedef struct {
    Edit edits[UNDO_DEPTH];
    int next, undoable, redoable;
} EditLog;

static inline Item *edits_list(Track *track, ItemKind kind) {
    return kind == ITEM_POINT ? track->points : track->things;
}

// False, with nothing changed, if the track would have too many items or too few points.
bool edits_do(EditLog *log, Track *track, Edit edit);

// False if there is nothing to undo or redo.
bool edits_undo(EditLog *log, Track *track);
bool edits_redo(EditLog *log, Track *track);

#endif
