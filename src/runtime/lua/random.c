// math.random, from a generator that belongs to the run: each number is the sum of the 3rd and the
// 31st before it. The GNU C library's rand() works this way, and so TIC-80's on Linux.
#include "runtime/lua/sandbox.h"

#include <math.h>

enum { SHORT_LAG = 3 };

static uint32_t next_random(Sandbox *sandbox) {
    uint32_t *sum = &sandbox->recent[(sandbox->oldest + SHORT_LAG) % RANDOM_LAG];
    *sum += sandbox->recent[sandbox->oldest];
    sandbox->oldest = (sandbox->oldest + 1) % RANDOM_LAG;
    return *sum >> 1;
}

void sandbox_seed_random(Sandbox *sandbox, uint32_t seed) {
    int64_t value = seed ? (int32_t)seed : 1;
    for (int i = 0; i < RANDOM_LAG; i++) {
        sandbox->recent[i] = (uint32_t)value;
        value = (value * 16807 % INT32_MAX + INT32_MAX) % INT32_MAX;
    }
    sandbox->oldest = 0;
    for (int i = 0; i < 10 * RANDOM_LAG; i++) next_random(sandbox);
}

int sandbox_randomseed(lua_State *lua) {
    double seed = luaL_checknumber(lua, 1);
    sandbox_seed_random(sandbox_of(lua), fabs(seed) < 0x1p63 ? (uint32_t)(int64_t)seed : 0);
    next_random(sandbox_of(lua));
    return 0;
}

int sandbox_random(lua_State *lua) {
    double share = next_random(sandbox_of(lua)) * 0x1p-31;
    int count = lua_gettop(lua);
    if (count == 0) {
        lua_pushnumber(lua, share);
        return 1;
    }
    if (count > 2) return luaL_error(lua, "wrong number of arguments");
    lua_Integer low = count == 2 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, count);
    luaL_argcheck(lua, low <= high, count, "interval is empty");
    luaL_argcheck(lua, low >= 0 || high <= LUA_MAXINTEGER + low, count, "interval too large");
    lua_pushinteger(lua, low + (lua_Integer)(share * ((double)(high - low) + 1)));
    return 1;
}
