// Edits are written back into the user's own text, and change nothing but their own lines.
#include "runtime/base/embedded.h"
#include "runtime/console/console.h"
#include "runtime/console/sheet.h"
#include "runtime/formats/rewrite.h"
#include "runtime/formats/score.h"
#include "runtime/formats/sound_file.h"
#include "runtime/formats/sprite_file.h"
#include "runtime/formats/tic_sections.h"
#include "tests/random_edits.h"
#include "tests/testing.h"

#include <ctype.h>

typedef struct {
    const char *name;
    AssetFormat format;
    const char *text, *music;
} Sample;

// What people write, beyond what our own files have: short rows, commas, and things said twice.
static const Sample ODD_SAMPLES[] = {
    {"no sprites", FORMAT_SPRITES, "", ""},
    {"no sounds", FORMAT_SOUNDS, "", ""},
    {"no sections", FORMAT_LUA, "function TIC() end", ""},
    {"ragged", FORMAT_SPRITES,
     "sprite 1 # small\n123\nflag 2 1\n45 6\nsprite 0\n0000000000\nmap 2 1\n1, 2 , 3\n0x10\n"
     "map 3 1\n  7  8\nsprite 17\nflags 2 4 # again\nflag 2 0",
     ""},
    {"twice", FORMAT_SOUNDS,
     "effect 1\npitch 16\npitch 1\nmute left\nwaveform 1 noise\nnote Bb2\neffect 0\nnote C0\n"
     "pattern 1\n@2 @1 C4 | @2\n. Db4 @0\ntrack 0\ntempo 99\nframe 1\nframe\nframe 2, 1",
     "effect 1 # again\nchord -1\npattern 1\nE4\npattern 2\ntrack 0\nframe 3\ntempo 98\nrows 8"},
    {"short records", FORMAT_LUA,
     "-- <TILES>\n-- 002:12\n-- a remark\n-- 000:ff and more\n-- 002:3\nx = 1\n-- <MAP>\n"
     "-- </MAP>\n-- <SFX1>\n-- 001:",
     ""},
};

typedef void Check(Sample sample);

// As an editor on Windows might leave it: with a mark, CRLF, tabs and capitals.
static char *as_on_windows(const char *text) {
    Buffer out = {0};
    buffer_add_text(&out, "\xEF\xBB\xBF");
    for (; *text; text++) {
        if (*text == '\n') buffer_add_text(&out, "\r");
        buffer_add(&out, &(char){(char)(*text == ' ' ? '\t' : toupper((unsigned char)*text))}, 1);
    }
    return out.data;
}

static void check_both_ways(Check *check, Sample sample) {
    check(sample);
    char *text = as_on_windows(sample.text);
    char *music = as_on_windows(sample.music);
    check((Sample){sample.name, sample.format, text, music});
    free(text);
    free(music);
}

static void for_each_sample(Check *check) {
    int own = 0;
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        if (!has_ending(file->path, ".sprites .sounds .lua")) continue;
        Sample sample = {file->path, FORMAT_SPRITES, file->bytes.data, ""};
        if (ends_with(file->path, ".lua")) sample.format = FORMAT_LUA;
        if (ends_with(file->path, ".sounds")) {
            int stem = (int)(strrchr(file->path, '.') - file->path);
            Bytes music = embedded_file(temp_text("%.*s.music", stem, file->path));
            sample = (Sample){file->path, FORMAT_SOUNDS, sample.text, music.data ? music.data : ""};
        }
        check_both_ways(check, sample);
        own++;
    }
    assert_true(own >= 18);
    for (int i = 0; i < COUNT(ODD_SAMPLES); i++) check_both_ways(check, ODD_SAMPLES[i]);
}

static Rewritten rewrite(Sample sample, int edits, uint32_t seed) {
    Rewritten result = rewrite_at_random(sample.format, sample.text, sample.music, edits, seed);
    if (!result.has_loaded) FAIL("%s does not load", sample.name);
    if (!result.loads_right)
        FAIL("%s, %d edits, seed %u:\n%s\n%s", sample.name, edits, seed, result.texts[0],
             result.texts[1]);
    return result;
}

