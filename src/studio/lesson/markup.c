#include "studio/lesson/markup.h"

#include "studio/figure/color.h"
#include "studio/lesson/expression.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    FilledText *filled;
    int length;
    const Machine *machine;
} Filling;

static void add(Filling *filling, TextSlice text, int style) {
    for (int i = 0; i < text.length; i++) {
        if (filling->length == FILLED_SIZE - 1) {
            filling->filled->is_valid = false;
            return;
        }
        filling->filled->text[filling->length] = text.start[i];
        filling->filled->styles[filling->length++] = (int8_t)style;
    }
}

// "{expression}" or "{.3 expression}", from after the brace. A lone readout has its own colour.
static const char *add_number(Filling *filling, const char *at, int style) {
    int decimals = 2;
    if (at[0] == '.' && isdigit((unsigned char)at[1]) && at[2] == ' ') {
        decimals = at[1] - '0';
        at += 3;
    }
    char name[NAME_SIZE], number[32];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(at, "}"), at);
    const Watch *readout = watches_find(&filling->machine->readouts, name);
    if (readout && !readout->is_hidden && style == PLAIN_STYLE) style = readout->color & 15;

    double value = expression_value(filling->machine, &at);
    if (fabs(value) < 0.5 * pow(10, -decimals)) value = 0; // never "-0.00"
    if (isnan(value) || *at != '}') filling->filled->is_valid = false;
    snprintf(number, sizeof number, "%.*f", decimals, value);
    int start = filling->length;
    add(filling, slice_of(isnan(value) ? "?" : number), style);
    FilledText *filled = filling->filled;
    if (filled->number_count < MAX_NUMBERS && filling->length > start)
        filled->numbers[filled->number_count++] =
            (FilledNumber){start, filling->length - start, decimals, value};
    return at + (*at == '}');
}

void markup_fill(FilledText *filled, const char *marked_up, const Machine *machine) {
    Filling filling = {filled, 0, machine};
    int style = PLAIN_STYLE;
    filled->is_valid = true;
    filled->number_count = 0;
    for (const char *at = marked_up; *at;) {
        size_t digits = *at == '[' ? strspn(at + 1, "0123456789") : 0;
        const char *code_end = *at == '`' ? strchr(at + 1, '`') : NULL;
        if (code_end) {
            add(&filling, (TextSlice){at + 1, (int)(code_end - at - 1)},
                style == PLAIN_STYLE ? CODE_STYLE : style);
            at = code_end + 1;
        } else if (digits && at[1 + digits] == ' ') {
            style = (int)(strtol(at + 1, NULL, 10) & 15);
            at += digits + 2;
        } else if (*at == ']' && style != PLAIN_STYLE) {
            style = PLAIN_STYLE;
            at++;
        } else if (*at == '{') {
            at = add_number(&filling, at + 1, style);
        } else {
            add(&filling, (TextSlice){at++, 1}, style);
        }
    }
    filled->text[filling.length] = '\0';
    filled->styles[filling.length] = PLAIN_STYLE;
}

void markup_write_html(Buffer *out, const FilledText *filled) {
    for (int at = 0, end; filled->text[at]; at = end) {
        int style = (int)filled->styles[at];
        for (end = at; filled->text[end] && filled->styles[end] == style;) end++;
        if (style == CODE_STYLE) {
            buffer_add_text(out, "<code>");
        } else if (style != PLAIN_STYLE) {
            buffer_printf(out, "<b class=\"c%d\">", style);
        }
        write_html_text(out, (TextSlice){filled->text + at, end - at});
        if (style != PLAIN_STYLE) buffer_add_text(out, style == CODE_STYLE ? "</code>" : "</b>");
    }
}

uint32_t readable_color(const Machine *machine, int color) {
    return color_on_dark(machine_color(machine, color));
}
