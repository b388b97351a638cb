#include "studio/lesson/expression.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool take(const char **text, const char *token) {
    *text += strspn(*text, " ");
    if (!starts_with(*text, token)) return false;
    *text += strlen(token);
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

static double bracketed(const Machine *machine, const char **text) {
    double value = expression_value(machine, text);
    return take(text, ")") ? value : NAN;
}

static double factor(const Machine *machine, const char **text) {
    if (take(text, "-")) return -factor(machine, text);
    if (take(text, "(")) return bracketed(machine, text);
    if (take(text, "abs(")) return fabs(bracketed(machine, text));
    if (take(text, "sin(")) return sin(bracketed(machine, text));
    if (take(text, "sqrt(")) return sqrt(bracketed(machine, text));
    if (take(text, "cos(")) return cos(bracketed(machine, text));
    if (isdigit((unsigned char)**text)) return strtod(*text, (char **)text);

    const char *start = *text;
    while (isalnum((unsigned char)**text) || **text == '_') ++*text;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)(*text - start), start);
    return named_value(machine, name);
}

static double product(const Machine *machine, const char **text) {
    for (double value = factor(machine, text);;) {
        if (take(text, "*")) {
            value *= factor(machine, text);
        } else if (take(text, "/")) {
            value /= factor(machine, text);
        } else {
            return value;
        }
    }
}

static double sum(const Machine *machine, const char **text) {
    for (double value = product(machine, text);;) {
        if (take(text, "+")) {
            value += product(machine, text);
        } else if (take(text, "-")) {
            value -= product(machine, text);
        } else {
            return value;
        }
    }
}

static double comparison(const Machine *machine, const char **text) {
    double left = sum(machine, text);
    int sign = take(text, "<") ? -1 : take(text, ">");
    if (!sign) return left;
    double margin = sign * (left - sum(machine, text));
    return isnan(margin) ? margin : margin > 0;
}

double expression_value(const Machine *machine, const char **text) {
    double value = comparison(machine, text);
    while (take(text, "and ")) value *= comparison(machine, text);
    return value;
}
