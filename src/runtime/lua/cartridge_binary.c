// TIC-80's binary carts: a list of chunks, each with a head of 4 bytes.
#include "runtime/lua/cartridge.h"

#include "runtime/console/console.h"

#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    CHUNK_COVER = 3,
    CHUNK_CODE = 5,
    CHUNK_PATTERNS = 15,
    CHUNK_PACKED_CODE = 16,
    CHUNK_DEFAULTS = 17,
    CHUNK_BINARY = 19,
    CHUNK_TYPES = 32
};
enum { HEAD_SIZE = 4, FULL_CHUNK = 65536, ZLIB_HEAD = 2, UNPACKED_LIMIT = 4 * MEGABYTE };

// The last chunk of each type in one bank; no data where there is none.
typedef struct {
    Bytes of_type[CHUNK_TYPES];
} Chunks;

// Gives the size, which is over the limit if there is more than that, or -1 if it is damaged. It is
// read as a raw stream, since size-coded carts drop zlib's checksum. `out` has a byte to spare.
static long unpack(char *out, size_t limit, Bytes packed) {
    if (packed.size <= ZLIB_HEAD) return -1;
    z_stream stream = {.next_in = (const Bytef *)packed.data + ZLIB_HEAD,
                       .avail_in = (uInt)packed.size - ZLIB_HEAD,
                       .avail_out = (uInt)limit + 1};
    stream.next_out = (Bytef *)out;
    if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) return -1;
    int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return result == Z_STREAM_END || stream.total_out > limit ? (long)stream.total_out : -1;
}

static bool find_chunks(Chunks banks[CART_BANKS], const char *path, Bytes file, LoadError *error) {
    for (size_t at = 0; at < file.size;) {
        // Size-coded carts end on the first byte of an empty chunk's head.
        uint8_t head[HEAD_SIZE] = {0};
        size_t head_size = file.size - at < HEAD_SIZE ? file.size - at : HEAD_SIZE;
        memcpy(head, file.data + at, head_size);
        int type = head[0] % CHUNK_TYPES;
        Bytes chunk = {file.data + at + head_size, (size_t)(head[1] | head[2] << 8)};
        if (chunk.size == 0 && (type == CHUNK_CODE || type == CHUNK_BINARY))
            chunk.size = FULL_CHUNK;
        bool head_is_cut = head_size < HEAD_SIZE && type != CHUNK_DEFAULTS && type != 0;
        if (head_is_cut || chunk.size > file.size - at - head_size) {
            return load_fail(error,
                             "%s: the file is truncated, in the chunk at byte %zu; get it again",
                             path, at);
        }
        banks[head[0] / CHUNK_TYPES].of_type[type] = chunk;
        at += head_size + chunk.size;
    }
    return true;
}

