// Finds the line of C behind an address of machine code, in the table that a compiler writes for
// debuggers: the section .debug_line of DWARF 4, which is the same in a shared library and in wasm.
#ifndef PLAYBACK_LINE_TABLE_H
#define PLAYBACK_LINE_TABLE_H

#include "runtime/base/bytes.h"

// Writes "file:line". For code from one of the console's or the system's headers, that is the
// cart's last line before it in the same function. False if there is none, or the table is damaged.
// It allocates nothing, so a signal handler may call it.
bool line_table_find(Bytes table, uint64_t address, char *site, size_t size);

#endif