static void free_rewritten(Rewritten result) {
    free(result.texts[0]);
    free(result.texts[1]);
}

static void check_unedited(Sample sample) {
    Rewritten result = rewrite(sample, 0, 0);
    assert_string_equal(result.texts[0], sample.text);
    assert_string_equal(result.texts[1], sample.music);
    free_rewritten(result);
}

TEST(with_no_edit_no_byte_changes) {
    for_each_sample(check_unedited);
}

// The comments must all be there, in their order.
static void check_comments(const char *old, const char *rewritten) {
    for (const char *at = old; (at = strstr(at, "# ")); at++) {
        char *comment = copy_slice((TextSlice){at, (int)strcspn(at, "\r\n")});
        assert_contains(rewritten, comment);
        rewritten = strstr(rewritten, comment) + 1;
        free(comment);
    }
}

static void check_line_ends(const char *old, const char *rewritten) {
    for (const char *at = rewritten; strchr(old, '\r') && (at = strchr(at, '\n')); at++)
        assert_int_equal(at[-1], '\r');
    if (!strchr(old, '\r')) assert_null(strchr(rewritten, '\r'));
}

static void check_many_edits(Sample sample) {
    for (uint32_t seed = 1; seed <= 12; seed++) {
        Rewritten result = rewrite(sample, (int)(seed * seed * 2), seed);
        check_comments(sample.text, result.texts[0]);
        check_comments(sample.music, result.texts[1]);
        check_line_ends(sample.text, result.texts[0]);
        free_rewritten(result);
    }
}

TEST(random_edits_load_again_and_keep_comments_and_line_ends) {
    for_each_sample(check_many_edits);
}

// How many of the old lines lie between the first difference and the last.
static int lines_touched(const char *old, const char *rewritten) {
    size_t same = 0;
    size_t old_end = strlen(old);
    size_t new_end = strlen(rewritten);
    while (old[same] && old[same] == rewritten[same]) same++;
    while (old_end > same && new_end > same && old[old_end - 1] == rewritten[new_end - 1]) {
        old_end--;
        new_end--;
    }
    int lines = old_end > same;
    for (size_t i = same; i + 1 < old_end; i++) lines += old[i] == '\n';
    return lines;
}

// A note with another effect also makes the next note name its own, which may be on the next line,
// and an effect that is cleared loses all its lines.
static void check_one_edit(Sample sample) {
    if (!starts_with(sample.name, "assets/")) return;
    for (uint32_t seed = 1; seed <= 30; seed++) {
        Rewritten result = rewrite(sample, 1, seed * 7919);
        int touched = lines_touched(sample.text, result.texts[0]) +
                      lines_touched(sample.music, result.texts[1]);
        bool is_shorter = strlen(result.texts[0]) + strlen(result.texts[1]) + 8 <
                          strlen(sample.text) + strlen(sample.music);
        int allowed = sample.format == FORMAT_SOUNDS ? 2 + 5 * is_shorter : 1 + is_shorter;
        if (touched > allowed) FAIL("%s, seed %u: %d lines", sample.name, seed, touched);
        free_rewritten(result);
    }
}

TEST(one_edit_changes_only_its_own_lines) {
    for_each_sample(check_one_edit);
}

// ---- What the new text looks like

static CartBank banks[CART_BANKS];
static uint8_t *const ram = banks[0].ram;
static uint8_t default_palette[PALETTE_BYTES];

static void begin_with(void (*load)(TextReader *, uint8_t *), const char *text) {
    memset(banks, 0, sizeof banks);
    console_write_palette(default_palette, PALETTE_DB16);
    console_write_palette(ram + RAM_PALETTE, PALETTE_DB16);
    LoadError error;
    TextReader reader = text_open("", text, &error);
    load(&reader, ram);
    assert_false(reader.failed);
}

static void assert_text(char *got, const char *wanted) {
    assert_string_equal(got, wanted);
    free(got);
}

