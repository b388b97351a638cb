// All that a key or a button of the editor can do.
#include "editor.h"

const CommandSpec EDITOR_COMMANDS[CMD_NONE] = {
    [TOOL_ROAD] = {"1 Road: drag points, click the road to add one", KEY_1},
    [TOOL_ZONE] = {"2 Zones: choose a surface, and click to place", KEY_2},
    [TOOL_TYRE] = {"3 Tyres: click to place; cars knock them about", KEY_3},
    [TOOL_BOLLARD] = {"4 Bollards: click to place; they never move", KEY_4},
    [TOOL_SCENERY] = {"5 Scenery: choose a kind, and click to place", KEY_5},
    [TOOL_START] = {"6 Start: click a point; click it again to reverse", KEY_6},
    [TOOL_ERASE] = {"7 Erase: click anything", KEY_7},
    [TOOL_WALL] = {"8 Walls: click beside the road; plus lengthens", KEY_8},
    [TOOL_RAMP] = {"9 Ramps: click on the road; plus widens the gap", KEY_9},
    [TOOL_LANDMARK] = {"0 Landmarks: only to look at; cars pass through", KEY_0},
    [CMD_UNDO] = {"Undo: Ctrl+Z", KEY_Z, true},
    [CMD_REDO] = {"Redo: Ctrl+Y", KEY_Y, true},
    [CMD_ZOOM_OUT] = {"Zoom out: Q or the wheel", KEY_Q},
    [CMD_ZOOM_IN] = {"Zoom in: E or the wheel", KEY_E},
    [CMD_FIT] = {"Show the whole track: F", KEY_F},
    [CMD_RIVALS] = {"The rivals' line, their race and the medals: L", KEY_L},
    [CMD_DRIVE] = {"Test drive: T", KEY_T},
    [CMD_SAVE] = {"Save: Ctrl+S", KEY_S, true},
    [CMD_MENU] = {"Name, theme, new track, help, leave: M or pad Y", KEY_M},
    [CMD_SMALLER] = {"Narrower or smaller: minus", KEY_MINUS},
    [CMD_LARGER] = {"Wider or larger: plus", KEY_EQUALS},
    [CMD_NEXT_KIND] = {"Another kind, or the track's own width: K", KEY_K},
    [CMD_DELETE] = {"Delete: Delete, right click or pad B", KEY_DELETE},
    [CMD_REVERSE] = {"Reverse the direction: R", KEY_R},
    [CMD_PROBLEM] = {"Go to the next problem: N", KEY_N},
    [CMD_HELP] = {"Help: H", KEY_H},
};

static const float ZOOMS[] = {0.04f, 0.0625f, 0.125f, 0.25f, 0.35f, 0.5f, 0.7f, 1, 2, 3};
static const float SIZE_STEP = 2; // pixels

EditorCommand editor_key_command(const Editor *editor) {
    bool ctrl = key(KEY_CTRL);
    if (ctrl && key(KEY_SHIFT) && keyp(KEY_Z)) return CMD_REDO;
    for (EditorCommand command = 0; command < CMD_NONE; command++) {
        const CommandSpec *spec = &EDITOR_COMMANDS[command];
        bool repeats = command == CMD_UNDO || command == CMD_REDO || command == CMD_SMALLER ||
                       command == CMD_LARGER;
        if (spec->key && spec->with_ctrl == ctrl && keyp(spec->key, repeats ? 20 : -1, 5))
            return command;
    }
    if (ctrl) return CMD_NONE;
    if (keyp(KEY_BACKSPACE)) return CMD_DELETE;
    if (btnp(BTN_X)) return (EditorCommand)((editor->tool + 1) % TOOL_COUNT);
    return btnp(BTN_Y) ? CMD_MENU : CMD_NONE;
}

static void show_at(Editor *editor, Vec2 world, Vec2 on_screen, float zoom) {
    Viewport *view = &editor->view;
    view->zoom = zoom;
    view->corner =
        rounded(vec2_sub(vec2_scale(world, zoom), vec2_sub(on_screen, vec2(view->x, view->y))));
}

// About the pointer, or the middle if that is on the toolbar.
static void zoom(Editor *editor, int direction) {
    int step = direction > 0 ? 0 : LENGTH_OF(ZOOMS) - 1;
    int end = LENGTH_OF(ZOOMS) - 1 - step;
    while (step != end && (ZOOMS[step] - editor->view.zoom) * direction <= 0) step += direction;
    Vec2 pivot =
        editor->pointer.y < TOOLBAR_H ? vec2(SCREEN_W / 2.0f, SCREEN_H / 2.0f) : editor->pointer;
    show_at(editor, editor_world_at(editor, pivot), pivot, ZOOMS[step]);
}

