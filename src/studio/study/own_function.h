// Takes a function out of a reader's file, as a piece of their own toolbox.
#ifndef STUDY_OWN_FUNCTION_H
#define STUDY_OWN_FUNCTION_H

#include "studio/lesson/task.h"

// The name under which a part's function is kept: its own, without "my_". Empty if it has none.
TextSlice own_function_name(const Exercise *part);

// A part's function, taken from a reader's source with all that it needs from there, in new memory.
// It is renamed own_NAME. If it stands in for one of the toolbox's, a macro puts it in that place.
char *own_toolbox_piece(const Exercise *part, const char *source);

#endif
