// The track in hand. While it differs from its file it is also kept as a draft, after each edit.
#include "../track/surprise.h"
#include "editor.h"

static const char DRAFT_SAVE[] = "editor-draft.txt";
static const char SOURCE_SAVE[] = "editor-source.txt"; // the text that it came from, for comments

enum { WORD_FRAMES = 3 * SECOND };

void editor_say(Editor *editor, const char *words) {
    snprintf(editor->word, sizeof editor->word, "%s", words);
    editor->word_frames = WORD_FRAMES;
}

void editor_show_sheet(Editor *editor, EditorSheet sheet) {
    editor->sheet = sheet;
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
    editor->surface = BOOST;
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
    editor_say(editor, "Your unsaved track is back");
    return true;
}

void editor_take(Editor *editor, Derived *derived, int from) {
    Ghost ghost;
    bool is_made = from == FROM_BLANK || from == FROM_SURPRISE;
    if (from == FROM_BLANK) track_blank(&editor->track);
    if (from == FROM_SURPRISE) track_surprise(&editor->track, editor->seed++, &derived->workshop);
    if (!is_made && !library_load(from, &editor->track, &ghost)) return;
    editor->clean = editor->track;
    begin(editor, is_made ? NULL : library_text(from));
    editor->is_surprise = from == FROM_SURPRISE;
    if (from >= OUR_TRACKS && ghost.time == 0)
        snprintf(editor->home, sizeof editor->home, "%s", library_file(from));
    editor_changed(editor);
}

bool editor_has_unsaved(const Editor *editor) {
    return !track_same(&editor->track, &editor->clean);
}

static const char *text_in_hand(const Editor *editor) {
    return track_text(&editor->track, save_read(SOURCE_SAVE));
}

void editor_changed(Editor *editor) {
    editor->rivals_are_stale = true;
    bool is_draft = editor_has_unsaved(editor) || editor->is_surprise;
    keep_text(DRAFT_SAVE, is_draft ? text_in_hand(editor) : NULL);
}

bool editor_do(Editor *editor, Edit edit) {
    if (edits_do(&editor->log, &editor->track, edit)) {
        editor_changed(editor);
        return true;
    }
    editor_say(editor, edit.item.kind == ITEM_POINT
                           ? format("A track has %d to %d points", FEWEST_POINTS, MOST_POINTS)
                           : format("A track has at most %d things", MOST_THINGS));
    return false;
}

// Whether saving under a name would replace a file that the player has not agreed to lose.
static bool clashes(const Editor *editor, const char *name, const char *text) {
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

void editor_save(Editor *editor, Clash clash) {
    const char *text = text_in_hand(editor), *title = editor->track.settings.name;
    const char *name = editor_file(editor);
    if (is_damaged(name)) clash = KEEP_BOTH;
    if (clash == ASK_FIRST && clashes(editor, name, text)) {
        editor_show_sheet(editor, SHEET_REPLACE);
        return;
    }
    if (clash == KEEP_BOTH) {
        name = library_keep(title, ".track", text);
    } else {
        save_write(name, text, SAVE_DOCUMENT);
        save_show(name);
    }
    snprintf(editor->home, sizeof editor->home, "%s", name);
    editor->may_replace = true;
    editor->is_surprise = false;
    editor->clean = editor->track;
    editor_changed(editor);
    editor_say(editor, format("Saved as %s", editor->home));
}