static void replace_chosen(Editor *editor, Item item) {
    Item was = editor_item(editor, editor->chosen);
    if (item.size != was.size || item.subtype != was.subtype)
        editor_do(editor, (Edit){EDIT_REPLACE, editor->chosen.index, item});
}

// Of the chosen item, or else of the whole road.
static void resize(Editor *editor, float change) {
    TrackSettings settings = editor->track.settings;
    if (!editor->chosen.is_set) {
        settings.width = clamp(settings.width + change, MIN_ROAD_WIDTH, MAX_ROAD_WIDTH);
        if (settings.width != editor->track.settings.width)
            editor_do(editor, (Edit){EDIT_SETTINGS, .settings = settings});
        editor_set_status(editor, format("The road is %g wide", settings.width));
        return;
    }
    Item item = editor_item(editor, editor->chosen);
    const ItemSpec *spec = &ITEM_SPECS[item.kind];
    if (item.kind == ITEM_POINT) item.size = track_width_at(&editor->track, editor->chosen.index);
    if (item.kind == ITEM_WALL) change *= WALL_PIECE;
    item.size = clamp(item.size + change, spec->min_size, spec->max_size);
    replace_chosen(editor, item);
}

// For the next item to be placed, and for the chosen one if it is of that kind.
static void choose_kind(Editor *editor, ItemKind kind, int subtype) {
    editor->subtypes[kind] = subtype;
    editor_set_status(editor, race_capital(ITEM_SPECS[kind].subtypes[subtype]));
    if (!editor->chosen.is_set || editor->chosen.kind != kind) return;
    Item item = editor_item(editor, editor->chosen);
    item.subtype = subtype;
    replace_chosen(editor, item);
}

// A point has no kinds; it goes back to the track's width instead.
static void next_kind(Editor *editor) {
    Item item = {editor_tool_kind(editor->tool)};
    item.subtype = editor->subtypes[item.kind];
    if (editor->chosen.is_set) item = editor_item(editor, editor->chosen);
    int count = ITEM_SPECS[item.kind].subtype_count;
    if (count > 0) {
        choose_kind(editor, item.kind, (item.subtype + 1) % count);
    } else if (editor->chosen.is_set && item.kind == ITEM_POINT) {
        item.size = 0;
        replace_chosen(editor, item);
    }
}

static void delete_chosen(Editor *editor) {
    Selection pick = editor->chosen.is_set ? editor->chosen : editor_pick_under(editor);
    if (pick.is_set) editor_do(editor, (Edit){EDIT_REMOVE, pick.index, editor_item(editor, pick)});
    editor->chosen.is_set = false;
}

static void step_history(Editor *editor, bool goes_back) {
    editor->chosen.is_set = false;
    if ((goes_back ? edits_undo : edits_redo)(&editor->log, &editor->track)) {
        editor_changed(editor);
    } else {
        editor_set_status(editor, goes_back ? "Nothing to undo" : "Nothing to redo");
    }
}

static void next_problem(Editor *editor, const Problems *problems) {
    if (problems->count == 0) return;
    editor->problem = (editor->problem + 1) % problems->count;
    show_at(editor, problems->items[editor->problem].at, vec2(SCREEN_W / 2.0f, SCREEN_H / 2.0f),
            maxf(editor->view.zoom, 0.5f));
}

void editor_run_command(Editor *editor, TrackCache *cache, EditorCommand command) {
    if (command < TOOL_COUNT) {
        editor->tool = command;
        editor->chosen.is_set = false;
        editor_set_status(editor, EDITOR_COMMANDS[command].hint);
    }
    switch (command) {
    case CMD_UNDO: step_history(editor, true); break;
    case CMD_REDO: step_history(editor, false); break;
    case CMD_ZOOM_OUT: zoom(editor, -1); break;
    case CMD_ZOOM_IN: zoom(editor, 1); break;
    case CMD_FIT: editor->wants_fit = true; break;
    case CMD_RIVALS:
        editor->shows_rivals = !editor->shows_rivals;
        editor->rivals_are_stale = true;
        break;
    case CMD_SAVE: editor_request_save(editor); break;
    case CMD_MENU: editor_show_dialog(editor, DIALOG_MENU); break;
    case CMD_SMALLER: resize(editor, -SIZE_STEP); break;
    case CMD_LARGER: resize(editor, SIZE_STEP); break;
    case CMD_NEXT_KIND: next_kind(editor); break;
    case CMD_PALETTE:
        choose_kind(editor, editor_tool_kind(editor->tool), editor_kind_under(editor));
        break;
    case CMD_DELETE: delete_chosen(editor); break;
    case CMD_REVERSE:
        editor->chosen.is_set = false;
        editor_do(editor, (Edit){EDIT_REVERSE});
        break;
    case CMD_PROBLEM: next_problem(editor, &cache->problems); break;
    case CMD_HELP: editor_show_dialog(editor, DIALOG_HELP); break;
    default: break;
    }
}
