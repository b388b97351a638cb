// Reading whole files, and writing them so that a failure or a kill leaves the old one whole.
#ifndef FILES_FILES_H
#define FILES_FILES_H

#include "runtime/base/bytes.h"

#include <dirent.h>
#include <stdio.h>

// New memory with a zero after it, or NULL. size may be NULL; the file must then be text.
char *file_read(const char *path, size_t limit, size_t *size, LoadError *error);

// Refuses bytes that hold a zero, as UTF-16 and binary files do.
bool file_is_text(const char *path, Bytes bytes, LoadError *error);

// A number that changes when the file does; 0 if it is missing.
uint64_t file_stamp(const char *path);

bool file_can_be_read(const char *path, LoadError *error);
bool is_folder(const char *path);
bool is_link(const char *path);

// Whether both exist, and are one file by whatever names.
bool is_same_file(const char *one, const char *other);

// Whether a path is a name for the program's own standard output.
bool is_standard_output(const char *path);

// STEM and then the ending, with a number between them if that is taken. In new memory.
char *unused_path(const char *stem, const char *ending);

// The folder that a file is in, in new memory; "." for a bare name.
char *folder_of(const char *path);

// Makes the folders that lead to a file. Gives 0, or the errno of the first that cannot be made.
int make_folders_for(const char *path);

typedef void FileVisit(const char *path, void *with);

// Calls visit with the path of each entry that does not begin with a dot, in order.
void folder_visit(const char *folder, FileVisit *visit, void *with);

// The same for each file in it and in the folders within, but not through links.
void folder_visit_deeply(const char *folder, FileVisit *visit, void *with);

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

// All of that at once, making the folders too.
bool file_write(const char *path, Bytes bytes, LoadError *error);

// The same without waiting for the disk: safe against a kill, but not against a power cut.
bool file_write_quickly(const char *path, Bytes bytes, LoadError *error);

#endif
