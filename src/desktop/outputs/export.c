#include "desktop/outputs/export.h"

#include "desktop/compile/side_module.h"
#include "desktop/outputs/bundle.h"
#include "desktop/outputs/run.h"
#include "desktop/outputs/template.h"
#include "runtime/formats/rewrite.h"
#include "runtime/formats/tic_sections.h"
#include "runtime/lua/lua_cart.h"
#include "studio/project/manifest.h"
#include "studio/project/sheet_image.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { TRIAL_FRAMES = 600, MODULE_LIMIT = 64 * MEGABYTE };

static Bytes part_named(const char *name) {
    return embedded_file(temp_text("export/%s", name));
}

// ---- A C cart's module

static bool add_compiled(Buffer *page, const char *path, LoadError *error) {
    size_t size;
    char *module = side_module_build(path, MODULE_FOR_PAGE, &size, error);
    if (module) json_add_base64(page, "cart", (Bytes){module, size});
    free(module);
    return module;
}

// ---- A user's assets

// A page has no PNG decoder, so a picture goes as the text of its sheet.
static void add_asset(Buffer *page, const Run *run, const char *name) {
    Bytes file = cart_files_find(&run->session->program->files, name, &(LoadError){""});
    char *sheet = NULL;
    if (ends_with(name, ".sprites") && is_png(file)) {
        static uint8_t ram[RAM_SIZE];
        uint8_t palette[PALETTE_BYTES];
        memset(ram, 0, sizeof ram);
        console_write_palette(palette, run->timeline->palette);
        memcpy(ram + RAM_PALETTE, palette, PALETTE_BYTES);
        sheet_image_load(name, file, ram, &(LoadError){""});
        sheet = rewrite_sprites("", ram, palette);
        file = bytes_of_text(sheet);
    }
    json_add_base64(page, temp_text("assets/%s", name), file);
    free(sheet);
}

// A short run on random input can show that the code asks for a file that the rule leaves out.
static void report_files(Run *run, const Manifest *manifest, Buffer *report) {
    CartFiles *files = &run->session->program->files;
    input_log_add_random(&run->timeline->inputs, 1, TRIAL_FRAMES);
    timeline_seek(run->timeline, TRIAL_FRAMES);
    for (int i = 0; i < manifest->count; i++) {
        const AssetFile *asset = cart_files_look_up(files, manifest->names[i]);
        const char *path = asset ? asset->path : NULL;
        buffer_printf(report, "  with %s%s\n", path ? path : manifest->names[i],
                      path ? "" : " (built in)");
    }
    Buffer warnings = {0};
    buffer_add(&warnings, manifest->warnings.data, manifest->warnings.size);
    for (const AssetFile *asset = files->assets; asset < files->assets + files->count; asset++) {
        if (asset->path && !manifest_has(manifest, asset->name))
            buffer_printf(&warnings, "%s: the cart asks for it, but it is left out\n", asset->path);
    }
    if (warnings.size) {
        buffer_printf(report,
                      "warning: a file goes along if a call spells out its name or the start of "
                      "it, or if it is in an 'assets' folder beside the cart\n%s",
                      warnings.data);
    }
    free(warnings.data);
}

// ---- A TIC-80 cart

// Each module becomes a function that `require` finds, since the cart is one file.
static void add_modules(Buffer *text, CartFiles *files, const Manifest *manifest) {
    for (int i = 0; i < manifest->count; i++) {
        const char *name = manifest->names[i];
        size_t length = strlen(name) - strlen(ends_with(name, "/init.lua") ? "/init.lua" : ".lua");
        buffer_add_text(text, "package.preload[\"");
        for (size_t at = 0; at < length; at++) {
            bool is_plain = isalnum((unsigned char)name[at]) || name[at] == '/';
            buffer_printf(text, is_plain ? "%c" : "\\%03d",
                          name[at] == '/' ? '.' : (uint8_t)name[at]);
        }
        const char *module = cart_files_find(files, name, &(LoadError){""}).data;
        buffer_printf(text, "\"] = function(...)\n%s\nend\n", skip_byte_order_mark(module));
    }
}

