// Runs a C compiler in a temporary folder that holds the console's headers. Both the desktop's
// carts and those for a web page are built this way.
#ifndef COMPILE_COMPILER_H
#define COMPILE_COMPILER_H

#include "runtime/cart/kind.h"

// The words of a command line. All zeros is empty.
typedef struct {
    char **words;
    int count;
} Arguments;

void arguments_add(Arguments *arguments, const char *pattern, ...) CART_PRINTF(2);

// Adds each word of a text that has spaces between them.
void arguments_add_words(Arguments *arguments, const char *words);

typedef struct {
    const char *path; // of the cart: a .c file or a folder of them
    char *temp_dir;
    LoadReport *report;
    Arguments objects;  // made so far
    const char *advice; // what to do if the compiler cannot be started
} Build;

// These give false with an error in the report. End the build also after a failure.
bool build_begin(Build *build, const char *path, const char *advice, LoadReport *report);
void build_end(Build *build);

// Compiles each of the cart's files with a command, to which the file and the folders of headers
// are added. With `adds_trial`, an exercise gets the code that tries its function.
bool build_compile(Build *build, const char *command, bool adds_trial);

// Runs a command with the objects after it, and then some more words, to make that file in the
// temporary folder.
bool build_link(Build *build, const char *command, const char *last_words, const char *output);

// Replaces a file in the temporary folder with its gzip, which has a "z" after its name.
bool build_compress(Build *build, const char *file);

#endif
