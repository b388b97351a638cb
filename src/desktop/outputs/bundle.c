#include "desktop/outputs/bundle.h"

#include <string.h>

void buffer_add_base64(Buffer *out, Bytes bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    buffer_add_text(out, "\"");
    for (size_t at = 0; at < bytes.size; at += 3) {
        size_t count = bytes.size - at < 3 ? bytes.size - at : 3;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)(uint8_t)bytes.data[at + i] << (16 - 8 * i);
        char *digits = buffer_extend(out, 4);
        for (size_t i = 0; i < 4; i++)
            digits[i] = (char)(i <= count ? DIGITS[bits >> (18 - 6 * i) & 63] : '=');
    }
    buffer_add_text(out, "\"");
}

void bundle_add_file(Buffer *out, const char *path, Bytes file) {
    if (out->data[out->size - 1] != '{') buffer_add_text(out, ",");
    buffer_add_json_text(out, path);
    buffer_add_text(out, ":");
    buffer_add_base64(out, file);
}

void bundle_begin(Buffer *out, const char *name) {
    static const char *const FONTS[] = {"assets/fonts/regular.font", "assets/fonts/small.font"};
    buffer_add_text(out, "{\"name\":");
    buffer_add_json_text(out, name);
    buffer_add_text(out, ",\"files\":{");
    for (int i = 0; i < COUNT(FONTS); i++) bundle_add_file(out, FONTS[i], embedded_file(FONTS[i]));
}

void bundle_add_built_in(Buffer *out, const BuiltIn *built_in) {
    const char *stem =
        temp_text("assets/%s.", built_in->cart->assets ? built_in->cart->assets : built_in->name);
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        bool is_own = starts_with(file->path, "assets/") && built_in_owns(built_in, file->path);
        if (is_own || starts_with(file->path, stem)) bundle_add_file(out, file->path, file->bytes);
    }
}

void bundle_end(Buffer *out, const char *members) {
    buffer_printf(out, "}%s}", members);
}
