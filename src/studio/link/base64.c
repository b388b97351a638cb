#include "studio/link/base64.h"

#include <ctype.h>
#include <string.h>

const char BASE64_DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const char BASE64_URL_DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

void base64_write(Buffer *out, Bytes bytes, const char *digits) {
    uint32_t bits = 0;
    int count = 0;
    for (size_t at = 0; at < bytes.size; at++) {
        bits = bits << 8 | (uint8_t)bytes.data[at];
        for (count += 8; count >= 6; count -= 6)
            buffer_add(out, &digits[bits >> (count - 6) & 63], 1);
    }
    if (count) buffer_add(out, &digits[bits << (6 - count) & 63], 1);
}

void base64_read(Buffer *out, const char *text, const char *digits) {
    uint32_t bits = 0;
    for (int count = 0; *text; text++) {
        if (isspace((unsigned char)*text)) continue;
        const char *digit = strchr(digits, *text);
        if (!digit) return;
        bits = bits << 6 | (uint32_t)(digit - digits);
        count += 6;
        if (count < 8) continue;
        count -= 8;
        *buffer_extend(out, 1) = (char)(bits >> count);
    }
}
