// Undo and redo for all four editors. They change the banks as they please, and a step is whatever
// differs when one is noted.
#ifndef EDITORS_UNDO_H
#define EDITORS_UNDO_H

#include "runtime/base/bytes.h"
#include "runtime/console/bank.h"
#include "studio/editors/tab.h"
#include "studio/ui/rect.h"

enum { MAX_UNDO_STEPS = 1000 };

// What is being worked on. Undoing goes back there, so that it is seen.
typedef struct {
    Tab tab;
    int bank;
    int sprite;
    Point cell; // of the map
    int effect;
    int track, frame, channel;
} Focus;

typedef struct {
    size_t offset, size; // within the banks
    uint8_t *bytes;      // as they are on the other side of the step
    Focus focus;
} UndoStep;

typedef struct {
    UndoStep steps[MAX_UNDO_STEPS];
    int count, done;
    CartBank noted[CART_BANKS];
} UndoHistory;

// Forgets all steps, and goes on from these banks.
void undo_reset(UndoHistory *history, const CartBank *banks);

// Makes a step of what has changed, if anything has.
void undo_note(UndoHistory *history, const CartBank *banks, Focus focus);

// Undoes (-1) or redoes (1) a step, and gives where it was made. NULL if there is none.
const Focus *undo_move(UndoHistory *history, CartBank *banks, int direction);

#endif
