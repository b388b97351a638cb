// A cart as the command line names it: built in, or a file or folder of some kind. It knows the
// files that it came from, and so when they change.
#ifndef SESSION_PROGRAM_H
#define SESSION_PROGRAM_H

#include "desktop/files/files.h"
#include "runtime/cart/built_in.h"
#include "runtime/cart/kind.h"
#include "studio/session/cart_files.h"

typedef struct {
    char *argument;          // as on the command line
    char *name;              // for saves, assets and recordings
    const BuiltIn *built_in; // or NULL
    const CartKind *kind;    // of its file; NULL for a built-in
    char *opened_text;       // of the file that a built-in cart is to open

    CartCode *code; // until it has loaded, a cart that does nothing
    bool is_loaded;
    LoadReport report; // of the latest try
    uint64_t code_stamp;

    CartFiles files;
    CartCode linked_in; // what `code` points to, if no kind has loaded it
} Program;

// C is always known.
void program_add_kind(const CartKind *kind);

// Whether a file's name says that it is a cart of a known kind.
bool program_knows(const char *path);

// The built-in cart that opens such a file, or NULL.
const BuiltIn *program_opener(const char *path);

// Finds out what `warmwheels run` was given, but loads no file of code yet. NULL if it is no cart.
Program *program_find(const char *argument, LoadError *error);

// Loads the code, from the given text if that is not NULL, and passes on what a compiler said. It
// leaves all machines alone, so it may run on any thread. False with the error in the report.
bool program_load_code(Program *program, const char *text);

// Both at once. NULL if either fails.
Program *program_load(const char *argument, LoadError *error);
void program_free(Program *program);

// Whether its code is text that a user can edit: C, or a .lua file.
bool program_is_editable(const Program *program);

// The name that its sprites, sounds and music have before the dot.
const char *program_asset_stem(const Program *program);

// Visits each file that its code is made of, perhaps more than once.
void program_visit_code(const Program *program, FileVisit *visit, void *with);

// Makes a program look for changes from where a later try, which did not load, left off.
void program_follow(Program *program, const Program *failed);

// Whether its code has changed on disk since the last call.
bool program_code_changed(Program *program);

// Refuses an output that is its source, a header that it includes, or an asset that it has loaded.
bool program_allows_output(const Program *program, const char *path, LoadError *error);

// A hash of the code, and of the assets that belong to it.
uint64_t program_fingerprint(Program *program);

#endif
