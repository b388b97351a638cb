#include "studio/state/state_rows.h"

#include "runtime/base/embedded.h"
#include "runtime/lua/lua_cart.h"
#include "runtime/timeline/input_file.h"
#include "studio/state/json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { JSON_LIMIT = 1000000, MAX_DEPTH = 100 };

// Takes over the path and the text.
static StateRow *add_row(StateRows *rows, StateRow row, size_t name_at) {
    row.name = row.path + name_at;
    rows->items = grow_array(rows->items, rows->count, sizeof row);
    rows->items[rows->count] = row;
    return &rows->items[rows->count++];
}

void state_rows_free(StateRows *rows) {
    for (int i = 0; i < rows->count; i++) {
        free(rows->items[i].path);
        free(rows->items[i].text);
    }
    free(rows->items);
    *rows = (StateRows){0};
}

const StateRow *state_rows_find(const StateRows *rows, const char *path, int likely) {
    for (int i = 0; i < rows->count; i++) {
        const StateRow *row = &rows->items[(likely + i) % rows->count];
        if (strcmp(row->path, path) == 0) return row;
    }
    return NULL;
}

// ---- C

typedef struct {
    StateRows rows;
    RowQuery query;
} Walk;

// A float gets the fewest digits that tell it from its neighbours.
static const char *number_text(Place place) {
    if (place.type->kind == TYPE_UNSIGNED) return temp_text("%" PRIu64, place_bits(place));
    if (place.type->kind != TYPE_FLOAT) return temp_text("%" PRId64, (int64_t)place_bits(place));
    double number = place_number(place);
    for (int digits = 6;; digits++) {
        const char *text = temp_text("%.*g", digits, number);
        double read = strtod(text, NULL);
        if (digits == 17 || (place.type->size == 4 ? (float)read : read) == number) return text;
    }
}

static bool is_text(Place place) {
    return place.type->kind == TYPE_ARRAY && place.type->element->is_char &&
           memchr(place.bytes, 0, place.type->size);
}

// A small struct of numbers, such as a Vec2, shows them all.
static char *summary_of(Place place) {
    const Type *type = place.type;
    if (type->kind == TYPE_ARRAY)
        return new_text("%d item%s", type->count, type->count == 1 ? "" : "s");
    bool is_pair = type->count == 2 && type_is_number(type->members[0].type) &&
                   type_is_number(type->members[1].type);
    if (!is_pair) return new_text("%d field%s", type->count, type->count == 1 ? "" : "s");
    return new_text("(%.5g, %.5g)", place_number(place_child(place, 0)),
                    place_number(place_child(place, 1)));
}

static StateRow describe(Place place) {
    const Type *type = place.type;
    StateRow row = {.number = NAN};
    if (type_is_number(type)) {
        const char *name = place_constant(place);
        row.kind = name ? ROW_ENUM : ROW_NUMBER;
        row.number = place_number(place);
        row.hash = place_bits(place);
        if (type->kind == TYPE_BOOL) {
            row.kind = ROW_BOOL;
            name = row.hash ? "true" : "false";
        }
        row.text = copy_text(name ? name : number_text(place));
        return row;
    }
    row.hash = hash_bytes(0, place.bytes, type->size);
    if (type->kind == TYPE_POINTER) {
        row.kind = ROW_OTHER;
        row.text = copy_text(bytes_are_zero(place.bytes, type->size) ? "NULL" : "a pointer");
    } else if (is_text(place)) {
        row.kind = ROW_TEXT;
        row.text = copy_text((const char *)place.bytes);
    } else {
        row.kind = type->kind == TYPE_ARRAY ? ROW_ARRAY : ROW_STRUCT;
        row.text = summary_of(place);
    }
    return row;
}

static bool leads_to(const char *path, const char *goal) {
    return starts_with(goal, path) && strchr(".[", goal[strlen(path)]);
}

static void add_children(Walk *walk, Place place, const char *path, int depth);

static void add_place(Walk *walk, Place place, char *path, size_t name_at, int depth) {
    const RowQuery *query = &walk->query;
    walk->rows.is_cut_short |= walk->rows.count >= query->limit;
    if (walk->rows.is_cut_short || (query->only && !leads_to(path, query->only))) {
        free(path);
        return;
    }
    // A row that only leads to the one that is wanted needs no value.
    bool is_on_the_way =
        query->only && strcmp(path, query->only) != 0 && !type_is_number(place.type);
    StateRow row = is_on_the_way ? (StateRow){.kind = ROW_STRUCT} : describe(place);
    row.path = path;
    row.depth = depth;
    row.is_open = row.kind >= ROW_STRUCT &&
                  (query->only ? is_on_the_way
                               : !query->open || strstr(query->open, temp_text("\n%s\n", path)));
    add_row(&walk->rows, row, name_at);
    if (row.is_open) add_children(walk, place, path, depth + 1);
}

