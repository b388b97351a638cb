#include "edits.h"

static int *count_of(Track *track, ItemKind kind) {
    return kind == ITEM_POINT ? &track->point_count : &track->thing_count;
}

static void swap_items(Item *a, Item *b) {
    Item was = *a;
    *a = *b;
    *b = was;
}

static void reverse(Item *items, int first, int end) {
    for (int last = end - 1; first < last; first++, last--) swap_items(&items[first], &items[last]);
}

static void apply(Track *track, Edit *edit) {
    Item *at = edits_list(track, edit->item.kind) + edit->index;
    int *count = count_of(track, edit->item.kind);
    TrackSettings settings = track->settings;
    switch (edit->kind) {
    case EDIT_INSERT:
        memmove(at + 1, at, ((*count)++ - edit->index) * sizeof *at);
        *at = edit->item;
        edit->kind = EDIT_REMOVE;
        break;
    case EDIT_REMOVE:
        edit->item = *at;
        memmove(at, at + 1, (--*count - edit->index) * sizeof *at);
        at[*count - edit->index] = (Item){0};
        edit->kind = EDIT_INSERT;
        break;
    case EDIT_REPLACE: swap_items(at, &edit->item); break;
    case EDIT_SETTINGS:
        track->settings = edit->settings;
        edit->settings = settings;
        break;
    case EDIT_START: // three reversals make a rotation
        reverse(track->points, 0, edit->index);
        reverse(track->points, edit->index, track->point_count);
        reverse(track->points, 0, track->point_count);
        edit->index = (track->point_count - edit->index) % track->point_count;
        break;
    case EDIT_REVERSE: reverse(track->points, 1, track->point_count); break;
    }
}

bool edits_do(EditLog *log, Track *track, Edit edit) {
    bool is_point = edit.item.kind == ITEM_POINT;
    int count = *count_of(track, edit.item.kind);
    if (edit.kind == EDIT_INSERT && count == (is_point ? MAX_POINTS : MAX_THINGS)) return false;
    if (edit.kind == EDIT_REMOVE && is_point && count == MIN_POINTS) return false;
    log->edits[log->next] = edit;
    log->redoable = 1;
    return edits_redo(log, track);
}

bool edits_undo(EditLog *log, Track *track) {
    if (log->undoable == 0) return false;
    log->next = wrap(log->next - 1, UNDO_DEPTH);
    apply(track, &log->edits[log->next]);
    log->undoable--;
    log->redoable++;
    return true;
}

bool edits_redo(EditLog *log, Track *track) {
    if (log->redoable == 0) return false;
    apply(track, &log->edits[log->next]);
    log->next = wrap(log->next + 1, UNDO_DEPTH);
    log->redoable--;
    if (log->undoable < UNDO_DEPTH) log->undoable++;
    return true;
}
