#include "desktop/program.h"

#include "cart/assets.h"
#include "cart/journal.h"
#include "desktop/compile.h"
#include "desktop/files.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_KINDS = 4, CART_LIMIT = 16 * MEGABYTE };

static const CartKind *kinds[MAX_KINDS + 1];

void program_add_kind(const CartKind *kind) {
    int free_place = 0;
    while (free_place < MAX_KINDS - 1 && kinds[free_place]) free_place++;
    kinds[free_place] = kind;
}

static const CartKind *kind_of(const char *path) {
    const CartKind *const *kind = kinds;
    while (*kind && !has_ending(path, (*kind)->endings)) kind++;
    return *kind;
}

bool program_knows(const char *path) {
    return kind_of(path);
}

const BuiltIn *program_opener(const char *path) {
    const BuiltIn *built_in = BUILT_INS;
    while (built_in->name && !has_ending(path, built_in->cart->opens)) built_in++;
    return built_in->name ? built_in : NULL;
}

typedef struct {
    uint64_t hash;
    const char *endings;
    uint64_t (*measure)(const char *path);
} CodeHash;

static void hash_code_file(const char *path, void *with) {
    CodeHash *code = with;
    if (!has_ending(path, code->endings)) return;
    uint64_t measure = code->measure(path);
    code->hash = hash_bytes(code->hash, &measure, sizeof measure);
}

// Over the cart's file and, for C, the files beside it that it may be made of.
static uint64_t hash_code(const Program *program, uint64_t (*measure)(const char *path)) {
    bool whole_folder = program->folder && is_folder(program->argument);
    CodeHash code = {whole_folder ? 0 : measure(program->argument), whole_folder ? ".c .h" : ".h",
                     measure};
    if (program->folder && !program->kind)
        (whole_folder ? folder_visit_deeply : folder_visit)(program->folder, hash_code_file, &code);
    return code.hash;
}

static bool load_file(Program *program, LoadError *error) {
    const char *path = program->argument, *save_name = NULL;
    bool whole_folder = is_folder(path);
    const char *file = base_name(path);
    program->folder = whole_folder   ? allocated(strdup(path))
                      : file == path ? allocated(strdup("."))
                                     : new_text("%.*s", (int)(file - path - 1), path);
    program->kind = whole_folder ? NULL : kind_of(path);
    program->code_stamp = hash_code(program, file_stamp);
    if (program->kind) {
        size_t size;
        char *data = file_read(path, CART_LIMIT, &size, error);
        if (data) program->cart = program->kind->load(path, (Bytes){data, size}, &save_name, error);
        free(data);
    } else {
        program->cart = compile_cart(path, &program->library, error);
    }
    char *real = whole_folder ? realpath(path, NULL) : NULL;
    program->name = save_name      ? allocated(strdup(save_name))
                    : whole_folder ? allocated(strdup(base_name(real ? real : path)))
                                   : new_text("%.*s", (int)(strrchr(file, '.') - file), file);
    free(real);
    return program->cart;
}

static void note_c_file(const char *path, void *found) {
    if (ends_with(path, ".c")) *(bool *)found = true;
}

static bool load(Program *program, LoadError *error) {
    const char *argument = program->argument;
    program->built_in = built_in_named(argument);
    if (!program->built_in && (program->built_in = program_opener(argument))) {
        program->code_stamp = file_stamp(argument);
        program->opened_text = file_read(argument, SAVE_LIMIT, NULL, error);
        if (!program->opened_text) return false;
    }
    if (program->built_in) {
        program->name = allocated(strdup(program->built_in->name));
        program->cart = program->built_in->cart;
        return true;
    }
    bool has_c = ends_with(argument, ".c");
    folder_visit(argument, note_c_file, &has_c);
    if (has_c || kind_of(argument)) return load_file(program, error);
    char with_ending[PATH_MAX];
    snprintf(with_ending, sizeof with_ending, "%s.c", argument);
    if (file_stamp(argument) && strpbrk(argument, "./")) {
        return load_fail(
            error,
            "%s: this is no cart; give a .c, .lua, .tic or .track file, or a folder of .c files",
            argument);
    }
    return load_fail(
        error,
        "warmwheels: there is no cart '%s'; did you mean '%s'? 'warmwheels list' names them all",
        argument, file_stamp(with_ending) ? with_ending : built_in_nearest(argument)->name);
}

static void do_nothing(void) {
}

Program *program_load_to_mend(const char *argument, LoadError *error) {
    static const Cart BLANK = {.tic = do_nothing, .assets = ""};
    Program *program = allocated(calloc(1, sizeof *program));
    program->argument = allocated(strdup(argument));
    program->is_broken = !load(program, error);
    if (!program->is_broken) return program;
    program->cart = &BLANK;
    if (program->folder && file_stamp(argument) && (!program->kind || ends_with(argument, ".lua")))
        return program;
    program_free(program);
    return NULL;
}

Program *program_load(const char *argument, LoadError *error) {
    Program *program = program_load_to_mend(argument, error);
    if (!program || !program->is_broken) return program;
    program_free(program);
    return NULL;
}

void program_free(Program *program) {
    if (!program) return;
    if (program->kind && !program->is_broken) program->kind->unload(program->cart);
    if (program->library) dlclose(program->library);
    program_forget_assets(program);
    free(program->assets);
    free(program->opened_text);
    free(program->folder);
    free(program->name);
    free(program->argument);
    free(program);
}

bool program_code_changed(Program *program) {
    if (!program->folder && !program->opened_text) return false;
    uint64_t before = program->code_stamp;
    program->code_stamp = hash_code(program, file_stamp);
    return program->code_stamp != before;
}

static uint64_t hash_content(const char *path) {
    LoadError error;
    size_t size;
    char *data = file_read(path, CART_LIMIT, &size, &error);
    uint64_t hash = data ? hash_bytes(0, data, size) : 0;
    free(data);
    return hash;
}

// Whether an embedded file is a built-in cart's main file, or lies in a folder of its name.
static bool belongs_to(const BuiltIn *built_in, const char *path) {
    const char *within = strchr(path, '/') + 1;
    return strcmp(path, built_in->source) == 0 ||
           (starts_with(within, built_in->name) && within[strlen(built_in->name)] == '/');
}

uint64_t program_fingerprint(Program *program, const char *asset_stem) {
    uint64_t hash = program->built_in ? 0 : hash_code(program, hash_content);
    for (const EmbeddedFile *file = embedded_files(); program->built_in && file->path; file++) {
        if (belongs_to(program->built_in, file->path))
            hash = hash_bytes(hash, file->bytes.data, file->bytes.size);
    }
    for (int i = 0; i < ASSET_KINDS; i++) {
        LoadError error;
        char *name = new_text("%s.%s", asset_stem, ASSET_ENDINGS[i]);
        Bytes bytes = program_asset(program, name, false, &error);
        hash = hash_bytes(hash, bytes.data, bytes.size);
        free(name);
    }
    return hash;
}