static void add_children(Walk *walk, Place place, const char *path, int depth) {
    const Type *type = place.type;
    int first = 0;
    int end = type->kind == TYPE_POINTER ? 0 : type->count;
    const char *only = walk->query.only;
    if (only && type->kind == TYPE_ARRAY && only[strlen(path)]) {
        first = clamp_int((int)strtol(only + strlen(path) + 1, NULL, 10), 0, end);
        end = min_int(end, first + 1);
    }
    for (int i = first; i < end && !walk->rows.is_cut_short; i++) {
        Place child = place_child(place, i);
        const char *name = type->kind == TYPE_ARRAY ? NULL : type->members[i].name;
        if (!name) {
            add_place(walk, child, new_text("%s[%d]", path, i), strlen(path), depth);
        } else if (*name) {
            char *own = new_text("%s%s%s", path, *path ? "." : "", name);
            add_place(walk, child, own, strlen(own) - strlen(name), depth);
        } else if (child.type->kind == TYPE_STRUCT || child.type->kind == TYPE_UNION) {
            add_children(walk, child, path, depth); // an anonymous one's fields are its parent's
        }
    }
}

static StateRows c_rows(Machine *machine, const StateLayout *layout, RowQuery query) {
    Walk walk = {.query = query};
    CartMemory state = machine->code->cart->state;
    if (!layout->root || layout->root->size != state.size) return walk.rows;
    machine_cart_memory(machine); // so that the cart's variables hold this machine's state
    Place root = {.type = layout->root, .bytes = state.bytes};
    if (root.type->kind == TYPE_STRUCT) {
        add_children(&walk, root, "", 0);
    } else {
        add_place(&walk, root, copy_text("state"), 0, 0);
    }
    return walk.rows;
}

// ---- Lua. The script gives a line for each row: its depth, its kind, whether it is open, where
// its name begins, and then its path, its text and what its hash is made of, escaped.

static char *read_field(TextReader *reader) {
    TextSlice word = text_slice(reader);
    return read_escaped((TextSlice){word.start + 1, max_int(word.length - 1, 0)});
}

static StateRows lua_rows(Machine *machine, RowQuery query) {
    StateRows rows = {0};
    const char *arguments[] = {"rows", query.open ? query.open : "", query.only ? query.only : "",
                               temp_text("%d", query.limit + 1), NULL};
    Buffer lines = {0};
    if (!lua_cart_run_script(machine, embedded_file(LUA_STATE_SCRIPT).data, arguments, true,
                             &lines))
        lines.size = 0;
    TextReader reader = text_open("", lines.size ? lines.data : "", &(LoadError){""});
    while (rows.count < query.limit && text_next_line(&reader)) {
        StateRow row = {.depth = text_integer(&reader, "", 0, MAX_DEPTH), .number = NAN};
        row.kind = text_integer(&reader, "", ROW_NUMBER, ROW_ARRAY);
        row.is_open = text_integer(&reader, "", 0, 1);
        size_t name_at = text_integer(&reader, "", 0, MEGABYTE);
        row.path = read_field(&reader);
        row.text = read_field(&reader);
        TextSlice contents = text_slice(&reader);
        row.hash = hash_bytes(0, contents.start, contents.length);
        if (row.kind == ROW_NUMBER) row.number = strtod(row.text, NULL);
        if (row.kind == ROW_BOOL) row.number = strcmp(row.text, "true") == 0;
        add_row(&rows, row, name_at < strlen(row.path) ? name_at : 0);
    }
    rows.is_cut_short = text_next_line(&reader);
    free(lines.data);
    return rows;
}

StateRows state_rows(Machine *machine, const StateLayout *layout, RowQuery query) {
    return machine->code->kind == &LUA_CARTS ? lua_rows(machine, query)
                                             : c_rows(machine, layout, query);
}

// ---- JSON

static void write_value(Buffer *out, const StateRow *row) {
    if (row->kind == ROW_BOOL || row->kind == ROW_NUMBER) {
        buffer_add_text(out, isfinite(row->number) ? row->text : "null");
    } else {
        json_add_text(out, NULL, row->text);
    }
}

// Writes the rows at one depth, from an index on, and gives the index after them.
static int write_rows(Buffer *out, const StateRows *rows, int index, int depth, bool is_array) {
    buffer_add_text(out, is_array ? "[" : "{");
    bool is_flat = true;
    for (int first = index; index < rows->count && rows->items[index].depth == depth;) {
        const StateRow *row = &rows->items[index];
        is_flat &= is_array && !row->is_open;
        if (index > first) buffer_add_text(out, is_flat ? ", " : ",");
        if (!is_flat) buffer_printf(out, "\n%*s", 2 * depth + 2, "");
        if (!is_array) {
            int brackets = row->name[0] == '['; // a Lua table's key that is no name
            char *key =
                new_text("%.*s", (int)strlen(row->name) - 2 * brackets, row->name + brackets);
            json_add_text(out, NULL, key);
            buffer_add_text(out, ": ");
            free(key);
        }
        if (!row->is_open) write_value(out, row);
        index = row->is_open ? write_rows(out, rows, index + 1, depth + 1, row->kind == ROW_ARRAY)
                             : index + 1;
    }
    if (!is_flat) buffer_printf(out, "\n%*s", 2 * depth, "");
    buffer_add_text(out, is_array ? "]" : "}");
    return index;
}

bool state_write_json(Buffer *out, Machine *machine, const StateLayout *layout) {
    StateRows rows = state_rows(machine, layout, (RowQuery){.limit = JSON_LIMIT});
    bool is_whole = !rows.is_cut_short;
    write_rows(out, &rows, 0, 0, false);
    buffer_add_text(out, "\n");
    state_rows_free(&rows);
    return is_whole;
}
