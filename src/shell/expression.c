#include "shell/expression.h"

#include "cart/machine.h"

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

static double value_named(const char *name) {
    const Watch *found = watches_find(&machine.readouts, name);
    if (!found) found = watches_find(&machine.watches, name);
    if (found) return found->value;
    for (int i = 0; i < machine.settings.count; i++) {
        const Setting *setting = &machine.settings.items[i];
        if (setting->is_tweak && strcmp(setting->name, name) == 0) return setting->value;
    }
    return strcmp(name, "pi") == 0      ? PI
           : strcmp(name, "frame") == 0 ? (double)machine.now.frame
                                        : NAN;
}

static double bracketed(const char **text) {
    double value = expression_value(text);
    return take(text, ")") ? value : NAN;
}

static double factor(const char **text) {
    if (take(text, "-")) return -factor(text);
    if (take(text, "(")) return bracketed(text);
    if (take(text, "abs(")) return fabs(bracketed(text));
    if (take(text, "sin(")) return sin(bracketed(text));
    if (take(text, "sqrt(")) return sqrt(bracketed(text));
    if (take(text, "cos(")) return cos(bracketed(text));
    if (isdigit((unsigned char)**text)) return strtod(*text, (char **)text);

    const char *start = *text;
    while (isalnum((unsigned char)**text) || **text == '_') ++*text;
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)(*text - start), start);
    return value_named(name);
}

static double product(const char **text) {
    for (double value = factor(text);;) {
        if (take(text, "*")) {
            value *= factor(text);
        } else if (take(text, "/")) {
            value /= factor(text);
        } else {
            return value;
        }
    }
}

static double sum(const char **text) {
    for (double value = product(text);;) {
        if (take(text, "+")) {
            value += product(text);
        } else if (take(text, "-")) {
            value -= product(text);
        } else {
            return value;
        }
    }
}

static double comparison(const char **text) {
    double left = sum(text);
    int sign = take(text, "<") ? -1 : take(text, ">");
    if (!sign) return left;
    double margin = sign * (left - sum(text));
    return isnan(margin) ? margin : margin > 0;
}

double expression_value(const char **text) {
    double value = comparison(text);
    while (take(text, "and ")) value *= comparison(text);
    return value;
}
