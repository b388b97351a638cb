// The arithmetic of a lesson's formulas, goals and marks, over a running cart's readouts, watches
// and tweaks: + - * / ^2 < > and, brackets, abs, sin, cos, sqrt, pi and frame.
#ifndef LESSON_EXPRESSION_H
#define LESSON_EXPRESSION_H

#include "runtime/cart/machine.h"

// Reads as much of a text as makes an expression, and moves past it. True is 1 and false 0; an
// unknown name makes the whole NaN.
double expression_value(const Machine *machine, const char **text);

// The value of a whole text that has numbers and no names; else NaN. Of each vector "(x, y)" it
// takes one part, 0 or 1.
double arithmetic_value(const char *text, int part);

// The readout, watch or tweak of that name; NaN if there is none.
double named_value(const Machine *machine, const char *name);

#endif
