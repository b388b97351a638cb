#include "desktop/platform/outside_editor.h"

#include "runtime/base/bytes.h"
#include "studio/storage/notice.h"

#include <SDL.h>
#include <ctype.h>
#include <stdlib.h>

// The system picks the program, as it would for a double click.
void open_in_users_editor(const char *path) {
    Buffer address = {0};
    buffer_add_text(&address, "file://");
    for (const char *at = path; *at; at++) {
        bool is_plain = isalnum((unsigned char)*at) || SDL_strchr("/._-", *at);
        buffer_printf(&address, is_plain ? "%c" : "%%%02X", (unsigned char)*at);
    }
    if (SDL_OpenURL(address.data) == 0) {
        notify("Opening %s\nEach time you save it there, it runs here at once.", path);
    } else {
        notify("No editor could be opened (%s). The file is %s", SDL_GetError(), path);
    }
    free(address.data);
}
