// A lesson's prose and formulas, with their colours, their code and this frame's numbers.
#ifndef LESSON_MARKUP_H
#define LESSON_MARKUP_H

#include "studio/figure/svg.h"

enum { FILLED_SIZE = 2048, MAX_NUMBERS = 48, PLAIN_STYLE = -1, CODE_STYLE = 16 };

// A live number, and where it stands in the text.
typedef struct {
    int start, length, decimals;
    double value;
} FilledNumber;

typedef struct {
    char text[FILLED_SIZE];
    int8_t styles[FILLED_SIZE]; // for each byte: one of the cart's colours, or one of the two above
    bool is_valid;              // it fits, and every expression had a value
    FilledNumber numbers[MAX_NUMBERS];
    int number_count;
} FilledText;

void markup_fill(FilledText *filled, const char *marked_up, const Machine *machine);

// Adds it to a buffer as HTML. A colour is a <b> with the class c0 to c15.
void markup_write_html(Buffer *out, const FilledText *filled);

// One of the cart's colours as 0xRRGGBB, lightened if it is too dark to read on a dark page.
uint32_t readable_color(const Machine *machine, int color);

#endif
