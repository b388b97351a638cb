// TIC-80's drawing calls, for Lua.
#include "runtime/console/print.h"
#include "runtime/console/sprites.h"
#include "runtime/lua/api.h"

static float float_at(lua_State *lua, int index) {
    double value = lua_tonumber(lua, index);
    return fabs(value) < 1e30 ? (float)value : NAN;
}

static float whole_at(lua_State *lua, int index) {
    return (float)int_at(lua, index);
}

// TIC-80 takes some arguments only in pairs, such as x and y: here the pair that starts at index.
static int pair_or(lua_State *lua, int index, int which, int default_value) {
    return lua_gettop(lua) > index ? clamp_far(int_at(lua, index + which)) : default_value;
}

// A colour or a table of them.
static KeySet keys_or(lua_State *lua, int index, int default_value) {
    if (!lua_istable(lua, index)) return key_set(int_or(lua, index, default_value));
    KeySet keys = 0;
    for (int i = 1; i <= 16; i++) {
        lua_rawgeti(lua, index, i);
        if (lua_isnumber(lua, -1)) keys |= key_set(int_at(lua, -1));
        lua_pop(lua, 1);
    }
    return keys;
}

// Finding the line is slow, so it is done only for the inspector.
static void begin_drawing(lua_State *lua) {
    if (!current_machine->observer.notify) return;
    cart_site.draw = lua_cart_site(lua, 1);
    machine_will_draw();
}

static void check_sheet(lua_State *lua, int id) {
    if (current_machine->warned.sheet) return;
    cart_site.call = lua_cart_site(lua, 1);
    machine_check_sheet(id);
}

static int api_cls(lua_State *lua) {
    begin_drawing(lua);
    cart_cls(int_at(lua, 1));
    return 0;
}

static int api_pix(lua_State *lua) {
    float x = whole_at(lua, 1), y = whole_at(lua, 2);
    if (lua_gettop(lua) < 3) return return_integer(lua, cart_pix_get(x, y));
    begin_drawing(lua);
    cart_pix(x, y, int_at(lua, 3));
    return 0;
}

static int api_line(lua_State *lua) {
    begin_drawing(lua);
    cart_line(float_at(lua, 1), float_at(lua, 2), float_at(lua, 3), float_at(lua, 4),
              int_at(lua, 5));
    return 0;
}

static int draw_sized(lua_State *lua, void (*draw)(float, float, float, float, int)) {
    begin_drawing(lua);
    draw(whole_at(lua, 1), whole_at(lua, 2), whole_at(lua, 3), whole_at(lua, 4), int_at(lua, 5));
    return 0;
}

static int api_rect(lua_State *lua) {
    return draw_sized(lua, cart_rect);
}

static int api_rectb(lua_State *lua) {
    return draw_sized(lua, cart_rectb);
}

static int api_elli(lua_State *lua) {
    return draw_sized(lua, cart_elli);
}

static int api_ellib(lua_State *lua) {
    return draw_sized(lua, cart_ellib);
}

static int draw_round(lua_State *lua, void (*draw)(float, float, float, int)) {
    begin_drawing(lua);
    draw(whole_at(lua, 1), whole_at(lua, 2), whole_at(lua, 3), int_at(lua, 4));
    return 0;
}

static int api_circ(lua_State *lua) {
    return draw_round(lua, cart_circ);
}

static int api_circb(lua_State *lua) {
    return draw_round(lua, cart_circb);
}

static int draw_cornered(lua_State *lua,
                         void (*draw)(float, float, float, float, float, float, int)) {
    begin_drawing(lua);
    draw(float_at(lua, 1), float_at(lua, 2), float_at(lua, 3), float_at(lua, 4), float_at(lua, 5),
         float_at(lua, 6), int_at(lua, 7));
    return 0;
}

static int api_tri(lua_State *lua) {
    return draw_cornered(lua, cart_tri);
}

static int api_trib(lua_State *lua) {
    return draw_cornered(lua, cart_trib);
}

static TexturedTriangle triangle_of(lua_State *lua) {
    TexturedTriangle triangle = {
        .source =
            (TextureSource)(lua_isboolean(lua, 13) ? lua_toboolean(lua, 13) : int_at(lua, 13)),
        .keys = keys_or(lua, 14, -1),
        .other_bank = current_machine->now.console.other_bank,
        .depth = &current_machine->depth,
    };
    for (int i = 0; i < 3; i++) {
        triangle.corners[i] = (Vertex){float_at(lua, 1 + 2 * i), float_at(lua, 2 + 2 * i)};
        triangle.texels[i] = (Vertex){float_at(lua, 7 + 2 * i), float_at(lua, 8 + 2 * i)};
        triangle.z[i] = float_at(lua, 15 + i);
    }
    return triangle;
}

static int api_ttri(lua_State *lua) {
    begin_drawing(lua);
    TexturedTriangle triangle = triangle_of(lua);
    draw_textured(&current_machine->canvas, &triangle);
    return 0;
}

