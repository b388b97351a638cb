#include "studio/lesson/expression.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// An expression that is being read.
typedef struct {
    const char *at;
    const Machine *machine; // NULL if it may use no names
    int part;               // of a vector "(x, y)": 0 or 1
} Reading;

static double conjunction(Reading *reading);

static bool accept(Reading *reading, const char *token) {
    reading->at += strspn(reading->at, " ");
    if (!starts_with(reading->at, token)) return false;
    reading->at += strlen(token);
    return true;
}

double named_value(const Machine *machine, const char *name) {
    const Watch *found = watches_find(&machine->readouts, name);
    if (!found) found = watches_find(&machine->watches, name);
    if (found) return found->value;
    for (int i = 0; i < machine->settings.count; i++) {
        const Setting *setting = &machine->settings.items[i];
        if (setting->is_tweak && strcmp(setting->name, name) == 0) return setting->value;
    }
    if (strcmp(name, "pi") == 0) return PI;
    return strcmp(name, "frame") == 0 ? (double)machine->now.frame : NAN;
}

static double bracketed(Reading *reading) {
    double value = conjunction(reading);
    if (accept(reading, ",")) {
        double second = conjunction(reading);
        if (reading->part == 1) value = second;
    }
    return accept(reading, ")") ? value : NAN;
}

static double fraction(Reading *reading) {
    double top = conjunction(reading);
    return accept(reading, ",") ? top / bracketed(reading) : NAN;
}

static double atom(Reading *reading) {
    if (accept(reading, "(")) return bracketed(reading);
    if (accept(reading, "abs(")) return fabs(bracketed(reading));
    if (accept(reading, "sin(")) return sin(bracketed(reading));
    if (accept(reading, "cos(")) return cos(bracketed(reading));
    if (accept(reading, "sqrt(")) return sqrt(bracketed(reading));
    if (accept(reading, "frac(")) return fraction(reading);
    if (accept(reading, "\u03C0")) return PI;
    if (isdigit((unsigned char)*reading->at)) return strtod(reading->at, (char **)&reading->at);

    const char *start = reading->at;
    while (isalnum((unsigned char)*reading->at) || *reading->at == '_') reading->at++;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)(reading->at - start), start);
    return reading->machine ? named_value(reading->machine, name) : NAN;
}

static double factor(Reading *reading) {
    if (accept(reading, "-")) return -factor(reading);
    double value = atom(reading);
    return accept(reading, "^2") ? value * value : value;
}

static double product(Reading *reading) {
    for (double value = factor(reading);;) {
        if (accept(reading, "*")) {
            value *= factor(reading);
        } else if (accept(reading, "/")) {
            value /= factor(reading);
        } else {
            return value;
        }
    }
}

static double sum(Reading *reading) {
    for (double value = product(reading);;) {
        if (accept(reading, "+")) {
            value += product(reading);
        } else if (accept(reading, "-")) {
            value -= product(reading);
        } else {
            return value;
        }
    }
}

static double comparison(Reading *reading) {
    double left = sum(reading);
    int sign = accept(reading, "<") ? -1 : accept(reading, ">");
    if (!sign) return left;
    double margin = sign * (left - sum(reading));
    return isnan(margin) ? margin : margin > 0;
}

static double conjunction(Reading *reading) {
    double value = comparison(reading);
    while (accept(reading, "and ")) value *= comparison(reading);
    return value;
}

double expression_value(const Machine *machine, const char **text) {
    Reading reading = {*text, machine};
    double value = conjunction(&reading);
    *text = reading.at;
    return value;
}

double arithmetic_value(const char *text, int part) {
    Reading reading = {text, NULL, part};
    double value = conjunction(&reading);
    return *reading.at ? NAN : value;
}
