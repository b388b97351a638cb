// Stands in for this folder in a build without Lua.
#include "lua/lua_cart.h"

static const Cart *refuse(const char *path, Bytes file, const char **save_name, LoadError *error) {
    (void)file, (void)save_name;
    load_fail(error,
              "%s: this build has no Lua 5.3 and zlib, which TIC-80's carts need; run 'make setup' "
              "and build again",
              path);
    return NULL;
}

const CartKind LUA_CARTS = {.endings = ".lua .tic .png", .load = refuse};
