// A Lua state for a stranger's code: no files, processes, modules, debug library or bytecode, and
// limited memory. There is one at a time.
#ifndef LUA_SANDBOX_H
#define LUA_SANDBOX_H

#include <lauxlib.h>
#include <lua.h>

// Discards the one before.
lua_State *sandbox_open(void);

// Frees it without running any of its code, so it may have been left at any point.
void sandbox_discard(void);

// Stops the cart if it was refused memory and went on as if nothing had happened.
void sandbox_check_memory(void);

#endif
