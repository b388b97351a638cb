// Many bodies for one function in a single compile: the test chooses which of them runs.
#ifndef TESTS_VARIANTS_H
#define TESTS_VARIANTS_H

// All zeros is empty.
typedef struct {
    char **bodies;
    int count;
} Variants;

// The index of the body that runs. The compiled cart reads it.
extern __attribute__((visibility("default"))) int chosen_variant;

void variants_add(Variants *variants, const char *body);

// Adds each body that is one small change away from an answer: another operator, number, axis or
// function, half of a condition, or a line less. Gives how many.
int variants_add_mutants(Variants *variants, const char *answer);

// One body that holds them all, in new memory. `choice` is the C that gives the index; beyond the
// last, the first runs.
char *variants_body(const Variants *variants, const char *choice);

void variants_free(Variants *variants);

#endif
