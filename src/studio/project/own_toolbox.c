#include "studio/project/own_toolbox.h"

#include "runtime/cart/built_in.h"
#include "studio/lesson/c_source.h"
#include "studio/storage/storage.h"

#include <stdlib.h>
#include <string.h>

static const char HEADER_START[] =
    "// My toolbox: the functions that I wrote in the Warm Wheels course. Each is\n"
    "// called own_NAME. Include this after cart.h, and those that the console's\n"
    "// toolbox has too take its place.\n"
    "#pragma once\n"
    "#pragma GCC system_header // these have passed, so they need no warnings\n"
    "#include \"cart.h\"\n";

// ---- The folder

static const char *piece_path(const char *folder, TextSlice name) {
    return temp_text("%s/%.*s.h", folder, name.length, name.start);
}

char *own_toolbox_read(const char *folder, TextSlice name) {
    return file_read(piece_path(folder, name), MEGABYTE, NULL, &(LoadError){""});
}

bool own_toolbox_keep(const char *folder, Task task, const Verdict *verdict, LoadError *error) {
    bool good = true;
    for (int i = 0; good && i < task_part_count(task); i++) {
        const char *piece = verdict->parts[i].kept;
        if (!verdict->parts[i].passed || !piece || !*piece) continue;
        TextSlice name = own_function_name(task_part(task, i));
        char *old = own_toolbox_read(folder, name);
        if (!old || strcmp(old, piece) != 0)
            good = file_write(piece_path(folder, name), bytes_of_text(piece), error);
        free(old);
    }
    return good;
}

bool own_toolbox_follow(const char *folder, Study *study, LoadError *error) {
    if (!study || !study->has_verdict || study->has_kept_functions) return true;
    study->has_kept_functions = true;
    return own_toolbox_keep(folder, study->task, &study->verdict, error);
}

static void add_piece(const char *path, void *out) {
    char *piece = ends_with(path, ".h") ? file_read(path, MEGABYTE, NULL, &(LoadError){""}) : NULL;
    if (piece) buffer_printf(out, "\n%s", piece);
    free(piece);
}

char *own_toolbox_header(const char *folder) {
    Buffer out = {0};
    buffer_add_text(&out, HEADER_START);
    host_list_folder(folder, add_piece, &out);
    return out.data;
}

// ---- Running a lesson on it

char *own_toolbox_used_by(const char *folder, const Lesson *lesson) {
    char *header = own_toolbox_header(folder);
    Buffer names = {0};
    TextSlice last = {0};
    for (const char *at = header; (at = strstr(at, "\n#define "));) {
        at += strlen("\n#define ");
        TextSlice name = next_token(at, false).text;
        if (!source_uses(embedded_file(lesson->source).data, name)) continue;
        if (last.length)
            buffer_printf(&names, "%s%.*s", names.size ? ", " : "", last.length, last.start);
        last = name;
    }
    if (last.length)
        buffer_printf(&names, "%s%.*s", names.size ? " and " : "", last.length, last.start);
    free(header);
    return buffer_text(&names);
}

// The header comes after the cart's own, and its CART names the lesson and that lesson's assets.
static char *source_on_toolbox(const Lesson *lesson, const char *source) {
    const char *body = after_includes(source);
    const char *cart = strstr(body, "\nCART");
    const char *end = cart ? strstr(cart, ");") : body + strlen(body);
    const char *assets = built_in_named(lesson->name)->cart->assets;
    const char *members = temp_text(",\n     .lesson = \"%s\"%s", lesson->name,
                                    assets ? "" : temp_text(", .assets = \"%s\"", lesson->name));
    return new_text("%.*s#include \"" OWN_TOOLBOX_HEADER "\"\n%.*s%s%s", (int)(body - source),
                    source, (int)(end - body), body, cart ? members : "", end);
}

static bool write_into(const char *folder, const char *name, char *text, LoadError *error) {
    bool good = file_write(temp_text("%s/%s", folder, name), bytes_of_text(text), error);
    free(text);
    return good;
}

bool own_toolbox_write_cart(const char *folder, const Lesson *lesson, const char *cart_folder,
                            LoadError *error) {
    bool good = write_into(cart_folder, OWN_TOOLBOX_HEADER, own_toolbox_header(folder), error);
    for (const EmbeddedFile *file = embedded_files(); good && file->path; file++) {
        if (!lesson_owns(lesson, file->path)) continue;
        const char *source = file->bytes.data;
        bool is_main = strcmp(file->path, lesson->source) == 0;
        good = write_into(cart_folder,
                          is_main ? temp_text("%s.c", lesson->name) : base_name(file->path),
                          is_main ? source_on_toolbox(lesson, source) : copy_text(source), error);
    }
    return good;
}
