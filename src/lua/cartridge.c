#include "lua/cartridge.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    CHUNK_CODE = 5,
    CHUNK_WAVES = 10,
    CHUNK_PALETTE = 12,
    CHUNK_OLD_PATTERNS = 13,
    CHUNK_PACKED_CODE = 16,
    CHUNK_DEFAULTS = 17,
    CHUNK_BINARY = 19
};
enum { HEAD_SIZE = 4, FULL_CHUNK = 65536, ZLIB_HEAD = 2 };

typedef struct {
    const char *name; // in a text cart
    int chunk;        // in a binary one
    int address, record_size, records;
} Section;

static const Section SECTIONS[] = {
    {"TILES", 1, RAM_SPRITES, SPRITE_BYTES, 256},
    {"SPRITES", 2, RAM_SPRITES + 256 * SPRITE_BYTES, SPRITE_BYTES, 256},
    {"MAP", 4, RAM_MAP, MAP_WIDTH, MAP_HEIGHT},
    {"FLAGS", 6, RAM_FLAGS, 256, 2},
    {"SFX", 9, RAM_EFFECTS, EFFECT_BYTES, EFFECT_COUNT},
    {"WAVES", CHUNK_WAVES, RAM_WAVEFORMS, WAVEFORM_BYTES, WAVEFORM_COUNT},
    {"PALETTE", CHUNK_PALETTE, RAM_PALETTE, PALETTE_BYTES, 2},
    {"TRACKS", 14, RAM_TRACKS, TRACK_BYTES, TRACK_COUNT},
    {"PATTERNS", 15, RAM_PATTERNS, PATTERN_BYTES, PATTERN_COUNT},
    {"PATTERNS", CHUNK_OLD_PATTERNS, RAM_PATTERNS, PATTERN_BYTES, PATTERN_COUNT},
    {"SCREEN", 18, RAM_SCREEN, SCREEN_STRIDE, SCREEN_HEIGHT},
};

static bool code_is_too_long(const char *path, LoadError *error) {
    return load_fail(error, "%s: its code is over TIC-80's limit of 512 KB", path);
}

// ---- Text

// The section that a word like "<TILES>" or "<TILES3>" opens, or NULL.
static const Section *section_opened(TextSlice word, int *bank) {
    for (const Section *section = SECTIONS; section < SECTIONS + COUNT(SECTIONS); section++) {
        int length = (int)strlen(section->name), has_digit = word.length - length - 2;
        if (has_digit < 0 || has_digit > 1 || word.start[0] != '<' ||
            word.start[word.length - 1] != '>')
            continue;
        *bank = has_digit ? word.start[length + 1] - '0' : 0;
        if (strncasecmp(word.start + 1, section->name, length) == 0 && *bank >= 0 &&
            *bank < CART_BANKS)
            return section;
    }
    return NULL;
}

// "012:hex". Any other word is a comment like the rest.
static void read_record(TextReader *reader, TextSlice word, const Section *section, uint8_t *bank) {
    int digits = (int)strspn(word.start, "0123456789"), number = 0;
    if (digits == 0 || digits > 6 || word.start[digits] != ':') return;
    for (int i = 0; i < digits; i++) number = number * 10 + word.start[i] - '0';
    const char *hex = word.start + digits + 1;
    int count = word.length - digits - 1;
    if (number >= section->records || count > 2 * section->record_size) {
        text_fail(reader, "this does not fit; %s has %d records of %d digits", section->name,
                  section->records, 2 * section->record_size);
    }
    uint8_t *record =
        bank + section->address + (reader->failed ? 0 : number * section->record_size);
    for (int i = 0; i < count && !reader->failed; i++) {
        if (hex_digit(hex[i]) < 0)
            text_fail(reader, "a record of %s has only the digits 0-9 and a-f", section->name);
        nibble_set(record, i ^ (section->chunk == CHUNK_PALETTE), hex_digit(hex[i]));
    }
}

