#include "runtime/formats/rewrite.h"

#include "runtime/console/console.h"
#include "runtime/formats/patch.h"
#include "runtime/formats/tic_sections.h"

#include <stdlib.h>
#include <string.h>

enum { OPENING_TAG = -1 };

// A line that opens a section, or holds one of its records.
typedef struct {
    const TicSection *section;
    int bank, number;
    TextSlice words, digits;
} SectionLine;

typedef struct {
    Patch patch;
    SectionLine *lines;
    int line_count;
    CartBank before[CART_BANKS];
} TicText;

static void scan(TicText *text, TextReader *reader) {
    SectionLine line = {0};
    for (; text_next_line(reader); reader->at = reader->line_end) {
        const char *start = reader->at;
        TextSlice word = text_accept(reader, "--") ? text_slice(reader) : slice_of("");
        if (!word.length) continue;
        line.words = (TextSlice){start, (int)(reader->line_end - start)};
        line.number = tic_record_number(word, &line.digits);
        if (word.start[0] == '<') {
            line.section = tic_section_opened(word, &line.bank);
        } else if (line.number == OPENING_TAG) {
            continue; // a comment
        }
        if (!line.section) continue;
        text->lines = grow_array(text->lines, text->line_count, sizeof line);
        text->lines[text->line_count++] = line;
    }
}

// A record of zeros has no line, as in TIC-80. A new line goes below that of the nearest record
// before it. False if the section is missing.
static bool place_record(TicText *text, SectionLine wanted, const char *words, bool is_empty) {
    const SectionLine *nearest = NULL;
    for (int i = 0; i < text->line_count; i++) {
        const SectionLine *line = &text->lines[i];
        if (line->section != wanted.section || line->bank != wanted.bank) continue;
        if (line->number == wanted.number && is_empty) patch_remove_line(&text->patch, line->words);
        if (line->number <= wanted.number && (!nearest || line->number >= nearest->number))
            nearest = line;
    }
    if (is_empty || !nearest) return is_empty;
    if (nearest->number == wanted.number) {
        patch_replace(&text->patch, nearest->digits, strchr(words, ':') + 1);
    } else {
        patch_add_below(&text->patch, nearest->words.start, words);
    }
    return true;
}

static void write_section(TicText *text, const TicSection *section, const CartBank *banks,
                          int bank) {
    size_t size = (size_t)section->record_size;
    Buffer missing = {0};
    for (int number = 0; number < section->records; number++) {
        const uint8_t *record = tic_record((CartBank *)&banks[bank], section, number);
        if (memcmp(record, tic_record(&text->before[bank], section, number), size) == 0) continue;
        Buffer words = {0};
        tic_record_write(&words, &banks[bank], section, number);
        SectionLine wanted = {.section = section, .bank = bank, .number = number};
        if (!place_record(text, wanted, words.data, bytes_are_zero(record, size)))
            buffer_printf(&missing, "%s\n", words.data);
        free(words.data);
    }
    if (!missing.size) return;
    const char *name = bank ? temp_text("%s%d", section->name, bank) : section->name;
    char *lines = new_text("-- <%s>\n%s-- </%s>", name, missing.data, name);
    patch_add_paragraph(&text->patch, lines);
    free(lines);
    free(missing.data);
}

char *rewrite_tic_sections(const char *source, const CartBank banks[CART_BANKS],
                           const uint8_t *default_palette) {
    TicText *text = allocated(calloc(1, sizeof *text));
    text->patch = patch_begin(source);
    TicReadResult read = tic_sections_read("", source, text->before);
    uint8_t *colors = text->before[0].ram + RAM_PALETTE;
    // A cart without a palette is black in TIC-80, so the first change to its art also writes that.
    if (palette_is_empty(colors)) {
        memcpy(colors, default_palette, PALETTE_BYTES);
        if (memcmp(text->before, banks, sizeof text->before) != 0) memset(colors, 0, PALETTE_BYTES);
    }
    TextReader reader = text_open("", source, &(LoadError){""});
    scan(text, &reader);

    for (int i = 0; i < TIC_SECTION_COUNT; i++) {
        if (read.section_errors[i].message[0]) continue;
        for (int bank = 0; bank < CART_BANKS; bank++)
            write_section(text, &TIC_SECTIONS[i], banks, bank);
    }
    char *rewritten = patch_finish(&text->patch);
    free(text->lines);
    free(text);
    return rewritten;
}
