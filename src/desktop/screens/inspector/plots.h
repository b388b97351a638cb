// The inspector's plots of watches over the whole run.
#ifndef INSPECTOR_PLOTS_H
#define INSPECTOR_PLOTS_H

#include "desktop/screens/shell.h"

// Draws the plot of one watch. A click on it, or a drag, goes to that frame.
void plot_draw(const Playback *playback, Ui *ui, Rect row, const Watch *watch);

// Draws each watch with its name, its value and its plot.
void watches_draw(const Playback *playback, Ui *ui, Rect box);

// Goes to the frame at the pointer's share of the run.
void on_scrub(void *context, const UiEvent *event);

#endif
