// Everything that a cart may call. docs/carts.md is the guided tour.
//
// A cart is a pure function of its code, assets, options, saves and input: all that changes lives
// in one `state` struct without pointers. That is what lets the console rewind and replay it.
//
// Each call is a function and, below it, the short name that you use: a macro that also notes your
// file and line for the inspector. Where a call takes a struct, give the required members in order
// and any others by name, as in spr(1, x, y, .scale = 2). No argument, NaN included, is an error.
#ifndef CART_H
#define CART_H

#include "runtime/console/keys.h"
#include "toolbox/toolbox.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A named argument overrides its default, and leaving one out is the point.
#pragma GCC diagnostic ignored "-Woverride-init"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#pragma GCC visibility push(default)

#include "runtime/cart/site.h"
#include "runtime/cart/text.h"

// ---- The cart itself

typedef struct {
    void *bytes;
    size_t size;
} CartMemory;

typedef struct {
    CartMemory state;
    const char *title;
    void (*tic)(void);  // each frame: 60 a second
    void (*boot)(void); // once, before the first
    // Before each of the display's 144 rows; the screen is rows 4 to 139. A change of palette,
    // offset or border shows from that row on.
    void (*scanline)(int row);
    // CACHE(a_struct): large data outside snapshots, zero at the start. Keep a key in it, and work
    // it out again, from state alone, whenever the key differs from the one in state.
    CartMemory cache;
    const char *assets; // loads ASSETS.sprites (or .png), .sounds and .music; else the cart's name
    const char *opens;  // built-in carts: endings of the files it opens, such as ".track .ghost"
    const char *lesson; // in a copy of a lesson, its name: the reader shows its text beside it
    const char *exercise; // likewise, and the cart is checked as that lesson's exercise
    // Its saves go by this, wherever its file lies. Without one they go by the file's path.
    const char *save_id;
    // What each button does, for a page's pause menu and touch pad: {[BTN_A] = "Jump"}. If any is
    // named, the pad shows only those.
    const char *buttons[BTN_Y + 1];
} Cart;

#ifndef CART_SYMBOL
#define CART_SYMBOL warmwheels_cart
#endif
extern const Cart CART_SYMBOL;

// The pointer is there so that the inspector finds the type of `state` in the debug information.
#define CART(state_, ...)                                                 \
    static __typeof__(state_) *cart_state_type __attribute__((__used__)); \
    const Cart CART_SYMBOL = {.state = {&(state_), sizeof(state_)}, __VA_ARGS__}
#define CART_STATELESS(...) const Cart CART_SYMBOL = {__VA_ARGS__}
#define CACHE(cache_) \
    { &(cache_), sizeof(cache_) }

// ---- Drawing. The screen is 240 by 136, in 16 colours; y grows down.

void cart_cls(int color);
#define cls(...) CART_DRAW(cart_cls(__VA_ARGS__))
static inline void cart_pix_in_place(float x, float y, int color); // NOLINT: site.h defines it
#define pix(...) CART_DRAW(cart_pix_in_place(__VA_ARGS__))
int cart_pix_get(float x, float y);
#define pix_get(...) CART_CALL(cart_pix_get(__VA_ARGS__))
void cart_line(float x0, float y0, float x1, float y1, int color);
#define line(...) CART_DRAW(cart_line(__VA_ARGS__))

// Shapes are filled; a name ending in b draws only the border.
void cart_rect(float x, float y, float w, float h, int color);
#define rect(...) CART_DRAW(cart_rect(__VA_ARGS__))
void cart_rectb(float x, float y, float w, float h, int color);
#define rectb(...) CART_DRAW(cart_rectb(__VA_ARGS__))
void cart_circ(float x, float y, float radius, int color);
#define circ(...) CART_DRAW(cart_circ(__VA_ARGS__))
void cart_circb(float x, float y, float radius, int color);
#define circb(...) CART_DRAW(cart_circb(__VA_ARGS__))
void cart_elli(float x, float y, float a, float b, int color);
#define elli(...) CART_DRAW(cart_elli(__VA_ARGS__))
void cart_ellib(float x, float y, float a, float b, int color);
#define ellib(...) CART_DRAW(cart_ellib(__VA_ARGS__))
void cart_tri(float x1, float y1, float x2, float y2, float x3, float y3, int color);
#define tri(...) CART_DRAW(cart_tri(__VA_ARGS__))
void cart_trib(float x1, float y1, float x2, float y2, float x3, float y3, int color);
#define trib(...) CART_DRAW(cart_trib(__VA_ARGS__))

