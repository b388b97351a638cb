// The editor's menus and questions.
#include "editor.h"

enum { LAST_SEED = 99999, SCATTER_STEP = 10 };

static void close_dialog(Editor *editor) {
    editor_show_dialog(editor, NO_DIALOG);
}

void editor_request_load(Editor *editor, TrackCache *cache,
                         TrackSource from) {
    editor->wanted = from;
    editor_show_dialog(editor, editor_has_unsaved(editor) ? DIALOG_DISCARD
                                                          : NO_DIALOG);
    if (editor->dialog == NO_DIALOG) editor_load(editor, cache, from);
}

static void set_settings(Editor *editor, const TrackSettings *settings) {
    if (memcmp((const char *)settings, (const char *)&editor->track.settings,
               sizeof *settings) != 0)
        editor_do(editor, (Edit){EDIT_SETTINGS, .settings = *settings});
}

static void settings_rows(Editor *editor) {
    RaceMenu *menu = &editor->menu;
    TrackSettings settings = editor->track.settings;
    int change = race_menu_choice(menu, "Theme",
                                  race_capital(TRACK_THEMES[settings.theme]));
    settings.theme = (Theme)wrap((int)settings.theme + change, THEME_COUNT);
    change =
        race_menu_choice(menu, "Road width", format("%g", settings.width));
    settings.width =
        clamp(settings.width + 2 * change, MIN_ROAD_WIDTH, MAX_ROAD_WIDTH);
    change = race_menu_choice(menu, "Wild scenery",
                              format("%d%%", settings.scatter));
    settings.scatter =
        clampi(settings.scatter + SCATTER_STEP * change, 0, 100);
    settings.laps =
        race_menu_number(menu, "Laps", settings.laps, 1, MAX_LAPS);
    set_settings(editor, &settings);
}

static bool main_dialog(Editor *editor) {
    RaceMenu *menu = &editor->menu;
    race_dialog(menu, editor->track.settings.name, 10);
    bool closes = race_menu_button(menu, "Back to the track") ||
                  race_goes_back() || (menu->takes_input && keyp(KEY_M));
    bool renames = race_menu_button(menu, "Name");
    settings_rows(editor);
    bool saves = race_menu_button(menu, "Save");
    bool turns = race_menu_button(menu, "New, open, surprise me");
    bool helps = race_menu_button(menu, "Help");
    bool leaves = race_menu_button(menu, "Leave the editor");
    race_menu_end(menu);

    editor->renamed = editor->track.settings;
    if (closes || saves || leaves) close_dialog(editor);
    if (saves) editor_save(editor, ASK_FIRST);
    if (renames || turns || helps)
        editor_show_dialog(editor, renames ? DIALOG_NAME
                                   : turns ? DIALOG_NEW
                                           : DIALOG_HELP);
    return leaves;
}

static void new_dialog(Editor *editor, TrackCache *cache) {
    RaceMenu *menu = &editor->menu;
    race_dialog(menu, "Start from", 6);
    bool blank = race_menu_button(menu, "A blank loop");
    bool surprises = race_menu_button(menu, "Surprise me");
    editor->seed =
        race_menu_number(menu, "  with seed", editor->seed, 0, LAST_SEED);
    bool opens = race_menu_button(menu, "A track");
    int change = race_menu_choice(menu, " ", editor->file.name);
    if (change) editor->file = library_step(&editor->file, change);
    bool closes = race_menu_button(menu, "Cancel") || race_goes_back();
    race_menu_end(menu);
    if (closes) close_dialog(editor);
    if (blank) editor_request_load(editor, cache, FROM_BLANK);
    if (surprises) editor_request_load(editor, cache, FROM_SURPRISE);
    if (opens) editor_request_load(editor, cache, FROM_FILE);
}

static void discard_dialog(Editor *editor, TrackCache *cache) {
    RaceMenu *menu = &editor->menu;
    race_dialog(menu, "This track is not saved", 3);
    bool stays =
        race_menu_button(menu, "Keep working on it") || race_goes_back();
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
    if (keeps || replaces)
        editor_save(editor, keeps ? KEEP_BOTH : REPLACE_IT);
    if (keeps || replaces || cancels) close_dialog(editor);
}

