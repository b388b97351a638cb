// The machine that the calls of cart.h act on. Only those calls, kinds of cart and a host's escape
// include this header; all other code names the machine that it means.
#ifndef CART_CURRENT_H
#define CART_CURRENT_H

#include "runtime/cart/machine.h"

// The one that ran or was restored last.
extern Machine *current_machine;

static inline uint8_t *current_ram(void) {
    return current_machine->now.console.ram;
}

// Leaves the cart's code at once, naming its last call and the frame.
_Noreturn void machine_fail(const char *pattern, ...) CART_PRINTF(1);

// Tells the host, unless this frame has run before.
void machine_send(CartEventKind kind, const char *name, const char *text);

// Sends a warning that names the cart's last call.
void machine_warn(const char *pattern, ...) CART_PRINTF(1);

// Warns if the first sprite that the cart draws is from a sheet that is all empty.
void machine_warn_if_sheet_empty(int id);
static inline void machine_check_sheet(int id) {
    if (!current_machine->warned.sheet) machine_warn_if_sheet_empty(id);
}

// Begins each draw call.
static inline void machine_will_draw(void) {
    const DrawObserver *observer = &current_machine->observer;
    if (__builtin_expect(observer->notify != NULL, false) && cart_site.draw) {
        observer->notify(observer->context, cart_site.draw);
        cart_site.draw = NULL; // the further steps of a guide are part of this call
    }
}

// Starts an effect, with a warning if nothing defines it.
void machine_start_effect(int channel, Voice voice);

// Fills pmem from its save.
void pmem_load(void);

// Stores pmem if it differs from a copy that was made before the cart's code ran.
void pmem_store(const uint8_t *before);

#endif
