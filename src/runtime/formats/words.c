#include "runtime/formats/words.h"

#include "runtime/base/bytes.h"

#include <ctype.h>

void read_digits(TextReader *reader, const char *what, uint8_t *values, int count) {
    TextSlice word = text_slice(reader);
    for (int i = 0; i < count; i++) {
        int digit = word.length == count ? hex_digit(word.start[i]) : -1;
        if (digit < 0) text_fail(reader, "%s must be %d digits, each 0-9 or a-f", what, count);
        values[i] = digit & 15;
    }
}

int read_semitone(const char **text) {
    static const int NATURALS[7] = {9, 11, 0, 2, 4, 5, 7}; // a to g
    int letter = tolower((unsigned char)**text) - 'a';
    if (letter < 0 || letter >= COUNT(NATURALS)) return -1;
    ++*text;
    char sign = (char)tolower((unsigned char)**text);
    if (sign == '#' || sign == 'b' || sign == '-') ++*text;
    int semitone = NATURALS[letter] + (sign == '#') - (sign == 'b');
    return semitone < 12 ? semitone : -1;
}
