// The track editor. One pointer, moved by the mouse, the arrows or a pad,
// works all of it.
#ifndef RACE_EDITOR_H
#define RACE_EDITOR_H

#include "../cache.h"
#include "../saves/library.h"
#include "../view/widgets.h"
#include "edits.h"

// In the order of the toolbar's icons. The first five place the ItemKind of
// the same number.
// clang-format off
typedef enum {
    TOOL_ROAD, TOOL_ZONE, TOOL_TYRE, TOOL_BOLLARD, TOOL_SCENERY, TOOL_START, TOOL_ERASE,
    CMD_UNDO, CMD_REDO, CMD_ZOOM_OUT, CMD_ZOOM_IN, CMD_FIT, CMD_RIVALS, CMD_DRIVE,
    CMD_SAVE, CMD_MENU,
    CMD_SMALLER, CMD_LARGER, CMD_NEXT_KIND, CMD_DELETE, CMD_REVERSE, CMD_PROBLEM,
    CMD_HELP, CMD_NONE, TOOL_COUNT = CMD_UNDO, ICON_COUNT = CMD_SMALLER
} EditorCommand;

// What lies over the track.
typedef enum {
    NO_DIALOG, DIALOG_MENU, DIALOG_NEW, DIALOG_NAME, DIALOG_DISCARD, DIALOG_REPLACE, DIALOG_HELP
} EditorDialog;
// clang-format on

enum { TOOLBAR_H = 11, STATUS_H = 8, ICON_W = 15 }; // pixels
enum { ITEM_BAR_Y = SCREEN_H - STATUS_H - 10, ITEM_BUTTON_W = 12 };

// What the editor starts from.
typedef enum { FROM_BLANK, FROM_SURPRISE, FROM_FILE } TrackSource;

typedef struct {
    bool is_set;
    ItemKind kind; // tells points from things
    int index;
} Selection;

typedef enum { NO_DRAG, DRAG_VIEW, DRAG_OLD_ITEM, DRAG_NEW_ITEM } Drag;

typedef struct {
    bool is_open;
    Track track;
    Track clean;               // as it was opened or last saved
    char home[SAVE_NAME_SIZE]; // the player's file that it was opened from or
                               // saved to, if any
    bool may_replace;          // its home, without asking
    bool is_surprise; // and not yet saved, so it is kept as a draft even if
                      // unedited
    EditLog log;

    Viewport view;
    bool wants_fit;
    Vec2 pointer, mouse_was; // on the screen
    int pointer_run; // frames for which the arrows or the pad have moved it
    bool by_mouse;   // the mouse moved it last
    EditorCommand tool;
    Surface surface; // of the next zone
    Scenery scenery;
    Selection chosen;
    Drag drag;
    Item before_drag;
    Vec2 grip; // from the pointer to what it drags
    int problem;

    bool shows_rivals, rivals_are_stale;
    Heat heat;

    EditorDialog dialog;
    RaceMenu menu;
    TrackFile file;     // what FROM_FILE opens
    TrackSource wanted; // waiting for an answer about unsaved work
    int seed;
    TrackSettings renamed;
    char status[64]; // for the status line
    int status_frames;
} Editor;

// ---- work.c: the track in hand, and its files

// Starts on the unsaved work of an earlier run; false if there is none.
bool editor_resume(Editor *editor);

// Starts on a track, dropping what was in hand.
void editor_load(Editor *editor, TrackCache *cache, TrackSource from);

bool editor_has_unsaved(const Editor *editor);

// Does an edit, or says why not. Call editor_changed after changing the track
// in any other way.
bool editor_do(Editor *editor, Edit edit);
void editor_changed(Editor *editor);

// Where Save would write: its home, until it is renamed. Lasts as format's
// texts do.
const char *editor_file(const Editor *editor);

typedef enum { ASK_FIRST, REPLACE_IT, KEEP_BOTH } OnConflict;
void editor_save(Editor *editor, OnConflict on_conflict);

void editor_set_status(Editor *editor, const char *words);
void editor_show_dialog(Editor *editor, EditorDialog dialog);

// ---- pointer.c: pointing, dragging and placing

Vec2 editor_world_at(const Editor *editor, Vec2 on_screen);
Item editor_item(const Editor *editor, Selection pick);
Selection editor_pick_under(const Editor *editor);

// The button of the toolbar or of the chosen item's bar that the pointer is
// on, or CMD_NONE.
EditorCommand editor_button_under(const Editor *editor);

// Takes this frame's movement and presses. Gives the order of a button that
// was pressed.
EditorCommand editor_update_pointer(Editor *editor, const Course *course);

// ---- orders.c: all that a key or a button can order

typedef struct {
    const char *hint;
    int key;
    bool with_ctrl;
} CommandSpec;

extern const CommandSpec EDITOR_COMMANDS[CMD_NONE];

EditorCommand editor_key_command(const Editor *editor);
void editor_run_command(Editor *editor, TrackCache *cache,
                        EditorCommand command);

// ---- sheets.c and picture.c

// Works and draws the sheet that is open. True if the player leaves the
// editor.
bool editor_run_dialog(Editor *editor, TrackCache *cache);

// Turns to another track, asking first if that would lose work.
void editor_request_load(Editor *editor, TrackCache *cache, TrackSource from);

void editor_draw(const Editor *editor, TrackCache *cache);

#endif
