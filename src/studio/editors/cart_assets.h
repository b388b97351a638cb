// The running cart's sprites, map and sounds as the editors change them: in memory like the
// console's. They are read from the cart's documents, and each change is written back into those.
#ifndef EDITORS_CART_ASSETS_H
#define EDITORS_CART_ASSETS_H

#include "runtime/cart/assets.h"
#include "studio/session/session.h"

// All zeros has not been read yet.
typedef struct {
    CartBank banks[CART_BANKS]; // a C cart has only the first
    bool has_banks;             // it is a TIC-80 cart, with all in one file
    LoadError problem;          // why its files cannot be read; else ""

    Document *documents[ASSET_KINDS]; // none if the cart cannot be changed
    unsigned versions[ASSET_KINDS];   // of each, when it was last read or written here
    char *originals[ASSET_KINDS];     // its text before the changes that are not saved yet
    CartBank written[CART_BANKS];     // what the documents have
    uint8_t default_palette[PALETTE_BYTES];

    // A sheet that is a PNG file has no text until it is changed.
    uint64_t picture_stamp;
    uint8_t with_picture[RAM_SIZE];

    unsigned reloads; // of the session, when its files were last looked up
} CartAssets;

void cart_assets_free(CartAssets *assets);

static inline bool cart_assets_can_change(const CartAssets *assets) {
    return assets->documents[0] && !assets->problem.message[0];
}

// Catches up with what something else has done to the files. True if that changed the banks.
bool cart_assets_follow(CartAssets *assets, Session *session);

// Writes changes of the banks into the documents. Where nothing can be changed it takes them back,
// and gives false.
bool cart_assets_write(CartAssets *assets);

#endif
