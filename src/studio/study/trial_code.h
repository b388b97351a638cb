// Writes the code that tries a reader's functions, and for a problem the cart that shows them.
#ifndef STUDY_TRIAL_CODE_H
#define STUDY_TRIAL_CODE_H

#include "runtime/base/bytes.h"

// A reader's source with that code after it, in new memory; NULL if the source is no task's.
// Messages about the source still name `path`. It may run on any thread.
char *source_with_trial(const char *path, const char *source);

#endif
