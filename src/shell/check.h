// `warmwheels check`: what is wrong with a cart, or with a file that a built-in cart opens.
#ifndef SHELL_CHECK_H
#define SHELL_CHECK_H

#include "shell/options.h"

// Prints "ok" or what is wrong.
bool check(const Options *options);

#endif
