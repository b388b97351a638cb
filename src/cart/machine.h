// What the calls of cart.h act on. Carts keep their state in a static struct, so only one can run
// at a time, and there is one machine.
#ifndef CART_MACHINE_H
#define CART_MACHINE_H

#include "base/bytes.h"
#include "cart/cart.h"
#include "cart/guide_layout.h"
#include "cart/journal.h"
#include "cart/settings.h"
#include "console/picture.h"
#include "console/texture.h"

#include <signal.h>

enum { MAX_WATCHES = 64, CART_BANKS = 8, SYNC_PALETTE = 32, FAILURE_SIZE = 4096 };

// The save that pmem is kept in.
#define PMEM_SAVE "pmem"

typedef struct {
    char name[NAME_SIZE];
    double value;
    bool is_set;         // in this frame
    int color, decimals; // of a readout
    bool is_hidden;      // a guide_note, which is not printed
} Watch;

// A name keeps its place for the whole run.
typedef struct {
    Watch items[MAX_WATCHES];
    int count;
} Watches;

// A snapshot is a copy of this and of the cart's state.
typedef struct {
    Console console;
    int frame; // the one that runs or last ran; 0 during boot
    uint64_t random;
    int saves_seen;   // how much of the journal has happened
    int players;      // as the cart declared
    bool reads_pad_2; // whether it looked at a second player's buttons
    bool letters_claimed;
    bool quit;
    GuideLayout guides;
} Moment;

// What a cart has for the world. It is told only the first time that a frame runs.
typedef enum {
    TELL_TRACE,
    TELL_NOTICE,
    TELL_SAMPLE,
    TELL_SAVE,        // with a name; no text deletes it
    TELL_SAVE_REJECT, // with a name, and why
    TELL_SAVE_SHOW,   // with a name
} Tell;

// The host's side.
typedef struct {
    void *host;
    Bytes (*find_asset)(void *host, const char *file, bool is_text); // may call machine_fail
    void (*tell)(void *host, Tell what, const char *name, const char *text);
} Outside;

typedef struct {
    const Cart *cart;
    Moment now;
    Canvas canvas; // where drawing goes
    Vec2 camera;   // whole pixels; taken off every place that is drawn at
    bool framed;   // the host shows keys and readouts around the picture, so guides draw neither
    Watches watches;
    Watches readouts; // the numbers that the guides printed, for the reader's formulas
    Settings settings;
    Journal journal;
    DroppedFile dropped;
    Outside outside;
    bool fresh;               // this frame runs for the first time
    bool practice;            // the run was rewound or tweaked
    bool beyond_snapshots;    // something changed that they do not hold, so going back must replay
    int synced;               // the parts that sync_banks has copied this frame
    void (*after_draw)(void); // the inspector's, or NULL
    char failure[FAILURE_SIZE];

    // For the watchdog, which looks on from another thread.
    _Atomic unsigned runs;       // odd while the cart's code is running
    _Atomic unsigned host_calls; // odd while that code is inside the host, and must not be left
    _Atomic bool overdue;
    void (*volatile ask_to_stop)(void); // a kind of cart's gentler way, tried first; or NULL

    uint8_t banks[CART_BANKS][RAM_SIZE]; // each laid out like memory
    DepthBuffer depth;
} Machine;

extern Machine machine;

// Runs some of a cart's code. False if it failed; machine.failure then says why.
bool machine_run(void (*code)(void *with), void *with);

// Leaves that code at once, naming the cart's last call.
_Noreturn void machine_fail(const char *pattern, ...) CART_PRINTF(1);

// Leaves it because the frame has not ended in time.
_Noreturn void machine_fail_overdue(void);

// Brackets code, such as malloc, that the watchdog must not jump out of.
void machine_enter_host(void);
void machine_leave_host(void);

void machine_tell(Tell what, const char *name, const char *text);

// Ends each draw call.
static inline void machine_drew(void) {
    if (__builtin_expect(machine.after_draw != NULL, false)) machine.after_draw();
}

// Sets a watch or a readout for this frame.
Watch *watches_set(Watches *watches, const char *name, double value);

// The one of that name that is set in this frame, or NULL.
const Watch *watches_find(const Watches *watches, const char *name);

// Fills pmem from its save.
void pmem_load(void);

// Bracket a cart's code: pmem is stored if it changed in between.
void pmem_note(void);
void pmem_store(void);

#endif
