#include "desktop/screens/reader/formula_view.h"

#include <string.h>

enum { LARGEST_TYPE = 15, SMALLEST_TYPE = 11 }; // units
enum { NUMBER_BACKGROUND = 0x1F192B };

// Each is a share of the type's size.
static const float LINE = 1.5f, FRACTION_LINE = 2.7f, ROOT_SIGN = 0.7f, PADDING = 0.15f;

// Sets terms from left to right. All is in pixels, and `y` is halfway up a line.
typedef struct {
    Ui *ui;
    const Machine *machine;
    const Term *end;
    float size;
    bool draws;
    Vec2 at;
} Pen;

static const Term *set_term(Pen *pen, const Term *term);

// Sets terms up to the one that ends their root, or their half of a fraction, and gives that one.
static const Term *set_inner(Pen *pen, const Term *term) {
    while (term < pen->end && term->kind != TERM_CLOSE && term->kind != TERM_OVER)
        term = set_term(pen, term);
    return term;
}

static void stroke(const Pen *pen, Vec2 from, Vec2 to) {
    if (pen->draws) ui_pixel_line(pen->ui, from, to, max_int(1, (int)(pen->size / 13)), INK);
}

static void set_text(Pen *pen, const Term *term) {
    Ui *ui = pen->ui;
    bool is_number = term->kind == TERM_NUMBER, is_code = term->style == CODE_STYLE;
    bool is_colored = term->style != PLAIN_STYLE && !is_code;
    SizedFont font = {is_number || is_code ? FACE_MONO : FACE_SANS, pen->size};
    if (font.face == FACE_MONO) font.size *= 0.93f;
    float width = graphics_text_width(ui->graphics, slice_of(term->text), font);
    float padding = is_number ? PADDING * pen->size : 0;
    float room =
        is_number ? (float)term->characters * MONO_ADVANCE * font.size + 2 * padding : width;
    Rect box = {(int)pen->at.x, (int)(pen->at.y - 0.6f * pen->size), (int)room,
                (int)(1.2f * pen->size)};
    pen->at.x += room;
    if (!pen->draws) return;
    Color color = is_code ? SKY : INK;
    if (is_colored) color = readable_color(pen->machine, term->style);
    if (is_number) graphics_fill(ui->graphics, box, NUMBER_BACKGROUND);
    if (is_colored) ui_tag(ui, ui_units(ui, box), term->style + 1, color);
    Point start = {(int)(pen->at.x - padding - width), (int)(pen->at.y + 0.35f * pen->size)};
    graphics_text(ui->graphics, start, slice_of(term->text), font, color);
}

static const Term *set_root(Pen *pen, const Term *term) {
    Vec2 at = pen->at;
    float size = pen->size;
    pen->at.x += ROOT_SIGN * size;
    term = set_inner(pen, term + 1);
    pen->at.x += PADDING * size;
    const Vec2 sign[] = {{at.x, at.y + 0.1f * size},
                         {at.x + 0.25f * size, at.y + 0.55f * size},
                         {at.x + 0.55f * size, at.y - 0.7f * size},
                         {pen->at.x, at.y - 0.7f * size}};
    for (int i = 1; i < COUNT(sign); i++) stroke(pen, sign[i - 1], sign[i]);
    return term + 1;
}

static const Term *set_fraction(Pen *pen, const Term *term) {
    Pen top = *pen, bottom = *pen;
    top.draws = bottom.draws = false;
    const Term *over = set_inner(&top, term + 1), *close = set_inner(&bottom, over + 1);
    float right = fmaxf(top.at.x, bottom.at.x) + 2 * PADDING * pen->size;
    if (pen->draws) {
        top.at = vec2(pen->at.x + (right - top.at.x) / 2, pen->at.y - 0.68f * pen->size);
        bottom.at = vec2(pen->at.x + (right - bottom.at.x) / 2, pen->at.y + 0.72f * pen->size);
        top.draws = bottom.draws = true;
        set_inner(&top, term + 1);
        set_inner(&bottom, over + 1);
    }
    stroke(pen, pen->at, vec2(right, pen->at.y));
    pen->at.x = right;
    return close + 1;
}

// Gives the term that follows.
static const Term *set_term(Pen *pen, const Term *term) {
    if (term->kind == TERM_ROOT) return set_root(pen, term);
    if (term->kind == TERM_FRACTION) return set_fraction(pen, term);
    if (term->kind <= TERM_BREAK) set_text(pen, term);
    return term + 1;
}

// The width of the terms up to the next break, or with `whole_name` up to the line's equals sign.
static float width_ahead(Pen pen, const Term *term, bool whole_name) {
    pen.draws = false;
    pen.at.x = 0;
    while (term < pen.end && term->kind != TERM_LINE_END && term->kind != TERM_ALIGN &&
           (whole_name || term->kind != TERM_BREAK))
        term = set_term(&pen, term);
    bool has_name = term < pen.end && term->kind == TERM_ALIGN;
    return whole_name && !has_name ? -1 : pen.at.x;
}

static float height_of_line(const Pen *pen, const Term *term) {
    while (term < pen->end && term->kind != TERM_LINE_END && term->kind != TERM_FRACTION) term++;
    return pen->size * (term < pen->end && term->kind == TERM_FRACTION ? FRACTION_LINE : LINE);
}

// Gives the y at which the formula ends.
static float set_lines(Pen pen, const Term *first, Rect box) {
    float names = 0, left = (float)box.x, y = (float)box.y;
    for (const Term *term = first; term < pen.end; term++) {
        if (term == first || term[-1].kind == TERM_LINE_END)
            names = fmaxf(names, width_ahead(pen, term, true));
    }
    for (const Term *term = first; term < pen.end; term++) {
        float height = height_of_line(&pen, term), name = width_ahead(pen, term, true);
        pen.at = vec2(name < 0 ? left : left + names - name, y + height / 2);
        while (term < pen.end && term->kind != TERM_LINE_END) {
            bool may_break = term->kind == TERM_BREAK;
            term = set_term(&pen, term);
            if (!may_break || pen.at.x + width_ahead(pen, term, false) <= left + (float)box.w)
                continue;
            y += height;
            pen.at = vec2(left + fminf(names, 3 * pen.size), y + height / 2);
        }
        y += height;
    }
    return y;
}

void formula_draw(Ui *ui, Rect box, const Formula *formula, const Machine *machine) {
    Rect pixels = ui_pixels(ui, box);
    Pen pen = {ui, machine, formula->terms + formula->count};
    for (int size = LARGEST_TYPE; size >= SMALLEST_TYPE; size--) {
        pen.size = (float)size * ui->zoom;
        if (set_lines(pen, formula->terms, pixels) <= (float)(pixels.y + pixels.h + 1)) break;
    }
    pen.draws = true;
    set_lines(pen, formula->terms, pixels);
}

int formula_height(const char *marked_up) {
    float height = 0;
    for (const char *end; (end = strchr(marked_up, '\n')); marked_up = end + 1) {
        const char *fraction = strstr(marked_up, "frac(");
        height += fraction && fraction < end ? FRACTION_LINE : LINE;
    }
    return (int)ceilf(height * LARGEST_TYPE);
}
