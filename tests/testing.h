// cmocka with the headers that it needs first, and the checks that it lacks.
#ifndef TESTS_TESTING_H
#define TESTS_TESTING_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **unused __attribute__((unused)))

// cmocka does not come back from a failure, but the linter cannot see that.
#define FAIL(...) (print_error(__VA_ARGS__), print_error("\n"), fail(), abort())

// NaN fails too.
#define assert_near(got, want, tolerance) check_near(got, want, tolerance, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

static inline void check_near(double got, double want, double tolerance, const char *file, int at) {
    if (!(fabs(got - want) <= tolerance))
        FAIL("%s:%d: %.9g is not within %g of %.9g", file, at, got, tolerance, want);
}

static inline void check_contains(const char *text, const char *part, const char *file, int at) {
    if (!text || !strstr(text, part))
        FAIL("%s:%d: '%s' is not in:\n%s", file, at, part, text ? text : "(nothing)");
}

#endif
