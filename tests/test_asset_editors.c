// The editors of sprites, the map, effects and music, worked through the window.
#include "desktop/screens/dialog.h"
#include "desktop/screens/editor_host.h"
#include "runtime/console/sheet.h"
#include "studio/project/new_cart.h"
#include "tests/harness.h"
#include "tests/shell_driver.h"
#include "tests/testing.h"

#include <fcntl.h>
#include <sys/stat.h>

enum { RED = 0xD04648, WHITE = 0xDEEED6 }; // colours 6 and 15

static const char CODE[] = "#include \"cart.h\"\n"
                           "static struct { int x; } state;\n"
                           "static void tic(void) {\n"
                           "    state.x += btn(RIGHT);\n"
                           "    cls(0);\n"
                           "    spr(0, 0, 0, .scale = 8);\n"
                           "    watch(\"x\", state.x);\n"
                           "    watch(\"corner\", peek4(0));\n"
                           "}\n"
                           "CART(state, .tic = tic);\n";

static const char SPRITES[] = "sprite 0 # mine\r\n........\r\n.1\r\n";

static char stem[256];

static const char *file(const char *ending) {
    return temp_text("%s.%s", stem, ending);
}

static void open_in(const char *cart, Tab tab) {
    static char path[256];
    snprintf(path, sizeof path, "%s", cart);
    window_start(
        (AppOptions){path, .opens_editor = true, .mute = true, .run.data_dir = scratch("editors")});
    resize(1280, 720);
    click((const char *[]){"Lesson", "Code", "Sprites", "Map", "Effects", "Music"}[tab]);
}

static void edit(const char *name, const char *sprites, Tab tab) {
    snprintf(stem, sizeof stem, "%s", scratch(name));
    if (sprites) scratch_file(temp_text("%s.sprites", name), sprites);
    open_in(scratch_file(temp_text("%s.c", name), CODE), tab);
}

static AssetPane *pane(void) {
    return asset_pane_of(shell);
}

// The memory of the running cart, and not the editor's.
static const uint8_t *cart_ram(void) {
    return session_machine(shell->session)->now.console.ram;
}

static void save(void) {
    tap_action(DO_SAVE);
    ticks(8);
}

static void taps(Chord chord, int count) {
    while (count-- > 0) tap(chord);
}

// ---- Sprites

static void stroke(int from_x, int from_y, int to_x, int to_y) {
    float size = (float)pane()->sprites.painter.bounds.w;
    drag("canvas", vec2_scale(vec2((float)from_x + 0.5f, (float)from_y + 0.5f), 1 / size),
         vec2_scale(vec2((float)to_x + 0.5f, (float)to_y + 0.5f), 1 / size));
}

// The first rows of a sprite as the cart has it, with a slash after each.
static const char *sprite(int id, int rows) {
    static char text[8 * 9 + 1];
    for (int i = 0; i < 9 * rows; i++) {
        int color = nibble_get(cart_ram() + RAM_SPRITES + id * SPRITE_BYTES, i / 9 * 8 + i % 9 % 8);
        text[i] = (char)(i % 9 == 8 ? '/' : ".123456789abcdef"[color]);
    }
    text[9 * rows] = '\0';
    return text;
}

TEST(a_stroke_shows_in_the_editor_and_in_the_same_drive_and_is_saved_as_one_letter) {
    edit("first", SPRITES, TAB_SPRITES);
    hold_for(ON(RIGHT), 5);
    assert_true(watched("x") == 0 && shows_text("Keys go to the editor"));
    tap(ON(ESCAPE));
    hold_for(ON(RIGHT), 30);
    tap_action(DO_PAUSE);
    click("colour 6");
    stroke(0, 0, 0, 0);
    assert_true(watched("x") == 30 && watched("corner") == 6);
    assert_true(count_color(widget("canvas"), RED) > 40 * 40);
    assert_int_equal(count_color(widget("Tiled"), RED), 9 * 4 * 4);
    assert_int_equal(pixel_at(shell->ui.cart_view.x, shell->ui.cart_view.y), RED);
    assert_string_equal(text_of(file("sprites")), SPRITES);
    save();
    assert_string_equal(text_of(file("sprites")), "sprite 0 # mine\r\n6.......\r\n.1\r\n");
    assert_true(!text_of(file("sounds")) && !text_of(file("music")) && watched("corner") == 6);
}

TEST(each_tool_draws_its_shape_and_is_one_step_to_undo) {
    edit("tools", NULL, TAB_SPRITES);
    stroke(0, 0, 3, 0);
    tap(ON(L));
    stroke(0, 1, 2, 3);
    click("Box");
    stroke(7, 3, 4, 1);
    assert_string_equal(sprite(0, 4), "ffff..../f...ffff/.f..f..f/..f.ffff/");
    click("colour 2");
    tap(ON(F));
    stroke(5, 2, 5, 2);
    assert_string_equal(sprite(0, 3), "ffff..../f...ffff/.f..f22f/");
    taps(CTRL | ON(Z), 2);
    assert_string_equal(sprite(0, 2), "ffff..../f......./");
    tap(CTRL | ON(Y));
    assert_string_equal(sprite(0, 3), "ffff..../f...ffff/.f..f..f/");

    tap(ON(I));
    stroke(0, 0, 0, 0);
    tap(ON(DELETE));
    tap(ON(E));
    stroke(0, 0, 4, 4);
    assert_string_equal(sprite(0, 5), ".fff..../f...f.../f...f.../f...f.../.fff..../");
    tap(ON(O));
    stroke(0, 0, 4, 4);
    assert_string_equal(sprite(0, 2), ".fff..../fffff.../");
    taps(CTRL | ON(Z), 20);
    assert_false(project_is_modified(&shell->session->project));
}

