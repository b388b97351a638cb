// Reads the command line: its verb, its subject and its options.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "desktop/outputs/run.h"

// How long a cart runs without a window, unless it is told.
enum { DEFAULT_FRAMES = 600 };

typedef enum {
    VERB_LIST,
    VERB_RUN,
    VERB_LEARN,
    VERB_NEW,
    VERB_EDIT,
    VERB_CHECK,
    VERB_TOOLBOX,
    VERB_EXPORT,
    VERB_SHARE,
    VERB_HELP,
    VERB_VERSION,
    VERB_LAUNCH
} Verb;

typedef struct {
    Verb verb;
    const char *subject;     // the cart, lesson, name or file
    const char *from, *task; // what `new` starts from: a cart, or the lesson of a task
    TaskKind task_kind;
    const char *page; // that `export` writes
    const char *site; // that `share` links to
    RunOptions run;
    int frames; // -1 if not given
    bool headless, pipe, fullscreen, mute;
} Options;

extern const char HELP[];

// False on wrong usage.
bool options_parse(Options *options, int count, char **words, LoadError *error);

#endif
