// Decides which files belong to a cart, and so go along when it is exported or saved elsewhere:
//   - its sprites, sounds and music;
//   - each file in an `assets` folder beside it, or inside it if it is a folder;
//   - each file that its code names in a call of asset, sample or require. Where the name is
//     computed, the parts that are written out choose the files: require("levels.l" .. n) takes
//     levels/l*.lua, and asset(format("map%d.txt", n)) takes map*.txt.
// A hidden file never belongs to a cart.
#ifndef PROJECT_MANIFEST_H
#define PROJECT_MANIFEST_H

#include "studio/project/program.h"

typedef struct {
    char **names; // as the cart asks for them, in order; cart_files_find gives their bytes
    int count;
    Buffer warnings; // a line for each call that names no file that could be found
} Manifest;

Manifest manifest_of(Program *program);
void manifest_free(Manifest *manifest);

bool manifest_has(const Manifest *manifest, const char *name);

// Moves to the next call in a source that loads a file, and gives the names that its argument can
// have, a line each, with stars for what is computed. In new memory; NULL at the end.
char *manifest_next_call(const char **at, bool is_lua);

#endif
