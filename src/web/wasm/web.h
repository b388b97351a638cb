// The web's host. Each instance of the module runs one cart, which the page works through the calls
// that are marked FOR_PAGE. A text that they give lasts until the next call.
#ifndef WASM_WEB_H
#define WASM_WEB_H

#include "studio/lesson/study.h"
#include "web/wasm/imports.h"

typedef struct {
    Timeline *timeline;
    Playback *playback;
    Study *study; // NULL unless the page is a lesson's
    Lesson lesson;
    CartCode original;  // the cart that was opened
    CartCode copies[2]; // a reader's code, and the one that is to replace it
    char *name;
    char *own_source; // of the main file of a reader's code; else NULL
    Input input;
} Web;

extern Web web;

// An empty buffer for a call's answer.
Buffer *web_answer(void);

#endif
