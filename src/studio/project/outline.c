#include "studio/project/outline.h"

#include "studio/lesson/c_source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_HELP = 400, LOOK_BACK = 600 }; // bytes

typedef struct {
    Outline *outline;
    const Document *document;
    bool is_lua;
    const char *counted; // the lines before this place have been counted
    int line;
} Scan;

// ---- A symbol's help

static const char *line_start(const Scan *scan, const char *at) {
    while (at > scan->document->text.data && at[-1] != '\n') at--;
    return at;
}

// Adds a text with one space for each run of blanks.
static void add_words(Buffer *out, const char *from, const char *to) {
    for (; from < to && out->size < MAX_HELP; from++) {
        bool is_blank = isspace((uint8_t)*from);
        if (!is_blank || (out->size && out->data[out->size - 1] != ' '))
            buffer_add(out, is_blank ? " " : from, 1);
    }
}

static char *trimmed(Buffer *text) {
    if (text->size && text->data[text->size - 1] == ' ') text->data[--text->size] = '\0';
    return buffer_text(text);
}

// Where a comment begins on the rest of a line, or else the line's end.
static const char *code_end(const Scan *scan, const char *at) {
    for (int left = MAX_HELP; left > 0 && *at && *at != '\n'; left--, at++) {
        if (starts_with(at, scan->is_lua ? "--" : "//")) break;
    }
    return at;
}

// The comment at the end of a name's line, or else those on the lines above it.
static char *comment_of(const Scan *scan, const char *name) {
    const char *mark = scan->is_lua ? "--" : "//";
    const char *first = code_end(scan, name);
    const char *end = first + strcspn(first, "\n");
    if (!starts_with(first, mark)) {
        first = end = line_start(scan, name);
        while (first > scan->document->text.data && end - first < MAX_HELP) {
            const char *above = line_start(scan, first - 1);
            if (!starts_with(above + strspn(above, " \t"), mark)) break;
            first = above;
        }
    }
    Buffer comment = {0};
    for (const char *at = first; at < end; at += strcspn(at, "\n") + 1) {
        const char *words = at + strspn(at, " \t/-");
        add_words(&comment, words, words + strcspn(words, "\n"));
        add_words(&comment, " ", &" "[1]);
    }
    return trimmed(&comment);
}

// A function's usage is its name and its parameters; anything else's is its line.
static void add_symbol(Scan *scan, TextSlice name, SymbolKind kind, const char *parameters) {
    for (; scan->counted < name.start; scan->counted++) scan->line += *scan->counted == '\n';
    Buffer usage = {0};
    if (parameters) {
        buffer_add(&usage, name.start, name.length);
        const char *close = strchr(parameters, ')');
        add_words(&usage, parameters, close ? close + 1 : parameters);
    } else {
        add_words(&usage, line_start(scan, name.start), code_end(scan, name.start));
    }
    Outline *outline = scan->outline;
    outline->symbols = grow_array(outline->symbols, outline->count, sizeof(Symbol));
    outline->symbols[outline->count++] =
        (Symbol){{copy_slice(name), trimmed(&usage), comment_of(scan, name.start)},
                 kind,
                 scan->document,
                 scan->line};
}

// ---- Finding them

static char peek(const char *at, bool is_lua) {
    return *next_word(&at, is_lua).text.start;
}

// Moves past the bracket that closes one that has just been read.
static void skip_brackets(const char **at) {
    Token token;
    for (int depth = 1; depth > 0 && (token = next_word(at, false)).text.length;) {
        if (token.kind != TOKEN_OTHER) continue;
        depth +=
            (strchr("({[", *token.text.start) != NULL) - (strchr(")}]", *token.text.start) != NULL);
    }
}

static void scan_directive(Scan *scan, const char **at, const char *hash) {
    const char *rest = hash + 1 + strspn(hash + 1, " \t");
    const char *name_at = rest + strlen("define");
    Token name = starts_with(rest, "define") ? next_word(&name_at, false) : (Token){0};
    if (name.text.length)
        add_symbol(scan, name.text, SYMBOL_OTHER, *name_at == '(' ? name_at : NULL);
    *at = hash + strcspn(hash, "\n");
    while (**at && ((*at)[-1] == '\\' || ((*at)[-1] == '\r' && (*at)[-2] == '\\')))
        *at += 1 + strcspn(*at + 1, "\n");
}

