// TIC-80's calls, for Lua. They forgive as TIC-80 does: a string that reads as a number counts, and
// anything else in a number's place is 0, even where leaving it out would give a default.
#ifndef LUA_API_H
#define LUA_API_H

#include "runtime/cart/current.h"
#include "runtime/lua/sandbox.h"

#include <limits.h>

// That of the current machine.
Sandbox *lua_cart_sandbox(void);

// Makes all the calls globals.
void lua_register_calls(lua_State *lua);

// Those that draw, ending with NULLs.
extern const luaL_Reg LUA_DRAW_CALLS[];

// The error on top of the stack, with the cart's path in it. Lasts until the next call.
const char *lua_cart_message(lua_State *thread);

// "file:line" of the cart's code that is running at a level of the stack. Lasts until the next
// call.
const char *lua_cart_site(lua_State *thread, int level);

// Cut toward zero; what does not fit becomes INT_MIN, as on the processors that TIC-80 runs on.
static inline int int_at(lua_State *lua, int index) {
    double value = lua_tonumber(lua, index);
    return value > INT_MIN && value <= INT_MAX ? (int)value : INT_MIN;
}

static inline int int_or(lua_State *lua, int index, int default_value) {
    return lua_gettop(lua) >= index ? int_at(lua, index) : default_value;
}

static inline int return_integer(lua_State *lua, lua_Integer value) {
    lua_pushinteger(lua, value);
    return 1;
}

#endif
