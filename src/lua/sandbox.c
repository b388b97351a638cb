#include "lua/sandbox.h"

#include "cart/machine.h"

#include <lualib.h>
#include <stdlib.h>

enum { MEMORY_LIMIT = 256 << 20 };

// Each block of the state is on a ring, so that all can be freed without asking Lua.
typedef struct Link {
    struct Link *previous, *next;
} Link;

static Link ring = {&ring, &ring};
static size_t used, refused; // bytes; refused is the request that Lua is collecting garbage for

// ---- Memory

void sandbox_check_memory(void) {
    if (refused)
        machine_fail("the cart needs more than the limit of %d MB of memory", MEMORY_LIMIT >> 20);
}

static void *resize(void *unused, void *bytes, size_t old_size, size_t size) {
    (void)unused;
    size_t before = bytes ? old_size + sizeof(Link) : 0, after = size ? size + sizeof(Link) : 0;
    if (size > MEMORY_LIMIT || (after > before && used - before + after > MEMORY_LIMIT)) {
        sandbox_check_memory();
        refused = size;
        return NULL;
    }
    if (size == refused) refused = 0;

    machine_enter_host();
    Link *link = bytes ? (Link *)bytes - 1 : NULL;
    if (link) link->previous->next = link->next, link->next->previous = link->previous;
    if (size) {
        link = allocated(realloc(link, after));
        *link = (Link){&ring, ring.next};
        link->next->previous = ring.next = link;
    } else {
        free(link);
    }
    used += after - before;
    machine_leave_host();
    return size ? link + 1 : NULL;
}

void sandbox_discard(void) {
    for (Link *link = ring.next, *next; link != &ring; link = next) {
        next = link->next;
        free(link);
    }
    ring = (Link){&ring, &ring};
    used = refused = 0;
}

// ---- math.random, from a generator that belongs to the run: each number is the sum of the 3rd and
// the 31st before it. The GNU C library's rand() works this way, and so TIC-80's on Linux.

enum { LONG_LAG = 31, SHORT_LAG = 3 };
static uint32_t recent[LONG_LAG];
static int oldest;

static uint32_t next_random(void) {
    uint32_t sum = recent[(oldest + SHORT_LAG) % LONG_LAG] += recent[oldest];
    oldest = (oldest + 1) % LONG_LAG;
    return sum >> 1;
}

static void seed_random(uint32_t seed) {
    int64_t value = seed ? (int32_t)seed : 1;
    for (int i = 0; i < LONG_LAG; i++) {
        recent[i] = (uint32_t)value;
        value = (value * 16807 % INT32_MAX + INT32_MAX) % INT32_MAX;
    }
    oldest = 0;
    for (int i = 0; i < 10 * LONG_LAG; i++) next_random();
}

static int math_randomseed(lua_State *lua) {
    double seed = luaL_checknumber(lua, 1);
    seed_random(fabs(seed) < 0x1p63 ? (uint32_t)(int64_t)seed : 0);
    next_random();
    return 0;
}

static int math_random(lua_State *lua) {
    double share = next_random() * 0x1p-31;
    int count = lua_gettop(lua);
    if (count == 0) return lua_pushnumber(lua, share), 1;
    if (count > 2) return luaL_error(lua, "wrong number of arguments");
    lua_Integer low = count == 2 ? luaL_checkinteger(lua, 1) : 1,
                high = luaL_checkinteger(lua, count);
    luaL_argcheck(lua, low <= high, count, "interval is empty");
    luaL_argcheck(lua, low >= 0 || high <= LUA_MAXINTEGER + low, count, "interval too large");
    lua_pushinteger(lua, low + (lua_Integer)(share * ((double)(high - low) + 1)));
    return 1;
}

// ---- The libraries

// Lua's own load, told to take only text.
static int load_text(lua_State *lua) {
    if (lua_gettop(lua) < 3) lua_settop(lua, 3);
    lua_pushliteral(lua, "t");
    lua_replace(lua, 3);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

static void replace(lua_State *lua, const char *library, const char *name, lua_CFunction function) {
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    if (function) {
        lua_pushcclosure(lua, function, 1);
    } else {
        lua_pop(lua, 1);
        lua_pushnil(lua);
    }
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

static int give_up_on_panic(lua_State *lua) {
    machine_fail("%s", lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1)
                                                        : "an error outside any function");
}

lua_State *sandbox_open(void) {
    static const luaL_Reg LIBRARIES[] = {
        {"_G", luaopen_base},   {"string", luaopen_string},       {"table", luaopen_table},
        {"math", luaopen_math}, {"coroutine", luaopen_coroutine}, {"utf8", luaopen_utf8}};
    machine_enter_host();
    sandbox_discard();
    machine_leave_host();
    lua_State *lua = allocated(lua_newstate(resize, NULL));
    lua_atpanic(lua, give_up_on_panic);
    for (int i = 0; i < COUNT(LIBRARIES); i++)
        luaL_requiref(lua, LIBRARIES[i].name, LIBRARIES[i].func, true);
    lua_settop(lua, 0);
    replace(lua, "_G", "dofile", NULL);
    replace(lua, "_G", "loadfile", NULL);
    replace(lua, "_G", "load", load_text);
    replace(lua, "string", "dump", NULL);
    replace(lua, "math", "random", math_random);
    replace(lua, "math", "randomseed", math_randomseed);
    seed_random((uint32_t)strtoul(cart_option("seed", "1"), NULL, 10));
    return lua;
}
