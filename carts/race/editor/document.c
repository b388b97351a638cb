// The track that is being edited. While it differs from its file it is also kept as a draft, after
// each edit.
#include "../track/generator.h"
#include "editor.h"

static const char DRAFT_SAVE[] = "editor-draft.txt";
static const char SOURCE_SAVE[] = "editor-source.txt"; // the text that it came from, for comments

enum { STATUS_FRAMES = 3 * SECOND };

void editor_set_status(Editor *editor, const char *words) {
    snprintf(editor->status, sizeof editor->status, "%s", words);
    editor->status_frames = STATUS_FRAMES;
}

void editor_show_dialog(Editor *editor, EditorDialog dialog) {
    editor->dialog = dialog;
    editor->menu = (RaceMenu){0};
}

static void keep_text(const char *name, const char *text) {
    const char *kept = save_read(name);
    if (text && (!kept || strcmp(kept, text) != 0)) save_write(name, text, SAVE_DOCUMENT);
    if (!text && kept) save_delete(name, SAVE_DOCUMENT);
}

static void begin(Editor *editor, const char *source) {
    keep_text(SOURCE_SAVE, source);
    memset(&editor->log, 0, sizeof editor->log);
    memset(editor->home, 0, sizeof editor->home);
    editor->may_replace = editor->is_surprise = false;
    editor->view = (Viewport){0, TOOLBAR_H, SCREEN_W, SCREEN_H - TOOLBAR_H - STATUS_H, .zoom = 1};
    editor->wants_fit = editor->rivals_are_stale = true;
    editor->chosen.is_set = false;
    editor->drag = NO_DRAG;
    if (editor->is_open) return;
    editor->is_open = true;
    editor->pointer = vec2(SCREEN_W / 2.0f, SCREEN_H / 2.0f);
    editor->mouse_was = vec2(mouse().x, mouse().y);
    editor->subtypes[ITEM_ZONE] = BOOST;
    editor->file = library_built_in(0);
}

bool editor_resume(Editor *editor) {
    const char *draft = save_read(DRAFT_SAVE);
    if (!draft) return false;
    LoadError error;
    if (!track_parse(&editor->track, DRAFT_SAVE, draft, &error)) {
        save_reject(DRAFT_SAVE, error.message);
        return false;
    }
    track_clear(&editor->clean);
    begin(editor, draft);
    editor_set_status(editor, "Your unsaved track is back");
    return true;
}

void editor_load(Editor *editor, TrackCache *cache, TrackSource from) {
    Ghost ghost;
    bool is_made = from != FROM_FILE;
    if (from == FROM_BLANK || from == FROM_SINGLE_SCREEN)
        track_blank(&editor->track, from == FROM_SINGLE_SCREEN);
    if (from == FROM_SURPRISE) track_generate(&editor->track, editor->seed++, &cache->scratch);
    if (!is_made && !library_load(&editor->file, &editor->track, &ghost)) return;
    editor->clean = editor->track;
    begin(editor, is_made ? NULL : library_text(&editor->file));
    editor->is_surprise = from == FROM_SURPRISE;
    bool is_own_file =
        !is_made && editor->file.built_in == NOT_BUILT_IN && !library_is_opened_file(&editor->file);
    if (is_own_file && ghost.time == 0)
        snprintf(editor->home, sizeof editor->home, "%s", editor->file.name);
    editor_changed(editor);
}

bool editor_has_unsaved(const Editor *editor) {
    return !track_same(&editor->track, &editor->clean);
}

static const char *current_text(const Editor *editor) {
    return track_text(&editor->track, save_read(SOURCE_SAVE));
}

void editor_changed(Editor *editor) {
    editor->rivals_are_stale = true;
    bool is_draft = editor_has_unsaved(editor) || editor->is_surprise;
    keep_text(DRAFT_SAVE, is_draft ? current_text(editor) : NULL);
}

bool editor_do(Editor *editor, Edit edit) {
    if (edits_do(&editor->log, &editor->track, edit)) {
        editor_changed(editor);
        return true;
    }
    editor_set_status(editor, edit.item.kind == ITEM_POINT
                                  ? format("A track has %d to %d points", MIN_POINTS, MAX_POINTS)
                                  : format("A track has at most %d things", MAX_THINGS));
    return false;
}

// Whether saving under a name would replace a file that the player has not agreed to lose.
static bool would_overwrite(const Editor *editor, const char *name, const char *text) {
    const char *there = save_read(name);
    bool is_agreed = editor->may_replace && strcmp(name, editor->home) == 0;
    return there && strcmp(there, text) != 0 && !is_agreed;
}

static bool is_damaged(const char *name) {
    Track unused;
    LoadError error;
    return save_read(name) && !track_parse(&unused, name, save_read(name), &error);
}

const char *editor_file(const Editor *editor) {
    const char *title = editor->track.settings.name;
    bool stays = editor->home[0] && strcmp(title, editor->clean.settings.name) == 0;
    return stays ? format("%s", editor->home) : library_name_for(title, ".track");
}

void editor_save(Editor *editor, OnConflict on_conflict) {
    const char *text = current_text(editor);
    const char *title = editor->track.settings.name;
    const char *name = editor_file(editor);
    if (is_damaged(name)) on_conflict = KEEP_BOTH;
    if (on_conflict == ASK_FIRST && would_overwrite(editor, name, text)) {
        editor_show_dialog(editor, DIALOG_REPLACE);
        return;
    }
    if (on_conflict == KEEP_BOTH) {
        name = library_keep(title, ".track", text);
    } else {
        save_write(name, text, SAVE_DOCUMENT);
        save_show(name);
    }
    snprintf(editor->home, sizeof editor->home, "%s", name);
    editor->may_replace = true;
    editor->is_surprise = false;
    editor->clean = editor->track;
    // This deletes the draft, so it comes last: the store deletes nothing after a failed write.
    editor_changed(editor);
    // Only the console knows how the write went, and it has told the player.
    editor_set_status(editor, format("File: %s", editor->home));
}

void editor_ask_name(Editor *editor, bool then_saves) {
    const char *name = editor->track.settings.name;
    memset(editor->typed_name, 0, sizeof editor->typed_name);
    if (strcmp(name, TRACK_UNTITLED) != 0)
        memcpy(editor->typed_name, name, sizeof editor->typed_name);
    editor->saves_after_naming = then_saves;
    editor_show_dialog(editor, DIALOG_NAME);
}

void editor_request_save(Editor *editor) {
    bool is_renamed = strcmp(editor->track.settings.name, editor->clean.settings.name) != 0;
    if (editor->home[0] || is_renamed) {
        editor_save(editor, ASK_FIRST);
    } else {
        editor_ask_name(editor, true);
    }
}
