// Reads text as people type it, a line and a word at a time. A byte-order mark, any line ending,
// tabs, blank lines, letter case and comments (from a # that begins a word) change nothing.
//
// The first error sticks: after it no more lines come, so a loader checks once, at the end.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#pragma GCC visibility push(default)

#define CART_PRINTF(pattern) __attribute__((__format__(__printf__, pattern, (pattern) + 1)))

// "file:line: what is wrong; what to do"
typedef struct {
    char message[1024];
} LoadError;

// Fills in the error, and gives false.
bool load_fail(LoadError *error, const char *pattern, ...) CART_PRINTF(2);

typedef struct {
    const char *start;
    int length;
} TextSlice;

typedef struct {
    const char *file;
    int line; // from 1
    bool failed;
    LoadError *error;
    const char *at, *line_end, *next_line;
    char word[64]; // the last one taken, in lower case; a longer one ends in "..."
} TextReader;

TextReader text_open(const char *file, const char *text, LoadError *error);

// Goes to the next line that holds a word. Words left over on the line before are an error.
bool text_next_line(TextReader *reader);

// Whether the line has another word.
bool text_more(TextReader *reader);

// Takes the next word, in lower case; "" at the end of the line.
const char *text_word(TextReader *reader);

// Takes the next word just as it stands, however long.
TextSlice text_slice(TextReader *reader);

// Takes the next word only if it is this one, which is given in lower case.
bool text_accept(TextReader *reader, const char *word);

// Takes a word that must be one of count choices, and gives its index (0 after an error).
int text_choice(TextReader *reader, const char *what, const char *const *choices, int count);

// Takes a number within low..high (low after an error). A comma may follow it, as in "40, 60".
double text_number(TextReader *reader, const char *what, double low, double high);
int text_integer(TextReader *reader, const char *what, int low, int high);

// Takes the rest of the line as it stands; here only a # with a space on both sides is a comment.
TextSlice text_rest(TextReader *reader);

// Takes the number after the word "version", and refuses one above newest.
int text_version(TextReader *reader, int newest);

// Takes a first line of "version N", which must be there, and gives N as text_version does.
// Carts see this header, so a name that is added to it takes the reserved prefix.
int cart_text_begin_version(TextReader *reader, int newest);

// Reports an error on this line, unless there is one already. Gives false.
bool text_fail(TextReader *reader, const char *pattern, ...) CART_PRINTF(2);

#pragma GCC visibility pop

#endif
