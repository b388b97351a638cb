// What the files of the Session call in each other. Hosts use only session.h.
#ifndef SESSION_SESSION_PARTS_H
#define SESSION_SESSION_PARTS_H

#include "studio/session/session.h"

// ---- cart_events.c: what the running cart asks of the session

HostCallbacks session_host(Session *session);

// ---- saves.c

// Adds the cart's saves to a journal. Its store is opened first, if the cart has loaded.
void saves_load(Session *session, Journal *journal);
void saves_handle_event(Session *session, CartEvent event);
void saves_update(Session *session, double work_seconds);

// Gives false if one could not be written.
bool saves_close(Session *session);

// ---- reload.c

// Opens the first program's documents and lesson, and compiles it if that has not been tried.
void reload_begin(Session *session);

// Loads whatever has changed. Gives true if there is something new to show.
bool reload_update(Session *session);

// Loads the code again, from its files and documents.
void reload_code(Session *session);
void reload_cancel(Session *session);

#endif
