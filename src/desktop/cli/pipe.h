// `warmwheels run CART --pipe`: another program plays the cart, a line at a time.
#ifndef CLI_PIPE_H
#define CLI_PIPE_H

#include "desktop/outputs/run.h"

// For each line of input on stdin, plays its frames and answers on stdout with a line of JSON that
// has the watches. It ends with its input, with the cart, or at `last_frame` unless that is -1.
bool pipe_play(Run *run, int last_frame);

#endif
