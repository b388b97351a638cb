// `require` and `package`. A module's file is an asset of the cart, so the host decides what can be
// reached: only .lua files in and under the cart's own folder.
#include "runtime/lua/sandbox.h"

#include "runtime/cart/cart.h"

#include <string.h>

// Where Lua keeps package.loaded and package.preload.
static const char LOADED[] = "_LOADED";
static const char PRELOAD[] = "_PRELOAD";

// Leaves a module's function on the stack.
static void push_loader(lua_State *lua, const char *name) {
    static const char *const PATTERNS[] = {"%s.lua", "%s/init.lua"};
    lua_getfield(lua, LUA_REGISTRYINDEX, PRELOAD);
    if (lua_getfield(lua, -1, name) != LUA_TNIL) return;
    const char *stem = luaL_gsub(lua, name, ".", "/");
    for (int i = 0; i < COUNT(PATTERNS); i++) {
        const char *file = lua_pushfstring(lua, PATTERNS[i], stem);
        const char *text = cart_asset(file);
        if (!text) continue;
        const char *chunk_name = lua_pushfstring(lua, "@" CART_FOLDER "%s", file);
        text = skip_byte_order_mark(text);
        luaL_getsubtable(lua, LUA_REGISTRYINDEX, MODULE_SOURCES);
        lua_pushstring(lua, text);
        lua_setfield(lua, -2, file);
        if (luaL_loadbufferx(lua, text, strlen(text), chunk_name, "t") != LUA_OK) lua_error(lua);
        return;
    }
    luaL_error(lua, "module '%s' not found; it should be %s.lua, inside the cart's folder", name,
               stem);
}

static int require(lua_State *lua) {
    enum { NAME = 1, MODULES = 2 };
    const char *name = luaL_checkstring(lua, NAME);
    lua_settop(lua, NAME);
    lua_getfield(lua, LUA_REGISTRYINDEX, LOADED);
    lua_getfield(lua, MODULES, name);
    if (lua_toboolean(lua, -1)) return 1;

    push_loader(lua, name);
    lua_pushvalue(lua, NAME);
    lua_call(lua, 1, 1);
    if (!lua_isnil(lua, -1)) lua_setfield(lua, MODULES, name);
    if (lua_getfield(lua, MODULES, name) != LUA_TNIL) return 1;
    lua_pushboolean(lua, true);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, MODULES, name);
    return 1;
}

static int open_package(lua_State *lua) {
    lua_newtable(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LOADED);
    lua_setfield(lua, -2, "loaded");
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, PRELOAD);
    lua_setfield(lua, -2, "preload");
    lua_pushliteral(lua, "?.lua;?/init.lua"); // carts add to it, which changes nothing here
    lua_setfield(lua, -2, "path");
    return 1;
}

void sandbox_open_modules(lua_State *lua) {
    luaL_requiref(lua, "package", open_package, true);
    lua_pop(lua, 1);
    lua_register(lua, "require", require);
}
