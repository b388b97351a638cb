// A Lua state for a stranger's code: no files, processes, debug library or bytecode, and limited
// memory. All that can change lies in its arena, so a copy of that is a snapshot.
#ifndef LUA_SANDBOX_H
#define LUA_SANDBOX_H

#include "runtime/base/arena.h"
#include "runtime/base/bytes.h"

#include <lauxlib.h>
#include <lua.h>

// In Lua's messages this stands before a module's file, until the cart's folder is put in.
#define CART_FOLDER "[folder]"

// Lua shortens a long file name in its messages, so it is given this one, and we put the path in.
#define CART_CHUNK "[cart]"

// Tables in the registry: the globals as the console made them, and each module's text by its file.
#define BUILT_IN_GLOBALS "built-in globals"
#define MODULE_SOURCES "module sources"

enum { RANDOM_LAG = 31 };

typedef struct {
    Arena arena; // first, since its blocks follow this struct
    lua_State *lua;
    size_t refused; // bytes of the request that Lua is collecting garbage for

    // math.random's last numbers, a ring.
    uint32_t recent[RANDOM_LAG];
    int oldest;

    bool starts_anew; // on the next frame
    int first_frame;  // at which time() is 0
} Sandbox;

// With the libraries open. It never moves; free it with free, which runs none of its code.
Sandbox *sandbox_open(void);

static inline Sandbox *sandbox_of(lua_State *lua) {
    void *sandbox;
    lua_getallocf(lua, &sandbox);
    return sandbox;
}

static inline Bytes sandbox_bytes(const Sandbox *sandbox) {
    return (Bytes){(const char *)sandbox, sandbox->arena.top};
}

// Stops the cart if it was refused memory and went on as if nothing had happened.
void sandbox_check_memory(const Sandbox *sandbox);

// ---- Parts of the library that we replace, so that a run can be repeated and stays in its folder.

void sandbox_seed_random(Sandbox *sandbox, uint32_t seed);
int sandbox_random(lua_State *lua);
int sandbox_randomseed(lua_State *lua);
int sandbox_sort(lua_State *lua);

// Adds `require` and `package`.
void sandbox_open_modules(lua_State *lua);

#endif
