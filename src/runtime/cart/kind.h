// Kinds of cart: built in, compiled from C, or Lua. A kind loads a cart's code, and looks after the
// memory that each running instance of that code has, so that a machine can snapshot any of them.
#ifndef CART_KIND_H
#define CART_KIND_H

#include "runtime/base/bytes.h"
#include "runtime/cart/cart.h"
#include "runtime/console/bank.h"

typedef struct CartCode CartCode;

// What came of loading a cart's code. All zeros is empty.
typedef struct {
    LoadError error;
    Buffer messages; // all that a compiler said
    Buffer includes; // the paths of further files that the code is made of, a line each
} LoadReport;

// Several instances of the same code may be open at once. All calls but `open` and `close` are made
// only on the one that was selected last.
typedef struct {
    void *(*open)(const CartCode *code);
    void (*close)(void *instance);

    // Makes it the one that the cart's functions work on.
    void (*select)(void *instance);

    // Puts it as it was before the cart's boot.
    void (*reset)(void *instance);

    // All that it holds, valid until it next runs; and the way back from a copy of that.
    Bytes (*save)(void *instance);
    void (*restore)(void *instance, Bytes saved);
} InstanceCalls;

typedef struct {
    const InstanceCalls *instances;

    // The endings of its files, such as ".lua .tic", and the way from such a file's bytes to its
    // code. Loading touches no machine, so it may run on any thread.
    const char *endings;
    CartCode *(*load)(const char *path, Bytes file, LoadReport *report);
    void (*unload)(CartCode *code);

    // Optional, and called from a signal handler: asks running code to call escape_poll at its
    // next safe point. `resume` takes that back.
    void (*interrupt)(const CartCode *code);
    void (*resume)(const CartCode *code);
    bool may_hold_locks; // it can call libc at will, so it must be left only at a safe point

    bool keeps_depth; // the depth buffer lasts from frame to frame, until cls
} CartKind;

// Loaded code. A kind may keep more of its own behind these members.
struct CartCode {
    const CartKind *kind;
    const Cart *cart;
    const char *source;    // its code, if the file is not simply that
    const CartBank *banks; // all of them, if the file holds its sprites and sounds
    Bytes compiled;        // a C cart's shared library or wasm module, if it has debug information
    void (*trial)(void);   // tries an exercise's function; see studio/lesson/trial.h
};

// A cart that is C code in this program's own memory, whether linked in or loaded later. Its
// `state` must be as it began whenever no instance is open.
extern const InstanceCalls NATIVE_INSTANCES;
CartCode native_code(const Cart *cart);

#endif
