#include "studio/lesson/formula.h"

#include "studio/lesson/expression.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MINUS "\u2212"
#define TIMES "\u00D7"
#define SQUARED "\u00B2"

enum { MAX_DEPTH = 16, MAX_ALIGNED = 16 }; // brackets; characters before a sign that lines up

// A formula that is being read from its filled text.
typedef struct {
    Formula *formula;
    const FilledText *filled;
    int at;
    TermKind open[MAX_DEPTH]; // TERM_WORD is a plain bracket
    int depth;
    bool is_in_call; // the latest bracket follows a name, and so does not hold a vector
    const FilledNumber *numbers[MAX_TERMS]; // for each term; NULL unless it is a number
} Parser;

// ---- From text to terms

// Adds a term, and passes over some bytes of the text.
static Term *add_term(Parser *parser, TermKind kind, const char *text, int length) {
    Formula *formula = parser->formula;
    Term *term = &formula->terms[min_int(formula->count, MAX_TERMS - 1)];
    formula->count = (int)(term - formula->terms) + 1;
    *term = (Term){kind, parser->filled->styles[parser->at]};
    snprintf(term->text, sizeof term->text, "%s", text);
    parser->at += length;
    return term;
}

static void set_number(Term *term, double value, int decimals) {
    const char *digits = isnan(value) ? "?" : temp_text("%.*f", decimals, fabs(value));
    bool is_negative = value < 0 && digits[strspn(digits, "0.")];
    snprintf(term->text, sizeof term->text, "%s%.30s", is_negative ? MINUS : "",
             isinf(value) ? "\u221E" : digits);
    term->characters = isinf(value) ? 2 : 1 + min_int((int)strlen(digits), 30);
}

static bool is_under_a_sign(const Parser *parser) {
    for (int i = 0; i < parser->depth; i++) {
        if (parser->open[i] != TERM_WORD) return true;
    }
    return false;
}

// A line breaks before an operator and not after it, and keeps a product or a vector together.
static void read_space(Parser *parser) {
    const char *text = parser->filled->text + parser->at;
    int length = (int)strspn(text, " ");
    char before = parser->at ? text[-1] : '\n', after = text[length];
    if (before == '\n' || !after || after == '\n') {
        parser->at += length;
        return;
    }
    bool holds = strchr("=+-*/<>", before) || strchr("*/", after) || is_under_a_sign(parser) ||
                 (parser->depth > 0 && (before != ',' || !parser->is_in_call));
    add_term(parser, holds ? TERM_SPACE : TERM_BREAK, length > 2 && after != '=' ? "   " : " ",
             length);
}

static bool read_bracket(Parser *parser) {
    const char *text = parser->filled->text + parser->at;
    TermKind *innermost = parser->depth ? &parser->open[parser->depth - 1] : NULL;
    if (*text == ',' && innermost && *innermost == TERM_FRACTION) {
        *innermost = TERM_OVER;
        add_term(parser, TERM_OVER, "", 1 + (int)strspn(text + 1, " "));
    } else if (*text == ')' && innermost) {
        if (*innermost == TERM_FRACTION) add_term(parser, TERM_OVER, "", 0);
        add_term(parser, *innermost == TERM_WORD ? TERM_WORD : TERM_CLOSE, ")", 1);
        parser->depth--;
    } else if (parser->depth < MAX_DEPTH &&
               (*text == '(' || starts_with(text, "sqrt(") || starts_with(text, "frac("))) {
        TermKind kind = *text == '(' ? TERM_WORD : *text == 's' ? TERM_ROOT : TERM_FRACTION;
        parser->open[parser->depth++] = kind;
        parser->is_in_call = parser->at > 0 && isalnum((unsigned char)text[-1]);
        add_term(parser, kind, "(", *text == '(' ? 1 : 5);
    } else {
        return false;
    }
    return true;
}

// The number that starts at an offset, or NULL.
static const FilledNumber *number_at(const FilledText *filled, int at) {
    for (int i = 0; i < filled->number_count; i++) {
        if (filled->numbers[i].start == at) return &filled->numbers[i];
    }
    return NULL;
}

// Code is kept as it is, a word and its spaces at a time.
static void read_word(Parser *parser) {
    const FilledText *filled = parser->filled;
    const char *text = filled->text + parser->at;
    int style = (int)filled->styles[parser->at], length = 1;
    const char *ends = style == CODE_STYLE ? " \n" : " \n(),*-^=<>";
    bool goes_on = !strchr(ends, *text);
    while (goes_on && text[length] && !strchr(ends, text[length]) && length < 60 &&
           filled->styles[parser->at + length] == style && !number_at(filled, parser->at + length))
        length++;
    add_term(parser, *text == ' ' ? TERM_BREAK : TERM_WORD, temp_text("%.*s", length, text),
             length);
}

