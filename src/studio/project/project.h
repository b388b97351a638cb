// The files of the running cart that the editors have open.
#ifndef PROJECT_PROJECT_H
#define PROJECT_PROJECT_H

#include "studio/project/program.h"
#include "studio/storage/document.h"

// All zeros is empty.
typedef struct {
    Document **documents; // the code comes first, beginning with the main file
    int count;
    const char *drafts; // the folder for unsaved work; NULL if there is none
} Project;

// Opens each file of a program's code that is not open yet.
void project_add_code(Project *project, const Program *program);
void project_close(Project *project);

// The document of a file, which is opened if need be. NULL after saying why not.
Document *project_open(Project *project, const char *path, const char *if_missing);

// The open document that a message or a draw call names, or NULL.
Document *project_find(const Project *project, TextSlice path);

bool document_is_code(const Document *document);
bool project_is_modified(const Project *project);

// The first document that is in conflict with its file, or NULL.
Document *project_conflict(const Project *project);

// Polls each document. True if one changed.
bool project_poll(Project *project);

// Saves all that it can. Gives false, with the first error, if one could not be saved.
bool project_save(Project *project, LoadError *error);

// Why some unsaved work has no draft, for as long as that is so; else NULL.
const char *project_draft_failure(const Project *project);

#endif
