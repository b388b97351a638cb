// NOLINTNEXTLINE(bugprone-reserved-identifier): glibc shows dladdr only with this
#define _GNU_SOURCE

#include "desktop/compile/library.h"

#include "desktop/files/files.h"
#include "studio/playback/line_table.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <unwind.h>

// ---- The line that is running

typedef struct {
    const Library *library;
    char *site;
    size_t size;
    int calls_left; // a damaged stack may have no end
    bool is_found;
} LineSearch;

static _Unwind_Reason_Code try_call(struct _Unwind_Context *call, void *with) {
    LineSearch *search = with;
    const Library *library = search->library;
    int was_interrupted = 0; // if not, the address is that of the instruction after a call
    uintptr_t address = _Unwind_GetIPInfo(call, &was_interrupted);
    address -= !was_interrupted;
    search->is_found = address - (uintptr_t)library->text.bytes < library->text.size &&
                       line_table_find(library->line_table, address - (uintptr_t)library->base,
                                       search->site, search->size);
    return search->is_found || --search->calls_left == 0 ? _URC_END_OF_STACK : _URC_NO_REASON;
}

// Walking a damaged stack can crash too. The report of that crash comes here again, and gives up.
// NOLINTNEXTLINE(readability-non-const-parameter): try_call writes the site
static bool find_line(const CartModule *module, char *site, size_t size) {
    static volatile bool is_walking;
    LineSearch search = {(const Library *)module, site, size, .calls_left = 64};
    is_walking = !is_walking;
    if (is_walking) _Unwind_Backtrace(try_call, &search);
    is_walking = false;
    return search.is_found;
}

// ---- The library's parts

#ifdef __APPLE__

#include <mach-o/getsect.h>

static void find_parts(Library *library, const char *path) {
    (void)path;
    unsigned long size = 0;
    library->text.bytes = getsegmentdata((void *)library->base, "__TEXT", &size);
    library->text.size = size;
}

#else

#include <link.h>

// The file is the linker's, and dlopen has accepted it. A section that it lacks is all zeros.
static ElfW(Shdr) section_named(const char *file, const char *name) {
    const ElfW(Ehdr) *header = (const void *)file;
    const ElfW(Shdr) *sections = (const void *)(file + header->e_shoff);
    for (int i = 0; i < header->e_shnum; i++) {
        const char *names = file + sections[header->e_shstrndx].sh_offset;
        if (strcmp(names + sections[i].sh_name, name) == 0) return sections[i];
    }
    return (ElfW(Shdr)){0};
}

static bool calls_malloc(const char *file) {
    ElfW(Shdr) names = section_named(file, ".dynstr");
    for (size_t at = 0; at < names.sh_size; at += strlen(file + names.sh_offset + at) + 1) {
        const char *name = file + names.sh_offset + at;
        if (starts_with(name, "__wrap_") && ends_with(name, "alloc")) return true;
    }
    return false;
}

static void find_parts(Library *library, const char *path) {
    size_t size;
    char *file = file_read(path, (size_t)1024 * MEGABYTE, &size, &(LoadError){""});
    if (!file) return;
    ElfW(Shdr) text = section_named(file, ".text"), lines = section_named(file, ".debug_line");
    ElfW(Shdr) data = section_named(file, ".data"), zeros = section_named(file, ".bss");
    size_t into_page = text.sh_addr % (size_t)sysconf(_SC_PAGESIZE);
    library->text =
        (CartMemory){library->base + text.sh_addr - into_page, into_page + text.sh_size};
    library->module.variables =
        (CartMemory){library->base + data.sh_addr, zeros.sh_addr + zeros.sh_size - data.sh_addr};
    library->module.uses_heap = calls_malloc(file);
    library->file = (Bytes){file, size};
    library->line_table = (Bytes){file + lines.sh_offset, lines.sh_size};
}

#endif

void library_inspect(Library *library, const Cart *cart) {
    library->module = (CartModule){.has_whole_libc = true, .find_line = find_line};
    Dl_info found;
    if (!dladdr(cart, &found)) return;
    library->base = found.dli_fbase;
    find_parts(library, found.dli_fname);
}

void library_free(Library *library) {
    heap_close(&library->module.heap);
    free((char *)library->file.data);
}
