#include "studio/state/carry.h"

#include "runtime/base/embedded.h"
#include "runtime/lua/lua_cart.h"
#include "studio/state/state_rows.h"

#include <stdlib.h>
#include <string.h>

// ---- C

// An array's elements share a path, so that a loss is named once.
static void note_loss(Buffer *losses, const char *path, const char *why) {
    const char *line = temp_text("%s %s\n", *path ? path : "state", why);
    if (!strstr(buffer_text(losses), line)) buffer_add_text(losses, line);
}

static bool has_fields(const Type *type) {
    return type->kind == TYPE_STRUCT || type->kind == TYPE_UNION;
}

// Looks within anonymous members too. Gives a place without a type if there is no such field.
static Place field_named(Place place, const char *name) {
    for (int i = 0; has_fields(place.type) && i < place.type->count; i++) {
        const char *its_name = place.type->members[i].name;
        Place child = place_child(place, i);
        if (!*its_name) child = field_named(child, name);
        if (*its_name ? strcmp(its_name, name) == 0 : child.type != NULL) return child;
    }
    return (Place){0};
}

static void carry_number(Place old, Place new, const char *path, Buffer *losses) {
    const char *constant = new.type->kind == TYPE_ENUM ? place_constant(old) : NULL;
    for (int i = 0; constant && i < new.type->count; i++) {
        if (strcmp(new.type->members[i].name, constant) != 0) continue;
        place_set_number(new, (double)new.type->members[i].value);
        return;
    }
    if (constant) {
        note_loss(losses, path, temp_text("was %s, which is gone", constant));
    } else if (old.type->kind == new.type->kind && old.type->size == new.type->size &&
               !old.bit_size && !new.bit_size) {
        memcpy(new.bytes, old.bytes, new.type->size);
    } else {
        place_set_number(new, place_number(old));
    }
}

static void carry_value(Place old, Place new, const char *path, Buffer *losses);

static void carry_fields(Place old, Place new, const char *path, Buffer *losses) {
    for (int i = 0; i < old.type->count; i++) {
        const char *name = old.type->members[i].name;
        Place field = place_child(old, i);
        Place target = *name ? field_named(new, name) : new;
        char *own_path = new_text("%s%s%s", path, *path && *name ? "." : "", name);
        if (!target.type) {
            note_loss(losses, own_path, "is no longer a field of `state`");
        } else if (*name) {
            carry_value(field, target, own_path, losses);
        } else if (has_fields(field.type)) {
            carry_fields(field, new, path, losses);
        }
        free(own_path);
    }
}

static void carry_elements(Place old, Place new, const char *path, Buffer *losses) {
    char *own_path = new_text("%s[]", path);
    int count = min_int(old.type->count, new.type->count);
    for (int i = 0; i < count; i++)
        carry_value(place_child(old, i), place_child(new, i), own_path, losses);
    size_t kept = count * old.type->element->size;
    if (!bytes_are_zero(old.bytes + kept, old.type->size - kept))
        note_loss(losses, path, temp_text("is shorter, and keeps only its first %d items", count));
    free(own_path);
}

static void carry_value(Place old, Place new, const char *path, Buffer *losses) {
    if (type_is_number(old.type) && type_is_number(new.type)) {
        carry_number(old, new, path, losses);
    } else if (has_fields(old.type) && has_fields(new.type)) {
        carry_fields(old, new, path, losses);
    } else if (old.type->kind != new.type->kind) {
        note_loss(losses, path, "has another type, and starts afresh");
    } else if (old.type->kind == TYPE_ARRAY) {
        carry_elements(old, new, path, losses);
    } else if (!bytes_are_zero(old.bytes, old.type->size)) {
        note_loss(losses, path, "is a pointer, and starts afresh");
    }
}

// `fresh` has just booted the new code.
static void carry_c(Machine *machine, Machine *fresh, Carry *carry) {
    CartMemory state = machine->code->cart->state;
    Buffer old_state = {0};
    Buffer booted = {0};
    machine_cart_memory(machine); // so that the cart's variables hold this machine's state
    buffer_add(&old_state, state.bytes, state.size);
    Bytes memory = machine_cart_memory(fresh);
    buffer_add(&booted, memory.data, memory.size);

    int watch_count = machine->watches.count; // they keep their places, and so their plots
    machine_insert(machine, carry->code);
    machine->watches.count = watch_count;
    machine_set_cart_memory(machine, (Bytes){buffer_text(&booted), booted.size});
    Place old = {.type = carry->old_layout->root, .bytes = (uint8_t *)old_state.data};
    Place new = {.type = carry->new_layout->root, .bytes = carry->code->cart->state.bytes};
    if (state.size && carry->code->cart->state.size) carry_value(old, new, "", &carry->losses);
    free(booted.data);
    free(old_state.data);
}

// ---- Lua

static bool carry_lua(Machine *machine, Carry *carry) {
    const CartCode *old = machine->code;
    lua_cart_rebind(machine, carry->code);
    if (!carry->has_new_modules && strcmp(old->source, carry->code->source) == 0) return true;
    const char *arguments[] = {"carry", old->source, carry->code->source, NULL};
    Buffer said = {0};
    bool good =
        lua_cart_run_script(machine, embedded_file(LUA_STATE_SCRIPT).data, arguments, false, &said);
    if (good) buffer_add(&carry->losses, said.data, said.size);
    if (!good) {
        load_fail(&carry->error, "%.1000s", buffer_text(&said));
        lua_cart_rebind(machine, old);
    }
    free(said.data);
    return good;
}

// ---- Both

static bool describes(const StateLayout *layout, const CartCode *code) {
    size_t size = code->cart->state.size;
    return size == 0 || (layout->root && layout->root->size == size);
}

bool carry_is_possible(const Timeline *timeline, const Carry *carry) {
    const CartCode *old = timeline->machine.code;
    if (timeline->failed || timeline_frame(timeline) == 0) return false;
    if (old->kind == &LUA_CARTS || carry->code->kind == &LUA_CARTS)
        return old->kind == carry->code->kind;
    return old == carry->code ||
           (describes(carry->old_layout, old) && describes(carry->new_layout, carry->code));
}

bool carry_run(Timeline *timeline, Carry *carry) {
    Machine *machine = &timeline->machine;
    Timeline *fresh = timeline_open_beside(timeline, carry->code, &(Journal){0});
    bool good = !fresh->failed || load_fail(&carry->error, "%.1000s", fresh->machine.failure);
    if (good && carry->code->kind == &LUA_CARTS) {
        good = carry_lua(machine, carry);
    } else if (good && carry->code != machine->code) {
        carry_c(machine, &fresh->machine, carry);
    }
    if (good) {
        machine_replace_assets(machine, fresh->machine.loaded_banks);
        timeline_start_here(timeline);
    }
    timeline_close(fresh);
    return good;
}
