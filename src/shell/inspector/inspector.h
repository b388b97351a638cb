// The inspector's controls: time, draw calls, watches and tweaks.
#ifndef SHELL_INSPECTOR_INSPECTOR_H
#define SHELL_INSPECTOR_INSPECTOR_H

#include "shell/shell.h"

void inspector_draw(const Shell *shell, Ui *ui, SDL_Rect box);
void inspector_run_action(Shell *shell, Action action);

#endif
