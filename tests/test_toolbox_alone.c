#include "toolbox_checks.h"

// Strict C11 with no include path and no feature macro; the copy goes when the shell ends.
#define IN_A_COPY                                                           \
    "set -e; copy=$(mktemp -d); trap 'rm -rf \"$copy\"' EXIT;"              \
    "cp -R src/toolbox tests/data/toolbox/alone.c \"$copy\"; cd \"$copy\";" \
    "compile='cc -std=c11 -Wall -Wextra -Wpedantic -Werror';"

TEST(a_copy_of_the_folder_builds_a_program) {
    assert_int_equal(system(IN_A_COPY "$compile alone.c toolbox/*.c -lm -o alone; ./alone"), 0);
}

TEST(each_header_stands_alone) {
    assert_int_equal(system(IN_A_COPY "for header in toolbox/*.h; do"
                                      "  echo \"#include \\\"$header\\\"\" > one.c;"
                                      "  $compile -fsyntax-only one.c;"
                                      "done"),
                     0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_of_the_folder_builds_a_program),
        cmocka_unit_test(each_header_stands_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
