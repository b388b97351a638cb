// One version of a cart's code: built in, or loaded from a file or folder. It knows the files that
// it came from, and so when they change.
#ifndef PROJECT_PROGRAM_H
#define PROJECT_PROGRAM_H

#include "runtime/cart/built_in.h"
#include "runtime/cart/kind.h"
#include "runtime/timeline/input_log.h"
#include "studio/project/cart_files.h"
#include "studio/state/layout.h"
#include "studio/storage/storage.h"

// A built-in cart, or a user's file or folder.
typedef enum { PROGRAM_BUILT_IN, PROGRAM_C, PROGRAM_LUA } ProgramType;

typedef struct {
    ProgramType type;
    char *argument;          // as on the command line
    char *name;              // of its assets, and in recordings
    const BuiltIn *built_in; // or NULL
    char *opened_text;       // of the file that a built-in cart is to open

    CartCode *code;     // until it has loaded, a cart that does nothing
    StateLayout layout; // of its `state`; program_layout fills it
    bool has_read_layout;
    bool is_loaded;
    LoadReport report; // of the latest try
    uint64_t code_stamp;

    CartFiles files;
    CartCode linked_in; // what `code` points to, if no kind has loaded it
} Program;

// Whether a file's name says that it is a cart of a known kind.
bool program_knows(const char *path);

// The built-in cart that opens such a file, or NULL.
const BuiltIn *program_opener(const char *path);

// Finds out what `warmwheels run` was given, but loads no file of code yet. NULL if it is no cart.
Program *program_find(const char *argument, LoadError *error);

// Loads the code, and waits for it. A Lua cart's text may be given, in place of its file's. Gives
// false with the error in the report.
bool program_load(Program *program, const char *text);

// The same for C, in the background. Finishing gives false while the compiler is still at work.
HostBuild *program_start_build(Program *program);
bool program_finish_build(Program *program, HostBuild *build, bool waits);

void program_free(Program *program);

// Whether its code is text that a user can edit: C, or a .lua file.
bool program_is_editable(const Program *program);

// The name that its sprites, sounds and music have before the dot.
const char *program_asset_stem(const Program *program);

// Visits each file that its code is made of, perhaps more than once.
void program_visit_code(const Program *program, FileVisit *visit, void *with);

// The layout of a C cart's `state`. It has no root if that is not known.
const StateLayout *program_layout(Program *program);

// A file's path without the cart's folder, if it begins with that.
const char *program_short_path(const Program *program, const char *path);

// Whether a source file is one of its own.
bool program_has_source(const Program *program, const char *path);

// Hands a built-in cart the file that it is to open, on the first frame.
void program_drop_opened_file(const Program *program, InputLog *inputs);

// Makes a program look for changes from where a later try, which did not load, left off.
void program_follow(Program *program, const Program *failed);

// Whether its code has changed on disk since the last call.
bool program_code_changed(Program *program);

// Refuses an output that is its source, a header that it includes, or an asset that it has loaded.
bool program_allows_output(const Program *program, const char *path, LoadError *error);

// A hash of the code, and of the assets that belong to it.
uint64_t program_fingerprint(Program *program);

#endif