// All drawing, cls too, stays inside the clip. It lasts from frame to frame.
void cart_clip(float x, float y, float w, float h);
#define clip(...) CART_CALL(cart_clip(__VA_ARGS__))
void cart_clip_reset(void);
#define clip_reset() CART_CALL(cart_clip_reset())

// From now on draws one colour as another; print alone takes no notice.
void cart_pal(int color, int drawn_as);
#define pal(...) CART_CALL(cart_pal(__VA_ARGS__))
void cart_pal_reset(void);
#define pal_reset() CART_CALL(cart_pal_reset())

// Makes a colour look like 0xRRGGBB, wherever it is on the screen.
void cart_palette(int color, uint32_t rgb);
#define palette(...) CART_CALL(cart_palette(__VA_ARGS__))

// Gives the width in pixels. Lines are 6 high; print(text, 0, -99) measures without showing.
typedef struct {
    CART_ARGUMENTS;
    const char *text;
    float x, y;
    int color;
    bool fixed; // every letter as wide as the next
    int scale;
    bool small;
} CartPrint;
int cart_print(const CartPrint *call);
#define print(...) \
    CART_DRAW(cart_print(CART_WITH(CartPrint, .color = 15, .scale = 1, CART_THEN, __VA_ARGS__)))

// A block of w by h sprites of 8 by 8 pixels, its top left at (x, y). The sheet is 16 wide.
typedef struct {
    CART_ARGUMENTS;
    int id;
    float x, y;
    int colorkey; // the colour that is see-through
    int scale;
    int flip;   // 1 left to right, 2 top to bottom, 3 both
    int rotate; // quarter turns clockwise, before flipping
    int w, h;
} CartSpr;
void cart_spr(const CartSpr *call);
#define spr(...)        \
    CART_DRAW(cart_spr( \
        CART_WITH(CartSpr, .colorkey = -1, .scale = 1, .w = 1, .h = 1, CART_THEN, __VA_ARGS__)))

// The same with its centre at (x, y), turned clockwise by any angle.
typedef struct {
    CART_ARGUMENTS;
    int id;
    float x, y, angle;
    int colorkey;
    float scale;
    int w, h;
    int solid; // one colour for all of it: a shadow or a flash
} CartSprTurned;
void cart_spr_turned(const CartSprTurned *call);
#define spr_turned(...)                                                                            \
    CART_DRAW(cart_spr_turned(CART_WITH(CartSprTurned, .colorkey = -1, .scale = 1, .w = 1, .h = 1, \
                                        .solid = -1, CART_THEN, __VA_ARGS__)))

// w by h cells of the map from cell (x, y), drawn at (sx, sy).
typedef struct {
    CART_ARGUMENTS;
    float x, y, w, h, sx, sy;
    int colorkey, scale;
} CartMap;
void cart_map(const CartMap *call);
#define map(...)        \
    CART_DRAW(cart_map( \
        CART_WITH(CartMap, .w = 30, .h = 17, .colorkey = -1, .scale = 1, CART_THEN, __VA_ARGS__)))
int cart_mget(float x, float y);
#define mget(...) CART_CALL(cart_mget(__VA_ARGS__))
void cart_mset(float x, float y, int id);
#define mset(...) CART_CALL(cart_mset(__VA_ARGS__))

// Each sprite has 8 flags, to mean what you like.
bool cart_fget(int id, int flag);
#define fget(...) CART_CALL(cart_fget(__VA_ARGS__))
void cart_fset(int id, int flag, bool on);
#define fset(...) CART_CALL(cart_fset(__VA_ARGS__))

// As print, with sprite 256 + the character's code (+ 128 if alt) as its glyph.
typedef struct {
    CART_ARGUMENTS;
    const char *text;
    float x, y;
    int colorkey, w, h;
    bool fixed;
    int scale;
    bool alt;
} CartFont;
int cart_font(const CartFont *call);
#define font(...) \
    CART_DRAW(cart_font(CART_WITH(CartFont, .w = 8, .h = 8, .scale = 1, CART_THEN, __VA_ARGS__)))

