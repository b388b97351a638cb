// The sections of a TIC-80 cart: in a .lua file, the comment lines from `-- <TILES>` to
// `-- </TILES>` and their like, and in a binary one the chunks that stand for them.
#ifndef FORMATS_TIC_SECTIONS_H
#define FORMATS_TIC_SECTIONS_H

#include "runtime/base/bytes.h"
#include "runtime/console/bank.h"

enum { CHUNK_WAVES = 10, CHUNK_PALETTE = 12, CHUNK_OLD_PATTERNS = 13 };

typedef struct {
    const char *name; // in a text cart
    int chunk;        // its type in a binary one
    int address, record_size, records;
} TicSection;

// In the order in which TIC-80 writes them.
enum { TIC_SECTION_COUNT = 10 };
extern const TicSection TIC_SECTIONS[TIC_SECTION_COUNT];

// Where a record lies in a bank.
uint8_t *tic_record(CartBank *bank, const TicSection *section, int number);

// The section that a word like "<TILES>" or "<TILES3>" opens, and its bank; or NULL.
const TicSection *tic_section_opened(TextSlice word, int *bank);

// The number of a word like "012:hex", with its digits in *hex; -1 for any other word.
int tic_record_number(TextSlice word, TextSlice *hex);

// Adds a record's line, without its end, to a buffer.
void tic_record_write(Buffer *out, const CartBank *bank, const TicSection *section, int number);

// Adds all sections that hold anything.
void tic_sections_write(Buffer *out, const CartBank banks[CART_BANKS]);

// The start of the line that opens a text cart's first section, or else the end of its text.
const char *tic_first_section(const char *text);

// An error's message is "" if there is none.
typedef struct {
    const char *code_end;
    LoadError first_error;                       // of the whole text
    LoadError section_errors[TIC_SECTION_COUNT]; // the first of each, in any bank
} TicReadResult;

// Reads a text cart's sections into banks that are all zeros. An error ends only its own section.
TicReadResult tic_sections_read(const char *file, const char *text, CartBank banks[CART_BANKS]);

#endif
