// Finds a cart's assets on disk, and remembers what it looked for, to notice when that changes.
#ifndef PROJECT_CART_FILES_H
#define PROJECT_CART_FILES_H

#include "studio/storage/document.h"

typedef struct {
    char *name;            // as the cart asks for it
    char *path;            // NULL if it is not on disk
    char *ignored_picture; // a PNG that is named like the sprite sheet but is not used, or NULL
    uint64_t stamp;        // of the file
    uint64_t search_stamp; // of the places where it could be
    Bytes bytes;
    Document *document; // if it is open, and has unsaved changes, they count in place of the file
    bool has_warned;    // of what is wrong with this version of the file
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

// What is known of an asset's file, valid until another is looked up. NULL if the cart cannot have
// such a file of its own.
AssetFile *cart_files_look_up(CartFiles *files, const char *name);

// The path at which an asset would be in the n-th place that is searched, in new memory; NULL
// beyond the last.
char *cart_files_place(const CartFiles *files, const char *name, int n);

// Says so if a sprite sheet lies beside a Lua cart, which cannot use one.
void cart_files_warn_of_unused_sheet(const CartFiles *files, const char *cart_path);

// Whether any has changed on disk since the last call. Those are then read anew.
bool cart_files_changed(CartFiles *files);

// Whether a file is one that was read, or a sprite sheet that only lost to another.
bool cart_files_hold(const CartFiles *files, const char *path);

// Adds the names of sprite, sound and music files beside the cart that were not read.
void cart_files_list_unread(const CartFiles *files, Buffer *names);

#endif
