// What assets/lessons/ says about a built-in cart: its steps, its challenge and its exercise.
// docs/lessons.md has the format.
#ifndef LESSON_LESSON_H
#define LESSON_LESSON_H

#include "runtime/base/bytes.h"

enum { MAX_STEPS = 6, MAX_LISTED = 16 };

// Texts in new memory.
typedef struct {
    char *items[MAX_LISTED];
    int count;
} TextList;

// Every text of a lesson is in new memory, and is "" if the file does not give it. Prose has a line
// for each paragraph, and the other texts a line for each of the file's.
typedef struct {
    char *title, *text, *formula, *to_try;
    char *option;           // "NAME=VALUE", which the cart is given while this step is read
    TextList points, codes; // each a LINES
} Step;

typedef struct {
    char *task, *goal, *hint;
    char *solution; // an input file
    int hold;       // frames in a row for which the goal must be true
    TextList marks;
} Challenge;

typedef struct {
    char *task;
    char *signature, *removed; // one of these is given
    char *blank, *answer, *wrong_answer;
    char *trial; // an input file
    TextList cases, mistakes, hints;
    TextList compared;
    double tolerance;
    bool gives_angle; // so 0 and a full turn are the same answer
} Exercise;

typedef struct {
    const char *name, *title;
    const char *source; // the path of its main file, among the embedded ones
    char *chapter;      // "" for a cart that is no lesson
    char *about;
    char *picture;               // describes it, for those who cannot see it
    char *demo;                  // an input file
    TextList functions, aliases; // an alias is the function's name in the article, or ""
    Step steps[MAX_STEPS];
    int step_count;
    int still; // the demo's frame that is its picture
    Challenge challenge;
    Exercise exercise;
} Lesson;

// Fills in all but the name, the title and the source. Free it also after a failure.
bool lesson_read(Lesson *lesson, const char *file, const char *text, LoadError *error);
void lesson_free(Lesson *lesson);

static inline bool is_lesson(const Lesson *lesson) {
    return lesson && lesson->chapter[0];
}

// Whether its cart is a folder of files.
bool lesson_is_folder(const Lesson *lesson);

// Whether an embedded file is one of its cart's.
bool lesson_owns(const Lesson *lesson, const char *path);

#endif
