// A panel in which a name is typed, or spelled with a d-pad.
#ifndef RACE_NAME_ENTRY_H
#define RACE_NAME_ENTRY_H

typedef enum { NAME_TYPING, NAME_DONE, NAME_CANCELLED } NameEntry;

// Takes this frame's input and draws. `size` counts the closing zero. A name that is done has been
// trimmed as a file's reader would trim it, and may be empty.
NameEntry name_entry_run(const char *title, char *name, int size);

#endif
