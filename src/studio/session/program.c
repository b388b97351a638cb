#include "studio/session/program.h"

#include "desktop/compile/c_cart.h"
#include "desktop/files/files.h"
#include "runtime/cart/assets.h"
#include "runtime/cart/journal.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_KINDS = 4, CART_LIMIT = 16 * MEGABYTE };

static const CartKind *kinds[MAX_KINDS + 1] = {&C_CARTS};

void program_add_kind(const CartKind *kind) {
    int place = 0;
    while (place < MAX_KINDS - 1 && kinds[place] && kinds[place] != kind) place++;
    kinds[place] = kind;
}

static void note_c_file(const char *path, void *found) {
    if (ends_with(path, ".c")) *(bool *)found = true;
}

static const CartKind *kind_of(const char *path) {
    bool holds_c = false;
    folder_visit(path, note_c_file, &holds_c);
    if (holds_c) return &C_CARTS;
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

bool program_is_editable(const Program *program) {
    return program->kind == &C_CARTS || (program->kind && ends_with(program->argument, ".lua"));
}

const char *program_asset_stem(const Program *program) {
    const char *stem = program->is_loaded ? program->code->cart->assets : NULL;
    return stem ? stem : program->name;
}

// ---- The files of its code

typedef struct {
    const char *endings;
    FileVisit *visit;
    void *with;
} CodeVisit;

static void visit_if_code(const char *path, void *with) {
    const CodeVisit *code = with;
    if (has_ending(path, code->endings)) code->visit(path, code->with);
}

// The cart's file and, for C, the files beside it that it may be made of.
static void visit_sources(const Program *program, FileVisit *visit, void *with) {
    if (is_folder(program->argument)) {
        folder_visit_deeply(program->argument, visit_if_code, &(CodeVisit){".c .h", visit, with});
        return;
    }
    visit(program->argument, with);
    if (program->kind == &C_CARTS)
        folder_visit(program->files.folder, visit_if_code, &(CodeVisit){".h", visit, with});
}

// The headers that the compiler opened, wherever they are.
static void visit_includes(const Program *program, FileVisit *visit, void *with) {
    const char *list = program->report.includes.data;
    for (const char *at = list; at && *at; at = strchr(at, '\n') + 1) {
        char *path = copy_slice((TextSlice){at, (int)strcspn(at, "\n")});
        visit(path, with);
        free(path);
    }
}

void program_visit_code(const Program *program, FileVisit *visit, void *with) {
    if (is_folder(program->argument)) {
        visit_sources(program, visit, with);
    } else {
        visit(program->argument, with);
    }
    visit_includes(program, visit, with);
    for (int i = 0; program->files.has_only_modules && i < program->files.count; i++) {
        if (program->files.assets[i].path) visit(program->files.assets[i].path, with);
    }
}

void program_follow(Program *program, const Program *failed) {
    program->code_stamp = failed->code_stamp;
    program->report.includes.size = 0;
    buffer_add(&program->report.includes, failed->report.includes.data,
               failed->report.includes.size);
}

static void add_stamp(const char *path, void *hash) {
    uint64_t stamp = file_stamp(path);
    *(uint64_t *)hash += hash_bytes(0, &stamp, sizeof stamp);
}

bool program_code_changed(Program *program) {
    if (!program->kind && !program->opened_text) return false;
    uint64_t before = program->code_stamp;
    program->code_stamp = 0;
    visit_sources(program, add_stamp, &program->code_stamp);
    visit_includes(program, add_stamp, &program->code_stamp);
    return program->code_stamp != before;
}

typedef struct {
    const char *path;
    bool is_found;
} Search;

static void compare_file(const char *path, void *with) {
    Search *search = with;
    search->is_found |= is_same_file(path, search->path);
}

bool program_allows_output(const Program *program, const char *path, LoadError *error) {
    Search search = {path, cart_files_hold(&program->files, path)};
    if (program->kind || program->opened_text) visit_sources(program, compare_file, &search);
    visit_includes(program, compare_file, &search);
    if (!search.is_found) return true;
    return load_fail(
        error, "%s: writing it would destroy a file that the cart is made of; name another", path);
}

// ---- Finding and loading

static char *name_of(const char *path) {
    if (!is_folder(path)) return copy_slice(file_stem(path));
    char *real = realpath(path, NULL);
    char *name = copy_text(base_name(real ? real : path));
    free(real);
    return name;
}

static void explain_missing(const char *argument, LoadError *error) {
    if (file_stamp(argument) && strpbrk(argument, "./")) {
        load_fail(
            error,
            "%s: this is no cart; give a .c, .lua, .tic or .track file, or a folder of .c files",
            argument);
        return;
    }
    char *with_ending = new_text("%s.c", argument);
    load_fail(
        error,
        "warmwheels: there is no cart '%s'; did you mean '%s'? 'warmwheels list' names them all",
        argument, file_stamp(with_ending) ? with_ending : built_in_nearest(argument)->name);
    free(with_ending);
}

static void do_nothing(void) {
}

Program *program_find(const char *argument, LoadError *error) {
    static const Cart BLANK = {.tic = do_nothing, .assets = ""};
    const BuiltIn *named = built_in_named(argument);
    const BuiltIn *built_in = named ? named : program_opener(argument);
    const CartKind *kind = built_in ? NULL : kind_of(argument);
    if (!built_in && !kind) {
        explain_missing(argument, error);
        return NULL;
    }
    if (!named && !file_can_be_read(argument, error)) return NULL;

    Program *program = allocated(calloc(1, sizeof *program));
    program->argument = copy_text(argument);
    program->name = built_in ? copy_text(built_in->name) : name_of(argument);
    program->built_in = built_in;
    program->kind = kind;
    program->linked_in = native_code(built_in ? built_in->cart : &BLANK);
    program->code = &program->linked_in;
    program->is_loaded = named;
    if (kind) cart_files_open(&program->files, argument, kind != &C_CARTS);
    return program;
}

static CartCode *load_by_kind(Program *program, const char *text) {
    const char *path = program->argument;
    LoadReport *report = &program->report;
    if (text) return program->kind->load(path, (Bytes){text, strlen(text)}, report);
    if (is_folder(path)) return program->kind->load(path, (Bytes){0}, report);
    size_t size;
    char *data = file_read(path, CART_LIMIT, &size, &report->error);
    CartCode *code = data ? program->kind->load(path, (Bytes){data, size}, report) : NULL;
    free(data);
    return code;
}

bool program_load_code(Program *program, const char *text) {
    if (program->is_loaded) return true;
    // Stamped before they are read, so that a change in between is not missed.
    visit_sources(program, add_stamp, &program->code_stamp);
    if (program->built_in) {
        program->opened_text =
            file_read(program->argument, SAVE_LIMIT, NULL, &program->report.error);
        program->is_loaded = program->opened_text;
        return program->is_loaded;
    }
    CartCode *code = load_by_kind(program, text);
    visit_includes(program, add_stamp, &program->code_stamp);
    fputs(buffer_text(&program->report.messages), stderr);
    if (!code) return false;
    program->code = code;
    program->is_loaded = true;
    program->report.error = (LoadError){""};
    if (code->save_name) replace_text(&program->name, copy_text(code->save_name));
    return true;
}

Program *program_load(const char *argument, LoadError *error) {
    Program *program = program_find(argument, error);
    if (!program || program_load_code(program, NULL)) return program;
    *error = program->report.error;
    program_free(program);
    return NULL;
}

void program_free(Program *program) {
    if (!program) return;
    if (program->code != &program->linked_in) program->kind->unload(program->code);
    cart_files_close(&program->files);
    free(program->report.messages.data);
    free(program->report.includes.data);
    free(program->opened_text);
    free(program->name);
    free(program->argument);
    free(program);
}

// ---- The fingerprint

typedef struct {
    uint64_t hash;
    const char *main_file; // whose hash is the start of the whole; else that is 0
} Fingerprint;

static void add_content(const char *path, void *with) {
    Fingerprint *fingerprint = with;
    size_t size;
    char *data = file_read(path, CART_LIMIT, &size, &(LoadError){""});
    uint64_t hash = data ? hash_bytes(0, data, size) : 0;
    free(data);
    bool is_main = path == fingerprint->main_file;
    fingerprint->hash = is_main ? hash : hash_bytes(fingerprint->hash, &hash, sizeof hash);
}

uint64_t program_fingerprint(Program *program) {
    Fingerprint code = {0, program->argument};
    if (!program->built_in) visit_sources(program, add_content, &code);
    uint64_t hash = code.hash;
    for (const EmbeddedFile *file = embedded_files(); program->built_in && file->path; file++) {
        if (built_in_owns(program->built_in, file->path))
            hash = hash_bytes(hash, file->bytes.data, file->bytes.size);
    }
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) {
        char *name = new_text("%s.%s", program_asset_stem(program), ASSET_ENDINGS[kind]);
        Bytes bytes = cart_files_find(&program->files, name, &(LoadError){""});
        hash = hash_bytes(hash, bytes.data, bytes.size);
        free(name);
    }
    return hash;
}
