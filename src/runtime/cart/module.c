#include "runtime/cart/module.h"

#include "runtime/cart/current.h"
#include "runtime/cart/faults.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// In bytes. No variable lies as near to address 0 as NULL_PAGE, and an overrun of a cart's last
// variable is looked for up to MARGIN after it.
enum { STACK_SIZE = 8 * MEGABYTE, NULL_PAGE = 1024, MARGIN = 4096 };

// The module is NULL outside the cart's frames, and on any thread but the cart's.
static _Thread_local struct {
    CartModule *module;
    uintptr_t stack_bottom, stack_top;
} running;

void module_enter(const void *stack_top) {
    running.module = module_of(current_machine->code);
    running.stack_top = (uintptr_t)stack_top;
    running.stack_bottom =
        running.stack_top > STACK_SIZE ? running.stack_top - STACK_SIZE : NULL_PAGE;
}

void module_leave(void) {
    running.module = NULL;
}

// ---- Writes

typedef struct {
    uintptr_t start;
    size_t size;
} Range;

static Range range(const void *start, size_t size) {
    return (Range){(uintptr_t)start, size};
}

static bool is_within(Range part, Range whole) {
    return part.size <= whole.size && part.start - whole.start <= whole.size - part.size;
}

static bool overlap(Range one, Range other) {
    return one.start - other.start < other.size || other.start - one.start < one.size;
}

static Range variables(void) {
    return range(running.module->variables.bytes, running.module->variables.size);
}

static Range stack(void) {
    return (Range){running.stack_bottom, running.stack_top - running.stack_bottom};
}

// cart.h's inline functions write to the last two. A page cannot make the Cart read-only.
static bool is_carts_own(Range written) {
    const Console *console = &current_machine->now.console;
    if (is_within(written, variables()))
        return !overlap(written, range(current_machine->code->cart, sizeof(Cart)));
    return is_within(written, stack()) || is_within(written, range(&cart_site, sizeof cart_site)) ||
           is_within(written, range(console, sizeof *console));
}

static bool could_be_from_libc(Range written) {
    Range after_variables = {variables().start + variables().size, MARGIN};
    return running.module->has_whole_libc && !overlap(written, after_variables) &&
           !overlap(written, (Range){running.stack_top, MEGABYTE});
}

void check_write(const void *address, size_t size) {
    Range written = range(address, size);
    if (!running.module || is_carts_own(written) || size == 0) return;
    if (heap_contains(&running.module->heap, address)) {
        if (heap_is_allocated(&running.module->heap, address, size)) return;
        fault_fail("it wrote beyond a block from malloc, or into one that it has freed");
    }
    if (could_be_from_libc(written)) return;
    fault_fail("it wrote to memory that is not its own; look for a pointer that has left its "
               "array, or endless recursion");
}

void check_write_1(const void *address) {
    check_write(address, 1);
}

void check_write_2(const void *address) {
    check_write(address, 2);
}

void check_write_4(const void *address) {
    check_write(address, 4);
}

void check_write_8(const void *address) {
    check_write(address, 8);
}

void check_write_16(const void *address) {
    check_write(address, 16);
}

void check_nothing(void) {
}

void fail_smashed_stack(void) {
    fault_fail("the function that ends here wrote beyond one of its local arrays");
}

// ---- libc's functions that write

void *checked_memcpy(void *to, const void *from, size_t size) {
    return checked_memmove(to, from, size);
}

void *checked_memmove(void *to, const void *from, size_t size) {
    check_write(to, size);
    return memmove(to, from, size);
}

void *checked_memset(void *to, int byte, size_t size) {
    check_write(to, size);
    return memset(to, byte, size);
}

char *checked_strcpy(char *to, const char *from) {
    return checked_memmove(to, from, strlen(from) + 1);
}

char *checked_strncpy(char *to, const char *from, size_t size) {
    check_write(to, size);
    return strncpy(to, from, size);
}

char *checked_strcat(char *to, const char *from) {
    checked_strcpy(to + strlen(to), from);
    return to;
}

char *checked_strncat(char *to, const char *from, size_t limit) {
    check_write(to, strlen(to) + strnlen(from, limit) + 1);
    return strncat(to, from, limit);
}

int checked_vsnprintf(char *to, size_t size, const char *pattern, va_list rest) {
    va_list copy;
    va_copy(copy, rest);
    int length = vsnprintf(NULL, 0, pattern, copy);
    va_end(copy);
    if (length < 0) return length;
    if (size > (size_t)length) size = (size_t)length + 1;
    check_write(to, size);
    return vsnprintf(to, size, pattern, rest);
}

int checked_snprintf(char *to, size_t size, const char *pattern, ...) {
    va_list rest;
    va_start(rest, pattern);
    int length = checked_vsnprintf(to, size, pattern, rest);
    va_end(rest);
    return length;
}

// Unlike snprintf, sprintf does not clear its buffer first, and `sprintf(s, "%s!", s)` relies on
// it.
int checked_sprintf(char *to, const char *pattern, ...) {
    va_list rest, copy;
    va_start(rest, pattern);
    va_copy(copy, rest);
    check_write(to, (size_t)max_int(vsnprintf(NULL, 0, pattern, copy), 0) + 1);
    int length = vsprintf(to, pattern, rest);
    va_end(copy);
    va_end(rest);
    return length;
}

// ---- The heap. Code that runs outside the cart's frames gets libc's, and never gives it back.

static Heap *running_heap(void) {
    return running.module && running.module->heap.arena ? &running.module->heap : NULL;
}

// False for a pointer that libc itself may have allocated, as strdup does.
static bool is_heap_block(const void *block, const char *call) {
    if (!running.module) return false;
    const Heap *heap = &running.module->heap;
    bool is_in_heap = heap_contains(heap, block);
    BlockState state = is_in_heap ? heap_block_state(heap, block) : BLOCK_UNKNOWN;
    if (state == BLOCK_IN_USE) return true;
    if (state == BLOCK_FREED) fault_fail("it called %s on a block that it has already freed", call);
    if (is_in_heap || is_carts_own(range(block, 1)) || !running.module->has_whole_libc)
        fault_fail("it called %s on a pointer that malloc did not give it", call);
    return false;
}

void *checked_malloc(size_t size) {
    return running_heap() ? heap_allocate(running_heap(), size) : calloc(size ? size : 1, 1);
}

void *checked_calloc(size_t count, size_t size) {
    return size && count > SIZE_MAX / size ? NULL : checked_malloc(count * size);
}

void *checked_realloc(void *block, size_t size) {
    if (!block) return checked_malloc(size);
    if (!is_heap_block(block, "realloc")) return realloc(block, size);
    size_t old_size = heap_block_size(running_heap(), block);
    void *moved = checked_malloc(size);
    if (!moved) return NULL;
    memcpy(moved, block, size < old_size ? size : old_size);
    heap_free(running_heap(), block);
    return moved;
}

void checked_free(void *block) {
    if (block && is_heap_block(block, "free")) heap_free(running_heap(), block);
}
