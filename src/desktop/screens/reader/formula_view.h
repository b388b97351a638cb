// Draws a formula as maths.
#ifndef READER_FORMULA_VIEW_H
#define READER_FORMULA_VIEW_H

#include "studio/lesson/formula.h"
#include "studio/ui/text.h"

// The type shrinks until the formula fits the box, and lines that are still too long break.
void formula_draw(Ui *ui, Rect box, const Formula *formula, const Machine *machine);

// The height of a formula's text if no line breaks, in units.
int formula_height(const char *marked_up);

#endif
