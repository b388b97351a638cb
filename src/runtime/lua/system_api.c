// TIC-80's calls for memory, input, sound and the run, for Lua.
#include "runtime/formats/words.h"
#include "runtime/lua/api.h"

// tstamp() begins here, at the start of 2026: a cart has no clock.
static const lua_Integer FIRST_STAMP = 1767225600;

static int return_boolean(lua_State *lua, bool truth) {
    lua_pushboolean(lua, truth);
    return 1;
}

// ---- Memory. peek4 and its kin are peek and poke with the unit as their upvalue.

static int unit_or(lua_State *lua, int index) {
    int bits = (int)lua_tointeger(lua, lua_upvalueindex(1));
    return bits ? bits : int_or(lua, index, 8);
}

static int api_peek(lua_State *lua) {
    return return_integer(lua, memory_peek(current_ram(), int_at(lua, 1), unit_or(lua, 2)));
}

static int api_poke(lua_State *lua) {
    memory_poke(current_ram(), int_at(lua, 1), int_at(lua, 2), unit_or(lua, 3));
    return 0;
}

static int api_memcpy(lua_State *lua) {
    cart_ram_copy(int_at(lua, 1), int_at(lua, 2), int_at(lua, 3));
    return 0;
}

static int api_memset(lua_State *lua) {
    cart_ram_set(int_at(lua, 1), int_at(lua, 2), int_at(lua, 3));
    return 0;
}

static int api_mget(lua_State *lua) {
    return return_integer(lua, cart_mget((float)int_at(lua, 1), (float)int_at(lua, 2)));
}

static int api_mset(lua_State *lua) {
    cart_mset((float)int_at(lua, 1), (float)int_at(lua, 2), int_at(lua, 3));
    return 0;
}

static int api_fget(lua_State *lua) {
    return return_boolean(lua, cart_fget(int_at(lua, 1), int_at(lua, 2)));
}

static int api_fset(lua_State *lua) {
    cart_fset(int_at(lua, 1), int_at(lua, 2), lua_toboolean(lua, 3));
    return 0;
}

static int api_pmem(lua_State *lua) {
    uint32_t old = cart_pmem(int_at(lua, 1));
    double value = lua_tonumber(lua, 2);
    if (lua_gettop(lua) >= 2)
        cart_pmem_set(int_at(lua, 1), fabs(value) < 0x1p63 ? (uint32_t)(int64_t)value : 0);
    return return_integer(lua, old);
}

static int api_sync(lua_State *lua) {
    cart_sync_banks(&(CartSync){
        .mask = int_at(lua, 1), .bank = int_at(lua, 2), .tocart = lua_toboolean(lua, 3)});
    return 0;
}

// ---- Input

static CartPress press_of(lua_State *lua, int id) {
    return (CartPress){.id = id, .hold = int_or(lua, 2, -1), .period = int_or(lua, 3, -1)};
}

static int return_buttons(lua_State *lua, bool only_pressed) {
    bool all = lua_gettop(lua) == 0;
    int first = all ? 0 : int_at(lua, 1) & (BUTTON_COUNT - 1);
    int end = all ? BUTTON_COUNT : first + 1;
    lua_Integer mask = 0;
    for (int id = first; id < end; id++) {
        CartPress press = press_of(lua, id);
        mask |= (lua_Integer)(only_pressed ? cart_btnp(&press) : cart_btn(id)) << id;
    }
    return all ? return_integer(lua, mask) : return_boolean(lua, mask);
}

static int api_btn(lua_State *lua) {
    return return_buttons(lua, false);
}

static int api_btnp(lua_State *lua) {
    return return_buttons(lua, true);
}

// No code, or 0, asks about any key.
static int return_key(lua_State *lua, bool only_pressed) {
    int asked = int_at(lua, 1);
    bool any = false;
    for (int code = 1; code < KEY_COUNT && !any; code++) {
        if (asked && code != asked) continue;
        CartPress press = press_of(lua, code);
        any = only_pressed ? cart_keyp(&press) : cart_key(code);
    }
    return return_boolean(lua, any);
}

static int api_key(lua_State *lua) {
    return return_key(lua, false);
}

static int api_keyp(lua_State *lua) {
    return return_key(lua, true);
}

static int api_mouse(lua_State *lua) {
    Mouse now = cart_mouse();
    lua_pushinteger(lua, now.x);
    lua_pushinteger(lua, now.y);
    lua_pushboolean(lua, now.left);
    lua_pushboolean(lua, now.middle);
    lua_pushboolean(lua, now.right);
    lua_pushinteger(lua, now.scroll_x);
    lua_pushinteger(lua, now.scroll_y);
    return 7;
}

// ---- Sound

