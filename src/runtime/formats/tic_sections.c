#include "runtime/formats/tic_sections.h"

#include "runtime/console/sound.h"

#include <string.h>
#include <strings.h>

const TicSection TIC_SECTIONS[TIC_SECTION_COUNT] = {
    {"TILES", 1, RAM_SPRITES, SPRITE_BYTES, 256},
    {"SPRITES", 2, RAM_SPRITES + 256 * SPRITE_BYTES, SPRITE_BYTES, 256},
    {"MAP", 4, RAM_MAP, MAP_WIDTH, MAP_HEIGHT},
    {"WAVES", CHUNK_WAVES, RAM_WAVEFORMS, WAVEFORM_BYTES, WAVEFORM_COUNT},
    {"SFX", 9, RAM_EFFECTS, EFFECT_BYTES, EFFECT_COUNT},
    {"PATTERNS", 15, RAM_PATTERNS, PATTERN_BYTES, PATTERN_COUNT},
    {"TRACKS", 14, RAM_TRACKS, TRACK_BYTES, TRACK_COUNT},
    {"FLAGS", 6, RAM_FLAGS, 256, 2},
    {"SCREEN", 18, RAM_SCREEN, SCREEN_STRIDE, SCREEN_HEIGHT},
    {"PALETTE", CHUNK_PALETTE, RAM_PALETTE, PALETTE_BYTES, 2},
};

uint8_t *tic_record(CartBank *bank, const TicSection *section, int number) {
    if (section->chunk == CHUNK_PALETTE && number == 1) return bank->overlay_palette;
    return bank->ram + section->address + number * section->record_size;
}

const TicSection *tic_section_opened(TextSlice word, int *bank) {
    if (word.length < 2 || word.start[0] != '<' || word.start[word.length - 1] != '>') return NULL;
    for (int i = 0; i < TIC_SECTION_COUNT; i++) {
        int length = (int)strlen(TIC_SECTIONS[i].name);
        int digits = word.length - length - 2;
        if (digits < 0 || digits > 1) continue;
        if (strncasecmp(word.start + 1, TIC_SECTIONS[i].name, length) != 0) continue;
        *bank = digits ? word.start[length + 1] - '0' : 0;
        if (*bank >= 0 && *bank < CART_BANKS) return &TIC_SECTIONS[i];
    }
    return NULL;
}

int tic_record_number(TextSlice word, TextSlice *hex) {
    int digits = (int)strspn(word.start, "0123456789");
    if (digits == 0 || digits > 6 || word.start[digits] != ':') return -1;
    int number = 0;
    for (int i = 0; i < digits; i++) number = number * 10 + word.start[i] - '0';
    *hex = (TextSlice){word.start + digits + 1, word.length - digits - 1};
    return number;
}

// Any word that is no record is a comment like the rest.
static void read_record(TextReader *reader, TextSlice word, const TicSection *section,
                        CartBank *bank) {
    TextSlice hex;
    int number = tic_record_number(word, &hex);
    if (number < 0) return;
    if (number >= section->records || hex.length > 2 * section->record_size) {
        text_fail(reader, "this does not fit; %s has %d records of %d digits", section->name,
                  section->records, 2 * section->record_size);
        return;
    }
    uint8_t *record = tic_record(bank, section, number);
    bool high_first = section->chunk == CHUNK_PALETTE;
    for (int i = 0; i < hex.length; i++) {
        if (hex_digit(hex.start[i]) < 0)
            text_fail(reader, "a record of %s has only the digits 0-9 and a-f", section->name);
        nibble_set(record, i ^ high_first, hex_digit(hex.start[i]));
    }
}

const char *tic_first_section(const char *text) {
    TextReader reader = text_open("", text, &(LoadError){""});
    for (; text_next_line(&reader); reader.at = reader.line_end) {
        const char *start = reader.at;
        int bank;
        if (!text_accept(&reader, "--") || !tic_section_opened(text_slice(&reader), &bank))
            continue;
        while (start > text && (start[-1] == ' ' || start[-1] == '\t')) start--;
        return start;
    }
    return text + strlen(text);
}

TicReadResult tic_sections_read(const char *file, const char *text, CartBank banks[CART_BANKS]) {
    TicReadResult result = {.code_end = text};
    TextReader reader = text_open(file, text, &result.first_error);
    const TicSection *section = NULL;
    int bank = 0;
    for (; text_next_line(&reader); reader.at = reader.line_end) {
        TextSlice word = text_accept(&reader, "--") ? text_slice(&reader) : slice_of("");
        if (word.length && word.start[0] == '<') {
            section = tic_section_opened(word, &bank);
        } else if (word.length && section) {
            TextReader line = reader; // a copy, since a reader that has failed goes no further
            line.error = &result.section_errors[section - TIC_SECTIONS];
            if (!line.error->message[0]) read_record(&line, word, section, &banks[bank]);
            if (line.failed && !result.first_error.message[0]) result.first_error = *line.error;
        } else {
            result.code_end = reader.line_end;
        }
    }
    return result;
}

void tic_record_write(Buffer *out, const CartBank *bank, const TicSection *section, int number) {
    const uint8_t *record = tic_record((CartBank *)bank, section, number);
    bool high_first = section->chunk == CHUNK_PALETTE;
    buffer_printf(out, "-- %03d:", number);
    for (int i = 0; i < 2 * section->record_size; i++)
        buffer_add(out, &"0123456789abcdef"[nibble_get(record, i ^ high_first)], 1);
}

static void write_section(Buffer *out, const CartBank *bank, const TicSection *section,
                          const char *digit) {
    bool is_open = false;
    for (int number = 0; number < section->records; number++) {
        if (bytes_are_zero(tic_record((CartBank *)bank, section, number),
                           (size_t)section->record_size))
            continue;
        if (!is_open) buffer_printf(out, "\n-- <%s%s>\n", section->name, digit);
        is_open = true;
        tic_record_write(out, bank, section, number);
        buffer_add_text(out, "\n");
    }
    if (is_open) buffer_printf(out, "-- </%s%s>\n", section->name, digit);
}

void tic_sections_write(Buffer *out, const CartBank banks[CART_BANKS]) {
    for (int i = 0; i < TIC_SECTION_COUNT; i++) {
        for (int bank = 0; bank < CART_BANKS; bank++) {
            const char digit[] = {(char)(bank ? '0' + bank : 0), '\0'};
            write_section(out, &banks[bank], &TIC_SECTIONS[i], digit);
        }
    }
}
