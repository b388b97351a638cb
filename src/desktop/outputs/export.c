#include "desktop/outputs/export.h"

#include "desktop/compile/side_module.h"
#include "desktop/files/png.h"
#include "desktop/outputs/bundle.h"
#include "desktop/outputs/template.h"
#include "runtime/formats/rewrite.h"
#include "runtime/lua/lua_cart.h"
#include "studio/lesson/c_source.h"
#include "studio/session/run.h"

#include <stdlib.h>
#include <string.h>

enum { TRIAL_FRAMES = 600, MODULE_LIMIT = 64 * MEGABYTE };

static Bytes part_named(const char *name) {
    return embedded_file(temp_text("export/%s", name));
}

// ---- A C cart's module

static bool add_compiled(Buffer *page, const char *path, LoadError *error) {
    size_t size;
    char *module = side_module_build(path, &size, error);
    if (module) buffer_add_base64(page, (Bytes){module, size});
    free(module);
    return module;
}

// ---- A user's assets

// A cart may load a file at any time, so every text in its source is tried as the name of one.
static void try_names_in(const char *path, void *with) {
    Program *program = with;
    bool is_lua = program->files.has_only_modules;
    char *source = has_ending(path, ".c .h .lua")
                       ? file_read(path, MODULE_LIMIT, NULL, &(LoadError){""})
                       : NULL;
    const char *at = source ? source : "";
    for (Token token; (token = next_token(at, is_lua)).text.length; at += token.text.length) {
        if (token.kind != TOKEN_STRING || token.text.length < 3 || token.text.length > 200)
            continue;
        char *name = copy_slice((TextSlice){at + 1, token.text.length - 2});
        for (char *dot = strchr(name, '.'); is_lua && dot; dot = strchr(dot, '.')) *dot = '/';
        if (is_lua || strchr(base_name(name), '.'))
            cart_files_path(&program->files, temp_text("%s%s", name, is_lua ? ".lua" : ""));
        free(name);
    }
    free(source);
}

// A sample's name may be put together as the cart runs, so those beside it go along too.
static void try_sample(const char *path, void *with) {
    Program *program = with;
    if (has_ending(path, ".wav .ogg")) cart_files_path(&program->files, base_name(path));
}

static void note_sample_call(const char *path, void *found) {
    char *source = file_read(path, MODULE_LIMIT, NULL, &(LoadError){""});
    *(bool *)found |= source && strstr(source, "sample(format(");
    free(source);
}

// A page has no PNG decoder, so a picture goes as the text of its sheet.
static void add_asset(Buffer *page, Program *program, const char *name) {
    static uint8_t ram[RAM_SIZE];
    Bytes file = cart_files_find(&program->files, name, &(LoadError){""});
    char *sheet = NULL;
    memset(ram, 0, sizeof ram);
    if (ends_with(name, ".sprites") && is_png(file) &&
        png_read_sheet(name, file, ram, &(LoadError){""})) {
        sheet = rewrite_sprites("", ram, ram + RAM_PALETTE);
        file = (Bytes){sheet, strlen(sheet)};
    }
    if (file.data) bundle_add_file(page, temp_text("assets/%s", name), file);
    free(sheet);
}

static void add_own_assets(Buffer *page, Run *run) {
    Program *program = run->program;
    input_log_add_random(&run->timeline->inputs, 1, TRIAL_FRAMES);
    timeline_seek(run->timeline, TRIAL_FRAMES);
    bool builds_names = false;
    program_visit_code(program, note_sample_call, &builds_names);
    if (builds_names) folder_visit(program->files.folder, try_sample, program);
    program_visit_code(program, try_names_in, program);
    for (int i = 0; i < program->files.count; i++)
        add_asset(page, program, program->files.assets[i].name);
    // A copy of a game goes on using the built-in one's further files, such as its tracks.
    const char *stem = program_asset_stem(program);
    const BuiltIn *original = built_in_named(temp_text("%.*s", (int)strcspn(stem, "/"), stem));
    for (const EmbeddedFile *file = embedded_files(); original && file->path; file++) {
        if (starts_with(file->path, "assets/") && built_in_owns(original, file->path))
            add_asset(page, program, file->path + strlen("assets/"));
    }
}

// ---- The page

static void add_bundle(Buffer *page, Run *run) {
    const Program *program = run->program;
    Buffer members = {0};
    bundle_begin(page, program->name);
    if (program->built_in) {
        bundle_add_built_in(page, program->built_in);
    } else {
        add_own_assets(page, run);
    }
    if (program->kind == &LUA_CARTS) {
        Buffer binary = {0};
        TextSlice stem = file_stem(program->argument);
        const char *name = temp_text("%.*s.tic", stem.length, stem.start);
        lua_cart_write(program->code, &binary);
        bundle_add_file(page, name, (Bytes){binary.data, binary.size});
        buffer_add_text(&members, ",\"lua\":");
        buffer_add_json_text(&members, name);
        free(binary.data);
    }
    if (program->opened_text) {
        buffer_add_text(&members, ",\"opens\":{\"name\":");
        buffer_add_json_text(&members, base_name(program->argument));
        buffer_add_text(&members, ",\"text\":");
        buffer_add_json_text(&members, program->opened_text);
        buffer_add_text(&members, "}");
    }
    bundle_end(page, buffer_text(&members));
    free(members.data);
}

static bool write_page(Buffer *page, Run *run, LoadError *error) {
    const Program *program = run->program;
    const char *title = program->code->cart->title;
    bool is_lua = program->kind == &LUA_CARTS;
    const char *console = is_lua ? "console-lua" : "console";
    Buffer cart = {0};
    buffer_add_text(&cart, "{\"bundle\":");
    add_bundle(&cart, run);
    buffer_add_text(&cart, ",\"console\":");
    buffer_add_base64(&cart, part_named(temp_text("%s.wasmz", console)));
    if (!is_lua) buffer_add_text(&cart, ",\"cart\":");
    if (program->built_in)
        buffer_add_base64(&cart, part_named(temp_text("carts/%s.wasmz", program->name)));
    bool good = is_lua || program->built_in || add_compiled(&cart, program->argument, error);
    buffer_add_text(&cart, "}");
    const TemplateValue values[] = {
        {"title", title ? title : program->name},
        {"style", part_named("player.css").data},
        {"notices", part_named(temp_text("%s.notices", console)).data},
        {"cart", cart.data},
        {"script", part_named("export.js").data},
        {0},
    };
    template_fill(page, part_named("page.html").data, values);
    free(cart.data);
    return good;
}

static void ignore(const char *text) {
    (void)text;
}

// A cart that cannot even start would only fail again in front of a friend.
static bool starts_well(Run *run, LoadError *error) {
    timeline_step(run->timeline);
    return !run->timeline->failed || load_fail(error, "%.1000s", run->timeline->machine.failure);
}

bool export_page(const char *cart, const char *path, LoadError *error) {
    if (!part_named("page.html").data) {
        return load_fail(error, "warmwheels: this build cannot export; run 'make setup web', and "
                                "install again if you had installed it");
    }
    bool is_file = !built_in_named(cart) && program_opener(cart);
    RunOptions options = {.listener = ignore, .sets = {"check=yes"}, .set_count = is_file};
    Run *run = run_open(cart, &options, error);
    if (!run) return false;
    Buffer page = {0};
    bool good = starts_well(run, error) && write_page(&page, run, error) &&
                program_allows_output(run->program, path, error) &&
                file_write(path, (Bytes){page.data, page.size}, error);
    run_close(run);
    free(page.data);
    return good;
}