TEST(a_selection_moves_over_other_pixels_without_harming_them_and_flips_and_turns) {
    edit("moves", "sprite 0\n12..5...\n3.......\n", TAB_SPRITES);
    tap(ON(S));
    stroke(0, 0, 1, 1);
    stroke(0, 0, 4, 0);
    assert_string_equal(sprite(0, 2), "....12../....3.../");
    taps(CTRL | ON(RIGHT), 2);
    assert_string_equal(sprite(0, 2), "....5.12/......3./");
    tap(ON(R));
    assert_string_equal(sprite(0, 2), "....5.31/.......2/");
    tap(ON(V));
    tap(CTRL | ON(C));
    tap(ON(P));
    tap(ON(H));
    assert_string_equal(sprite(0, 2), "2..5..../13....../");
    tap_with_shift(ON(RIGHT));
    tap(CTRL | ON(V));
    assert_string_equal(sprite(1, 2), ".2....../31....../");
}

TEST(turning_and_pasting_cut_nothing_off_and_escape_takes_back_a_shape) {
    edit("whole", "sprite 0\n.......1 2\n.......3\n.......4\n", TAB_SPRITES);
    tap(ON(S));
    stroke(7, 0, 7, 2);
    tap(ON(R));
    assert_string_equal(sprite(0, 2), ".....431/......../");
    tap(ON(EQUALS));
    tap(CTRL | ON(C));
    tap(ON(MINUS));
    tap_with_shift(ON(DOWN));
    tap(CTRL | ON(V));
    assert_string_equal(sprite(17, 1), "2......./");

    tap(ON(L));
    tap(ON(SPACE));
    taps(ON(LEFT), 3);
    assert_string_not_equal(sprite(16, 3), ".....431/......../......../");
    tap(ON(ESCAPE));
    assert_string_equal(sprite(16, 3), ".....431/......../......../");
    assert_true(shows_text("Keys go to the editor"));
}

TEST(keys_alone_draw_and_set_flags_on_a_larger_canvas) {
    edit("keys", NULL, TAB_SPRITES);
    taps(ON(EQUALS), 5);
    assert_int_equal(pane()->sprites.painter.bounds.w, 64);
    taps(ON(MINUS), 2);
    tap(ON(LEFTBRACKET));
    tap(ON(L));
    taps(ON(RIGHT), 6);
    tap(ON(SPACE));
    taps(ON(RIGHT), 3);
    tap(ON(SPACE));
    tap(ON(2));
    drag("red", vec2(0.5f, 0.5f), vec2(2, 0.5f));
    save();
    const char *text = text_of(file("sprites"));
    assert_true(starts_with(text, "sprite 0\n......ee ee......\n........ ........\n"));
    assert_contains(text, "\nflag 0 2\nflag 1 2\nflag 16 2\nflag 17 2\n");
    assert_contains(text, " ffd45e deeed6\n");
    taps(CTRL | ON(Z), 3);
    assert_string_equal(sprite(0, 1), "......../");
}

TEST(the_sheet_goes_out_as_a_png_and_comes_back_and_a_png_sheet_is_never_overwritten) {
    edit("out", "sprite 1\n123456789abcdef", TAB_SPRITES);
    tap(ON(U));
    char *exported = copy_text(strchr(shell->toast.message, '/'));
    edit("in", NULL, TAB_SPRITES);
    tap_with_shift(ON(DOWN));
    send_drop(exported);
    ticks(2);
    assert_contains(shell->toast.message, "16 by 32 sprites, from sprite 0 on");
    assert_int_equal(pane()->focus.sprite, 0);
    assert_string_equal(sprite(2, 1), "9abcdef./");
    tap(ON(N));
    type_text("/no/such.png\n");
    assert_contains(shell->dialog->text, "/no/such.png: ");

    assert_int_equal(rename(exported, scratch("drawn.png")), 0);
    edit("drawn", NULL, TAB_SPRITES);
    uint64_t stamp = file_stamp(file("png"));
    assert_true(shows_text("Sprite 1"));
    tap_with_shift(ON(LEFT));
    stroke(0, 0, 0, 0);
    tap(CTRL | ON(Z));
    assert_false(project_is_modified(&shell->session->project));
    tap(CTRL | ON(Y));
    save();
    assert_true(watched("corner") == 15 && file_stamp(file("png")) == stamp);
    assert_contains(text_of(file("sprites")), "f....... 12345678 9abcdef.");

    assert_int_equal(remove(file("sprites")), 0);
    ticks(14);
    assert_int_equal(pane_view(pane())[RAM_SPRITES], 0);
    stroke(1, 0, 1, 0);
    assert_int_equal(utimensat(AT_FDCWD, file("png"), (struct timespec[]){{1, 0}, {1, 0}}, 0), 0);
    ticks(14);
    assert_contains(shell->toast.message, "drawn.png has changed, but your unsaved sheet");
    free(exported);
}

