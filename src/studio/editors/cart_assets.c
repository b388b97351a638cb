#include "studio/editors/cart_assets.h"

#include "runtime/formats/rewrite.h"
#include "runtime/formats/sound_file.h"
#include "runtime/formats/sprite_file.h"
#include "runtime/formats/tic_sections.h"
#include "studio/session/notice.h"
#include "studio/session/sheet_image.h"

#include <stdlib.h>
#include <string.h>

void cart_assets_free(CartAssets *assets) {
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) free(assets->originals[kind]);
}

static const char *asset_name(const Program *program, AssetKind kind) {
    return temp_text("%s.%s", program_asset_stem(program), ASSET_ENDINGS[kind]);
}

// ---- Finding the files

// NULL unless the sheet is a PNG file.
static const char *picture_path(Program *program) {
    const AssetFile *asset =
        cart_files_look_up(&program->files, asset_name(program, ASSET_SPRITES));
    return asset && asset->path && ends_with(asset->path, ".png") ? asset->path : NULL;
}

static const char *built_in_text(const Program *program, AssetKind kind) {
    Bytes found = embedded_file(temp_text("assets/%s", asset_name(program, kind)));
    return found.data ? found.data : "";
}

// True if they are other files than before. A C cart has none until it has been compiled, since its
// CART line may name them.
static bool find_files(CartAssets *assets, Session *session) {
    Program *program = session->program;
    Document *documents[ASSET_KINDS] = {NULL};
    uint64_t picture_stamp = 0;
    assets->has_banks = program->type == PROGRAM_LUA;
    if (assets->has_banks && program_is_editable(program)) {
        documents[0] = session_asset_document(session, ASSET_SPRITES);
    } else if (program->type == PROGRAM_C && program->is_loaded && *program_asset_stem(program)) {
        for (AssetKind kind = 0; kind < ASSET_KINDS; kind++)
            documents[kind] = session_asset_document(session, kind);
        picture_stamp = picture_path(program) ? file_stamp(picture_path(program)) : 0;
    }
    bool is_overruled =
        picture_stamp && documents[ASSET_SPRITES] && document_is_modified(documents[ASSET_SPRITES]);
    if (is_overruled && assets->picture_stamp && picture_stamp != assets->picture_stamp) {
        notify("%s has changed, but your unsaved sheet and map count instead. PNG in brings it in.",
               picture_path(program));
    }
    bool are_others = !documents[0] || picture_stamp != assets->picture_stamp ||
                      memcmp(documents, assets->documents, sizeof documents) != 0;
    memcpy(assets->documents, documents, sizeof documents);
    assets->picture_stamp = picture_stamp;
    return are_others;
}

// ---- Reading them

static void read_picture(CartAssets *assets, const char *path) {
    uint8_t *ram = assets->written[0].ram;
    size_t size;
    char *data = file_read(path, DOCUMENT_LIMIT, &size, &assets->problem);
    if (data) sheet_image_load(path, (Bytes){data, size}, ram, &assets->problem);
    free(data);
}

static void read_asset_files(CartAssets *assets, Program *program) {
    uint8_t *ram = assets->written[0].ram;
    memcpy(ram + RAM_PALETTE, assets->default_palette, PALETTE_BYTES);
    if (!program->built_in && !program->is_loaded) {
        load_fail(&assets->problem, "The cart must compile first, since its CART line says which "
                                    "files are its own. The Code tab shows what is wrong.");
    } else if (!program->built_in && !*program_asset_stem(program)) {
        load_fail(&assets->problem,
                  "This cart loads no assets. Take .assets = \"\" out of its CART "
                  "line to give it some.");
    }
    if (assets->picture_stamp) read_picture(assets, picture_path(program));
    memcpy(assets->with_picture, ram, RAM_SIZE);
    for (AssetKind kind = 0; kind < ASSET_KINDS && !assets->problem.message[0]; kind++) {
        const Document *document = assets->documents[kind];
        const char *name = asset_name(program, kind);
        const char *text = document ? document->text.data : built_in_text(program, kind);
        if (!program->built_in && !document) {
            cart_files_find(&program->files, name, &assets->problem);
            if (!assets->problem.message[0])
                load_fail(&assets->problem, "%s: it must be UTF-8 text of at most 16 MB", name);
            return;
        }
        if (kind == ASSET_SPRITES && *text)
            memset(ram + RAM_SPRITES, 0, RAM_MAP - RAM_SPRITES); // the text wins over a picture
        TextReader reader = text_open(name, text, &assets->problem);
        (kind == ASSET_SPRITES ? load_sprites : load_sounds)(&reader, ram);
    }
}

