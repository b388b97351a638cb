#include "studio/storage/storage.h"

#include <stdlib.h>
#include <string.h>

enum { COPY_LIMIT = 64 * MEGABYTE };

bool file_is_text(const char *path, Bytes bytes, LoadError *error) {
    const char *zero = memchr(bytes.data, 0, bytes.size);
    if (!zero) return true;
    int line_number = 1;
    for (const char *at = bytes.data; at < zero; at++) line_number += *at == '\n';
    return load_fail(error, "%s:%d: this is UTF-16 or not text at all; save it as UTF-8", path,
                     line_number);
}

char *file_read(const char *path, size_t limit, size_t *size, LoadError *error) {
    size_t length = 0;
    char *data = host_read_file(path, limit, &length, error);
    if (size) *size = data ? length : 0;
    if (data && !size && !file_is_text(path, (Bytes){data, length}, error))
        replace_text(&data, NULL);
    return data;
}

bool file_write(const char *path, Bytes bytes, LoadError *error) {
    return host_write_file(path, bytes, true, error);
}

bool file_write_quickly(const char *path, Bytes bytes, LoadError *error) {
    return host_write_file(path, bytes, false, error);
}

bool file_copy(const char *from, const char *to, LoadError *error) {
    size_t size;
    char *data = file_read(from, COPY_LIMIT, &size, error);
    bool good = data && file_write(to, (Bytes){data, size}, error);
    free(data);
    return good;
}

uint64_t file_stamp(const char *path) {
    return host_file_status(path).stamp;
}

bool is_folder(const char *path) {
    return host_file_status(path).is_folder;
}

bool is_same_file(const char *one, const char *other) {
    uint64_t identity = host_file_status(one).identity;
    return identity && identity == host_file_status(other).identity;
}

char *unused_path(const char *stem, const char *ending) {
    char *path = new_text("%s%s", stem, ending);
    for (int copy = 2; file_stamp(path); copy++)
        replace_text(&path, new_text("%s-%d%s", stem, copy, ending));
    return path;
}

char *folder_of(const char *path) {
    int length = (int)(base_name(path) - path);
    return length ? new_text("%.*s", max_int(length - 1, 1), path) : copy_text(".");
}

typedef struct {
    FileVisit *visit;
    void *context;
} Visitor;

static void visit_or_enter(const char *path, void *context) {
    const Visitor *visitor = context;
    FileStatus status = host_file_status(path);
    if (status.is_folder && !status.is_link) {
        host_list_folder(path, visit_or_enter, context);
    } else {
        visitor->visit(path, visitor->context);
    }
}

void folder_visit_deeply(const char *folder, FileVisit *visit, void *context) {
    host_list_folder(folder, visit_or_enter, &(Visitor){visit, context});
}
