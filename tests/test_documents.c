// Documents and their drafts: no order of events loses either side's work.
#include "runtime/cart/cart.h"
#include "studio/storage/document.h"
#include "tests/portable/memory_host.h"
#include "tests/testing.h"

#include <stdio.h>

#define LUA_TEXT "function TIC() end\n\n-- <TILES>\n-- </TILES>\n"

static Document *open_document(const char *path) {
    return allocated(document_open(path, "", "drafts", &(LoadError){""}));
}

// A killed window writes nothing more, and the system frees its locks.
static void kill_window(Document *document) {
    document->drafted_version = document->version;
    document_close(document);
}

// These give new memory. The marks are comments, which sections may hold too.
static char *with_code(const char *text, const char *mark) {
    return new_text("--%s\n%s", mark, text);
}

static char *with_art(const char *text, const char *mark) {
    return new_text("%s--%s\n", text, mark);
}

static void edit(Document *document, char *(*change)(const char *, const char *),
                 const char *mark) {
    char *text = change(document->text.data, mark);
    document_set_text(document, text);
    free(text);
}

static void edit_outside(const char *path, char *(*change)(const char *, const char *),
                         const char *mark) {
    char *text = change(memory_text(path) ? memory_text(path) : LUA_TEXT, mark);
    memory_write(path, text);
    free(text);
}

static bool save(Document *document) {
    return document_save(document, &(LoadError){""});
}

static int set_up(void **unused) {
    (void)unused;
    memory_host_reset();
    memory_write("game/g.c", "int a;\n");
    memory_write("game/g.lua", LUA_TEXT);
    return 0;
}

TEST(a_second_window_neither_shows_nor_deletes_the_first_ones_draft) {
    Document *first = open_document("game/g.c");
    edit(first, with_code, "first");
    document_poll(first);
    Document *second = open_document("game/g.c");
    assert_false(document_is_modified(second));
    edit(second, with_code, "second");
    document_poll(second);
    assert_true(save(second));
    document_close(second);

    document_poll(first);
    assert_true(first->has_conflict && !save(first));
    document_close(first);
    first = open_document("game/g.c");
    assert_true(first->has_conflict);
    assert_contains(first->text.data, "first");
    assert_contains(memory_text("game/g.c"), "second");
    document_close(first);
}

TEST(the_side_that_loses_a_conflict_is_kept_beside_the_file) {
    for (ConflictChoice choice = KEEP_TEXT; choice <= KEEP_FILE; choice++) {
        set_up(NULL);
        Document *document = open_document("game/g.c");
        edit(document, with_code, "ours");
        edit_outside("game/g.c", with_code, "theirs");
        assert_true(document_resolve(document, choice, &(LoadError){""}) && save(document));
        assert_contains(memory_text("game/g.c"), choice == KEEP_TEXT ? "ours" : "theirs");
        assert_contains(memory_text("game/g.c.bak"), choice == KEEP_TEXT ? "theirs" : "ours");
        document_close(document);
    }
}

TEST(a_draft_that_could_not_be_written_is_tried_again) {
    Document *document = open_document("game/g.c");
    memory_host.writes_fail = true;
    edit(document, with_code, "typed");
    document_poll(document);
    assert_contains(document->draft_failure.message, "cannot be written");
    memory_host.writes_fail = false;
    document_close(document);
    assert_true(memory_holds("typed"));
}

TEST(saving_brings_a_deleted_file_back) {
    Document *document = open_document("game/g.c");
    memory_write("game/g.c", NULL);
    assert_true(save(document));
    assert_string_equal(memory_text("game/g.c"), "int a;\n");
    document_close(document);
}

TEST(a_draft_follows_its_renamed_folder_and_no_other_cart_gets_it) {
    Document *document = open_document("game/g.c");
    edit(document, with_code, "typed");
    document_close(document);
    memory_write("other/g.c", "int a;\n");
    document = open_document("other/g.c");
    assert_false(document_is_modified(document));
    document_close(document);

    memory_rename_folder("game", "jam");
    document = open_document("jam/g.c");
    assert_string_equal(document->text.data, "--typed\nint a;\n");
    assert_false(document->has_conflict);
    document_close(document);
}

TEST(unsaved_art_merges_with_code_that_changed_while_the_window_was_closed) {
    Document *document = open_document("game/g.lua");
    edit(document, with_art, "art");
    document_close(document);
    edit_outside("game/g.lua", with_code, "code");
    document = open_document("game/g.lua");
    assert_false(document->has_conflict);
    assert_string_equal(document->text.data, "--code\n" LUA_TEXT "--art\n");
    document_close(document);
}

TEST(drafts_of_each_released_version_come_back) {
    const char *path =
        temp_text("drafts/%016llx-g.c", (unsigned long long)hash_bytes(0, "game", strlen("game")));
    char *draft_path = copy_text(path);
    for (int version = 1; version <= 2; version++) {
        char sample[256] = "";
        FILE *in = allocated(fopen(temp_text("tests/data/formats/draft-%d", version), "rb"));
        assert_true(fread(sample, 1, sizeof sample - 1, in) > 0);
        fclose(in);
        memory_write(draft_path, sample);
        Document *document = open_document("game/g.c");
        assert_string_equal(document->text.data, "int a, b;\n");
        assert_false(document->has_conflict);
        document_close(document);
    }
    free(draft_path);
}

// ---- Random orders

enum { WINDOWS = 2, STEPS = 60, MARK_SIZE = 16 };

