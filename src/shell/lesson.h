// What assets/lessons/ says about each built-in cart. docs/assets.md has the format.
#ifndef SHELL_LESSON_H
#define SHELL_LESSON_H

#include "cart/built_in.h"

enum { MAX_LESSONS = 64, MAX_FUNCTIONS = 12, LESSON_TEXT = 6144, LESSON_LINE = 256 };

typedef struct {
    char name[48];
    char alias[48]; // in the article; may be ""
} Introduced;

typedef struct {
    const BuiltIn *built_in;
    char sequence[32]; // "" for a cart that is no lesson
    char about[LESSON_LINE], challenge[LESSON_LINE], goal[LESSON_LINE];
    char text[LESSON_TEXT], formula[LESSON_TEXT];          // a line for each paragraph or formula
    char demo[2 * LESSON_TEXT], solution[2 * LESSON_TEXT]; // input files
    int still;                                             // the demo's frame that is its picture
    int hold; // frames in a row for which the goal must be true
    Introduced functions[MAX_FUNCTIONS];
    int function_count;
} Lesson;

// One for each built-in cart, in the order of the course, ending with one that has no cart.
const Lesson *lessons(void);

const Lesson *lesson_of(const BuiltIn *built_in);

// A cart that is a lesson, in any letter case; else NULL, and an error that names the nearest.
const Lesson *lesson_named(const char *name, LoadError *error);

// The lesson before (-1) or after (+1), or NULL.
const Lesson *lesson_beside(const Lesson *lesson, int step);

static inline bool is_lesson(const Lesson *lesson) {
    return lesson && lesson->sequence[0];
}

// Whether the frame that has just run meets the challenge. Call it after each, with a streak that
// begins at 0.
bool lesson_goal_is_met(const Lesson *lesson, int *streak);

// A text with this frame's numbers filled in, and a colour of the cart's, or -1, for each byte.
typedef struct {
    char text[2 * LESSON_TEXT];
    int8_t colors[2 * LESSON_TEXT];
    bool is_sound; // every expression had a value
} FilledText;
void lesson_fill(FilledText *filled, const char *marked_up);

#endif
