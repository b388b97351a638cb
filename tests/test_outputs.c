// The program among other programs: links, logs, sockets, pipes and signals.
#include "tests/harness.h"
#include "tests/testing.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <zlib.h>

#define ENDLESS "--frames", "5000000"

static const char *counter_cart(void) {
    return scratch_file("counter.lua", "n = 0 function TIC() n = n + (btn(3) and 10 or 1)\n"
                                       "watch('n', n) watch('a \"b\"', 0/0) trace('t' .. n) end");
}

// Starts the counter with some more arguments, on a descriptor as both its stdin and its stdout.
#define start_counter(descriptor, ...)                                                            \
    start_on(descriptor, (const char *const[]){(WARMWHEELS), "run", counter_cart(), "--headless", \
                                               __VA_ARGS__, NULL})

static pid_t start_on(int descriptor, const char *const *arguments) {
    int errors = open(scratch("errors"), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    pid_t child = fork();
    if (child == 0) {
        signal(SIGHUP, SIG_DFL); // also if the tests run under nohup
        dup2(descriptor, STDIN_FILENO);
        dup2(descriptor, STDOUT_FILENO);
        dup2(errors, STDERR_FILENO);
        execv(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    close(descriptor);
    close(errors);
    return child;
}

static int exit_status(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

// Two joined sockets.
typedef struct {
    FILE *ours;
    int theirs;
} Line;

static Line open_line(void) {
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    return (Line){fdopen(ends[0], "r"), ends[1]};
}

static const char *receive(Line line) {
    static char text[256];
    return fgets(text, sizeof text, line.ours) ? text : "";
}

static void say(Line line, const char *text) {
    assert_int_equal(write(fileno(line.ours), text, strlen(text)), strlen(text));
}

TEST(an_output_keeps_its_link_and_permissions_and_a_refused_run_leaves_it_whole) {
    assert_int_equal(chmod(scratch_file("real.csv", "old"), 0640), 0);
    assert_int_equal(symlink("real.csv", scratch("link.csv")), 0);
    Outcome refused = warmwheels("run", "drift", "--headless", "--watch-csv", scratch("link.csv"),
                                 "--record", scratch("no/such/folder"));
    assert_int_equal(refused.status, 1);
    assert_string_equal(text_of(scratch("real.csv")), "old");

    warmwheels("run", "drift", "--headless", "--watch-csv", scratch("link.csv"));
    assert_contains(text_of(scratch("real.csv")), "frame,");
    assert_true(host_file_status(scratch("link.csv")).is_link);
    struct stat status;
    assert_int_equal(stat(scratch("real.csv"), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

TEST(stdout_as_an_output_adds_to_a_log_and_sends_traces_to_stderr) {
    int log = open(scratch_file("log", "before\n"), O_WRONLY | O_APPEND);
    assert_int_equal(exit_status(start_counter(log, "--frames", "1", "--watch-csv", "-")), 0);
    assert_true(starts_with(text_of(scratch("log")), "before\nframe,n,"));
    assert_string_equal(text_of(scratch("errors")), "t1\n");
}

TEST(stdout_may_be_a_socket) {
    Line line = open_line();
    assert_int_equal(exit_status(start_counter(line.theirs, "--frames", "1", "--watch-csv", "-")),
                     0);
    assert_contains(receive(line), "frame,n,");
    assert_contains(receive(line), "1,1,");
    fclose(line.ours);
}

static int count_entries(const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, NULL);
    for (int i = 0; i < count; i++) free(entries[i]);
    free(entries);
    return count - 2; // "." and ".."
}

TEST(a_hang_up_or_a_closed_pipe_ends_the_run_with_whole_files_and_no_others) {
    for (int hangs_up = 0; hangs_up < 2; hangs_up++) {
        folder_remove(scratch("out"));
        assert_int_equal(mkdir(scratch("out"), 0700), 0);
        Line line = open_line();
        pid_t child = start_counter(line.theirs, ENDLESS, "--record", scratch("out/run"), "--gif",
                                    scratch("out/gif"));
        assert_string_equal(receive(line), "t1\n");
        if (hangs_up) kill(child, SIGHUP);
        while (hangs_up && *receive(line)) continue;
        fclose(line.ours);
        assert_int_equal(exit_status(child), 1);
        assert_contains(text_of(scratch("out/run")), "cart counter");
        assert_null(strstr(text_of(scratch("out/run")), "5000000"));
        assert_true(starts_with(text_of(scratch("out/gif")), "GIF89a"));
        assert_int_equal(count_entries(scratch("out")), 2);
    }
}

TEST(a_hang_up_while_the_cart_is_starting_leaves_no_hidden_file) {
    const char *cart = scratch_file("slow.lua", "for i = 1, 2e7 do end\n"
                                                "function TIC() end");
    assert_int_equal(mkdir(scratch("early"), 0700), 0);
    Line line = open_line();
    pid_t child = start_on(line.theirs,
                           (const char *const[]){(WARMWHEELS), "run", cart, "--headless", ENDLESS,
                                                 "--record", scratch("early/run"), NULL});
    for (int tries = 0; tries < 5000 && count_entries(scratch("early")) == 0; tries++)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    kill(child, SIGHUP);
    assert_int_equal(exit_status(child), 1);
    fclose(line.ours);
    assert_contains(text_of(scratch("early/run")), "cart slow");
    assert_int_equal(count_entries(scratch("early")), 1);
}

TEST(an_output_that_fails_ends_the_run_at_once) {
    Line line = open_line();
    fclose(line.ours);
    assert_int_equal(exit_status(start_counter(line.theirs, ENDLESS, "--wav", "-")), 1);
    assert_contains(text_of(scratch("errors")), "cannot be written");
    assert_null(strstr(text_of(scratch("errors")), "t100\n"));
}

TEST(pipe_answers_each_line_at_once_and_ends_with_its_input) {
    Line line = open_line();
    pid_t child = start_counter(line.theirs, "--pipe", "--record", scratch("piped"));
    say(line, "2 right\r\n");
    assert_string_equal(receive(line), "{\"frame\": 2, \"n\": 20, \"a \\u0022b\\u0022\": null}\n");
    say(line, "# no answer\n\n1");
    shutdown(fileno(line.ours), SHUT_WR);
    assert_contains(receive(line), "{\"frame\": 3, \"n\": 21,");
    assert_string_equal(receive(line), "");
    assert_int_equal(exit_status(child), 0);
    assert_string_equal(text_of(scratch("errors")), "t10\nt20\nt21\n");
    assert_contains(text_of(scratch("piped")), "2 right\n1\n");
    fclose(line.ours);
}

TEST(pipe_names_a_bad_line) {
    Line line = open_line();
    pid_t child = start_counter(line.theirs, "--pipe");
    say(line, "1\n\n1 rihgt\n");
    assert_int_equal(exit_status(child), 1);
    assert_contains(text_of(scratch("errors")), "stdin:3: 'rihgt'");
    fclose(line.ours);
}

// The checksums are of the WAV files that version 1.0.0 wrote.
TEST(our_own_sounds_are_those_of_the_first_release) {
    static const struct {
        const char *cart;
        uint32_t checksum;
    } RECORDED[] = {
        {"prototype", 0x9877CAE5}, {"popcalypse", 0xBB6E3732}, {"polygons", 0x936A7E7D}};
    for (int i = 0; i < COUNT(RECORDED); i++) {
        const char *drive =
            scratch_file("drive", "5\n1 a\n5\n1 a\n30\n200 a right\n100 a left b\n200 a up");
        warmwheels("run", RECORDED[i].cart, "--headless", "--input", drive, "--wav",
                   scratch("wav"));
        size_t size;
        char *wav = file_read(scratch("wav"), (size_t)9 * MEGABYTE, &size, &(LoadError){""});
        if (crc32(0, (const Bytef *)wav, (uInt)size) != RECORDED[i].checksum)
            FAIL("%s sounds different", RECORDED[i].cart);
        free(wav);
    }
}

TEST(every_name_for_an_open_descriptor_adds_to_its_log) {
    static const char *const ENDINGS[] = {"/dev/stderr 2>>\"$1\"", "/dev/fd/7 7>>\"$1\"",
                                          "/proc/self/fd/1 >>\"$1\""};
    const char *program = WARMWHEELS;
    for (int i = 0; i < COUNT(ENDINGS); i++) {
        const char *script = format("\"$0\" run drift --headless --watch-csv %s", ENDINGS[i]);
        run_program((const char *const[]){"sh", "-c", script, program,
                                          scratch_file("log", "before\n"), NULL});
        assert_true(starts_with(text_of(scratch("log")), "before\nframe,"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            an_output_keeps_its_link_and_permissions_and_a_refused_run_leaves_it_whole),
        cmocka_unit_test(stdout_as_an_output_adds_to_a_log_and_sends_traces_to_stderr),
        cmocka_unit_test(stdout_may_be_a_socket),
        cmocka_unit_test(a_hang_up_or_a_closed_pipe_ends_the_run_with_whole_files_and_no_others),
        cmocka_unit_test(a_hang_up_while_the_cart_is_starting_leaves_no_hidden_file),
        cmocka_unit_test(an_output_that_fails_ends_the_run_at_once),
        cmocka_unit_test(pipe_answers_each_line_at_once_and_ends_with_its_input),
        cmocka_unit_test(pipe_names_a_bad_line),
        cmocka_unit_test(our_own_sounds_are_those_of_the_first_release),
        cmocka_unit_test(every_name_for_an_open_descriptor_adds_to_its_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
