// Says in a beginner's words what gcc or clang has complained of.
#ifndef PLAYBACK_PLAIN_WORDS_H
#define PLAYBACK_PLAIN_WORDS_H

#include "studio/playback/diagnostics.h"

// In new memory. A complaint that has no plainer form is given back as it is.
char *plain_words(const Diagnostic *diagnostic);

#endif
