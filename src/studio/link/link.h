// A link that holds a whole cart after its '#'. docs/sharing.md describes the format.
#ifndef LINK_LINK_H
#define LINK_LINK_H

#include "runtime/base/bytes.h"

enum {
    LINK_VERSION = 1,
    LINK_LIMIT = 1000000,               // characters; browsers refuse longer addresses
    LINK_UNPACKED_LIMIT = 4 * MEGABYTE, // of all that it holds
    LINK_FILE_LIMIT = 500,
    LINK_PATH_LIMIT = 200, // bytes, of a path or a title
    LINK_CHAT_LIMIT = 2000 // characters; some chat programs cut a longer message
};

typedef struct {
    char *path; // within the cart's folder
    Buffer bytes;
} LinkFile;

// All zeros is empty.
typedef struct {
    // What is run: the path of one of the files, which is a Lua cart, a track or a ghost. For a C
    // cart it is the name of the folder, which is also the name of its assets.
    char *cart;
    char *title;
    LinkFile *files;
    int file_count;
    Buffer module;    // a C cart's code, compiled to WebAssembly
    Buffer recording; // an input file
    int frame;        // of the recording, at which it opens
} Link;

void link_free(Link *link);

// Copies both. Refuses a path that could lead out of a folder or to a hidden file, or is there
// already.
bool link_add_file(Link *link, const char *path, Bytes bytes, LoadError *error);

// NULL if there is none. Letter case is ignored, as it is on some disks.
const LinkFile *link_file(const Link *link, const char *path);

static inline bool link_is_c(const Link *link) {
    return !link_file(link, link->cart);
}

// Adds the link to a buffer. `site` is the address of the site's folder.
bool link_write(const Link *link, const char *site, Buffer *out, LoadError *error);

// Fills an empty link from a whole address, or from what follows its '#'. Free it also after a
// failure.
bool link_read(Link *link, const char *text, LoadError *error);

// The last step of that, on the records once they have been unpacked.
bool link_read_records(Link *link, Bytes records, LoadError *error);

#endif
