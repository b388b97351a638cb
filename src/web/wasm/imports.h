// What the page provides. src/web/pages/console.ts is the other side.
#ifndef WASM_IMPORTS_H
#define WASM_IMPORTS_H

#include <stdbool.h>
#include <stddef.h>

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

// ---- The browser's storage. What these give is in new memory.

// A zero follows the bytes. NULL if there is no such key.
FROM_PAGE("read") char *page_read(const char *key, size_t *size);

// NULL removes the key. Gives false if the storage is full or blocked.
FROM_PAGE("write") bool page_write(const char *key, const char *bytes, size_t size);

// A number that changes when the key's bytes do; 0 if there is no such key.
FROM_PAGE("stamp") unsigned page_stamp(const char *key);

// The rest of each key that begins with this and a slash. A zero ends each, and an empty one all.
FROM_PAGE("list") char *page_list(const char *folder);

// ---- Output

FROM_PAGE("playSound") void page_play_sound(const void *stereo_samples, int count);
FROM_PAGE("playSample") void page_play_sample(const char *name, const char *file, size_t size);
FROM_PAGE("showMessage") void page_show_message(const char *text);
FROM_PAGE("showSave") void page_show_save(const char *name);
FROM_PAGE("log") void page_log(const char *text, bool is_error);

// ---- A reader's code

// Starts on a JSON object of texts by their file names, and later calls web_compiled. Either that
// or NULL gives up the build before it.
FROM_PAGE("compile") void page_compile(const char *files);
FROM_PAGE("unload") void page_unload(const void *cart);

#endif
