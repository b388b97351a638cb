// Reads the command line and does what it says.
#include "desktop/cli/check.h"
#include "desktop/cli/verbs.h"

#include <stdlib.h>

enum { EXIT_USAGE = 2 };

static bool run_verb(const Options *options) {
    switch (options->verb) {
    case VERB_HELP: return fputs(HELP, stdout) >= 0;
    case VERB_VERSION: return puts("warmwheels " WARMWHEELS_VERSION) >= 0;
    case VERB_LIST: return list_carts();
    case VERB_NEW: return make_cart(options);
    case VERB_CHECK: return check(options);
    case VERB_TOOLBOX: return print_toolbox(&options->run);
    case VERB_EXPORT: return write_export(options);
    case VERB_SHARE: return print_link(options);
    default: return play(options);
    }
}

int main(int count, char **words) {
    Options options;
    LoadError error;
    if (!options_parse(&options, count, words, &error)) {
        fprintf(stderr, "warmwheels: %s\nSee 'warmwheels --help'.\n", error.message);
        return EXIT_USAGE;
    }
    bool good = run_verb(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("warmwheels: the standard output cannot be written\n", stderr);
        good = false;
    }
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
