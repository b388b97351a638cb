// Loads a cartridge, and calls its Lua functions as TIC-80 would.
#include "runtime/lua/lua_cart.h"

#include "runtime/cart/escape.h"
#include "runtime/lua/api.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// On a host that has to be polled, this many of Lua's instructions run between two polls.
enum { POLL_EVERY = 10000 };

typedef struct {
    CartCode code; // first, so that a pointer to it is one to the whole
    Cart cart;
    char *path;
    Cartridge cartridge;
} LuaCart;

typedef struct {
    const LuaCart *loaded;
    Sandbox *sandbox;

    // The sandbox before any of the cart's code. Lua seeds its hashes from the clock, so starting
    // from this copy is what makes each start of the cart order its tables alike.
    Buffer unused;
    Console switched_on; // as it was before the cartridge was put in
} Instance;

static Instance *selected;

// ---- Messages

static void replace_all(char *out, size_t size, const char *text, const char *mark,
                        TextSlice with) {
    size_t used = 0;
    for (const char *at = strstr(text, mark); at && used < size; at = strstr(text, mark)) {
        used += snprintf(out + used, size - used, "%.*s%.*s", (int)(at - text), text, with.length,
                         with.start);
        text = at + strlen(mark);
    }
    if (used < size) snprintf(out + used, size - used, "%s", text);
}

static void put_path_in(char *out, size_t size, const char *message, const char *path) {
    char with_folder[FAILURE_SIZE];
    replace_all(with_folder, sizeof with_folder, message, CART_FOLDER,
                (TextSlice){path, (int)(base_name(path) - path)});
    replace_all(out, size, with_folder, CART_CHUNK, slice_of(path));
    for (char *tab = strchr(out, '\t'); tab; tab = strchr(tab, '\t')) *tab = ' ';
}

const char *lua_cart_message(lua_State *thread) {
    static char message[FAILURE_SIZE];
    const char *said =
        lua_isstring(thread, -1) ? lua_tostring(thread, -1) : CART_CHUNK ": an error";
    put_path_in(message, sizeof message, said, selected->loaded->path);
    return message;
}

const char *lua_cart_site(lua_State *thread, int level) {
    static char site[FAILURE_SIZE / 4];
    const char *path = selected->loaded->path;
    lua_Debug found;
    for (; lua_getstack(thread, level, &found) && lua_getinfo(thread, "Sl", &found); level++) {
        if (strcmp(found.short_src, CART_CHUNK) == 0) {
            snprintf(site, sizeof site, "%s:%d", path, found.currentline);
            return site;
        }
        if (starts_with(found.source, "@" CART_FOLDER)) {
            snprintf(site, sizeof site, "%.*s%s:%d", (int)(base_name(path) - path), path,
                     found.source + strlen("@" CART_FOLDER), found.currentline);
            return site;
        }
    }
    return path;
}

static int add_traceback(lua_State *thread) {
    const char *message =
        lua_isstring(thread, 1) ? lua_tostring(thread, 1) : "an error that is not text";
    if (!starts_with(message, CART_CHUNK) && !strstr(message, ".lua:"))
        message = lua_pushfstring(thread, "%s: %s", lua_cart_site(thread, 1), message);
    luaL_traceback(thread, thread, message, 1);
    return 1;
}

// ---- Calling the cart

// The function that adds the traceback stays at the bottom of the stack.
static void call(int arguments) {
    lua_State *lua = selected->sandbox->lua;
    bool good = lua_pcall(lua, arguments, 0, 1) == LUA_OK;
    sandbox_check_memory(selected->sandbox);
    if (!good) cart_give_up(lua_cart_message(lua));
}

// Looked up each time, since a cart may define or replace its callbacks whenever it likes.
static bool push_callback(const char *name) {
    lua_State *lua = selected->sandbox->lua;
    lua_pushglobaltable(lua);
    lua_pushstring(lua, name);
    bool exists = lua_rawget(lua, -2) == LUA_TFUNCTION;
    lua_remove(lua, -2);
    if (!exists) lua_pop(lua, 1);
    return exists;
}

