#include "studio/project/manifest.h"

#include "runtime/cart/assets.h"
#include "studio/lesson/c_source.h"
#include "studio/storage/storage.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SOURCE_LIMIT = 16 * MEGABYTE, MAX_PATTERN = 256 };

typedef struct {
    Program *program;
    Manifest manifest;
    char **scanned; // the source files, by their paths
    int scanned_count;
} Search;

bool manifest_has(const Manifest *manifest, const char *name) {
    for (int i = 0; i < manifest->count; i++) {
        if (strcmp(manifest->names[i], name) == 0) return true;
    }
    return false;
}

void manifest_free(Manifest *manifest) {
    for (int i = 0; i < manifest->count; i++) free(manifest->names[i]);
    free(manifest->names);
    free(manifest->warnings.data);
}

static void scan_source(const char *path, void *context);

// Gives true if the file exists, and may belong to a cart.
static bool add_file(Search *search, const char *name) {
    Manifest *manifest = &search->manifest;
    CartFiles *files = &search->program->files;
    if (manifest_has(manifest, name)) return true;
    if (base_name(name)[0] == '.' || !cart_files_find(files, name, &(LoadError){""}).data)
        return false;
    manifest->names = grow_array(manifest->names, manifest->count, sizeof(char *));
    manifest->names[manifest->count++] = copy_text(name);
    const AssetFile *asset = cart_files_look_up(files, name);
    if (files->has_only_modules && asset && asset->path) scan_source(asset->path, search);
    return true;
}

// ---- Patterns, in which a star stands for any characters but a slash

static bool matches(const char *pattern, const char *name) {
    const char *after_star = NULL;
    const char *retry = NULL;
    while (*name) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = name;
        } else if (tolower((unsigned char)*pattern) == tolower((unsigned char)*name)) {
            pattern++;
            name++;
        } else if (after_star && *retry != '/') {
            pattern = after_star;
            name = ++retry;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}

typedef struct {
    Search *search;
    const char *pattern; // NULL takes every file
    size_t root_length;  // of the part of a path that is not part of the name
    bool has_found;
} FolderSearch;

static void add_if_matching(const char *path, void *context) {
    FolderSearch *look = context;
    const char *name = path + look->root_length;
    if (!is_folder(path) && (!look->pattern || matches(look->pattern, name)))
        look->has_found |= add_file(look->search, name);
}

// Gives true if the pattern matches any file.
static bool add_matching(Search *search, const char *pattern) {
    if (!strchr(pattern, '*')) return add_file(search, pattern);
    FolderSearch look = {.search = search, .pattern = pattern};
    int fixed = (int)strcspn(pattern, "*");
    while (fixed > 0 && pattern[fixed - 1] != '/') fixed--;
    char *root;
    for (int n = 0; (root = cart_files_place(&search->program->files, "", n)); n++) {
        char *folder = new_text("%s%.*s", root, fixed, pattern);
        folder[strlen(folder) - 1] = '\0';
        look.root_length = strlen(root);
        (strchr(pattern + fixed, '/') ? folder_visit_deeply
                                      : host_list_folder)(folder, add_if_matching, &look);
        free(folder);
        free(root);
    }
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        const char *name = file->path + strlen("assets/");
        if (starts_with(file->path, "assets/") && matches(pattern, name))
            look.has_found |= add_file(search, name);
    }
    return look.has_found;
}

// ---- Calls in the source

// Adds a string's characters to a pattern. In C's formats each conversion becomes a star, and in a
// module's name each dot a slash.
static void add_literal(Buffer *pattern, TextSlice string, bool is_lua) {
    for (int i = 1; i < string.length - 1; i++) {
        char character = string.start[i];
        if (character == '%') {
            while (i < string.length - 2 && !isalpha((unsigned char)string.start[i])) i++;
            character = '*';
        }
        buffer_add(pattern, is_lua && character == '.' ? "/" : &character, 1);
    }
}

// Reads a call's argument, and gives the pattern of the names that it can have. Each of a C call's
// strings is a name of its own, as in sample(hit ? "a.wav" : "b.wav"), and they get a line each.
static char *read_argument(const char *at, bool is_lua) {
    Buffer pattern = {0};
    int depth = 0;
    int format_depth = 0; // inside a format's brackets, only its first string counts
    for (Token token; (token = next_word(&at, is_lua)).text.length && pattern.size < MAX_PATTERN;) {
        char first = token.text.start[0];
        bool counts = !format_depth && (!is_lua || depth <= 1 || !pattern.size);
        if (token.kind == TOKEN_STRING && counts) {
            if (!is_lua && pattern.size) buffer_add_text(&pattern, "\n");
            add_literal(&pattern, token.text, is_lua);
            if (depth > 1 && memchr(token.text.start, '%', token.text.length)) format_depth = depth;
        } else if (is_lua && !strchr("().", first) && !format_depth) {
            buffer_add_text(&pattern, "*");
        }
        depth += (first == '(') - (first == ')');
        if (depth < format_depth) format_depth = 0;
        if (depth <= 0) break;
    }
    return buffer_text(&pattern);
}