static void read_term(Parser *parser) {
    static const char *const SIGNS[][2] = {
        {"*", TIMES}, {"-", MINUS}, {"^2", SQUARED}, {"<=", "\u2264"}, {">=", "\u2265"}};
    const char *text = parser->filled->text + parser->at;
    const FilledNumber *number = number_at(parser->filled, parser->at);
    if (number) {
        Term *term = add_term(parser, TERM_NUMBER, "", number->length);
        set_number(term, number->value, number->decimals);
        parser->numbers[term - parser->formula->terms] = number;
        return;
    }
    if (parser->filled->styles[parser->at] != CODE_STYLE) {
        if (*text == ' ') {
            read_space(parser);
            return;
        }
        if (read_bracket(parser)) return;
        for (int i = 0; i < COUNT(SIGNS); i++) {
            if (!starts_with(text, SIGNS[i][0])) continue;
            add_term(parser, TERM_WORD, SIGNS[i][1], (int)strlen(SIGNS[i][0]));
            return;
        }
    }
    read_word(parser);
}

// Whatever is still open at the end of a line is closed there.
static void read_line(Parser *parser) {
    const FilledText *filled = parser->filled;
    int start = parser->at;
    bool has_sign = false;
    while (filled->text[parser->at] && filled->text[parser->at] != '\n') {
        if (filled->text[parser->at] == '=' && filled->styles[parser->at] != CODE_STYLE) {
            int characters = 0;
            for (int i = start; i < parser->at; i++) characters += filled->text[i] != ' ';
            bool is_name = !memchr(filled->text + start, '(', (size_t)(parser->at - start)) &&
                           !isdigit((unsigned char)filled->text[start]);
            if (!has_sign && is_name && characters <= MAX_ALIGNED)
                add_term(parser, TERM_ALIGN, "", 0);
            has_sign = true;
        }
        read_term(parser);
    }
    for (; parser->depth > 0; parser->depth--) {
        if (parser->open[parser->depth - 1] == TERM_FRACTION) add_term(parser, TERM_OVER, "", 0);
        if (parser->open[parser->depth - 1] != TERM_WORD) add_term(parser, TERM_CLOSE, ")", 0);
    }
    add_term(parser, TERM_LINE_END, "", filled->text[parser->at] == '\n');
}

// ---- Making rounded numbers add up

static bool is_word(const Term *term, const char *text) {
    return term->kind == TERM_WORD && term->style != CODE_STYLE && strcmp(term->text, text) == 0;
}

// What some terms come to, as they are shown. Of vectors it takes the first or the second part.
static double shown_value(const Term *first, const Term *end, int part) {
    Buffer text = {0};
    for (const Term *term = first; term < end; term++) {
        const char *piece = term->text;
        if (starts_with(piece, MINUS)) piece = temp_text("-%s", piece + strlen(MINUS));
        if (is_word(term, TIMES)) piece = "*";
        if (is_word(term, SQUARED)) piece = "^2";
        if (term->kind == TERM_ROOT) piece = "sqrt(";
        if (term->kind == TERM_FRACTION) piece = "frac(";
        if (term->kind == TERM_OVER) piece = ",";
        buffer_add_text(&text, piece);
    }
    double value = arithmetic_value(buffer_text(&text), part);
    free(text.data);
    return value;
}

// Finds the one or two numbers that are all of a side. Words may follow them, but no operator.
static int find_results(const Formula *formula, int at, int results[2]) {
    const Term *terms = formula->terms, *end = terms + formula->count;
    if (terms + at + 6 < end && is_word(&terms[at], "(") && is_word(&terms[at + 5], ")") &&
        terms[at + 1].kind == TERM_NUMBER && terms[at + 4].kind == TERM_NUMBER) {
        results[0] = at + 1;
        results[1] = at + 4;
        return terms[at + 6].kind == TERM_LINE_END ? 2 : 0;
    }
    if (terms + at + 1 >= end || terms[at].kind != TERM_NUMBER) return 0;
    results[0] = at;
    const Term *next = &terms[at + 1];
    if (next->kind == TERM_BREAK && next + 1 < end) next++;
    bool is_ended = next->kind == TERM_LINE_END || is_word(next, ",") || is_word(next, "=") ||
                    isalpha((unsigned char)next->text[0]);
    return is_ended ? 1 : 0;
}

