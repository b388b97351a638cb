// The editor as it is seen: the track, handles, problems, toolbar and status line.
#include "../view/cars.h"
#include "../view/x_ray.h"
#include "editor.h"

#include <string.h>

static bool rivals_are_out(const Editor *editor) {
    return editor->shows_rivals && !editor->rivals_are_stale;
}

static void draw_limits(const Editor *editor) {
    Vec2 min = viewport_show(&editor->view, vec2(0, 0));
    Vec2 max = viewport_show(&editor->view, vec2(TRACK_EXTENT, TRACK_EXTENT));
    Vec2 screen = viewport_show(&editor->view, vec2(SCREEN_W, SCREEN_H));
    rectb(min.x, min.y, screen.x - min.x, screen.y - min.y,
          LAND_DARK); // what fits on one screen
    rectb(min.x - 1, min.y - 1, max.x - min.x + 2, max.y - min.y + 2, INK);
}

static void draw_things(const Editor *editor) {
    const Viewport *view = &editor->view;
    for (int i = 0; i < editor->track.thing_count; i++) {
        const Item *thing = &editor->track.things[i];
        Vec2 at = viewport_show(view, thing->at);
        if (thing->kind == ITEM_TYRE && !rivals_are_out(editor))
            spr_turned(SPRITE_TYRE, at.x, at.y, 0, LAND, maxf(view->zoom, 0.4f));
        if (thing->kind == ITEM_ZONE && editor->tool == TOOL_ZONE)
            circb(at.x, at.y, thing->size * view->zoom, WHITE);
        bool has_handle = thing->kind >= ITEM_WALL;
        if (has_handle &&
            (editor->tool == TOOL_ERASE || editor_tool_kind(editor->tool) == thing->kind)) {
            circ(at.x, at.y, 3, INK);
            circ(at.x, at.y, 2, SKY);
        }
    }
}

static void draw_points(const Editor *editor, const Course *course) {
    int size = editor->view.zoom < 0.4f ? 1 : 2;
    for (int i = 0; i < editor->track.point_count; i++) {
        Vec2 at = viewport_show(&editor->view, editor->track.points[i].at);
        circ(at.x, at.y, size + 1, INK);
        circ(at.x, at.y, size, i == 0 ? YELLOW : WHITE);
    }
    Vec2 forward = course->nodes[0].forward;
    Vec2 arrow = add_scaled(viewport_show(&editor->view, course->nodes[0].at), forward, 11);
    spr_turned(SPRITE_ARROW, arrow.x, arrow.y, vec2_angle(forward), LAND);
}

static void ring(const Editor *editor, Selection pick, int color) {
    if (!pick.is_set) return;
    Item item = editor_item(editor, pick);
    float radius = item.kind == ITEM_POINT ? track_width_at(&editor->track, pick.index) / 2
                                           : track_thing_radius(&item) + 1;
    Vec2 at = viewport_show(&editor->view, item.at);
    circb(at.x, at.y, maxf(radius * editor->view.zoom, 4), color);
}

static void draw_problems(const Editor *editor, const Problems *problems) {
    for (const TrackProblem *problem = problems->items; problem < problems->items + problems->count;
         problem++) {
        Vec2 at = viewport_show(&editor->view, problem->at);
        int color = problem_stops_race(problem) ? RED : YELLOW;
        circb(at.x, at.y, 9, color);
        art_award(SPRITE_WARNING, 1, color, at.x + 4, at.y - 12, 1);
    }
}

static void draw_toolbar(const Editor *editor) {
    rect(0, 0, SCREEN_W, TOOLBAR_H, INK);
    for (EditorCommand command = 0; command < ICON_COUNT; command++) {
        int x = (int)command * ICON_W;
        bool is_on = command == editor->tool || (command == CMD_RIVALS && editor->shows_rivals);
        if (is_on || command == editor_button_under(editor))
            rect(x, 0, ICON_W, TOOLBAR_H, is_on ? ROAD : TAR);
        if (is_on) rect(x, TOOLBAR_H - 1, ICON_W, 1, YELLOW);
        spr(SPRITE_ICONS + (int)command, x + 2, 1, LAND);
    }
    rect(TOOL_COUNT * ICON_W, 1, 1, TOOLBAR_H - 2, ROAD);
    if (editor_has_unsaved(editor)) circ(CMD_SAVE * ICON_W + 10, 2, 1, RED);
}

