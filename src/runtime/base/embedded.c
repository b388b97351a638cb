#include "runtime/base/embedded.h"

#include <string.h>

Bytes embedded_file(const char *path) {
    const EmbeddedFile *file = embedded_files();
    while (file->path && strcmp(file->path, path) != 0) file++;
    return file->bytes;
}
