#include "studio/project/program.h"

#include "runtime/cart/assets.h"
#include "runtime/cart/journal.h"
#include "runtime/lua/lua_cart.h"
#include "studio/storage/storage.h"

#include <stdlib.h>
#include <string.h>

enum { CART_LIMIT = 16 * MEGABYTE };

static void note_c_file(const char *path, void *found) {
    if (ends_with(path, ".c")) *(bool *)found = true;
}

// A path that is no user's cart gives PROGRAM_BUILT_IN.
static ProgramType type_of(const char *path) {
    bool is_c = ends_with(path, ".c");
    host_list_folder(path, note_c_file, &is_c);
    if (is_c) return PROGRAM_C;
    return has_ending(path, LUA_CARTS.endings) ? PROGRAM_LUA : PROGRAM_BUILT_IN;
}

bool program_knows(const char *path) {
    return type_of(path) != PROGRAM_BUILT_IN;
}

const BuiltIn *program_opener(const char *path) {
    const BuiltIn *built_in = BUILT_INS;
    while (built_in->name && !has_ending(path, built_in->cart->opens)) built_in++;
    return built_in->name ? built_in : NULL;
}

bool program_is_editable(const Program *program) {
    return program->type == PROGRAM_C ||
           (program->type == PROGRAM_LUA && ends_with(program->argument, ".lua"));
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
    if (program->type == PROGRAM_C)
        host_list_folder(program->files.folder, visit_if_code, &(CodeVisit){".h", visit, with});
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

const char *program_short_path(const Program *program, const char *path) {
    const char *main_file = program->built_in ? program->built_in->source : NULL;
    const char *folder = main_file ? main_file : program->files.folder;
    size_t length = main_file ? (size_t)(base_name(main_file) - main_file - 1) : strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' ? path + length + 1 : path;
}

bool program_has_source(const Program *program, const char *path) {
    if (program->built_in) return built_in_owns(program->built_in, path);
    return starts_with(path, program->argument);
}

void program_drop_opened_file(const Program *program, InputLog *inputs) {
    if (program->opened_text)
        input_log_drop(inputs, 1, (DroppedFile){program->argument, program->opened_text});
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
    if (program->built_in && !program->opened_text) return false;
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
    if (!program->built_in || program->opened_text) visit_sources(program, compare_file, &search);
    visit_includes(program, compare_file, &search);
    if (!search.is_found) return true;
    return load_fail(
        error, "%s: writing it would destroy a file that the cart is made of; name another", path);
}

// ---- Finding and loading

static char *name_of(const char *path) {
    if (!is_folder(path)) return copy_slice(file_stem(path));
    char *real = host_real_path(path);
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
    ProgramType type = built_in ? PROGRAM_BUILT_IN : type_of(argument);
    if (!built_in && type == PROGRAM_BUILT_IN) {
        explain_missing(argument, error);
        return NULL;
    }
    if (!named && !file_stamp(argument)) {
        free(file_read(argument, 0, NULL, error)); // for the host's reason
        return NULL;
    }

    Program *program = allocated(calloc(1, sizeof *program));
    program->argument = copy_text(argument);
    program->name = built_in ? copy_text(built_in->name) : name_of(argument);
    program->built_in = built_in;
    program->type = type;
    program->linked_in = native_code(built_in ? built_in->cart : &BLANK);
    program->code = &program->linked_in;
    program->is_loaded = named;
    if (!built_in) cart_files_open(&program->files, argument, type == PROGRAM_LUA);
    return program;
}

static void set_code(Program *program, CartCode *code) {
    visit_includes(program, add_stamp, &program->code_stamp);
    if (!code) return;
    program->code = code;
    program->is_loaded = true;
    program->report.error = (LoadError){""};
}

// The files are stamped before they are read, so that a change in between is not missed.
HostBuild *program_start_build(Program *program) {
    visit_sources(program, add_stamp, &program->code_stamp);
    return host_start_build(program->argument);
}

bool program_finish_build(Program *program, HostBuild *build, bool waits) {
    CartCode *code;
    if (!host_finish_build(build, waits, &code, &program->report)) return false;
    set_code(program, code);
    return true;
}

static CartCode *load_lua(Program *program, const char *text) {
    size_t size = text ? strlen(text) : 0;
    char *data =
        text ? NULL : file_read(program->argument, CART_LIMIT, &size, &program->report.error);
    Bytes file = {text ? text : data, size};
    cartridge_decode_image = host_decode_image;
    CartCode *code = file.data ? LUA_CARTS.load(program->argument, file, &program->report) : NULL;
    free(data);
    return code;
}

bool program_load(Program *program, const char *text) {
    if (program->is_loaded) return true;
    if (program->type == PROGRAM_C)
        return program_finish_build(program, program_start_build(program), true) &&
               program->is_loaded;
    visit_sources(program, add_stamp, &program->code_stamp);
    if (program->type == PROGRAM_LUA) {
        set_code(program, load_lua(program, text));
    } else {
        program->opened_text =
            file_read(program->argument, SAVE_LIMIT, NULL, &program->report.error);
        program->is_loaded = program->opened_text;
    }
    return program->is_loaded;
}

const StateLayout *program_layout(Program *program) {
    if (program->has_read_layout || !program->is_loaded) return &program->layout;
    Bytes compiled = program->code->compiled;
    if (program->built_in)
        compiled = embedded_file(temp_text("layouts/%s", program->built_in->name));
    program->layout = layout_read(compiled);
    program->has_read_layout = true;
    return &program->layout;
}

void program_free(Program *program) {
    if (!program) return;
    layout_free(&program->layout);
    if (program->code != &program->linked_in) program->code->kind->unload(program->code);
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
