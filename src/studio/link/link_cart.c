#include "studio/link/link_cart.h"

#include "studio/project/manifest.h"

#include <stdlib.h>
#include <string.h>

// ---- Packing

typedef struct {
    Link *link;
    char *folder; // the cart's, as a real path
    LoadError *error;
    bool has_failed;
} Packing;

// In new memory; NULL if the file lies outside the cart's folder.
static char *path_in_cart(const Packing *packing, const char *path) {
    char *real = host_real_path(path);
    size_t length = strlen(packing->folder);
    bool is_inside = real && starts_with(real, packing->folder) && real[length] == '/';
    replace_text(&real, is_inside ? copy_text(real + length + 1) : NULL);
    return real;
}

static void pack(Packing *packing, const char *name, Bytes bytes) {
    const LinkFile *there = link_file(packing->link, name);
    if (packing->has_failed || (there && strcmp(there->path, name) == 0)) return;
    packing->has_failed = !link_add_file(packing->link, name, bytes, packing->error);
}

static void pack_file(Packing *packing, const char *name, const char *path) {
    if (packing->has_failed) return;
    size_t size;
    char *data = file_read(path, LINK_UNPACKED_LIMIT, &size, packing->error);
    packing->has_failed = !data;
    if (data) pack(packing, name, (Bytes){data, size});
    free(data);
}

static void pack_c_source(const char *path, void *context) {
    Packing *packing = context;
    char *name = path_in_cart(packing, path);
    if (!name && !packing->has_failed) {
        packing->has_failed = true;
        load_fail(packing->error, "%s: it lies outside the cart's folder; move it in", path);
    }
    if (name) pack_file(packing, name, path);
    free(name);
}

// An asset from above the cart's folder, or from the console, comes to lie beside the cart.
static void pack_asset(Packing *packing, CartFiles *files, const char *name) {
    LoadError error;
    Bytes bytes = cart_files_find(files, name, &error);
    const AssetFile *asset = cart_files_look_up(files, name);
    char *path = asset && asset->path ? path_in_cart(packing, asset->path) : NULL;
    if (bytes.data) pack(packing, path ? path : name, bytes);
    free(path);
}

bool link_add_cart(Link *link, Program *program, LoadError *error) {
    if (program->built_in && !program->opened_text) {
        return load_fail(error,
                         "warmwheels: '%s' is built in, and has its page on the site; to share a "
                         "copy: warmwheels new mine --from %s",
                         program->name, program->name);
    }
    bool is_c = program->type == PROGRAM_C;
    link->cart = copy_text(is_c ? program->name : base_name(program->argument));
    if (program->opened_text)
        return link_add_file(link, link->cart, bytes_of_text(program->opened_text), error);

    if (program->code->cart->title) link->title = copy_text(program->code->cart->title);
    Packing packing = {link, host_real_path(program->files.folder), error, false};
    if (!packing.folder) return load_fail(error, "%s: it has gone", program->files.folder);
    if (is_c) program_visit_code(program, pack_c_source, &packing);
    if (!is_c) pack_file(&packing, link->cart, program->argument);
    Manifest manifest = manifest_of(program);
    for (int i = 0; i < manifest.count; i++)
        pack_asset(&packing, &program->files, manifest.names[i]);
    manifest_free(&manifest);
    free(packing.folder);
    return !packing.has_failed;
}

// ---- Unpacking

// Whether its CART line says what its assets are called.
static bool names_its_assets(const Link *link) {
    for (const LinkFile *file = link->files; file < link->files + link->file_count; file++) {
        const char *cart = ends_with(file->path, ".c") ? strstr(file->bytes.data, "\nCART") : NULL;
        if (cart && strstr(cart, ".assets")) return true;
    }
    return false;
}

// Where a file goes, in new memory. One that is named after the cart is named after the folder.
static char *unpacked_path(const Link *link, const char *path, const char *folder) {
    bool is_renamed = strcmp(path, link->cart) == 0;
    if (link_is_c(link) && slice_is(file_stem(path), link->cart)) {
        is_renamed = has_ending(path, ".sprites .sounds .music .png") && !names_its_assets(link);
        is_renamed |= ends_with(path, ".c") && !strchr(path, '/');
    }
    char *name = is_renamed ? new_text("%.*s%s%s", (int)(base_name(path) - path), path,
                                       base_name(folder), strrchr(path, '.'))
                            : copy_text(path);
    replace_text(&name, new_text("%s/%s", folder, link_file(link, name) ? path : name));
    return name;
}

static void remove_file(const char *path, void *unused) {
    (void)unused;
    host_remove_file(path, &(LoadError){""});
}

char *link_unpack(const Link *link, const char *folder, LoadError *error) {
    FileStatus status = host_file_status(folder);
    if (status.stamp || status.is_link || !*base_name(folder)) {
        load_fail(error, "%s: it exists already, or is no name; choose another for the new folder",
                  folder);
        return NULL;
    }
    for (const LinkFile *file = link->files; file < link->files + link->file_count; file++) {
        char *path = unpacked_path(link, file->path, folder);
        bool good = file_write(path, (Bytes){file->bytes.data, file->bytes.size}, error);
        free(path);
        if (good) continue;
        folder_visit_deeply(folder, remove_file, NULL);
        return NULL;
    }
    return link_is_c(link) ? copy_text(folder) : unpacked_path(link, link->cart, folder);
}
