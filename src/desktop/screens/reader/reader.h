// A lesson's pages: its steps, its challenge and its exercise, and under the picture its numbers.
#ifndef READER_READER_H
#define READER_READER_H

#include "desktop/screens/shell.h"

// Draws the page at the top of a box, and cuts that part off. It scrolls if it exceeds max_height.
void reader_draw_page(const Shell *shell, Ui *ui, Rect *box, int max_height);

// The cart's keys and readouts, and the step's formula. They wrap in a box that is higher.
int reader_numbers_height(const Shell *shell);
void reader_draw_numbers(const Shell *shell, Ui *ui, Rect band);

void reader_run_action(Shell *shell, Action action);

#endif
