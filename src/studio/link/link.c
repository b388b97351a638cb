#include "studio/link/link.h"

#include "studio/link/base64.h"
#include "studio/link/compression.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char DAMAGED[] = "This link is cut short or damaged. Ask its sender for it again.";

void link_free(Link *link) {
    for (int i = 0; i < link->file_count; i++) {
        free(link->files[i].path);
        free(link->files[i].bytes.data);
    }
    free(link->files);
    free(link->cart);
    free(link->title);
    free(link->module.data);
    free(link->recording.data);
    *link = (Link){0};
}

// ---- Files

static bool is_short_line(const char *text) {
    for (const char *at = text; *at; at++) {
        if (iscntrl((unsigned char)*at)) return false;
    }
    return strlen(text) <= LINK_PATH_LIMIT;
}

// A compiler would take a name that begins with '-' or '@' for an option.
static bool is_safe_path(const char *path) {
    if (!is_short_line(path) || strpbrk(path, "\\:")) return false;
    for (const char *part = path;; part = strchr(part, '/') + 1) {
        if (!*part || strchr("/.-@", *part)) return false;
        if (!strchr(part, '/')) return true;
    }
}

const LinkFile *link_file(const Link *link, const char *path) {
    for (int i = 0; i < link->file_count; i++) {
        if (strcasecmp(link->files[i].path, path) == 0) return &link->files[i];
    }
    return NULL;
}

bool link_add_file(Link *link, const char *path, Bytes bytes, LoadError *error) {
    if (!is_safe_path(path)) {
        return load_fail(error,
                         "%s: a link cannot hold this name; keep the file inside the cart's "
                         "folder, begin its name with a letter, and leave out ':' and '\\'",
                         path);
    }
    if (link_file(link, path))
        return load_fail(error, "%s: another file's name differs only in case; rename one", path);
    if (link->file_count == LINK_FILE_LIMIT)
        return load_fail(error, "A link holds at most %d files.", LINK_FILE_LIMIT);
    link->files = grow_array(link->files, link->file_count, sizeof *link->files);
    LinkFile *file = &link->files[link->file_count++];
    *file = (LinkFile){.path = copy_text(path)};
    buffer_add(&file->bytes, bytes.data, bytes.size);
    buffer_text(&file->bytes);
    return true;
}

// A link names a file that can be opened, or else has C code.
static bool is_complete(const Link *link) {
    if (!link->cart || !is_safe_path(link->cart) || strchr(link->cart, '/')) return false;
    if (link->title && !is_short_line(link->title)) return false;
    const LinkFile *main_file = link_file(link, link->cart);
    if (main_file) {
        return strcmp(main_file->path, link->cart) == 0 &&
               has_ending(link->cart, ".lua .tic .png .track .ghost");
    }
    for (int i = 0; i < link->file_count; i++) {
        if (ends_with(link->files[i].path, ".c")) return true;
    }
    return false;
}

// ---- Writing

static void add_record(Buffer *out, const char *kind, const char *name, Buffer contents) {
    buffer_printf(out, "%s %zu %s\n", kind, contents.size, name);
    buffer_add(out, contents.data, contents.size);
}

static void add_records(Buffer *out, const Link *link) {
    add_record(out, "cart", link->cart, (Buffer){0});
    if (link->title) add_record(out, "title", link->title, (Buffer){0});
    for (int i = 0; i < link->file_count; i++)
        add_record(out, "file", link->files[i].path, link->files[i].bytes);
    if (link->recording.size)
        add_record(out, "recording", temp_text("%d", link->frame), link->recording);
    if (link->module.size) add_record(out, "module", "wasm", link->module);
}

