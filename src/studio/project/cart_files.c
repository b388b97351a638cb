#include "studio/project/cart_files.h"

#include "runtime/base/embedded.h"
#include "studio/project/sheet_image.h"
#include "studio/storage/notice.h"
#include "studio/storage/storage.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ASSET_LIMIT = 64 * MEGABYTE, MAX_LISTED = 400 };

static const char *const PLACES[] = {"", "assets/", "../assets/", "../../assets/"};

void cart_files_open(CartFiles *files, const char *cart_path, bool has_only_modules) {
    *files = (CartFiles){.has_only_modules = has_only_modules};
    files->folder = is_folder(cart_path) ? copy_text(cart_path) : folder_of(cart_path);
    files->stem = copy_slice(file_stem(cart_path));
    FileStatus status = host_file_status(cart_path);
    char *real = status.is_link && !status.is_folder ? host_real_path(cart_path) : NULL;
    if (!real) return;
    files->real_folder = folder_of(real);
    files->real_stem = copy_slice(file_stem(real));
    free(real);
}

static void forget_file(AssetFile *asset) {
    replace_text(&asset->path, NULL);
    replace_text(&asset->ignored_picture, NULL);
    free((char *)asset->bytes.data);
    asset->bytes = (Bytes){0};
}

void cart_files_close(CartFiles *files) {
    for (int i = 0; i < files->count; i++) {
        forget_file(&files->assets[i]);
        free(files->assets[i].name);
    }
    free(files->assets);
    free(files->folder);
    free(files->stem);
    free(files->real_folder);
    free(files->real_stem);
    *files = (CartFiles){0};
}

// ---- Looking for a file

// The places beside a link's target follow those beside the link, and there the cart goes by the
// target's name.
char *cart_files_place(const CartFiles *files, const char *name, int n) {
    int places = files->has_only_modules ? 1 : COUNT(PLACES);
    if (n < places) return new_text("%s/%s%s", files->folder, PLACES[n], name);
    if (!files->real_folder || n >= 2 * places) return NULL;
    bool is_own = !files->has_only_modules && !strchr(name, '/') &&
                  slice_is(file_stem(name), files->stem) && strchr(name, '.');
    return new_text("%s/%s%s%s", files->real_folder, PLACES[n - places],
                    is_own ? files->real_stem : "", is_own ? strrchr(name, '.') : name);
}

static void match_in_any_case(const char *path, void *with) {
    char **wanted = with;
    if (!file_stamp(*wanted) && strcasecmp(base_name(path), base_name(*wanted)) == 0)
        replace_text(wanted, copy_text(path));
}

// Takes over a path, and gives that of the file of that name in any letter case, or NULL.
static char *existing(char *path) {
    if (!file_stamp(path)) {
        char *folder = folder_of(path);
        host_list_folder(folder, match_in_any_case, &path);
        free(folder);
    }
    if (!file_stamp(path)) replace_text(&path, NULL);
    return path;
}

static bool lies_within(const char *path, const char *folder) {
    char *real_path = host_real_path(path);
    char *real_folder = folder ? host_real_path(folder) : NULL;
    bool is_inside = real_path && real_folder && ends_with(real_path, ".lua") &&
                     starts_with(real_path, real_folder) &&
                     (real_path[strlen(real_folder)] == '/' || strcmp(real_folder, "/") == 0);
    free(real_path);
    free(real_folder);
    return is_inside;
}

// A text beats a picture beside it, and a screenshot that was named after the cart is no sheet.
static void consider_picture(AssetFile *asset, const char *text_path) {
    int stem = (int)(strrchr(text_path, '.') - text_path);
    char *picture = existing(new_text("%.*s.png", stem, text_path));
    if (!picture) return;
    if (asset->path || png_is_screenshot(picture)) {
        replace_text(&asset->ignored_picture, picture);
    } else {
        asset->path = picture;
    }
}

static void locate(const CartFiles *files, AssetFile *asset) {
    char *path;
    for (int n = 0; !asset->path && (path = cart_files_place(files, asset->name, n)); n++) {
        asset->path = existing(copy_text(path));
        if (ends_with(asset->name, ".sprites")) consider_picture(asset, path);
        free(path);
    }
    bool is_outside = asset->path && files->has_only_modules &&
                      !lies_within(asset->path, files->folder) &&
                      !lies_within(asset->path, files->real_folder);
    if (is_outside) replace_text(&asset->path, NULL);
    asset->stamp = asset->path ? file_stamp(asset->path) : 0;
}

