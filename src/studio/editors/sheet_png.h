// The sprite sheet out to a PNG file, and a PNG file into it.
#ifndef EDITORS_SHEET_PNG_H
#define EDITORS_SHEET_PNG_H

#include "studio/editors/asset_pane.h"

// Writes it among the user's pictures, under a name that is free.
void sheet_export(AssetPane *pane);

// Puts a picture at the chosen sprite, or as near to that as it fits. False with the reason.
bool sheet_import(AssetPane *pane, const char *path, LoadError *error);

// Asks for the path first.
void sheet_ask_to_import(AssetPane *pane);

#endif
