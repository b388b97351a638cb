#include "desktop/outputs/bundle.h"

#include "studio/link/base64.h"

void json_add_base64(Buffer *out, const char *name, Bytes bytes) {
    json_add_raw(out, name, "\"");
    base64_write(out, bytes, BASE64_DIGITS);
    buffer_add_text(out, "\"");
}

void bundle_begin(Buffer *out, const char *name) {
    static const char *const FONTS[] = {"assets/fonts/regular.font", "assets/fonts/small.font"};
    buffer_add_text(out, "{");
    json_add_text(out, "name", name);
    json_add_raw(out, "files", "{");
    for (int i = 0; i < COUNT(FONTS); i++) json_add_base64(out, FONTS[i], embedded_file(FONTS[i]));
}

void bundle_add_built_in(Buffer *out, const BuiltIn *built_in) {
    const char *stem =
        temp_text("assets/%s.", built_in->cart->assets ? built_in->cart->assets : built_in->name);
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        bool is_own = starts_with(file->path, "assets/") && built_in_owns(built_in, file->path);
        if (is_own || starts_with(file->path, stem)) json_add_base64(out, file->path, file->bytes);
    }
}
