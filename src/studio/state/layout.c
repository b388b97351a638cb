// The section .debug_info has a unit for each file that was compiled. A unit is a tree of entries,
// each a tag and some attributes, whose encodings are listed in .debug_abbrev. The CART macro
// declares a pointer to the state's type, under a name that is looked for here.
#include "studio/state/layout.h"

#include "studio/playback/byte_reader.h"

#include <stdlib.h>

static const char MARKER[] = "cart_state_type";

enum { MAX_NESTING = 40, MAX_ABBREVIATIONS = 512, MAX_SIZE = 1 << 30 };

// DWARF's numbers for the tags and attributes that matter here.
enum {
    TAG_ARRAY = 1,
    TAG_ENUM = 4,
    TAG_MEMBER = 13,
    TAG_POINTER = 15,
    TAG_STRUCT = 19,
    TAG_UNION = 23,
    TAG_SUBRANGE = 33,
    TAG_BASE = 36,
    TAG_CONSTANT = 40,
    TAG_VARIABLE = 52
};
enum {
    AT_NAME = 3,
    AT_SIZE = 11,
    AT_BITS_FROM_TOP = 12,
    AT_BIT_SIZE = 13,
    AT_VALUE = 28,
    AT_UPPER_BOUND = 47,
    AT_COUNT = 55,
    AT_OFFSET = 56,
    AT_ENCODING = 62,
    AT_TYPE = 73,
    AT_BIT_OFFSET = 107
};

// ---- The file's sections

static Bytes wasm_section(Bytes file, const char *name) {
    for (file = bytes_from(file, 8); file.size;) {
        bool is_custom = read_fixed(&file, 1) == 0;
        Bytes section = read_bytes(&file, read_number(&file, false));
        Bytes its_name = read_bytes(&section, read_number(&section, false));
        if (is_custom && slice_is((TextSlice){its_name.data, (int)its_name.size}, name))
            return section;
    }
    return (Bytes){"", 0};
}

static uint64_t number_at(Bytes bytes, uint64_t offset, size_t size) {
    bytes = bytes_from(bytes, offset);
    return read_fixed(&bytes, size);
}

static Bytes elf_section(Bytes file, const char *name) {
    enum {
        TABLE_AT = 40,
        COUNT_AT = 60,
        NAMES_AT = 62,
        ROW_SIZE = 64,
        START_AT = 24,
        SIZE_AT = 32
    };
    Bytes table = bytes_from(file, number_at(file, TABLE_AT, 8));
    uint64_t names_row = number_at(file, NAMES_AT, 2) * ROW_SIZE;
    Bytes names = bytes_from(file, number_at(table, names_row + START_AT, 8));
    for (uint64_t left = number_at(file, COUNT_AT, 2); left > 0 && table.size; left--) {
        Bytes row = read_bytes(&table, ROW_SIZE);
        Bytes its_name = bytes_from(names, number_at(row, 0, 4));
        Bytes contents = bytes_from(file, number_at(row, START_AT, 8));
        if (strcmp(read_text(&its_name), name) == 0)
            return read_bytes(&contents, number_at(row, SIZE_AT, 8));
    }
    return (Bytes){"", 0};
}

static Bytes section_of(Bytes file, const char *name) {
    return (file.data[0] ? elf_section : wasm_section)(file, name);
}

// ---- A unit's entries

typedef struct {
    uint64_t position; // bytes from the unit's start, by which other entries refer to it
    int tag, depth;
    const char *name;
    uint64_t type, size, encoding, offset, count, bit_size, bit_offset;
    int64_t value, bits_from_top;
    bool has_bits_from_top;
    Type *built;
} Entry;

typedef struct {
    Bytes strings;
    size_t address_size;
    Entry *entries;
    int count;
    StateLayout layout;
} Unit;

// Gives an attribute's number, and its text if it is one. Of other forms only the size matters.
static uint64_t read_attribute(const Unit *unit, Bytes *from, uint64_t form, const char **text) {
    enum { ADDRESS = 1, BLOCK2 = 3, BLOCK4, STRING = 8, BLOCK, BLOCK1, SIGNED = 13, STRING_AT };
    enum { UNSIGNED = 15, UNSIGNED_REFERENCE = 21, EXPRESSION = 24 };
    static const uint8_t FIXED_SIZES[] = {
        [3] = 2,  [4] = 4,  [5] = 2,  [6] = 4,  [7] = 8,  [10] = 1, [11] = 1, [12] = 1,
        [14] = 4, [16] = 4, [17] = 1, [18] = 2, [19] = 4, [20] = 8, [23] = 4, [32] = 8};
    bool is_variable = form == BLOCK || form == SIGNED || form == UNSIGNED ||
                       form == UNSIGNED_REFERENCE || form == EXPRESSION;
    size_t size = form < COUNT(FIXED_SIZES) ? FIXED_SIZES[form] : 0;
    uint64_t number = is_variable ? read_number(from, form == SIGNED)
                                  : read_fixed(from, form == ADDRESS ? unit->address_size : size);
    if (form == BLOCK || form == BLOCK1 || form == BLOCK2 || form == BLOCK4 || form == EXPRESSION)
        read_bytes(from, number);
    Bytes string = bytes_from(unit->strings, number);
    *text = form == STRING ? read_text(from) : "";
    if (form == STRING_AT) *text = read_text(&string);
    return number;
}

