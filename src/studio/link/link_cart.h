// Puts a cart's files into a link, and writes those of a link into a folder.
#ifndef LINK_LINK_CART_H
#define LINK_LINK_CART_H

#include "studio/link/link.h"
#include "studio/project/program.h"

// Fills an empty link with a user's cart that has loaded: its code, and the files that
// project/manifest.h finds. For a track or a ghost it is that one file.
bool link_add_cart(Link *link, Program *program, LoadError *error);

// Writes the files into a folder that must not exist yet, and runs nothing. A C cart's assets are
// named after its folder, so they take that folder's name. Gives what `warmwheels run` takes, in
// new memory; or NULL, and then no file is left behind.
char *link_unpack(const Link *link, const char *folder, LoadError *error);

#endif
