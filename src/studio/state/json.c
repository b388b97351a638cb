#include "studio/state/json.h"

#include <math.h>
#include <string.h>

static void add_quoted(Buffer *out, const char *text) {
    buffer_add_text(out, "\"");
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || strchr("\"\\<", *text)) {
            buffer_printf(out, "\\u%04x", *text);
        } else {
            buffer_add(out, text, 1);
        }
    }
    buffer_add_text(out, "\"");
}

void json_add_raw(Buffer *out, const char *name, const char *json) {
    if (out->size && !strchr("{[ ", out->data[out->size - 1])) buffer_add_text(out, ",");
    if (name) {
        add_quoted(out, name);
        buffer_add_text(out, ":");
    }
    buffer_add_text(out, json);
}

void json_add_text(Buffer *out, const char *name, const char *text) {
    json_add_raw(out, name, "");
    add_quoted(out, text ? text : "");
}

void json_add_number(Buffer *out, const char *name, double value) {
    json_add_raw(out, name, isfinite(value) ? "" : "null");
    if (isfinite(value)) buffer_printf(out, "%.9g", value);
}

void json_add_flag(Buffer *out, const char *name, bool value) {
    json_add_raw(out, name, value ? "true" : "false");
}

const char *json_close(Buffer *out, const char *bracket) {
    buffer_add_text(out, bracket);
    return out->data;
}
