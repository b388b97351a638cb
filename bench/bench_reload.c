// From an edit of a C cart's file to its new code having replayed the run.
#include "bench/bench.h"
#include "desktop/compile/c_cart.h"
#include "desktop/files/files.h"
#include "runtime/cart/built_in.h"
#include "runtime/timeline/timeline.h"
#include "tests/harness.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 5, SECOND = 60, MINUTE = 60 * SECOND };

static CartCode *compile(const char *path) {
    LoadReport report = {0};
    CartCode *code = C_CARTS.load(path, (Bytes){0}, &report);
    if (!code) {
        fprintf(stderr, "%s\n", report.error.message);
        exit(EXIT_FAILURE);
    }
    free(report.messages.data);
    free(report.includes.data);
    return code;
}

// Gives a file a number that it has not had, so that it has to be compiled again.
static void add_number(const char *path, int number) {
    char *text = new_text("%sconst int edit_%d = %d;\n", text_of(path), number, number);
    file_write_quickly(path, (Bytes){text, strlen(text)}, &(LoadError){""});
    free(text);
}

// The cart and the file to edit are in the scratch folder. The assets are those of the original.
static double reload_seconds(const char *original, const char *cart, const char *file, int frames) {
    warmwheels("new", scratch(format("my_%s", original)), "--from", original);
    CartCode *code = compile(scratch(cart));
    const char *assets = built_in_named(original)->cart->assets;
    Timeline *timeline =
        timeline_open(code, assets ? assets : original, &(Script){0}, (HostCallbacks){0}, true);
    input_log_add_random(&timeline->inputs, 1, frames);
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        add_number(scratch(file), round);
        double start = bench_now();
        CartCode *edited = compile(scratch(cart));
        timeline_restart(timeline, edited);
        if (!timeline_seek(timeline, frames)) {
            fprintf(stderr, "%s\n", timeline->machine.failure);
            exit(EXIT_FAILURE);
        }
        best = fmin(best, bench_now() - start);
        C_CARTS.unload(code);
        code = edited;
    }
    timeline_close(timeline);
    C_CARTS.unload(code);
    return best;
}

int main(void) {
    bench_limit("`prototype` compiled, reloaded and replayed for a minute",
                reload_seconds("prototype", "my_prototype.c", "my_prototype.c", MINUTE), "s", 1);
    bench_limit("One file of a copy of the race, likewise, replayed for a second",
                reload_seconds("race", "my_race", "my_race/drive/car.c", SECOND), "s", 1);
    return 0;
}
