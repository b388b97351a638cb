#include "runtime/base/text.h"

#include <ctype.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
static const char NO_BREAK_SPACE[] = "\xC2\xA0";

bool load_fail(LoadError *error, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(error->message, sizeof error->message, pattern, arguments);
    va_end(arguments);
    return false;
}

bool text_fail(TextReader *reader, const char *pattern, ...) {
    if (reader->failed) return false;
    char cause[sizeof(LoadError) / 2];
    va_list arguments;
    va_start(arguments, pattern);
    vsnprintf(cause, sizeof cause, pattern, arguments);
    va_end(arguments);
    reader->failed = true;
    reader->at = reader->line_end;
    return load_fail(reader->error, "%s:%d: %s", reader->file, reader->line ? reader->line : 1,
                     cause);
}

TextReader text_open(const char *file, const char *text, LoadError *error) {
    return (TextReader){
        .file = file, .error = error, .at = text, .line_end = text, .next_line = text};
}

// The length in bytes of the space at a place, or 0. Joined files have a mark in the middle.
static int space_at(const char *at) {
    if (*at == ' ' || *at == '\t' || *at == '\f' || *at == '\x1A') return 1;
    if ((unsigned char)*at < 0x80) return 0;
    if (strncmp(at, NO_BREAK_SPACE, 2) == 0) return 2;
    return strncmp(at, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
}

static void skip_spaces(TextReader *reader) {
    while (reader->at < reader->line_end && space_at(reader->at))
        reader->at += space_at(reader->at);
}

bool text_more(TextReader *reader) {
    skip_spaces(reader);
    return reader->at < reader->line_end && *reader->at != '#';
}

bool text_next_line(TextReader *reader) {
    if (text_more(reader))
        text_fail(reader, "'%s' is one word too many; remove it", text_word(reader));
    while (!reader->failed && *reader->next_line) {
        reader->line++;
        reader->at = reader->next_line;
        const char *end = reader->line_end = reader->at + strcspn(reader->at, "\r\n");
        size_t returns = strspn(end, "\r");
        reader->next_line = end[returns] == '\n' ? end + returns + 1 : end + returns;
        if (end[returns] != '\n' && returns > 1) reader->line += (int)returns - 1;
        if (text_more(reader)) return true;
    }
    return false;
}

TextSlice text_slice(TextReader *reader) {
    if (!text_more(reader)) return (TextSlice){reader->at, 0};
    const char *start = reader->at;
    while (reader->at < reader->line_end && !space_at(reader->at)) reader->at++;
    return (TextSlice){start, (int)(reader->at - start)};
}

const char *text_word(TextReader *reader) {
    TextSlice slice = text_slice(reader);
    int room = sizeof reader->word - 1, length = slice.length < room ? slice.length : room;
    for (int i = 0; i < length; i++) {
        unsigned char letter = (unsigned char)slice.start[i];
        reader->word[i] = (char)(letter < 0x80 ? tolower(letter) : letter);
        if (letter < ' ') reader->word[i] = '?';
    }
    reader->word[length] = '\0';
    if (slice.length > room) memcpy(reader->word + room - 3, "...", 4);
    return reader->word;
}

bool text_accept(TextReader *reader, const char *word) {
    const char *before = reader->at;
    if (strcmp(text_word(reader), word) == 0) return true;
    reader->at = before;
    return false;
}

int text_choice(TextReader *reader, const char *what, const char *const *choices, int count) {
    const char *word = text_word(reader);
    for (int i = 0; i < count; i++) {
        if (strcmp(word, choices[i]) == 0) return i;
    }
    char list[400] = "";
    for (int i = 0; i < count; i++) {
        size_t used = strlen(list);
        const char *between = i == count - 1 ? " or " : ", ";
        snprintf(list + used, sizeof list - used, "%s%s", i ? between : "", choices[i]);
    }
    if (*word) text_fail(reader, "'%s' is no %s; choose %s", word, what, list);
    text_fail(reader, "the %s is missing; choose %s", what, list);
    return 0;
}

double text_number(TextReader *reader, const char *what, double low, double high) {
    text_accept(reader, ",");
    const char *word = text_word(reader);
    char *end;
    double value = strtod(word, &end);
    if (!*word) {
        text_fail(reader, "%s is missing; add a number from %.10g to %.10g", what, low, high);
    } else if (end != word && end[0] == ',' && isdigit((unsigned char)end[1])) {
        text_fail(reader,
                  "'%s' could be one number or two; write decimals with a point, and put a "
                  "space between numbers",
                  word);
    } else if (end == word || (*end && strcmp(end, ",") != 0) || isnan(value)) {
        text_fail(reader, "'%s' is not a number; %s must be %.10g to %.10g", word, what, low, high);
    } else if (value < low || value > high) {
        text_fail(reader, "%s %s is out of range; choose %.10g to %.10g", what, word, low, high);
    }
    return reader->failed ? low : value;
}

int text_integer(TextReader *reader, const char *what, int low, int high) {
    double value = text_number(reader, what, low, high);
    if (value != floor(value))
        text_fail(reader, "%s must be a whole number, not %s", what, reader->word);
    return reader->failed ? low : (int)value;
}

TextSlice text_rest(TextReader *reader) {
    skip_spaces(reader);
    const char *start = reader->at, *end = start;
    for (; reader->at < reader->line_end; skip_spaces(reader)) {
        const char *word = reader->at;
        while (reader->at < reader->line_end && !space_at(reader->at)) reader->at++;
        if (*word == '#' && reader->at == word + 1) break;
        end = reader->at;
    }
    reader->at = reader->line_end;
    return (TextSlice){start, (int)(end - start)};
}

int text_version(TextReader *reader, int newest) {
    int version = text_integer(reader, "the version", 1, 1000000);
    if (version > newest) {
        text_fail(reader,
                  "version %d is newer than this program, which reads up to %d; update "
                  "Warm Wheels",
                  version, newest);
    }
    return version;
}

int cart_text_begin_version(TextReader *reader, int newest) {
    if (!text_next_line(reader) || !text_accept(reader, "version")) {
        text_fail(reader, "it does not begin with a version");
    }
    return text_version(reader, newest);
}
