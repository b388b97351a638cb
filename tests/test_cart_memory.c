// A C cart's heap, its stray writes, and the objects that are kept between reloads. The carts are
// loaded into this very program, which has to outlive their mistakes.
#include "desktop/compile/c_cart.h"
#include "desktop/compile/guard.h"
#include "runtime/cart/heap.h"
#include "runtime/timeline/timeline.h"
#include "tests/harness.h"
#include "tests/testing.h"

#include <sys/stat.h>

static CartCode *compile(const char *path) {
    LoadReport report = {0};
    CartCode *code = C_CARTS.load(path, (Bytes){0}, &report);
    if (!code) FAIL("%s", report.error.message);
    free(report.messages.data);
    free(report.includes.data);
    return code;
}

static Timeline *start(const CartCode *code, const char *input) {
    Script script = {0};
    assert_true(script_read(&script, "input", input, &(LoadError){""}));
    guard_start();
    return timeline_open(code, "cart", &script, (HostCallbacks){0}, true);
}

static double watch_of(const Timeline *timeline, const char *name) {
    if (timeline->failed) FAIL("%s", timeline->machine.failure);
    return watches_find(&timeline->machine.watches, name)->value;
}

// Each is on a line of its own, and its advice. `n` keeps the compiler from seeing the mistake.
static const char *const MISTAKES[][2] = {
    {"char *p = malloc(16); free(p); free(p);", "free on a block that it has already freed"},
    {"char *p = malloc(16); for (int i = 0; i < 216; i++) p[i] = 1;", "beyond a block from malloc"},
    {"memset(malloc(16), 1, 216 * n);", "beyond a block from malloc"},
    {"strcpy(malloc(4), \"four\");", "beyond a block from malloc"},
    {"sprintf(malloc(4), \"%d\", 1000 * n);", "beyond a block from malloc"},
    {"Big *p = malloc(200); p[n] = big; trace(p->bytes);", "beyond a block from malloc"},
    {"int *p = malloc(16); free(p); ((volatile int *)p)[n] = 1;", "into one that it has freed"},
    {"char *p = malloc(64); free(p + 16 * n);", "malloc did not give it"},
    {"char *volatile p = big.bytes; free(p);", "malloc did not give it"},
    {"char a[16], *volatile p = a; for (int i = 0; i < 4016; i++) p[i] = 1;", "not its own"},
    {"char a[16]; memset(a, 1, 4016 * n); trace(a);", "not its own"},
    {"char a[16], *volatile p = a; for (int i = 0; i < 40; i++) p[i] = 1;", "its local arrays"},
    {"char *volatile p = big.bytes; for (int i = 0; i < 99999; i++) p[i] = 0;", "not its own"},
};
enum { FIRST_MISTAKE_LINE = 7 };

static const char *cart_of_mistakes(void) {
    Buffer source = {0};
    buffer_add_text(&source, "#include \"cart.h\"\n#include <stdio.h>\n#include <stdlib.h>\n"
                             "#include <string.h>\ntypedef struct { char bytes[200]; } Big;\n"
                             "Big big; volatile int n = 1;\n");
    for (int i = 0; i < COUNT(MISTAKES); i++)
        buffer_printf(&source, "void mistake_%d(void) { %s }\n", i, MISTAKES[i][0]);
    buffer_add_text(&source, "void (*volatile const MISTAKES[])(void) = {");
    for (int i = 0; i < COUNT(MISTAKES); i++) buffer_printf(&source, "mistake_%d, ", i);
    buffer_add_text(&source, "};\nstatic void tic(void) {\n"
                             "    int which = (int)tweak(\"which\", -1, -1, 99);\n"
                             "    if (which >= 0) MISTAKES[which]();\n"
                             "    watch(\"sound\", malloc(8) != NULL);\n"
                             "}\nCART_STATELESS(.tic = tic);\n");
    const char *path = scratch_file("mistakes.c", source.data);
    free(source.data);
    return path;
}

static void expect_each_mistake_is_named(const char *compiler) {
    if (run_program((const char *const[]){"env", compiler, "--version", NULL}).status != 0) skip();
    setenv("CC", compiler, true);
    CartCode *code = compile(cart_of_mistakes());
    unsetenv("CC");
    for (int i = 0; i < COUNT(MISTAKES); i++) {
        Timeline *timeline = start(code, format("set which=%d", i));
        if (timeline_step(timeline)) FAIL("nothing stopped: %s", MISTAKES[i][0]);
        assert_contains(timeline->machine.failure,
                        format("mistakes.c:%d: frame 1: ", FIRST_MISTAKE_LINE + i));
        assert_contains(timeline->machine.failure, MISTAKES[i][1]);
        timeline_close(timeline);

        timeline = start(code, "");
        timeline_seek(timeline, 3);
        assert_near(watch_of(timeline, "sound"), 1, 0);
        timeline_close(timeline);
    }
    C_CARTS.unload(code);
}

TEST(a_bad_free_or_write_names_its_line_and_the_console_goes_on_under_gcc) {
    expect_each_mistake_is_named("gcc");
}

TEST(a_bad_free_or_write_names_its_line_and_the_console_goes_on_under_clang) {
    expect_each_mistake_is_named("clang");
}