bool link_write(const Link *link, const char *site, Buffer *out, LoadError *error) {
    if (!is_complete(link)) {
        return load_fail(error,
                         "A link cannot hold this cart's name or title. Give it a plain one of at "
                         "most %d bytes.",
                         LINK_PATH_LIMIT);
    }
    Buffer records = {0}, packed = {0};
    size_t start = out->size;
    add_records(&records, link);
    bool good = compression_pack((Bytes){records.data, records.size}, &packed, error);
    buffer_printf(out, "%s%s%s#%d.", site, ends_with(site, "/") ? "" : "/",
                  has_ending(link->cart, ".track .ghost") ? "race.html" : "play.html",
                  LINK_VERSION);
    base64_write(out, (Bytes){packed.data, packed.size}, BASE64_URL_DIGITS);
    if (good && (records.size > LINK_UNPACKED_LIMIT || out->size - start > LINK_LIMIT)) {
        good = load_fail(error,
                         "This cart is too large for a link, which holds %d MB in at most %d "
                         "characters. Export it as a web page instead.",
                         LINK_UNPACKED_LIMIT / MEGABYTE, LINK_LIMIT);
    }
    free(records.data);
    free(packed.data);
    return good;
}

// ---- Reading

// Gives -1 unless the text begins with a number of at most 8 digits, and then a given character.
static int read_count(const char **text, char then) {
    size_t length = strspn(*text, "0123456789");
    if (length == 0 || length > 8 || (*text)[length] != then) return -1;
    int count = (int)strtol(*text, NULL, 10);
    *text += length + (then != '\0');
    return count;
}

static bool read_record(Link *link, TextSlice kind, const char *name, Bytes contents) {
    if (slice_is(kind, "file")) return link_add_file(link, name, contents, &(LoadError){""});
    if (slice_is(kind, "cart")) {
        replace_text(&link->cart, copy_text(name));
    } else if (slice_is(kind, "title")) {
        replace_text(&link->title, copy_text(name));
    } else if (slice_is(kind, "module")) {
        buffer_add(&link->module, contents.data, contents.size);
    } else if (slice_is(kind, "recording")) {
        link->frame = read_count(&name, '\0');
        buffer_add(&link->recording, contents.data, contents.size);
    } else {
        return false;
    }
    return link->frame >= 0;
}

bool link_read_records(Link *link, Bytes records, LoadError *error) {
    bool good = true;
    for (size_t at = 0; good && at < records.size;) {
        const char *start = records.data + at;
        const char *end = memchr(start, '\n', records.size - at);
        if (!end) return load_fail(error, "%s", DAMAGED);
        char *line = copy_slice((TextSlice){start, (int)(end - start)});
        TextSlice kind = {line, (int)strcspn(line, " ")};
        const char *name = line + kind.length + (line[kind.length] == ' ');
        int size = read_count(&name, ' ');
        at += (size_t)(end - start) + 1;
        good = size >= 0 && (size_t)size <= records.size - at &&
               read_record(link, kind, name, (Bytes){end + 1, (size_t)size});
        at += (size_t)max_int(size, 0);
        free(line);
    }
    return (good && is_complete(link)) || load_fail(error, "%s", DAMAGED);
}

bool link_read(Link *link, const char *text, LoadError *error) {
    const char *at = strchr(text, '#') ? strchr(text, '#') + 1 : text;
    int version = read_count(&at, '.');
    if (version < 1)
        return load_fail(error, "This link holds no cart. Copy all of it, up to its very end.");
    if (version > LINK_VERSION) {
        return load_fail(error,
                         "This link was made by a newer Warm Wheels: its format is version %d, "
                         "and this one reads up to %d.",
                         version, LINK_VERSION);
    }
    Buffer packed = {0}, records = {0};
    base64_read(&packed, at, BASE64_URL_DIGITS);
    load_fail(error, "%s", DAMAGED);
    bool good = compression_unpack((Bytes){packed.data, packed.size}, LINK_UNPACKED_LIMIT, &records,
                                   error) &&
                link_read_records(link, (Bytes){records.data, records.size}, error);
    if (records.size > LINK_UNPACKED_LIMIT) {
        load_fail(error, "This link unpacks to more than the limit of %d MB.",
                  LINK_UNPACKED_LIMIT / MEGABYTE);
    }
    if (good) *error = (LoadError){""};
    free(packed.data);
    free(records.data);
    return good;
}
