// A lesson as someone works through it: the page that they are on, what that lights up, the
// challenge, and beside a copy of their own, the lesson's cart running the same drive.
#ifndef STUDY_STUDY_H
#define STUDY_STUDY_H

#include "studio/playback/playback.h"
#include "studio/study/checker.h"

typedef enum { PAGE_STEP, PAGE_CHALLENGE, PAGE_TASK, PAGE_TOOLBOX } PageKind;

// A shape that shows a challenge's goal, in the screen's pixels.
typedef struct {
    enum { MARK_RING, MARK_BOX, MARK_LINE } shape;
    float numbers[4]; // x, y and a radius; x, y, w, h; or the two ends
} Mark;

// Its outline, as points to be joined in order. Gives how many.
enum { MARK_POINTS = 65 };
int mark_outline(const Mark *mark, Vec2 points[MARK_POINTS]);

// One of the files that the cart is running from.
typedef struct {
    const char *path, *text;
} SourceFile;

typedef struct {
    const Lesson *lesson;
    Playback *playback; // someone else's
    int page;           // the steps, the challenge, the tasks, and the reader's toolbox

    bool has_opened; // so its opening has had its turn

    int goal_streak;
    bool goal_met;
    bool has_seen_challenge;   // until then its goal does not count
    bool is_showing;           // the run is a demo or "Show me", and not the reader's doing
    bool is_demo;              // of those two
    Settings readers_settings; // put aside while a solution is shown; else there are none

    // While the reader's own copy runs, the lesson's cart follows it here.
    CheckedCart original;
    Timeline *follower;
    Task task;        // that the copy is, if any
    bool is_exercise; // that is the exercise, which has the lesson's cart as its ghost
    bool has_had_code, has_verdict, has_kept_functions;
    Verdict verdict;
    int hints_shown; // one more than there are shows the answer
} Study;

// `original` is the lesson's own cart. The study takes the playback's after_frame.
Study *study_open(const Lesson *lesson, Playback *playback, CheckedCart original);
void study_close(Study *study);

// Call it whenever the playback's timeline has started over or has new code. `host` is for checking
// that code, if it is a task.
void study_restart(Study *study);
void study_set_code(Study *study, HostCallbacks host);

// Plays the lesson's opening at once, unless the run has already begun or has an input file.
void study_set_scene(Study *study);

// Whether the reader has done each of the lesson's tasks.
static inline bool study_has_met_challenge(const Study *study) {
    return study->goal_met && !study->is_showing;
}

static inline bool study_has_solved(const Study *study, TaskKind kind) {
    return study->has_verdict && study->verdict.passed && study->task.kind == kind;
}

int study_page_count(const Study *study);
PageKind study_page_kind(const Study *study);

// The task of the page that is open; it has no lesson if the page is of another kind.
Task study_page_task(const Study *study);

// Whether that task is what the reader has open.
static inline bool study_runs_page_task(const Study *study) {
    return study->task.lesson && study_page_kind(study) == PAGE_TASK &&
           study->task.kind == study_page_task(study).kind;
}

static inline int study_page_of(Task task) {
    return task.lesson->step_count + 1 + (int)task.kind;
}

// What to say of a task that has passed.
const char *study_praise(const Study *study);

// The step that is open, or NULL.
const Step *study_step(const Study *study);

// Turns to a page, and lights up what its step points at in these files; with none, nothing.
void study_turn_to(Study *study, int page, const SourceFile *files, int file_count);

// Where a list of LINES stands in these files. Gives how many ranges were found.
int study_find_lines(const TextList *lines, const SourceFile *files, int file_count,
                     LineRange ranges[MAX_SPOTLIT]);

// The machine whose numbers the lesson's formulas are about. Beside a reader's copy that is the
// lesson's own, so that its formulas stay true.
const Machine *study_machine(const Study *study);

// Gives how many marks the challenge has.
int study_marks(const Study *study, Mark marks[MAX_LISTED]);

// Starts over on one of the lesson's input files: its demo, its solution, or a verdict's.
void study_show(Study *study, const char *input);

// Whether an input ends what is being shown, so that the cart should start over for the reader.
bool study_is_taken_over(const Study *study, const Input *input);

// Ends a demo where it stands, so that the reader goes on from there.
void study_end_demo(Study *study);

// Shows the first frame at which the exercise went wrong, if there is one.
void study_show_failure(Study *study);

// Keeps the lesson's cart in step with the copy, for at most some seconds. True once it is.
bool study_follow(Study *study, double seconds);

// Whether the lesson's cart stands at the same frame as an exercise, as its ghost.
bool study_has_ghost(const Study *study);

// Adds the right answer, as a ghost, to a picture of the exercise.
void study_add_ghost(Study *study, Picture *picture);

#endif