static void call_with_row(const char *name, int row) {
    if (!push_callback(name)) return;
    lua_pushinteger(selected->sandbox->lua, row);
    call(1);
}

static void poll_at_line(lua_State *thread, lua_Debug *event) {
    (void)event;
    if (!ESCAPE_NEEDS_POLLING) lua_sethook(thread, NULL, 0, 0);
    cart_site.call = lua_cart_site(thread, 0);
    escape_poll();
}

// Setting a hook is the one thing that Lua allows in a signal handler.
static void interrupt(const CartCode *code) {
    (void)code;
    lua_sethook(selected->sandbox->lua, poll_at_line, LUA_MASKCOUNT, 1);
}

// Everything starts over, but for pmem, free memory, what the players hold and, unless the cart has
// a picture of its own, the screen.
static void insert_cartridge(void) {
    Machine *machine = current_machine;
    Console *console = &machine->now.console;
    Console *fresh = &selected->switched_on;
    memcpy(fresh->ram + RAM_SCREEN, console_bank(console, 0) + RAM_SCREEN, RAM_PALETTE);
    memcpy(fresh->ram + RAM_PADS, console->ram + RAM_PADS, RAM_ENVELOPES - RAM_PADS);
    memcpy(fresh->ram + RAM_PMEM, console->ram + RAM_PMEM, PMEM_BYTES);
    memcpy(fresh->ram + RAM_FREE, console->ram + RAM_FREE, RAM_SIZE - RAM_FREE);
    fresh->controls = console->controls;
    *console = *fresh;
    cart_draw_to_screen();

    const uint8_t *bank = machine->loaded_banks[0].ram;
    enum { ALL_PARTS = 255, SCREEN_PART = 128 };
    bool has_picture = !bytes_are_zero(bank + RAM_SCREEN, RAM_PALETTE);
    memcpy(console->other_bank + RAM_PALETTE, bank + RAM_PALETTE, PALETTE_BYTES);
    machine->now.banks_changed = false;
    cart_sync_banks(&(CartSync){.mask = has_picture ? ALL_PARTS : ALL_PARTS - SCREEN_PART});
    machine->synced = 0;
}

static void restore_instance(void *instance, Bytes saved) {
    memcpy(((Instance *)instance)->sandbox, saved.data, saved.size);
}

static void reset_instance(void *instance) {
    const Buffer *unused = &((Instance *)instance)->unused;
    restore_instance(instance, (Bytes){unused->data, unused->size});
}

// As in TIC-80 this is part of the first frame, so the cart's top level sees that frame's input.
static void start(void) {
    Sandbox *sandbox = selected->sandbox;
    if (current_machine->now.frame > 1) escape_allow_start();
    reset_instance(selected);
    sandbox->starts_anew = false;
    sandbox->first_frame = current_machine->now.frame;
    sandbox_seed_random(sandbox, (uint32_t)strtoul(cart_option("seed", "1"), NULL, 10));
    insert_cartridge();
    const char *code = selected->loaded->cartridge.code;
    luaL_loadbufferx(sandbox->lua, code, strlen(code), "=" CART_CHUNK,
                     "t"); // it compiled when loaded
    call(0);
    if (push_callback("BOOT")) call(0);
}

static void boot(void) {
    Machine *machine = current_machine;
    selected->switched_on = machine->now.console;
    memcpy(machine->loaded_banks, selected->loaded->cartridge.banks, sizeof machine->loaded_banks);
    uint8_t *colors = machine->loaded_banks[0].ram + RAM_PALETTE;
    if (palette_is_empty(colors)) memcpy(colors, current_ram() + RAM_PALETTE, PALETTE_BYTES);
}

