#include "desktop/lua_support.h"

#include "desktop/gif.h"
#include "desktop/png.h"
#include "desktop/program.h"
#include "lua/lua_cart.h"

static Image decode_image(const char *path, Bytes file, LoadError *error) {
    return is_png(file) ? png_decode(path, file, error) : gif_decode(path, file, error);
}

void lua_support_add(void) {
    cartridge_decode_image = decode_image;
    program_add_kind(&LUA_CARTS);
}
