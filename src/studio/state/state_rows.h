// A cart's state as the rows of a tree: for C the fields of `state`, and for Lua the globals and
// the files' locals.
#ifndef STATE_STATE_ROWS_H
#define STATE_STATE_ROWS_H

#include "runtime/cart/machine.h"
#include "studio/state/layout.h"

typedef enum {
    ROW_NUMBER, // a whole one has no point in its text
    ROW_BOOL,
    ROW_ENUM,
    ROW_TEXT,
    ROW_OTHER, // a pointer or a coroutine, say
    ROW_STRUCT,
    ROW_ARRAY
} RowKind;

typedef struct {
    char *path;       // such as "ghosts[2].position.x"
    const char *name; // its last part: "x", or "[2]"
    int depth;        // from 0
    RowKind kind;
    char *text;       // the value, or for a struct or an array a summary, such as "(1.5, 2)"
    double number;    // of a number, a bool or an enum; else NaN
    uint64_t hash;    // changes when the value does, or anything within it
    bool is_open;     // its children follow it
    bool has_changed; // in this frame
} StateRow;

// All zeros is empty.
typedef struct {
    StateRow *items;
    int count;
    bool is_cut_short;
} StateRows;

// Which rows are wanted.
typedef struct {
    const char *open; // the paths that are open, each between two newlines; NULL opens all
    const char *only; // if this is given: just that row, and those that lead to it
    int limit;        // of rows
} RowQuery;

StateRows state_rows(Machine *machine, const StateLayout *layout, RowQuery query);
void state_rows_free(StateRows *rows);

// The row of a path, or NULL. The search begins at a likely index.
const StateRow *state_rows_find(const StateRows *rows, const char *path, int likely);

// Adds the whole state to a buffer as JSON. Gives false if it has over a million values.
bool state_write_json(Buffer *out, Machine *machine, const StateLayout *layout);

// The script that looks into a Lua cart, and carries its data across to new code.
#define LUA_STATE_SCRIPT "assets/lua_state.lua"

#endif
