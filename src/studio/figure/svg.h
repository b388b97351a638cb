// A figure as SVG, for a page and for the tutorial's pictures.
#ifndef FIGURE_SVG_H
#define FIGURE_SVG_H

#include "studio/figure/figure.h"

// Adds a line with one element for each primitive. They belong in an <svg> whose viewBox is the
// screen, and which has the defaults that svg_write_file gives them.
void svg_write_figure(Buffer *out, const Figure *figure);

// Adds a whole file: a picture's pixels, and the shapes of the machine's last frame over them. The
// scale sets its size, and that of its lines and type.
void svg_write_file(Buffer *out, const Picture *picture, const Machine *machine, float scale,
                    const char *description);

// Adds any text so that HTML and SVG read it as text.
void write_html_text(Buffer *out, TextSlice text);

#endif
