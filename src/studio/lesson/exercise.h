// Checks a reader's exercise by what it does: the same inputs are played through it and through the
// lesson's own cart, and its function is tried on cases that the lesson never reaches.
#ifndef LESSON_EXERCISE_H
#define LESSON_EXERCISE_H

#include "runtime/timeline/timeline.h"
#include "studio/lesson/lesson.h"

// A reader's source with the code that tries its function after it, in new memory; NULL if the
// exercise asks for no function. Messages about the source still name `path`.
char *exercise_with_trial(const Lesson *lesson, const char *path, const char *source);

// One of the two carts that are compared.
typedef struct {
    const CartCode *code;
    const char *name; // of its assets
    HostCallbacks host;
} CheckedCart;

typedef struct {
    bool passed;
    char message[1024]; // the first thing that went wrong, in numbers
    char mistake[512];  // the common mistake that would explain it, as marked-up prose; or ""
    const char *input;  // the input file on which the carts part ways, or NULL
    int frame;          // at which they do
} Verdict;

Verdict exercise_check(const Lesson *lesson, CheckedCart yours, CheckedCart right);

#endif