static const char *described(const Editor *editor) {
    Item item = editor_item(editor, editor->chosen);
    const ItemSpec *spec = &ITEM_SPECS[item.kind];
    const char *what = spec->subtypes ? spec->subtypes[item.subtype] : spec->word;
    if (item.kind == ITEM_POINT) item.size = track_width_at(&editor->track, editor->chosen.index);
    if (spec->size_name) what = format("%s, %s %g", what, spec->size_name, item.size);
    return format("%s at %g, %g", what, item.at.x, item.at.y);
}

static void draw_item_bar(const Editor *editor) {
    static const char *const SIGNS[] = {"-", "+", "K", "x"};
    for (int i = 0; i < LENGTH_OF(SIGNS); i++) {
        race_panel(i * ITEM_BUTTON_W, ITEM_BAR_Y, ITEM_BUTTON_W, 10);
        race_text(SIGNS[i], (i + 0.5f) * ITEM_BUTTON_W + 1, ITEM_BAR_Y + 2, YELLOW, SMALL_TEXT,
                  ALIGN_CENTRE);
    }
    race_outlined(described(editor), 4 * ITEM_BUTTON_W + 3, ITEM_BAR_Y + 2, WHITE, SMALL_TEXT,
                  ALIGN_LEFT);
}

// The problem nearest to the pointer if one is near, or else the last gone to.
static const TrackProblem *problem_to_tell(const Editor *editor, const Problems *problems) {
    for (int i = 0; i < problems->count; i++) {
        if (is_near(viewport_show(&editor->view, problems->items[i].at), editor->pointer, 14))
            return &problems->items[i];
    }
    return &problems->items[editor->problem % problems->count];
}

static void draw_status(const Editor *editor, TrackCache *cache) {
    EditorCommand button = editor->drag == NO_DRAG ? editor_button_under(editor) : CMD_NONE;
    const char *words =
        format("%s%s", EDITOR_COMMANDS[editor->tool].hint + 2, race_hint(".  H helps", ""));
    int color = GREY;
    if (button == CMD_PALETTE) {
        words = race_capital(
            ITEM_SPECS[editor_tool_kind(editor->tool)].subtypes[editor_kind_under(editor)]);
        color = WHITE;
    } else if (button != CMD_NONE && button != CMD_PROBLEM) {
        words = EDITOR_COMMANDS[button].hint;
        if (button >= CMD_UNDO) // their keys follow the colon
            words = race_hint(words, format("%.*s", (int)strcspn(words, ":"), words));
        color = WHITE;
    } else if (editor->status_frames > 0) {
        words = editor->status;
        color = WHITE;
    } else if (cache->problems.count > 0) {
        const TrackProblem *problem = problem_to_tell(editor, &cache->problems);
        words = race_capital(problem_text(problem));
        color = problem_stops_race(problem) ? RED : YELLOW;
    } else if (rivals_are_out(editor)) {
        const float *times = cache_medals(cache, editor->car_class)->times;
        words = format("Gold %.1f   Silver %.1f   Bronze %.1f   Lap %.0f pixels", times[GOLD],
                       times[SILVER], times[BRONZE], cache->course.length);
    }
    race_footer("");
    race_text(words, 2, SCREEN_H - 6, color, SMALL_TEXT, ALIGN_LEFT);
}

void editor_draw(const Editor *editor, TrackCache *cache, int frame) {
    art_use_theme(editor->track.settings.theme);
    ground_draw(&cache->ground, &cache->course, &editor->view, frame);
    draw_limits(editor);
    draw_things(editor);
    if (rivals_are_out(editor)) x_ray_draw_line(cache_venue(cache), &editor->view, SKY);
    draw_points(editor, &cache->course);
    if (rivals_are_out(editor)) {
        cars_draw_beneath(&editor->heat, editor->track.settings.theme, &editor->view);
        cars_draw(&editor->heat, 0, 0, &editor->view);
    }
    ring(editor, editor_pick_under(editor), WHITE);
    ring(editor, editor->chosen, YELLOW);
    draw_problems(editor, &cache->problems);
    clip_reset();
    draw_toolbar(editor);
    editor_draw_palette(editor);
    if (editor->chosen.is_set) draw_item_bar(editor);
    draw_status(editor, cache);
    if (editor->dialog == NO_DIALOG && !editor->by_mouse)
        spr(SPRITE_POINTER, editor->pointer.x, editor->pointer.y, LAND);
}
