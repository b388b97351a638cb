// A step's formula, set as maths: with roots, fractions and proper signs, and with this frame's
// numbers. Both hosts lay out the same list of terms.
#ifndef LESSON_FORMULA_H
#define LESSON_FORMULA_H

#include "studio/lesson/markup.h"

enum { MAX_TERMS = 400 };

typedef enum {
    TERM_WORD,
    TERM_NUMBER,   // a live one
    TERM_SPACE,    // at which the line must not break
    TERM_BREAK,    // a space at which it may
    TERM_ROOT,     // what follows is under the sign, up to a TERM_CLOSE
    TERM_FRACTION, // what follows is its top, up to a TERM_OVER, and then its bottom
    TERM_OVER,
    TERM_CLOSE,
    TERM_ALIGN, // comes before an equals sign that lines up with those of the other lines
    TERM_LINE_END,
} TermKind;

typedef struct {
    TermKind kind;
    int style;      // as in FilledText
    char text[64];  // UTF-8
    int characters; // that a number has room for
} Term;

// Keep one for each formula that is on show, and start it as all zeros. A number's room never
// shrinks, and has a place for a minus sign from the start, so that its line stands still.
typedef struct {
    Term terms[MAX_TERMS];
    int count;
    uint8_t room[MAX_NUMBERS];
} Formula;

// Where a side of an equation is plain arithmetic, the number after it is worked out from the
// rounded numbers that are shown. If that is far from the true one, the sign becomes "about equal".
void formula_fill(Formula *formula, const char *marked_up, const Machine *machine);

// The classes are those of site.css.
void formula_write_html(Buffer *out, const Formula *formula);
void formula_write_text(Buffer *out, const Formula *formula);

#endif
