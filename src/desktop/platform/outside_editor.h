// Opens a file in whatever program the user edits such files with.
#ifndef PLATFORM_OUTSIDE_EDITOR_H
#define PLATFORM_OUTSIDE_EDITOR_H

// Reports a failure to start it.
void open_in_users_editor(const char *path);

#endif