TEST(a_low_window_has_the_canvas_and_the_palette_in_view_together) {
    edit("low", NULL, TAB_SPRITES);
    resize(800, 600);
    click("colour 6");
    stroke(7, 7, 7, 7);
    assert_true(ends_with(sprite(0, 8), "/.......6/") && !has_widget("scroll bar"));
}

// ---- The map

static void stroke_cells(const char *name, float size, Rect from_to) {
    Rect box = widget(name);
    Vec2 cell = vec2(size / (float)box.w, size / (float)box.h);
    drag(name, vec2(((float)from_to.x + 0.5f) * cell.x, ((float)from_to.y + 0.5f) * cell.y),
         vec2(((float)from_to.w + 0.5f) * cell.x, ((float)from_to.h + 0.5f) * cell.y));
}

TEST(the_map_takes_stamps_boxes_and_fills_and_shows_flags_and_the_cell) {
    edit("town", "sprite 2\nffffffff\nflag 2 0\nmap 0 0 # home\n9\n", TAB_MAP);
    stroke_cells("tiles", 16, (Rect){1, 0, 2, 1});
    stroke_cells("map", 16, (Rect){1, 0, 3, 0});
    assert_true(shows_text("Cell 3, 0: tile 1") && count_color(widget("map"), WHITE) > 10);
    int red_tint = (int)pixel_at(widget("map").x + 2 * 16 + 8, widget("map").y + 8) >> 16;
    tap(ON(0));
    assert_true((int)pixel_at(widget("map").x + 2 * 16 + 8, widget("map").y + 8) >> 16 >
                red_tint + 50);
    stroke_cells("tiles", 16, (Rect){5, 0, 5, 0});
    tap(ON(B));
    stroke_cells("map", 16, (Rect){0, 2, 2, 2});
    tap(ON(F));
    stroke_cells("map", 16, (Rect){0, 1, 0, 1});
    save();
    assert_string_equal(text_of(file("sprites")), "sprite 2\nffffffff\nflag 2 0\nmap 0 0 # home\n"
                                                  "9 1 2 1 2\n5 17 18 17 18\n5 5 5\n");
}

TEST(fills_stay_within_the_selection) {
    edit("pen", "map 0 7\n1 1 1 1 1 1 1 1\n", TAB_MAP);
    tap(ON(S));
    stroke_cells("map", 16, (Rect){2, 5, 5, 11});
    tap(ON(F));
    stroke_cells("map", 16, (Rect){3, 5, 3, 5});
    stroke_cells("map", 16, (Rect){3, 11, 3, 11});
    stroke_cells("map", 16, (Rect){9, 9, 9, 9});
    for (int i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++) {
        Point cell = {i % MAP_WIDTH, i / MAP_WIDTH};
        assert_int_equal(cart_ram()[RAM_MAP + i], rect_contains((Rect){2, 5, 4, 7}, cell) ||
                                                      rect_contains((Rect){0, 7, 8, 1}, cell));
    }
}

TEST(the_map_pans_and_zooms_to_its_far_corner) {
    edit("far", NULL, TAB_MAP);
    drag("whole map", vec2(0.5f, 0.5f), vec2(2, 2));
    drag("map", vec2(0.995f, 0.995f), vec2(0.995f, 0.995f));
    assert_int_equal(cart_ram()[RAM_MAP + MAP_WIDTH * MAP_HEIGHT - 1], 1);
    tap(ON(G));
    drag("map", vec2(0.1f, 0.5f), vec2(0.9f, 0.5f));
    assert_true(pane()->map.scroll.x < MAP_WIDTH * 16 - widget("map").w * 3 / 2);
    taps(ON(MINUS), 4);
    assert_true(MAP_WIDTH * pane()->map.cell_size <= widget("map").w);
    assert_true(pane()->map.scroll.x == 0 && pane()->map.scroll.y == 0);
}

// ---- Effects and music

// What the editor's own chip is told for a channel: 0 if it is silent.
static int heard_hz(int channel) {
    const uint8_t *reg = pane()->preview.ram + RAM_REGISTERS + channel * REGISTER_BYTES;
    return reg[1] >> 4 ? reg[0] | (reg[1] & 15) << 8 : 0;
}

TEST(an_envelope_is_drawn_looped_and_heard_and_the_keyboard_is_a_piano) {
    edit("beep", NULL, TAB_EFFECTS);
    assert_true(shows_text("Empty.") && heard_hz(0) == 0);
    drag("volume", vec2(0.01f, 0.01f), vec2(15.5f / 30, 0.99f));
    assert_int_equal(heard_hz(0), 262);
    drag("chord", vec2(1.5f / 30, 0.53f), vec2(1.5f / 30, 0.53f));
    drag("chord loop", vec2(0.01f, 0.5f), vec2(1.5f / 30, 0.5f));
    save();
    assert_string_equal(
        text_of(file("sounds")),
        "waveform 0 ffffffffffffffff0000000000000000\n\neffect 0\nspeed -1\n"
        "volume 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0 2 1 1 0\nchord loop 0 7 end 0\n");
    open_in(file("c"), TAB_EFFECTS);
    click("chord loop");
    assert_int_equal(effect_read(cart_ram(), 0).envelopes[CHORD_ENVELOPE].levels[2], 0);
    tap(ON(DOWN));
    ticks(60);
    assert_int_equal(heard_hz(0), 0);
    tap(ON(N));
    ticks(3);
    assert_int_equal(heard_hz(0), 440);
    assert_true(count_color(widget("key A4"), ACCENT) > 100);
    click("Triangle");
    assert_int_equal(cart_ram()[RAM_WAVEFORMS + 1], 0x32);
}

