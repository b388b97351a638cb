#include "desktop/compile/side_module.h"

#include "desktop/compile/compiler.h"
#include "desktop/files/files.h"
#include "runtime/base/embedded.h"

#include <stdlib.h>
#include <string.h>

enum { MODULE_LIMIT = 64 * MEGABYTE };

// The build lists the console's exports here, each between spaces.
static const char EXPORTS[] = "export/console_exports.txt";

static bool console_provides(const char *name) {
    const char *list = embedded_file(EXPORTS).data;
    return strstr(list, temp_text(" %s ", name)) || strstr(list, temp_text(" __wrap_%s ", name));
}

// A side module may leave any name to be found later. Linked as a program, it has them listed.
static bool check_imports(Build *build) {
    static const char MISSING[] = "undefined symbol: ";
    build_link(build, "wasm-ld --no-entry --export-all --error-limit=0", "", "alone.wasm");
    const char *output = buffer_text(&build->report->messages);
    for (const char *at = strstr(output, MISSING); at; at = strstr(at, MISSING)) {
        at += strlen(MISSING);
        const char *name = temp_text("%.*s", (int)strcspn(at, "\n"), at);
        if (console_provides(name)) continue;
        return load_fail(&build->report->error,
                         "%s: it uses '%s', which a cart in a browser cannot; of libc there is "
                         "only what docs/sharing.md lists",
                         build->path, name);
    }
    return true;
}

char *side_module_build(const char *path, ModuleUse use, size_t *size, LoadError *error) {
    if (!embedded_file(EXPORTS).data) {
        load_fail(error,
                  "warmwheels: this build cannot compile C for a page; run 'make setup web', "
                  "and install again if you had installed it");
        return NULL;
    }
    LoadReport report = {0};
    Build build;
    bool is_for_link = use == MODULE_FOR_LINK;
    bool good = build_begin(&build, path, FOR_EXPORT, &report) &&
                build_compile(&build, "clang -w " EXPORT_FLAGS) &&
                build_link(&build, "wasm-ld " SIDE_MODULE_LINK, is_for_link ? "--strip-all" : "",
                           "cart.wasm") &&
                check_imports(&build) && (is_for_link || build_compress(&build, "cart.wasm"));
    char *module = NULL;
    if (good) {
        const char *file = temp_text("%s/cart.wasm%s", build.temp_dir, is_for_link ? "" : "z");
        module = file_read(file, MODULE_LIMIT, size, &report.error);
    }
    if (!module) *error = report.error;
    if (!module && strstr(error->message, ".h' file not found"))
        load_fail(error, "%.800s; an export needs the headers of wasi-libc", report.error.message);
    build_end(&build);
    free(report.messages.data);
    free(report.includes.data);
    return module;
}
