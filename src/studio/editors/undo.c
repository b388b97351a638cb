#include "studio/editors/undo.h"

#include <stdlib.h>
#include <string.h>

static void forget_steps_from(UndoHistory *history, int first) {
    while (history->count > first) free(history->steps[--history->count].bytes);
    history->done = history->count;
}

void undo_forget_all(UndoHistory *history) {
    forget_steps_from(history, 0);
    history->watched = NULL;
}

void undo_begin_step(UndoHistory *history, const uint8_t *ram) {
    if (history->watched) return;
    history->watched = ram;
    memcpy(history->before, ram, RAM_SIZE);
}

void undo_end_step(UndoHistory *history, Focus focus) {
    const uint8_t *now = history->watched;
    const uint8_t *before = history->before;
    history->watched = NULL;
    size_t end = RAM_SIZE;
    if (!now || memcmp(now, before, end) == 0) return;
    size_t start = 0;
    while (now[start] == before[start]) start++;
    while (now[end - 1] == before[end - 1]) end--;

    forget_steps_from(history, history->done);
    if (history->count == MAX_UNDO_STEPS) {
        free(history->steps[0].bytes);
        history->count--;
        memmove(history->steps, history->steps + 1, history->count * sizeof(UndoStep));
    }
    UndoStep step = {start, end - start, allocated(malloc(end - start)), focus};
    memcpy(step.bytes, before + start, step.size);
    history->steps[history->count++] = step;
    history->done = history->count;
}

UndoStep *undo_move(UndoHistory *history, int direction) {
    int index = direction < 0 ? history->done - 1 : history->done;
    if (index < 0 || index >= history->count) return NULL;
    history->done += direction;
    return &history->steps[index];
}

void undo_apply(UndoStep *step, uint8_t *ram) {
    for (size_t i = 0; i < step->size; i++) {
        uint8_t replaced = ram[step->offset + i];
        ram[step->offset + i] = step->bytes[i];
        step->bytes[i] = replaced;
    }
}
