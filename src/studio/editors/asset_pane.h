// The pane that holds the editors of sprites, the map, effects and music, and all that they share.
//
// An editor only changes the memory that pane_ram returns. The pane makes each change a step to
// undo and writes it into the cart's documents, or reverts it if those cannot be changed.
#ifndef EDITORS_ASSET_PANE_H
#define EDITORS_ASSET_PANE_H

#include "runtime/base/image.h"
#include "studio/editors/art/painter.h"
#include "studio/editors/cart_assets.h"
#include "studio/editors/sound/sound_preview.h"
#include "studio/editors/undo.h"
#include "studio/project/sound_names.h"
#include "studio/ui/controls.h"

typedef struct {
    Painter painter; // its bounds are the canvas
    int frames;      // the length of the animated preview
} SpriteEditor;

typedef struct {
    Painter painter;
    int cell_size;       // units
    Point scroll;        // units, from the map's top left
    Point grabbed;       // the place of the map, in units, that a pan holds on to
    Point seen_cursor;   // when it moves from here, the view follows
    int first_tile;      // where the drag that chooses a stamp began
    uint8_t shown_flags; // bit n tints the cells whose tiles have flag n
} MapEditor;

typedef struct {
    Envelope envelope; // the cursor
    int step;
    int waveform;
    Point dragged_from;  // a step and a level
    uint64_t heard_hash; // the hash of the effect as it was last played
    double heard_at;     // seconds
    int last_preset;     // the last preset and the effect that got it, as one number; or 0
    int warned_about;    // one more than the effect that may be overwritten after a warning
    int variations;      // counts how often a preset was chosen again
} EffectEditor;

typedef struct {
    int row, anchor;   // the cursor, and the other end of the selection
    int notes_in_view; // as the roll was last drawn
    int lowest_note;   // in view
    int shown_place;   // the frame and channel that were last brought into view
    int instrument;    // the effect that new notes play
    bool sets_length;  // the drag has left its first row
    bool repeats_frame;
} MusicEditor;

// The clipboard outlasts the cart, so that things can be copied from one cart to another.
typedef struct {
    Raster rasters[2]; // by layer; one with no width is empty
    Effect effect;
    bool has_effect;
    PatternRow rows[PATTERN_ROWS];
    int row_count;
} Clipboard;

// What the pane asks of the program around it. Each function gets the context.
typedef struct {
    void *context;
    void (*save)(void *context);      // NULL if the host saves each stroke by itself
    void (*edit_copy)(void *context); // the pane may be closed when it returns
    void (*show_tab)(void *context, Tab tab);
    void (*release_keys)(void *context); // the keyboard has passed to or from the cart
    void (*import_png)(void *context);   // it ends by calling asset_pane_import
    void (*ask_name)(void *context, const char *title, const char *old); // see asset_pane_rename
    void (*export_png)(void *context, const uint8_t *ram); // the sheet and palette are in `ram`
    void (*play_frame)(void *context, const uint8_t *ram); // the sound registers are in `ram`

    // The names of the keys that save and that start editing, or NULL without a keyboard.
    const char *(*save_key)(void *context);
    const char *(*edit_key)(void *context);
} EditorHost;

typedef struct AssetPane {
    EditorHost host;
    Session *session;
    Ui *ui;
    double now;         // seconds
    bool needs_drawing; // something has moved in the last update
    bool has_speaker;   // the host mutes the cart while the pane previews sounds
    bool has_focus;     // keys go to the editor, and not to the cart
    bool hides_keys;    // the host sets it where there is a finger and no keyboard
    bool shows_live;    // the running cart's palette and map, and not those of its files
    CartAssets assets;
    bool has_begun; // the art has been read without a problem
    UndoHistory history;
    Clipboard clipboard;
    Focus focus;
    Focus inherited_focus;   // the last pane's, which a copy of its cart starts from
    uint64_t inherited_hash; // the hash of that cart's art
    NameKind named_kind;     // what the host was last asked to find a name for
    int named_id;
    int stepped_at; // where a drag of a stepper's value last made a step, in units

    SoundPreview preview;
    int octave;       // the octave of the piano's lowest key
    int pressed_note; // the last that was played, while it sounds; else -1

    SpriteEditor sprites;
    MapEditor map;
    EffectEditor effects;
    MusicEditor music;
} AssetPane;

