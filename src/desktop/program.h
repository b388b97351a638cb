// A loaded cart: built in, compiled from C, or of a kind that was registered. It knows the files
// that it came from, and so when they change.
#ifndef DESKTOP_PROGRAM_H
#define DESKTOP_PROGRAM_H

#include "cart/kind.h"
#include "cart/built_in.h"

typedef struct {
    char *name; // as the cart asks for it
    char *path; // where it was looked for
    uint64_t stamp;
    Bytes bytes; // no data if it is not there
} AssetFile;

typedef struct {
    char *argument;          // as on the command line
    char *name;              // for saves, assets and recordings
    const BuiltIn *built_in; // or NULL
    char *folder;            // of its files; NULL for a built-in
    const Cart *cart;
    bool is_broken;
    char *opened_text; // of the file that a built-in cart is to open
    uint64_t code_stamp;
    AssetFile *assets;
    int asset_count;
    const CartKind *kind;
    void *library; // of a C cart
} Program;

void program_add_kind(const CartKind *kind);

// Whether a file's name says that it is a cart of a registered kind.
bool program_knows(const char *path);

// The built-in cart that opens such a file, or NULL.
const BuiltIn *program_opener(const char *path);

// Loads what `warmwheels run` is given. It leaves the machine alone, so it may run on any thread.
Program *program_load(const char *argument, LoadError *error);

// The same, except that source which does not compile gives a blank cart that is_broken, along with
// the error, so that its files can be watched.
Program *program_load_to_mend(const char *argument, LoadError *error);
void program_free(Program *program);

// An asset from beside the cart, from an `assets` folder at most two above, or else built in. No
// data if there is none, and then a message in the error if there is one that cannot be used.
Bytes program_asset(Program *program, const char *file, bool is_text, LoadError *error);

// Frees those that were read from disk.
void program_forget_assets(Program *program);

// Whether these have changed on disk since the last call. Changed assets are read anew.
bool program_code_changed(Program *program);
bool program_assets_changed(Program *program);

// A hash of the code, and of the assets that belong to it.
uint64_t program_fingerprint(Program *program, const char *asset_stem);

#endif
