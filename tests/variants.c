#include "tests/variants.h"

#include "studio/lesson/c_source.h"

#include <stdlib.h>
#include <string.h>

int chosen_variant;

// Each change keeps the types, so that every mutant compiles.
static const char *const CHANGES[][2] = {
    {" + ", " - "},
    {" - ", " + "},
    {" * ", " + "},
    {" / ", " * "},
    {" += ", " -= "},
    {" -= ", " += "},
    {" < ", " > "},
    {" > ", " < "},
    {" < ", " <= "},
    {" > ", " >= "},
    {" <= ", " > "},
    {" >= ", " < "},
    {" == ", " != "},
    {" && ", " || "},
    {" || ", " && "},
    {"++", "--"},
    {".x", ".y"},
    {".y", ".x"},
    {".re", ".im"},
    {".im", ".re"},
    {".min", ".max"},
    {".max", ".min"},
    {"sin(", "cos("},
    {"cos(", "sin("},
    {"(-", "("},
    {", -", ", "},
    {"fminf(", "fmaxf("},
    {"vec2_add(", "vec2_sub("},
    {"vec2_sub(", "vec2_add("},
    {"vec2_dot(", "vec2_cross("},
    {"vec2_cross(", "vec2_dot("},
    {"vec2_normalize(", "("},
    {" && ", " || 0 && "},
    {" || ", " || 0 && "},
    {"if (", "if (1 || "},
};

void variants_add(Variants *variants, const char *body) {
    variants->bodies = grow_array(variants->bodies, variants->count, sizeof body);
    variants->bodies[variants->count++] = copy_text(body);
}

static void add_changed(Variants *variants, const char *answer, TextSlice old, const char *with) {
    char *body =
        new_text("%.*s%s%s", (int)(old.start - answer), answer, with, old.start + old.length);
    variants_add(variants, body);
    free(body);
}

// A line that declares nothing, and is not the final return, can be left out.
static void add_without_line(Variants *variants, const char *answer, const char *line) {
    int length = (int)strcspn(line, "\n");
    bool is_whole = length && line[length - 1] == ';';
    if (is_whole && (starts_with(line, "if (") || starts_with(line, "state.")))
        add_changed(variants, answer, (TextSlice){line, length}, "/* left out */");
}

int variants_add_mutants(Variants *variants, const char *answer) {
    int before = variants->count;
    const char *at = answer;
    for (Token token; (token = next_token(at, false)).text.length; at += token.text.length) {
        if (at == answer || at[-1] == '\n') add_without_line(variants, answer, at);
        if (token.kind == TOKEN_NUMBER)
            add_changed(variants, answer, token.text,
                        temp_text("(%.*s + 1)", token.text.length, at));
        if (token.kind >= TOKEN_TYPE && starts_with(at + token.text.length, " && "))
            add_changed(variants, answer, token.text, "1");
        for (int i = 0; i < COUNT(CHANGES); i++) {
            TextSlice old = {at, (int)strlen(CHANGES[i][0])};
            bool cuts_a_name = *at == '.' && next_token(at + 1, false).text.length >= old.length;
            if (starts_with(at, CHANGES[i][0]) && !cuts_a_name)
                add_changed(variants, answer, old, CHANGES[i][1]);
        }
    }
    return variants->count - before;
}

char *variants_body(const Variants *variants, const char *choice) {
    Buffer out = {0};
    buffer_add_text(&out, "#pragma GCC diagnostic ignored \"-Wparentheses\"\n"
                          "#pragma GCC diagnostic ignored \"-Wunused-variable\"\n");
    buffer_printf(&out, "extern int chosen_variant;\nswitch (%s) {\ndefault:\n", choice);
    for (int i = 0; i < variants->count; i++)
        buffer_printf(&out, "case %d: {\n%s\n} break;\n", i, variants->bodies[i]);
    buffer_add_text(&out, "}\n");
    return out.data;
}

void variants_free(Variants *variants) {
    while (variants->count > 0) free(variants->bodies[--variants->count]);
    free(variants->bodies);
    variants->bodies = NULL;
}
