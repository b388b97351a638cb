#include "studio/playback/plain_words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *complaints; // pieces of the compiler's text, of which any will do; bars part them
    const char *code;       // likewise, tokens of the line that it quotes; NULL if any line will do
    const char *words;      // a %s stands for the first name that the compiler quotes
} Rule;

#define BAD_OPERANDS "invalid operands"
#define WRONG_ARGUMENT "incompatible type for argument|to parameter of incompatible type"
#define UNKNOWN_NAME "undeclared|implicit declaration"

// The first that fits is used.
static const Rule RULES[] = {
    {"expected|" UNKNOWN_NAME "|unknown type", "and|or|not",
     "C has no words 'and', 'or' and 'not'; write && for and, || for or, and ! for not"},
    {"expected|" UNKNOWN_NAME, "elif", "C has no 'elif'; write 'else if'"},
    {"invalid preprocessing directive", NULL, "in C a comment begins with //, and not with #"},
    {"'math'|'Math'", NULL, "C needs no 'math.' before a name; write just sqrt(x), sin(a) or PI"},
    {"'Z'|'X'", "btn|btnp", "the Z key is the button BTN_A, and X is BTN_B"},
    {"'pi'|'Pi'", NULL, "C minds capitals; write PI"},
    {"'let'|'var'|'def'", NULL,
     "in C a new name begins with its type, such as float, int, bool or Vec2"},
    {"expected '(' ", "for", "C writes a loop as: for (int i = 0; i < count; i += 1) { ... }"},
    {"stray '\\|unexpected character|not allowed in an identifier|treating Unicode", NULL,
     "a character here only looks like one of C's, such as a curly quote or a long minus; type it "
     "again"},
    {"invalid suffix|invalid digit", NULL, "C needs a * between a number and a name: 2 * x"},
    {"chained comparison|comparisons like", NULL,
     "C cannot chain two tests as in a < x < b; write a < x && x < b"},
    {"expected expression before 'Vec2'|unexpected type name 'Vec2'", NULL,
     "Vec2 is the type; to make one, write vec2(x, y) in small letters"},
    {"expected expression", "return {|({|, {|= {",
     "a value is missing here; if the braces are meant to make a Vec2, write vec2(x, y)"},
    {"operand of comma", NULL,
     "a comma here drops the value before it; to make a Vec2, write vec2(3, 4)"},
    {UNKNOWN_NAME, "True|False", "C writes 'true' and 'false' in small letters"},
    {"unary '*'|indirection requires", "**", "C has no ** for powers; write x * x, or pow(x, 3)"},
    {BAD_OPERANDS, "^", "in C ^ is not a power; write x * x, or pow(x, 3)"},
    {"(have 'Vec2'|and 'Vec2'|('Vec2' and|('const Vec2' and|and 'const Vec2'|argument type 'Vec2'|"
     "argument to unary minus",
     NULL,
     "+, -, *, / and == work on numbers, not on a Vec2; work with its .x and .y, or use vec2_add, "
     "vec2_sub and vec2_scale"},
    {BAD_OPERANDS, "%|%=", "% works only on whole numbers; for floats, write fmod(a, b)"},
    {"function 'abs'|argument is of floating|floating-point type", "abs",
     "write fabs(x); C's abs is only for whole numbers, and would drop any fraction"},
    {"function 'min'|function 'max'", NULL, "C has no min and max; write fmin(a, b) or fmax(a, b)"},
    {"assignment used as truth|assignment as a condition|lvalue required as left|not assignable",
     "if|while|return", "one = changes a variable; to compare two things, write =="},
    {"end of non-void function|does not return a value|no return statement|with no value|should "
     "return a value",
     NULL,
     "this function can end without an answer; finish every way through it with 'return ...;'"},
    {"but 'Vec2' was expected|incompatible result type 'Vec2'", NULL,
     "this function must give a Vec2, and that is one number; vec2(x, y) makes one of two"},
    {"returning type 'Vec2'|returning 'Vec2'", NULL,
     "this function must give one number, and that is a whole Vec2"},
    {WRONG_ARGUMENT, "lerp", "lerp is for numbers; for points, use vec2_lerp"},
    {WRONG_ARGUMENT, NULL,
     "a value in a call is of the wrong type; see whether it wants a Vec2 here, as in vec2(3, 4), "
     "or a number, or just one part of a struct"},
    {"invalid initializer|incompatible types when|initializing '|assigning to '", NULL,
     "the two sides of this = are of different types; is one a number, and the other a Vec2, "
     "as in vec2(3, 4)?"},
    {"too few arguments", NULL, "a call here needs more values between its brackets"},
    {"too many arguments", NULL, "a call here has too many values between its brackets"},
    {"'Vec2' has no member|in 'Vec2'", NULL,
     "a Vec2 has only .x and .y; for anything else there is a call, such as vec2_length(v)"},
    {"not a structure or union", NULL,
     "what stands before the dot is one number, and has no parts"},
    {"subscripted value", NULL,
     "this is no array, so [ ] does not work; a Vec2's parts are .x and .y"},
    {"redefinition of|redeclared as|redeclaration of", NULL,
     "the name '%s' is taken; to change it, leave out the type, or else choose another name"},
    {"at end of input|expected '}'|invalid storage class|definition is not allowed here", NULL,
     "a } is missing above here; every { needs its own"},
    {"before '}' token|extraneous closing brace", "}|;",
     "a ; is missing at the end of the line above, or there is a } too many"},
    {"called object", NULL,
     "this is used as a function, but is none; is a ';' missing before it, or a * before the (?"},
    {"expected ';'|or ';' before|expected '=', ','", NULL,
     "a ; is missing at the end of this line or the one above"},
    {"expected ')'", NULL, "a ) is missing, or a comma or an operator before it"},
    {"expected '(' ", "if|while", "C puts the condition in brackets: if (a > b)"},
    {"implicit declaration|undeclared function", NULL,
     "there is no function '%s' above this line; check its spelling, or copy it here if it is your "
     "own"},
    {"undeclared", NULL,
     "nothing is called '%s' here; check its spelling, or if it is new, put its type before it, "
     "such as int, float or Vec2"},
    {"unknown type name", NULL, "there is no type '%s'; check its spelling and its capitals"},
    {"declaration specifiers|parameter declarator", NULL,
     "this does not read as a declaration; if its name is one of the console's calls, choose "
     "another"},
};

