#include "runtime/cart/watches.h"

#include "runtime/cart/current.h"

#include <stdio.h>
#include <string.h>

Watch *watches_set(Watches *watches, const char *name, double value) {
    Watch *item = watches->items;
    const Watch *end = item + watches->count;
    while (item < end && strcmp(item->name, name) != 0) item++;
    if (item == end) {
        if (watches->count == MAX_WATCHES || strlen(name) >= NAME_SIZE) {
            machine_fail("no room to watch '%s'; a cart may have %d names of up to %d bytes", name,
                         MAX_WATCHES, NAME_SIZE - 1);
        }
        snprintf(watches->items[watches->count++].name, NAME_SIZE, "%s", name);
    }
    item->value = value;
    item->is_set = true;
    return item;
}

const Watch *watches_find(const Watches *watches, const char *name) {
    for (const Watch *item = watches->items; item < watches->items + watches->count; item++) {
        if (item->is_set && strcmp(item->name, name) == 0) return item;
    }
    return NULL;
}

void watches_unset(Watches *watches) {
    for (int i = 0; i < watches->count; i++) watches->items[i].is_set = false;
}