// A number, or a name like "C#4" or "E-3", whose octaves count from 1.
static int note_at(lua_State *lua, int index) {
    if (lua_isnumber(lua, index)) return int_at(lua, index);
    if (!lua_isstring(lua, index)) return SFX_ITS_OWN;
    const char *name = lua_tostring(lua, index);
    int semitone = read_semitone(&name);
    luaL_argcheck(lua, semitone >= 0 && *name >= '0' && *name <= '9', index,
                  "write a note like C#4 or E-3");
    return 12 * (*name - '1') + semitone;
}

static int api_sfx(lua_State *lua) {
    cart_site.call = lua_cart_site(lua, 1); // for a warning
    int note = note_at(lua, 2);
    Voice voice = {int_at(lua, 1), note == -1 ? 0 : note, int_or(lua, 6, ITS_OWN),
                   .duration = int_or(lua, 3, -1)};
    int channel = int_at(lua, 4);
    voice.left = voice.right = int_or(lua, 5, FULL_VOLUME) & 15;
    if (lua_istable(lua, 5)) {
        lua_rawgeti(lua, 5, 1);
        lua_rawgeti(lua, 5, 2);
        voice.left = int_at(lua, -2) & 15;
        voice.right = int_at(lua, -1) & 15;
    }
    machine_start_effect(channel, voice);
    return 0;
}

static int api_music(lua_State *lua) {
    cart_site.call = lua_cart_site(lua, 1); // for a warning
    cart_music(&(CartMusic){.track = int_or(lua, 1, -1),
                            .frame = int_at(lua, 2),
                            .row = int_at(lua, 3),
                            .loop = lua_gettop(lua) < 4 || lua_toboolean(lua, 4),
                            .sustain = lua_toboolean(lua, 5),
                            .tempo = int_or(lua, 6, -1),
                            .speed = int_or(lua, 7, -1)});
    return 0;
}

// There is no microphone.
static int api_fft(lua_State *lua) {
    lua_pushnumber(lua, 0);
    return 1;
}

// ---- The run

static int api_time(lua_State *lua) {
    int frames = current_machine->now.frame - sandbox_of(lua)->first_frame;
    lua_pushnumber(lua, frames * 1000.0 / FRAMES_PER_SECOND);
    return 1;
}

static int api_tstamp(lua_State *lua) {
    return return_integer(lua, FIRST_STAMP + (lua_Integer)(cart_time_ms() / 1000));
}

static int api_trace(lua_State *lua) {
    if (lua_gettop(lua) > 0) cart_trace(luaL_tolstring(lua, 1, NULL));
    return 0;
}

static int api_exit(lua_State *lua) {
    (void)lua;
    cart_quit();
    return 0;
}

static int api_reset(lua_State *lua) {
    sandbox_of(lua)->starts_anew = true;
    return 0;
}

static int api_watch(lua_State *lua) {
    cart_watch(luaL_checkstring(lua, 1),
               lua_isboolean(lua, 2) ? lua_toboolean(lua, 2) : lua_tonumber(lua, 2));
    return 0;
}

// Untouched, it gives the default just as it was written.
static int api_tweak(lua_State *lua) {
    double default_value = luaL_checknumber(lua, 2),
           reach = default_value == 0 ? 1 : 2 * fabs(default_value);
    double low = luaL_optnumber(lua, 3, default_value < 0 ? -reach : 0),
           high = luaL_optnumber(lua, 4, reach);
    luaL_argcheck(lua, fabs(default_value) + fabs(low) + fabs(high) < 1e30, 2,
                  "its numbers must be finite");
    float value =
        cart_tweak(luaL_checkstring(lua, 1), (float)default_value, (float)low, (float)high);
    lua_settop(lua, 2);
    if (value != (float)default_value) lua_pushnumber(lua, value);
    return 1;
}

void lua_register_calls(lua_State *lua) {
    static const luaL_Reg CALLS[] = {
        {"memcpy", api_memcpy}, {"memset", api_memset}, {"mget", api_mget},
        {"mset", api_mset},     {"fget", api_fget},     {"fset", api_fset},
        {"pmem", api_pmem},     {"sync", api_sync},     {"btn", api_btn},
        {"btnp", api_btnp},     {"key", api_key},       {"keyp", api_keyp},
        {"mouse", api_mouse},   {"sfx", api_sfx},       {"music", api_music},
        {"fft", api_fft},       {"ffts", api_fft},      {"time", api_time},
        {"tstamp", api_tstamp}, {"trace", api_trace},   {"exit", api_exit},
        {"reset", api_reset},   {"watch", api_watch},   {"tweak", api_tweak},
        {NULL, NULL},
    };
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, CALLS, 0);
    luaL_setfuncs(lua, LUA_DRAW_CALLS, 0);
    for (int bits = 0; bits <= 4; bits += bits ? bits : 1) {
        const char *unit = bits ? cart_format("%d", bits) : "";
        lua_pushinteger(lua, bits);
        luaL_setfuncs(lua,
                      (const luaL_Reg[]){{cart_format("peek%s", unit), api_peek},
                                         {cart_format("poke%s", unit), api_poke},
                                         {NULL, NULL}},
                      1);
    }
    lua_pop(lua, 1);
}
