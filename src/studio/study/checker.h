// Checks a reader's task by what it does. Its functions are tried on their cases, and an exercise's
// cart is also played on the same inputs as the lesson's own.
#ifndef STUDY_CHECKER_H
#define STUDY_CHECKER_H

#include "runtime/timeline/timeline.h"
#include "studio/lesson/task.h"

// One of the two carts that are compared.
typedef struct {
    const CartCode *code;
    const char *name; // of its assets
    HostCallbacks host;
} CheckedCart;

typedef struct {
    bool passed;
    const char *kept; // its piece of the reader's toolbox, which lasts as long as the code; or NULL
} PartVerdict;

typedef struct {
    bool passed;
    PartVerdict parts[MAX_PARTS];
    int part;           // the first that fails, which the rest is about
    char message[1024]; // the first thing that went wrong, in numbers
    char mistake[512];  // the common mistake that would explain it, as marked-up prose; or ""
    const char *input;  // the input file on which the carts part ways, or NULL
    int frame;          // at which they do
} Verdict;

// `right` is the lesson's own cart.
Verdict task_check(Task task, CheckedCart yours, CheckedCart right);

#endif