static int api_textri(lua_State *lua) {
    begin_drawing(lua);
    TexturedTriangle triangle = triangle_of(lua);
    triangle.source = lua_toboolean(lua, 13) ? TEXTURE_MAP : TEXTURE_SHEET;
    draw_textured_by_rows(&current_machine->canvas, &triangle);
    return 0;
}

static int api_paint(lua_State *lua) {
    begin_drawing(lua);
    cart_paint(&(CartPaint){.x = whole_at(lua, 1),
                            .y = whole_at(lua, 2),
                            .color = int_at(lua, 3),
                            .border = int_or(lua, 4, -1)});
    return 0;
}

static int api_spr(lua_State *lua) {
    begin_drawing(lua);
    check_sheet(lua, int_at(lua, 1));
    Block block = {int_at(lua, 1),           pair_or(lua, 8, 0, 1),  pair_or(lua, 8, 1, 1),
                   .rotate = int_at(lua, 7), .flip = int_at(lua, 6), .keys = keys_or(lua, 4, -1)};
    draw_block(&current_machine->canvas, &block, pair_or(lua, 2, 0, 0), pair_or(lua, 2, 1, 0),
               int_or(lua, 5, 1));
    return 0;
}

enum { REMAP_ARGUMENT = 9 };

// As in TIC-80, an error in the cart's function stops nothing; its cell is drawn as it was. The
// first such error is reported.
static void remap_cell(Block *cell, int x, int y, void *with) {
    lua_State *lua = with;
    int top = lua_gettop(lua);
    lua_pushvalue(lua, REMAP_ARGUMENT);
    lua_pushinteger(lua, cell->id);
    lua_pushinteger(lua, x);
    lua_pushinteger(lua, y);
    if (lua_pcall(lua, 3, 3, 0) == LUA_OK) {
        cell->id = int_at(lua, -3) & 255;
        cell->flip = int_at(lua, -2);
        cell->rotate = int_at(lua, -1);
    } else if (!current_machine->warned.remap) {
        current_machine->warned.remap = true;
        cart_site.call = lua_cart_site(lua, 1);
        machine_warn("map's remap function failed, so that cell is drawn unchanged: %s",
                     lua_cart_message(lua));
    }
    lua_settop(lua, top);
}

static int api_map(lua_State *lua) {
    begin_drawing(lua);
    check_sheet(lua, cart_mget(whole_at(lua, 1), whole_at(lua, 2)));
    MapPart part = {pair_or(lua, 1, 0, 0),
                    pair_or(lua, 1, 1, 0),
                    pair_or(lua, 3, 0, 30),
                    pair_or(lua, 3, 1, 17),
                    keys_or(lua, 7, -1),
                    lua_isfunction(lua, REMAP_ARGUMENT) ? remap_cell : NULL,
                    lua};
    draw_map(&current_machine->canvas, &part, pair_or(lua, 5, 0, 0), pair_or(lua, 5, 1, 0),
             int_or(lua, 8, 1));
    return 0;
}

static int draw_string(lua_State *lua, const TextStyle *style,
                       int (*draw)(const Canvas *, const char *, int, int, const TextStyle *)) {
    if (lua_gettop(lua) == 0) return 0;
    int x = pair_or(lua, 2, 0, 0), y = pair_or(lua, 2, 1, 0);
    const char *text = luaL_tolstring(lua, 1, NULL);
    begin_drawing(lua);
    int width = draw(&current_machine->canvas, text, x, y, style);
    return return_integer(lua, width);
}

static int api_print(lua_State *lua) {
    TextStyle style = {int_or(lua, 6, 1), lua_toboolean(lua, 5), lua_toboolean(lua, 7),
                       .color = int_or(lua, 4, 15)};
    return draw_string(lua, &style, draw_text);
}

static int api_font(lua_State *lua) {
    TextStyle style = {int_or(lua, 8, 1),
                       lua_toboolean(lua, 7),
                       lua_toboolean(lua, 9),
                       .keys = keys_or(lua, 4, 0),
                       .cell_w = pair_or(lua, 5, 0, 8),
                       .cell_h = pair_or(lua, 5, 1, 8)};
    return draw_string(lua, &style, draw_sprite_text);
}

static int api_clip(lua_State *lua) {
    if (lua_gettop(lua) == 0) {
        cart_clip_reset();
    } else {
        cart_clip(whole_at(lua, 1), whole_at(lua, 2), whole_at(lua, 3), whole_at(lua, 4));
    }
    return 0;
}

static int api_vbank(lua_State *lua) {
    return return_integer(lua, cart_vbank(int_or(lua, 1, -1)));
}

const luaL_Reg LUA_DRAW_CALLS[] = {
    {"cls", api_cls},       {"pix", api_pix},     {"line", api_line},   {"rect", api_rect},
    {"rectb", api_rectb},   {"circ", api_circ},   {"circb", api_circb}, {"elli", api_elli},
    {"ellib", api_ellib},   {"tri", api_tri},     {"trib", api_trib},   {"ttri", api_ttri},
    {"textri", api_textri}, {"paint", api_paint}, {"spr", api_spr},     {"map", api_map},
    {"print", api_print},   {"font", api_font},   {"clip", api_clip},   {"vbank", api_vbank},
    {NULL, NULL},
};
