// The carts that src/web/pages/side_module.ts has loaded into the console's memory.
#include "runtime/cart/module.h"
#include "studio/playback/line_table.h"
#include "web/wasm/imports.h"

#include <stdlib.h>

typedef struct SideModule {
    CartModule module; // first, so that a pointer to it is one to the whole
    const Cart *cart;
    Bytes line_table;
    unsigned code_start; // the table counts addresses from this byte of the module
    struct SideModule *next;
} SideModule;

static SideModule *loaded;

CartModule *module_of(const CartCode *code) {
    SideModule *side = loaded;
    while (side && side->cart != code->cart) side = side->next;
    return side ? &side->module : NULL;
}

static bool find_line(const CartModule *module, char *site, size_t size) {
    const SideModule *side = (const SideModule *)module;
    for (int depth = 0; page_cart_call(depth); depth++) {
        unsigned address = page_cart_call(depth) - side->code_start;
        if (line_table_find(side->line_table, address, site, size)) return true;
    }
    return false;
}

// The page owns the memory of the variables and of the table.
FOR_PAGE("web_add_module")
void web_add_module(const Cart *cart, void *variables, size_t size, bool uses_heap,
                    const char *line_table, size_t table_size, unsigned code_start) {
    SideModule *side = allocated(malloc(sizeof *side));
    CartModule module = {{variables, size}, uses_heap, .find_line = find_line};
    *side = (SideModule){module, cart, {line_table, table_size}, code_start, loaded};
    loaded = side;
}

FOR_PAGE("web_remove_module") void web_remove_module(const Cart *cart) {
    SideModule **link = &loaded;
    while (*link && (*link)->cart != cart) link = &(*link)->next;
    SideModule *side = *link;
    if (!side) return;
    *link = side->next;
    heap_close(&side->module.heap);
    free(side);
}
