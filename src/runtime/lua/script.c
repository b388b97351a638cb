// Runs a script of the studio's inside a cart's Lua state, with tools that the cart itself lacks.
#include "runtime/lua/lua_cart.h"

#include "runtime/cart/escape.h"
#include "runtime/lua/api.h"

#include <stdlib.h>
#include <string.h>

static struct {
    const char *text;
    const char *const *arguments;
    Buffer *result;

    // As they were before the script.
    Buffer snapshot;
    MachineState now;
    Watches watches, readouts;
} script;

static int get_upvalue(lua_State *lua) {
    int index = (int)lua_tointeger(lua, 2);
    const char *name = lua_getupvalue(lua, 1, index);
    if (!name) return 0;
    lua_pushstring(lua, name);
    lua_insert(lua, -2);
    lua_pushlightuserdata(lua, lua_upvalueid(lua, 1, index));
    return 3;
}

static int set_upvalue(lua_State *lua) {
    lua_setupvalue(lua, 1, (int)lua_tointeger(lua, 2));
    return 0;
}

static int share_upvalue(lua_State *lua) {
    lua_upvaluejoin(lua, 1, (int)lua_tointeger(lua, 2), 3, (int)lua_tointeger(lua, 4));
    return 0;
}

static int place(lua_State *lua) {
    lua_Debug found;
    if (lua_iscfunction(lua, 1) || !lua_getinfo(lua, ">S", &found)) return 0;
    lua_pushfstring(lua, "%s:%d", found.short_src, found.linedefined);
    return 1;
}

static int read_module(lua_State *lua) {
    const char *text = cart_asset(lua_tostring(lua, 1));
    lua_pushstring(lua, text ? skip_byte_order_mark(text) : NULL);
    return 1;
}

static int rewind_console(lua_State *lua) {
    current_machine->now.console = script.now.console;
    sandbox_seed_random(sandbox_of(lua), (uint32_t)strtoul(cart_option("seed", "1"), NULL, 10));
    return 0;
}

static void run_script(void) {
    static const luaL_Reg TOOLS[] = {{"upvalue", get_upvalue},
                                     {"set_upvalue", set_upvalue},
                                     {"share_upvalue", share_upvalue},
                                     {"place", place},
                                     {"read_module", read_module},
                                     {"rewind", rewind_console},
                                     {NULL, NULL}};
    lua_State *lua = lua_cart_sandbox()->lua;
    escape_allow_start(); // it may run the cart's top level
    luaL_loadbufferx(lua, script.text, strlen(script.text), "=[studio]", "t");
    lua_getfield(lua, LUA_REGISTRYINDEX, BUILT_IN_GLOBALS);
    lua_setupvalue(lua, -2, 1);
    luaL_newlib(lua, TOOLS);
    lua_pushglobaltable(lua);
    lua_setfield(lua, -2, "globals");
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, MODULE_SOURCES);
    lua_setfield(lua, -2, "sources");
    lua_pushliteral(lua, "=" CART_CHUNK);
    lua_setfield(lua, -2, "chunk");
    lua_pushliteral(lua, "@" CART_FOLDER);
    lua_setfield(lua, -2, "folder");
    int count = 0;
    while (script.arguments[count]) lua_pushstring(lua, script.arguments[count++]);
    if (lua_pcall(lua, count + 1, 1, 0) != LUA_OK) cart_give_up(lua_cart_message(lua));
    buffer_add_text(script.result, lua_tostring(lua, -1));
    lua_pop(lua, 1);
}

bool lua_cart_run_script(Machine *machine, const char *text, const char *const *arguments,
                         bool only_looks, Buffer *result) {
    if (!text) return false;
    char failure[FAILURE_SIZE]; // a cart that has crashed can be looked at too
    memcpy(failure, machine->failure, sizeof failure);
    machine_save(machine, &script.snapshot);
    Sandbox sandbox = *lua_cart_sandbox();
    script.text = text;
    script.arguments = arguments;
    script.result = result;
    script.now = machine->now;
    script.watches = machine->watches;
    script.readouts = machine->readouts;
    HostCallbacks host = machine->host;
    machine->host.on_event = NULL;

    bool good = machine_call(machine, run_script);
    if (!good) buffer_add_text(result, machine->failure);
    if (!good || only_looks)
        machine_restore(machine, (Bytes){script.snapshot.data, script.snapshot.size});
    memcpy(lua_cart_sandbox()->recent, sandbox.recent, sizeof sandbox.recent);
    lua_cart_sandbox()->oldest = sandbox.oldest;
    machine->host = host;
    machine->now = script.now;
    machine->watches = script.watches;
    machine->readouts = script.readouts;
    memcpy(machine->failure, failure, sizeof failure);
    return good;
}