// The cart's own palette and waveforms win over these.
static void fill_defaults(uint8_t *ram, const Chunks *chunks) {
    if (!chunks->of_type[CHUNK_PALETTE].data)
        console_write_palette(ram + RAM_PALETTE, PALETTE_SWEETIE16);
    for (int step = 0; !chunks->of_type[CHUNK_WAVES].data && step < WAVEFORM_STEPS; step++) {
        const int levels[] = {step & 8 ? 15 : 0, step < 16 ? step : 31 - step, step % 16};
        for (int wave = 0; wave < COUNT(levels); wave++)
            nibble_set(ram + RAM_WAVEFORMS, wave * WAVEFORM_STEPS + step, levels[wave]);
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

// An old cart's screen is a GIF. One that cannot be read is only a missing picture.
static void read_cover(uint8_t *ram, const char *path, Bytes gif) {
    Image cover = cartridge_decode_image(path, gif, &(LoadError){""});
    uint8_t colors[PALETTE_BYTES];
    memcpy(colors, ram + RAM_PALETTE, PALETTE_BYTES);
    if (palette_is_empty(colors)) console_write_palette(colors, PALETTE_DB16);
    bool fits = cover.rgba && cover.width == SCREEN_WIDTH && cover.height == SCREEN_HEIGHT;
    for (int i = 0; fits && i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        nibble_set(ram + RAM_SCREEN, i, palette_nearest(colors, cover.rgba + 4 * i, NULL));
    free(cover.rgba);
}

// A chunk that is longer than its place is cut.
static void copy_chunk(CartBank *bank, const TicSection *section, Bytes chunk) {
    size_t size = (size_t)section->record_size;
    for (int record = 0; record < section->records && record * size < chunk.size; record++) {
        size_t rest = chunk.size - record * size;
        memcpy(tic_record(bank, section, record), chunk.data + record * size,
               rest < size ? rest : size);
    }
}

static void fill_bank(CartBank *bank, const Chunks *chunks, const char *path) {
    for (int i = 0; i < TIC_SECTION_COUNT; i++) {
        const TicSection *section = &TIC_SECTIONS[i];
        Bytes chunk = chunks->of_type[section->chunk];
        bool is_old = section->chunk == CHUNK_PATTERNS && !chunk.data;
        copy_chunk(bank, section, is_old ? chunks->of_type[CHUNK_OLD_PATTERNS] : chunk);
        if (is_old) update_old_patterns(bank->ram + section->address);
    }
    if (chunks->of_type[CHUNK_DEFAULTS].data) fill_defaults(bank->ram, chunks);
    Bytes cover = chunks->of_type[CHUNK_COVER];
    if (cover.size && cartridge_decode_image) read_cover(bank->ram, path, cover);
}

bool cartridge_read_binary(Cartridge *cartridge, const char *path, Bytes file, LoadError *error) {
    Chunks banks[CART_BANKS] = {0};
    if (!find_chunks(banks, path, file, error)) return false;
    Bytes packed = {0};
    char *code_end = cartridge->code;
    for (int bank = CART_BANKS - 1; bank >= 0; bank--) {
        fill_bank(&cartridge->banks[bank], &banks[bank], path);
        Bytes code = banks[bank].of_type[CHUNK_CODE];
        if (code.size) memcpy(code_end, code.data, code.size);
        code_end += code.size;
        if (!packed.data) packed = banks[bank].of_type[CHUNK_PACKED_CODE];
    }
    if (!packed.data) return true;

    long size = unpack(cartridge->code, CODE_LIMIT, packed);
    if (size > CODE_LIMIT) return cartridge_code_is_too_long(path, error);
    if (size < 0) {
        return load_fail(error, "%s: its packed code is damaged or cut short; get the file again",
                         path);
    }
    cartridge->code[size] = '\0';
    return true;
}

// ---- A binary cart under zlib, inside a PNG

// The chunk "caRt" of a PNG file; no data if there is none.
static Bytes find_cart_chunk(Bytes file) {
    enum { SIGNATURE = 8, CHUNK_HEAD = 8, CHECKSUM = 4 };
    for (size_t at = SIGNATURE; at + CHUNK_HEAD <= file.size;) {
        const uint8_t *head = (const uint8_t *)file.data + at;
        size_t size = (size_t)head[0] << 24 | head[1] << 16 | head[2] << 8 | head[3];
        at += CHUNK_HEAD;
        if (size > file.size - at) break;
        if (memcmp(head + 4, "caRt", 4) == 0) return (Bytes){file.data + at, size};
        at += size + CHECKSUM;
    }
    return (Bytes){0};
}

// The low nibbles of the first 8 bytes say how many low bits of each further byte hold the cart,
// and how long it is. Nothing is added if they make no sense.
static void read_hidden_bytes(Image image, Buffer *out) {
    enum { HEAD = 8 };
    size_t available = (size_t)image.width * image.height * 4;
    if (available < HEAD) return;
    uint32_t head = 0;
    for (int i = 0; i < HEAD; i++) head |= (uint32_t)(image.rgba[i] & 15) << 4 * i;
    size_t bits = head & 0xFF;
    size_t size = head >> 8;
    if (bits < 1 || bits > 8 || size > (available - HEAD) * bits / 8) return;
    char *bytes = memset(buffer_extend(out, size), 0, size);
    for (size_t bit = 0; bit < 8 * size; bit++)
        bytes[bit / 8] |= (char)((image.rgba[HEAD + bit / bits] >> bit % bits & 1) << bit % 8);
}

bool cartridge_read_picture(Cartridge *cartridge, const char *path, Bytes file, LoadError *error) {
    Buffer hidden = {0};
    Bytes packed = find_cart_chunk(file);
    if (!packed.data && cartridge_decode_image) {
        Image image = cartridge_decode_image(path, file, error);
        if (!image.rgba) return false;
        read_hidden_bytes(image, &hidden);
        free(image.rgba);
        packed = (Bytes){hidden.data, hidden.size};
    }
    char *binary = allocated(malloc(UNPACKED_LIMIT + 1));
    long size = unpack(binary, UNPACKED_LIMIT, packed);
    bool good = size >= 0 && size <= UNPACKED_LIMIT;
    if (good) {
        good = cartridge_read_binary(cartridge, path, (Bytes){binary, (size_t)size}, error);
    } else {
        load_fail(error,
                  "%s: no cart can be found in this picture; get the file that TIC-80 saved, "
                  "since a copy that was resized or edited loses the cart",
                  path);
    }
    free(binary);
    free(hidden.data);
    return good;
}

// ---- Writing

static void write_chunk(Buffer *out, int type, int bank, Bytes chunk) {
    const uint8_t head[HEAD_SIZE] = {(uint8_t)(bank * CHUNK_TYPES + type), (uint8_t)chunk.size,
                                     (uint8_t)(chunk.size >> 8)};
    buffer_add(out, head, sizeof head);
    buffer_add(out, chunk.data, chunk.size);
}

void cartridge_write(const Cartridge *cartridge, Buffer *out) {
    Buffer chunk = {0};
    for (int bank = 0; bank < CART_BANKS; bank++) {
        for (int i = 0; i < TIC_SECTION_COUNT; i++) {
            const TicSection *section = &TIC_SECTIONS[i];
            chunk.size = 0;
            for (int record = 0; record < section->records; record++) {
                buffer_add(&chunk, tic_record((CartBank *)&cartridge->banks[bank], section, record),
                           (size_t)section->record_size);
            }
            while (chunk.size > 0 && chunk.data[chunk.size - 1] == 0) chunk.size--;
            if (chunk.size) write_chunk(out, section->chunk, bank, (Bytes){chunk.data, chunk.size});
        }
    }
    free(chunk.data);
    size_t length = strlen(cartridge->code);
    for (size_t at = 0; at < length; at += FULL_CHUNK) {
        size_t rest = length - at;
        write_chunk(out, CHUNK_CODE, (int)((rest - 1) / FULL_CHUNK),
                    (Bytes){cartridge->code + at, rest < FULL_CHUNK ? rest : FULL_CHUNK});
    }
}