// A pattern with nothing written out but an ending would take private neighbours along.
static bool add_named(Search *search, const char *pattern, bool is_lua) {
    bool is_sound = has_ending(pattern, ".wav .ogg");
    size_t stars = strspn(pattern, "*");
    if (!*pattern || (stars && (!pattern[stars] || (pattern[stars] == '.' && !is_sound))))
        return false;
    if (!is_lua) return add_matching(search, pattern);
    char *file = new_text("%s.lua", pattern);
    char *package = new_text("%s/init.lua", pattern);
    bool has_found = add_matching(search, file);
    if (!has_found || strchr(pattern, '*')) has_found |= add_matching(search, package);
    free(package);
    free(file);
    return has_found;
}

static void add_call(Search *search, const char *path, int line_number, char *patterns) {
    bool is_lua = search->program->type == PROGRAM_LUA;
    bool has_found = false;
    for (char *line = patterns, *end; line; line = end) {
        end = strchr(line, '\n');
        if (end) *end++ = '\0';
        has_found |= add_named(search, line, is_lua);
    }
    if (!has_found) {
        buffer_printf(&search->manifest.warnings, "%s:%d: %s\n", path, line_number,
                      patterns[strspn(patterns, "*")]
                          ? temp_text("no file was found for '%s'", patterns)
                          : "this call's file cannot be told from the code");
    }
}

// Gives the end of the lines that an "#if 0" at this place leaves out, or else the place itself.
static const char *skip_disabled(const char *at) {
    const char *rest = at;
    if (*at != '#') return at;
    rest += 1 + strspn(rest + 1, " \t");
    if (!starts_with(rest, "if 0")) return at;
    for (int depth = 1; depth > 0 && (rest = strchr(rest, '\n'));) {
        rest += strspn(rest, " \t\r\n");
        if (*rest != '#') continue;
        rest += 1 + strspn(rest + 1, " \t");
        depth += starts_with(rest, "if") - starts_with(rest, "endif");
        if (depth == 1 && starts_with(rest, "el")) break;
    }
    return rest ? rest : at + strlen(at);
}

char *manifest_next_call(const char **at, bool is_lua) {
    for (Token token; (token = next_word(at, is_lua)).text.length;) {
        const char *enabled = is_lua ? *at : skip_disabled(token.text.start);
        if (enabled > *at) *at = enabled;
        const char *ahead = *at;
        Token next = next_word(&ahead, is_lua);
        bool is_called = next.text.start[0] == '(' || (is_lua && next.kind == TOKEN_STRING);
        bool loads = is_lua ? slice_is(token.text, "require")
                            : slice_is(token.text, "asset") || slice_is(token.text, "sample");
        if (loads && is_called) return read_argument(*at, is_lua);
    }
    return NULL;
}

static void scan_text(Search *search, const char *path, const char *source) {
    const char *at = source;
    int line_number = 1;
    for (char *patterns;
         (patterns = manifest_next_call(&at, search->program->type == PROGRAM_LUA));) {
        for (; source < at; source++) line_number += *source == '\n';
        add_call(search, path, line_number, patterns);
        free(patterns);
    }
}

static void scan_source(const char *path, void *context) {
    Search *search = context;
    for (int i = 0; i < search->scanned_count; i++) {
        if (is_same_file(search->scanned[i], path)) return;
    }
    search->scanned = grow_array(search->scanned, search->scanned_count, sizeof(char *));
    char *own_path = search->scanned[search->scanned_count++] = copy_text(path);
    char *source = file_read(own_path, SOURCE_LIMIT, NULL, &(LoadError){""});
    if (source) scan_text(search, own_path, source);
    free(source);
}

static int compare_names(const void *one, const void *other) {
    return strcmp(*(char *const *)one, *(char *const *)other);
}

Manifest manifest_of(Program *program) {
    Search search = {.program = program};
    const char *stem = program_asset_stem(program);
    for (AssetKind kind = 0; *stem && kind < ASSET_KINDS; kind++)
        add_file(&search, temp_text("%s.%s", stem, ASSET_ENDINGS[kind]));

    char *assets = new_text("%s/assets", program->files.folder);
    bool is_lua = program->type == PROGRAM_LUA;
    size_t root_length = strlen(is_lua ? program->files.folder : assets) + 1;
    folder_visit_deeply(assets, add_if_matching,
                        &(FolderSearch){.search = &search, .root_length = root_length});
    free(assets);

    if (!is_lua) program_visit_code(program, scan_source, &search);
    if (is_lua && program->code->source)
        scan_text(&search, program->argument, program->code->source);
    for (int i = 0; i < search.scanned_count; i++) free(search.scanned[i]);
    free(search.scanned);
    if (search.manifest.count)
        qsort(search.manifest.names, search.manifest.count, sizeof(char *), compare_names);
    return search.manifest;
}
