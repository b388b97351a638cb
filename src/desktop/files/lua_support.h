// Registers TIC-80's carts with this host, and lends them its decoders of PNG and GIF files.
#ifndef FILES_LUA_SUPPORT_H
#define FILES_LUA_SUPPORT_H

void lua_support_add(void);

#endif
