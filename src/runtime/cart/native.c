// Instances of a C cart. Its `state` and cache are static variables, and its heap has a fixed
// place, so only one instance can live in them. The others are parked in copies, and change places
// with it when they are selected.
#include "runtime/cart/module.h"

#include <stdlib.h>
#include <string.h>

typedef struct Instance {
    const Cart *cart;
    Heap *heap; // NULL if the cart does not use one

    // What a snapshot holds beside the heap. With a heap that is every variable, and not only
    // `state`, since any of them may point at a block that a rewind removes.
    CartMemory variables;
    void *start_variables;

    Buffer snapshot;    // the latest one with a heap, or the one that is parked
    void *parked_cache; // NULL while it lives in the cart's variables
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

static Bytes take_snapshot(Instance *instance) {
    Buffer *snapshot = &instance->snapshot;
    snapshot->size = 0;
    fill((CartMemory){buffer_extend(snapshot, instance->variables.size), instance->variables.size},
         instance->variables.bytes);
    if (instance->heap) heap_save(instance->heap, snapshot);
    return (Bytes){snapshot->data, snapshot->size};
}

static Bytes save_instance(void *selected) {
    Instance *instance = selected;
    if (instance->heap) return take_snapshot(instance);
    return (Bytes){instance->variables.bytes, instance->variables.size};
}

static void restore_instance(void *selected, Bytes saved) {
    const Instance *instance = selected;
    size_t size = instance->variables.size;
    fill(instance->variables, saved.data);
    if (instance->heap) heap_restore(instance->heap, (Bytes){saved.data + size, saved.size - size});
}

static void park_all(const Cart *cart) {
    for (Instance *other = open_instances; other; other = other->next) {
        if (other->cart != cart || other->parked_cache) continue;
        take_snapshot(other);
        other->parked_cache = copy_of(cart->cache);
    }
}

static void *open_instance(const CartCode *code) {
    CartModule *module = module_of(code);
    Heap *heap = module && module->uses_heap ? &module->heap : NULL;
    CartMemory variables = heap ? module->variables : code->cart->state;
    const Instance *sibling = open_instances;
    while (sibling && sibling->cart != code->cart) sibling = sibling->next;
    CartMemory start = {sibling ? sibling->start_variables : variables.bytes, variables.size};
    park_all(code->cart);
    if (heap) heap_clear(heap);

    Instance *instance = allocated(malloc(sizeof *instance));
    *instance = (Instance){.cart = code->cart,
                           .heap = heap,
                           .variables = variables,
                           .start_variables = copy_of(start),
                           .next = open_instances};
    open_instances = instance;
    return instance;
}

static void close_instance(void *closing) {
    Instance *instance = closing;
    Instance **link = &open_instances;
    while (*link != instance) link = &(*link)->next;
    *link = instance->next;
    if (!instance->parked_cache) fill(instance->variables, instance->start_variables);
    free(instance->snapshot.data);
    free(instance->parked_cache);
    free(instance->start_variables);
    free(instance);
}

static void select_instance(void *selected) {
    Instance *instance = selected;
    if (!instance->parked_cache) return;
    park_all(instance->cart);
    restore_instance(instance, (Bytes){instance->snapshot.data, instance->snapshot.size});
    fill(instance->cart->cache, instance->parked_cache);
    free(instance->parked_cache);
    instance->parked_cache = NULL;
}

static void reset_instance(void *selected) {
    const Instance *instance = selected;
    const Cart *cart = instance->cart;
    fill(instance->variables, instance->start_variables);
    if (cart->cache.size) memset(cart->cache.bytes, 0, cart->cache.size);
    if (instance->heap) heap_clear(instance->heap);
}

const InstanceCalls NATIVE_INSTANCES = {open_instance,  close_instance, select_instance,
                                        reset_instance, save_instance,  restore_instance};

CartCode native_code(const Cart *cart) {
    static const CartKind LINKED_IN = {.instances = &NATIVE_INSTANCES};
    return (CartCode){.kind = &LINKED_IN, .cart = cart};
}
