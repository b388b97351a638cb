#include "desktop/screens/dialog.h"

#include <stdlib.h>

enum { WIDTH = 540, ROW_H = 32, TITLE_H = 44, MARGIN = 22, LABEL_W = 110 };

static int answer_count(const Dialog *dialog) {
    int count = 0;
    while (count < MAX_ANSWERS && dialog->answers[count]) count++;
    return count;
}

void dialog_show(Shell *shell, const Dialog *dialog) {
    *shell->dialog = *dialog;
    shell_overlay(shell, SCREEN_DIALOG);
}

static void answer(Shell *shell, int index) {
    Dialog answered = *shell->dialog;
    shell_overlay(shell, NO_SCREEN);
    answered.on_answer(shell, &answered, index);
}

// The rows are the choices, and then the answers.
static void press(Shell *shell, int button) {
    Dialog *dialog = shell->dialog;
    int step = button == LEFT || button == UP ? -1 : 1;
    if (button == UP || button == DOWN) {
        dialog->chosen_row = wrap_int(dialog->chosen_row + step, dialog->choice_count + 1);
    } else if (button == BTN_A) {
        answer(shell, dialog->chosen_answer);
    } else if (button == BTN_B) {
        shell_overlay(shell, NO_SCREEN);
    } else if (button <= RIGHT && dialog->chosen_row < dialog->choice_count) {
        Choice *choice = &dialog->choices[dialog->chosen_row];
        choice->value = wrap_int(choice->value + step, choice->count);
    } else if (button <= RIGHT) {
        dialog->chosen_answer =
            clamp_int(dialog->chosen_answer + step, 0, answer_count(dialog) - 1);
    }
}

static bool wants_text(const Shell *shell) {
    return shell->dialog->field_label;
}

// While there is a field, letters are for typing and press no buttons.
static bool handle_key(Shell *shell, KeyPress key, Chord chord) {
    (void)chord;
    if (!wants_text(shell)) return false;
    bool is_letter = !key.ctrl && key.key <= KEY_SPACE;
    return field_handle_key(&shell->dialog->field, key) || is_letter;
}

static void handle_text(Shell *shell, const char *text) {
    field_type(&shell->dialog->field, text);
}

static void on_answer(void *context, const UiEvent *event) {
    Shell *shell = context;
    answer(shell, event->value);
}

// The value is the row, doubled, plus 1 for its right arrow.
static void on_arrow(void *context, const UiEvent *event) {
    Shell *shell = context;
    shell->dialog->chosen_row = event->value / 2;
    press(shell, event->value % 2 ? RIGHT : LEFT);
}

static void draw_choice(const Dialog *dialog, Ui *ui, Rect row, int index) {
    const Choice *choice = &dialog->choices[index];
    bool is_chosen = index == dialog->chosen_row;
    ui_label(ui, cut_left(&row, LABEL_W), choice->label, is_chosen ? INK : DIM, PROSE);
    ui_button(ui, &row,
              (Button){ICON_LEFT,
                       NULL,
                       is_chosen,
                       {on_arrow, 2 * index},
                       temp_text("%s: previous", choice->label)});
    ui_button_at_right(ui, &row,
                       (Button){ICON_RIGHT,
                                NULL,
                                is_chosen,
                                {on_arrow, 2 * index + 1},
                                temp_text("%s: next", choice->label)});
    ui_label(ui, inset(row, GAP, 0), choice->value_name(choice->value), INK, PROSE);
}

static void draw(const Shell *shell, Ui *ui) {
    const Dialog *dialog = shell->dialog;
    Rect all = {0, 0, ui->width, ui->height};
    int width = min_int(WIDTH, all.w);
    int text_height = paragraph_height(ui, width - 2 * MARGIN, dialog->text, PROSE) + GAP;
    int rows = (dialog->field_label != NULL) + dialog->choice_count + 1;
    int height = min_int(TITLE_H + text_height + rows * ROW_H + 2 * MARGIN, all.h);
    Rect box = inset(all, (all.w - width) / 2, (all.h - height) / 2);
    ui_box(ui, all, faded(DEEP, 70));
    ui_rounded(ui, inset(box, -1, -1), FAINT);
    ui_rounded(ui, box, PAGE);

    box = inset(box, MARGIN, MARGIN / 2);
    Rect answers = cut_bottom(&box, ROW_H + GAP);
    ui_label(ui, cut_top(&box, TITLE_H), dialog->title, ACCENT, TITLE);
    ui_paragraph(ui, cut_top(&box, text_height), dialog->text, INK, PROSE);
    if (dialog->field_label) {
        Rect row = cut_top(&box, ROW_H);
        ui_label(ui, cut_left(&row, LABEL_W), dialog->field_label, DIM, PROSE);
        field_draw(&dialog->field, ui, inset(row, 0, 4));
    }
    for (int i = 0; i < dialog->choice_count; i++) draw_choice(dialog, ui, cut_top(&box, ROW_H), i);
    for (int i = 0; i < answer_count(dialog); i++) {
        bool is_chosen = i == dialog->chosen_answer;
        ui_button(
            ui, &answers,
            (Button){
                dialog->answers[i], is_chosen ? "Enter" : NULL, is_chosen, {on_answer, i}, NULL});
    }
}

static void open_screen(Shell *shell) {
    shell->dialog = allocated(calloc(1, sizeof(Dialog)));
}

static void close_screen(Shell *shell) {
    free(shell->dialog);
}

const Screen DIALOG_SCREEN = {.open = open_screen,
                              .close = close_screen,
                              .draw = draw,
                              .handle_key = handle_key,
                              .wants_text = wants_text,
                              .handle_text = handle_text,
                              .press = press};
