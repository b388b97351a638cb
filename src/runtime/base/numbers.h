// Small helpers for numbers and arrays.
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    if (value < low) return low;
    return value > high ? high : value;
}

// The remainder in [0, size), also for a negative value.
static inline int wrap_int(int64_t value, int size) {
    int rest = (int)(value % size);
    return rest < 0 ? rest + size : rest;
}

#endif
