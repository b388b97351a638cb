// The editor as a screen of the game: the ways in and out, and a frame of it.
#include "screens.h"

// Unsaved work comes first, whether it is of this run or an earlier one.
static bool take_up_work(Game *game, TrackCache *cache) {
    Editor *editor = &game->editor;

    if (editor->is_open || editor_resume(editor)) return true;
    editor->seed = (int)(time_ms() / 10) % 1000;
    editor_load(editor, cache, FROM_BLANK);
    return false;
}

void editor_enter(Game *game, TrackCache *cache) {
    if (game->screen == SCREEN_RACE) return; // back from a test drive
    game->editor.car_class = (CarClass)game->settings.car_class;
    bool has_work = take_up_work(game, cache);
    if (game->edits_present_track) {
        game->editor.file = game->file;
        editor_request_load(&game->editor, cache, FROM_FILE);
    } else {
        editor_show_dialog(&game->editor, has_work ? NO_DIALOG : DIALOG_NEW);
    }
    game->edits_present_track = false;
}

static void test_drive(Game *game, TrackCache *cache) {
    if (problems_stop_race(&cache->problems)) {
        editor_set_status(&game->editor, "It cannot be raced yet: mend what is marked in red");
        return;
    }
    game->track = game->editor.track;
    game->mode = TEST_DRIVE;
    game->car_class = game->editor.car_class;
    game->laps = MAX_LAPS;
    game->best.time = game->friend_ghost.time = 0;
    game_start_race(game, cache, game_rules(game));
}

// They wait while something is dragged, and line up again after each edit.
static void race_rivals(Editor *editor, TrackCache *cache) {
    bool is_changing = editor->drag == DRAG_OLD_ITEM || editor->drag == DRAG_NEW_ITEM;
    if (!editor->shows_rivals || is_changing || problems_stop_race(&cache->problems)) {
        editor->rivals_are_stale = true;
        return;
    }
    if (editor->rivals_are_stale) {
        HeatRules rules = {
            .rivals = MAX_CARS, .level = HARD, .laps = MAX_LAPS, .car_class = editor->car_class};
        heat_start(&editor->heat, &cache->course, &rules);
        editor->heat.clock = 0;
        editor->rivals_are_stale = false;
    }
    heat_step(&editor->heat, cache_venue(cache), NULL);
}

void editor_screen(Game *game, TrackCache *cache) {
    Editor *editor = &game->editor;
    game_play_tune(game, TUNE_NONE);
    bool had_dialog = editor->dialog != NO_DIALOG;
    EditorCommand command =
        had_dialog ? CMD_NONE : editor_update_pointer(editor, cache_use(cache, &editor->track));
    if (!had_dialog && command == CMD_NONE && editor->drag == NO_DRAG)
        command = editor_key_command(editor);
    editor_run_command(editor, cache, command);

    const Course *course = cache_use(cache, &editor->track);
    if (editor->wants_fit) viewport_fit(&editor->view, course);
    editor->wants_fit = false;
    if (editor->status_frames > 0) editor->status_frames--;
    race_rivals(editor, cache);
    editor_draw(editor, cache, game->age);

    if (command == CMD_DRIVE) test_drive(game, cache);
    if (had_dialog && editor_run_dialog(editor, cache)) game_go(game, SCREEN_TITLE);
}
