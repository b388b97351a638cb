// Bytes as text (RFC 4648), without the padding, which no reader of ours needs.
#ifndef LINK_BASE64_H
#define LINK_BASE64_H

#include "runtime/base/bytes.h"

// The two alphabets: the standard one, and the one that may stand in an address.
extern const char BASE64_DIGITS[], BASE64_URL_DIGITS[];

void base64_write(Buffer *out, Bytes bytes, const char *digits);

// Skips white space, since mail may have broken the lines, and stops at any other character that is
// no digit, since a sentence may go on.
void base64_read(Buffer *out, const char *text, const char *digits);

#endif
