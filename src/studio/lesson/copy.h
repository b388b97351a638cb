// The source of a reader's own copy of a lesson, whole or as an exercise. All texts are given in
// new memory. The build makes them, and embeds them as tables/copies/PATH, tables/exercises/LESSON
// and tables/answers/LESSON.
#ifndef LESSON_COPY_H
#define LESSON_COPY_H

#include "studio/lesson/lesson.h"

// The line after which a reader's code goes.
#define EXERCISE_MARKER "// your turn\n"

// One of a lesson's files, with the toolbox functions that the lesson introduces copied in as
// my_NAME, to be changed too.
char *copy_lesson_source(const char *path);

// One of its files as the exercise has it: with `body` in place of the lesson's new idea.
char *copy_exercise_source(const Lesson *lesson, const char *path, const char *body);

// What the exercise takes out, without its indent.
char *exercise_answer(const Lesson *lesson);

// Adds some lines of code, each after that many spaces.
void write_indented(Buffer *out, const char *lines, int indent);

#endif
