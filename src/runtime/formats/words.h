// Words that the text formats of sprites, sounds and music have in common.
#ifndef FORMATS_WORDS_H
#define FORMATS_WORDS_H

#include "runtime/base/text.h"

#include <stdint.h>

// Takes a word of exactly count hexadecimal digits into as many values.
void read_digits(TextReader *reader, const char *what, uint8_t *values, int count);

// 0 to 11 for a name like "c", "c#" or "db" at the start of text, which moves past it; else -1.
int read_semitone(const char **text);

#endif
