#include "studio/project/project.h"

#include "studio/storage/notice.h"
#include "studio/storage/storage.h"

#include <stdlib.h>
#include <string.h>

static Document *add(Project *project, Document *document) {
    project->documents = grow_array(project->documents, project->count, sizeof(Document *));
    project->documents[project->count++] = document;
    return document;
}

Document *project_find(const Project *project, TextSlice path) {
    char *wanted = copy_slice(path);
    Document *found = NULL;
    for (int i = 0; i < project->count && !found; i++) {
        Document *document = project->documents[i];
        bool is_it = strcmp(document->path, wanted) == 0 ||
                     (!document->is_read_only && is_same_file(document->path, wanted));
        if (is_it) found = document;
    }
    free(wanted);
    return found;
}

Document *project_open(Project *project, const char *path, const char *if_missing) {
    Document *document = project_find(project, slice_of(path));
    if (document) return document;
    LoadError error;
    document = document_open(path, if_missing, project->drafts, &error);
    if (document) return add(project, document);
    notify("%s", error.message);
    return NULL;
}

static void open_code_file(const char *path, void *project) {
    if (has_ending(path, ".c .h .lua") && file_stamp(path)) project_open(project, path, "");
}

static void put_main_file_first(Project *project) {
    for (int i = 0; i < project->count; i++) {
        Document *document = project->documents[i];
        const char *text = document->text.data;
        if (!strstr(text, "\nCART(") && !strstr(text, "\nCART_STATELESS(")) continue;
        memmove(project->documents + 1, project->documents, i * sizeof(Document *));
        project->documents[0] = document;
        return;
    }
}

void project_add_code(Project *project, const Program *program) {
    bool is_first = project->count == 0;
    if (program_is_editable(program)) {
        program_visit_code(program, open_code_file, project);
    } else if (program->built_in && !project_find(project, slice_of(program->built_in->source))) {
        for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
            if (starts_with(file->path, "carts/") && built_in_owns(program->built_in, file->path))
                add(project, document_of_text(file->path, file->bytes.data));
        }
    }
    if (project->count == 0) {
        const char *source = program->code->source;
        add(project, document_of_text(program->argument, source ? source : ""));
    }
    if (is_first) put_main_file_first(project);
}

void project_close(Project *project) {
    for (int i = 0; i < project->count; i++) document_close(project->documents[i]);
    free(project->documents);
    *project = (Project){0};
}

bool document_is_code(const Document *document) {
    return !has_ending(document->path, ".sprites .sounds .music");
}

bool project_is_modified(const Project *project) {
    for (int i = 0; i < project->count; i++) {
        if (document_is_modified(project->documents[i])) return true;
    }
    return false;
}

Document *project_conflict(const Project *project) {
    for (int i = 0; i < project->count; i++) {
        if (project->documents[i]->has_conflict) return project->documents[i];
    }
    return NULL;
}

bool project_poll(Project *project) {
    bool any = false;
    for (int i = 0; i < project->count; i++) any |= document_poll(project->documents[i]);
    return any;
}

// A file that has gone while another has appeared with its text was renamed, and is not missed.
static bool was_renamed(const Project *project, const Document *document) {
    for (int i = 0; document->is_deleted && i < project->count; i++) {
        const Document *other = project->documents[i];
        if (other->stamp && *other->saved && strcmp(other->saved, document->text.data) == 0)
            return true;
    }
    return false;
}

bool project_save(Project *project, LoadError *error) {
    bool good = true;
    for (int i = 0; i < project->count; i++) {
        Document *document = project->documents[i];
        if (was_renamed(project, document)) document_forget(document);
        good &= document_save(document, good ? error : &(LoadError){""});
    }
    return good;
}

const char *project_draft_failure(const Project *project) {
    for (int i = 0; i < project->count; i++) {
        const char *failure = project->documents[i]->draft_failure.message;
        if (*failure) return failure;
    }
    return NULL;
}
