// The pane that holds the editors of sprites, the map, effects and music, and all that they share.
//
// An editor only changes the memory that pane_ram gives. The pane notices, makes that a step to
// undo, writes it into the cart's text and replays the run; or takes it back, if the cart cannot be
// changed.
#ifndef EDITORS_ASSET_PANE_H
#define EDITORS_ASSET_PANE_H

#include "studio/editors/cart_assets.h"
#include "studio/editors/painter.h"
#include "studio/editors/sound_preview.h"
#include "studio/editors/undo.h"

typedef struct {
    Painter painter;               // its bounds are the canvas
    int frames;                    // of the animated preview
    char picture_path[FIELD_SIZE]; // of the PNG file that last went out or came in
} SpriteEditor;

typedef struct {
    Painter painter;
    int cell_size;         // units
    SDL_Point scroll;      // units, from the map's top left
    SDL_Point grabbed;     // the place of the map, in units, that a pan holds on to
    SDL_Point seen_cursor; // when it moves from here, the view follows
    int first_tile;        // of a stamp that is being chosen from the sheet
    uint8_t shown_flags;   // a bit each
} MapEditor;

typedef struct {
    Envelope envelope; // the cursor
    int step;
    int waveform;
    SDL_Point dragged_from; // a step and a level
    uint64_t heard_hash;    // of the effect as it was last played
    double heard_at;        // seconds
    int last_start; // the starting point and the effect that it was for, as one number; or 0
    int variations; // counts the times that one was asked for again
} EffectEditor;

typedef struct {
    int row, anchor;   // the cursor, and the other end of the selection
    int notes_in_view; // as the roll was last drawn
    int lowest_note;   // in view
    int shown_place;   // the frame and channel that were last brought into view
    int instrument;    // the effect of new notes
    bool sets_length;  // the drag has left its first row
    bool repeats_frame;
} MusicEditor;

// It outlasts the cart, so that things can be carried from one to another.
typedef struct {
    Raster rasters[2]; // by layer; one with no width is empty
    Effect effect;
    bool has_effect;
    PatternRow rows[PATTERN_ROWS];
    int row_count;
} Clipboard;

typedef struct AssetPane {
    Shell *shell;
    bool has_focus; // and not the cart
    CartAssets assets;
    bool has_begun; // they have been read without a problem
    UndoHistory history;
    Clipboard clipboard;
    Focus focus;
    int stepped_at; // where a drag of a stepper's value last made a step, in units

    SoundPreview preview;
    int octave;       // of the keyboard's lowest note
    int pressed_note; // the last that was played, while it sounds; else -1

    SpriteEditor sprites;
    MapEditor map;
    EffectEditor effects;
    MusicEditor music;
} AssetPane;

// Something that a key or a button does. A stepper is two in a row, with the values -1 and 1.
enum { SHIFT = 2 * CTRL };
typedef struct {
    const char *name; // NULL ends a list
    void (*run)(AssetPane *pane, int value);
    int value;
    Chord chord; // perhaps with SHIFT; 0 is none
} Command;

// A key or a gesture that no button shows, and what it does. No key ends a list.
typedef struct {
    const char *key, *does;
} KeyHint;

// The height, in units, of an editor's full layout. In less it is compact, or else it scrolls.
enum { EDITOR_H = 590 };

typedef struct {
    SDL_Point smallest; // the least room, in units, that it has a compact layout for; may be none
    const Command *commands;
    const Command *shared_commands; // with another editor; may be NULL
    const KeyHint *hints;
    void (*open)(AssetPane *pane);
    void (*begin)(AssetPane *pane); // once the assets are first read; may be NULL
    void (*update)(AssetPane *pane);
    void (*draw)(const AssetPane *pane, Ui *ui, SDL_Rect box);
    void (*play_note)(AssetPane *pane, int note); // if the keyboard is a piano
} AssetEditor;

extern const AssetEditor SPRITE_EDITOR, MAP_EDITOR, EFFECT_EDITOR, MUSIC_EDITOR;

// ---- For the workbench

AssetPane *asset_pane_of(const Shell *shell);

// A pane for a new cart. It closes the one before, which may be NULL, and keeps its clipboard.
AssetPane *asset_pane_open(Shell *shell, AssetPane *before);
void asset_pane_close(AssetPane *pane);

// Call it whatever the tab.
void asset_pane_update(AssetPane *pane, int frames);
void asset_pane_draw(const AssetPane *pane, Ui *ui, SDL_Rect box);
void asset_pane_set_focus(AssetPane *pane, bool to_editor);
bool asset_pane_handle_key(AssetPane *pane, KeyPress press, Chord chord);

// ---- For the editors

static inline uint8_t *pane_ram(AssetPane *pane) {
    return pane->assets.banks[pane->focus.bank].ram;
}

static inline const uint8_t *pane_view(const AssetPane *pane) {
    return pane->assets.banks[pane->focus.bank].ram;
}

// The palette to show the bank in: its own, or else the first bank's.
const uint8_t *pane_palette(const AssetPane *pane);

// Each handler of the pointer begins with this. A press takes the keys and begins a step.
AssetPane *pane_touched(Shell *shell, const UiEvent *event);

// The editor's commands have numbers. A name must be that of one.
const Command *pane_command(const AssetPane *pane, int number);
int pane_command_named(const AssetPane *pane, const char *name);

#endif
