// Finds the traps of C that compile without an error, in the source of a reader's function.
#ifndef STUDY_ADVICE_H
#define STUDY_ADVICE_H

#include "runtime/base/bytes.h"

// What to say of the first trap in some code, as marked-up prose in new memory; "" if it has none.
// It may be a false alarm, so it is said only of code that has failed. `blank` is the placeholder
// that the reader was given.
char *advice_on(TextSlice code, const char *blank);

#endif
