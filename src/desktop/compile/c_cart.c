// NOLINTNEXTLINE(bugprone-reserved-identifier): glibc shows dl_iterate_phdr only with this
#define _GNU_SOURCE

#include "desktop/compile/c_cart.h"

#include "desktop/compile/compiler.h"
#include "desktop/files/files.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// The checks stop a bad index before it can harm the console, and so does the stand-in for exit.
static const char COMPILE_FLAGS[] =
    "-std=c11 -O1 -ffp-contract=off -fPIC -pipe -Wall -Werror=implicit-function-declaration "
    "-Werror=int-conversion -Werror=incompatible-pointer-types -fdiagnostics-color=never "
    "-fsanitize=bounds,null,nonnull-attribute,integer-divide-by-zero -fno-sanitize-recover=bounds "
    "-Dexit=cart_refuse_exit";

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
    void *library;
    char *text; // the pages that hold its machine code
    size_t text_size;
} CompiledCart;

#ifdef __APPLE__

#include <mach-o/getsect.h>

static const char LINK_FLAGS[] = "-shared -fPIC -w -undefined dynamic_lookup";
static const bool CC_IS_CLANG = true;

static void find_text(CompiledCart *compiled) {
    Dl_info found;
    unsigned long size = 0;
    if (dladdr(compiled->code.cart, &found))
        compiled->text = (char *)getsegmentdata(found.dli_fbase, "__TEXT", &size);
    compiled->text_size = size;
}

#else

#include <link.h>

// Without -Bsymbolic a cart's own `wait` would call libc's.
static const char LINK_FLAGS[] = "-shared -fPIC -w -Wl,-Bsymbolic";
static const bool CC_IS_CLANG = false;

static int note_text(struct dl_phdr_info *object, size_t size, void *with) {
    (void)size;
    CompiledCart *compiled = with;
    Dl_info found;
    if (!dladdr(compiled->code.cart, &found) || strcmp(found.dli_fname, object->dlpi_name) != 0)
        return 0;
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    for (int i = 0; i < object->dlpi_phnum; i++) {
        const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_X)) continue;
        compiled->text = (char *)found.dli_fbase + segment->p_vaddr / page * page;
        compiled->text_size = segment->p_memsz + segment->p_vaddr % page;
    }
    return 1;
}

static void find_text(CompiledCart *compiled) {
    dl_iterate_phdr(note_text, compiled);
}

#endif

// A compiled cart is safe to leave wherever its own code is running, and libc's is not. So its code
// is made unrunnable: at its next instruction, however soon that comes, there is a fault.
static void interrupt(const CartCode *code) {
    const CompiledCart *compiled = (const CompiledCart *)code;
    mprotect(compiled->text, compiled->text_size, PROT_READ);
}

static void resume(const CartCode *code) {
    const CompiledCart *compiled = (const CompiledCart *)code;
    mprotect(compiled->text, compiled->text_size, PROT_READ | PROT_EXEC);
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
    compiled->library = library;
    void *trial = dlsym(library, "warmwheels_trial");
    memcpy(&compiled->code.trial, &trial, sizeof trial); // C has no cast for that
    find_text(compiled);
    return &compiled->code;
}

static bool link_library(Build *build, const char *compiler) {
    arguments_add(&build->objects, "%s/handlers.c", build->temp_dir);
    const char *handlers = build->objects.words[build->objects.count - 1];
    char *command = new_text("%s %s", compiler, LINK_FLAGS);
    bool good =
        file_write_quickly(handlers, (Bytes){HANDLERS, strlen(HANDLERS)}, &build->report->error) &&
        build_link(build, command, "-lm", "cart.so");
    free(command);
    return good;
}

// clang's check for null misses `nothing[3]`, since the sum is no longer null. gcc's does not.
static const char *extra_checks(const char *compiler) {
    return CC_IS_CLANG || strstr(compiler, "clang") ? "-fsanitize=pointer-overflow" : "";
}

static CartCode *load(const char *path, Bytes file, LoadReport *report) {
    (void)file;
    const char *compiler = getenv("CC");
    if (!compiler || !compiler[strspn(compiler, " \t")]) compiler = "cc";
    char *command = new_text("%s %s %s", compiler, COMPILE_FLAGS, extra_checks(compiler));
    Build build;
    bool good = build_begin(&build, path, "install gcc or clang, or set CC", report) &&
                build_compile(&build, command, true) && link_library(&build, compiler);
    CartCode *code = good ? open_library(&build) : NULL;
    build_end(&build);
    free(command);
    return code;
}

static void unload(CartCode *code) {
    CompiledCart *compiled = (CompiledCart *)code;
    dlclose(compiled->library);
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
