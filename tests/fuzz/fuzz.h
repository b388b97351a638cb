// What libFuzzer calls, and its bytes as the text that a parser takes.
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "runtime/base/bytes.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// In new memory, with a zero after it.
static inline char *fuzz_text(const uint8_t *data, size_t size) {
    char *text = allocated(calloc(size + 1, 1));
    return size ? memcpy(text, data, size) : text;
}

#endif
