// The HTML templates of the site and of an exported page.
#include "desktop/outputs/template.h"
#include "tests/fuzz/fuzz.h"

// The seeds hold no templates, so the input is also put inside each kind of tag.
static const char *const STARTS[] = {"", "{{", "{{{", "{{#", "{{#none}}", "{{#text}}{{/"};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    const TemplateValue values[] = {{"text", text}, {"none", ""}, {0}};
    Buffer out = {0};
    for (int i = 0; i < COUNT(STARTS); i++) {
        char *template = new_text("%s%s", STARTS[i], text);
        template_fill(&out, template, values);
        free(template);
    }
    out.size = 0;
    template_fill(&out, "{{text}}", values);
    if (strpbrk(buffer_text(&out), "<>\"")) abort(); // a value stays text
    free(out.data);
    free(text);
    return 0;
}
