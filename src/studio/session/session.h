// A cart that is open in the window: its run, what the viewer does with that, its lesson and its
// files. It loads new code whenever that is saved, on a thread, while the old code runs on.
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "studio/lesson/study.h"
#include "studio/session/project.h"
#include "studio/session/run.h"

#include <pthread.h>

typedef struct {
    Run *run;
    Program *program;
    Timeline *timeline;
    Playback *playback;
    Study *study;      // NULL unless it is a lesson or a copy of one
    CartCode original; // that lesson's cart
    Project project;
    Picture picture; // what to show: the playback's, with an exercise's ghost
    unsigned pictures_seen;

    Program *incoming; // the code that is being loaded, or NULL
    pthread_t loader;
    bool has_loader;
    _Atomic bool has_loaded;
    LoadError problem; // why the latest code did not load; else ""
    char *messages;    // all that the compiler said of it
    unsigned reloads;  // counts the tries
    int ticks_to_look;

    int chosen_tweak; // its place among the settings
    Capture gif;
    char *dropped_name, *dropped_text; // for the next frame
} Session;

// Takes over the run. If its program has not been tried yet, that begins to load. `lesson` is the
// one to show beside it, if the cart itself names none.
Session *session_open(Run *run, const Lesson *lesson);

// False if an output or a save could not be written.
bool session_close(Session *session);

static inline Machine *session_machine(const Session *session) {
    return &session->run->timeline->machine;
}

// Whether a frame should be played in this sixtieth of a second.
bool session_is_due(Session *session);
void session_play(Session *session, const Input *input);

// Goes on with a replay for at most some seconds, and looks for changed files. True if there is
// something new to show.
bool session_work(Session *session, double seconds);

void session_restart(Session *session);

// Saves all that was edited, which is then loaded.
void session_save(Session *session);

// Replays the run with an asset's text, or a Lua cart's, as an editor now has it. NULL goes back to
// the file.
void session_try_asset(Session *session, const char *name, const char *text);
void session_try_code(Session *session, const char *text);

// Turns to a page of the lesson, with or without its spotlight.
void session_turn_to(Session *session, int page, bool lights_up);

// The source files that it runs from; gives how many.
enum { MAX_SOURCE_FILES = 16 };
int session_sources(const Session *session, SourceFile files[MAX_SOURCE_FILES]);

// The message that names a place worth looking at: a draw call, an error or a crash. Else "".
const char *session_site(const Session *session);

// Writes the cart, as its files are on disk, as a web page in a folder.
void session_export(const Session *session, const char *folder);

// Pictures go into a folder, under the cart's name and the time.
void session_screenshot(Session *session, const char *folder);
void session_toggle_gif(Session *session, const char *folder);

#endif
