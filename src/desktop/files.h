// Reading whole files, and writing them so that a failure or a kill leaves the old one whole.
#ifndef DESKTOP_FILES_H
#define DESKTOP_FILES_H

#include "base/bytes.h"

#include <dirent.h>
#include <stdio.h>

// New memory with a zero after it, or NULL. size may be NULL; the file must then be text.
char *file_read(const char *path, size_t limit, size_t *size, LoadError *error);

// Refuses bytes that hold a zero, as UTF-16 and binary files do.
bool file_is_text(const char *path, Bytes bytes, LoadError *error);

// A number that changes when the file does; 0 if it is missing.
uint64_t file_stamp(const char *path);

bool is_folder(const char *path);

// Makes the folders that lead to a file. Gives 0, or the errno of the first that cannot be made.
int make_folders_for(const char *path);

// Calls visit with the path of each entry that does not begin with a dot, in order.
void folder_visit(const char *folder, void (*visit)(const char *path, void *with), void *with);

// The same for each file in it and in the folders within, but not through links.
void folder_visit_deeply(const char *folder, void (*visit)(const char *path, void *with),
                         void *with);

// Removes a folder and all that is in it.
void folder_remove(const char *folder);

// A file that is written beside its path, and renamed to it when it is whole.
typedef struct {
    FILE *stream; // NULL when closed
    char *path, *beside;
} NewFile;

bool new_file_open(NewFile *file, const char *path, LoadError *error);
bool new_file_finish(NewFile *file, LoadError *error);
void new_file_abandon(NewFile *file);

// All of that at once, making the folders too.
bool file_write(const char *path, Bytes bytes, LoadError *error);

#endif
