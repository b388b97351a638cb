// Included ahead of Lua's own sources. WASI has no longjmp, so Lua's errors become the page's
// exceptions; and it has no clock or signals.
#ifndef WASM_LUA_CONFIG_H
#define WASM_LUA_CONFIG_H

#include "web/wasm/imports.h"

#define LUAI_THROW(state, jump) page_throw(THROWN_BY_LUA)
#define LUAI_TRY(state, jump, statement) page_try((PageCall *)f, state, ud, THROWN_BY_LUA)
#define luai_jmpbuf int
#define luai_makeseed() 0
#define l_randomizePivot() 0
#define l_signalT int

#endif