static void read_sections(CartAssets *assets, const Program *program) {
    const Document *document = assets->documents[0];
    if (document) {
        TextReader reader =
            text_open(base_name(document->path), document->text.data, &assets->problem);
        tic_sections_read(&reader, assets->written);
    } else if (program->code->banks) {
        memcpy(assets->written, program->code->banks, sizeof assets->written);
    }
    uint8_t *colors = assets->written[0].ram + RAM_PALETTE;
    if (palette_is_empty(colors)) memcpy(colors, assets->default_palette, PALETTE_BYTES);
}

bool cart_assets_follow(CartAssets *assets, Session *session) {
    bool is_stale = false;
    if (assets->reloads != session->reloads) {
        is_stale = find_files(assets, session);
        assets->reloads = session->reloads;
    }
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) {
        const Document *document = assets->documents[kind];
        is_stale |= document && document->version != assets->versions[kind];
    }
    if (!is_stale) return false;

    for (AssetKind kind = 0; kind < ASSET_KINDS && assets->documents[kind]; kind++) {
        assets->versions[kind] = assets->documents[kind]->version;
        replace_text(&assets->originals[kind], copy_text(assets->documents[kind]->text.data));
    }
    assets->problem = (LoadError){""};
    console_write_palette(assets->default_palette, session->timeline->palette);
    memset(assets->written, 0, sizeof assets->written);
    if (assets->has_banks) read_sections(assets, session->program);
    if (!assets->has_banks) read_asset_files(assets, session->program);
    bool has_changed = memcmp(assets->banks, assets->written, sizeof assets->banks) != 0;
    memcpy(assets->banks, assets->written, sizeof assets->banks);
    return has_changed;
}

// ---- Writing them

static bool sprites_differ(const uint8_t *one, const uint8_t *other) {
    return memcmp(one + RAM_PALETTE, other + RAM_PALETTE, RAM_PADS - RAM_PALETTE) != 0 ||
           memcmp(one + RAM_FLAGS, other + RAM_FLAGS, SPRITE_COUNT) != 0;
}

// Always from the originals, so that what is undone leaves no trace in the text.
static void rewrite(const CartAssets *assets, char *texts[ASSET_KINDS]) {
    char *const *originals = assets->originals;
    const uint8_t *ram = assets->banks[0].ram;
    if (assets->has_banks) {
        texts[0] = rewrite_tic_sections(originals[0], assets->banks, assets->default_palette);
        return;
    }
    bool keeps_picture = assets->picture_stamp && !sprites_differ(ram, assets->with_picture);
    texts[ASSET_SPRITES] =
        keeps_picture ? copy_text("")
                      : rewrite_sprites(originals[ASSET_SPRITES], ram, assets->default_palette);
    rewrite_sounds((const char *const *)originals + ASSET_SOUNDS, ram, texts + ASSET_SOUNDS);
}

bool cart_assets_write(CartAssets *assets) {
    if (memcmp(assets->banks, assets->written, sizeof assets->banks) == 0) return true;
    if (!cart_assets_can_change(assets)) {
        memcpy(assets->banks, assets->written, sizeof assets->banks);
        return false;
    }
    for (AssetKind kind = 0; kind < ASSET_KINDS && assets->documents[kind]; kind++) {
        if (!document_is_modified(assets->documents[kind]))
            replace_text(&assets->originals[kind], copy_text(assets->documents[kind]->saved));
    }
    char *texts[ASSET_KINDS] = {NULL};
    rewrite(assets, texts);
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) {
        Document *document = assets->documents[kind];
        if (document) document_set_text(document, texts[kind]);
        if (document) assets->versions[kind] = document->version;
        free(texts[kind]);
    }
    memcpy(assets->written, assets->banks, sizeof assets->written);
    return true;
}
