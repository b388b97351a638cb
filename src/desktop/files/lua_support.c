#include "desktop/files/lua_support.h"

#include "desktop/files/png.h"
#include "desktop/outputs/gif.h"
#include "runtime/lua/lua_cart.h"
#include "studio/session/program.h"

static Image decode_image(const char *path, Bytes file, LoadError *error) {
    return is_png(file) ? png_decode(path, file, error) : gif_decode(path, file, error);
}

void lua_support_add(void) {
    cartridge_decode_image = decode_image;
    program_add_kind(&LUA_CARTS);
}
