#include "desktop/outputs/template.h"

#include "studio/lesson/markup.h"

#include <string.h>

static const char *value_of(const TemplateValue *values, TextSlice name) {
    while (values->name && !slice_is(name, values->name)) values++;
    return values->value ? values->value : "";
}

void template_fill(Buffer *out, const char *html, const TemplateValue *values) {
    for (const char *tag = strstr(html, "{{"); tag; tag = strstr(html, "{{")) {
        buffer_add(out, html, (size_t)(tag - html));
        char kind = tag[2];
        TextSlice name = {tag + strspn(tag, "{#/"), 0};
        name.length = (int)strcspn(name.start, "}");
        const char *value = value_of(values, name);
        html = name.start + name.length;
        html += strspn(html, "}");
        if (kind == '{') {
            buffer_add_text(out, value);
        } else if (kind == '#' && !*value) {
            const char *end = strstr(html, temp_text("{{/%.*s}}", name.length, name.start));
            if (end) html = end;
        } else if (kind != '#' && kind != '/') {
            write_html_text(out, slice_of(value));
        }
    }
    buffer_add_text(out, html);
}
