// Builds the text of a file piece by piece. One text is being built at a time.
#ifndef RACE_TEXT_BUILDER_H
#define RACE_TEXT_BUILDER_H

#include "../basics.h"

// Starts an empty text and gives it. It holds up to 1 MB, and lasts until the next is begun.
const char *builder_begin(void);

void builder_add(const char *pattern, ...) CART_PRINTF(1);

// Adds a space and the fewest digits that read back as the same number.
void builder_number(float value);

#endif
