// The help for each call, from the comments of the headers that a cart sees.
#include "tools/tables/tables.h"

#include "runtime/base/embedded.h"
#include "studio/lesson/api_help.h"
#include "studio/lesson/c_source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    ApiEntry *entries;
    int count;
} Entries;

// A header as it is read, a statement at a time.
typedef struct {
    Entries *found;
    Buffer comment;   // the latest one, which holds until an empty line
    Buffer arguments; // of the latest function or struct of arguments
} Reading;

// With no arguments it is no call.
static void add_entry(Entries *found, TextSlice name, const char *arguments, const char *comment) {
    if (!name.length || starts_with(name.start, "cart_") || starts_with(name.start, "CART_"))
        return;
    found->entries = grow_array(found->entries, found->count, sizeof(ApiEntry));
    char *usage =
        arguments ? new_text("%.*s(%s)", name.length, name.start, arguments) : copy_slice(name);
    found->entries[found->count++] = (ApiEntry){copy_slice(name), usage, copy_text(comment)};
}

// The name that ends each declaration from a place up to a closing bracket, with commas between.
static void read_names(Buffer *names, const char *at, char closing) {
    names->size = 0;
    buffer_text(names);
    TextSlice last = {0};
    for (Token token; *at; at += token.text.length) {
        token = next_token(at, false);
        if (token.kind == TOKEN_NAME || token.kind == TOKEN_CALL) last = token.text;
        if (token.kind != TOKEN_OTHER || (*at != ',' && *at != ';' && *at != closing)) continue;
        if (last.length && !starts_with(last.start, "CART_"))
            buffer_printf(names, "%s%.*s", names->size ? ", " : "", last.length, last.start);
        last.length = 0;
        if (*at == closing) return;
    }
}

static void read_enum(Reading *reading, const char *body) {
    Buffer names = {0};
    read_names(&names, body, '}');
    for (const char *at = names.data; *at; at += strspn(at, ", ")) {
        TextSlice name = {at, (int)strcspn(at, ",")};
        add_entry(reading->found, name, NULL, "");
        at += name.length;
    }
    free(names.data);
}

// A macro of cart.h follows the function that it calls, which in turn follows the struct that it
// takes.
static void read_line(Reading *reading, const char *line, TextSlice text) {
    const char *bracket = memchr(line, '(', (size_t)text.length);
    const char *brace = memchr(line, '{', (size_t)text.length);
    const char *comment = buffer_text(&reading->comment);
    if (starts_with(line, "#define ") && bracket && islower((unsigned char)line[8])) {
        if (bracket[1] != '.') read_names(&reading->arguments, bracket + 1, ')');
        add_entry(reading->found, name_ending_at(line, bracket), reading->arguments.data, comment);
    } else if (starts_with(line, "typedef struct {")) {
        read_names(&reading->arguments, brace + 1, '}');
    } else if ((starts_with(line, "enum") || starts_with(line, "typedef enum")) && brace) {
        read_enum(reading, brace + 1);
    } else if (starts_with(line, "} ") && !starts_with(line, "} Cart")) {
        add_entry(reading->found, (TextSlice){line + 2, (int)strcspn(line + 2, ";")}, NULL,
                  comment);
    } else if (bracket && (isalpha((unsigned char)*line) || *line == '_')) {
        bool takes_struct = starts_with(bracket + strcspn(bracket, "*)"), "*call)");
        if (!takes_struct) read_names(&reading->arguments, bracket + 1, ')');
        add_entry(reading->found, name_ending_at(line, bracket), buffer_text(&reading->arguments),
                  comment);
    }
}

static void read_header(Entries *found, const char *header) {
    Reading reading = {.found = found};
    bool follows_comment = false;
    for (const char *line = header; *line; line += *line == '\n') {
        TextSlice text = {line, (int)strcspn(line, "\n")};
        bool is_comment = starts_with(line, "// ") && !starts_with(line, "// ----");
        if (text.length == 0 || (is_comment && !follows_comment)) {
            reading.comment.size = 0;
            buffer_text(&reading.comment);
        }
        if (is_comment) {
            buffer_printf(&reading.comment, "%s%.*s", follows_comment ? " " : "", text.length - 3,
                          line + 3);
        } else {
            read_line(&reading, line, text);
        }
        follows_comment = is_comment;
        line += text.length;
    }
    free(reading.comment.data);
    free(reading.arguments.data);
}

// Each line is "name(arguments) comment".
static void read_lua_calls(Entries *found, const char *text) {
    TextReader reader = text_open("", text ? text : "", &(LoadError){""});
    while (text_next_line(&reader)) {
        char *line = copy_slice(text_rest(&reader));
        char *open = strchr(line, '(');
        char *close = strchr(line, ')');
        if (open && close) {
            *close = '\0';
            add_entry(found, name_ending_at(line, open), open + 1,
                      close + 1 + strspn(close + 1, " "));
        }
        free(line);
    }
}

static int compare_names(const void *one, const void *other) {
    return strcmp(((const ApiEntry *)one)->name, ((const ApiEntry *)other)->name);
}

void write_help(bool is_lua) {
    Entries found = {0};
    if (is_lua) read_lua_calls(&found, embedded_file("assets/lua_calls.txt").data);
    for (const EmbeddedFile *file = embedded_files(); !is_lua && file->path; file++) {
        bool is_internal = has_ending(file->path, "/site.h /trial.h /scene.h");
        if (starts_with(file->path, "src/") && ends_with(file->path, ".h") && !is_internal)
            read_header(&found, file->bytes.data);
    }
    if (found.count) qsort(found.entries, (size_t)found.count, sizeof(ApiEntry), compare_names);
    Buffer table = {0};
    for (int i = 0; i < found.count; i++) {
        const ApiEntry *entry = &found.entries[i];
        buffer_printf(&table, "%s\t%s\t%s\n", entry->name, entry->usage, entry->comment);
        free(entry->name);
        free(entry->usage);
        free(entry->comment);
    }
    free(found.entries);
    write_table("help", is_lua ? "lua" : "c", buffer_text(&table));
}
