// What the desktop does with files beyond the storage of studio/host.h, which files.c and
// new_file.c also provide.
#ifndef FILES_FILES_H
#define FILES_FILES_H

#include "studio/storage/storage.h"

#include <stdio.h>

// Whether a path is a name for the program's own standard output.
bool is_standard_output(const char *path);

// Makes the folders that lead to a file. Gives 0, or the errno of the first that cannot be made.
int make_folders_for(const char *path);

// Removes a folder and all that is in it.
void folder_remove(const char *folder);

// A file that is written beside its place, and renamed to it when it is whole. It keeps the old
// one's permissions, and a link to it stays a link. A device or a pipe is written directly.
typedef struct {
    FILE *stream; // NULL when closed
    char *path;   // as it was given
    char *target; // where links from there lead
    char *beside;
    int failure;     // the errno of the first write that failed
    bool is_scratch; // not worth waiting for the disk
} NewFile;

bool new_file_open(NewFile *file, const char *path, LoadError *error);
bool new_file_open_with_folders(NewFile *file, const char *path, LoadError *error);

// Ask soon after writing, while errno still says why.
bool new_file_has_failed(NewFile *file);
bool new_file_finish(NewFile *file, LoadError *error);
void new_file_abandon(NewFile *file);

#endif
