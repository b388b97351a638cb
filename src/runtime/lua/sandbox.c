#include "runtime/lua/sandbox.h"

#include "runtime/cart/current.h"

#include <lualib.h>
#include <stdlib.h>

// Only the part in use is ever touched. A browser on a phone would still refuse more than this.
enum { MEMORY_LIMIT = (sizeof(void *) > 4 ? 256 : 64) * MEGABYTE };

// Garbage is collected when the heap has grown to this many percent of what was left the last time.
// Lua's own 200 would leave more of it in each snapshot.
enum { COLLECT_AT = 110 };

void sandbox_check_memory(const Sandbox *sandbox) {
    if (!sandbox->refused) return;
    machine_fail("the cart needs more than the limit of %d MB of memory", MEMORY_LIMIT / MEGABYTE);
}

// When a request is refused, Lua collects its garbage and asks once more.
static void *resize(void *context, void *bytes, size_t old_size, size_t size) {
    (void)old_size;
    Sandbox *sandbox = context;
    void *resized = arena_resize(&sandbox->arena, bytes, size);
    if (size && !resized) {
        sandbox_check_memory(sandbox);
        sandbox->refused = size;
    } else if (size == sandbox->refused) {
        sandbox->refused = 0;
    }
    return resized;
}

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

// The new function has the old one as its upvalue. NULL only removes it.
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
    bool has_message = lua_type(lua, -1) == LUA_TSTRING;
    machine_fail("%s", has_message ? lua_tostring(lua, -1) : "an error outside any function");
}

Sandbox *sandbox_open(void) {
    static const luaL_Reg LIBRARIES[] = {
        {"_G", luaopen_base},   {"string", luaopen_string},       {"table", luaopen_table},
        {"math", luaopen_math}, {"coroutine", luaopen_coroutine}, {"utf8", luaopen_utf8}};
    Sandbox *sandbox = allocated(malloc(MEMORY_LIMIT));
    *sandbox = (Sandbox){.starts_anew = true};
    arena_init(&sandbox->arena, sizeof *sandbox, MEMORY_LIMIT);
    lua_State *lua = allocated(lua_newstate(resize, sandbox));
    sandbox->lua = lua;
    lua_atpanic(lua, give_up_on_panic);
    lua_gc(lua, LUA_GCSETPAUSE, COLLECT_AT);
    for (int i = 0; i < COUNT(LIBRARIES); i++)
        luaL_requiref(lua, LIBRARIES[i].name, LIBRARIES[i].func, true);
    lua_settop(lua, 0);
    replace(lua, "_G", "dofile", NULL);
    replace(lua, "_G", "loadfile", NULL);
    replace(lua, "_G", "load", load_text);
    replace(lua, "string", "dump", NULL);
    replace(lua, "math", "random", sandbox_random);
    replace(lua, "math", "randomseed", sandbox_randomseed);
    replace(lua, "table", "sort", sandbox_sort);
    sandbox_open_modules(lua);
    return sandbox;
}
