// What a reader is asked to write: a lesson's exercise, its problem, or its chapter's game. Each
// has one or more parts, and is checked in the same way.
#ifndef LESSON_TASK_H
#define LESSON_TASK_H

#include "studio/lesson/lesson.h"

// Its lesson is NULL if it is no task.
typedef struct {
    const Lesson *lesson;
    TaskKind kind;
} Task;

// "exercise", "problem" and "game", as in the names of flags, files and stored progress.
extern const char *const TASK_NAMES[TASK_KINDS];

// How many kinds a lesson has: only the last lesson of a chapter has a game.
int task_count(const Lesson *lesson);

// NULL for an exercise.
const Problem *task_problem(Task task);

// What stands above it on a page, such as "Problem: Crop damage". It is temporary text.
const char *task_heading(Task task);

int task_part_count(Task task);
const Exercise *task_part(Task task, int index);

// The name of the function that a part asks for; empty if it asks for lines.
TextSlice part_function(const Exercise *part);

// The source of a problem or a game as the reader gets it, in new memory. `bodies` has one for each
// part; with NULL they are the placeholders.
char *problem_source(Task task, const char *const *bodies);

// The lines of a task's source that matter, counted from 1: the functions that hold its markers.
// False if it has no marker, and then nothing is to be folded away.
bool task_focus(const char *source, int *first, int *last);

#endif
