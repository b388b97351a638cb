// Finds the lines of source that a lesson's step or exercise names.
#ifndef LESSON_SOURCE_LINES_H
#define LESSON_SOURCE_LINES_H

#include "studio/lesson/lesson.h"
#include "studio/playback/probe.h"

// Where "TEXT" or "FIRST ... LAST" stands in a source, as whole lines with the last one's end.
// Empty if it is not there. `matches`, unless NULL, gets the number of lines that hold the first
// text.
TextSlice lines_find(const char *source, const char *lines, int *matches);

// The same as line numbers. In a user's copy a call may have "my_" before its name.
bool lines_range(const char *path, const char *source, const char *lines, LineRange *range);

// The embedded file of a lesson that holds such lines, or NULL.
const char *lines_file(const Lesson *lesson, const char *lines);

// Whether a step's `code` names one of the lesson's toolbox functions, and not lines of its cart.
bool lines_name_function(const Lesson *lesson, const char *lines);

// Sets a flag for each line of a source that an earlier version lacks, unless the two are hardly
// related. Gives how many it set; `is_new` has room for `count` lines.
int lines_mark_new(const char *source, const char *earlier, bool *is_new, int count);

#endif
