// Loads a cart's sprites, sounds and music, and the fonts, as the cart starts.
#ifndef CART_ASSETS_H
#define CART_ASSETS_H

// What follows the dot in the names of a cart's own assets.
typedef enum { ASSET_SPRITES, ASSET_SOUNDS, ASSET_MUSIC, ASSET_KINDS } AssetKind;
extern const char *const ASSET_ENDINGS[ASSET_KINDS];

// Loads the fonts and the assets of that name into the current machine, or fails the cart.
void assets_load(const char *stem);

#endif
