#include "studio/figure/svg.h"

#include <stdlib.h>
#include <string.h>

void write_html_text(Buffer *out, TextSlice text) {
    for (int i = 0; i < text.length; i++) {
        if (strchr("<>&\"'", text.start[i])) {
            buffer_printf(out, "&#%d;", text.start[i]);
        } else {
            buffer_add(out, text.start + i, 1);
        }
    }
}

// With two decimals. A frame has thousands, and printf's floats would take most of its time.
static void write_number(Buffer *out, const char *before, float value) {
    char digits[16];
    char *start = digits + sizeof digits;
    long hundredths = labs(lroundf(value * 100));
    for (int place = 0; place < 3 || hundredths > 0; place++, hundredths /= 10) {
        if (place == 2) *--start = '.';
        *--start = (char)('0' + hundredths % 10);
    }
    if (value < 0) *--start = '-';
    buffer_add_text(out, before);
    buffer_add(out, start, (size_t)(digits + sizeof digits - start));
}

static void write_path(Buffer *out, const Primitive *primitive, const Vec2 *points) {
    bool is_dotted = primitive->kind == PRIMITIVE_DOTS;
    buffer_add_text(out, "<path d=\"");
    for (int i = 0; i < primitive->point_count; i++) {
        write_number(out, i == 0 || is_dotted ? "M" : " ", points[i].x);
        write_number(out, " ", points[i].y);
        if (is_dotted) buffer_add_text(out, "h0");
    }
}

static void write_text(Buffer *out, const Primitive *text, Vec2 at) {
    static const char *const ANCHORS[] = {"start", "middle", "end"};
    write_number(out, "<text x=\"", at.x);
    write_number(out, "\" y=\"", at.y + TEXT_MIDDLE * text->width);
    write_number(out, "\" font-size=\"", text->width);
    write_number(out, "\" stroke-width=\"", text->is_strong ? 0.3f * text->width : 0);
    buffer_printf(out, "\" text-anchor=\"%s\" fill=\"#%06x\"%s%s>", ANCHORS[text->alignment],
                  text->color, text->is_strong ? " font-weight=\"600\"" : "",
                  text->is_monospace ? " font-family=\"monospace\"" : "");
    // A control character has no place in XML, and a line feed would end the element's line.
    for (const char *next = text->text; *next; next++)
        write_html_text(out, (TextSlice){(uint8_t)*next < ' ' ? " " : next, 1});
    buffer_add_text(out, "</text>\n");
}

static void write_primitive(Buffer *out, const Primitive *primitive, const Vec2 *points) {
    if (primitive->kind == PRIMITIVE_TEXT) {
        write_text(out, primitive, points[0]);
        return;
    }
    if (primitive->kind == PRIMITIVE_RING) {
        write_number(out, "<circle cx=\"", points[0].x);
        write_number(out, "\" cy=\"", points[0].y);
        write_number(out, "\" r=\"", fabsf(primitive->radius));
    } else {
        write_path(out, primitive, points);
    }
    write_number(out, "\" stroke-width=\"", fmaxf(primitive->width, 0));
    if (primitive->dash > 0) write_number(out, "\" stroke-dasharray=\"", primitive->dash);
    const char *paint = primitive->kind == PRIMITIVE_AREA ? "fill" : "stroke";
    if (primitive->transparency > 0)
        write_number(out, temp_text("\" %s-opacity=\"", paint), 1 - primitive->transparency);
    buffer_printf(out, "\" %s=\"#%06x\"/>\n", paint, primitive->color);
}

void svg_write_figure(Buffer *out, const Figure *figure) {
    for (int i = 0; i < figure_count(figure); i++) {
        const Primitive *primitive = figure_primitive(figure, i);
        write_primitive(out, primitive, figure_points(figure, primitive));
    }
}

// Only text keeps this stroke, which is its backing.
static void write_defaults(Buffer *out, const Figure *figure) {
    buffer_printf(out,
                  "fill=\"none\" stroke=\"#%06x\" stroke-linecap=\"round\" "
                  "stroke-linejoin=\"round\" paint-order=\"stroke\" "
                  "font-family=\"Inter,system-ui,sans-serif\"",
                  figure->background);
}

// ---- A whole file

// One path for each colour, with a stroke for each run of pixels in a row. `done` marks the pixels
// that have been written.
static void write_color(Buffer *out, const Picture *picture, uint32_t color,
                        bool done[SCREEN_HEIGHT][SCREEN_WIDTH]) {
    buffer_printf(out, "<path stroke=\"#%06x\" d=\"M0 .5", color & 0xFFFFFF);
    for (int y = 0, pen_x = 0, pen_y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            int start = x;
            for (; x < SCREEN_WIDTH && picture->pixels[y][x] == color; x++) done[y][x] = true;
            if (x == start) continue;
            buffer_printf(out, "m%d %dh%d", start - pen_x, y - pen_y, x - start);
            pen_x = x;
            pen_y = y;
        }
    }
    buffer_add_text(out, "\"/>\n");
}

static void write_pixels(Buffer *out, const Picture *picture, uint32_t background) {
    bool done[SCREEN_HEIGHT][SCREEN_WIDTH] = {0};
    buffer_printf(out, "<rect width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n", SCREEN_WIDTH,
                  SCREEN_HEIGHT, background);
    buffer_add_text(out, "<g shape-rendering=\"crispEdges\">\n");
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            uint32_t color = picture->pixels[y][x];
            if (!done[y][x] && (color & 0xFFFFFF) != background)
                write_color(out, picture, color, done);
        }
    }
    buffer_add_text(out, "</g>\n");
}

void svg_write_file(Buffer *out, const Picture *picture, const Machine *machine, float scale,
                    const char *description) {
    Figure figure = {0};
    figure_begin(&figure, machine, scale);
    figure_add_shapes(&figure, &machine->shapes, (Emphasis){false, NO_COLOR});
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 %d %d\" width=\"%.0f\" "
                  "height=\"%.0f\" role=\"img\">\n<title>",
                  SCREEN_WIDTH, SCREEN_HEIGHT, SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale);
    write_html_text(out, slice_of(description));
    buffer_add_text(out, "</title>\n");
    write_pixels(out, picture, figure.background);
    buffer_add_text(out, "<g ");
    write_defaults(out, &figure);
    buffer_add_text(out, ">\n");
    svg_write_figure(out, &figure);
    buffer_add_text(out, "</g>\n</svg>\n");
    figure_free(&figure);
}