static void tic(void) {
    cart_site.call = selected->loaded->path;
    if (selected->sandbox->starts_anew) start();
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

// ---- Instances

static void *open_instance(const CartCode *code) {
    Instance *instance = allocated(calloc(1, sizeof *instance));
    instance->loaded = (const LuaCart *)code;
    instance->sandbox = sandbox_open();
    lua_State *lua = instance->sandbox->lua;
    lua_register_calls(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, BUILT_IN_GLOBALS);
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2);) lua_setfield(lua, -4, lua_tostring(lua, -2));
    lua_settop(lua, 0);
    lua_pushcfunction(lua, add_traceback);
    if (ESCAPE_NEEDS_POLLING) lua_sethook(lua, poll_at_line, LUA_MASKCOUNT, POLL_EVERY);
    Bytes unused = sandbox_bytes(instance->sandbox);
    buffer_add(&instance->unused, unused.data, unused.size);
    return instance;
}

static void close_instance(void *closing) {
    Instance *instance = closing;
    if (selected == instance) selected = NULL;
    free(instance->sandbox);
    free(instance->unused.data);
    free(instance);
}

static void select_instance(void *instance) {
    selected = instance;
}

Sandbox *lua_cart_sandbox(void) {
    return selected->sandbox;
}

void lua_cart_rebind(Machine *machine, const CartCode *code) {
    machine->code = code;
    ((Instance *)machine->instance)->loaded = (const LuaCart *)code;
}

static Bytes save_instance(void *instance) {
    return sandbox_bytes(((Instance *)instance)->sandbox);
}

// ---- Loading

static bool compiles(const char *code, const char *path, LoadError *error) {
    lua_State *trial = allocated(luaL_newstate());
    bool good = luaL_loadbufferx(trial, code, strlen(code), "=" CART_CHUNK, "t") == LUA_OK;
    if (!good) {
        const char *message = lua_tostring(trial, -1);
        if (!starts_with(message, CART_CHUNK))
            message = lua_pushfstring(trial, CART_CHUNK ": %s", message);
        put_path_in(error->message, sizeof error->message, message, path);
    }
    lua_close(trial);
    return good;
}

static CartCode *load(const char *path, Bytes file, LoadReport *report) {
    LoadError *error = &report->error;
    LuaCart *loaded = allocated(calloc(1, sizeof *loaded));
    Cartridge *cartridge = &loaded->cartridge;
    if (!cartridge_read(cartridge, path, file, error) || !compiles(cartridge->code, path, error)) {
        free(loaded);
        return NULL;
    }
    loaded->path = copy_text(path);
    loaded->cart = (Cart){.title = *cartridge->title ? cartridge->title : NULL,
                          .tic = tic,
                          .boot = boot,
                          .scanline = scanline,
                          .assets = "",
                          .save_id = *cartridge->save_id ? cartridge->save_id : NULL};
    for (int i = 0; i < COUNT(cartridge->buttons); i++)
        loaded->cart.buttons[i] = cartridge->buttons[i];
    loaded->code = (CartCode){.kind = &LUA_CARTS,
                              .cart = &loaded->cart,
                              .source = cartridge->code,
                              .banks = cartridge->banks};
    return &loaded->code;
}

static void unload(CartCode *code) {
    LuaCart *loaded = (LuaCart *)code;
    free(loaded->path);
    free(loaded);
}

void lua_cart_write(const CartCode *code, Buffer *out) {
    cartridge_write(&((const LuaCart *)code)->cartridge, out);
}

static const InstanceCalls INSTANCES = {open_instance,  close_instance, select_instance,
                                        reset_instance, save_instance,  restore_instance};

// The other endings are TIC-80's too, and are told why they do not run.
const CartKind LUA_CARTS = {
    .instances = &INSTANCES,
    .endings = ".lua .tic .png .js .moon .yue .fnl .wren .nut .py .rb .janet .scm .wasmp",
    .load = load,
    .unload = unload,
    .interrupt = interrupt,
    .keeps_depth = true,
};