// Bodies, initialisers and all that is in brackets are skipped, so what is left is declarations.
static void scan_c(Scan *scan) {
    const char *at = scan->document->text.data;
    int depth = 0;
    bool is_in_enum = false;
    bool is_in_value = false;
    for (Token token; (token = next_word(&at, false)).text.length;) {
        char first = *token.text.start;
        char next = peek(at, false);
        if (first == '#') {
            scan_directive(scan, &at, token.text.start);
        } else if (token.kind >= TOKEN_TYPE && !is_in_value && next == '(' && depth == 0) {
            const char *parameters = next_word(&at, false).text.start;
            skip_brackets(&at);
            bool has_body = peek(at, false) == '{';
            if (has_body || !starts_with(token.text.start, "CART"))
                add_symbol(scan, token.text, has_body ? SYMBOL_FUNCTION : SYMBOL_PROTOTYPE,
                           parameters);
            if (has_body && next_word(&at, false).text.length) skip_brackets(&at);
        } else if (token.kind >= TOKEN_TYPE && !is_in_value && next && strchr(";,=[:}", next)) {
            add_symbol(scan, token.text, depth > 0 && !is_in_enum ? SYMBOL_FIELD : SYMBOL_OTHER,
                       NULL);
        } else if (token.kind == TOKEN_OTHER &&
                   (strchr("([", first) || (first == '{' && is_in_value))) {
            skip_brackets(&at);
        } else if (token.kind == TOKEN_OTHER) {
            depth = max_int(0, depth + (first == '{') - (first == '}'));
            is_in_value = first == '=' || (is_in_value && !strchr(";,}", first));
            is_in_enum &= !strchr(";}", first);
        }
        is_in_enum |= slice_is(token.text, "enum");
    }
}

// What is defined at the start of a line counts, and so do the fields of a table.
static void scan_lua(Scan *scan) {
    const char *at = scan->document->text.data;
    int depth = 0;
    bool is_defining = false; // the names of a function's path, or of a list of variables
    for (Token token; (token = next_word(&at, true)).text.length;) {
        const char *start = token.text.start;
        const char *ahead = at;
        const char *next = next_word(&ahead, true).text.start;
        bool is_assigned = next[0] == '=' && next[1] != '=';
        is_defining |= start == scan->document->text.data || start[-1] == '\n';
        if (token.kind >= TOKEN_TYPE && (is_defining || (depth > 0 && is_assigned))) {
            bool is_function =
                *next == '(' && strstr(temp_text("%.*s", (int)(start - line_start(scan, start)),
                                                 line_start(scan, start)),
                                       "function");
            if (is_assigned && slice_is(next_word(&ahead, true).text, "function")) {
                add_symbol(scan, token.text, SYMBOL_FUNCTION, next_word(&ahead, true).text.start);
            } else if (is_function) {
                add_symbol(scan, token.text, SYMBOL_FUNCTION, next);
            } else if (is_assigned || *next == ',') {
                add_symbol(scan, token.text, depth > 0 ? SYMBOL_FIELD : SYMBOL_OTHER, NULL);
            }
        } else if (token.kind == TOKEN_OTHER) {
            depth = max_int(0, depth + (*start == '{') - (*start == '}'));
        }
        is_defining &= token.kind >= TOKEN_TYPE || strchr(".:,", *start) ||
                       slice_is(token.text, "local") || slice_is(token.text, "function");
    }
}

void outline_add(Outline *outline, const Document *document) {
    Scan scan = {outline, document, ends_with(document->path, ".lua"), document->text.data, 1};
    (scan.is_lua ? scan_lua : scan_c)(&scan);
}

void outline_free(Outline *outline) {
    for (int i = 0; i < outline->count; i++) {
        const ApiEntry *help = &outline->symbols[i].help;
        free(help->name);
        free(help->usage);
        free(help->comment);
    }
    free(outline->symbols);
    *outline = (Outline){0};
}

void outline_read(Outline *outline, const Project *project) {
    outline_free(outline);
    for (int i = 0; i < project->count; i++) {
        if (document_is_code(project->documents[i])) outline_add(outline, project->documents[i]);
    }
}

// ---- Looking them up

const Symbol *outline_find(const Outline *outline, TextSlice name, bool is_field,
                           const Document *near) {
    const Symbol *best = NULL;
    int best_score = -1;
    for (int i = 0; i < outline->count; i++) {
        const Symbol *symbol = &outline->symbols[i];
        int score = 4 * ((symbol->kind == SYMBOL_FIELD) == is_field) +
                    2 * (symbol->kind != SYMBOL_PROTOTYPE) + (symbol->document == near);
        if (score <= best_score || !slice_is(name, symbol->help.name)) continue;
        best = symbol;
        best_score = score;
    }
    return best;
}

// A function's comment is often with its prototype.
static const ApiEntry *own_help(const Outline *outline, TextSlice name) {
    const ApiEntry *found = NULL;
    for (int i = 0; i < outline->count; i++) {
        const ApiEntry *help = &outline->symbols[i].help;
        bool is_function = outline->symbols[i].kind <= SYMBOL_PROTOTYPE;
        if (is_function && slice_is(name, help->name) && (!found || !*found->comment)) found = help;
    }
    return found;
}

const ApiEntry *outline_call_around(const Outline *outline, const Document *document, int place,
                                    int *argument) {
    const char *text = document->text.data;
    int depth = 0;
    *argument = 0;
    for (int at = place - 1; at >= max_int(0, place - LOOK_BACK) && text[at] != ';'; at--) {
        depth += (text[at] == ')' || text[at] == '}') - (text[at] == '(' || text[at] == '{');
        *argument += depth == 0 && text[at] == ',';
        if (depth >= 0) continue;
        TextSlice name = text[at] == '(' ? name_ending_at(text, text + at) : slice_of("");
        const ApiEntry *entry = api_find(name, ends_with(document->path, ".lua"));
        if (!entry) entry = own_help(outline, name);
        if (entry) return entry;
        depth = *argument = 0;
    }
    return NULL;
}