TEST(a_finger_scrolls_by_dragging_between_the_controls_and_needs_no_keys_to_clear) {
    edit("finger", NULL, TAB_EFFECTS);
    click("Coin");
    click("Clear");
    assert_false(effect_is_defined(cart_ram(), 0));
    resize(800, 600);
    Rect volume = widget("volume");
    SDL_MouseButtonEvent touch = {SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID,
                                  .button = SDL_BUTTON_LEFT, .x = volume.x + 200,
                                  .y = volume.y - 8};
    SDL_PushEvent(&(SDL_Event){.button = touch});
    send_mouse(SDL_MOUSEMOTION, touch.x, touch.y - 50);
    send_mouse(SDL_MOUSEBUTTONUP, touch.x, touch.y - 50);
    ticks(2);
    assert_int_equal(widget("volume").y, volume.y - 50);
}

TEST(each_preset_sounds_varies_and_leaves_other_effects_alone) {
    snprintf(stem, sizeof stem, "%s", scratch("starts"));
    scratch_file("starts.sounds", "effect 9 # hisses, on the empty waveform 0\n");
    edit("starts", NULL, TAB_EFFECTS);
    static const char *const STARTS[] = {"Coin", "Jump", "Hit", "Explosion", "Engine"};
    for (int i = 0; i < COUNT(STARTS); i++) {
        click(STARTS[i]);
        assert_true(heard_hz(0) > 0);
        Effect plain = effect_read(cart_ram(), i);
        click(STARTS[i]);
        Effect varied = effect_read(cart_ram(), i);
        assert_memory_not_equal(&plain, &varied, offsetof(Effect, speed));
        tap(ON(PAGEDOWN));
    }
    assert_true(bytes_are_zero(cart_ram() + RAM_WAVEFORMS, WAVEFORM_BYTES));
}

static void rename_to(const char *name) {
    click("Rename");
    type_text(temp_text("%s\n", name));
}

TEST(effects_and_patterns_have_names_which_are_undone_and_saved_as_comments) {
    scratch_file("named.sounds", "EFFECT 0\t#  horn : a friendly one\r\nvolume 9 0\r\n");
    scratch_file("named.music", "pattern 1\n@0 C4\ntrack 0\nframe 1\n");
    edit("named", NULL, TAB_EFFECTS);
    assert_true(shows_text("Effect 0 horn") && shows_text("Track 0 plays it"));
    rename_to("siren");
    rename_to("a mistake");
    tap(CTRL | ON(Z));
    click("Music");
    rename_to("the chorus");
    assert_true(shows_text_in(widget("Pattern value"), "1 the chorus"));
    assert_true(shows_text_in(widget("Effect value"), "0 siren"));
    save();
    assert_string_equal(text_of(file("sounds")),
                        "EFFECT 0\t#  siren : a friendly one\r\nvolume 9 0\r\n");
    assert_true(starts_with(text_of(file("music")), "pattern 1 # the chorus\n@0 C4\n"));

    const char *lua = scratch_file("named.lua", "function TIC() end\n");
    open_in(lua, TAB_EFFECTS);
    click("Bell");
    save();
    open_in(scratch("named.lua"), TAB_EFFECTS);
    assert_true(shows_text("Effect 0 bell"));
}

TEST(an_effect_that_the_tune_plays_is_replaced_only_after_a_warning) {
    scratch_file("warned.sounds", "effect 0\nvolume 9 0\n");
    scratch_file("warned.music", "pattern 1\n@0 C4\ntrack 3\nframe 0 1\n");
    edit("warned", NULL, TAB_EFFECTS);
    click("Explosion");
    assert_true(shows_text("Press again to replace it") && shows_text("Track 3 plays"));
    assert_int_equal(effect_read(cart_ram(), 0).envelopes[VOLUME_ENVELOPE].levels[0], 9);
    click("Explosion");
    assert_int_equal(effect_read(cart_ram(), 0).envelopes[VOLUME_ENVELOPE].levels[0], 15);
}

TEST(each_instrument_sounds_and_takes_an_empty_effect_once) {
    static const char *const NAMES[] = {"Lead", "Bass", "Pad",   "Pluck",
                                        "Bell", "Kick", "Snare", "Hat"};
    scratch_file("band.sounds", "effect 0 # crash\n");
    edit("band", NULL, TAB_MUSIC);
    for (int i = 0; i < 2 * COUNT(NAMES); i++) {
        click(NAMES[i % COUNT(NAMES)]);
        assert_true(heard_hz(0) > 0);
        assert_int_equal(pane()->music.instrument, 1 + i % COUNT(NAMES));
    }
    save();
    assert_contains(text_of(file("sounds")), "effect 8 # hat\n");
}

TEST(live_shows_the_map_and_the_palette_that_the_cart_has_made) {
    open_in(
        scratch_file(
            "live.lua",
            "function TIC() mset(0, 0, 7) poke(0x3FC0, 200) poke(0x3FC1, 1) poke(0x3FC2, 2) end"),
        TAB_MAP);
    assert_int_equal(count_color(widget("map"), 0xC80102), 0);
    click("Live");
    assert_true(count_color(widget("map"), 0xC80102) > 1000);
    assert_true(shows_text("in the running cart, tile 7"));
    assert_false(project_is_modified(&shell->session->project));
}

