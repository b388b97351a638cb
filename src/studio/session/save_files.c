// Saving a cart's documents: where they are, or into another folder.
#include "studio/session/session.h"

#include "studio/project/manifest.h"
#include "studio/storage/storage.h"

#include <stdlib.h>
#include <string.h>

bool session_save(Session *session, LoadError *error) {
    const char *folder = session->program->files.folder;
    session->ticks_to_look = 0;
    if (folder && !is_folder(folder))
        return load_fail(error, "%s: the cart's folder was moved, renamed or deleted", folder);
    return project_save(&session->project, error);
}

const char *session_storage_failure(const Session *session) {
    const char *failure = session->store ? store_failure(session->store) : NULL;
    return failure ? failure : project_draft_failure(&session->project);
}

// What a file's path is within the cart's folder; NULL if it lies elsewhere, and so stays there.
static const char *path_in_cart(const Program *program, const char *path) {
    const char *rest = program_short_path(program, path);
    bool is_inside = rest != path || (strcmp(program->files.folder, ".") == 0 && path[0] != '/');
    return is_inside && !strstr(rest, "../") ? rest : NULL;
}

Document *session_new_file(Session *session, const char *name, LoadError *error) {
    const Program *program = session->program;
    bool is_lua = program->type == PROGRAM_LUA;
    bool is_folder_cart = strcmp(program->argument, program->files.folder) == 0;
    const char *endings =
        is_folder_cart ? ".c .h .sprites .sounds .music" : ".h .sprites .sounds .music";
    if (is_lua) endings = ".lua";
    if (!has_ending(name, endings) || base_name(name)[0] == '.' || name[0] == '/' ||
        strstr(name, "..")) {
        const char *advice =
            is_folder_cart
                ? "level.c or level.h"
                : "level.h, and #include it; only a cart that is a folder can have more .c files";
        load_fail(error, "Type a name such as %s.", is_lua ? "level.lua, and require it" : advice);
        return NULL;
    }
    char *path = new_text("%s/%s", program->files.folder, name);
    const char *text = ends_with(name, ".h") ? "#pragma once\n\n#include \"cart.h\"\n\n"
                                             : "#include \"cart.h\"\n\n";
    bool exists = file_stamp(path) ||
                  file_write(path, bytes_of_text(has_ending(name, ".c .h") ? text : ""), error);
    Document *document = exists ? project_open(&session->project, path, "") : NULL;
    if (exists && !document) load_fail(error, "%s: cannot be opened", path);
    free(path);
    return document;
}

// A file that is there already may be replaced only if it is a version that this window knows.
static bool write_document(const Document *document, const char *path, bool is_trial,
                           LoadError *error) {
    if (!document->stamp && !document_is_modified(document)) return true; // it never had a file
    char *there = file_read(path, DOCUMENT_LIMIT, NULL, &(LoadError){""});
    bool is_known =
        there && (strcmp(there, document->saved) == 0 || strcmp(there, document->text.data) == 0);
    free(there);
    if (file_stamp(path) && !is_known)
        return load_fail(error, "%s: another file has that name; choose another folder", path);
    return is_trial || file_write(path, bytes_of_text(document->text.data), error);
}

static bool write_documents(const Session *session, const char *folder, bool is_trial,
                            LoadError *error) {
    bool good = true;
    for (int i = 0; good && i < session->project.count; i++) {
        const Document *document = session->project.documents[i];
        const char *name = path_in_cart(session->program, document->path);
        char *path = name ? new_text("%s/%s", folder, name) : NULL;
        if (path) good = write_document(document, path, is_trial, error);
        free(path);
    }
    return good;
}

// The files that are no documents, such as samples and levels, go along if they are still there.
static bool copy_other_files(Program *program, const char *folder, LoadError *error) {
    Manifest manifest = manifest_of(program);
    bool good = true;
    for (int i = 0; good && i < manifest.count; i++) {
        const AssetFile *asset = cart_files_look_up(&program->files, manifest.names[i]);
        if (!asset || !asset->path || !file_stamp(asset->path)) continue;
        int folder_length = (int)(base_name(asset->name) - asset->name);
        const char *inside = path_in_cart(program, asset->path);
        char *path = inside ? new_text("%s/%s", folder, inside)
                            : new_text("%s/%.*s%s", folder, folder_length, asset->name,
                                       base_name(asset->path));
        if (!file_stamp(path)) good = file_copy(asset->path, path, error);
        free(path);
    }
    manifest_free(&manifest);
    return good;
}

char *session_save_to(Session *session, const char *folder, LoadError *error) {
    Program *program = session->program;
    if (!write_documents(session, folder, true, error) ||
        !write_documents(session, folder, false, error) ||
        !copy_other_files(program, folder, error))
        return NULL;
    for (int i = 0; i < session->project.count; i++) {
        Document *document = session->project.documents[i];
        if (path_in_cart(program, document->path)) document_forget(document);
    }
    if (strcmp(program->argument, program->files.folder) == 0) return copy_text(folder);
    return new_text("%s/%s", folder, base_name(program->argument));
}