static bool read_text(Cartridge *cartridge, const char *path, Bytes file, LoadError *error) {
    if (strlen(file.data) < file.size) {
        return load_fail(
            error, "%s:1: this is UTF-16, bytecode or not text at all; save the code as UTF-8",
            path);
    }
    const char *code = file.data + (starts_with(file.data, "\xEF\xBB\xBF") ? 3 : 0),
               *code_end = code;
    const Section *section = NULL;
    int bank = 0;
    TextReader reader = text_open(path, code, error);
    for (; text_next_line(&reader); reader.at = reader.line_end) {
        TextSlice word = text_accept(&reader, "--") ? text_slice(&reader) : (TextSlice){"", 0};
        if (word.length && word.start[0] == '<') {
            section = section_opened(word, &bank);
        } else if (word.length && section) {
            read_record(&reader, word, section, cartridge->banks[bank]);
        } else {
            code_end = reader.line_end;
        }
    }
    if (reader.failed) return false;
    if (code_end - code > CODE_LIMIT) return code_is_too_long(path, error);
    memcpy(cartridge->code, code, code_end - code);
    return true;
}

// ---- Binary

// Chunks of the cart's own win over these, wherever they stand.
static void fill_defaults(uint8_t *bank, bool has_palette, bool has_waves) {
    if (!has_palette) console_write_palette(bank + RAM_PALETTE, PALETTE_SWEETIE16);
    for (int step = 0; !has_waves && step < WAVEFORM_STEPS; step++) {
        const int levels[] = {step & 8 ? 15 : 0, step < 16 ? step : 31 - step, step % 16};
        for (int wave = 0; wave < COUNT(levels); wave++)
            nibble_set(bank + RAM_WAVEFORMS, wave * WAVEFORM_STEPS + step, levels[wave]);
    }
}

// There a note without a command had a volume, as 15 - X.
static void update_old_patterns(uint8_t *rows) {
    for (int i = 0; i < PATTERN_COUNT * PATTERN_ROWS; i++, rows += 3) {
        if (nibble_get(rows, 0) < NOTE_C || (nibble_get(rows, 3) & 7) != NO_COMMAND) continue;
        int volume = FULL_VOLUME - nibble_get(rows, 1);
        nibble_set(rows, 1, volume);
        nibble_set(rows, 2, volume);
        nibble_set(rows, 3, nibble_get(rows, 3) | COMMAND_VOLUME);
    }
}

// Read as a raw stream, since size-coded carts drop zlib's checksum.
static bool unpack_code(Cartridge *cartridge, const char *path, Bytes chunk, LoadError *error) {
    z_stream stream = {.next_out = (Bytef *)cartridge->code, .avail_out = CODE_LIMIT + 1};
    if (chunk.size > ZLIB_HEAD)
        stream.next_in = (const Bytef *)chunk.data + ZLIB_HEAD,
        stream.avail_in = chunk.size - ZLIB_HEAD;
    int result =
        inflateInit2(&stream, -MAX_WBITS) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
    inflateEnd(&stream);
    if (stream.total_out > CODE_LIMIT) return code_is_too_long(path, error);
    return result == Z_STREAM_END ||
           load_fail(error, "%s: its packed code is damaged or cut short; get the file again",
                     path);
}

static bool copy_chunk(uint8_t *bank, int type, Bytes chunk, const char *path, LoadError *error) {
    for (const Section *section = SECTIONS; section < SECTIONS + COUNT(SECTIONS); section++) {
        if (section->chunk != type) continue;
        int room = section->record_size * section->records;
        if ((int)chunk.size > room) {
            return load_fail(
                error, "%s: its %s chunk is oversized: %zu bytes, where %d fit; get the file again",
                path, section->name, chunk.size, room);
        }
        memcpy(bank + section->address, chunk.data, chunk.size);
        if (type == CHUNK_OLD_PATTERNS) update_old_patterns(bank + section->address);
    }
    return true;
}

