// Compiles a C cart for a page, into a WebAssembly module that shares the console's memory.
#ifndef COMPILE_SIDE_MODULE_H
#define COMPILE_SIDE_MODULE_H

#include "runtime/base/bytes.h"

// A page gets it as gzip. A link is compressed as a whole, and does without the table of lines.
typedef enum { MODULE_FOR_PAGE, MODULE_FOR_LINK } ModuleUse;

// The path is a .c file or a folder of them. Gives the module in new memory, or NULL. Its
// bytes are the same wherever the cart lies. A cart may use only what the page's console exports.
char *side_module_build(const char *path, ModuleUse use, size_t *size, LoadError *error);

#endif
