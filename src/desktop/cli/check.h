// `warmwheels check`: what is wrong with a cart, or with a file that a built-in cart opens.
#ifndef CLI_CHECK_H
#define CLI_CHECK_H

#include "desktop/cli/options.h"

// Prints "ok" or what is wrong.
bool check(const Options *options);

// Where the reader's functions are kept, in new memory; NULL if the system has no place for it.
char *toolbox_folder(const RunOptions *options);

// Prints the functions of the reader's that have passed, as a header.
bool print_toolbox(const RunOptions *options);

#endif