static bool is_in_name(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

// Whether a line has a token before its comment. A word must be whole.
static bool line_has(const char *line, const char *token) {
    const char *comment = strstr(line, "//");
    size_t length = strlen(token);
    for (const char *at = line; (at = strstr(at, token)) && (!comment || at < comment); at++) {
        bool begins_in_name = is_in_name(at[0]) && at > line && is_in_name(at[-1]);
        bool ends_in_name = is_in_name(at[length - 1]) && is_in_name(at[length]);
        if (!begins_in_name && !ends_in_name) return true;
    }
    return false;
}

static bool has_any(const char *text, const char *choices, bool is_code) {
    bool has = false;
    for (int length; *choices && !has; choices += length + (choices[length] == '|')) {
        length = (int)strcspn(choices, "|");
        char *choice = copy_slice((TextSlice){choices, length});
        has = is_code ? line_has(text, choice) : strstr(text, choice) != NULL;
        free(choice);
    }
    return has;
}

static char *fill(const Rule *rule, const char *complaint) {
    const char *slot = strstr(rule->words, "%s"), *quote = strchr(complaint, '\'');
    if (!slot || !quote) return copy_text(slot ? complaint : rule->words);
    const char *guess = strstr(complaint, "did you mean");
    return new_text("%.*s%.*s%s%s%.*s", (int)(slot - rule->words), rule->words,
                    (int)strcspn(quote + 1, "'"), quote + 1, slot + 2, guess ? "; " : "",
                    guess ? (int)strcspn(guess, "?") + 1 : 0, guess ? guess : "");
}

char *plain_words(const Diagnostic *diagnostic) {
    char *complaint = copy_slice(diagnostic->text), *line = copy_slice(diagnostic->quoted);
    const Rule *rule = RULES;
    while (rule < RULES + COUNT(RULES) && !(has_any(complaint, rule->complaints, false) &&
                                            (!rule->code || has_any(line, rule->code, true))))
        rule++;
    if (rule < RULES + COUNT(RULES)) replace_text(&complaint, fill(rule, complaint));
    free(line);
    return complaint;
}
