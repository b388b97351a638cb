#include "desktop/screens/editor_host.h"

#include "desktop/files/png.h"
#include "desktop/platform/audio.h"
#include "desktop/screens/dialog.h"
#include "studio/project/sheet_image.h"
#include "studio/storage/notice.h"

#include <stdlib.h>

// The PNG file that was last exported or imported. The import dialog suggests it.
static char last_png[FIELD_SIZE];

// Writes the sheet among the user's pictures, under a name that is not in use.
static void export_png(void *context, const uint8_t *ram) {
    const Shell *shell = context;
    char *stem = new_text("%s/pictures/%s-sheet", shell_folder(shell),
                          base_name(shell->session->program->name));
    char *path = unused_path(stem, ".png");
    NewFile file;
    LoadError error;
    bool good = png_available(path, &error) && new_file_open_with_folders(&file, path, &error);
    if (good) png_write_sheet(file.stream, ram);
    if (good && new_file_finish(&file, &error)) {
        SDL_strlcpy(last_png, path, sizeof last_png);
        notify("Saved the sheet as %s", path);
    } else {
        notify("%s", error.message);
    }
    free(path);
    free(stem);
}

bool import_sheet(Shell *shell, const char *path, LoadError *error) {
    size_t size;
    char *data = file_read(path, DOCUMENT_LIMIT, &size, error);
    Image image = data ? sheet_image_decode(path, (Bytes){data, size}, error) : (Image){0};
    free(data);
    if (!image.rgba) return false;
    asset_pane_import(asset_pane_of(shell), image);
    free(image.rgba);
    SDL_strlcpy(last_png, path, sizeof last_png);
    return true;
}

static void on_import_answer(Shell *shell, Dialog *dialog, int answer) {
    LoadError error;
    if (answer != 0 || import_sheet(shell, dialog->field.text, &error)) return;
    SDL_strlcpy(dialog->text, error.message, sizeof dialog->text);
    dialog_show(shell, dialog);
}

static void import_png(void *shell) {
    Dialog dialog = {
        .title = "Import a PNG",
        .text = "The picture goes to the chosen sprite. Its colours replace those that the rest of "
                "the sheet does not use. You can also drop the file on the window.",
        .field_label = "File",
        .field.is_selected = true,
        .answers = {"Import", "Cancel"},
        .on_answer = on_import_answer};
    SDL_strlcpy(dialog.field.text, last_png, FIELD_SIZE);
    dialog_show(shell, &dialog);
}

static void on_name_answer(Shell *shell, Dialog *dialog, int answer) {
    if (answer == 0) asset_pane_rename(asset_pane_of(shell), dialog->field.text);
}

static void ask_name(void *shell, const char *title, const char *old) {
    Dialog dialog = {.title = "Rename",
                     .field_label = "Name",
                     .field.is_selected = true,
                     .answers = {"Rename it", "Cancel"},
                     .on_answer = on_name_answer};
    SDL_snprintf(dialog.text, sizeof dialog.text, "%s. The cart still plays it by its number.",
                 title);
    SDL_strlcpy(dialog.field.text, old, FIELD_SIZE);
    dialog_show(shell, &dialog);
}

static void save(void *shell) {
    shell_do(shell, DO_SAVE);
}

static void edit_copy(void *shell) {
    shell_do(shell, DO_EDIT);
}

static void show_tab(void *shell, Tab tab) {
    shell_show_tab(shell, tab);
}

static void release_keys(void *shell) {
    devices_release(&((Shell *)shell)->devices);
}

static void play_frame(void *unused, const uint8_t *ram) {
    (void)unused;
    audio_play_frame(ram);
}

static const char *save_key(void *shell) {
    return shell_key_name(shell, DO_SAVE);
}

static const char *edit_key(void *shell) {
    return shell_key_name(shell, DO_EDIT);
}

EditorHost editor_host(Shell *shell) {
    return (EditorHost){.context = shell,
                        .save = save,
                        .edit_copy = edit_copy,
                        .show_tab = show_tab,
                        .release_keys = release_keys,
                        .import_png = import_png,
                        .ask_name = ask_name,
                        .export_png = export_png,
                        .play_frame = play_frame,
                        .save_key = save_key,
                        .edit_key = edit_key};
}