static Vec2 roll_place(int row, int note) {
    Rect box = widget("roll");
    int above_bottom = (note - pane()->music.lowest_note) * 8 + 4;
    return vec2(((float)row + 0.5f) / 64, 1 - (float)above_bottom / (float)box.h);
}

TEST(a_tune_is_entered_by_mouse_and_keys_and_arranged) {
    edit("tune", NULL, TAB_MUSIC);
    drag("roll", roll_place(0, MIDDLE_C), roll_place(1, MIDDLE_C));
    assert_int_equal(heard_hz(0), 262);
    taps(ON(RIGHT), 4);
    click("channel 0");
    assert_true(count_color(widget("roll"), 0xFF8AD8) > 50);
    tap(ON(C));
    tap(ON(B));
    tap(ON(LEFT));
    tap(ON(UP));
    taps(ON(SLASH), 2);
    assert_true(shows_text("adds 0, 4 and 7 semitones"));
    tap(CTRL | ON(A));
    tap(CTRL | ON(C));
    tap(ON(F));
    click("frame 1 channel 2");
    tap(CTRL | ON(V));
    click("Tempo up");
    drag("Rows value", vec2(0, 0.5f), vec2(-128.0f / (float)widget("Rows value").w, 0.5f));
    save();
    assert_string_equal(text_of(file("music")),
                        "pattern 1\n@0 C4 . off . | E4 G#4/chord=47 . .\n\n"
                        "pattern 2\n@0 C4 . off . | E4 G#4/chord=47 . .\n\n"
                        "track 0\ntempo 151\nrows 32\nframe 1 0 0 0\nframe 1 0 2 0\n");
    assert_contains(text_of(file("sounds")), "effect 0\n");
}

TEST(music_plays_from_the_cursor_with_a_playhead_and_a_channel_can_be_muted) {
    scratch_file("band.music", "effect 0\npattern 1\nC4 . . . A4\npattern 2\nC3 . . . A3\n"
                               "track 0\nrows 8\nframe 1 2\nframe 2 1\n");
    edit("band", NULL, TAB_MUSIC);
    drag("ruler", vec2(4.5f / 8, 0.5f), vec2(4.5f / 8, 0.5f));
    tap(ON(SPACE));
    assert_true(heard_hz(0) == 440 && heard_hz(1) == 220);
    int playhead = widget("playhead").x;
    click("mute 1");
    ticks(8);
    assert_true(heard_hz(0) == 440 && heard_hz(1) == 0 && widget("playhead").x > playhead);
    ticks(18);
    assert_true(pane()->focus.frame == 1 && heard_hz(0) == 131);
    tap(ON(L));
    ticks(55);
    assert_true(pane()->focus.frame == 1 && heard_hz(0) == 131);
    tap(ON(SPACE));
    assert_true(heard_hz(0) == 0 && !project_is_modified(&shell->session->project));
}

// ---- The files

TEST(undoing_goes_to_the_tab_of_the_step) {
    edit("steps", NULL, TAB_SPRITES);
    stroke(0, 0, 0, 0);
    click("Music");
    tap(CTRL | ON(Z));
    assert_true(shell->tab == TAB_SPRITES && watched("corner") == 0);
}

TEST(a_warning_is_not_repeated_for_each_edit) {
    edit("quiet", NULL, TAB_MUSIC);
    assert_contains(shell->toast.message, "the sprite sheet is empty");
    shell->toast.message[0] = '\0';
    tap(ON(Z));
    assert_true(project_is_modified(&shell->session->project) && !shell->toast.message[0]);
}

TEST(unsaved_art_is_on_disk_within_moments_and_is_back_the_next_time) {
    edit("draft", SPRITES, TAB_SPRITES);
    stroke(0, 0, 0, 0);
    ticks(7);
    assert_contains(text_of(pane()->assets.documents[ASSET_SPRITES]->draft.path), "f.......");
    open_in(file("c"), TAB_CODE);
    assert_true(watched("corner") == 15);
    assert_string_equal(text_of(file("sprites")), SPRITES);
}

TEST(a_change_on_disk_is_taken_in_or_asked_about_and_a_broken_file_is_left_alone) {
    edit("shared", SPRITES, TAB_SPRITES);
    write_and_wait(file("sprites"), "sprite 0\n6\n");
    assert_true(count_color(widget("canvas"), RED) > 40 * 40);
    stroke(0, 0, 0, 0);
    write_and_wait(file("sprites"), "sprite 0\n7 # theirs\n");
    click("Decide later");
    save();
    assert_string_equal(text_of(file("sprites")), "sprite 0\n7 # theirs\n");
    click("Load the one on disk");
    assert_true(watched("corner") == 7);

    write_and_wait(file("sprites"), "sprite 0\nxyz\n");
    assert_true(has_widget("asset problem") && shows_text("shared.sprites:2: "));
    tap(ON(SPACE));
    save();
    assert_string_equal(text_of(file("sprites")), "sprite 0\nxyz\n");
}

