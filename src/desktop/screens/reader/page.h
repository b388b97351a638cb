// A page of the reader as it is laid out, and the pages that are about the reader's own code.
#ifndef READER_PAGE_H
#define READER_PAGE_H

#include "desktop/screens/shell.h"

enum {
    TRY_BACKGROUND = 0x2A2A3E,
    CHALLENGE_BACKGROUND = 0x382A26,
    GOOD_BACKGROUND = 0x24401C,
    BAD_BACKGROUND = 0x40202A
};

// A page is laid out twice: to measure it, and to draw it.
typedef struct {
    const Shell *shell;
    const Study *study;
    Ui *ui;
    bool draws;
    Rect rest; // its top moves down as things are added
} Page;

// ---- reader.c

void page_add_prose(Page *page, const char *marked_up);

// Prose on a background of its own, after a heading.
void page_add_note(Page *page, const char *heading, Color color, Color background,
                   const char *marked_up);
void page_add_code(Page *page, const char *heading, TextSlice code);

// ---- task_page.c

void task_page_add(Page *page);
const char *task_page_title(const Study *study);

// Opens the task's file, or once that is open shows where it fails.
void task_page_show(Shell *shell);
void task_page_draw_buttons(const Shell *shell, Ui *ui, Rect *row, bool shows_keys);

// ---- toolbox_page.c

// Reads the toolbox's folder, which drawing does not do.
void toolbox_page_refresh(Shell *shell);
void toolbox_page_add(Page *page);

// Runs the lesson on the reader's functions.
void toolbox_page_run(Shell *shell);
void toolbox_page_draw_buttons(const Shell *shell, Ui *ui, Rect *row);

// Opens the guided game with which the course ends.
void toolbox_page_make_game(Shell *shell);

#endif
