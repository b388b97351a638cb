// The reader's own toolbox: each function of theirs that has passed its check. It is a folder with
// a piece of C for each, NAME.h, and the pieces in any order make a header.
#ifndef PROJECT_OWN_TOOLBOX_H
#define PROJECT_OWN_TOOLBOX_H

#include "studio/study/own_function.h"
#include "studio/study/study.h"

#define OWN_TOOLBOX_HEADER "my_toolbox.h"

// Stores each function that a verdict has passed.
bool own_toolbox_keep(const char *folder, Task task, const Verdict *verdict, LoadError *error);

// Stores each function that a study's verdict has passed, once for each verdict. It may be NULL.
bool own_toolbox_follow(const char *folder, Study *study, LoadError *error);

// The piece of that name in new memory, or NULL.
char *own_toolbox_read(const char *folder, TextSlice name);

// All the pieces as one header, in new memory.
char *own_toolbox_header(const char *folder);

// The reader's functions that a lesson's cart would call, as "a, b and c", in new memory; or "".
char *own_toolbox_used_by(const char *folder, const Lesson *lesson);

// Writes the lesson's cart, on the reader's functions, into a folder of its own. What an earlier
// call wrote there is replaced.
bool own_toolbox_write_cart(const char *folder, const Lesson *lesson, const char *cart_folder,
                            LoadError *error);

#endif