// A # could begin a comment in the file, and a no-break space would be
// trimmed from it.
static void append(char *name, const char *text) {
    size_t length = strlen(name);
    bool fits = length + strlen(text) < TRACK_NAME_SIZE;
    for (; fits && *text; text++) {
        if ((unsigned char)*text >= ' ' && *text != '#')
            name[length++] = *text;
    }
    name[length] = '\0';
}

// A pad turns the last letter like a wheel.
static void spell(char *name) {
    static const char WHEEL[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ abcdefghijklmnopqrstuvwxyz0123456789";
    int length = (int)strlen(name),
        turn = btnp(DOWN, 15, 4) - btnp(UP, 15, 4);
    int last = length ? track_character_start(name, length - 1) : 0;
    if (keyp(KEY_BACKSPACE, 20, 3) || btnp(LEFT, 20, 3)) {
        name[last] = '\0';
    } else if (turn) {
        const char *now = length ? strchr(WHEEL, name[last]) : NULL;
        name[last] =
            WHEEL[now ? wrap((int)(now - WHEEL) + turn, LENGTH_OF(WHEEL) - 1)
                      : 0];
        name[last + 1] = '\0';
    }
    append(name, btnp(RIGHT) ? "a" : typed());
}

static void name_dialog(Editor *editor) {
    char *name = editor->renamed.name;
    spell(name);
    race_panel(20, 46, 200, 42);
    race_text("Name", SCREEN_W / 2.0f, 51, YELLOW, NORMAL_TEXT, ALIGN_CENTRE);
    const char *tail =
        name + track_character_start(
                   name, clampi((int)strlen(name) - 30, 0, TRACK_NAME_SIZE));
    race_text(format("%s_", tail), SCREEN_W / 2.0f, 63, WHITE, NORMAL_TEXT,
              ALIGN_CENTRE);
    race_text("Type, or use the d-pad. Enter or A when done", SCREEN_W / 2.0f,
              77, GREY, SMALL_TEXT, ALIGN_CENTRE);
    if (btnp(BTN_B) || mouse().right_clicked) close_dialog(editor);
    if (!keyp(KEY_RETURN) && !btnp(BTN_A) && !mouse().clicked) return;

    LoadError unused;
    TextReader reader =
        text_open("", name, &unused); // trims it as a file's would be
    if (text_next_line(&reader)) {
        TextSlice trimmed = text_rest(&reader);
        track_rename(&editor->renamed, trimmed.start, trimmed.length);
        set_settings(editor, &editor->renamed);
    }
    close_dialog(editor);
}

static void help_dialog(Editor *editor) {
    static const char *const LINES[][2] = {
        {"Point", "mouse, arrows, d-pad or stick"},
        {"Press, drag", "click, Z, Space or pad A"},
        {"Delete", "right click, X, Delete or pad B"},
        {"Tools", "1 to 7; A or pad X for the next"},
        {"Width, size", "minus and plus; K for the kind"},
        {"Pan", "drag the land, or push at an edge"},
        {"Zoom", "wheel, Q and E; F fits"},
        {"Undo, redo", "Ctrl+Z, Ctrl+Y"},
        {"Try it", "T drives, L lets the rivals race"},
        {"Problems", "N goes to the next"},
        {"Save, menu", "Ctrl+S; M or pad Y"}};
    race_panel(20, 17, 200, 106);
    for (int i = 0; i < LENGTH_OF(LINES); i++) {
        race_text(LINES[i][0], 28, 22 + 9 * i, YELLOW, SMALL_TEXT,
                  ALIGN_LEFT);
        race_text(LINES[i][1], 82, 22 + 9 * i, WHITE, SMALL_TEXT, ALIGN_LEFT);
    }
    if (race_confirms() || race_goes_back() || mouse().clicked || keyp(KEY_H))
        close_dialog(editor);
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
