// The web's host. Each instance of the module holds one Session, which the page works through the
// calls that are marked FOR_PAGE. A text that they give lasts until the next call.
#ifndef WASM_WEB_H
#define WASM_WEB_H

#include "studio/session/session.h"
#include "studio/state/json.h"
#include "web/wasm/imports.h"

typedef struct {
    Session *session;
    Devices devices;
} Web;

extern Web web;

// An empty buffer for a call's answer.
Buffer *web_answer(void);

#endif
