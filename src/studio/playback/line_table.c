// The table has a unit for each file that was compiled. A unit lists its folders and files, and
// then has a program whose steps each give a row: an address, and the file and line that begin
// there.
#include "studio/playback/line_table.h"

#include "runtime/cart/faults.h"
#include "studio/playback/byte_reader.h"

#include <stdio.h>
#include <string.h>

enum { EXTENDED, ADD_ROW, ADVANCE_ADDRESS, ADVANCE_LINE, SET_FILE, SKIP_FAR = 8, ADVANCE_FIXED };
enum { END_SEQUENCE = 1, SET_ADDRESS }; // the kinds of EXTENDED

// ---- A unit

typedef struct {
    uint64_t address_step;
    int line_base;
    unsigned line_range, first_special;
    Bytes argument_counts, folders, files, program;
} Unit;

static bool read_unit(Bytes bytes, Unit *unit) {
    if (read_fixed(&bytes, 2) != 4) return false;
    Bytes header = read_bytes(&bytes, read_fixed(&bytes, 4));
    unit->address_step = read_fixed(&header, 1);
    read_bytes(&header, 2);
    unit->line_base = (int)(read_fixed(&header, 1) ^ 128) - 128;
    unit->line_range = (unsigned)read_fixed(&header, 1);
    unit->first_special = (unsigned)read_fixed(&header, 1);
    unit->argument_counts = read_bytes(&header, unit->first_special - 1);
    unit->folders = header;
    while (*read_text(&header)) continue;
    unit->files = header;
    unit->program = bytes;
    return unit->line_range && unit->first_special == unit->argument_counts.size + 1;
}

typedef struct {
    uint64_t address, file, line;
} Row;

// Files and folders are numbered from 1. Folder 0 is the one that the compiler ran in.
static bool write_if_carts_own(const Unit *unit, Row row, char *site, size_t size) {
    Bytes files = unit->files, folders = unit->folders;
    const char *name = "", *folder = "";
    uint64_t folder_number = 0;
    for (uint64_t i = 0; i < row.file && *(name = read_text(&files)); i++) {
        folder_number = read_number(&files, false);
        read_number(&files, false); // the file's time
        read_number(&files, false); // and its size
    }
    for (uint64_t i = 0; i < folder_number && *(folder = read_text(&folders)); i++) continue;
    char path[1024];
    snprintf(path, sizeof path, "%s%s%s", folder, *folder ? "/" : "", name);
    if (!*name || !row.line || !is_carts_own_file(path)) return false;
    snprintf(site, size, "%s:%u", path, (unsigned)row.line);
    return true;
}

typedef enum { NO_ROW, NEW_ROW, LAST_ROW } StepResult;

static StepResult step(const Unit *unit, Bytes *program, Row *row) {
    unsigned code = (unsigned)read_fixed(program, 1);
    if (code >= unit->first_special) {
        code -= unit->first_special;
        row->address += code / unit->line_range * unit->address_step;
        row->line += (uint64_t)(unit->line_base + (int)(code % unit->line_range));
        return NEW_ROW;
    }
    switch (code) {
    case EXTENDED: {
        Bytes arguments = read_bytes(program, read_number(program, false));
        uint64_t kind = read_fixed(&arguments, 1);
        if (kind == SET_ADDRESS) row->address = read_fixed(&arguments, arguments.size);
        return kind == END_SEQUENCE ? LAST_ROW : NO_ROW;
    }
    case ADD_ROW: return NEW_ROW;
    case ADVANCE_ADDRESS: row->address += read_number(program, false) * unit->address_step; break;
    case ADVANCE_LINE: row->line += read_number(program, true); break;
    case SET_FILE: row->file = read_number(program, false); break;
    case SKIP_FAR:
        row->address += (255 - unit->first_special) / unit->line_range * unit->address_step;
        break;
    case ADVANCE_FIXED: row->address += read_fixed(program, 2); break;
    default:
        for (int i = 0; i < (uint8_t)unit->argument_counts.data[code - 1]; i++)
            read_number(program, false);
    }
    return NO_ROW;
}

// Each function is a sequence of rows, of which the last gives only the address of its end.
static bool find_in_unit(const Unit *unit, uint64_t address, char *site, size_t size) {
    const Row start = {.file = 1, .line = 1};
    Row row = start;
    bool is_found = false;
    for (Bytes program = unit->program; program.size;) {
        StepResult result = step(unit, &program, &row);
        if (result == NEW_ROW && row.address <= address)
            is_found |= write_if_carts_own(unit, row, site, size);
        if (result != LAST_ROW) continue;
        if (is_found && address < row.address) return true;
        is_found = false;
        row = start;
    }
    return false;
}

bool line_table_find(Bytes table, uint64_t address, char *site, size_t size) {
    while (table.size) {
        Unit unit;
        Bytes bytes = read_bytes(&table, read_fixed(&table, 4));
        if (read_unit(bytes, &unit) && find_in_unit(&unit, address, site, size)) return true;
    }
    return false;
}
