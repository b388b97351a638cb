// The files that are built into the program: the carts' sources and assets, and the headers that a
// C cart needs.
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include "runtime/base/bytes.h"

typedef struct {
    const char *path; // as in the source tree
    Bytes bytes;
} EmbeddedFile;

// All of them, ending with an entry of NULLs. Each host supplies the table: on the desktop
// tools/embed.sh writes it, and a page hands over the few files that it needs.
const EmbeddedFile *embedded_files(void);

// No data if there is no such file.
Bytes embedded_file(const char *path);

#endif