static void read_attributes(const Unit *unit, Bytes *from, Bytes forms, Entry *entry) {
    for (uint64_t attribute; (attribute = read_number(&forms, false));) {
        const char *text;
        uint64_t number = read_attribute(unit, from, read_number(&forms, false), &text);
        switch (attribute) {
        case AT_NAME: entry->name = text; break;
        case AT_SIZE: entry->size = number; break;
        case AT_BIT_SIZE: entry->bit_size = number; break;
        case AT_BIT_OFFSET: entry->bit_offset = number; break;
        case AT_VALUE: entry->value = (int64_t)number; break;
        case AT_UPPER_BOUND: entry->count = number + 1; break;
        case AT_COUNT: entry->count = number; break;
        case AT_OFFSET: entry->offset = number; break;
        case AT_ENCODING: entry->encoding = number; break;
        case AT_TYPE: entry->type = number; break;
        case AT_BITS_FROM_TOP:
            entry->bits_from_top = (int64_t)number;
            entry->has_bits_from_top = true;
            break;
        default: break;
        }
    }
}

static void read_entries(Unit *unit, Bytes bytes, Bytes all_abbreviations) {
    enum { LENGTH_SIZE = 4 };
    const char *start = bytes.data - LENGTH_SIZE;
    unit->count = 0;
    if (read_fixed(&bytes, 2) != 4) return;
    Bytes list = bytes_from(all_abbreviations, read_fixed(&bytes, 4));
    unit->address_size = read_fixed(&bytes, 1);
    Bytes abbreviations[MAX_ABBREVIATIONS] = {{0}};
    for (uint64_t code; (code = read_number(&list, false)) && code < MAX_ABBREVIATIONS;) {
        abbreviations[code] = list;
        read_number(&list, false);
        read_bytes(&list, 1);
        while (read_number(&list, false)) read_number(&list, false);
        read_number(&list, false);
    }
    for (int depth = 0; bytes.size;) {
        Entry entry = {.position = (uint64_t)(bytes.data - start), .depth = depth, .name = ""};
        uint64_t code = read_number(&bytes, false);
        depth -= code == 0; // the end of an entry's children
        if (code == 0) continue;
        if (code >= MAX_ABBREVIATIONS || !abbreviations[code].data) return;
        Bytes forms = abbreviations[code];
        entry.tag = (int)(read_number(&forms, false) & 0xFFFF);
        depth += read_fixed(&forms, 1) != 0;
        read_attributes(unit, &bytes, forms, &entry);
        unit->entries = grow_array(unit->entries, unit->count, sizeof entry);
        unit->entries[unit->count++] = entry;
    }
}

// ---- Types

static int compare_positions(const void *position, const void *entry) {
    uint64_t wanted = *(const uint64_t *)position;
    uint64_t found = ((const Entry *)entry)->position;
    return (wanted > found) - (wanted < found);
}

static Entry *entry_at(const Unit *unit, uint64_t position) {
    return bsearch(&position, unit->entries, unit->count, sizeof(Entry), compare_positions);
}

// The next child of an entry that has a tag, after a child or the entry itself; NULL at the end.
static Entry *next_child(const Unit *unit, const Entry *parent, Entry *after, int tag) {
    for (after++; after < unit->entries + unit->count && after->depth > parent->depth; after++) {
        if (after->depth == parent->depth + 1 && after->tag == tag) return after;
    }
    return NULL;
}

static Type *new_type(Unit *unit, TypeKind kind, uint64_t size) {
    Type *type = allocated(malloc(sizeof *type));
    *type = (Type){.kind = kind, .size = size < MAX_SIZE ? size : 0, .next = unit->layout.types};
    return unit->layout.types = type;
}

static void add_member(Type *type, Member member) {
    type->members = grow_array(type->members, type->count, sizeof member);
    type->members[type->count++] = member;
}

static Type *type_at(Unit *unit, uint64_t position, int nesting);

