// Loads a cartridge, and calls its Lua functions as TIC-80 would.
#include "lua/lua_cart.h"

#include "lua/api.h"
#include "lua/cartridge.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Lua shortens a long file name in its messages, so it is given this one, and we put the path in.
#define CHUNK "[cart]"

typedef struct {
    Cart cart; // first, so that a pointer to it is one to the whole
    char *path;
    Cartridge cartridge;
} LuaCart;

bool lua_cart_starts_anew;

static const LuaCart *running;
static lua_State *lua;
static Console switched_on; // as it was before the cart was put in

static void put_path_in(char *out, size_t size, const char *message, const char *path) {
    size_t used = 0;
    for (const char *at; used < size && (at = strstr(message, CHUNK));
         message = at + strlen(CHUNK)) {
        used += snprintf(out + used, size - used, "%.*s%s", (int)(at - message), message, path);
    }
    if (used < size) snprintf(out + used, size - used, "%s", message);
    for (char *tab = out; (tab = strchr(tab, '\t'));) *tab = ' ';
}

const char *lua_cart_site(lua_State *thread, int level) {
    static char site[FAILURE_SIZE / 4];
    lua_Debug found;
    while (lua_getstack(thread, level++, &found) && lua_getinfo(thread, "Sl", &found)) {
        if (strcmp(found.short_src, CHUNK) != 0) continue;
        snprintf(site, sizeof site, "%s:%d", running->path, found.currentline);
        return site;
    }
    return running->path;
}

static int add_traceback(lua_State *thread) {
    const char *message =
        lua_isstring(thread, 1) ? lua_tostring(thread, 1) : "an error that is not text";
    if (!starts_with(message, CHUNK))
        message = lua_pushfstring(thread, "%s: %s", lua_cart_site(thread, 1), message);
    luaL_traceback(thread, thread, message, 1);
    return 1;
}

// The function that adds the traceback stays at the bottom of the stack.
static void call(int arguments) {
    bool good = lua_pcall(lua, arguments, 0, 1) == LUA_OK;
    sandbox_check_memory();
    if (good) return;
    char message[FAILURE_SIZE];
    put_path_in(message, sizeof message,
                lua_isstring(lua, -1) ? lua_tostring(lua, -1) : CHUNK ": an error", running->path);
    cart_give_up(message);
}

// Looked up each time, since a cart may define or replace its callbacks whenever it likes.
static bool push_callback(const char *name) {
    lua_pushglobaltable(lua);
    lua_pushstring(lua, name);
    bool exists = lua_rawget(lua, -2) == LUA_TFUNCTION;
    lua_remove(lua, -2);
    if (!exists) lua_pop(lua, 1);
    return exists;
}

static void call_with_row(const char *name, int row) {
    if (!push_callback(name)) return;
    lua_pushinteger(lua, row);
    call(1);
}

static void stop_at_line(lua_State *thread, lua_Debug *event) {
    (void)event;
    cart_site.call = lua_cart_site(thread, 0);
    machine_fail_overdue();
}

// From the watchdog's signal. Setting a hook is the one thing that Lua allows there.
static void ask_to_stop(void) {
    lua_sethook(lua, stop_at_line, LUA_MASKCOUNT, 1);
}

// Everything starts over, but for pmem and what the players hold.
static void insert_cartridge(void) {
    Console *console = &machine.now.console;
    memcpy(switched_on.ram + RAM_PMEM, console->ram + RAM_PMEM, RAM_FLAGS - RAM_PMEM);
    memcpy(switched_on.ram + RAM_PADS, console->ram + RAM_PADS, RAM_ENVELOPES - RAM_PADS);
    switched_on.controls = console->controls;
    *console = switched_on;
    cart_draw_to_screen();

    memcpy(machine.banks, running->cartridge.banks, sizeof machine.banks);
    uint8_t *colors = machine.banks[0] + RAM_PALETTE;
    if (palette_is_empty(colors)) memcpy(colors, console->ram + RAM_PALETTE, PALETTE_BYTES);
    memcpy(console->other_bank + RAM_PALETTE, colors, PALETTE_BYTES);
    cart_sync_banks(&(CartSync){0});
    machine.synced = 0;
}

// As in TIC-80 this is part of the first frame, so the cart's top level sees that frame's input.
static void start(void) {
    lua_cart_starts_anew = false;
    machine.ask_to_stop = NULL;
    insert_cartridge();
    lua = sandbox_open();
    machine.ask_to_stop = ask_to_stop;
    lua_register_calls(lua);
    lua_pushcfunction(lua, add_traceback);
    const char *code = running->cartridge.code;
    luaL_loadbufferx(lua, code, strlen(code), "=" CHUNK, "t"); // it compiled when it was loaded
    call(0);
    if (push_callback("BOOT")) call(0);
}

static void boot(void) {
    running = (const LuaCart *)machine.cart;
    switched_on = machine.now.console;
    machine.beyond_snapshots = lua_cart_starts_anew = true;
    depth_clear(&machine.depth);
}

static void tic(void) {
    cart_site.call = running->path;
    if (lua_cart_starts_anew) start();
    if (!push_callback("TIC"))
        machine_fail("there is no function TIC; define one, to run on every frame");
    call(0);
    if (!push_callback("OVR")) return;
    int bank = cart_vbank(1);
    cart_cls(0);
    call(0);
    cart_vbank(bank);
}

static void scanline(int row) {
    call_with_row("BDR", row);
    int screen_row = row - BORDER_ROWS;
    if (row > 0 && (screen_row < 1 || screen_row >= SCREEN_HEIGHT)) return;
    call_with_row("SCN", row ? screen_row : 0);
    call_with_row("scanline", row ? screen_row : 0);
}

static bool compiles(const char *code, const char *path, LoadError *error) {
    lua_State *trial = allocated(luaL_newstate());
    bool good = luaL_loadbufferx(trial, code, strlen(code), "=" CHUNK, "t") == LUA_OK;
    if (!good) {
        const char *message = lua_tostring(trial, -1);
        if (!starts_with(message, CHUNK)) message = lua_pushfstring(trial, CHUNK ": %s", message);
        put_path_in(error->message, sizeof error->message, message, path);
    }
    lua_close(trial);
    return good;
}

static void unload(const Cart *cart) {
    LuaCart *loaded = (LuaCart *)cart;
    if (running == loaded) sandbox_discard(), running = NULL;
    free(loaded->path);
    free(loaded);
}

static const Cart *load(const char *path, Bytes file, const char **save_name, LoadError *error) {
    LuaCart *loaded = allocated(calloc(1, sizeof *loaded));
    Cartridge *cartridge = &loaded->cartridge;
    if (!cartridge_read(cartridge, path, file, error) || !compiles(cartridge->code, path, error)) {
        free(loaded);
        return NULL;
    }
    loaded->path = allocated(strdup(path));
    loaded->cart = (Cart){.title = *cartridge->title ? cartridge->title : NULL,
                          .tic = tic,
                          .boot = boot,
                          .scanline = scanline,
                          .assets = ""};
    if (*cartridge->save_id) *save_name = cartridge->save_id;
    return &loaded->cart;
}

static const char *source(const Cart *cart) {
    return ((const LuaCart *)cart)->cartridge.code;
}

// The other endings are TIC-80's too, and are told why they do not run.
const CartKind LUA_CARTS = {
    ".lua .tic .png .js .moon .yue .fnl .wren .nut .py .rb .janet .scm .wasmp", load, unload,
    source};
