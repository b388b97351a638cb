#include "editor.h"

const OrderSpec EDITOR_ORDERS[NO_ORDER] = {
    [TOOL_ROAD] = {"1 Road: drag points, click the road to add one", KEY_1},
    [TOOL_ZONE] = {"2 Zones: click to place, K for another surface", KEY_2},
    [TOOL_TYRE] = {"3 Tyres: click to place; cars knock them about", KEY_3},
    [TOOL_BOLLARD] = {"4 Bollards: click to place; they never move", KEY_4},
    [TOOL_SCENERY] = {"5 Scenery: click to place, K for another kind", KEY_5},
    [TOOL_START] = {"6 Start: click a point; click it again to reverse", KEY_6},
    [TOOL_ERASE] = {"7 Erase: click anything", KEY_7},
    [ORDER_UNDO] = {"Undo: Ctrl+Z", KEY_Z, true},
    [ORDER_REDO] = {"Redo: Ctrl+Y", KEY_Y, true},
    [ORDER_ZOOM_OUT] = {"Zoom out: Q or the wheel", KEY_Q},
    [ORDER_ZOOM_IN] = {"Zoom in: E or the wheel", KEY_E},
    [ORDER_FIT] = {"Show the whole track: F", KEY_F},
    [ORDER_RIVALS] = {"The rivals' line, their race and the medals: L", KEY_L},
    [ORDER_DRIVE] = {"Test drive: T", KEY_T},
    [ORDER_SAVE] = {"Save: Ctrl+S", KEY_S, true},
    [ORDER_MENU] = {"Name, theme, new track, help, leave: M or pad Y", KEY_M},
    [ORDER_SMALLER] = {"Narrower or smaller: minus", KEY_MINUS},
    [ORDER_LARGER] = {"Wider or larger: plus", KEY_EQUALS},
    [ORDER_VARIETY] = {"Another kind, or the track's own width: K", KEY_K},
    [ORDER_DELETE] = {"Delete: Delete, right click or pad B", KEY_DELETE},
    [ORDER_REVERSE] = {"Reverse the direction: R", KEY_R},
    [ORDER_PROBLEM] = {"Go to the next problem: N", KEY_N},
    [ORDER_HELP] = {"Help: H", KEY_H},
};

static const float ZOOMS[] = {0.04f, 0.0625f, 0.125f, 0.25f, 0.35f, 0.5f, 0.7f, 1, 2, 3};
static const float SIZE_STEP = 2; // pixels

Order editor_key_order(const Editor *editor) {
    bool ctrl = key(KEY_CTRL);
    if (ctrl && key(KEY_SHIFT) && keyp(KEY_Z)) return ORDER_REDO;
    for (Order order = 0; order < NO_ORDER; order++) {
        const OrderSpec *spec = &EDITOR_ORDERS[order];
        bool repeats = order == ORDER_UNDO || order == ORDER_REDO || order == ORDER_SMALLER ||
                       order == ORDER_LARGER;
        if (spec->with_ctrl == ctrl && keyp(spec->key, repeats ? 20 : -1, 5)) return order;
    }
    if (ctrl) return NO_ORDER;
    if (keyp(KEY_BACKSPACE)) return ORDER_DELETE;
    if (btnp(BTN_X)) return (Order)((editor->tool + 1) % TOOL_COUNT);
    return btnp(BTN_Y) ? ORDER_MENU : NO_ORDER;
}

static void show_at(Editor *editor, Vec2 world, Vec2 on_screen, float zoom) {
    Viewport *view = &editor->view;
    view->zoom = zoom;
    view->corner =
        rounded(vec2_sub(vec2_scale(world, zoom), vec2_sub(on_screen, vec2(view->x, view->y))));
}

// About the pointer, or the middle if that is on the toolbar.
static void zoom(Editor *editor, int direction) {
    int last = LENGTH_OF(ZOOMS) - 1, step = direction > 0 ? 0 : last;
    while (step != (direction > 0 ? last : 0) && (ZOOMS[step] - editor->view.zoom) * direction <= 0)
        step += direction;
    Vec2 pivot =
        editor->pointer.y < TOOLBAR_H ? vec2(SCREEN_W / 2.0f, SCREEN_H / 2.0f) : editor->pointer;
    show_at(editor, editor_world_at(editor, pivot), pivot, ZOOMS[step]);
}

static void replace_chosen(Editor *editor, Item item) {
    Item was = editor_item(editor, editor->chosen);
    if (item.size != was.size || item.variety != was.variety)
        editor_do(editor, (Edit){EDIT_REPLACE, editor->chosen.index, item});
}

