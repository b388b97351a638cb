// `warmwheels new` and "Edit this": a cart of one's own, from a lesson or from nothing.
#ifndef SHELL_NEW_CART_H
#define SHELL_NEW_CART_H

#include "shell/lesson.h"

// What `warmwheels run` takes for the cart of that name: NAME.c, or a folder if the lesson is one.
// In new memory.
char *new_cart_path(const char *name, const Lesson *from);

// Writes the cart and its assets, or nothing if one of them exists. `from` may be NULL. The toolbox
// functions that the lesson introduces are copied in as my_NAME, to be changed too.
bool new_cart(const char *name, const Lesson *from, LoadError *error);

#endif