static bool write_tic(Buffer *out, const Run *run, const Manifest *manifest, LoadError *error) {
    Program *program = run->session->program;
    Buffer text = {0};
    add_modules(&text, &program->files, manifest);
    buffer_printf(&text, "%s\n", program->code->source);
    tic_sections_write(&text, run->timeline->machine.loaded_banks); // these have a palette
    LoadReport report = {0};
    CartCode *code = LUA_CARTS.load("export.lua", (Bytes){text.data, text.size}, &report);
    free(text.data);
    if (!code) return load_fail(error, "%s: %.900s", program->argument, report.error.message);
    lua_cart_write(code, out);
    LUA_CARTS.unload(code);
    return true;
}

// ---- The page

static void add_bundle(Buffer *page, const Run *run, const Manifest *manifest) {
    const Program *program = run->session->program;
    bundle_begin(page, program->name);
    if (program->built_in) bundle_add_built_in(page, program->built_in);
    for (int i = 0; i < manifest->count; i++) add_asset(page, run, manifest->names[i]);
    const char *lua = NULL;
    if (program->type == PROGRAM_LUA) {
        Buffer binary = {0};
        TextSlice stem = file_stem(program->argument);
        lua = temp_text("%.*s.tic", stem.length, stem.start);
        lua_cart_write(program->code, &binary);
        json_add_base64(page, lua, (Bytes){binary.data, binary.size});
        free(binary.data);
    }
    json_close(page, "}");
    json_add_text(page, "palette", PALETTE_NAMES[run->timeline->palette]);
    if (!program->built_in) json_add_flag(page, "isUsers", true);
    if (lua) json_add_text(page, "lua", lua);
    if (program->opened_text) {
        json_add_raw(page, "opens", "{");
        json_add_text(page, "name", base_name(program->argument));
        json_add_text(page, "text", program->opened_text);
        json_close(page, "}");
    }
    json_close(page, "}");
}

static bool write_page(Buffer *page, const Run *run, const Manifest *manifest, LoadError *error) {
    const Program *program = run->session->program;
    const char *title = program->code->cart->title;
    bool is_lua = program->type == PROGRAM_LUA;
    const char *console = is_lua ? "console-lua" : "console";
    Buffer cart = {0};
    buffer_add_text(&cart, "{\"bundle\":");
    add_bundle(&cart, run, manifest);
    json_add_base64(&cart, "console", part_named(temp_text("%s.wasmz", console)));
    if (program->built_in)
        json_add_base64(&cart, "cart", part_named(temp_text("carts/%s.wasmz", program->name)));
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

// The file's name says what is written, so that no source file is ever replaced by a page.
static bool can_write(const Program *program, const char *path, LoadError *error) {
    if (ends_with(path, ".tic")) {
        return program->type == PROGRAM_LUA ||
               load_fail(error, "%s: TIC-80 runs only Lua carts; name an .html file", path);
    }
    if (!has_ending(path, ".html .htm") && !is_standard_output(path))
        return load_fail(error, "%s: name an .html file or, for a Lua cart, a .tic file", path);
    return part_named("page.html").data ||
           load_fail(error, "warmwheels: this build cannot export a page; run 'make setup web', "
                            "and install again if you had installed it");
}

bool export_cart(const char *cart, const char *path, const char *palette, Buffer *report,
                 LoadError *error) {
    bool is_file = !built_in_named(cart) && program_opener(cart);
    RunOptions options = {
        .listener = ignore, .palette = palette, .sets = {"check=yes"}, .set_count = is_file};
    Run *run = run_open(cart, &options, error);
    if (!run) return false;
    Program *program = run->session->program;
    Manifest manifest = program->built_in ? (Manifest){0} : manifest_of(program);
    Buffer out = {0};
    bool good = can_write(program, path, error) && starts_well(run, error) &&
                (ends_with(path, ".tic") ? write_tic : write_page)(&out, run, &manifest, error) &&
                program_allows_output(program, path, error) &&
                file_write(path, (Bytes){out.data, out.size}, error);
    if (good && !program->built_in) report_files(run, &manifest, report);
    manifest_free(&manifest);
    run_close(run);
    free(out.data);
    return good;
}