// Of the chosen item, or else of the whole road.
static void resize(Editor *editor, float change) {
    TrackSettings settings = editor->track.settings;
    if (!editor->chosen.is_set) {
        settings.width = within(settings.width + change, NARROWEST_ROAD, WIDEST_ROAD);
        if (settings.width != editor->track.settings.width)
            editor_do(editor, (Edit){EDIT_SETTINGS, .settings = settings});
        editor_say(editor, format("The road is %g wide", settings.width));
        return;
    }
    Item item = editor_item(editor, editor->chosen);
    if (item.kind == ITEM_POINT) {
        float width = track_width_at(&editor->track, editor->chosen.index);
        item.size = within(width + change, NARROWEST_ROAD, WIDEST_ROAD);
    }
    if (item.kind == ITEM_ZONE) item.size = within(item.size + change, SMALLEST_ZONE, LARGEST_ZONE);
    replace_chosen(editor, item);
}

// Of the chosen item, and of the next to be placed.
static void vary(Editor *editor) {
    Item item = {(ItemKind)editor->tool};
    item.variety = editor->tool == TOOL_ZONE ? (int)editor->surface : (int)editor->scenery;
    if (editor->chosen.is_set) item = editor_item(editor, editor->chosen);
    if (item.kind == ITEM_POINT) item.size = 0;
    if (item.kind == ITEM_ZONE) {
        editor->surface = item.variety = (item.variety + 1) % SURFACE_COUNT;
        editor_say(editor, format("Zones are %s", TRACK_SURFACES[item.variety]));
    }
    if (item.kind == ITEM_SCENERY) {
        editor->scenery = item.variety = (item.variety + 1) % SCENERY_COUNT;
        editor_say(editor, format("Scenery is: %s", TRACK_SCENERY[item.variety]));
    }
    if (editor->chosen.is_set) replace_chosen(editor, item);
}

static void delete_chosen(Editor *editor) {
    Pick pick = editor->chosen.is_set ? editor->chosen : editor_pick_under(editor);
    if (pick.is_set) editor_do(editor, (Edit){EDIT_REMOVE, pick.index, editor_item(editor, pick)});
    editor->chosen.is_set = false;
}

static void travel(Editor *editor, bool goes_back) {
    editor->chosen.is_set = false;
    if ((goes_back ? edits_undo : edits_redo)(&editor->log, &editor->track)) {
        editor_changed(editor);
    } else {
        editor_say(editor, goes_back ? "Nothing to undo" : "Nothing to redo");
    }
}

static void next_problem(Editor *editor, const Problems *problems) {
    if (problems->count == 0) return;
    editor->problem = (editor->problem + 1) % problems->count;
    show_at(editor, problems->items[editor->problem].at, vec2(SCREEN_W / 2.0f, SCREEN_H / 2.0f),
            most(editor->view.zoom, 0.5f));
}

void editor_obey(Editor *editor, Derived *derived, Order order) {
    if (order < TOOL_COUNT) {
        editor->tool = order;
        editor->chosen.is_set = false;
        editor_say(editor, EDITOR_ORDERS[order].hint);
    }
    switch (order) {
    case ORDER_UNDO: travel(editor, true); break;
    case ORDER_REDO: travel(editor, false); break;
    case ORDER_ZOOM_OUT: zoom(editor, -1); break;
    case ORDER_ZOOM_IN: zoom(editor, 1); break;
    case ORDER_FIT: editor->wants_fit = true; break;
    case ORDER_RIVALS:
        editor->shows_rivals = !editor->shows_rivals;
        editor->rivals_are_stale = true;
        break;
    case ORDER_SAVE: editor_save(editor, ASK_FIRST); break;
    case ORDER_MENU: editor_show_sheet(editor, SHEET_MENU); break;
    case ORDER_SMALLER: resize(editor, -SIZE_STEP); break;
    case ORDER_LARGER: resize(editor, SIZE_STEP); break;
    case ORDER_VARIETY: vary(editor); break;
    case ORDER_DELETE: delete_chosen(editor); break;
    case ORDER_REVERSE:
        editor->chosen.is_set = false;
        editor_do(editor, (Edit){EDIT_REVERSE});
        break;
    case ORDER_PROBLEM: next_problem(editor, &derived->problems); break;
    case ORDER_HELP: editor_show_sheet(editor, SHEET_HELP); break;
    default: break;
    }
}