// Fills outward from (x, y): all of that pixel's colour, or all up to a border colour.
typedef struct {
    CART_ARGUMENTS;
    float x, y;
    int color, border;
} CartPaint;
void cart_paint(const CartPaint *call);
#define paint(...) CART_DRAW(cart_paint(CART_WITH(CartPaint, .border = -1, CART_THEN, __VA_ARGS__)))

// A triangle whose corners show the source's pixels (u, v). With three positive z it is in
// perspective, and hides what is further away until the next cls.
typedef struct {
    CART_ARGUMENTS;
    float x1, y1, x2, y2, x3, y3, u1, v1, u2, v2, u3, v3;
    int source; // 0 the sprite sheet, 1 the map, 2 the other video bank
    int colorkey;
    float z1, z2, z3;
} CartTtri;
void cart_ttri(const CartTtri *call);
#define ttri(...) CART_DRAW(cart_ttri(CART_WITH(CartTtri, .colorkey = -1, CART_THEN, __VA_ARGS__)))

// Selects video bank 0 or 1, and gives the old one. Bank 1 lies over bank 0, clear where it is 0.
int cart_vbank(int bank);
#define vbank(...) CART_CALL(cart_vbank(__VA_ARGS__))

// ---- Bitmaps: pictures of your own, up to 8192 each way, in `state` or the cache.
//     uint8_t ground[BITMAP_BYTES(512, 512)];   then   bitmap(cache.ground, 512, 512)

#define BITMAP_BYTES(width, height) (((width) + 1) / 2 * (height) + 16)
typedef struct {
    uint8_t *pixels;
    int width, height;
} CartBitmap;
#define bitmap(pixels, width, height) ((CartBitmap){pixels, width, height})

// Sends all drawing, pix_get and clip there, until draw_to_screen or the end of the frame.
void cart_draw_into(CartBitmap target);
#define draw_into(...) CART_CALL(cart_draw_into(__VA_ARGS__))
void cart_draw_to_screen(void);
#define draw_to_screen() CART_CALL(cart_draw_to_screen())
int cart_bitmap_get(CartBitmap from, float x, float y);
#define bitmap_get(...) CART_CALL(cart_bitmap_get(__VA_ARGS__))

// Draws a bitmap at (x, y): all of it, or w by h pixels from (from_x, from_y).
typedef struct {
    CART_ARGUMENTS;
    CartBitmap from;
    float x, y;
    int colorkey;
    float from_x, from_y, w, h;
} CartBlit;
void cart_blit(const CartBlit *call);
#define blit(...)        \
    CART_DRAW(cart_blit( \
        CART_WITH(CartBlit, .colorkey = -1, .w = 8192, .h = 8192, CART_THEN, __VA_ARGS__)))

// ---- Input. Buttons and key codes are in console/keys.h.

bool cart_btn(int button);
#define btn(...) CART_CALL(cart_btn(__VA_ARGS__))
bool cart_key(int code);
#define key(...) CART_CALL(cart_key(__VA_ARGS__))

// True on the first frame held; with both given, again every `period` frames after `hold`.
typedef struct {
    CART_ARGUMENTS;
    int id, hold, period;
} CartPress;
bool cart_btnp(const CartPress *call);
#define btnp(...) \
    CART_CALL(cart_btnp(CART_WITH(CartPress, .hold = -1, .period = -1, CART_THEN, __VA_ARGS__)))
bool cart_keyp(const CartPress *call);
#define keyp(...) \
    CART_CALL(cart_keyp(CART_WITH(CartPress, .hold = -1, .period = -1, CART_THEN, __VA_ARGS__)))

typedef struct {
    int x, y; // may lie off the screen
    bool left, middle, right;
    int scroll_x, scroll_y;      // notches this frame; right and away are positive
    bool clicked, right_clicked; // on the first frame held
} Mouse;
Mouse cart_mouse(void);
#define mouse() CART_CALL(cart_mouse())

// A stick of player 0 to 3, each part from -1 to 1. The left one also presses UP to RIGHT.
enum { LEFT_STICK, RIGHT_STICK };
Vec2 cart_stick(int player, int side);
#define stick(...) CART_CALL(cart_stick(__VA_ARGS__))

// The text typed this frame, in UTF-8; mostly "".
const char *cart_typed(void);
#define typed() CART_CALL(cart_typed())

