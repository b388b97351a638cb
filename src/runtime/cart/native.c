// Instances of a C cart. Its `state` and cache are static variables, so only one instance can live
// in them. The others are parked in copies, and change places with it when they are selected.
#include "runtime/cart/kind.h"

#include <stdlib.h>
#include <string.h>

typedef struct Instance {
    const Cart *cart;
    void *start_state;
    void *parked_state, *parked_cache; // NULL while it lives in the cart's variables
    struct Instance *next;
} Instance;

static Instance *open_instances;

static void *copy_of(CartMemory memory) {
    void *copy = allocated(malloc(memory.size + 1));
    if (memory.size) memcpy(copy, memory.bytes, memory.size);
    return copy;
}

static void fill(CartMemory memory, const void *from) {
    if (memory.size) memcpy(memory.bytes, from, memory.size);
}

static Instance *first_instance_of(const Cart *cart) {
    Instance *instance = open_instances;
    while (instance && instance->cart != cart) instance = instance->next;
    return instance;
}

static void park_all(const Cart *cart) {
    for (Instance *other = open_instances; other; other = other->next) {
        if (other->cart != cart || other->parked_state) continue;
        other->parked_state = copy_of(cart->state);
        other->parked_cache = copy_of(cart->cache);
    }
}

static void free_parked(Instance *instance) {
    free(instance->parked_state);
    free(instance->parked_cache);
    instance->parked_state = instance->parked_cache = NULL;
}

static void *open_instance(const CartCode *code) {
    const Cart *cart = code->cart;
    const Instance *sibling = first_instance_of(cart);
    CartMemory start = {sibling ? sibling->start_state : cart->state.bytes, cart->state.size};
    park_all(cart);
    Instance *instance = allocated(malloc(sizeof *instance));
    *instance = (Instance){.cart = cart, .start_state = copy_of(start), .next = open_instances};
    open_instances = instance;
    return instance;
}

static void close_instance(void *closing) {
    Instance *instance = closing;
    Instance **link = &open_instances;
    while (*link != instance) link = &(*link)->next;
    *link = instance->next;
    if (!instance->parked_state) fill(instance->cart->state, instance->start_state);
    free_parked(instance);
    free(instance->start_state);
    free(instance);
}

static void select_instance(void *selected) {
    Instance *instance = selected;
    if (!instance->parked_state) return;
    park_all(instance->cart);
    fill(instance->cart->state, instance->parked_state);
    fill(instance->cart->cache, instance->parked_cache);
    free_parked(instance);
}

static void reset_instance(void *selected) {
    const Instance *instance = selected;
    const Cart *cart = instance->cart;
    fill(cart->state, instance->start_state);
    if (cart->cache.size) memset(cart->cache.bytes, 0, cart->cache.size);
}

static Bytes save_instance(void *selected) {
    const Instance *instance = selected;
    return (Bytes){instance->cart->state.bytes, instance->cart->state.size};
}

static void restore_instance(void *selected, Bytes saved) {
    const Instance *instance = selected;
    fill(instance->cart->state, saved.data);
}

const InstanceCalls NATIVE_INSTANCES = {open_instance,  close_instance, select_instance,
                                        reset_instance, save_instance,  restore_instance};

CartCode native_code(const Cart *cart) {
    static const CartKind LINKED_IN = {.instances = &NATIVE_INSTANCES};
    return (CartCode){.kind = &LINKED_IN, .cart = cart};
}