typedef void CommandFunction(AssetPane *pane, int value);

// Something that a key or a button does. It is identified by its function and its value.
typedef struct {
    const char *label;    // NULL if it never has a button
    CommandFunction *run; // NULL ends a list
    int value;
    Shortcut shortcut;
} Command;

// A key or a gesture that no button shows, and what it does. A NULL key ends a list.
typedef struct {
    const char *key, *meaning;
} KeyHint;

// The height, in units, of an editor's full layout. In less it is compact, or else it scrolls.
enum { EDITOR_H = 590 };

typedef struct {
    Point smallest;    // the least room, in units, that it has a compact layout for; may be none
    int narrow_height; // units, with its parts beneath each other; see is_narrow
    const Command *commands;
    const Command *shared_commands; // those that another editor has too; may be NULL
    const KeyHint *hints;
    void (*open)(AssetPane *pane);
    void (*begin)(AssetPane *pane); // once the assets are first read; may be NULL
    void (*update)(AssetPane *pane);
    void (*draw)(const AssetPane *pane, Ui *ui, Rect box);
    CommandFunction *copy; // with a value of 1 it also clears what it copied
    CommandFunction *paste;
    void (*play_note)(AssetPane *pane, int note); // NULL unless the keyboard is a piano
} AssetEditor;

extern const AssetEditor SPRITE_EDITOR, MAP_EDITOR, EFFECT_EDITOR, MUSIC_EDITOR;

// ---- For the host

// Opens a pane for a cart. It closes the one before, which may be NULL, and keeps its clipboard.
AssetPane *asset_pane_open(EditorHost host, Session *session, Ui *ui, AssetPane *before);
void asset_pane_close(AssetPane *pane);

// Writes pending edits into the documents, and tells the session whether a stroke is under way.
// Call it before session_update, or the cart lags a frame.
void asset_pane_write(AssetPane *pane);

// Call it once a frame, whichever tab shows, with the time in seconds. It plays that many sixtieths
// of a second of any sound that is being previewed.
void asset_pane_update(AssetPane *pane, Tab tab, double now, int frames);
void asset_pane_draw(AssetPane *pane, Rect box);
void asset_pane_set_focus(AssetPane *pane, bool to_editor);

// Returns false if the key is left for the host or the cart.
bool asset_pane_handle_key(AssetPane *pane, KeyPress press);

// Puts a picture, which must fit the sheet, at the chosen sprite or as near to it as it fits.
void asset_pane_import(AssetPane *pane, Image image);

// Gives the answer to the host's ask_name.
void asset_pane_rename(AssetPane *pane, const char *name);

// ---- For the editors

// Has the host ask for a new name. Only the first bank's effects and patterns have names.
void pane_ask_name(AssetPane *pane, NameKind kind, int id);

// A number, with its name after it if it has one.
const char *pane_named(const AssetPane *pane, NameKind kind, int id);

// The memory of the chosen bank: the first to be changed, and the second only to be read.
uint8_t *pane_ram(AssetPane *pane);

static inline const uint8_t *pane_view(const AssetPane *pane) {
    return pane->assets.banks[pane->focus.bank].ram;
}

// Why the open tab's assets cannot be read; NULL if they can.
const char *pane_problem(const AssetPane *pane);

// The palette to show the bank in: its own, or else the first bank's.
const uint8_t *pane_palette(const AssetPane *pane);

// The memory whose palette and map are to be shown: the running cart's, while Live is on.
const uint8_t *pane_live_view(const AssetPane *pane);
const uint8_t *pane_shown_palette(const AssetPane *pane);

// Every pointer handler calls this first. A press gives the editor the keyboard, and starts a new
// undo step.
AssetPane *pane_touched(void *context, const UiEvent *event);

// The commands of the open editor, counted from 0. Returns NULL after the last.
const Command *pane_command(const AssetPane *pane, int number);

#endif