TEST(pixels_cells_and_flags_are_written_as_a_person_would) {
    const char *text =
        "sprite 0 # a dot\n.1\nmap 0 0\n16  0  0 # top\n 1 16  2\nflags 3 1 # wall\n";
    begin_with(load_sprites, text);
    nibble_set(ram + RAM_SPRITES, sheet_nibble(0, 0), 10);
    nibble_set(ram + RAM_SPRITES, sheet_nibble(2, 1), 3);
    nibble_set(ram + RAM_SPRITES, sheet_nibble(17, 1), 4);
    ram[RAM_MAP] = 5;
    ram[RAM_MAP + 1] = 17;
    ram[RAM_MAP + 4] = 9;
    ram[RAM_MAP + 86 * MAP_WIDTH + 91] = 7;
    ram[RAM_FLAGS + 3] = 3;
    ram[RAM_FLAGS + 4] = 5;
    assert_text(
        rewrite_sprites(text, ram, default_palette),
        "sprite 0 # a dot\na1\n..3.....\n"
        "\nsprite "
        "2\n........\n.4......\n........\n........\n........\n........\n........\n........\n"
        "map 0 0\n 5 17  0  0  9 # top\n 1 16  2\n"
        "\nmap 90 85\n 0\n 0  7\n"
        "flags 3 3 # wall\nflag 4 0 2\n");
}

TEST(a_note_keeps_the_spelling_and_the_effects_of_the_notes_around_it) {
    const char *text = "pattern 1 # tune\n@1 Bb3 .  C4 . | D4\ntrack 0\nframe 1 # first\n";
    begin_with(load_sounds, text);
    row_write(ram, 1, 1, (PatternRow){MIDDLE_C + 6, 2, COMMAND_CHORD, 4, 7});
    row_write(ram, 1, 6, (PatternRow){.note = ROW_OFF});
    MusicTrack track = music_track_read(ram, 0);
    track.tempo = 120;
    track.patterns[0][2] = 1;
    music_track_write(ram, 0, &track);
    Effect effect = effect_read(ram, 2);
    effect.note = MIDDLE_C;
    effect.envelopes[VOLUME_ENVELOPE] = (EnvelopeShape){{9, 5, 3, 1}, 1, 1, 2};
    effect_write(ram, 2, &effect);
    char *rewritten[SOUND_FILES];
    rewrite_sounds((const char *[]){"", text}, ram, rewritten);
    assert_text(rewritten[SOUNDS_FILE], "effect 2\nvolume 9 loop 5 3 end 1 0\n");
    assert_text(rewritten[MUSIC_FILE],
                "pattern 1 # tune\n@1 Bb3 @2 F#4/chord=47  @1 C4 . | D4 . off .\n"
                "track 0\nframe 1 0 1 0 # first\ntempo 120\n");
}

TEST(a_lua_cart_gets_records_in_order_and_sections_as_tic_80_writes_them) {
    const char *text = "x = 1\n-- <WAVES>\n-- 000:1\n-- 002:2\n-- 003:3\n-- </WAVES>";
    begin_with(load_sprites, "");
    ram[RAM_WAVEFORMS] = 1;
    ram[RAM_WAVEFORMS + WAVEFORM_BYTES] = 0xA5;
    ram[RAM_WAVEFORMS + 2 * WAVEFORM_BYTES] = 2;
    banks[2].ram[RAM_WAVEFORMS] = 7;
    assert_text(
        rewrite_tic_sections(text, banks, default_palette),
        "x = 1\n-- <WAVES>\n-- 000:1\n-- 001:5a000000000000000000000000000000\n-- 002:2\n"
        "-- </WAVES>\n\n-- <WAVES2>\n-- 000:70000000000000000000000000000000\n-- </WAVES2>\n"
        "\n-- <PALETTE>\n-- 000:140c1c44243430346d4e4a4e854c30346524d04648757161597dced27d2c8595a1"
        "6daa2cd2aa996dc2cadad45edeeed6\n-- </PALETTE>\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_edit_no_byte_changes),
        cmocka_unit_test(random_edits_load_again_and_keep_comments_and_line_ends),
        cmocka_unit_test(one_edit_changes_only_its_own_lines),
        cmocka_unit_test(pixels_cells_and_flags_are_written_as_a_person_would),
        cmocka_unit_test(a_note_keeps_the_spelling_and_the_effects_of_the_notes_around_it),
        cmocka_unit_test(a_lua_cart_gets_records_in_order_and_sections_as_tic_80_writes_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
