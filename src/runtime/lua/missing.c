// Stands in for this folder in a build without Lua.
#include "runtime/lua/lua_cart.h"

Image (*cartridge_decode_image)(const char *path, Bytes file, LoadError *error);

static CartCode *refuse(const char *path, Bytes file, LoadReport *report) {
    (void)file;
    load_fail(&report->error,
              "%s: this build has no Lua 5.3 and zlib, which TIC-80's carts need; run 'make setup' "
              "and build again",
              path);
    return NULL;
}

void lua_cart_write(const CartCode *code, Buffer *out) {
    (void)code;
    (void)out;
}

void lua_cart_rebind(Machine *machine, const CartCode *code) {
    machine->code = code;
}

bool lua_cart_run_script(Machine *machine, const char *text, const char *const *arguments,
                         bool only_looks, Buffer *result) {
    (void)machine;
    (void)text;
    (void)arguments;
    (void)only_looks;
    (void)result;
    return false;
}

const CartKind LUA_CARTS = {.endings = ".lua .tic .png", .load = refuse};
