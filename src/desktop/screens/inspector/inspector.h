// The inspector's controls: time, draw calls, watches and tweaks.
#ifndef INSPECTOR_INSPECTOR_H
#define INSPECTOR_INSPECTOR_H

#include "desktop/screens/shell.h"

void inspector_draw(const Shell *shell, Ui *ui, Rect box);
void inspector_run_action(Shell *shell, Action action);

#endif