// Each edit adds a mark of its own. It may vanish only by the hand of its author: by undoing, by
// deleting the file that holds it, or by a kill before any draft of it could be written.
typedef struct {
    char path[32];
    Document *windows[WINDOWS];
    char marks[STEPS][MARK_SIZE]; // "" once it may be gone
    int mark_count;
    int undoable[WINDOWS]; // the window's latest mark, or -1
    uint64_t random;
} World;

static bool is_kept(const World *world, const char *mark) {
    for (int i = 0; i < WINDOWS; i++) {
        if (world->windows[i] && strstr(world->windows[i]->text.data, mark)) return true;
    }
    return memory_holds(mark);
}

static const char *new_mark(World *world) {
    snprintf(world->marks[world->mark_count], MARK_SIZE, "<%d>", world->mark_count);
    return world->marks[world->mark_count++];
}

// Lets go of the marks in a text, which its author is giving up.
static void give_up_marks(World *world, const char *text) {
    for (int i = 0; text && i < world->mark_count; i++) {
        if (strstr(text, world->marks[i])) world->marks[i][0] = '\0';
    }
}

static void undo(World *world, int window) {
    Document *document = world->windows[window];
    int last = world->undoable[window];
    const char *line = temp_text("--<%d>\n", last);
    const char *at = strstr(document->text.data, line);
    if (!at) return;
    document_replace(document, (int)(at - document->text.data), (int)strlen(line), slice_of(""));
    world->marks[last][0] = '\0';
}

// Without a draft that is up to date, what only this window holds is beyond saving.
static void end_window(World *world, int window, bool is_killed) {
    Document *document = world->windows[window];
    bool is_drafted = document->drafted_version == document->version;
    for (int i = 0; i < world->mark_count && !is_drafted; i++) {
        bool is_only_here =
            strstr(document->text.data, world->marks[i]) && !memory_holds(world->marks[i]);
        if (is_only_here && (is_killed || memory_host.writes_fail)) world->marks[i][0] = '\0';
    }
    (is_killed ? kill_window : document_close)(document);
    world->windows[window] = NULL;
}

static void act_in_window(World *world, int window, unsigned action) {
    Document *document = world->windows[window];
    if (action < 4) {
        world->undoable[window] = world->mark_count;
        edit(document, action % 2 ? with_code : with_art, new_mark(world));
    }
    if (action == 4) undo(world, window);
    if (action == 5 || action == 6) document_poll(document);
    if (action == 7 || action == 8) save(document);
    if (action == 9 || action == 10) document_resolve(document, action - 9, &(LoadError){""});
    if (action == 11 || action == 12) end_window(world, window, action == 12);
}

static void act(World *world) {
    unsigned action = cart_random_bits(&world->random) % 18;
    int window = (int)(cart_random_bits(&world->random) % WINDOWS);
    if (action == 13 || action == 14) {
        edit_outside(world->path, action % 2 ? with_code : with_art, new_mark(world));
    } else if (action == 15) {
        give_up_marks(world, memory_text(world->path));
        memory_write(world->path, NULL);
    } else if (action > 15) {
        memory_host.writes_fail = action == 16 && !memory_host.writes_fail;
    } else if (!world->windows[window]) {
        world->windows[window] = open_document(world->path);
    } else {
        act_in_window(world, window, action);
    }
}

// Each draft gets its turn in a window, so in the end every mark is in the file or beside it.
static void settle_all_drafts(World *world) {
    memory_host.writes_fail = false;
    for (int i = 0; i < WINDOWS; i++) {
        if (world->windows[i]) end_window(world, i, false);
    }
    Document *document = open_document(world->path);
    for (int turn = 0; turn < STEPS && document_is_modified(document); turn++) {
        assert_true(document_resolve(document, KEEP_TEXT, &(LoadError){""}));
        assert_true(save(document));
    }
    document_close(document);
    assert_false(memory_holds("version 2"));
}

TEST(no_order_of_edits_saves_deletions_failures_and_kills_loses_either_side) {
    for (uint64_t seed = 1; seed <= 1500; seed++) {
        set_up(NULL);
        World world = {.random = seed};
        snprintf(world.path, sizeof world.path, "game/g.%s", seed % 2 ? "lua" : "c");
        for (int step = 0; step <= STEPS; step++) {
            (step < STEPS ? act : settle_all_drafts)(&world);
            for (int i = 0; i < world.mark_count; i++) {
                if (*world.marks[i] && !is_kept(&world, world.marks[i]))
                    FAIL("seed %d, step %d: %s is lost", (int)seed, step, world.marks[i]);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_second_window_neither_shows_nor_deletes_the_first_ones_draft,
                               set_up),
        cmocka_unit_test(the_side_that_loses_a_conflict_is_kept_beside_the_file),
        cmocka_unit_test_setup(a_draft_that_could_not_be_written_is_tried_again, set_up),
        cmocka_unit_test_setup(saving_brings_a_deleted_file_back, set_up),
        cmocka_unit_test_setup(a_draft_follows_its_renamed_folder_and_no_other_cart_gets_it,
                               set_up),
        cmocka_unit_test_setup(
            unsaved_art_merges_with_code_that_changed_while_the_window_was_closed, set_up),
        cmocka_unit_test_setup(drafts_of_each_released_version_come_back, set_up),
        cmocka_unit_test(no_order_of_edits_saves_deletions_failures_and_kills_loses_either_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