// It gains a node a frame, and every tenth frame frees one. The list hangs outside `state`.
static const char LIST_CART[] =
    "#include \"cart.h\"\n#include <stdlib.h>\n"
    "typedef struct Node { int value; struct Node *next; } Node;\n"
    "static struct { int frame; } state;\nstatic Node *list;\n"
    "static void tic(void) {\n"
    "    Node *node = malloc(sizeof *node);\n"
    "    *node = (Node){1 + btn(UP), list};\n"
    "    if (++state.frame % 10 == 0) free(node); else list = node;\n"
    "    int sum = 0;\n"
    "    for (node = list; node; node = node->next) sum += node->value;\n"
    "    watch(\"sum\", sum);\n"
    "}\nCART(state, .tic = tic);\n";

TEST(the_heap_is_rewound_and_two_timelines_do_not_share_it) {
    CartCode *code = compile(scratch_file("list.c", LIST_CART));
    Timeline *plain = start(code, ""), *doubled = start(code, "999 up");
    static const int FRAMES[] = {900, 5, 450, 449, 899, 1, 700};
    for (int i = 0; i < COUNT(FRAMES); i++) {
        int nodes = FRAMES[i] - FRAMES[i] / 10;
        timeline_seek(plain, FRAMES[i]);
        timeline_seek(doubled, FRAMES[i]);
        assert_near(watch_of(plain, "sum"), nodes, 0);
        assert_near(watch_of(doubled, "sum"), 2 * nodes, 0);
    }
    timeline_close(plain);
    timeline_close(doubled);
    C_CARTS.unload(code);
    assert_string_equal(warmwheels("check", scratch("list.c")).out, "ok\n");
}

TEST(in_any_order_of_calls_a_block_may_be_written_to_its_last_byte_and_no_further) {
    Heap heap = {0};
    heap_clear(&heap);
    struct {
        char *bytes;
        size_t size;
    } blocks[40] = {0};
    uint64_t seed = 7;
    for (int turn = 0; turn < 4000; turn++) {
        int which = (int)(random_bits(&seed) % COUNT(blocks));
        if (blocks[which].bytes) {
            heap_free(&heap, blocks[which].bytes);
            assert_int_equal(heap_block_state(&heap, blocks[which].bytes), BLOCK_FREED);
            assert_false(heap_is_allocated(&heap, blocks[which].bytes, 1));
        }
        blocks[which].size = random_bits(&seed) % (turn % 7 ? 70 : 3000);
        blocks[which].bytes = heap_allocate(&heap, blocks[which].size);
        assert_int_equal((uintptr_t)blocks[which].bytes % 16, 0);
        assert_true(bytes_are_zero((uint8_t *)blocks[which].bytes, blocks[which].size));
        memset(blocks[which].bytes, 0xFF, blocks[which].size);
        for (int i = 0; i < COUNT(blocks); i++) {
            if (!blocks[i].bytes) continue;
            assert_int_equal(heap_block_size(&heap, blocks[i].bytes), blocks[i].size);
            assert_true(heap_is_allocated(&heap, blocks[i].bytes, blocks[i].size));
            assert_false(heap_is_allocated(&heap, blocks[i].bytes, blocks[i].size + 1));
            assert_false(heap_is_allocated(&heap, blocks[i].bytes - 1, 1));
        }
    }
    assert_null(heap_allocate(&heap, HEAP_CAPACITY));
    heap_close(&heap);
}

// Loads the folder with a compiler that lists the files which it compiles.
static void expect_reload(double total, const char *compiled) {
    scratch_file("compiled", "");
    CartCode *code = compile(scratch("parts"));
    Timeline *timeline = start(code, "");
    timeline_step(timeline);
    assert_near(watch_of(timeline, "total"), total, 0);
    assert_string_equal(text_of(scratch("compiled")), compiled);
    timeline_close(timeline);
    C_CARTS.unload(code);
}

TEST(a_reload_compiles_only_the_files_that_changed_or_whose_headers_did) {
    const char *compiler =
        scratch_file("listing-cc", "#!/bin/sh\nfor last; do :; done\n"
                                   "case $last in *.c) basename $last >>${0%/*}/compiled; esac\n"
                                   "exec cc \"$@\"\n");
    chmod(compiler, 0700);
    setenv("CC", compiler, true);
    scratch_file("parts/a.h", "#define A 1\n");
    scratch_file("parts/a.c", "#include \"a.h\"\nint a = A;\n");
    scratch_file("parts/b.c", "int b = 10;\n");
    scratch_file("parts/main.c", "#include \"cart.h\"\nextern int a, b;\n"
                                 "static void tic(void) { watch(\"total\", a + b); }\n"
                                 "CART_STATELESS(.tic = tic);\n");
    expect_reload(11, "a.c\nb.c\nmain.c\n");
    scratch_file("parts/b.c", "int b = 20;\n");
    expect_reload(21, "b.c\n");
    scratch_file("parts/a.h", "#define A 2\n");
    expect_reload(22, "a.c\n");
    setenv("CC", format("%s -DOTHER", scratch("listing-cc")), true);
    expect_reload(22, "a.c\nb.c\nmain.c\n");
    unsetenv("CC");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_free_or_write_names_its_line_and_the_console_goes_on_under_gcc),
        cmocka_unit_test(a_bad_free_or_write_names_its_line_and_the_console_goes_on_under_clang),
        cmocka_unit_test(the_heap_is_rewound_and_two_timelines_do_not_share_it),
        cmocka_unit_test(
            in_any_order_of_calls_a_block_may_be_written_to_its_last_byte_and_no_further),
        cmocka_unit_test(a_reload_compiles_only_the_files_that_changed_or_whose_headers_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