TEST(a_lua_cart_keeps_its_own_sections_and_runs_new_art_without_unsaved_code) {
    snprintf(stem, sizeof stem, "%s", scratch("moon"));
    open_in(scratch_file("moon.lua", "function TIC() spr(0, 0, 0) watch('corner', pix(0, 0)) end\n"
                                     "-- <TILES>\n-- 000:1\n-- </TILES>\n"),
            TAB_CODE);
    tap_action(DO_EDIT);
    type_text("oops ");
    click("Sprites");
    stroke(0, 0, 0, 0);
    assert_true(watched("corner") == 15 && !shell->session->problem.message[0]);
    tap(CTRL | ON(Z));
    assert_true(watched("corner") == 1);
    click("Bank up");
    stroke(1, 0, 1, 0);
    click("Code");
    tap_action(DO_EDIT);
    taps(ON(BACKSPACE), 5);
    save_and_wait();
    assert_contains(text_of(file("lua")),
                    " end\n-- <TILES>\n-- 000:1\n-- </TILES>\n\n-- <TILES1>\n-- 000:0f00");
    assert_int_equal(shell->session->program->code->banks[1].ram[RAM_SPRITES], 0xF0);
}

TEST(art_leaves_a_lua_carts_typing_undoable_and_merges_with_code_from_another_editor) {
    snprintf(stem, sizeof stem, "%s", scratch("both"));
    open_in(scratch_file("both.lua", "function TIC() watch('n', 1) end\n"), TAB_CODE);
    tap_action(DO_EDIT);
    type_text("oops");
    click("Sprites");
    stroke(0, 0, 0, 0);
    click("Code");
    tap_action(DO_EDIT);
    tap(CTRL | ON(Z));
    click("Sprites");

    write_and_wait(file("lua"), "function TIC() spr(0, 0, 0) watch('n', pix(0, 0)) end\n");
    assert_true(!project_conflict(&shell->session->project) && watched("n") == 15);
    save_and_wait();
    assert_true(starts_with(text_of(file("lua")), "function TIC() spr(0, 0, 0) watch('n', "
                                                  "pix(0, 0)) end\n\n-- <TILES>\n-- 000:f0"));
    stroke(1, 0, 1, 0);
    write_and_wait(file("lua"), "function TIC() end\n\n-- <TILES>\n-- 000:1\n-- </TILES>\n");
    assert_non_null(project_conflict(&shell->session->project));
}

TEST(code_that_another_editor_saves_in_mid_stroke_is_kept_with_the_whole_stroke) {
    snprintf(stem, sizeof stem, "%s", scratch("midway"));
    open_in(scratch_file("midway.lua", "function TIC() end\n"), TAB_SPRITES);
    Rect canvas = widget("canvas");
    send_mouse(SDL_MOUSEBUTTONDOWN, canvas.x + 2, canvas.y + 2);
    for (int x = 1; x < 8; x++) {
        // The file is found changed by the periodic check, or by a save just before a move.
        if (x % 2)
            scratch_file("midway.lua", temp_text("function TIC() cls(%d) end\n", x * 11 * x));
        ticks(x == 7 ? 0 : 4);
        if (x == 7) send_key(CTRL | ON(S), true);
        send_mouse(SDL_MOUSEMOTION, canvas.x + x * canvas.w / 8 + 2, canvas.y + 2);
    }
    send_mouse(SDL_MOUSEBUTTONUP, canvas.x + canvas.w - 2, canvas.y + 2);
    ticks(2);
    save();
    assert_contains(text_of(file("lua")), "cls(539) end\n");
    assert_contains(text_of(file("lua")), "-- 000:ffffffff00");
}

TEST(an_error_in_one_file_leaves_the_other_files_editable) {
    scratch_file("half.music", "pattern 1\nC4 oops\n");
    edit("half", "sprite 0\nxyz\n", TAB_EFFECTS);
    click("Coin");
    click("Music");
    assert_true(shows_text("half.music:2: "));
    tap(ON(Z));
    click("Map");
    assert_true(shows_text("half.sprites:2: "));
    save();
    assert_contains(text_of(file("sounds")), "effect 0");
    assert_string_equal(text_of(file("music")), "pattern 1\nC4 oops\n");
    assert_string_equal(text_of(file("sprites")), "sprite 0\nxyz\n");

    write_and_wait(file("sprites"), SPRITES);
    click("Sprites");
    stroke(0, 0, 0, 0);
    save();
    assert_contains(text_of(file("sprites")), "f.......");
}

TEST(an_error_in_a_lua_carts_section_locks_only_the_tabs_that_need_it) {
    static const struct {
        const char *section;
        bool locks_art, locks_effects, locks_music;
    } CASES[] = {
        {"TILES", true, false, false},    {"MAP3", true, false, false},
        {"FLAGS", true, false, false},    {"PALETTE", true, false, false},
        {"WAVES", false, true, true},     {"SFX", false, true, true},
        {"PATTERNS", false, false, true}, {"TRACKS", false, false, true},
    };
    for (int i = 0; i < (int)(sizeof CASES / sizeof *CASES); i++) {
        const char *name = CASES[i].section;
        char *cart =
            new_text("function TIC() end\n-- <%s>\n-- 000:z0\n-- 001:12\n-- </%s>\n", name, name);
        snprintf(stem, sizeof stem, "%s", scratch(name));
        open_in(scratch_file(temp_text("%s.lua", name), cart), TAB_MUSIC);
        assert_int_equal(has_widget("asset problem"), CASES[i].locks_music);
        click("Effects");
        assert_int_equal(has_widget("asset problem"), CASES[i].locks_effects);
        if (!CASES[i].locks_effects) click("Coin");
        click("Sprites");
        assert_int_equal(has_widget("asset problem"), CASES[i].locks_art);
        if (!CASES[i].locks_art) stroke(0, 0, 0, 0);
        save();
        const char *saved = text_of(file("lua"));
        assert_true(starts_with(saved, "function TIC() end\n"));
        assert_contains(saved, strchr(cart, '<'));
        assert_true(CASES[i].locks_effects || strstr(saved, "-- <SFX>\n-- 000:"));
        assert_true(CASES[i].locks_art || strstr(saved, "-- <TILES>\n-- 000:f0"));
        free(cart);
    }
}

