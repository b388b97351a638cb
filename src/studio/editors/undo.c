#include "studio/editors/undo.h"

#include <stdlib.h>
#include <string.h>

static void forget_steps_from(UndoHistory *history, int first) {
    while (history->count > first) free(history->steps[--history->count].bytes);
    history->done = history->count;
}

void undo_reset(UndoHistory *history, const CartBank *banks) {
    forget_steps_from(history, 0);
    memcpy(history->noted, banks, sizeof history->noted);
}

void undo_note(UndoHistory *history, const CartBank *banks, Focus focus) {
    const uint8_t *now = (const uint8_t *)banks;
    uint8_t *noted = (uint8_t *)history->noted;
    size_t end = sizeof history->noted;
    if (memcmp(now, noted, end) == 0) return;
    size_t start = 0;
    while (now[start] == noted[start]) start++;
    while (now[end - 1] == noted[end - 1]) end--;

    forget_steps_from(history, history->done);
    if (history->count == MAX_UNDO_STEPS) {
        free(history->steps[0].bytes);
        history->count--;
        memmove(history->steps, history->steps + 1, history->count * sizeof(UndoStep));
    }
    UndoStep step = {start, end - start, allocated(malloc(end - start)), focus};
    memcpy(step.bytes, noted + start, step.size);
    memcpy(noted + start, now + start, step.size);
    history->steps[history->count++] = step;
    history->done = history->count;
}

const Focus *undo_move(UndoHistory *history, CartBank *banks, int direction) {
    int index = direction < 0 ? history->done - 1 : history->done;
    if (index < 0 || index >= history->count) return NULL;
    UndoStep *step = &history->steps[index];
    uint8_t *now = (uint8_t *)banks + step->offset;
    uint8_t *noted = (uint8_t *)history->noted + step->offset;
    memcpy(now, step->bytes, step->size);
    memcpy(step->bytes, noted, step->size);
    memcpy(noted, now, step->size);
    history->done += direction;
    return &step->focus;
}
