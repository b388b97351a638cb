#include "desktop/compile/c_cart.h"

#include "desktop/compile/compiler.h"
#include "desktop/compile/library.h"
#include "desktop/files/files.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// Linked into each cart, in place of the compiler's own library of handlers.
static const char HANDLERS[] =
    "typedef __UINTPTR_TYPE__ Value;\n"
    "void cart_fault_index(void *, Value), cart_fault_division(void *, Value, Value),\n"
    "    cart_fault_pointer(void *, Value);\n"
    "#pragma GCC visibility push(hidden)\n"
    "void __ubsan_handle_out_of_bounds_abort(void *c, Value i) { cart_fault_index(c, i); }\n"
    "void __ubsan_handle_divrem_overflow(void *c, Value a, Value b) {\n"
    "    cart_fault_division(c, a, b);\n"
    "}\n"
    "void __ubsan_handle_type_mismatch_v1(void *c, Value p) { cart_fault_pointer(c, p); }\n"
    "void __ubsan_handle_nonnull_arg(void *c) { cart_fault_pointer(c, 0); }\n"
    "void __ubsan_handle_pointer_overflow(void *c, Value p, Value sum) {\n"
    "    cart_fault_pointer(c, p);\n"
    "}\n";

typedef struct {
    CartCode code; // first, so that a pointer to it is one to the whole
    void *handle;  // from dlopen
    Library library;
} CompiledCart;

CartModule *module_of(const CartCode *code) {
    return code->kind == &C_CARTS ? &((CompiledCart *)code)->library.module : NULL;
}

// A compiled cart is safe to leave wherever its own code is running, and libc's is not. So its code
// is made unrunnable: at its next instruction, however soon that comes, there is a fault.
static void interrupt(const CartCode *code) {
    const CompiledCart *compiled = (const CompiledCart *)code;
    mprotect(compiled->library.text.bytes, compiled->library.text.size, PROT_READ);
}

static void resume(const CartCode *code) {
    const CompiledCart *compiled = (const CompiledCart *)code;
    mprotect(compiled->library.text.bytes, compiled->library.text.size, PROT_READ | PROT_EXEC);
}

static void explain_failed_open(const Build *build, const char *file) {
    const char *why = dlerror();
    if (access(file, X_OK) != 0) {
        load_fail(&build->report->error,
                  "%s: programs cannot run from the temporary folder %.*s, which is mounted "
                  "noexec; set TMPDIR to another",
                  build->path, (int)(base_name(build->temp_dir) - build->temp_dir),
                  build->temp_dir);
    } else {
        load_fail(&build->report->error, "%s: %s", build->path,
                  starts_with(why, file) ? why + strlen(file) + 2 : why);
    }
}

static CartCode *open_library(const Build *build) {
    char *file = new_text("%s/cart.so", build->temp_dir);
    void *library = dlopen(file, RTLD_NOW);
    if (!library) explain_failed_open(build, file);
    free(file);
    if (!library) return NULL;

    const Cart *cart = dlsym(library, "warmwheels_cart");
    if (!cart) {
        load_fail(&build->report->error,
                  "%s: there is no cart in it; end it with CART(state, .tic = tic);", build->path);
        dlclose(library);
        return NULL;
    }
    CompiledCart *compiled = allocated(calloc(1, sizeof *compiled));
    compiled->code = (CartCode){.kind = &C_CARTS, .cart = cart};
    compiled->handle = library;
    void *trial = dlsym(library, "warmwheels_trial");
    memcpy(&compiled->code.trial, &trial, sizeof trial); // C has no cast for that
    library_inspect(&compiled->library, cart);
    compiled->code.compiled = compiled->library.file;
    return &compiled->code;
}

static bool link_library(Build *build, const char *compiler) {
    arguments_add(&build->objects, "%s/handlers.c", build->temp_dir);
    const char *handlers = build->objects.words[build->objects.count - 1];
    char *command = new_text("%s %s", compiler, DESKTOP_LINK);
    bool good =
        file_write_quickly(handlers, (Bytes){HANDLERS, strlen(HANDLERS)}, &build->report->error) &&
        build_link(build, command, "-lm", "cart.so");
    free(command);
    return good;
}

// `cc` may be either compiler, and each has its own words for the checks.
static bool compile(Build *build, const char *compiler) {
    char *macros = build_list_macros(build, compiler);
    if (!macros) return false;
    const char *checks = strstr(macros, "__clang__") ? DESKTOP_CLANG_FLAGS : DESKTOP_GCC_FLAGS;
    char *command = new_text("%s %s %s", compiler, DESKTOP_FLAGS, checks);
    bool good = build_compile(build, command);
    free(command);
    free(macros);
    return good;
}

static CartCode *load(const char *path, Bytes file, LoadReport *report) {
    (void)file;
    const char *compiler = getenv("CC");
    if (!compiler || !compiler[strspn(compiler, " \t")]) compiler = "cc";
    Build build;
    bool good = build_begin(&build, path, FOR_DESKTOP, report) && compile(&build, compiler) &&
                link_library(&build, compiler);
    CartCode *code = good ? open_library(&build) : NULL;
    build_end(&build);
    return code;
}

static void unload(CartCode *code) {
    CompiledCart *compiled = (CompiledCart *)code;
    library_free(&compiled->library);
    dlclose(compiled->handle);
    free(compiled);
}

const CartKind C_CARTS = {
    .instances = &NATIVE_INSTANCES,
    .endings = ".c",
    .load = load,
    .unload = unload,
    .interrupt = interrupt,
    .resume = resume,
    .may_hold_locks = true,
};
