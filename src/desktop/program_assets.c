// Finds a cart's assets, and remembers each file that was looked for, to notice when it changes.
#include "desktop/files.h"
#include "desktop/png.h"
#include "desktop/program.h"

#include <stdlib.h>
#include <string.h>

enum { ASSET_LIMIT = 64 * MEGABYTE };

void program_forget_assets(Program *program) {
    while (program->asset_count > 0) {
        AssetFile *file = &program->assets[--program->asset_count];
        free(file->name);
        free(file->path);
        free((char *)file->bytes.data);
    }
}

// Looks at one path, which it takes over, and remembers having looked.
static Bytes try_path(Program *program, const char *name, char *path, LoadError *error) {
    AssetFile file = {allocated(strdup(name)), path, file_stamp(path)};
    bool is_picture = ends_with(path, ".png") && ends_with(name, ".sprites");
    if (file.stamp && is_picture) {
        file.bytes.data = png_read_as_sprites(path, error);
        file.bytes.size = file.bytes.data ? strlen(file.bytes.data) : 0;
    } else if (file.stamp) {
        file.bytes.data = file_read(path, ASSET_LIMIT, &file.bytes.size, error);
    }
    program->assets = grow_array(program->assets, program->asset_count, sizeof file);
    program->assets[program->asset_count++] = file;
    return file.bytes;
}

static Bytes asset_on_disk(Program *program, const char *name, LoadError *error) {
    static const char *const PLACES[] = {"", "assets/", "../assets/", "../../assets/"};
    Bytes found = {0};
    for (int i = program->asset_count - 1; i >= 0; i--) {
        const AssetFile *file = &program->assets[i];
        if (strcmp(file->name, name) != 0) continue;
        if (file->bytes.data || !file->stamp) return file->bytes;
        break; // it could not be used; look again, to say why
    }
    for (int i = 0; i < COUNT(PLACES) && !found.data && !error->message[0]; i++) {
        found =
            try_path(program, name, new_text("%s/%s%s", program->folder, PLACES[i], name), error);
        if (found.data || error->message[0] || !ends_with(name, ".sprites")) continue;
        int stem = (int)(strrchr(name, '.') - name);
        found = try_path(program, name,
                         new_text("%s/%s%.*s.png", program->folder, PLACES[i], stem, name), error);
    }
    return found;
}

Bytes program_asset(Program *program, const char *file, bool is_text, LoadError *error) {
    error->message[0] = '\0';
    bool on_disk = program->folder && !program->kind;
    Bytes found = on_disk ? asset_on_disk(program, file, error) : (Bytes){0};
    if (found.data && is_text && !file_is_text(file, found, error)) return (Bytes){0};
    if (found.data || error->message[0]) return found;
    char *path = new_text("assets/%s", file);
    found = embedded_file(path);
    free(path);
    return found;
}

bool program_assets_changed(Program *program) {
    for (int i = 0; i < program->asset_count; i++) {
        if (file_stamp(program->assets[i].path) == program->assets[i].stamp) continue;
        program_forget_assets(program);
        return true;
    }
    return false;
}
