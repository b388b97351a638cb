#include "studio/state/state_view.h"

#include <stdlib.h>
#include <string.h>

static Machine *machine_of(const StateView *view) {
    return &view->playback->timeline->machine;
}

static StateRows read_rows(const StateView *view) {
    RowQuery query = {.open = view->open_paths.data, .limit = MAX_TREE_ROWS};
    return state_rows(machine_of(view), view->layout, query);
}

// Only its number and its hash are given. One that does not exist now has NaN and 0.
static StateRow read_value(const StateView *view, const char *path) {
    StateRows rows = state_rows(machine_of(view), view->layout,
                                (RowQuery){.only = path, .limit = MAX_TREE_ROWS});
    const StateRow *row = state_rows_find(&rows, path, max_int(rows.count - 1, 0));
    StateRow value = {.number = row ? row->number : NAN, .hash = row ? row->hash : 0};
    state_rows_free(&rows);
    return value;
}

// A watch's name is short, so a long path keeps its end.
static const char *watch_name(const char *path) {
    size_t length = strlen(path);
    return length < NAME_SIZE ? path : path + length - (NAME_SIZE - 1);
}

void state_view_end_frame(StateView *view) {
    Machine *machine = machine_of(view);
    for (int i = 0; i < MAX_PLOTTED; i++) {
        const char *path = view->plotted[i];
        if (!path || machine->watches.count == MAX_WATCHES) continue;
        double number = read_value(view, path).number;
        if (!watches_find(&machine->watches, watch_name(path)))
            watches_set(&machine->watches, watch_name(path), number);
    }
    if (!view->searched || machine->now.frame >= view->playback->playhead) return;
    uint64_t hash = read_value(view, view->searched).hash;
    if (hash != view->searched_hash) view->last_change = machine->now.frame;
    view->searched_hash = hash;
}

static void before_shown_frame(void *context) {
    StateView *view = context;
    if (!view->is_shown) return;
    state_rows_free(&view->before);
    view->before = read_rows(view);
    view->before_frame = machine_of(view)->now.frame;
}

void state_view_open(StateView *view, Playback *playback, const StateLayout *layout) {
    *view = (StateView){.playback = playback, .layout = layout};
    buffer_add_text(&view->open_paths, "\n");
    playback->before_shown_frame = (Callback){before_shown_frame, view};
}

void state_view_close(StateView *view) {
    view->playback->before_shown_frame = (Callback){0};
    for (int i = 0; i < MAX_PLOTTED; i++) free(view->plotted[i]);
    state_rows_free(&view->rows);
    state_rows_free(&view->before);
    free(view->open_paths.data);
    free(view->searched);
}

static void finish_search(StateView *view) {
    Timeline *timeline = view->playback->timeline;
    if (view->last_change) {
        playback_seek(view->playback, view->last_change);
    } else {
        timeline_notify(timeline, temp_text("%s did not change between frame %d and this one.",
                                            view->searched, timeline->start_frame));
    }
    replace_text(&view->searched, NULL);
}

bool state_view_update(StateView *view) {
    const Playback *playback = view->playback;
    if (view->searched && !playback_is_replaying(playback)) finish_search(view);
    if (!view->is_shown || playback_is_replaying(playback) ||
        view->pictures_seen == playback->pictures)
        return false;
    view->pictures_seen = playback->pictures;
    state_rows_free(&view->rows);
    view->rows = read_rows(view);
    bool has_before = view->before_frame + 1 == machine_of(view)->now.frame && view->before.count;
    for (int i = 0, likely = 0; has_before && i < view->rows.count; i++) {
        StateRow *row = &view->rows.items[i];
        const StateRow *before = state_rows_find(&view->before, row->path, likely);
        row->has_changed = !before || before->hash != row->hash;
        if (before) likely = (int)(before - view->before.items) + 1;
    }
    return true;
}

// The frame is run again, so that the new rows too are known as they were before it.
static void refresh(StateView *view) {
    view->pictures_seen = view->playback->pictures - 1;
    state_rows_free(&view->before);
    playback_refresh(view->playback);
}

void state_view_show(StateView *view, bool is_shown) {
    bool is_new = is_shown && !view->is_shown;
    view->is_shown = is_shown;
    if (is_new) refresh(view);
}

void state_view_toggle_branch(StateView *view, const char *path) {
    Buffer *open = &view->open_paths;
    char *found = strstr(open->data, temp_text("\n%s\n", path));
    if (found) {
        const char *rest = found + 1 + strlen(path);
        memmove(found, rest, strlen(rest) + 1);
        open->size = strlen(open->data);
    } else {
        buffer_printf(open, "%s\n", path);
    }
    refresh(view);
}

// The slot that holds a path, or with NULL a free one; -1 if there is none.
static int slot_of(const StateView *view, const char *path) {
    for (int i = 0; i < MAX_PLOTTED; i++) {
        const char *held = view->plotted[i];
        if (held && path ? strcmp(held, path) == 0 : held == path) return i;
    }
    return -1;
}

const Watch *state_view_plot(const StateView *view, const char *path) {
    return slot_of(view, path) < 0 ? NULL
                                   : watches_find(&machine_of(view)->watches, watch_name(path));
}

void state_view_toggle_plot(StateView *view, const char *path) {
    int slot = slot_of(view, path);
    bool is_new = slot < 0;
    if (is_new) slot = slot_of(view, NULL);
    if (slot < 0) {
        timeline_notify(
            view->playback->timeline,
            temp_text("%d numbers can be plotted at once; remove one first.", MAX_PLOTTED));
        return;
    }
    replace_text(&view->plotted[slot], is_new ? copy_text(path) : NULL);
    machine_of(view)->watches.count = 0;
    playback_run_again(view->playback);
}

void state_view_find_change(StateView *view, const char *path) {
    replace_text(&view->searched, copy_text(path));
    view->last_change = 0;
    view->playback->paused = true;
    playback_run_again(view->playback);
    view->searched_hash = read_value(view, view->searched).hash;
}
