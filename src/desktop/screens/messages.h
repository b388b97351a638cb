// Messages over any screen: a notice for a few seconds, and a failure to save for as long as it
// lasts.
#ifndef SCREENS_MESSAGES_H
#define SCREENS_MESSAGES_H

#include "desktop/screens/shell.h"

void messages_update(Shell *shell);
void messages_draw(const Shell *shell, Ui *ui);

#endif
