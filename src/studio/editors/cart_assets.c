#include "studio/editors/cart_assets.h"

#include "runtime/formats/rewrite.h"
#include "runtime/formats/sound_file.h"
#include "runtime/formats/sprite_file.h"
#include "runtime/formats/tic_sections.h"
#include "studio/project/sheet_image.h"
#include "studio/project/sound_names.h"
#include "studio/storage/notice.h"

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

// Returns true if they are not the same files as before. A C cart has none until it has been
// compiled, since its CART line may name them.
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
        notify("%s has changed, but your unsaved sheet and map count instead. Import PNG loads it.",
               picture_path(program));
    }
    bool are_others = !documents[ASSET_SPRITES] || picture_stamp != assets->picture_stamp ||
                      memcmp(documents, assets->documents, sizeof documents) != 0;
    memcpy(assets->documents, documents, sizeof documents);
    assets->picture_stamp = picture_stamp;
    return are_others;
}

// ---- Reading them

// The parts of memory that a .sprites file holds are these and the flags.
enum { ART_START = RAM_PALETTE, ART_SIZE = RAM_PADS - RAM_PALETTE };

static uint64_t art_hash(uint64_t hash, const uint8_t *ram) {
    return hash_bytes(hash_bytes(hash, ram + ART_START, ART_SIZE), ram + RAM_FLAGS, SPRITE_COUNT);
}

uint64_t cart_assets_art_hash(const CartAssets *assets) {
    uint64_t hash = 0;
    for (int bank = 0; bank < CART_BANKS; bank++) hash = art_hash(hash, assets->banks[bank].ram);
    return hash;
}

static void read_picture(CartAssets *assets, const char *path) {
    LoadError *problem = &assets->problems[ASSET_SPRITES];
    size_t size;
    char *data = file_read(path, DOCUMENT_LIMIT, &size, problem);
    if (data) sheet_image_load(path, (Bytes){data, size}, assets->banks[0].ram, problem);
    free(data);
    assets->picture_hash = art_hash(0, assets->banks[0].ram);
}

// A file with an error adds nothing to the bank, so that the other files can still be edited.
static void read_asset_file(CartAssets *assets, Program *program, AssetKind kind) {
    const Document *document = assets->documents[kind];
    const char *name = asset_name(program, kind);
    LoadError *problem = &assets->problems[kind];
    if (!program->built_in && !document) {
        cart_files_find(&program->files, name, problem);
        if (!problem->message[0])
            load_fail(problem, "%s: it must be UTF-8 text of at most 16 MB", name);
        return;
    }
    const char *text = document ? document->text.data : built_in_text(program, kind);
    CartBank *loaded = allocated(malloc(sizeof *loaded));
    *loaded = assets->banks[0];
    if (kind == ASSET_SPRITES && *text)
        memset(loaded->ram + RAM_SPRITES, 0, RAM_MAP - RAM_SPRITES); // text replaces a picture
    TextReader reader = text_open(name, text, problem);
    (kind == ASSET_SPRITES ? load_sprites : load_sounds)(&reader, loaded->ram);
    if (kind != ASSET_SPRITES) sound_names_read(text, loaded->ram);
    if (!reader.failed) assets->banks[0] = *loaded;
    free(loaded);
}

static void read_asset_files(CartAssets *assets, Program *program) {
    memcpy(assets->banks[0].ram + RAM_PALETTE, assets->default_palette, PALETTE_BYTES);
    if (assets->picture_stamp) read_picture(assets, picture_path(program));
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) {
        LoadError *problem = &assets->problems[kind];
        if (!program->built_in && !program->is_loaded) {
            load_fail(problem, "The cart must compile first, since its CART line says which files "
                               "are its own. The Code tab shows what is wrong.");
        } else if (!program->built_in && !*program_asset_stem(program)) {
            load_fail(problem,
                      "This cart loads no assets. Remove .assets = \"\" from its CART line "
                      "to give it some.");
        } else if (!problem->message[0]) {
            read_asset_file(assets, program, kind);
        }
    }
}

// The file in which a C cart would keep what the section holds.
static AssetKind kind_of_section(const TicSection *section) {
    if (section->address < RAM_WAVEFORMS || section->address >= RAM_MUSIC) return ASSET_SPRITES;
    return section->address < RAM_PATTERNS ? ASSET_SOUNDS : ASSET_MUSIC;
}

// An error in one section leaves the other kinds editable.
static void read_sections(CartAssets *assets, const Program *program) {
    const Document *document = assets->documents[0];
    if (document) {
        TicReadResult read =
            tic_sections_read(base_name(document->path), document->text.data, assets->banks);
        for (int i = 0; i < TIC_SECTION_COUNT; i++) {
            if (read.section_errors[i].message[0])
                assets->problems[kind_of_section(&TIC_SECTIONS[i])] = read.section_errors[i];
        }
        sound_names_read(document->text.data, assets->banks[0].ram);
    } else if (program->code->banks) {
        memcpy(assets->banks, program->code->banks, sizeof assets->banks);
    }
    uint8_t *colors = assets->banks[0].ram + RAM_PALETTE;
    if (palette_is_empty(colors)) memcpy(colors, assets->default_palette, PALETTE_BYTES);
}

