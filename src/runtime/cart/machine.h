// A machine: a console with a cart in it. It runs the cart a frame at a time, and can save all that
// the cart has changed as a snapshot. Any number can be open, also with the same cart.
#ifndef CART_MACHINE_H
#define CART_MACHINE_H

#include "runtime/cart/guide_layout.h"
#include "runtime/cart/guide_shapes.h"
#include "runtime/cart/host.h"
#include "runtime/cart/journal.h"
#include "runtime/cart/kind.h"
#include "runtime/cart/watches.h"
#include "runtime/console/bank.h"
#include "runtime/console/picture.h"
#include "runtime/console/texture.h"

enum { FAILURE_SIZE = 4096 };

// The save that pmem is kept in.
#define PMEM_SAVE "pmem"

// The part of a snapshot that every cart has.
typedef struct {
    Console console;
    int frame; // the one that runs or last ran; 0 during boot
    uint64_t random;
    int saves_seen;   // how much of the journal has happened
    int players;      // as the cart declared
    int text_until;   // the frame up to which the cart counts as taking typed text
    bool reads_pad_2; // whether it looked at a second player's buttons
    bool letters_claimed;
    uint8_t bank_of_part[8]; // that sync_banks last copied each part of memory from
    bool banks_changed;      // so `changed_banks` counts, and not `loaded_banks`
    bool quit;
    GuideLayout guides;
} MachineState;

// Is told of each draw call just before it draws, with its "file:line", and of the frame's end,
// with NULL. A guide counts as one call.
typedef struct {
    void (*notify)(void *context, const char *site);
    void *context;
} DrawObserver;

// What a cart has been warned of, so that it is said once.
typedef struct {
    uint64_t effects;
    uint8_t tracks;
    bool sheet, remap;
} Warned;

typedef struct {
    const CartCode *code;
    void *instance; // of the code, as its kind keeps it
    HostCallbacks host;

    // A snapshot holds these, and the instance.
    MachineState now;
    CartBank changed_banks[CART_BANKS];
    DepthBuffer depth;

    // These hold for the whole run.
    CartBank loaded_banks[CART_BANKS];
    Settings settings;
    Journal journal;
    Warned warned;
    bool practice; // the run was rewound or tweaked, so records stay off the disk
    bool framed;   // the host shows keys and readouts around the picture, so guides draw neither
    bool lists_shapes; // the host paints the guides, so they go into `shapes` and not into pixels
    bool reads_screen; // the cart has read pixels back, and so would miss guides that are listed

    // These are set anew for each frame.
    bool is_first_run; // of this frame, so the host hears its events
    DroppedFile dropped;
    DrawObserver observer;
    Canvas canvas;             // where drawing goes
    Vec2 camera;               // whole pixels; taken off every place that is drawn at
    Vec2 world_camera;         // the last one that was not (0, 0)
    int synced;                // the parts that sync_banks has copied
    bool keys_read[KEY_COUNT]; // so that a page leaves the other shortcuts to the browser
    GuideShapes shapes;
    Watches watches;
    Watches readouts;           // the numbers that the guides printed
    char failure[FAILURE_SIZE]; // why the cart stopped; else ""
    const char *failure_site;   // the "file:line" of its last call before it gave up; may be NULL
} Machine;

// Puts code into a machine that is all zeros or had other code; NULL only takes that out. The code
// must outlast its stay.
void machine_insert(Machine *machine, const CartCode *code);

// Switches it on and boots the cart, with the assets of that name unless it names its own. This and
// the next two give false if the cart failed.
bool machine_boot(Machine *machine, PaletteName palette, const char *name);

// Runs the next frame. If the cart has a scanline function, the picture is scanned out as it goes.
bool machine_run_frame(Machine *machine, const Input *input, Picture *picture);

// Calls some other function of the cart.
bool machine_call(Machine *machine, void (*function)(void));

// Replaces the buffer's bytes with a snapshot, and goes back to one.
void machine_save(Machine *machine, Buffer *snapshot);
void machine_restore(Machine *machine, Bytes snapshot);

// The cart's own memory, valid until any machine next runs.
Bytes machine_cart_memory(Machine *machine);
void machine_set_cart_memory(Machine *machine, Bytes memory);

// Brings what differs between the loaded assets and new ones into the memory of a running cart.
void machine_replace_assets(Machine *machine, const CartBank banks[CART_BANKS]);

// The text of a save, or of pmem, as the cart now has it, in new memory; NULL if there is none.
char *machine_copy_save(const Machine *machine, const char *name);

// A colour as the cart now shows it: 0xRRGGBB.
uint32_t machine_color(const Machine *machine, int color);

#endif
