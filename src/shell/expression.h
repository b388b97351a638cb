// The arithmetic of a lesson's formulas and goals, over the running cart's readouts, watches and
// tweaks: + - * / < > and, brackets, abs, sin, cos, pi and frame.
#ifndef SHELL_EXPRESSION_H
#define SHELL_EXPRESSION_H

// Reads as much of a text as makes an expression, and moves past it. True is 1 and false 0; an
// unknown name makes the whole NaN.
double expression_value(const char **text);

#endif
