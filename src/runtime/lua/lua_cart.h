// TIC-80's own carts, as one more kind of cart.
#ifndef LUA_LUA_CART_H
#define LUA_LUA_CART_H

#include "runtime/cart/machine.h"
#include "runtime/lua/cartridge.h"

extern const CartKind LUA_CARTS;

// Adds a loaded cart to a buffer as a plain .tic file.
void lua_cart_write(const CartCode *code, Buffer *out);

// Puts other Lua code into a machine, and leaves its Lua state as it is.
void lua_cart_rebind(Machine *machine, const CartCode *code);

// Runs a script in the cart's Lua state, and adds the string that it returns, or its error, to a
// buffer. The console is left as it was; so is the Lua state if the script only looks, or fails.
//
// The script gets a table of tools, and then the arguments, which end with NULL. The tools are:
//   globals, sources       the cart's globals, and its modules' texts by their files
//   chunk, folder          the name of the cart's code, and what stands before a module's
//   upvalue, set_upvalue, share_upvalue   as in the debug library; the first also gives the id
//   place(f)               "file:line" of a Lua function
//   read_module(file)      a module's text as it is now
//   rewind()               puts the console back, and math.random as it was at the cart's start
bool lua_cart_run_script(Machine *machine, const char *text, const char *const *arguments,
                         bool only_looks, Buffer *result);

#endif
