#include "studio/ui/text.h"

#include <math.h>
#include <string.h>

static const float CAPITAL_HEIGHT = 0.73f; // as a share of the font's size
static const char ELLIPSIS[] = "\u2026";

// Sizes are in units. Those of the monospace fonts make a character 5, 7 and 8 units wide.
static const struct {
    Typeface face;
    float size;
    int line_height;
} FONTS[] = {
    [NORMAL] = {FACE_SANS, 12.5f, LINE_H},
    [STRONG] = {FACE_BOLD, 12.5f, LINE_H},
    [PROSE] = {FACE_SANS, 15, 22},
    [SUBTITLE] = {FACE_BOLD, 15, 22},
    [TITLE] = {FACE_BOLD, 20, 28},
    [HUGE_TITLE] = {FACE_BOLD, 32, 40},
    [SMALL_MONO] = {FACE_MONO, SMALL_MONO_W / 0.6f, LINE_H},
    [MONO] = {FACE_MONO, CELL_W / 0.6f, LINE_H},
    [LARGE_MONO] = {FACE_MONO, 8 / 0.6f, 19},
};

TextSlice character_at(TextSlice text, int offset) {
    int end = offset + 1;
    while (end < text.length && !starts_a_character(text.start[end])) end++;
    return (TextSlice){text.start + offset, end - offset};
}

int character_count(const char *text) {
    int count = 0;
    for (; *text; text++) count += starts_a_character(*text);
    return count;
}

int line_height(UiFont font) {
    return FONTS[font].line_height;
}

static SizedFont sized(const Ui *ui, UiFont font) {
    return (SizedFont){FONTS[font].face, FONTS[font].size * ui->zoom};
}

// In units, with their fraction.
static float exact_width(const Ui *ui, TextSlice text, UiFont font) {
    return graphics_text_width(ui->graphics, text, sized(ui, font)) / ui->zoom;
}

// The small allowance keeps a float's error from adding a whole unit.
static int rounded_up(float width) {
    return (int)ceilf(width - 0.01f);
}

int text_width(const Ui *ui, const char *text, UiFont font) {
    return rounded_up(exact_width(ui, slice_of(text), font));
}

// ---- Single lines

// Draws from x, with the capitals of the row's font centred in the row. Returns where it ends.
static float draw_run(Ui *ui, float x, Rect row, UiFont row_font, TextSlice text, TextLook look) {
    float baseline = (float)row.y + ((float)row.h + CAPITAL_HEIGHT * FONTS[row_font].size) / 2;
    Point at = {(int)lroundf(x * ui->zoom), (int)lroundf(baseline * ui->zoom)};
    if (row.y < ui->clip.y + ui->clip.h && row.y + row.h > ui->clip.y)
        graphics_text(ui->graphics, at, text, sized(ui, look.font), look.color);
    return x + exact_width(ui, text, look.font);
}

int ui_text(Ui *ui, Point at, TextSlice text, Color color, UiFont font) {
    Rect row = {at.x, at.y, 0, line_height(font)};
    return rounded_up(draw_run(ui, (float)at.x, row, font, text, (TextLook){font, color, 0}));
}

int ui_label(Ui *ui, Rect box, const char *text, Color color, UiFont font) {
    TextLook look = {font, color, 0};
    TextSlice whole = slice_of(text);
    if (text_width(ui, text, font) <= box.w)
        return rounded_up(draw_run(ui, (float)box.x, box, font, whole, look));

    float room = (float)box.w - exact_width(ui, slice_of(ELLIPSIS), font);
    TextSlice start = {text, 0};
    while (start.length < whole.length) {
        TextSlice next = character_at(whole, start.length);
        room -= exact_width(ui, next, font);
        if (room < 0) break;
        start.length += next.length;
    }
    if (start.length == 0) return box.x;
    float x = draw_run(ui, (float)box.x, box, font, start, look);
    return rounded_up(draw_run(ui, x, box, font, slice_of(ELLIPSIS), look));
}

void ui_centred_label(Ui *ui, Rect box, const char *text, Color color, UiFont font) {
    float x = (float)box.x + ((float)box.w - exact_width(ui, slice_of(text), font)) / 2;
    draw_run(ui, x, box, font, slice_of(text), (TextLook){font, color, 0});
}

void ui_label_at_right(Ui *ui, Rect *row, const char *text, Color color, UiFont font) {
    ui_label(ui, cut_right(row, text_width(ui, text, font)), text, color, font);
}

// ---- Paragraphs

static TextLook look_at(const RichText *rich, int offset) {
    return rich->looks ? rich->looks[offset] : rich->base;
}

// The offset at which a line ends: at a line feed, or else after the last space that fits.
static int end_of_line(const Ui *ui, const RichText *rich, int start, int width) {
    TextSlice text = {rich->text, start + (int)strcspn(rich->text + start, "\n")};
    int after_space = 0;
    float used = 0;
    for (int at = start, count = 1; at < text.length; count++) {
        TextSlice character = character_at(text, at);
        if (*character.start == ' ') after_space = at + 1;
        used += exact_width(ui, character, look_at(rich, at).font);
        bool is_full =
            rounded_up(used) > width || (rich->base.font == PROSE && count > MAX_PROSE_LINE);
        if (is_full && at > start) return after_space ? after_space : at;
        at += character.length;
    }
    return text.length;
}

static void draw_line(Ui *ui, Rect row, const RichText *rich, int start, int end) {
    float x = (float)row.x;
    while (start < end) {
        TextLook look = look_at(rich, start);
        TextSlice run = {rich->text + start, 0};
        for (; start < end && look_at(rich, start).font == look.font &&
               look_at(rich, start).color == look.color;
             start++)
            run.length++;
        if (look.tag) {
            Rect box = {(int)x, row.y, rounded_up(exact_width(ui, run, look.font)), row.h};
            ui_tag(ui, box, look.tag, look.color);
        }
        x = draw_run(ui, x, row, rich->base.font, run, look);
    }
}

// Moves a row down past the line that ends at an offset, and gives where the next line begins.
static int move_to_next_line(const RichText *rich, int end, Rect *row) {
    bool ends_paragraph = rich->text[end] == '\n';
    row->y += row->h + (ends_paragraph ? rich->paragraph_gap : 0);
    return end + ends_paragraph;
}

int ui_rich_text(Ui *ui, Rect box, const RichText *rich) {
    Rect row = {box.x, box.y, box.w, line_height(rich->base.font)};
    for (int at = 0; rich->text[at];) {
        int end = end_of_line(ui, rich, at, box.w);
        draw_line(ui, row, rich, at, end);
        at = move_to_next_line(rich, end, &row);
    }
    return row.y - box.y;
}

int rich_text_height(const Ui *ui, int width, const RichText *rich) {
    Rect row = {.h = line_height(rich->base.font)};
    for (int at = 0; rich->text[at];)
        at = move_to_next_line(rich, end_of_line(ui, rich, at, width), &row);
    return row.y;
}

int ui_paragraph(Ui *ui, Rect box, const char *text, Color color, UiFont font) {
    return ui_rich_text(ui, box, &(RichText){text, .base = {font, color, 0}});
}

int paragraph_height(const Ui *ui, int width, const char *text, UiFont font) {
    return rich_text_height(ui, width, &(RichText){text, .base.font = font});
}
