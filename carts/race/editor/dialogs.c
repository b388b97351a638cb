// The editor's menus and questions.
#include "../view/name_entry.h"
#include "editor.h"

enum { LAST_SEED = 99999, SCATTER_STEP = 10 };

static void close_dialog(Editor *editor) {
    editor_show_dialog(editor, NO_DIALOG);
}

void editor_request_load(Editor *editor, TrackCache *cache, TrackSource from) {
    editor->wanted = from;
    editor_show_dialog(editor, editor_has_unsaved(editor) ? DIALOG_DISCARD : NO_DIALOG);
    if (editor->dialog == NO_DIALOG) editor_load(editor, cache, from);
}

static void set_settings(Editor *editor, const TrackSettings *settings) {
    if (memcmp((const char *)settings, (const char *)&editor->track.settings, sizeof *settings) !=
        0)
        editor_do(editor, (Edit){EDIT_SETTINGS, .settings = *settings});
}

static void settings_rows(Editor *editor) {
    RaceMenu *menu = &editor->menu;
    TrackSettings settings = editor->track.settings;
    int change = race_menu_choice(menu, "Theme", race_capital(TRACK_THEMES[settings.theme]));
    settings.theme = (Theme)wrap((int)settings.theme + change, THEME_COUNT);
    change = race_menu_choice(menu, "Road width", format("%g", settings.width));
    settings.width = clamp(settings.width + 2 * change, MIN_ROAD_WIDTH, MAX_ROAD_WIDTH);
    change = race_menu_choice(menu, "Wild scenery", format("%d%%", settings.scatter));
    settings.scatter = clampi(settings.scatter + SCATTER_STEP * change, 0, 100);
    settings.laps = race_menu_number(menu, "Laps", settings.laps, 1, MAX_LAPS);
    set_settings(editor, &settings);
}

static bool main_dialog(Editor *editor) {
    RaceMenu *menu = &editor->menu;
    race_dialog(menu, editor->track.settings.name, 10);
    bool closes = race_menu_button(menu, "Back to the track") || race_goes_back() ||
                  (menu->takes_input && keyp(KEY_M));
    bool renames = race_menu_button(menu, "Name");
    settings_rows(editor);
    bool saves = race_menu_button(menu, "Save");
    bool turns = race_menu_button(menu, "New, open, surprise me");
    bool helps = race_menu_button(menu, "Help");
    bool leaves = race_menu_button(menu, "Leave the editor");
    race_menu_end(menu);

    if (closes || saves || leaves) close_dialog(editor);
    if (saves) editor_request_save(editor);
    if (renames) editor_ask_name(editor, false);
    if (turns) editor_show_dialog(editor, DIALOG_NEW);
    if (helps) editor_show_dialog(editor, DIALOG_HELP);
    return leaves;
}

static void new_dialog(Editor *editor, TrackCache *cache) {
    RaceMenu *menu = &editor->menu;
    race_dialog(menu, "Start from", 7);
    bool blank = race_menu_button(menu, "A blank loop");
    bool surprises = race_menu_button(menu, "Surprise me");
    editor->seed = race_menu_number(menu, "  with seed", editor->seed, 0, LAST_SEED);
    bool opens = race_menu_button(menu, "A track");
    int change = race_menu_choice(menu, " ", editor->file.name);
    if (change) editor->file = library_step(&editor->file, change);
    bool is_single = race_menu_button(menu, "A loop on a single screen");
    bool closes = race_menu_button(menu, "Cancel") || race_goes_back();
    race_menu_end(menu);
    if (closes) close_dialog(editor);
    if (blank) editor_request_load(editor, cache, FROM_BLANK);
    if (is_single) editor_request_load(editor, cache, FROM_SINGLE_SCREEN);
    if (surprises) editor_request_load(editor, cache, FROM_SURPRISE);
    if (opens) editor_request_load(editor, cache, FROM_FILE);
}

