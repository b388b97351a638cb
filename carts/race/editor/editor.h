// The track editor. One pointer, moved by the mouse, the arrows or a pad, works all of it.
#ifndef RACE_EDITOR_H
#define RACE_EDITOR_H

#include "../cache.h"
#include "../saves/library.h"
#include "../view/widgets.h"
#include "edits.h"

// The tools and the commands up to ICON_COUNT are in the order of the toolbar's icons.
// clang-format off
typedef enum {
    TOOL_ROAD, TOOL_ZONE, TOOL_TYRE, TOOL_BOLLARD, TOOL_SCENERY, TOOL_START, TOOL_ERASE,
    TOOL_WALL, TOOL_RAMP, TOOL_LANDMARK,
    CMD_UNDO, CMD_REDO, CMD_ZOOM_OUT, CMD_ZOOM_IN, CMD_FIT, CMD_RIVALS, CMD_DRIVE,
    CMD_SAVE, CMD_MENU,
    CMD_SMALLER, CMD_LARGER, CMD_NEXT_KIND, CMD_DELETE, CMD_REVERSE, CMD_PROBLEM,
    CMD_HELP, CMD_PALETTE, CMD_NONE, TOOL_COUNT = CMD_UNDO, ICON_COUNT = CMD_SMALLER
} EditorCommand;

// What lies over the track.
typedef enum {
    NO_DIALOG, DIALOG_MENU, DIALOG_NEW, DIALOG_NAME, DIALOG_DISCARD, DIALOG_REPLACE, DIALOG_HELP
} EditorDialog;
// clang-format on

enum { TOOLBAR_H = 11, STATUS_H = 8, ICON_W = 12 }; // pixels
enum { ITEM_BAR_Y = SCREEN_H - STATUS_H - 10, ITEM_BUTTON_W = 12 };

// What the editor starts from.
typedef enum { FROM_BLANK, FROM_SINGLE_SCREEN, FROM_SURPRISE, FROM_FILE } TrackSource;

typedef struct {
    int is_set;
    ItemKind kind; // tells points from things
    int index;
} Selection;

typedef enum { NO_DRAG, DRAG_VIEW, DRAG_OLD_ITEM, DRAG_NEW_ITEM } Drag;

typedef struct {
    Track track;
    Track clean;               // as it was opened or last saved
    char home[SAVE_NAME_SIZE]; // the player's file that it was opened from or saved to, if any
    bool is_open;
    bool may_replace; // its home, without asking
    bool is_surprise; // and not yet saved, so it is kept as a draft even if unedited
    bool saves_after_naming;
    EditLog log;

    Viewport view;
    Vec2 pointer, mouse_was; // on the screen
    int pointer_run;         // frames for which the arrows or the pad have moved it
    bool by_mouse;           // the mouse moved it last
    bool wants_fit;
    bool shows_rivals, rivals_are_stale;
    EditorCommand tool;
    int subtypes[ITEM_KINDS]; // of the next item of each kind
    Selection chosen;
    Drag drag;
    Item before_drag;
    Vec2 grip; // from the pointer to what it drags
    int problem;

    CarClass car_class; // of the rivals' race, the medals and a test drive
    Heat heat;

    EditorDialog dialog;
    RaceMenu menu;
    TrackFile file;     // what FROM_FILE opens
    TrackSource wanted; // waiting for an answer about unsaved work
    int seed;
    char typed_name[TRACK_NAME_SIZE];
    char status[64];
    int status_frames;
} Editor;

// The kind of item that a tool places or takes. The eraser takes any.
static inline ItemKind editor_tool_kind(EditorCommand tool) {
    static const ItemKind KINDS[TOOL_COUNT] = {
        [TOOL_ZONE] = ITEM_ZONE,        [TOOL_TYRE] = ITEM_TYRE, [TOOL_BOLLARD] = ITEM_BOLLARD,
        [TOOL_SCENERY] = ITEM_SCENERY,  [TOOL_WALL] = ITEM_WALL, [TOOL_RAMP] = ITEM_RAMP,
        [TOOL_LANDMARK] = ITEM_LANDMARK};
    return KINDS[tool];
}

// ---- document.c: the track that is being edited, and its files

// Starts on the unsaved work of an earlier run; false if there is none.
bool editor_resume(Editor *editor);

// Starts on a track, dropping the present one.
void editor_load(Editor *editor, TrackCache *cache, TrackSource from);

bool editor_has_unsaved(const Editor *editor);

// Does an edit, or says why not. Call editor_changed after changing the track in any other way.
bool editor_do(Editor *editor, Edit edit);
void editor_changed(Editor *editor);

// Where Save would write: its home, until it is renamed. Lasts as format's texts do.
const char *editor_file(const Editor *editor);

typedef enum { ASK_FIRST, REPLACE_IT, KEEP_BOTH } OnConflict;
void editor_save(Editor *editor, OnConflict on_conflict);

// The Save command. It first asks for a name, if the track has neither a file nor a new name.
void editor_request_save(Editor *editor);
void editor_ask_name(Editor *editor, bool then_saves);

void editor_set_status(Editor *editor, const char *words);
void editor_show_dialog(Editor *editor, EditorDialog dialog);

// ---- palette.c: the kinds of zone, scenery and landmark

enum { NO_KIND = -1 };

// The subtype that a press would choose, or NO_KIND if the pointer is not on the palette.
int editor_kind_under(const Editor *editor);
void editor_draw_palette(const Editor *editor);

// ---- pointer.c: pointing, dragging and placing

Vec2 editor_world_at(const Editor *editor, Vec2 on_screen);
Item editor_item(const Editor *editor, Selection pick);
Selection editor_pick_under(const Editor *editor);

// The button of the toolbar or of the chosen item's bar that the pointer is on, or CMD_NONE.
EditorCommand editor_button_under(const Editor *editor);

// Takes this frame's movement and presses. Gives the command of a button that was pressed.
EditorCommand editor_update_pointer(Editor *editor, const Course *course);

// ---- commands.c: all that a key or a button can do

typedef struct {
    const char *hint;
    int key;
    bool with_ctrl;
} CommandSpec;

extern const CommandSpec EDITOR_COMMANDS[CMD_NONE];

EditorCommand editor_key_command(const Editor *editor);
void editor_run_command(Editor *editor, TrackCache *cache, EditorCommand command);

// ---- dialogs.c and draw.c

// Works and draws the dialog that is open. True if the player leaves the editor.
bool editor_run_dialog(Editor *editor, TrackCache *cache);

// Turns to another track, asking first if that would lose work.
void editor_request_load(Editor *editor, TrackCache *cache, TrackSource from);

void editor_draw(const Editor *editor, TrackCache *cache, int frame);

#endif
