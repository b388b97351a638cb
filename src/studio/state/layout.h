// The layout of a C cart's `state`: the names, types and places of its fields. It is read from what
// the compiler writes for debuggers (DWARF 4), which is the same in a shared library and in wasm.
#ifndef STATE_LAYOUT_H
#define STATE_LAYOUT_H

#include "runtime/base/bytes.h"

typedef enum {
    TYPE_SIGNED,
    TYPE_UNSIGNED,
    TYPE_FLOAT,
    TYPE_BOOL,
    TYPE_ENUM,
    TYPE_STRUCT,
    TYPE_UNION,
    TYPE_ARRAY,
    TYPE_POINTER // or anything else that cannot be shown
} TypeKind;

typedef struct Type Type;

// A field of a struct or a union, or a constant of an enum.
typedef struct {
    const char *name; // "" for an anonymous struct or union
    const Type *type;
    uint64_t offset;         // bytes
    int first_bit, bit_size; // of a bit field; else 0
    int64_t value;           // of a constant
} Member;

struct Type {
    TypeKind kind;
    uint64_t size; // bytes
    bool is_char;
    const Type *element; // of an array
    Member *members;
    int count;  // of elements or members
    Type *next; // in the list of all that the layout owns
};

// All zeros is a layout that is not known.
typedef struct {
    const Type *root;
    Type *types;
} StateLayout;

// Reads a compiled cart, which is an ELF or a wasm file and must outlast the layout. Any damage
// gives no layout, or one with fewer fields; no field lies outside what holds it.
StateLayout layout_read(Bytes file);
void layout_free(StateLayout *layout);

// ---- A value of such a type in memory

typedef struct {
    const Type *type;
    uint8_t *bytes;
    int first_bit, bit_size;
} Place;

static inline bool type_is_number(const Type *type) {
    return type->kind <= TYPE_ENUM;
}

// An element of an array, or a member of a struct or a union.
Place place_child(Place place, int index);

// These are for numbers. Writing rounds toward zero, and keeps within the type's range.
double place_number(Place place);
uint64_t place_bits(Place place);
void place_set_number(Place place, double number);

// The name of an enum's present value, or NULL.
const char *place_constant(Place place);

#endif