// A text file of up to 1 MB that was dropped on the window this frame, else two NULLs. A file
// named on the command line comes on the first frame. Valid until the frame ends.
typedef struct {
    const char *name, *text;
} DroppedFile;
DroppedFile cart_dropped(void);
#define dropped() CART_CALL(cart_dropped())

// How many are playing, 1 to 4. Those whom the pads do not cover get the keyboard and come first;
// if that is two, they have WASD with left Shift and the arrows with right Shift (Shift is A).
void cart_players(int count);
#define players(...) CART_CALL(cart_players(__VA_ARGS__))

// While claimed, letter keys are only keys: Z X A S no longer press buttons.
void cart_claim_letters(bool claimed);
#define claim_letters(...) CART_CALL(cart_claim_letters(__VA_ARGS__))

// ---- Sound: four channels. A note is 12 * octave + semitone; 57 is 440 Hz.

// Plays an effect from the next frame on; id -1 stops the channel.
typedef struct {
    CART_ARGUMENTS;
    int id, note;
    int duration; // frames; -1: until stopped
    int channel, volume, speed;
} CartSfx;
enum { SFX_ITS_OWN = -1000 }; // a note or speed as the effect has it
void cart_sfx(const CartSfx *call);
#define sfx(...)                                                                             \
    CART_CALL(cart_sfx(CART_WITH(CartSfx, .note = SFX_ITS_OWN, .duration = -1, .volume = 15, \
                                 .speed = SFX_ITS_OWN, CART_THEN, __VA_ARGS__)))

// Plays a track; music() stops it. An effect on a channel covers the music there.
typedef struct {
    CART_ARGUMENTS;
    int track, frame, row;
    bool loop, sustain;
    int tempo, speed;
} CartMusic;
void cart_music(const CartMusic *call);
#define music(...)                                                                                 \
    CART_CALL(cart_music(CART_WITH(CartMusic, .track = -1, .loop = true, .tempo = -1, .speed = -1, \
                                   CART_THEN, __VA_ARGS__)))

// Sounds a waveform at any pitch up to 4095 Hz, for this frame only: an engine, say.
void cart_tone(int channel, float hz, int volume, int waveform);
#define tone(...) CART_CALL(cart_tone(__VA_ARGS__))

// How loud the music is, and effects and tones: 0 to 15 each.
void cart_volumes(int music, int effects);
#define volumes(...) CART_CALL(cart_volumes(__VA_ARGS__))

// Plays a WAV or OGG file from among the assets, beside the four channels.
void cart_sample(const char *file);
#define sample(...) CART_CALL(cart_sample(__VA_ARGS__))

// ---- Memory. docs/carts.md has the addresses.

typedef struct {
    CART_ARGUMENTS;
    int address, bits;
} CartPeek;
int cart_peek(const CartPeek *call);
#define peek(...) CART_CALL(cart_peek(CART_WITH(CartPeek, .bits = 8, CART_THEN, __VA_ARGS__)))
typedef struct {
    CART_ARGUMENTS;
    int address, value, bits;
} CartPoke;
void cart_poke(const CartPoke *call);
#define poke(...) CART_CALL(cart_poke(CART_WITH(CartPoke, .bits = 8, CART_THEN, __VA_ARGS__)))
#define peek4(address) peek(address, 4)
#define peek2(address) peek(address, 2)
#define peek1(address) peek(address, 1)
#define poke4(address, value) poke(address, value, 4)
#define poke2(address, value) poke(address, value, 2)
#define poke1(address, value) poke(address, value, 1)
void cart_ram_copy(int to, int from, int size);
#define ram_copy(...) CART_CALL(cart_ram_copy(__VA_ARGS__))
void cart_ram_set(int to, int value, int size);
#define ram_set(...) CART_CALL(cart_ram_set(__VA_ARGS__))

// Copies parts of memory from one of the cart's 8 banks, or to it; bank 0 holds the assets. The
// mask adds 1 tiles, 2 sprites, 4 map, 8 effects, 16 music, 32 palette, 64 flags, 128 screen.
typedef struct {
    CART_ARGUMENTS;
    int mask, bank;
    bool tocart;
} CartSync;
void cart_sync_banks(const CartSync *call);
#define sync_banks(...) CART_CALL(cart_sync_banks(CART_WITH(CartSync, CART_THEN, __VA_ARGS__)))

// ---- Numbers that the inspector sees