static bool read_binary(Cartridge *cartridge, const char *path, Bytes file, LoadError *error) {
    Bytes code[CART_BANKS] = {0}, packed = {0};
    uint32_t types[CART_BANKS] = {0}; // of the chunks that each bank has, a bit each
    for (size_t at = 0; at < file.size;) {
        // Size-coded carts end on the first byte of an empty chunk's head.
        uint8_t head[HEAD_SIZE] = {0};
        size_t head_size = file.size - at < HEAD_SIZE ? file.size - at : HEAD_SIZE;
        memcpy(head, file.data + at, head_size);
        int type = head[0] & 31, bank = head[0] >> 5;
        Bytes chunk = {file.data + at + head_size, (size_t)(head[1] | head[2] << 8)};
        if (chunk.size == 0 && (type == CHUNK_CODE || type == CHUNK_BINARY))
            chunk.size = FULL_CHUNK;
        if (chunk.size > file.size - at - head_size ||
            (head_size < HEAD_SIZE && type != CHUNK_DEFAULTS && type != 0)) {
            return load_fail(error,
                             "%s: the file is truncated, in the chunk at byte %zu; get it again",
                             path, at);
        }
        if (type == CHUNK_CODE) code[bank] = chunk;
        if (type == CHUNK_PACKED_CODE) packed = chunk;
        if (!copy_chunk(cartridge->banks[bank], type, chunk, path, error)) return false;
        types[bank] |= 1U << type;
        at += head_size + chunk.size;
    }
    for (int bank = 0; bank < CART_BANKS; bank++) {
        uint32_t has = types[bank];
        if (has >> CHUNK_DEFAULTS & 1)
            fill_defaults(cartridge->banks[bank], has >> CHUNK_PALETTE & 1, has >> CHUNK_WAVES & 1);
    }
    if (packed.data) return unpack_code(cartridge, path, packed, error);
    char *to = cartridge->code;
    for (int bank = CART_BANKS - 1; bank >= 0; to += code[bank--].size) {
        if (code[bank].size) memcpy(to, code[bank].data, code[bank].size);
    }
    return true;
}

// ---- Both

// From a line like "-- title: Snake", in the comments of any language that TIC-80 has.
static void read_tag(const char *code, const char *tag, char *value, size_t size) {
    LoadError error;
    TextReader reader = text_open("", code, &error);
    for (const char *at = code; *at; at += strcspn(at, "\r\n"), at += strspn(at, "\r\n \t")) {
        size_t mark = strspn(at, "-/#;");
        const char *word = at + mark + strspn(at + mark, " \t");
        if (!mark || strncasecmp(word, tag, strlen(tag)) != 0) continue;
        reader.at = word + strlen(tag);
        reader.line_end = word + strcspn(word, "\r\n");
        TextSlice rest = text_rest(&reader);
        snprintf(value, size, "%.*s", rest.length, rest.start);
        return;
    }
}

// Any other word after "script:" is a credit, say.
static bool is_foreign(const char *language) {
    static const char *const STARTS[] = {"js",    "javascript", "moon", "yue",  "fennel", "fnl",
                                         "wren",  "squirrel",   "nut",  "py",   "ruby",   "rb",
                                         "janet", "scheme",     "scm",  "wasm", "forth"};
    for (int i = 0; i < COUNT(STARTS); i++) {
        if (strncasecmp(language, STARTS[i], strlen(STARTS[i])) == 0) return true;
    }
    return false;
}

bool cartridge_read(Cartridge *cartridge, const char *path, Bytes file, LoadError *error) {
    if (ends_with(path, ".png") || starts_with(file.data, "\x89PNG")) {
        return load_fail(
            error, "%s: a .png cart cannot be run here; load it in TIC-80 and type: save game.tic",
            path);
    }
    char language[32] = "lua";
    bool is_binary = ends_with(path, ".tic");
    if (!is_binary && !ends_with(path, ".lua")) {
        snprintf(language, sizeof language, "%s", strrchr(path, '.') + 1);
    } else if (!(is_binary ? read_binary : read_text)(cartridge, path, file, error)) {
        return false;
    }
    read_tag(cartridge->code, "script:", language, sizeof language);
    read_tag(cartridge->code, "title:", cartridge->title, sizeof cartridge->title);
    read_tag(cartridge->code, "saveid:", cartridge->save_id, sizeof cartridge->save_id);
    if (is_foreign(language)) {
        return load_fail(error,
                         "%s: its language is '%s', and only Lua carts run here; use TIC-80 for "
                         "it, or port it to Lua",
                         path, language);
    }
    return *cartridge->code ||
           load_fail(error, "%s: there is no code in it; a cart needs a function TIC", path);
}