// A folder's stamp changes when a file appears in it or leaves it.
static uint64_t search_stamp(const CartFiles *files, const char *name) {
    uint64_t hash = 0;
    char *path;
    for (int n = 0; (path = cart_files_place(files, name, n)); n++) {
        path[base_name(path) - path] = '\0';
        uint64_t stamp = file_stamp(path);
        hash = hash_bytes(hash, &stamp, sizeof stamp);
        free(path);
    }
    return hash;
}

static void warn_of_ignored_picture(const AssetFile *asset) {
    const char *picture = asset->ignored_picture;
    if (!picture) return;
    if (png_is_screenshot(picture)) {
        notify("%s: warning: it is not used as the sprite sheet, since it has the size of a "
               "screenshot; a sheet is at most 128 by 256 pixels",
               picture);
    } else {
        notify("%s: warning: it is not used, since %s is the sprite sheet; remove one of them",
               picture, asset->path);
    }
}

void cart_files_warn_of_unused_sheet(const CartFiles *files, const char *cart_path) {
    char *picture = existing(new_text("%s/%s.png", files->folder, files->stem));
    if (picture && !is_same_file(picture, cart_path) && !png_is_screenshot(picture)) {
        notify("%s: warning: it is not used, since a Lua cart holds its own sprites; import it in "
               "the Sprites tab of 'warmwheels edit'",
               picture);
    }
    free(picture);
}

AssetFile *cart_files_look_up(CartFiles *files, const char *name) {
    if (!files->folder || (files->has_only_modules && !ends_with(name, ".lua"))) return NULL;
    for (int i = 0; i < files->count; i++) {
        if (strcmp(files->assets[i].name, name) == 0) return &files->assets[i];
    }
    files->assets = grow_array(files->assets, files->count, sizeof(AssetFile));
    AssetFile *asset = &files->assets[files->count++];
    *asset = (AssetFile){.name = copy_text(name), .search_stamp = search_stamp(files, name)};
    locate(files, asset);
    warn_of_ignored_picture(asset);
    return asset;
}

Bytes cart_files_find(CartFiles *files, const char *name, LoadError *error) {
    error->message[0] = '\0';
    AssetFile *asset = cart_files_look_up(files, name);
    const Document *document = asset ? asset->document : NULL;
    if (document && document_is_modified(document))
        return (Bytes){document->text.data, document->text.size};
    if (asset && asset->path && !asset->bytes.data)
        asset->bytes.data = file_read(asset->path, ASSET_LIMIT, &asset->bytes.size, error);
    if (asset && (asset->path || files->has_only_modules)) return asset->bytes;

    char *path = new_text("assets/%s", name);
    Bytes built_in = embedded_file(path);
    free(path);
    return built_in;
}

// ---- Noticing changes

static bool asset_changed(const CartFiles *files, AssetFile *asset) {
    uint64_t searched = search_stamp(files, asset->name);
    bool is_as_it_was = !asset->path || file_stamp(asset->path) == asset->stamp;
    if (is_as_it_was && searched == asset->search_stamp) return false;

    AssetFile fresh = {.name = asset->name, .search_stamp = searched, .document = asset->document};
    locate(files, &fresh);
    if (!asset->ignored_picture) warn_of_ignored_picture(&fresh);
    bool has_changed = fresh.stamp != asset->stamp;
    if (!has_changed) { // a cart may be holding on to its text
        fresh.bytes = asset->bytes;
        fresh.has_warned = asset->has_warned;
        asset->bytes = (Bytes){0};
    }
    forget_file(asset);
    *asset = fresh;
    return has_changed;
}

bool cart_files_changed(CartFiles *files) {
    bool any = false;
    for (int i = 0; i < files->count; i++) any |= asset_changed(files, &files->assets[i]);
    return any;
}

bool cart_files_hold(const CartFiles *files, const char *path) {
    for (int i = 0; i < files->count; i++) {
        const AssetFile *asset = &files->assets[i];
        if (asset->path && is_same_file(asset->path, path)) return true;
        const char *picture = asset->ignored_picture;
        if (picture && is_same_file(picture, path) && !png_is_screenshot(picture)) return true;
    }
    return false;
}

typedef struct {
    const CartFiles *files;
    Buffer *names;
} UnreadList;

static void list_if_unread(const char *path, void *with) {
    const UnreadList *list = with;
    if (!has_ending(path, ".sprites .sounds .music .png") || cart_files_hold(list->files, path))
        return;
    if (list->names->size < MAX_LISTED)
        buffer_printf(list->names, "%s%s", list->names->size ? ", " : "", base_name(path));
}

void cart_files_list_unread(const CartFiles *files, Buffer *names) {
    if (files->folder) host_list_folder(files->folder, list_if_unread, &(UnreadList){files, names});
}
