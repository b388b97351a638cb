// What the page provides. src/web/pages/console.ts is the other side.
#ifndef WASM_IMPORTS_H
#define WASM_IMPORTS_H

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(name)))
#define FOR_PAGE(name) __attribute__((export_name(name)))

enum { THROWN_BY_CART, THROWN_BY_LUA };
enum { TRY_RETURNED, TRY_CAUGHT, TRY_TRAPPED };

typedef void PageCall(void *first, void *second);

// Calls a function, and catches one kind of throw. A try for the cart's also catches a trap.
FROM_PAGE("attempt") int page_try(PageCall *call, void *first, void *second, int kind);
FROM_PAGE("leave") _Noreturn void page_throw(int kind);

FROM_PAGE("seconds") double page_seconds(void);

// Where a call in the cart's module has got to, in bytes from the module's start; 0 if there are no
// more. The innermost has the depth 0. After a trap, these are the calls that the trap ended.
FROM_PAGE("cartCall") unsigned page_cart_call(int depth);

// A CartEvent. Either text may be NULL.
FROM_PAGE("event") void page_event(int kind, const char *name, const char *text);

#endif
