// Undo and redo for all four editors. A step is whatever differs in one bank's memory between
// undo_begin_step and undo_end_step.
#ifndef EDITORS_UNDO_H
#define EDITORS_UNDO_H

#include "runtime/base/bytes.h"
#include "runtime/console/memory.h"
#include "studio/editors/tab.h"
#include "studio/ui/rect.h"

enum { MAX_UNDO_STEPS = 1000 };

// What is being worked on. Undoing goes back there, so that it is seen.
typedef struct {
    Tab tab;
    int bank;
    int sprite;
    Point cell; // the map's cursor
    int effect;
    int track, frame, channel;
} Focus;

typedef struct {
    size_t offset, size; // within the memory of the focus's bank
    uint8_t *bytes;      // what undoing or redoing the step puts there
    Focus focus;
} UndoStep;

typedef struct {
    UndoStep steps[MAX_UNDO_STEPS];
    int count, done;
    const uint8_t *watched; // the memory that the open step changes; NULL if none is open
    uint8_t before[RAM_SIZE];
} UndoHistory;

void undo_forget_all(UndoHistory *history);

// Call it before changing the memory. It does nothing while a step is open.
void undo_begin_step(UndoHistory *history, const uint8_t *ram);

// Records the open step, unless it has changed nothing.
void undo_end_step(UndoHistory *history, Focus focus);

// Moves back (-1) or forward (1) over a step, and returns it for undo_apply; NULL if there is none.
UndoStep *undo_move(UndoHistory *history, int direction);
void undo_apply(UndoStep *step, uint8_t *ram);

#endif
