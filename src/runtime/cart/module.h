// A C cart that a host has loaded while it runs: a shared library on the desktop, and a side module
// in a page. Such a cart is compiled with checks, which keep its mistakes away from the console.
#ifndef CART_MODULE_H
#define CART_MODULE_H

#include "runtime/cart/heap.h"
#include "runtime/cart/kind.h"

typedef struct CartModule CartModule;
struct CartModule {
    CartMemory variables; // all of its global and static variables
    bool uses_heap;       // it calls malloc or one of its kin
    Heap heap;            // the host closes it when it unloads the module

    // It can call all of libc, and so may own memory that the console knows nothing of.
    bool has_whole_libc;

    // Writes the "file:line" of the cart's own code that is running. False if it is not known.
    bool (*find_line)(const CartModule *module, char *site, size_t size);
};

// Each host implements this. It gives NULL for a built-in cart and for a Lua cart.
CartModule *module_of(const CartCode *code);

// The host calls these around each run of a cart's code. The cart's part of the stack lies below
// `stack_top`.
void module_enter(const void *stack_top);
void module_leave(void);

// ---- What a module calls in place of the function in brackets. On the desktop the linker sees to
// that, with a list that the Makefile reads from here; in a page, the loader does.

#define REPLACES(name) __asm__("__wrap_" #name) __attribute__((visibility("default")))

void *checked_malloc(size_t size) REPLACES(malloc);
void *checked_calloc(size_t count, size_t size) REPLACES(calloc);
void *checked_realloc(void *block, size_t size) REPLACES(realloc);
void checked_free(void *block) REPLACES(free);

void *checked_memcpy(void *to, const void *from, size_t size) REPLACES(memcpy);
void *checked_memmove(void *to, const void *from, size_t size) REPLACES(memmove);
void *checked_memset(void *to, int byte, size_t size) REPLACES(memset);
char *checked_strcpy(char *to, const char *from) REPLACES(strcpy);
char *checked_strncpy(char *to, const char *from, size_t size) REPLACES(strncpy);
char *checked_strcat(char *to, const char *from) REPLACES(strcat);
char *checked_strncat(char *to, const char *from, size_t limit) REPLACES(strncat);
int checked_sprintf(char *to, const char *pattern, ...) REPLACES(sprintf);
int checked_snprintf(char *to, size_t size, const char *pattern, ...) REPLACES(snprintf);
int checked_vsnprintf(char *to, size_t size, const char *pattern, va_list rest) REPLACES(vsnprintf);

// The compiler puts a call to one of these before each write through a pointer.
void check_write_1(const void *address) REPLACES(__asan_store1_noabort);
void check_write_2(const void *address) REPLACES(__asan_store2_noabort);
void check_write_4(const void *address) REPLACES(__asan_store4_noabort);
void check_write_8(const void *address) REPLACES(__asan_store8_noabort);
void check_write_16(const void *address) REPLACES(__asan_store16_noabort);
void check_write(const void *address, size_t size) REPLACES(__asan_storeN_noabort);
void check_nothing(void) REPLACES(__asan_handle_no_return);

// It calls this when a function finds, as it returns, that one of its arrays was overrun.
_Noreturn void fail_smashed_stack(void) REPLACES(__stack_chk_fail);

#endif
