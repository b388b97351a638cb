// Runs carts for tests and benchmarks, which start in the repository's root. A failure here prints
// its cause and ends the program.
#ifndef TESTS_HARNESS_H
#define TESTS_HARNESS_H

#include "desktop/outputs/run.h"
#include "runtime/cart/current.h"

// Opens a built-in cart or a file, in place of the one before. input is the text of an input file,
// or NULL; options may be NULL. What the cart traces and tells the player is kept for said().
Run *cart_open(const char *cart, const char *input, const RunOptions *options);

// The same for a cart that a test defines itself.
Timeline *cart_open_own(const Cart *cart, const char *input);

void cart_close(void);

// Runs that many more frames, or fewer if the cart quits.
void cart_frames(int count);

// Runs one frame on live input.
void cart_frame_with(Input input);

// A watch of the last frame.
double watched(const char *name);

// All traces and notices since the cart was opened, a line each.
const char *said(void);

// A path in a folder that is removed at exit. The last 16 stay valid.
const char *scratch(const char *name);

// Writes a text there, and gives the path.
const char *scratch_file(const char *name, const char *text);

// A file's text, or NULL if it is missing. The last 16 stay valid.
const char *text_of(const char *path);

typedef struct {
    int status; // the exit status; 128 + the number of a signal
    const char *out, *errors;
} Outcome;

// Runs a program with its arguments, never through a shell.
Outcome run_program(const char *const *arguments);

// Runs the real program: warmwheels("run", "drift", "--headless").
#define WARMWHEELS BUILD_FOLDER "/warmwheels"
#define warmwheels(...) run_program((const char *const[]){(WARMWHEELS), __VA_ARGS__, NULL})

#endif
