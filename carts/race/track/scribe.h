// Builds the text of a file piece by piece. One text is being built at a time.
#ifndef RACE_SCRIBE_H
#define RACE_SCRIBE_H

#include "../basics.h"

// Starts an empty text and gives it. It holds up to 1 MB, and lasts until the next is begun.
const char *scribe_begin(void);

void scribe_add(const char *pattern, ...) CART_PRINTF(1);

// Adds a space and the fewest digits that read back as the same number.
void scribe_number(float value);

#endif
