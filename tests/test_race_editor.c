// The track editor, worked as a player works it.
#include "tests/race_checks.h"

#include "carts/race/track/generator.h"

static Track before;

// On a blank loop, unless there is unsaved work.
static Game *open_editor(const char *folder) {
    Game *game = open_game(folder, NULL);
    choose_row(4);
    if (game->editor.dialog == DIALOG_NEW) choose_row(0);
    before = game->editor.track;
    return game;
}

// A place by the middle of the blank loop.
static Vec2 near_middle(float x, float y) {
    return vec2(TRACK_EXTENT / 2.0f + x, TRACK_EXTENT / 2.0f + y);
}

// The first Save asks for a name; this leaves it as it is.
static void save_first_time(void) {
    tap_key(KEY_S, true);
    tap_key(KEY_RETURN, false);
}

static void drag(const Editor *editor, Vec2 from, Vec2 to) {
    for (int step = 0; step < 4; step++) {
        Vec2 at = viewport_show(&editor->view, step < 2 ? from : to);
        cart_frame_with((Input){.mouse_x = (int16_t)at.x,
                                .mouse_y = (int16_t)at.y,
                                .mouse_buttons = step == 1 || step == 2 ? MOUSE_LEFT : 0});
    }
}

static void click(const Editor *editor, Vec2 at) {
    drag(editor, at, at);
}

TEST(a_drag_moves_a_point_and_is_one_edit) {
    const Editor *editor = &open_editor("drag")->editor;
    drag(editor, before.points[3].at, near_middle(70, -42));
    assert_true(is_near(editor->track.points[3].at, near_middle(70, -42), 0.1f));
    tap_key(KEY_Z, true);
    assert_true(track_same(&editor->track, &before));
    tap_key(KEY_Y, true);
    assert_near(editor->track.points[3].at.x, 1094, 0);
}

TEST(the_tools_add_resize_and_erase) {
    const Editor *editor = &open_editor("tools")->editor;
    click(editor, near_middle(30, -35));
    assert_near(editor->track.points[4].at.x, 1054, 0);
    tap_key(KEY_EQUALS, false);
    assert_near(editor->track.points[4].size, 30, 0);
    for (ItemKind kind = ITEM_ZONE; kind <= ITEM_SCENERY; kind++) {
        tap_key(KEY_1 + (int)kind, false);
        click(editor, near_middle(25.0f * kind - 60, 0));
        assert_int_equal(editor->track.things[kind - 1].kind, kind);
    }
    tap_key(KEY_7, false);
    click(editor, editor->track.things[1].at);
    assert_int_equal(editor->track.thing_count, 3);
    assert_int_equal(editor->track.things[1].kind, ITEM_BOLLARD);
}

TEST(the_start_moves_and_the_direction_reverses) {
    const Editor *editor = &open_editor("start")->editor;
    tap_key(KEY_6, false);
    click(editor, before.points[4].at);
    assert_true(is_near(editor->track.points[1].at, before.points[5].at, 0.1f));
    click(editor, before.points[4].at);
    assert_true(is_near(editor->track.points[1].at, before.points[3].at, 0.1f));
}

TEST(a_pad_alone_places_a_thing) {
    const Editor *editor = &open_editor("pad")->editor;
    tap(BTN_X, 2);
    tap(RIGHT, 5);
    tap(BTN_A, 1);
    assert_int_equal(editor->track.things[0].kind, ITEM_TYRE);
    assert_near(editor->track.things[0].at.x, editor_world_at(editor, vec2(125, 68)).x, 0.5);
    tap(BTN_B, 1);
    assert_int_equal(editor->track.thing_count, 0);
}

TEST(any_hundred_edits_undo_and_redo_exactly) {
    static Track track, states[101];
    static EditLog log;
    uint64_t rng = 7;
    track_blank(&track, false);
    for (int done = -100; done < 100;) {
        if (done >= 0) states[done] = track;
        Edit edit = {(EditKind)rng_below(&rng, EDIT_REVERSE + 1), .settings = track.settings};
        edit.index = rng_below(&rng, track.point_count);
        edit.item.at.x = rng_float(&rng, 0, 99);
        edit.settings.laps = done;
        done += edits_do(&log, &track, edit);
    }
    states[100] = track;
    for (int i = 99; i >= 0; i--)
        assert_true(edits_undo(&log, &track) && track_same(&track, &states[i]));
    for (int i = 1; i <= 100; i++)
        assert_true(edits_redo(&log, &track) && track_same(&track, &states[i]));
    assert_false(edits_redo(&log, &track));
}

TEST(unsaved_work_survives_and_is_not_dropped_without_asking) {
    const Editor *editor = &open_editor("draft")->editor;
    drag(editor, before.points[3].at, near_middle(70, -42));
    editor = &open_editor("draft")->editor;
    assert_near(editor->track.points[3].at.x, 1094, 0);
    tap(BTN_Y, 1);
    choose_row(-3);
    choose_row(1); // surprise me
    assert_int_equal(editor->dialog, DIALOG_DISCARD);
    choose_row(1);
    assert_contains(save_read("untitled.track"), "point 1094 982");
    assert_false(track_same(&editor->track, &before));
}

