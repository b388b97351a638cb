// The real program in a real window, under Xvfb, worked by xdotool as a person would work it.
#include "tests/harness.h"
#include "tests/shell_driver.h"
#include "tests/testing.h"

#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

static pid_t server, program;

#define xdotool(...) \
    assert_int_equal(run_program((const char *const[]){"xdotool", __VA_ARGS__, NULL}).status, 0)

static pid_t start(const char *const *arguments) {
    pid_t child;
    if (posix_spawnp(&child, arguments[0], NULL, NULL, (char *const *)arguments, environ) != 0)
        FAIL("%s is missing; run 'make setup test'", arguments[0]);
    return child;
}

// The server finds a free display, and writes its number when it is ready.
static int set_up(void **unused) {
    (void)unused;
    int ends[2];
    char number[16] = "";
    if (pipe(ends) != 0) return 1;
    server = start((const char *[]){"Xvfb", "-displayfd", format("%d", ends[1]), "-screen", "0",
                                    "1280x720x24", "-nolisten", "tcp", "-noreset", "-fbdir",
                                    scratch(""), NULL});
    close(ends[1]);
    FILE *from_server = fdopen(ends[0], "r");
    if (!fgets(number, sizeof number, from_server)) return 1;
    fclose(from_server);
    setenv("DISPLAY", format(":%ld", strtol(number, NULL, 10)), true);
    return 0;
}

static int stop(pid_t *child) {
    int status = -1;
    if (*child && kill(*child, SIGTERM) == 0) waitpid(*child, &status, 0);
    *child = 0;
    return status;
}

static int tear_down(void **unused) {
    (void)unused;
    stop(&program);
    stop(&server);
    return 0;
}

static void count_picture(const char *path, void *count) {
    *(int *)count += ends_with(path, ".png");
}

// Takes a screenshot and waits for its file: by then the program has dealt with all before it.
static void catch_up(void) {
    static int taken;
    xdotool("key", "F8");
    taken++;
    for (int wait = 0, count = 0; count < taken; wait++) {
        if (wait > 600) FAIL("the program does not answer");
        nanosleep(&(struct timespec){.tv_nsec = 100000000}, NULL);
        count = 0;
        host_list_folder(scratch("data/pictures"), count_picture, &count);
    }
}

// The X server keeps its screen in a file, which ends with the pixels.
static int count_on_screen(Rect box, uint32_t color) {
    enum { WIDTH = 1280, HEIGHT = 720 };
    size_t size;
    char *file = allocated(
        file_read(scratch("Xvfb_screen0"), (size_t)16 * MEGABYTE, &size, &(LoadError){""}));
    const char *pixels = file + size - sizeof color * WIDTH * HEIGHT;
    int count = 0;
    for (int i = 0; i < box.w * box.h; i++)
        count +=
            memcmp(pixels + 4 * ((box.y + i / box.w) * WIDTH + box.x + i % box.w), &color, 3) == 0;
    free(file);
    return count;
}

static void move_to(Rect box, float share) {
    xdotool("mousemove", format("%d", box.x + (int)(share * (float)box.w)),
            format("%d", box.y + box.h / 2));
}

TEST(a_reader_drives_pauses_steps_back_and_moves_a_slider) {
    // Where the widgets are is asked of the same screen on the dummy display.
    window_learn("friction");
    Rect pause_button = widget("Pause");
    int plain_pixels = count_color(pause_button, RAISED); // those that its text leaves
    Rect slider = widget("thrust");
    Rect view = shell->ui.cart_view;
    uint32_t ground =
        pixel_at(view.x + view.w / 24, view.y + view.h - 1); // between the grid's lines
    window_end();
    setenv("SDL_VIDEODRIVER", "x11", true);

    char recording[256];
    snprintf(recording, sizeof recording, "%s", scratch("drive.rec"));
    program = start((const char *[]){(WARMWHEELS), "run", "friction", "--mute", "--data-dir",
                                     scratch("data"), "--record", recording, NULL});
    run_program((const char *[]){"timeout", "60", "xdotool", "search", "--sync", "--onlyvisible",
                                 "--name", "Friction", "windowfocus", "--sync", NULL});
    xdotool("key", "Tab");
    catch_up();
    xdotool("keydown", "Left", "keydown", "z");
    for (int i = 0; i < 4; i++) catch_up();
    assert_in_range(count_on_screen(view, ground), view.w * view.h / 2, view.w * view.h - 100);
    assert_true(count_on_screen(pause_button, RAISED) == plain_pixels && plain_pixels > 500);

    // It pauses in mid-drive, steps back three frames and on by two, and adds one without steering.
    move_to(pause_button, 0.5f);
    xdotool("click", "1");
    catch_up();
    catch_up();
    assert_true(count_on_screen(pause_button, ACCENT) > 500);
    xdotool("keyup", "Left", "key", "comma", "comma", "comma", "period", "period");
    catch_up();
    xdotool("key", "period");
    catch_up();
    xdotool("key", "period");
    catch_up();
    move_to(slider, 0.5f);
    xdotool("keyup", "z", "mousedown", "1");
    move_to(slider, 0.7f);
    catch_up();
    xdotool("mouseup", "1");
    assert_int_equal(stop(&program), 0);

    const char *text = text_of(recording);
    assert_contains(text, "\nset thrust=0.");
    assert_contains(text, " left a key.z key.left");
    assert_true(ends_with(text, "\n1 a key.z\n"));
    assert_contains(text_of(scratch("data/settings/shell/preferences")), "lesson friction");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reader_drives_pauses_steps_back_and_moves_a_slider),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
