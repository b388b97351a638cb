#include "runtime/cart/faults.h"

#include "runtime/cart/current.h"
#include "runtime/cart/module.h"

#include <stdio.h>
#include <string.h>

// These layouts are the compilers'; gcc and clang agree on them.
typedef struct {
    const char *file;
    uint32_t line, column;
} SourcePlace;

typedef struct {
    uint16_t kind;
    uint16_t info; // of an integer: the power of two of its bits, doubled, plus 1 if it is signed
    char name[];
} TypeDescription;

typedef struct {
    SourcePlace place;
    const TypeDescription *array, *index;
} IndexCheck;

static struct {
    int kind; // a FaultKind, or 0
    SourcePlace place;
    const char *cause;
} noted;

static char site[FAILURE_SIZE / 4];

bool is_carts_own_file(const char *path) {
    return !strstr(path, "/src/runtime/cart/") && !strstr(path, "/src/toolbox/") &&
           !starts_with(path, "/usr/");
}

static bool blame_running_line(void) {
    const CartModule *module = module_of(current_machine->code);
    bool is_found = module && module->find_line(module, site, sizeof site);
    if (is_found) cart_site.call = site;
    return is_found;
}

// A place inside the toolbox's inline functions says less than the cart's line that called them.
static void blame(SourcePlace place) {
    if (place.file && is_carts_own_file(place.file)) {
        snprintf(site, sizeof site, "%s:%u", place.file, (unsigned)place.line);
        cart_site.call = site;
    } else {
        blame_running_line();
    }
}

void fault_fail(const char *pattern, ...) {
    char why[FAILURE_SIZE / 4];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(why, sizeof why, pattern, arguments);
    va_end(arguments);
    blame_running_line();
    machine_fail("%s", why);
}

void fault_fail_crashed(const char *advice) {
    bool is_vague = !blame_running_line() && cart_site.call;
    machine_fail("the cart crashed%s: %s", is_vague ? " at or after this call" : "", advice);
}

void fault_fail_overdue(double seconds) {
    const char *where = blame_running_line() ? "around this line" : "here or further on";
    machine_fail("it has not ended after %g s; look for an endless loop %s", seconds, where);
}

// An integer comes as its bits, or as a pointer to them if it is wider than a pointer.
static long long integer_of(const TypeDescription *type, uintptr_t handle) {
    unsigned bits = 1U << (type->info >> 1);
    uint64_t value = handle;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    if (bits > 8 * sizeof handle) memcpy(&value, (const void *)handle, sizeof value);
    if (bits >= 64) return (long long)value;
    value &= ((uint64_t)1 << bits) - 1;
    bool is_negative = (type->info & 1) && value >> (bits - 1);
    return (long long)value - (is_negative ? 1LL << bits : 0);
}

void cart_fault_index(const void *check, uintptr_t index) {
    const IndexCheck *about = check;
    long long value = integer_of(about->index, index);
    const char *bracket = strchr(about->array->name, '[');
    long size = 0;
    for (const char *at = bracket ? bracket + 1 : ""; *at >= '0' && *at <= '9'; at++)
        size = size * 10 + (*at - '0');
    blame(about->place);
    if (size == 0) machine_fail("index %lld is beyond its array", value);
    machine_fail("index %lld is beyond its array, which has %ld items: 0 to %ld", value, size,
                 size - 1);
}

static void note(FaultKind kind, const void *check, const char *cause) {
    noted.kind = kind;
    noted.place = *(const SourcePlace *)check;
    noted.cause = cause;
}

void cart_fault_division(const void *check, uintptr_t dividend, uintptr_t divisor) {
    (void)dividend;
    note(FAULT_DIVISION, check,
         divisor ? "it divided a whole number by zero, or the lowest one by -1"
                 : "it divided a whole number by zero");
}

void cart_fault_pointer(const void *check, uintptr_t pointer) {
    if (!pointer) note(FAULT_POINTER, check, "it used a null pointer, which points at nothing");
}

void fault_fail_if_noted(int kinds) {
    if (!(noted.kind & kinds)) return;
    blame(noted.place);
    machine_fail("%s", noted.cause);
}

void fault_forget(void) {
    noted.kind = 0;
}