static void discard_dialog(Editor *editor, TrackCache *cache) {
    RaceMenu *menu = &editor->menu;
    race_dialog(menu, "This track is not saved", 3);
    bool stays = race_menu_button(menu, "Keep working on it") || race_goes_back();
    bool saves = race_menu_button(menu, "Save a copy first");
    bool discards = race_menu_button(menu, "Throw it away");
    race_menu_end(menu);
    if (saves) editor_save(editor, KEEP_BOTH);
    if (saves || discards) editor_load(editor, cache, editor->wanted);
    if (stays || saves || discards) close_dialog(editor);
}

static void replace_dialog(Editor *editor) {
    RaceMenu *menu = &editor->menu;
    race_dialog(menu, format("%s exists", editor_file(editor)), 3);
    bool keeps = race_menu_button(menu, "Keep both");
    bool replaces = race_menu_button(menu, "Replace it");
    bool cancels = race_menu_button(menu, "Cancel") || race_goes_back();
    race_menu_end(menu);
    if (keeps || replaces) editor_save(editor, keeps ? KEEP_BOTH : REPLACE_IT);
    if (keeps || replaces || cancels) close_dialog(editor);
}

static void name_dialog(Editor *editor) {
    const char *title = editor->saves_after_naming ? "Name this track to save it" : "Name";
    char *name = editor->typed_name;
    NameEntry entry = name_entry_run(title, name, sizeof editor->typed_name);
    if (entry != NAME_TYPING) close_dialog(editor);
    if (entry != NAME_DONE) return;

    TrackSettings settings = editor->track.settings;
    if (name[0]) track_rename(&settings, name, (int)strlen(name));
    set_settings(editor, &settings);
    if (editor->saves_after_naming) editor_save(editor, ASK_FIRST);
}

static void help_dialog(Editor *editor) {
    static const char *const LINES[][3] = {
        {"Point", "mouse, arrows, d-pad or stick", "a finger, or the arrows"},
        {"Press, drag", "click, Z, Space or pad A", "a finger, or Z"},
        {"Delete", "right click, X, Delete or pad B", "X, or the eraser"},
        {"Tools", "1 to 0; A or pad X for the next", "the top row; A for the next"},
        {"Width, size", "minus and plus; K for the kind", "choose a thing, then its buttons"},
        {"Pan", "drag the land, or push at an edge", "drag the land"},
        {"Zoom", "wheel, Q and E; F fits", "the top row"},
        {"Undo, redo", "Ctrl+Z, Ctrl+Y", "the top row"},
        {"Try it", "T drives, L lets the rivals race", "the top row"},
        {"Problems", "N goes to the next", "the bottom line names them"},
        {"Save, menu", "Ctrl+S; M or pad Y", "the top row; S"}};
    race_panel(20, 17, 200, 106);
    for (int i = 0; i < LENGTH_OF(LINES); i++) {
        race_text(LINES[i][0], 28, 22 + 9 * i, YELLOW, SMALL_TEXT, ALIGN_LEFT);
        race_text(race_hint(LINES[i][1], LINES[i][2]), 82, 22 + 9 * i, WHITE, SMALL_TEXT,
                  ALIGN_LEFT);
    }
    if (race_confirms() || race_goes_back() || mouse().clicked || keyp(KEY_H)) close_dialog(editor);
}

bool editor_run_dialog(Editor *editor, TrackCache *cache) {
    switch (editor->dialog) {
    case DIALOG_MENU: return main_dialog(editor);
    case DIALOG_NEW: new_dialog(editor, cache); break;
    case DIALOG_NAME: name_dialog(editor); break;
    case DIALOG_DISCARD: discard_dialog(editor, cache); break;
    case DIALOG_REPLACE: replace_dialog(editor); break;
    case DIALOG_HELP: help_dialog(editor); break;
    case NO_DIALOG: break;
    }
    return false;
}
