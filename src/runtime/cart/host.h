// What a running cart needs from the program around it.
#ifndef CART_HOST_H
#define CART_HOST_H

#include "runtime/base/bytes.h"

// What a cart has for the world. The host hears of it only the first time that a frame runs.
typedef enum {
    EVENT_TRACE,
    EVENT_TRACE_AGAIN, // the one kind that is sent when a frame runs again
    EVENT_NOTICE,
    EVENT_WARNING,         // about something that the cart's author should fix
    EVENT_SAMPLE,          // with a file's name
    EVENT_SAVE_DOCUMENT,   // with a name; no text deletes it
    EVENT_SAVE_RECORD,     // likewise
    EVENT_RECORD_WITHHELD, // in place of that, once the run has been rewound or tweaked
    EVENT_SAVE_REJECT,     // with a name, and why
    EVENT_SAVE_SHOW,       // with a name
} CartEventKind;

typedef struct {
    CartEventKind kind;
    const char *name, *text;
} CartEvent;

// Any of these may be NULL. Assets then come from the embedded files alone. The first two may end
// the cart with cart_give_up.
typedef struct {
    void *context;
    Bytes (*find_asset)(void *context, const char *file, bool is_text);

    // Loads a sprite sheet that is a picture into memory. False if the sheet is no picture.
    bool (*load_sheet)(void *context, const char *stem, uint8_t *ram);
    void (*on_event)(void *context, CartEvent event);

    // A steady clock, by which snapshots are spaced and replays are sliced. No cart sees it.
    double (*seconds)(void);

    bool lacks_lesson_keys; // so a caption does not name them
} HostCallbacks;

#endif
