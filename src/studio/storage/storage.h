// Everyday operations on files, built on the few that a host provides.
#ifndef STORAGE_STORAGE_H
#define STORAGE_STORAGE_H

#include "studio/host.h"

// Gives new memory with a zero after it, or NULL. If `size` is NULL, the file must be text.
char *file_read(const char *path, size_t limit, size_t *size, LoadError *error);

// Refuses bytes that hold a zero, as UTF-16 and binary files do.
bool file_is_text(const char *path, Bytes bytes, LoadError *error);

// Both make the folders too. The second is safe against a kill, but not against a power cut.
bool file_write(const char *path, Bytes bytes, LoadError *error);
bool file_write_quickly(const char *path, Bytes bytes, LoadError *error);

// Replaces whatever is at `to`.
bool file_copy(const char *from, const char *to, LoadError *error);

// A number that changes when the file does; 0 if it is missing.
uint64_t file_stamp(const char *path);

bool is_folder(const char *path);

// Whether both exist, and are one file by whatever names.
bool is_same_file(const char *one, const char *other);

// The stem and then the ending, with a number between them if that is taken. In new memory.
char *unused_path(const char *stem, const char *ending);

// The folder that a file is in, in new memory; "." for a bare name.
char *folder_of(const char *path);

// Visits each file in a folder and in the folders within, but does not follow links to folders.
void folder_visit_deeply(const char *folder, FileVisit *visit, void *context);

static inline Bytes bytes_of_text(const char *text) {
    return (Bytes){text, (size_t)slice_of(text).length};
}

#endif
