// A question over the screen, which must be answered or dismissed.
#ifndef SCREENS_DIALOG_H
#define SCREENS_DIALOG_H

#include "desktop/screens/field.h"
#include "desktop/screens/shell.h"

enum { MAX_ANSWERS = 3, MAX_CHOICES = 2 };

// A row whose value is changed with left and right.
typedef struct {
    const char *label;
    const char *(*value_name)(int value);
    int count, value;
} Choice;

typedef struct Dialog {
    const char *title;
    char text[1024];
    const char *field_label; // if there is a text to type
    Field field;
    Choice choices[MAX_CHOICES];
    int choice_count;

    // Esc gives no answer. The handler may show the dialog again, as it left it, with a new text.
    const char *answers[MAX_ANSWERS];
    void (*on_answer)(Shell *shell, struct Dialog *dialog, int answer);
    int chosen_row, chosen_answer;
} Dialog;

void dialog_show(Shell *shell, const Dialog *dialog);

// ---- save_dialogs.c

// Asks which version to keep of a document that has also changed on disk.
void dialog_conflict(Shell *shell, const Document *document);

// Says why the cart could not be saved, and asks for another folder.
void dialog_save_elsewhere(Shell *shell, const LoadError *why);

// ---- launcher/new_cart_dialog.c

void dialog_new_cart(Shell *shell);

// Offers a copy of a cart that cannot itself be changed.
void dialog_copy_cart(Shell *shell);

#endif
