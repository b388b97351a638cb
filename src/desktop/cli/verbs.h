// What the command line's verbs do. Each gives false after saying what went wrong.
#ifndef CLI_VERBS_H
#define CLI_VERBS_H

#include "desktop/cli/options.h"

bool list_carts(void);
bool make_cart(const Options *options);
bool write_export(const Options *options);
bool print_link(const Options *options);

// `run` and `learn`, and no verb at all.
bool play(const Options *options);

#endif
