// The pointer: what it is on, and what pressing, dragging and letting go do.
#include "editor.h"

static const float GRAB = 5; // pixels of the screen within which an item is under it

static const float PAN_SPEED = 4;    // pixels a frame, by the right stick
static const float ROAD_REACH = 10;  // pixels of the screen from the road, to add a point
static const float VIEW_SLACK = 400; // pixels of the world beyond a track's coordinates

Vec2 editor_world_at(const Editor *editor, Vec2 on_screen) {
    const Viewport *view = &editor->view;
    Vec2 zoomed = vec2_add(vec2_sub(on_screen, vec2(view->x, view->y)), view->corner);
    return vec2_scale(zoomed, 1 / view->zoom);
}

static Vec2 on_the_map(Vec2 at) {
    return rounded(vec2(clamp(at.x, 0, TRACK_EXTENT), clamp(at.y, 0, TRACK_EXTENT)));
}

Item editor_item(const Editor *editor, Selection pick) {
    return (pick.kind == ITEM_POINT ? editor->track.points : editor->track.things)[pick.index];
}

// The road tools take points, the others their own kind of thing, and the eraser anything.
static bool tool_takes(EditorCommand tool, ItemKind kind) {
    return tool == TOOL_ERASE || kind == editor_tool_kind(tool);
}

Selection editor_pick_under(const Editor *editor) {
    const Track *track = &editor->track;
    Selection best = {0};
    float nearest = INFINITY;
    for (int i = 0; i < track->point_count + track->thing_count; i++) {
        bool is_point = i < track->point_count;
        int index = is_point ? i : i - track->point_count;
        const Item *item = is_point ? &track->points[index] : &track->things[index];
        float reach = is_point ? GRAB : maxf(GRAB, track_thing_radius(item) * editor->view.zoom);
        float distance = vec2_distance(viewport_show(&editor->view, item->at), editor->pointer);
        if (tool_takes(editor->tool, item->kind) && distance <= reach && distance < nearest) {
            nearest = distance;
            best = (Selection){true, item->kind, index};
        }
    }
    return best;
}

EditorCommand editor_button_under(const Editor *editor) {
    int x = (int)editor->pointer.x, y = (int)editor->pointer.y;
    if (y < TOOLBAR_H) return (EditorCommand)clampi(x / ICON_W, 0, ICON_COUNT - 1);
    if (editor_kind_under(editor) != NO_KIND) return CMD_PALETTE;
    if (y >= SCREEN_H - STATUS_H) return CMD_PROBLEM;
    bool is_on_bar = editor->chosen.is_set && y >= ITEM_BAR_Y && x < 4 * ITEM_BUTTON_W;
    return is_on_bar ? (EditorCommand)(CMD_SMALLER + x / ITEM_BUTTON_W) : CMD_NONE;
}

static void pan(Editor *editor, Vec2 by) {
    Viewport *view = &editor->view;
    float low = -VIEW_SLACK * view->zoom - SCREEN_W;
    float high = (TRACK_EXTENT + VIEW_SLACK) * view->zoom;
    Vec2 corner = vec2_add(view->corner, by);
    view->corner = rounded(vec2(clamp(corner.x, low, high), clamp(corner.y, low, high)));
}

// The arrows start slowly, for fine work. Pushing against the screen's edge pans.
static void move_pointer(Editor *editor) {
    Vec2 push = vec2(btn(RIGHT) - btn(LEFT), btn(DOWN) - btn(UP));
    Vec2 lean = stick(0, LEFT_STICK);
    if (lean.x != 0 || lean.y != 0) push = lean;
    editor->pointer_run = push.x != 0 || push.y != 0 ? editor->pointer_run + 1 : 0;
    float speed = editor->pointer_run == 1 ? 1 : minf(editor->pointer_run / 10.0f, 2.5f);
    Vec2 wanted = add_scaled(editor->pointer, push, speed);
    Vec2 mouse_at = vec2(mouse().x, mouse().y);
    if (editor->pointer_run) editor->by_mouse = false;
    if (distance_squared(mouse_at, editor->mouse_was) > 0 || mouse().clicked) {
        wanted = mouse_at;
        editor->by_mouse = true;
    }
    editor->mouse_was = mouse_at;
    editor->pointer = vec2(clamp(wanted.x, 0, SCREEN_W - 1), clamp(wanted.y, 0, SCREEN_H - 1));
    if (!editor->by_mouse) pan(editor, vec2_sub(wanted, editor->pointer));
    pan(editor, vec2_scale(stick(0, RIGHT_STICK), PAN_SPEED));
}

