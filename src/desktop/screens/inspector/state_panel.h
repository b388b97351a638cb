// Two of the inspector's panels: the tree of the cart's state, and what it has traced.
#ifndef INSPECTOR_STATE_PANEL_H
#define INSPECTOR_STATE_PANEL_H

#include "desktop/screens/shell.h"

void state_panel_draw(const Session *session, Ui *ui, Rect box);
void trace_panel_draw(const Session *session, Ui *ui, Rect box);

#endif
