// The editor as a screen of the game: the ways in and out, and a frame of it.
#include "../game.h"

// Unsaved work comes first, whether it is of this run or an earlier one.
static bool take_up_work(Game *game, Derived *derived) {
    Editor *editor = &game->editor;
    game_go(game, AT_EDITOR);
    if (editor->is_open || editor_resume(editor)) return true;
    editor->seed = (int)(time_ms() / 10) % 1000;
    editor_take(editor, derived, FROM_BLANK);
    return false;
}

void editor_open(Game *game, Derived *derived) {
    editor_show_sheet(&game->editor, take_up_work(game, derived) ? NO_SHEET : SHEET_NEW);
}

void editor_open_shelf(Game *game, Derived *derived, int shelf) {
    take_up_work(game, derived);
    editor_want(&game->editor, derived, shelf);
}

static void test_drive(Game *game, Derived *derived) {
    if (problems_stop_race(&derived->problems)) {
        editor_say(&game->editor, "It cannot be raced yet: mend what is marked in red");
        return;
    }
    game->track = game->editor.track;
    game->mode = TEST_DRIVE;
    game->laps = MOST_LAPS;
    game->best.time = game->visitor.time = 0;
    game_start_race(game, derived, game_rules(game));
}

// They wait while something is dragged, and line up again after each edit.
static void race_rivals(Editor *editor, Derived *derived) {
    bool is_changing = editor->drag == DRAG_OLD_ITEM || editor->drag == DRAG_NEW_ITEM;
    if (!editor->shows_rivals || is_changing || problems_stop_race(&derived->problems)) {
        editor->rivals_are_stale = true;
        return;
    }
    if (editor->rivals_are_stale) {
        HeatRules rules = {.rivals = MOST_CARS, .level = HARD, .laps = MOST_LAPS};
        heat_start(&editor->heat, &derived->course, &rules);
        editor->heat.clock = 0;
        editor->rivals_are_stale = false;
    }
    heat_step(&editor->heat, derived_venue(derived), NULL);
}

void editor_screen(Game *game, Derived *derived) {
    Editor *editor = &game->editor;
    game_play_tune(game, TUNE_NONE);
    bool had_sheet = editor->sheet != NO_SHEET;
    Order order = had_sheet ? NO_ORDER : editor_point(editor, derived_use(derived, &editor->track));
    if (!had_sheet && order == NO_ORDER && editor->drag == NO_DRAG)
        order = editor_key_order(editor);
    editor_obey(editor, derived, order);

    const Course *course = derived_use(derived, &editor->track);
    if (editor->wants_fit) viewport_fit(&editor->view, course);
    editor->wants_fit = false;
    if (editor->word_frames > 0) editor->word_frames--;
    race_rivals(editor, derived);
    editor_draw(editor, derived);

    if (order == ORDER_DRIVE) test_drive(game, derived);
    if (had_sheet && editor_run_sheet(editor, derived)) title_open(game, derived);
}
