// A lesson's pages: its steps, its challenge and its exercise, and under the picture its numbers.
#ifndef READER_READER_H
#define READER_READER_H

#include "desktop/screens/shell.h"

// Each draws at the top of a box, and cuts that part off. A page scrolls if it exceeds max_height.
void reader_draw_page(const Shell *shell, Ui *ui, Rect *box, int max_height);
void reader_draw_numbers(const Shell *shell, Ui *ui, Rect *box);

void reader_run_action(Shell *shell, Action action);

#endif
