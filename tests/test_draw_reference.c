// Lists of draw calls, against the pictures that TIC-80 drew from them.
#include "tests/harness.h"
#include "tests/pictures.h"
#include "tests/testing.h"

static const char *calls_path;

static void poke_hex(TextReader *reader) {
    int address = text_integer(reader, "the address", 0, RAM_SIZE);
    TextSlice hex = text_slice(reader);
    for (int i = 0; i < hex.length; i += 2)
        poke(address++, hex_digit(hex.start[i]) * 16 + hex_digit(hex.start[i + 1]));
}

// A text may begin with #, so it is not taken as a word. _ is a space and | a newline.
static void handle_text(TextReader *reader, char *text) {
    for (reader->at++; *reader->at != ' '; reader->at++) {
        *text++ = *reader->at == '_' ? ' ' : *reader->at == '|' ? '\n' : *reader->at;
    }
    *text = '\0';
}

static void make_call(TextReader *reader) {
    enum {
        CLS,
        PIX,
        LINE,
        RECT,
        RECTB,
        CIRC,
        CIRCB,
        ELLI,
        ELLIB,
        TRI,
        TRIB,
        CLIP,
        SPR,
        MAP,
        PRINT,
        LOAD
    };
    static const char *const NAMES[] = {"cls",   "pix",  "line",  "rect", "rectb", "circ",
                                        "circb", "elli", "ellib", "tri",  "trib",  "clip",
                                        "spr",   "map",  "print", "load"};
    int call = text_choice(reader, "call", NAMES, COUNT(NAMES));
    char text[256] = "";
    if (call == LOAD) poke_hex(reader);
    if (call == PRINT) handle_text(reader, text);
    float a[9] = {0};
    for (int i = 0; i < COUNT(a) && text_more(reader); i++)
        a[i] = (float)text_number(reader, "a number", -1e9, 1e9);

    switch (call) {
    case CLS: cls(a[0]); break;
    case PIX: pix(a[0], a[1], a[2]); break;
    case LINE: line(a[0], a[1], a[2], a[3], a[4]); break;
    case RECT: rect(a[0], a[1], a[2], a[3], a[4]); break;
    case RECTB: rectb(a[0], a[1], a[2], a[3], a[4]); break;
    case CIRC: circ(a[0], a[1], a[2], a[3]); break;
    case CIRCB: circb(a[0], a[1], a[2], a[3]); break;
    case ELLI: elli(a[0], a[1], a[2], a[3], a[4]); break;
    case ELLIB: ellib(a[0], a[1], a[2], a[3], a[4]); break;
    case TRI: tri(a[0], a[1], a[2], a[3], a[4], a[5], a[6]); break;
    case TRIB: trib(a[0], a[1], a[2], a[3], a[4], a[5], a[6]); break;
    case CLIP: clip(a[0], a[1], a[2], a[3]); break;
    case SPR: spr(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8]); break;
    case MAP: map(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]); break;
    case PRINT: print(text, a[0], a[1], a[2], a[3], a[4], a[5]); break;
    default: break;
    }
}

static void tic(void) {
    LoadError error;
    TextReader reader = text_open(calls_path, text_of(calls_path), &error);
    while (text_next_line(&reader)) make_call(&reader);
    if (reader.failed) give_up(error.message);
}

static void compare(const char *path, void *compared) {
    static const Cart cart = {.tic = tic};
    if (!ends_with(path, ".calls")) return;
    calls_path = path;
    Timeline *timeline = cart_open_own(&cart, NULL);
    cart_frames(1);
    const char *png = format("%.*spng", (int)(strlen(path) - strlen("calls")), path);
    int differing = pixels_differing(timeline_picture(timeline), picture_of_png(png, 1));
    // TIC-80 settles a triangle's ties by rounding noise.
    int allowed = ends_with(path, "/tri.calls") ? SCREEN_WIDTH * SCREEN_HEIGHT * 3 / 1000 : 0;
    if (differing > allowed) FAIL("%s: %d pixels differ", path, differing);
    ++*(int *)compared;
}

TEST(every_reference_picture_matches) {
    int compared = 0;
    host_list_folder("tests/data/draw", compare, &compared);
    assert_int_equal(compared, 17);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_reference_picture_matches)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