static Type *number_type(Unit *unit, Entry *entry) {
    // By DWARF's number for the encoding.
    static const TypeKind KINDS[] = {TYPE_POINTER, TYPE_POINTER,  TYPE_BOOL,
                                     TYPE_POINTER, TYPE_FLOAT,    TYPE_SIGNED,
                                     TYPE_SIGNED,  TYPE_UNSIGNED, TYPE_UNSIGNED};
    TypeKind kind = entry->encoding < COUNT(KINDS) ? KINDS[entry->encoding] : TYPE_POINTER;
    if (entry->tag == TAG_ENUM) kind = TYPE_ENUM;
    bool fits = entry->size >= (kind == TYPE_FLOAT ? 4 : 1) && entry->size <= 8;
    Type *type = new_type(unit, fits ? kind : TYPE_POINTER, entry->size);
    type->is_char = strcmp(entry->name, "char") == 0;
    for (Entry *child = entry; (child = next_child(unit, entry, child, TAG_CONSTANT));)
        add_member(type, (Member){.name = child->name, .value = child->value});
    return type;
}

// Each subrange is a dimension, and the first is the outermost.
static Type *array_type(Unit *unit, Entry *entry, Entry *range, int nesting) {
    range = nesting < MAX_NESTING ? next_child(unit, entry, range, TAG_SUBRANGE) : NULL;
    if (!range) return type_at(unit, entry->type, nesting + 1);
    const Type *element = array_type(unit, entry, range, nesting + 1);
    uint64_t count = element->size && range->count < MAX_SIZE / element->size ? range->count : 0;
    Type *type = new_type(unit, TYPE_ARRAY, count * element->size);
    type->element = element;
    type->count = (int)count;
    return type;
}

static Type *struct_type(Unit *unit, Entry *entry, int nesting) {
    Type *type = new_type(unit, entry->tag == TAG_UNION ? TYPE_UNION : TYPE_STRUCT, entry->size);
    for (Entry *child = entry; (child = next_child(unit, entry, child, TAG_MEMBER));) {
        Member member = {child->name, type_at(unit, child->type, nesting + 1),
                         .offset = child->offset};
        uint64_t size = member.type->size;
        if (child->bit_size) {
            uint64_t first = child->bit_offset;
            if (child->has_bits_from_top) // of a word that begins at the offset
                first =
                    8 * (child->offset + size) - (uint64_t)child->bits_from_top - child->bit_size;
            if (child->bit_size > 56 || member.type->kind == TYPE_FLOAT ||
                !type_is_number(member.type))
                continue;
            member = (Member){member.name,      member.type,          first / 8,
                              (int)(first % 8), (int)child->bit_size, 0};
            size = (first % 8 + child->bit_size + 7) / 8;
        }
        if (member.offset <= type->size && size <= type->size - member.offset)
            add_member(type, member);
    }
    return type;
}

static Type *type_at(Unit *unit, uint64_t position, int nesting) {
    Entry *entry = nesting < MAX_NESTING ? entry_at(unit, position) : NULL;
    if (!entry) return new_type(unit, TYPE_POINTER, 0);
    if (entry->built) return entry->built;
    entry->built = new_type(unit, TYPE_POINTER, unit->address_size); // also if it holds itself
    switch (entry->tag) {
    case TAG_POINTER: return entry->built;
    case TAG_BASE:
    case TAG_ENUM: return entry->built = number_type(unit, entry);
    case TAG_ARRAY: return entry->built = array_type(unit, entry, entry, nesting);
    case TAG_STRUCT:
    case TAG_UNION: return entry->built = struct_type(unit, entry, nesting);
    default: return entry->built = type_at(unit, entry->type, nesting + 1); // a typedef or const
    }
}

StateLayout layout_read(Bytes file) {
    if (!file.size) return (StateLayout){0};
    Unit unit = {.strings = section_of(file, ".debug_str")};
    Bytes abbreviations = section_of(file, ".debug_abbrev");
    for (Bytes info = section_of(file, ".debug_info"); info.size && !unit.layout.root;) {
        read_entries(&unit, read_bytes(&info, read_fixed(&info, 4)), abbreviations);
        for (int i = 0; i < unit.count && !unit.layout.root; i++) {
            const Entry *entry = &unit.entries[i];
            bool is_marker = entry->tag == TAG_VARIABLE && strcmp(entry->name, MARKER) == 0;
            const Entry *pointer = is_marker ? entry_at(&unit, entry->type) : NULL;
            if (pointer) unit.layout.root = type_at(&unit, pointer->type, 0);
        }
    }
    free(unit.entries);
    return unit.layout;
}

void layout_free(StateLayout *layout) {
    for (Type *type = layout->types, *next; type; type = next) {
        next = type->next;
        free(type->members);
        free(type);
    }
    *layout = (StateLayout){0};
}
