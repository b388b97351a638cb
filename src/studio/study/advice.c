#include "studio/study/advice.h"

#include "studio/lesson/c_source.h"

#include <stdlib.h>
#include <string.h>

// The words around a place in the code: two before it, itself, and three after it.
typedef struct {
    Token words[6];
    int depth;            // of braces
    int condition;        // the depth of brackets within the condition of an `if`; else 0
    const char *returned; // where the body has had a return that nothing guards; else NULL
    const char *call;     // the call that takes an angle, while its brackets are open; else NULL
    int call_depth;       // of brackets within that call
    bool is_in_angle;     // this is that call's angle, and not another of its arguments
} Place;

enum { HERE = 2 };

static bool is(const Place *place, int offset, const char *text) {
    return slice_is(place->words[HERE + offset].text, text);
}

// The value of a number that is written without a point; else -1.
static long whole_number(Token token) {
    if (token.kind != TOKEN_NUMBER || token.text.length > 9) return -1;
    return (int)strspn(token.text.start, "0123456789") == token.text.length
               ? strtol(token.text.start, NULL, 10)
               : -1;
}

static bool is_comparison(const Place *place, int offset) {
    return is(place, offset, "<") || is(place, offset, ">");
}

static char *angle_trap_at(const Place *place) {
    const Token *here = &place->words[HERE];
    if (!place->call || place->call_depth != 1 || !place->is_in_angle) return NULL;
    bool scales_a_name = here[-1].kind == TOKEN_NAME && !is(place, -1, "PI") && is(place, 0, "*");
    if (scales_a_name && is(place, 2, "/") &&
        (is(place, 1, "180") || (is(place, 1, "PI") && whole_number(here[3]) == 180)))
        return new_text("Every angle here is in radians already, which is what `%s` takes. There "
                        "is nothing to convert.",
                        place->call);
    long number = whole_number(*here);
    if (number >= 30 && number <= 360 && number % 15 == 0 && !is(place, -1, "/") &&
        !is(place, -1, "*") && !is(place, 1, "*"))
        return new_text("`%s` takes radians, and %ld looks like degrees. Half a turn is `PI`, so "
                        "write `%ld * PI / 180`.",
                        place->call, number, number);
    return NULL;
}

// Below the reader's own `return`, leftover lines do no harm.
static char *advice_on_dead_code(const Place *place, const char *blank) {
    const char *statement = temp_text("%.*s;", (int)strcspn(place->returned, ";"), place->returned);
    if (!strstr(blank, statement)) return copy_text("");
    return copy_text("A `return` ends the function at once, so the lines below it never run. "
                     "Delete the placeholder's `return`.");
}

static char *trap_at(const Place *place, const char *blank) {
    const Token *here = &place->words[HERE];
    if (place->returned && is(place, -1, ";") && !is(place, 0, "}"))
        return advice_on_dead_code(place, blank);
    long top = whole_number(here[-1]), bottom = whole_number(here[1]);
    if (is(place, 0, "/") && top > 0 && bottom > 0 && top % bottom && !is(place, -2, "*"))
        return new_text("In C `%ld / %ld` is %ld: dividing two whole numbers drops the fraction. "
                        "Write `%ld.0 / %ld`.",
                        top, bottom, top / bottom, top, bottom);
    if (is(place, 0, "^"))
        return copy_text("In C `^` is not a power. Write `x * x`, or `pow(x, 3)`.");
    if (is(place, 0, "abs") && is(place, 1, "("))
        return copy_text("`abs` is for whole numbers, and drops any fraction. Use `fabs`.");
    if (place->condition && is(place, 0, "=") && !strchr("=!<>", here->text.start[-1]) &&
        here->text.start[1] != '=')
        return copy_text("One `=` changes a variable. To compare, write two: `==`.");
    if (place->condition == 1 && is(place, 0, ")") && is(place, 1, ";"))
        return copy_text("A `;` straight after `if (...)` ends the `if`, so what follows always "
                         "runs. Delete that `;`.");
    if (here->kind == TOKEN_NAME && (is_comparison(place, -1) || is_comparison(place, -2)) &&
        (is_comparison(place, -1) || is(place, -1, "=")) && is_comparison(place, 1))
        return copy_text("C cannot chain two tests as in `a < x < b`. Write `a < x && x < b`.");
    if (here->kind == TOKEN_NAME && is(place, -2, "=") && is(place, -1, "=") && is(place, 1, "=") &&
        is(place, 2, "="))
        return copy_text("C cannot chain two tests as in `a == b == c`. Write `a == b && b == c`.");
    return angle_trap_at(place);
}

static void move_past(Place *place) {
    static const char *const TAKE_ANGLES[] = {"sin",         "cos",       "sinf",           "cosf",
                                              "vec2_rotate", "angle_add", "vec2_from_angle"};
    place->depth += is(place, 0, "{") - is(place, 0, "}");
    if (is(place, 0, "(") && (place->condition || is(place, -1, "if"))) place->condition++;
    if (is(place, 0, ")") && place->condition) place->condition--;
    bool begins_statement = is(place, -1, ";") || is(place, -1, "{") || is(place, -1, "}");
    if (is(place, 0, "return") && place->depth == 1 && begins_statement)
        place->returned = place->words[HERE].text.start;
    if (place->depth == 0) place->returned = NULL;
    place->call_depth += is(place, 0, "(") - is(place, 0, ")");
    if (place->call_depth == 0) place->call = NULL;
    if (place->call_depth == 1 && is(place, 0, ",")) place->is_in_angle = true;
    for (int i = 0; i < COUNT(TAKE_ANGLES); i++) {
        if (!is(place, 0, TAKE_ANGLES[i])) continue;
        place->call = TAKE_ANGLES[i];
        place->call_depth = 0;
        place->is_in_angle = !strchr(place->call, '_'); // the toolbox takes its angles second
    }
}

char *advice_on(TextSlice code, const char *blank) {
    char *text = new_text(" %.*s", code.length, code.start), *advice = NULL;
    const char *at = text;
    Place place = {0};
    for (int i = 0; i < COUNT(place.words); i++)
        place.words[i] = i < HERE ? (Token){.text = {text, 0}} : next_word(&at, false);
    while (place.words[HERE].text.length && !(advice = trap_at(&place, blank))) {
        move_past(&place);
        memmove(place.words, place.words + 1, sizeof place.words - sizeof(Token));
        place.words[COUNT(place.words) - 1] = next_word(&at, false);
    }
    free(text);
    return advice ? advice : copy_text("");
}