static void read_documents(CartAssets *assets, Session *session) {
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) {
        const Document *document = assets->documents[kind];
        assets->problems[kind] = (LoadError){""};
        assets->versions[kind] = document ? document->version : 0;
        replace_text(&assets->originals[kind], copy_text(document ? document->text.data : ""));
    }
    console_write_palette(assets->default_palette, session->timeline->palette);
    memset(assets->banks, 0, sizeof assets->banks);
    if (assets->has_banks) read_sections(assets, session->program);
    if (!assets->has_banks) read_asset_files(assets, session->program);
}

// Makes the edit again in a bank that has been read anew. `before` is the bank as it was edited.
static void repeat_edit(CartAssets *assets, const CartBank *before) {
    uint8_t *ram = assets->edited->ram;
    for (int address = 0; address < RAM_SIZE; address++) {
        bool was_edited = before->ram[address] != assets->unedited[address];
        assets->unedited[address] = ram[address];
        if (was_edited) ram[address] = before->ram[address];
    }
}

bool cart_assets_follow(CartAssets *assets, Session *session) {
    bool is_stale = assets->reloads != session->reloads && find_files(assets, session);
    assets->reloads = session->reloads;
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) {
        const Document *document = assets->documents[kind];
        is_stale |= document && document->version != assets->versions[kind];
    }
    if (!is_stale) return false;

    CartBank *before = allocated(malloc(sizeof assets->banks));
    memcpy(before, assets->banks, sizeof assets->banks);
    read_documents(assets, session);
    if (assets->edited) repeat_edit(assets, &before[assets->edited - assets->banks]);
    bool has_changed = memcmp(before, assets->banks, sizeof assets->banks) != 0;
    free(before);
    return has_changed;
}

// ---- Writing them

uint8_t *cart_assets_edit(CartAssets *assets, int bank) {
    if (!assets->edited) memcpy(assets->unedited, assets->banks[bank].ram, RAM_SIZE);
    assets->edited = &assets->banks[bank];
    return assets->edited->ram;
}

// A Lua cart's one document can be written around a section that has an error.
static bool is_writable(const CartAssets *assets, AssetKind kind) {
    return assets->documents[kind] && (assets->has_banks || !assets->problems[kind].message[0]);
}

// Edits are always applied to this, so that what is undone leaves no trace in the text.
static const char *original_of(CartAssets *assets, AssetKind kind) {
    const Document *document = assets->documents[kind];
    if (!is_writable(assets, kind)) return "";
    if (!document_is_modified(document))
        replace_text(&assets->originals[kind], copy_text(document->saved));
    return assets->originals[kind];
}

static bool differs(const CartAssets *assets, int start, int size) {
    return memcmp(assets->banks[0].ram + start, assets->unedited + start, (size_t)size) != 0;
}

// Leaves NULL for each text that the edit cannot have changed.
static void rewrite(CartAssets *assets, char *texts[ASSET_KINDS]) {
    if (assets->has_banks) {
        texts[0] =
            rewrite_tic_sections(original_of(assets, 0), assets->banks, assets->default_palette);
        sound_names_write(&texts[0], assets->banks[0].ram, true);
        return;
    }
    const uint8_t *ram = assets->banks[0].ram;
    if (differs(assets, ART_START, ART_SIZE) || differs(assets, RAM_FLAGS, SPRITE_COUNT)) {
        bool keeps_picture = assets->picture_stamp && art_hash(0, ram) == assets->picture_hash;
        texts[ASSET_SPRITES] = keeps_picture ? copy_text("")
                                             : rewrite_sprites(original_of(assets, ASSET_SPRITES),
                                                               ram, assets->default_palette);
    }
    if (differs(assets, RAM_WAVEFORMS, RAM_MUSIC - RAM_WAVEFORMS) ||
        differs(assets, RAM_SOUND_NAMES, SOUND_NAMES_SIZE)) {
        const char *originals[] = {original_of(assets, ASSET_SOUNDS),
                                   original_of(assets, ASSET_MUSIC)};
        rewrite_sounds(originals, ram, texts + ASSET_SOUNDS);
        sound_names_write(&texts[ASSET_SOUNDS], ram, false);
        sound_names_write(&texts[ASSET_MUSIC], ram, false);
    }
}

static bool edits_a_locked_section(const CartAssets *assets, const CartBank *bank) {
    for (int i = 0; assets->has_banks && i < TIC_SECTION_COUNT; i++) {
        const TicSection *section = &TIC_SECTIONS[i];
        size_t size = (size_t)section->records * (size_t)section->record_size;
        if (assets->problems[kind_of_section(section)].message[0] &&
            memcmp(bank->ram + section->address, assets->unedited + section->address, size) != 0)
            return true;
    }
    return false;
}

bool cart_assets_write(CartAssets *assets) {
    CartBank *bank = assets->edited;
    assets->edited = NULL;
    if (!bank || memcmp(bank->ram, assets->unedited, RAM_SIZE) == 0) return true;

    char *texts[ASSET_KINDS] = {NULL};
    bool is_allowed = (assets->documents[ASSET_SPRITES] || assets->documents[ASSET_SOUNDS]) &&
                      !edits_a_locked_section(assets, bank);
    if (is_allowed) rewrite(assets, texts);
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++)
        is_allowed &= is_writable(assets, kind) || !texts[kind] || !*texts[kind];
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) {
        if (is_allowed && texts[kind] && is_writable(assets, kind)) {
            document_set_text(assets->documents[kind], texts[kind]);
            assets->versions[kind] = assets->documents[kind]->version;
        }
        free(texts[kind]);
    }
    if (!is_allowed) memcpy(bank->ram, assets->unedited, RAM_SIZE);
    return is_allowed;
}
