#include "studio/editors/sheet_png.h"

#include "desktop/files/png.h"
#include "desktop/platform/notice.h"
#include "desktop/screens/dialog.h"
#include "studio/editors/painting.h"

#include <stdlib.h>

void sheet_export(AssetPane *pane) {
    static uint8_t ram[RAM_SIZE];
    memcpy(ram, pane_view(pane), RAM_SIZE);
    memcpy(ram + RAM_PALETTE, pane_palette(pane), PALETTE_BYTES);
    char *stem = new_text("%s/pictures/%s-sheet", shell_folder(pane->shell),
                          base_name(pane->shell->session->program->name));
    char *path = unused_path(stem, ".png");
    NewFile file;
    LoadError error;
    bool good = png_available(path, &error) && new_file_open_with_folders(&file, path, &error);
    if (good) png_write_sheet(file.stream, ram);
    if (good && new_file_finish(&file, &error)) {
        SDL_strlcpy(pane->sprites.picture_path, path, sizeof pane->sprites.picture_path);
        notify("Saved the sheet as %s", path);
    } else {
        notify("%s", error.message);
    }
    free(path);
    free(stem);
}

bool sheet_import(AssetPane *pane, const char *path, LoadError *error) {
    size_t size;
    char *data = file_read(path, DOCUMENT_LIMIT, &size, error);
    Image image = data ? png_decode_sheet(path, (Bytes){data, size}, error) : (Image){0};
    free(data);
    if (!image.rgba) return false;
    painter_deselect(&pane->sprites.painter);
    SDL_Rect canvas = pane->sprites.painter.bounds;
    SDL_Rect part = {min_int(canvas.x, (SHEET_WIDTH - image.width) / 8 * 8),
                     min_int(canvas.y, (SHEET_HEIGHT - image.height) / 8 * 8), image.width,
                     image.height};
    image_to_sheet(image, pane_palette(pane), pane_ram(pane), part.x, part.y);
    sprite_editor_show(pane, part);
    if (cart_assets_can_change(&pane->assets)) {
        notify("The picture has replaced %d by %d sprites, from sprite %d on. Ctrl+Z brings them "
               "back.",
               (part.w + 7) / 8, (part.h + 7) / 8, part.y / 8 * 16 + part.x / 8);
    }
    free(image.rgba);
    SDL_strlcpy(pane->sprites.picture_path, path, sizeof pane->sprites.picture_path);
    return true;
}

static void on_answer(Shell *shell, Dialog *dialog, int answer) {
    LoadError error;
    if (answer != 0 || sheet_import(asset_pane_of(shell), dialog->field.text, &error)) return;
    SDL_strlcpy(dialog->text, error.message, sizeof dialog->text);
    dialog_show(shell, dialog);
}

void sheet_ask_to_import(AssetPane *pane) {
    Dialog dialog = {.title = "Bring in a PNG",
                     .text =
                         "It lands at the chosen sprite, in the nearest colours of the palette. "
                         "You can also drop the file on the window.",
                     .field_label = "File",
                     .field.is_selected = true,
                     .answers = {"Bring in", "Cancel"},
                     .on_answer = on_answer};
    SDL_strlcpy(dialog.field.text, pane->sprites.picture_path, FIELD_SIZE);
    dialog_show(pane->shell, &dialog);
}
