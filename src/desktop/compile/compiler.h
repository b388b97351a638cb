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

// For the desktop, an exercise gets the code that tries its function. For an export, files go by
// their names within the cart's folder, so that the result says nothing of where that is.
typedef enum { FOR_DESKTOP, FOR_EXPORT } BuildPurpose;

typedef struct {
    const char *path; // of the cart: a .c file or a folder of them
    BuildPurpose purpose;
    char *temp_dir;
    char *working_dir; // of the compiler; NULL for the program's own
    LoadReport *report;
    Arguments objects; // made so far
} Build;

// These give false or NULL with an error in the report. End the build also after a failure.
bool build_begin(Build *build, const char *path, BuildPurpose purpose, LoadReport *report);
void build_end(Build *build);

// The macros that a compiler defines by itself, in new memory.
char *build_list_macros(const Build *build, const char *compiler);

// Compiles each of the cart's files with a command, to which the file and the folders of headers
// are added. For the desktop, a file that has not changed since an earlier build is not compiled.
bool build_compile(Build *build, const char *command);

// Runs a command with the objects after it, and then some more words, to make that file in the
// temporary folder.
bool build_link(Build *build, const char *command, const char *last_words, const char *output);

// Replaces a file in the temporary folder with its gzip, which has a "z" after its name.
bool build_compress(Build *build, const char *file);

#endif