TEST(a_copy_opens_at_the_bank_and_the_sprite_that_were_chosen) {
    static const char CART[] = "\x05\x12\0\0function TIC() end" // the code
                               "\x21\x01\0\0\x77";              // the tiles of bank 1
    file_write(scratch("binary.tic"), (Bytes){CART, sizeof CART - 1}, &(LoadError){""});
    open_in(scratch("binary.tic"), TAB_SPRITES);
    click("Bank up");
    tap_with_shift(ON(RIGHT));
    click("Edit this");
    click("Copy");
    assert_true(program_is_editable(shell->session->program));
    assert_true(pane()->focus.bank == 1 && shows_text("Sprite 1"));
}

TEST(a_sheet_with_two_equal_colours_is_unchanged_by_export_and_import) {
    static const char CART[] = "function TIC() end\n\n-- <TILES>\n-- 001:3336\n-- </TILES>\n\n"
                               "-- <PALETTE>\n-- 000:140c1c44243430346d140c1c854c30346524d04648\n"
                               "-- </PALETTE>\n";
    open_in(scratch_file("twins.lua", CART), TAB_SPRITES);
    click("Export PNG");
    click("Import PNG");
    click("Import");
    assert_contains(shell->toast.message, "has replaced 16 by 32 sprites");
    assert_false(project_is_modified(&shell->session->project));
}

TEST(a_cart_that_loops_is_not_run_again_for_each_stroke) {
    snprintf(stem, sizeof stem, "%s", scratch("stuck"));
    open_in(scratch_file("stuck.lua", "function TIC() while true do end end\n"), TAB_SPRITES);
    const Program *program = shell->session->program;
    for (int x = 0; x < 3; x++) stroke(x, 0, x, 0);
    save();
    assert_contains(text_of(file("lua")), "-- 000:fff0");
    assert_true(shell->session->program == program && shows_text("only after a restart"));
}

TEST(a_c_cart_has_no_assets_to_edit_until_it_compiles_and_so_names_them) {
    static const char NAMED[] = "#include \"cart.h\"\nstatic void tic(void) {}\n"
                                "CART_STATELESS(.tic = tic, .assets = \"art\");\n";
    snprintf(stem, sizeof stem, "%s", scratch("named"));
    open_in(scratch_file("named.c", temp_text("%s oops", NAMED)), TAB_SPRITES);
    tap(ON(SPACE));
    assert_true(has_widget("asset problem") && !project_is_modified(&shell->session->project));
    write_and_wait(file("c"), NAMED);
    stroke(0, 0, 0, 0);
    save();
    assert_true(text_of(scratch("art.sprites")) && !text_of(file("sprites")));
}

TEST(a_built_in_cart_shows_all_and_offers_a_copy_and_what_is_copied_outlasts_it) {
    open_in("popcalypse", TAB_MUSIC);
    assert_true(count_color(widget("roll"), 0xFF8AD8) > 500);
    click("Sprites");
    char *before = copy_text(sprite(0, 8));
    tap(CTRL | ON(X));
    assert_true(shows_text("is read-only"));
    assert_memory_equal(pane_view(pane()) + RAM_SPRITES, cart_ram() + RAM_SPRITES, SPRITE_BYTES);
    assert_true(shell_open_cart(shell, "drift", NULL));
    shell_show_tab(shell, TAB_SPRITES);
    tap_action(DO_EDIT);
    assert_true(shell->tab == TAB_SPRITES && shows_text("my_drift.sprites"));
    tap(CTRL | ON(V));
    assert_string_equal(sprite(0, 8), before);
    free(before);
}