static void settle_equation(Parser *parser, int first, int sign) {
    Term *terms = parser->formula->terms;
    int results[2];
    int count = find_results(parser->formula, sign + 2, results);
    for (int part = 0; part < count; part++) {
        const FilledNumber *number = parser->numbers[results[part]];
        double shown = shown_value(terms + first, terms + sign, part);
        if (!number || isnan(shown)) continue;
        double allowed = 1.6 * pow(10, -number->decimals) + 0.02 * fabs(number->value);
        if (fabs(shown - number->value) <= allowed) {
            set_number(&terms[results[part]], shown, number->decimals);
        } else if (shown != number->value) {
            snprintf(terms[sign].text, sizeof terms[sign].text, "\u2248");
        }
    }
}

// A line that starts with an equals sign goes on from the line before.
static void settle_equations(Parser *parser) {
    const Formula *formula = parser->formula;
    for (int i = 0, first = 0; i < formula->count; i++) {
        const Term *term = &formula->terms[i];
        bool is_sign = is_word(term, "=");
        bool ends_line =
            term->kind == TERM_LINE_END && i + 1 < formula->count && term[1].kind != TERM_ALIGN;
        if (is_sign) settle_equation(parser, first, i);
        if (is_sign || ends_line || ends_with(term->text, ":")) first = i + 1;
    }
}

void formula_fill(Formula *formula, const char *marked_up, const Machine *machine) {
    FilledText filled;
    markup_fill(&filled, marked_up, machine);
    Parser parser = {formula, &filled};
    formula->count = 0;
    while (filled.text[parser.at]) read_line(&parser);
    settle_equations(&parser);
    for (int i = 0; i < formula->count; i++) {
        Term *term = &formula->terms[i];
        if (term->kind != TERM_NUMBER || !parser.numbers[i]) continue;
        uint8_t *room = &formula->room[parser.numbers[i] - filled.numbers];
        *room = (uint8_t)max_int(*room, term->characters);
        term->characters = *room;
    }
}

// ---- Writing

static void write_term_html(Buffer *out, const Term *term) {
    const char *tag = term->style == CODE_STYLE ? "code" : "b";
    bool is_number = term->kind == TERM_NUMBER;
    if (is_number)
        buffer_printf(out, "<span class=\"slot\" style=\"width:%dch\">", term->characters);
    if (term->style != PLAIN_STYLE) buffer_printf(out, "<%s class=\"c%d\">", tag, term->style);
    write_html_text(out, slice_of(term->text));
    if (term->style != PLAIN_STYLE) buffer_printf(out, "</%s>", tag);
    if (is_number) buffer_add_text(out, "</span>");
}

static bool line_is_aligned(const Term *term, const Term *end) {
    while (term < end && term->kind != TERM_LINE_END && term->kind != TERM_ALIGN) term++;
    return term < end && term->kind == TERM_ALIGN;
}

// A line is one or two cells of a grid. Each stretch between two breaks is a span of its own.
void formula_write_html(Buffer *out, const Formula *formula) {
    static const char *const MARKUP[] = {
        [TERM_ROOT] = "<span class=\"root\"><span class=\"unseen\">the root of </span>",
        [TERM_FRACTION] = "<span class=\"fraction\"><span>",
        [TERM_OVER] = "</span><span class=\"unseen\"> over </span><span>",
        [TERM_ALIGN] = "</span></div><div><span>",
        [TERM_LINE_END] = "</span></div>"};
    const Term *end = formula->terms + formula->count;
    uint32_t fractions = 0; // a bit for each open root or fraction, with the innermost lowest
    for (const Term *term = formula->terms; term < end; term++) {
        if (term == formula->terms || term[-1].kind == TERM_LINE_END)
            buffer_printf(out, "<div class=\"%s\"><span>",
                          line_is_aligned(term, end) ? "name" : "whole");
        if (term->kind == TERM_ROOT || term->kind == TERM_FRACTION)
            fractions = fractions << 1 | (term->kind == TERM_FRACTION);
        if (term->kind == TERM_CLOSE) {
            buffer_add_text(out, fractions & 1 ? "</span></span>" : "</span>");
            fractions >>= 1;
        } else if (term->kind == TERM_BREAK) {
            buffer_printf(out, "%s</span> <span>", term->text + 1);
        } else if (term->kind <= TERM_SPACE) {
            write_term_html(out, term);
        } else {
            buffer_add_text(out, MARKUP[term->kind]);
        }
    }
}

void formula_write_text(Buffer *out, const Formula *formula) {
    for (const Term *term = formula->terms; term < formula->terms + formula->count; term++) {
        if (term->kind == TERM_ROOT) buffer_add_text(out, "\u221A");
        if (term->kind == TERM_OVER) buffer_add_text(out, ") / (");
        if (term->kind == TERM_LINE_END) buffer_add_text(out, "\n");
        buffer_add_text(out, term->text);
    }
}
