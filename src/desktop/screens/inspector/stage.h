// The cart's picture, and all that the shell lays over it: badges, paths, marks and problems.
#ifndef INSPECTOR_STAGE_H
#define INSPECTOR_STAGE_H

#include "desktop/screens/shell.h"

void stage_draw(const Shell *shell, Ui *ui, Rect area);

// Where the cart's screen was last drawn, in pixels; empty if it was not.
static inline Rect stage_view(const Ui *ui) {
    return ui->cart_view;
}

#endif
