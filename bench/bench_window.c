// How soon the real program shows something, what it costs while paused, and how soon a keystroke
// shows. It uses the display if there is one, and else SDL's dummy.
#include "bench/bench.h"
#include "desktop/screens/app.h"
#include "desktop/screens/code/code_pane.h"
#include "tests/harness.h"

#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 7, LONG_FILE_LINES = 10000, KEYSTROKES = 200 };
static const double SETTLE_SECONDS = 7, WATCH_SECONDS = 3;

// Runs the window's loop for a while, and gives the share of a core that it took.
static double share_of_a_core(App *app, double seconds) {
    double start = bench_now(), used = (double)clock();
    while (bench_now() < start + seconds)
        SDL_Delay((Uint32)ceil(app_step(app, bench_now()) * 1000));
    return ((double)clock() - used) / CLOCKS_PER_SEC / seconds;
}

// Run as a process of its own, which ends as soon as the first frame is in the window. Sound starts
// only after that frame.
static int show_first_frame(const char *data) {
    App *app = app_open(&(AppOptions){"vectors", .run.data_dir = data, .frames = -1, .mute = true});
    if (app) app_step(app, bench_now());
    _Exit(!app || current_machine->now.frame != 1);
}

static const char *write_long_cart(void) {
    Buffer text = {0};
    buffer_add_text(&text, "#include \"cart.h\"\nstatic struct { int x; } state;\n"
                           "static void tic(void) { cls(1); }\nCART(state, .tic = tic);\n");
    for (int line = 5; line <= LONG_FILE_LINES; line++)
        buffer_printf(&text, "enum { NUMBER_%d = %d * 2 + 1 }; // a line of some length\n", line,
                      line);
    const char *path = scratch_file("long.c", text.data);
    free(text.data);
    return path;
}

// Types into the middle of a long file. Each keystroke is timed with the whole turn of the window's
// loop that takes it in and draws it.
static bool bench_keystrokes(void) {
    static const char TYPED[] = "circ(state.x, 60, 5, 3); ";
    App *app = app_open(&(AppOptions){write_long_cart(), .opens_editor = true,
                                      .run.data_dir = scratch("data"), .frames = -1, .mute = true});
    if (!app) return false;
    Shell *shell = app_shell(app);
    while (shell->session->incoming) share_of_a_core(app, 0.1);
    shell_do(shell, DO_EDIT);
    CodeEditor *editor = &code_pane_of(shell)->editors[code_pane_of(shell)->current];
    int middle = editor->lines[LONG_FILE_LINES / 2].start;
    editor_select(editor, middle, middle);
    size_t size = editor->document->text.size;

    double total = 0;
    double slowest = 0;
    double now = bench_now();
    for (size_t i = 0; i < KEYSTROKES; i++) {
        SDL_PushEvent(
            &(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {TYPED[i % strlen(TYPED)]}}});
        now += 1.0 / FRAMES_PER_SECOND;
        double start = bench_now();
        app_step(app, now);
        double seconds = bench_now() - start;
        total += seconds;
        slowest = fmax(slowest, seconds);
    }
    bool all_arrived = editor->document->text.size == size + KEYSTROKES;
    double frame_ms = 1e3 / FRAMES_PER_SECOND;
    bench_limit("A keystroke in 10,000 lines, drawn: mean", total / KEYSTROKES * 1e3, "ms",
                frame_ms);
    bench_limit("A keystroke in 10,000 lines, drawn: slowest", slowest * 1e3, "ms", frame_ms);
    return app_close(app) && all_arrived;
}

int main(int count, char **words) {
    if (count == 2) return show_first_frame(words[1]);
    if (!SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY"))
        SDL_setenv("SDL_VIDEODRIVER", "dummy", false);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", false);

    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = bench_now();
        if (run_program((const char *[]){words[0], scratch("data"), NULL}).status != 0) return 1;
        best = fmin(best, bench_now() - start);
    }
    App *app = app_open(&(AppOptions){"drift", .opens_reader = true,
                                      .run.data_dir = scratch("data"), .frames = -1});
    if (!app) return 1;
    const char *driver = SDL_GetCurrentVideoDriver();
    bench_limit(format("From starting to the first frame (%s display)", driver), best * 1e3, "ms",
                100);
    shell_do(app_shell(app), DO_PAUSE);
    share_of_a_core(app, SETTLE_SECONDS);
    bench_limit("Paused in the reader", share_of_a_core(app, WATCH_SECONDS) * 100, "% of a core",
                5);
    return !(app_close(app) && bench_keystrokes());
}
