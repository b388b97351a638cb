// A view of the cart's documents of sprites, map and sounds, laid out like the console's memory.
// It is read again when a document changes, and each edit is written back into the documents.
#ifndef EDITORS_CART_ASSETS_H
#define EDITORS_CART_ASSETS_H

#include "runtime/cart/assets.h"
#include "studio/session/session.h"

// All zeros has not been read yet.
typedef struct {
    CartBank banks[CART_BANKS];      // a C cart has only the first
    bool has_banks;                  // it is a TIC-80 cart, with everything in one file
    LoadError problems[ASSET_KINDS]; // why each kind cannot be read; else ""

    Document *documents[ASSET_KINDS]; // all NULL if the cart is read-only
    unsigned versions[ASSET_KINDS];   // each one's version when it was last read or written here
    char *originals[ASSET_KINDS];     // each one's text before the edits that are not saved yet
    unsigned reloads;                 // the session's count when the documents were looked up
    uint8_t default_palette[PALETTE_BYTES];

    // A sheet that is a PNG file has no text until it differs from the picture.
    uint64_t picture_stamp, picture_hash;

    // The bank that was last opened for editing, until it is written; and a copy from before that.
    CartBank *edited;
    uint8_t unedited[RAM_SIZE];
} CartAssets;

void cart_assets_free(CartAssets *assets);

// Catches up with changes that something else has made to the documents, and keeps any edit that is
// not written yet. Returns true if that changed the banks.
bool cart_assets_follow(CartAssets *assets, Session *session);

// Returns a bank's memory, to be changed. Write one bank's edit before editing another.
uint8_t *cart_assets_edit(CartAssets *assets, int bank);

// Writes the edit into the documents, which must have been followed since they last changed. If
// they are read-only or have an error, it reverts the edit and returns false.
bool cart_assets_write(CartAssets *assets);

// A hash of all banks' sprites, maps, flags and palettes.
uint64_t cart_assets_art_hash(const CartAssets *assets);

#endif
