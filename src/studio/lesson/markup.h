// A lesson's prose and formulas, with their colours, their code and this frame's numbers.
#ifndef LESSON_MARKUP_H
#define LESSON_MARKUP_H

#include "runtime/cart/machine.h"

enum { FILLED_SIZE = 2048, PLAIN_STYLE = -1, CODE_STYLE = 16 };

typedef struct {
    char text[FILLED_SIZE];
    int8_t styles[FILLED_SIZE]; // for each byte: one of the cart's colours, or one of the two above
    bool is_valid;              // it fits, and every expression had a value
} FilledText;

void markup_fill(FilledText *filled, const char *marked_up, const Machine *machine);

// Adds it to a buffer as HTML. A colour is a <b> with the class c0 to c15.
void markup_write_html(Buffer *out, const FilledText *filled);

// Adds any text so that HTML takes it for text.
void write_html_text(Buffer *out, TextSlice text);

// One of the cart's colours as 0xRRGGBB, lightened if it is too dark to read on a dark page.
uint32_t readable_color(const Machine *machine, int color);

#endif