static void grab(Editor *editor, Selection pick, Drag drag) {
    editor->chosen = pick;
    editor->drag = drag;
    editor->before_drag = editor_item(editor, pick);
    editor->grip = vec2_sub(editor->before_drag.at, editor_world_at(editor, editor->pointer));
}

static void grab_view(Editor *editor) {
    editor->drag = DRAG_VIEW;
    editor->grip = vec2_add(editor->view.corner, editor->pointer);
}

static void add_and_grab(Editor *editor, Item item, int index) {
    if (editor_do(editor, (Edit){EDIT_INSERT, index, item}))
        grab(editor, (Selection){true, item.kind, index}, DRAG_NEW_ITEM);
}

static void press_on_nothing(Editor *editor, const Course *course) {
    Vec2 at = on_the_map(editor_world_at(editor, editor->pointer));
    ItemKind kind = editor_tool_kind(editor->tool);
    Item item = {kind, editor->subtypes[kind], at, ITEM_SPECS[kind].default_size};
    RoadSpot spot = course_spot(course, at);
    editor->chosen.is_set = false;
    if (editor->tool == TOOL_ROAD && spot.edge * editor->view.zoom < ROAD_REACH) {
        int before = course_node_at(course, spot.along)->point;
        item.size = editor->track.points[before].size;
        add_and_grab(editor, item, before + 1);
    } else if (kind != ITEM_POINT) {
        add_and_grab(editor, item, editor->track.thing_count);
    } else {
        grab_view(editor);
    }
}

static EditorCommand erase(Editor *editor, Selection pick) {
    editor->chosen = pick;
    return CMD_DELETE;
}

static EditorCommand press(Editor *editor, const Course *course) {
    EditorCommand button = editor_button_under(editor);
    Selection pick = editor_pick_under(editor);
    if (button != CMD_NONE) return button;
    if (!pick.is_set) {
        press_on_nothing(editor, course);
    } else if (editor->tool == TOOL_ERASE) {
        return erase(editor, pick);
    } else if (editor->tool == TOOL_START) {
        editor->chosen.is_set = false;
        editor_do(editor, (Edit){pick.index ? EDIT_START : EDIT_REVERSE, pick.index});
    } else {
        grab(editor, pick, DRAG_OLD_ITEM);
    }
    return CMD_NONE;
}

static Item *dragged(Editor *editor) {
    return &edits_list(&editor->track, editor->chosen.kind)[editor->chosen.index];
}

static void continue_drag(Editor *editor) {
    if (editor->drag == DRAG_VIEW) {
        pan(editor, vec2_sub(vec2_sub(editor->grip, editor->pointer), editor->view.corner));
        return;
    }
    Vec2 at = vec2_add(editor_world_at(editor, editor->pointer), editor->grip);
    Vec2 began = editor->before_drag.at;
    dragged(editor)->at = is_near(at, began, 0.25f) ? began : on_the_map(at);
}

// A whole drag is one edit; for a new item it is part of adding it.
static void end_drag(Editor *editor) {
    if (editor->drag == DRAG_NEW_ITEM) editor_changed(editor);
    if (editor->drag == DRAG_OLD_ITEM) {
        Item moved = *dragged(editor);
        *dragged(editor) = editor->before_drag;
        if (distance_squared(moved.at, editor->before_drag.at) > 0)
            editor_do(editor, (Edit){EDIT_REPLACE, editor->chosen.index, moved});
    }
    editor->drag = NO_DRAG;
}

EditorCommand editor_update_pointer(Editor *editor, const Course *course) {
    move_pointer(editor);
    Mouse now = mouse();
    bool has_buttons = !key(KEY_CTRL); // Z is button A, but Ctrl+Z is not
    if (editor->drag != NO_DRAG) {
        continue_drag(editor);
        if (!now.left && !now.middle && !btn(BTN_A) && !key(KEY_SPACE) && !key(KEY_RETURN))
            end_drag(editor);
        return CMD_NONE;
    }
    if (now.clicked || (has_buttons && race_confirms())) return press(editor, course);
    if (now.right_clicked || (has_buttons && btnp(BTN_B)))
        return erase(editor, editor_pick_under(editor));
    if (now.middle) grab_view(editor);
    if (now.scroll_y && key(KEY_SHIFT)) return now.scroll_y > 0 ? CMD_LARGER : CMD_SMALLER;
    if (now.scroll_y) return now.scroll_y > 0 ? CMD_ZOOM_IN : CMD_ZOOM_OUT;
    return CMD_NONE;
}
