// Reading and writing values by their layout.
#include "studio/state/layout.h"

#include <math.h>
#include <string.h>

Place place_child(Place place, int index) {
    const Type *type = place.type;
    if (type->kind == TYPE_ARRAY)
        return (Place){.type = type->element, .bytes = place.bytes + index * type->element->size};
    const Member *member = &type->members[index];
    return (Place){member->type, place.bytes + member->offset, member->first_bit, member->bit_size};
}

static int bit_count(Place place) {
    return place.bit_size ? place.bit_size : 8 * (int)place.type->size;
}

static size_t byte_count(Place place) {
    return (size_t)(place.first_bit + bit_count(place) + 7) / 8;
}

static uint64_t mask_of(Place place) {
    return UINT64_MAX >> (64 - bit_count(place));
}

static bool is_signed(Place place) {
    return place.type->kind == TYPE_SIGNED || (place.type->kind == TYPE_ENUM && !place.bit_size);
}

// A signed number's sign is extended.
uint64_t place_bits(Place place) {
    uint64_t bits = 0;
    memcpy(&bits, place.bytes, byte_count(place));
    bits = bits >> place.first_bit & mask_of(place);
    return is_signed(place) && bits > mask_of(place) / 2 ? bits | ~mask_of(place) : bits;
}

double place_number(Place place) {
    uint64_t bits = place_bits(place);
    if (place.type->kind != TYPE_FLOAT)
        return is_signed(place) ? (double)(int64_t)bits : (double)bits;
    float single;
    double whole;
    memcpy(&single, &bits, sizeof single);
    memcpy(&whole, &bits, sizeof whole);
    return place.type->size == sizeof single ? single : whole;
}

static uint64_t bits_for(Place place, double number) {
    uint64_t bits = 0;
    if (place.type->kind == TYPE_FLOAT) {
        float single = (float)number;
        memcpy(&bits, place.type->size == sizeof single ? (void *)&single : &number,
               place.type->size);
        return bits;
    }
    if (place.type->kind == TYPE_BOOL) return number != 0;
    double limit = ldexp(1, bit_count(place) - is_signed(place));
    number = fmax(is_signed(place) ? -limit : 0, fmin(number, nextafter(limit, 0)));
    return number < 0 ? (uint64_t)(int64_t)number : (uint64_t)number;
}

void place_set_number(Place place, double number) {
    uint64_t all = 0;
    memcpy(&all, place.bytes, byte_count(place));
    all &= ~(mask_of(place) << place.first_bit);
    all |= (bits_for(place, number) & mask_of(place)) << place.first_bit;
    memcpy(place.bytes, &all, byte_count(place));
}

const char *place_constant(Place place) {
    for (int i = 0; place.type->kind == TYPE_ENUM && i < place.type->count; i++) {
        const Member *constant = &place.type->members[i];
        if (((uint64_t)constant->value ^ place_bits(place)) & mask_of(place)) continue;
        return constant->name;
    }
    return NULL;
}
