// Connects the asset editors to the window: its keys, dialogs, speaker and PNG files.
#ifndef SCREENS_EDITOR_HOST_H
#define SCREENS_EDITOR_HOST_H

#include "desktop/screens/shell.h"
#include "studio/editors/asset_pane.h"

EditorHost editor_host(Shell *shell);
AssetPane *asset_pane_of(const Shell *shell);

// Loads a PNG file into the sprite sheet. On failure it fills the error and returns false.
bool import_sheet(Shell *shell, const char *path, LoadError *error);

#endif
