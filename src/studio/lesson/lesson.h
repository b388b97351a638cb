// What assets/lessons/ says about a built-in cart: its steps, its challenge and its exercise.
// docs/lessons.md has the format.
#ifndef LESSON_LESSON_H
#define LESSON_LESSON_H

#include "runtime/base/bytes.h"
#include "studio/lesson/trial.h"

enum { MAX_STEPS = 6, MAX_LISTED = 16, MAX_PARTS = CART_TRIAL_PARTS };

// Texts in new memory.
typedef struct {
    char *items[MAX_LISTED];
    int count;
} TextList;

// Every text of a lesson is in new memory, and is "" if the file does not give it. Prose has a line
// for each paragraph, and the other texts a line for each of the file's.
typedef struct {
    char *title, *text, *formula, *to_try;
    char *plain;            // C that says simply what a function of the toolbox does
    char *option;           // "NAME=VALUE", which the cart is given while this step is read
    TextList points, codes; // each a LINES
} Step;

typedef struct {
    char *task, *goal, *hint;
    char *solution; // an input file
    int hold;       // frames in a row for which the goal must be true
    TextList marks;
} Challenge;

// One thing for the reader to write: a lesson's exercise, or a part of a problem.
typedef struct {
    char *task;
    char *signature, *removed; // one of these is given
    char *blank, *answer;
    char *wrong_answer, *other_answer; // for the tests
    TextList cases, mistakes, hints;
    TextList avoided; // the functions that it may not call
    CartTrialMeaning meaning;
    double case_tolerance;

    // An exercise's cart is also compared with the lesson's, on these input files.
    char *trial;
    TextList drives, drive_words;
    TextList compared;
    double tolerance;

    // A problem has this C instead: to make up cases, to judge a result, and to draw them.
    char *given, *accept, *draw, *show;
} Exercise;

// What assets/problems/ or assets/games/ has for a lesson. It has no parts if there is no file.
typedef struct {
    char *title, *story;
    char *helpers;    // C that the reader does not see
    TextList headers; // which the reader's file includes
    Exercise parts[MAX_PARTS];
    int part_count;
} Problem;

typedef enum { TASK_EXERCISE, TASK_PROBLEM, TASK_GAME, TASK_KINDS } TaskKind;

typedef struct {
    const char *name, *title;
    const char *source; // the path of its main file, among the embedded ones
    char *chapter;      // "" for a cart that is no lesson
    char *about;
    char *picture;               // describes it, for those who cannot see it
    char *demo;                  // an input file
    char *opening;               // another, which sets the scene before the reader begins
    TextList functions, aliases; // an alias is the function's name in the article, or ""
    Step steps[MAX_STEPS];
    int step_count;
    int still; // the demo's frame that is its picture
    Challenge challenge;
    Exercise exercise;
    Problem problem, game;
} Lesson;

// Fills in all but the name, the title, the source and the problems. Free it also after a failure.
bool lesson_read(Lesson *lesson, const char *file, const char *text, LoadError *error);
void lesson_free(Lesson *lesson);

// Likewise.
bool problem_read(Problem *problem, const char *file, const char *text, LoadError *error);
void problem_free(Problem *problem);

// A case or a mistake is some C, a bar, and some words.
TextSlice item_code(const char *item);
const char *item_words(const char *item);

// A mistake's C as the body of a function, in new memory.
char *mistake_body(const char *item);

static inline bool is_lesson(const Lesson *lesson) {
    return lesson && lesson->chapter[0];
}

// Whether its cart is a folder of files.
bool lesson_is_folder(const Lesson *lesson);

// Whether an embedded file is one of its cart's.
bool lesson_owns(const Lesson *lesson, const char *path);

#endif
