// Finds a cart's assets on disk, and remembers what it looked for, to notice when that changes.
#ifndef SESSION_CART_FILES_H
#define SESSION_CART_FILES_H

#include "runtime/base/bytes.h"

typedef struct {
    char *name;            // as the cart asks for it
    char *path;            // NULL if it is not on disk
    char *ignored_picture; // a PNG that is named like the sprite sheet but is not used, or NULL
    uint64_t stamp;        // of the file
    uint64_t search_stamp; // of the places where it could be
    Bytes bytes;
    char *unsaved; // an editor's text, which counts in place of the file's
} AssetFile;

// All zeros is a built-in cart's, which has only the embedded files.
typedef struct {
    char *folder;
    char *stem;                    // of the cart's file
    char *real_folder, *real_stem; // of the file that it is a link to; else NULL
    bool has_only_modules;         // it may read nothing but .lua files in and under its folder
    AssetFile *assets;
    int count;
} CartFiles;

void cart_files_open(CartFiles *files, const char *cart_path, bool has_only_modules);
void cart_files_close(CartFiles *files);

// An asset from beside the cart, from an `assets` folder at most two above, or else built in. No
// data if there is none, and then a message in the error if there is one that cannot be used. A
// name that ends in .sprites may give the bytes of a PNG file.
Bytes cart_files_find(CartFiles *files, const char *name, LoadError *error);

// The file that cart_files_find read for a name, or NULL.
const char *cart_files_path(CartFiles *files, const char *name);

// Makes a text count in place of an asset's file; NULL goes back to the file. True if that changed
// anything.
bool cart_files_set_unsaved(CartFiles *files, const char *name, const char *text);

// Moves all such texts over from the cart that this one replaces.
void cart_files_take_unsaved(CartFiles *files, const CartFiles *old);
bool cart_files_has_unsaved(CartFiles *files, const char *name);

// Whether any has changed on disk since the last call. Those are then read anew.
bool cart_files_changed(CartFiles *files);

// Whether a file is one that was read, or a sprite sheet that only lost to another.
bool cart_files_hold(const CartFiles *files, const char *path);

// Adds the names of sprite, sound and music files beside the cart that were not read.
void cart_files_list_unread(const CartFiles *files, Buffer *names);

#endif