// Whatever is pressed, in whatever order, the files must load as what the editors show.
TEST(random_keys_and_drags_leave_files_that_load_and_can_all_be_undone) {
    static const char *const REGIONS[TAB_COUNT] = {
        [TAB_SPRITES] = "canvas", [TAB_MAP] = "map", [TAB_EFFECTS] = "pitch", [TAB_MUSIC] = "roll"};
    snprintf(stem, sizeof stem, "%s", scratch("monkey"));
    assert_true(new_cart(stem, (Template){.starter = "game"}, &(LoadError){""}));
    open_in(file("c"), TAB_SPRITES);
    tap_action(DO_PAUSE);
    uint64_t dice = 1;
    for (int i = 0; i < 480; i++) {
        dice = hash_bytes(dice, &i, sizeof i);
        if (i % 60 == 0) shell_show_tab(shell, TAB_SPRITES + i / 60 % 4);
        if (i % 60 == 0) ticks(1);
        const Command *command = pane_command(pane(), 9 + (int)(dice % 70));
        if (!command || dice >> 20 & 1) {
            drag(REGIONS[shell->tab],
                 vec2((float)(dice >> 24 & 63) / 65, (float)(dice >> 30 & 63) / 65),
                 vec2((float)(dice >> 36 & 63) / 50 - 0.1f, (float)(dice >> 42 & 63) / 50 - 0.1f));
        } else if (command->shortcut &&
                   !has_ending(command->label ? command->label : "", "PNG Rename")) {
            Chord chord = scancode_of_key(command->shortcut & ~(WITH_CTRL | WITH_SHIFT));
            if (command->shortcut & WITH_CTRL) chord |= CTRL;
            (command->shortcut & WITH_SHIFT ? tap_with_shift : tap)(chord);
        }
        if (shell->session->timeline->failed)
            FAIL("step %d: %s", i, session_machine(shell->session)->failure);
    }
    const uint8_t *edited = pane_view(pane());
    assert_true(pane()->history.count > 100);
    assert_memory_equal(edited + RAM_SPRITES, cart_ram() + RAM_SPRITES, RAM_PADS - RAM_SPRITES);
    assert_memory_equal(edited + RAM_PATTERNS, cart_ram() + RAM_PATTERNS, RAM_MUSIC - RAM_PATTERNS);
    for (int i = pane()->history.count; i > 0; i--) send_key(CTRL | ON(Z), true);
    ticks(1);
    assert_false(project_is_modified(&shell->session->project));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_stroke_shows_in_the_editor_and_in_the_same_drive_and_is_saved_as_one_letter),
        cmocka_unit_test(each_tool_draws_its_shape_and_is_one_step_to_undo),
        cmocka_unit_test(
            a_selection_moves_over_other_pixels_without_harming_them_and_flips_and_turns),
        cmocka_unit_test(turning_and_pasting_cut_nothing_off_and_escape_takes_back_a_shape),
        cmocka_unit_test(keys_alone_draw_and_set_flags_on_a_larger_canvas),
        cmocka_unit_test(
            the_sheet_goes_out_as_a_png_and_comes_back_and_a_png_sheet_is_never_overwritten),
        cmocka_unit_test(a_low_window_has_the_canvas_and_the_palette_in_view_together),
        cmocka_unit_test(the_map_takes_stamps_boxes_and_fills_and_shows_flags_and_the_cell),
        cmocka_unit_test(fills_stay_within_the_selection),
        cmocka_unit_test(the_map_pans_and_zooms_to_its_far_corner),
        cmocka_unit_test(an_envelope_is_drawn_looped_and_heard_and_the_keyboard_is_a_piano),
        cmocka_unit_test(
            a_finger_scrolls_by_dragging_between_the_controls_and_needs_no_keys_to_clear),
        cmocka_unit_test(each_preset_sounds_varies_and_leaves_other_effects_alone),
        cmocka_unit_test(effects_and_patterns_have_names_which_are_undone_and_saved_as_comments),
        cmocka_unit_test(an_effect_that_the_tune_plays_is_replaced_only_after_a_warning),
        cmocka_unit_test(each_instrument_sounds_and_takes_an_empty_effect_once),
        cmocka_unit_test(live_shows_the_map_and_the_palette_that_the_cart_has_made),
        cmocka_unit_test(a_tune_is_entered_by_mouse_and_keys_and_arranged),
        cmocka_unit_test(music_plays_from_the_cursor_with_a_playhead_and_a_channel_can_be_muted),
        cmocka_unit_test(undoing_goes_to_the_tab_of_the_step),
        cmocka_unit_test(a_warning_is_not_repeated_for_each_edit),
        cmocka_unit_test(unsaved_art_is_on_disk_within_moments_and_is_back_the_next_time),
        cmocka_unit_test(
            a_change_on_disk_is_taken_in_or_asked_about_and_a_broken_file_is_left_alone),
        cmocka_unit_test(a_lua_cart_keeps_its_own_sections_and_runs_new_art_without_unsaved_code),
        cmocka_unit_test(
            art_leaves_a_lua_carts_typing_undoable_and_merges_with_code_from_another_editor),
        cmocka_unit_test(
            code_that_another_editor_saves_in_mid_stroke_is_kept_with_the_whole_stroke),
        cmocka_unit_test(an_error_in_one_file_leaves_the_other_files_editable),
        cmocka_unit_test(an_error_in_a_lua_carts_section_locks_only_the_tabs_that_need_it),
        cmocka_unit_test(a_copy_opens_at_the_bank_and_the_sprite_that_were_chosen),
        cmocka_unit_test(a_sheet_with_two_equal_colours_is_unchanged_by_export_and_import),
        cmocka_unit_test(a_cart_that_loops_is_not_run_again_for_each_stroke),
        cmocka_unit_test(a_c_cart_has_no_assets_to_edit_until_it_compiles_and_so_names_them),
        cmocka_unit_test(
            a_built_in_cart_shows_all_and_offers_a_copy_and_what_is_copied_outlasts_it),
        cmocka_unit_test(random_keys_and_drags_leave_files_that_load_and_can_all_be_undone),

    };
    return cmocka_run_group_tests(tests, window_set_up, window_tear_down);
}