TEST(saving_asks_before_it_replaces_a_file) {
    open_editor("save");
    save_first_time();
    const Editor *editor = &open_editor("save")->editor;
    tap_key(KEY_MINUS, false);
    save_first_time();
    assert_int_equal(editor->dialog, DIALOG_REPLACE);
    choose_row(0);
    tap_key(KEY_MINUS, false);
    tap_key(KEY_S, true);
    assert_contains(save_read("untitled.track"), "width 28");
    assert_contains(save_read("untitled-2.track"), "width 24");
    assert_null(save_read("untitled-3.track"));

    open_game("save", SETS("track=untitled-2"));
    tap_key(KEY_RETURN, false);
    choose_row(-1); // leave, which asks
    choose_row(1);
    choose_row(0);  // quick race, on the same track
    choose_row(-1); // edit it
    tap_key(KEY_MINUS, false);
    tap_key(KEY_S, true);
    choose_row(1); // replace it
    assert_contains(save_read("untitled.track"), "width 28");
    assert_contains(save_read("untitled-2.track"), "width 22");
}

TEST(an_unedited_track_is_saved_byte_for_byte) {
    open_game("same", NULL);
    choose_row(0);
    choose_row(-1); // edit this track
    save_first_time();
    assert_string_equal(save_read(library_name_for(
                            track_from(built_in_text(BUILT_IN_NAMES[0]))->settings.name, ".track")),
                        built_in_text(BUILT_IN_NAMES[0]));
}

TEST(a_typed_name_is_kept_whole) {
    const Editor *editor = &open_editor("name")->editor;
    tap(BTN_Y, 1);
    choose_row(1);
    cart_frame_with((Input){.text = " Big \xCE\xA9 "});
    tap_key(KEY_RETURN, false);
    assert_string_equal(editor->track.settings.name, "Big \xCE\xA9");
}

TEST(a_test_drive_returns_to_the_same_view_and_the_rivals_race) {
    const Game *game = open_editor("drive");
    tap_key(KEY_E, false);
    Viewport view = game->editor.view;
    tap_key(KEY_T, false);
    assert_int_equal(game->screen, SCREEN_RACE);
    tap_key(KEY_T, false);
    assert_int_equal(game->screen, SCREEN_EDITOR);
    assert_memory_equal(&game->editor.view, &view, sizeof view);
    tap_key(KEY_L, false);
    cart_frames(3 * SECOND);
    assert_true(game->editor.heat.racers[0].progress.furthest > 50);
}

TEST(the_first_save_asks_for_a_name_and_the_next_does_not) {
    const Editor *editor = &open_editor("first")->editor;
    tap_key(KEY_S, true);
    assert_int_equal(editor->dialog, DIALOG_NAME);
    cart_frame_with((Input){.text = "My Ring"});
    tap_key(KEY_RETURN, false);
    tap_key(KEY_MINUS, false);
    tap_key(KEY_S, true);
    assert_contains(save_read("my-ring.track"), "width 26");
    assert_null(save_read("editor-draft.txt"));
}

TEST(the_blank_loop_can_grow_on_every_side) {
    const Editor *editor = &open_editor("room")->editor;
    for (int i = 0; i < 3; i++) tap_key(KEY_Q, false);
    drag(editor, before.points[6].at, near_middle(-200, -90));
    assert_true(is_near(editor->track.points[6].at, near_middle(-200, -90), 3));
}

TEST(a_loop_can_also_begin_on_a_single_screen) {
    const Game *game = open_game("single", NULL);
    choose_row(4);
    choose_row(-2);
    assert_true(cache_from(&game->editor.track)->course.single_screen);
}

TEST(walls_and_ramps_are_placed_and_lengthened) {
    const Editor *editor = &open_editor("walls")->editor;
    tap_key(KEY_8, false);
    click(editor, near_middle(0, -52));
    tap_key(KEY_EQUALS, false);
    tap_key(KEY_9, false);
    click(editor, near_middle(16, -36));
    tap_key(KEY_MINUS, false);
    assert_contains(save_read("editor-draft.txt"), "wall 1024 972 80\nramp 1040 988 30\n");
}

TEST(the_palette_chooses_the_kind_and_has_more_pages) {
    const Editor *editor = &open_editor("palette")->editor;
    tap_key(KEY_5, false);
    click(editor, editor_world_at(editor, vec2(225, TOOLBAR_H + 8))); // the arrow
    click(editor, editor_world_at(editor, vec2(42, TOOLBAR_H + 8)));  // the third of that page
    assert_int_equal(editor->track.thing_count, 0);
    click(editor, near_middle(0, 0));
    assert_int_equal(editor->track.things[0].subtype, IGLOO);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_moves_a_point_and_is_one_edit),
        cmocka_unit_test(the_tools_add_resize_and_erase),
        cmocka_unit_test(the_start_moves_and_the_direction_reverses),
        cmocka_unit_test(a_pad_alone_places_a_thing),
        cmocka_unit_test(any_hundred_edits_undo_and_redo_exactly),
        cmocka_unit_test(unsaved_work_survives_and_is_not_dropped_without_asking),
        cmocka_unit_test(saving_asks_before_it_replaces_a_file),
        cmocka_unit_test(an_unedited_track_is_saved_byte_for_byte),
        cmocka_unit_test(a_typed_name_is_kept_whole),
        cmocka_unit_test(a_test_drive_returns_to_the_same_view_and_the_rivals_race),
        cmocka_unit_test(the_first_save_asks_for_a_name_and_the_next_does_not),
        cmocka_unit_test(the_blank_loop_can_grow_on_every_side),
        cmocka_unit_test(a_loop_can_also_begin_on_a_single_screen),
        cmocka_unit_test(walls_and_ramps_are_placed_and_lengthened),
        cmocka_unit_test(the_palette_chooses_the_kind_and_has_more_pages),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failures;
}
