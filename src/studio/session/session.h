// An open cart, and the one owner of all that belongs to it: its documents, its code, its run, its
// lesson and its saves. A host holds a Session, calls session_update at each frame, and shows what
// it says.
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "runtime/cart/assets.h"
#include "studio/project/project.h"
#include "studio/session/devices.h"
#include "studio/session/handles.h"
#include "studio/session/trace_log.h"
#include "studio/state/state_view.h"
#include "studio/storage/record_merge.h"
#include "studio/study/study.h"

// What opening does about code that is slow to compile, or has errors.
typedef enum {
    CODE_REQUIRED,     // it waits, and an error keeps the cart from opening
    CODE_AWAITED,      // it waits, and an error is left for the user to fix
    CODE_IN_BACKGROUND // likewise, but a C cart compiles behind the picture
} CodeLoading;

// All zeros is a run that nobody watches, and that stores nothing. What the pointers point to must
// outlast the session; the texts are copied.
typedef struct {
    CodeLoading loading;
    bool keeps_history; // so that it can be rewound

    // With devices someone is at work: the cart's files are open as documents, and are watched.
    Devices *devices;
    const Lesson *lesson;      // to show beside the cart, if the cart names none itself
    const char *drafts_folder; // for unsaved work
    double reload_delay;       // seconds for which changed code must rest before it is compiled

    // Each cart has a folder of its own in this one. A user's cart is told from others by its
    // save id, or else by its home, which is the path of its file unless another is given here.
    const char *saves_folder;
    const char *home;

    bool lacks_lesson_keys;             // so a cart's caption does not name them
    bool traces_are_errors;             // since the standard output has another use
    void (*listener)(const char *text); // hears traces and notices in place of the host
    void (*on_frame)(void *context);    // is called after each frame that is played, not replayed
    void *context;
} SessionOptions;

typedef struct {
    SessionOptions options;
    Program *program;   // the code that runs, and the files that it came from
    Project project;    // the documents
    Timeline *timeline; // the run; it stays the same object through restarts and reloads
    Playback *playback; // pausing, seeking and tweaking
    StateView state;    // the tree of the cart's state, if someone is at work
    TraceLog traces;    // likewise
    Study *study;       // NULL unless the cart is a lesson, or a copy of one
    CartCode original;  // that lesson's own cart

    Picture picture; // what to show: the playback's, with an exercise's ghost
    unsigned pictures_seen;
    Handles handles;
    bool has_just_dragged; // so a paused cart needs one more frame to show what that did
    bool has_listed_shapes;

    // The host may change these at any time.
    ButtonKeys button_keys;
    bool is_muted;       // while an editor previews a sound, say
    bool is_in_a_stroke; // art changes at each frame, so each replay is left to finish
    int last_frame;      // beyond which it does not play; else -1
    int chosen_tweak;    // the one that the keys move, by its place among the settings

    char *dropped_name, *dropped_text; // for the next frame

    // ---- saves.c
    Store *store; // NULL if nothing is stored
    RecordMerge merge;
    bool has_told_of_withheld_record;

    // ---- reload.c
    Program *incoming; // the code that is being compiled, or NULL
    HostBuild *build;
    Program *rejected; // the latest code if it could not start, so that its files are watched
    LoadError problem; // why the latest code did not load; else ""
    bool is_start_the_problem; // the code did load, but failed as it started
    char *messages;            // all that the compiler said of it
    unsigned reloads;          // counts the tries at loading new code or asset files
    int ticks_to_look;         // until the files are next checked
    double reload_at;          // seconds; 0 unless the code has changed
    char *next_cart;           // what is to be loaded then, if not the same cart again; else NULL
    unsigned assets_version;   // of the documents of art and sound, as the run has them
    uint64_t lua_hash;         // of the text of a Lua cart that was tried last
    bool has_stale_art;        // a change was held back, since the cart hangs
} Session;

// `cart` is a built-in name or a path. The session takes over the script, which has the run's
// inputs and settings and may be all zeros. A cart that fails as it boots still opens.
Session *session_open(const char *cart, Script *script, const SessionOptions *options,
                      LoadError *error);

// Gives false if a save could not be written.
bool session_close(Session *session);

static inline Machine *session_machine(const Session *session) {
    return &session->timeline->machine;
}

// ---- Running

// Does all that is due after some sixtieths of a second, as pacer.h counts them: plays, loads what
// has changed, and replays for at most `work_seconds`. Gives true if there is something new to
// show.
bool session_update(Session *session, int frames, double work_seconds);

// Plays one frame with whatever is held, also while it is paused.
void session_play_frame(Session *session);

// Pauses, and goes on by one frame: a recorded one if there is one, and else a new one.
void session_step_forward(Session *session);

// Runs a frame that nobody watches, on live input or, if that is NULL, on the input that it has.
// Gives false if the cart failed.
bool session_run_frame(Session *session, const Input *live, DroppedFile file);

// Hands the cart a text file with its next frame.
void session_drop_file(Session *session, const char *name, const char *text);

// Starts afresh, with the saves as they are now and the sliders as they were set.
void session_restart(Session *session);

// Turns to a page of the lesson, with or without its spotlight.
void session_turn_to(Session *session, int page, bool lights_up);

// The source files that it runs from; gives how many.
enum { MAX_SOURCE_FILES = 16 };
int session_sources(const Session *session, SourceFile files[MAX_SOURCE_FILES]);

// The message that names a place worth looking at: a draw call, an error or a crash. Else "".
const char *session_site(const Session *session);

// Callbacks for a further timeline of the same cart, which has its assets but tells nobody
// anything.
HostCallbacks session_silent_host(Session *session);

// ---- Changing the cart. Saved code and all art and sound reach the run by themselves.

// Writes each document that was changed. Gives false, with the first error, if one could not be.
bool session_save(Session *session, LoadError *error);

// Writes the saves that are still waiting, for a host that may be ended without warning.
void session_flush_saves(Session *session);

// Why a save or a draft cannot be written, for as long as that is so; else NULL.
const char *session_storage_failure(const Session *session);

// Writes the whole cart, with its unsaved changes, into another folder. Gives its path there in new
// memory, for the host to open, or NULL.
char *session_save_to(Session *session, const char *folder, LoadError *error);

// Loads other code under the same drive, assets and saves: a reader's copy of the lesson, say, or
// the lesson's own cart again.
void session_swap_code(Session *session, const char *cart);

// The same once the reload delay has passed without a further call, as after each typed key.
void session_swap_code_soon(Session *session, const char *cart);

// Adds a source file to the cart's folder, or opens the one of that name. NULL if that fails.
Document *session_new_file(Session *session, const char *name, LoadError *error);

// Writes a tweak's present value into the source as its default, and saves that file.
bool session_write_tweak(Session *session, const Setting *tweak, LoadError *error);

// The document that holds a kind of the cart's assets: for a Lua cart, its one file. NULL if the
// cart cannot be changed, has not compiled yet, or the file cannot be read.
Document *session_asset_document(const Session *session, AssetKind kind);

#endif