// Shows a number in the inspector and in --watch-csv. Up to 64 names.
void cart_watch(const char *name, double value);
#define watch(...) CART_CALL(cart_watch(__VA_ARGS__))

// A constant that --set and the inspector's sliders can change. Ask for it on every frame.
float cart_tweak(const char *name, float default_value, float min, float max);
#define tweak(...) CART_CALL(cart_tweak(__VA_ARGS__))

// The text after --set NAME=, or else `default_value`. Up to 64 tweaks and options together.
const char *cart_option(const char *name, const char *default_value);
#define option(...) CART_CALL(cart_option(__VA_ARGS__))

// ---- Saves: named texts that outlast the run. A name is any text of up to 80 bytes and becomes a
// file's name, never a path; a text has up to 1 MB. Begin each with a version of your own.

// The text, or NULL. Valid until the frame ends.
const char *cart_save_read(const char *name);
#define save_read(...) CART_CALL(cart_save_read(__VA_ARGS__))

// A record (a best lap) stops reaching the disk once the run is rewound or tweaked, and the player
// is told; a document (a track, settings) always does.
typedef enum { SAVE_RECORD, SAVE_DOCUMENT } SaveKind;
void cart_save_write(const char *name, const char *text, SaveKind kind);
#define save_write(...) CART_CALL(cart_save_write(__VA_ARGS__))
void cart_save_delete(const char *name, SaveKind kind);
#define save_delete(...) CART_CALL(cart_save_delete(__VA_ARGS__))

// The first name after another, in byte order, or NULL. Start with "".
const char *cart_save_next(const char *after);
#define save_next(...) CART_CALL(cart_save_next(__VA_ARGS__))

// Says why a save is damaged or too new. The player is told once, and its file is never touched.
void cart_save_reject(const char *name, const char *why);
#define save_reject(...) CART_CALL(cart_save_reject(__VA_ARGS__))

// Tells the player where a save's file is.
void cart_save_show(const char *name);
#define save_show(...) CART_CALL(cart_save_show(__VA_ARGS__))

// 256 numbers that always reach the disk, also after a rewind or a tweak.
uint32_t cart_pmem(int index);
#define pmem(...) CART_CALL(cart_pmem(__VA_ARGS__))
void cart_pmem_set(int index, uint32_t value);
#define pmem_set(...) CART_CALL(cart_pmem_set(__VA_ARGS__))

// ---- The rest

// Like printf, into one of 16 buffers of 1,023 bytes that are used in turn.
const char *cart_format(const char *pattern, ...) CART_PRINTF(1);
#define format(...) cart_format(__VA_ARGS__)

// A text file from among the assets, or NULL. Valid until the frame ends.
const char *cart_asset(const char *file);
#define asset(...) CART_CALL(cart_asset(__VA_ARGS__))

// The same numbers on every run, unless you seed them. Two calls in one expression may run in
// either order, so give each its own statement.
void cart_random_seed(uint64_t seed);
#define random_seed(...) CART_CALL(cart_random_seed(__VA_ARGS__))
float cart_random_float(float low, float high);
#define random_float(...) CART_CALL(cart_random_float(__VA_ARGS__))
int cart_random_int(int low, int high); // both included
#define random_int(...) CART_CALL(cart_random_int(__VA_ARGS__))

// 32 random bits from a generator of your own, which moves on: for filling a cache.
uint32_t cart_random_bits(uint64_t *generator);
#define random_bits(...) cart_random_bits(__VA_ARGS__)

// Milliseconds of play: 0 on the first frame, and 1000 / 60 more on each.
double cart_time_ms(void);
#define time_ms() CART_CALL(cart_time_ms())

// A line on the terminal.
void cart_trace(const char *text);
#define trace(...) CART_CALL(cart_trace(__VA_ARGS__))

// A message for the player: over the picture for a moment, and on the terminal's error stream.
void cart_notice(const char *text);
#define notice(...) CART_CALL(cart_notice(__VA_ARGS__))

// Ends the run after this frame.
void cart_quit(void);
#define quit() CART_CALL(cart_quit())

// Stops the cart here with a message; a headless run exits with 1.
_Noreturn void cart_give_up(const char *why);
#define give_up(...) CART_CALL(cart_give_up(__VA_ARGS__))

#include "runtime/cart/guides.h"

#pragma GCC visibility pop

#ifdef WARMWHEELS_RUNTIME
#include "runtime/cart/no_macros.h"
#endif

#endif
