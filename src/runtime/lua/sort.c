// table.sort in a form that can be repeated. Lua's own is a quicksort that takes pivots from the
// clock once a split has been lopsided. This one splits in the same way, so that equal items end up
// in the order that carts know, but takes those pivots from a fixed generator.
#include "runtime/lua/sandbox.h"

#include "runtime/cart/cart.h"

#include <limits.h>

enum { LIST = 1, ORDER = 2, PIVOT = 3 };          // places on the stack
enum { SHORT_RANGE = 100, LOPSIDED_RATIO = 128 }; // items

// Whether one value on the stack comes before another.
static bool precedes(lua_State *lua, int one, int other) {
    if (lua_isnil(lua, ORDER)) return lua_compare(lua, one, other, LUA_OPLT);
    lua_pushvalue(lua, ORDER);
    lua_pushvalue(lua, one);
    lua_pushvalue(lua, other);
    lua_call(lua, 2, 1);
    bool result = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return result;
}

static void swap(lua_State *lua, lua_Integer one, lua_Integer other) {
    lua_geti(lua, LIST, one);
    lua_geti(lua, LIST, other);
    lua_seti(lua, LIST, one);
    lua_seti(lua, LIST, other);
}

// Swaps two items if the later one precedes the earlier, and says whether it did.
static bool put_in_order(lua_State *lua, lua_Integer earlier, lua_Integer later) {
    lua_geti(lua, LIST, earlier);
    lua_geti(lua, LIST, later);
    bool is_wrong = precedes(lua, PIVOT + 2, PIVOT + 1);
    lua_pop(lua, 2);
    if (is_wrong) swap(lua, earlier, later);
    return is_wrong;
}

// Whether an item lies strictly on one side of the pivot.
static bool lies_beside_pivot(lua_State *lua, lua_Integer item, bool before) {
    lua_geti(lua, LIST, item);
    bool result = before ? precedes(lua, PIVOT + 1, PIVOT) : precedes(lua, PIVOT, PIVOT + 1);
    lua_pop(lua, 1);
    return result;
}

// Splits a range whose ends are already on the right sides of the item at `middle`, and gives the
// place where that item ends up.
static lua_Integer split(lua_State *lua, lua_Integer low, lua_Integer middle, lua_Integer high) {
    static const char BAD_ORDER[] = "invalid order function for sorting";
    lua_geti(lua, LIST, middle);
    lua_replace(lua, PIVOT);
    swap(lua, middle, high - 1);
    lua_Integer left = low;
    lua_Integer right = high - 1;
    while (true) {
        for (left++; lies_beside_pivot(lua, left, true); left++) {
            if (left == high - 1) luaL_error(lua, BAD_ORDER);
        }
        for (right--; lies_beside_pivot(lua, right, false); right--) {
            if (right < left) luaL_error(lua, BAD_ORDER);
        }
        if (right < left) break;
        swap(lua, left, right);
    }
    swap(lua, left, high - 1);
    return left;
}

// While `chance` is 0 the pivot is the middle item. It recurses into the shorter side only.
static void sort_range(lua_State *lua, lua_Integer low, lua_Integer high, uint64_t chance) {
    while (low < high) {
        put_in_order(lua, low, high);
        if (high - low == 1) return;
        lua_Integer middle = (low + high) / 2;
        lua_Integer quarter = (high - low) / 4;
        if (chance && high - low >= SHORT_RANGE)
            middle = low + quarter + cart_random_bits(&chance) % (2 * quarter);
        if (!put_in_order(lua, low, middle)) put_in_order(lua, middle, high);
        if (high - low == 2) return;

        middle = split(lua, low, middle, high);
        bool left_is_shorter = middle - low < high - middle;
        lua_Integer shorter = left_is_shorter ? middle - low : high - middle;
        if (left_is_shorter) {
            sort_range(lua, low, middle - 1, chance);
            low = middle + 1;
        } else {
            sort_range(lua, middle + 1, high, chance);
            high = middle - 1;
        }
        if (!chance && (high - low) / LOPSIDED_RATIO > shorter) chance = 1;
    }
}

int sandbox_sort(lua_State *lua) {
    if (!lua_isuserdata(lua, LIST)) luaL_checktype(lua, LIST, LUA_TTABLE);
    lua_Integer count = luaL_len(lua, LIST);
    if (count < 2) return 0;
    luaL_argcheck(lua, count < INT_MAX, LIST, "array too big");
    if (!lua_isnoneornil(lua, ORDER)) luaL_checktype(lua, ORDER, LUA_TFUNCTION);
    lua_settop(lua, PIVOT);
    sort_range(lua, 1, count, 0);
    return 0;
}
