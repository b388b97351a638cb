#include "desktop/screens/messages.h"

#include "desktop/platform/message_queue.h"
#include "desktop/screens/inspector/stage.h"

enum { MAX_TOAST_W = 640 };
static const double CHARACTERS_A_SECOND = 25;

void messages_update(Shell *shell) {
    if (message_queue_pop(&shell->toast)) {
        shell->toast_until =
            shell->now + 4 + (double)strlen(shell->toast.message) / CHARACTERS_A_SECOND;
        shell->needs_drawing = true;
    } else if (shell->toast.message[0] && shell->now > shell->toast_until) {
        shell->toast.message[0] = '\0';
        shell->needs_drawing = true;
    }
}

static void draw_save_failure(const Shell *shell, Ui *ui) {
    const char *failure = shell->session ? session_storage_failure(shell->session) : NULL;
    if (!failure) return;
    const char *text = temp_text("NOT SAVED. %s. Your work is kept here and tried again until it "
                                 "is saved, so do not quit yet.",
                                 failure);
    Rect banner = {0, 0, ui->width,
                   paragraph_height(ui, ui->width - 4 * GAP, text, PROSE) + 2 * GAP};
    ui_box(ui, banner, BAD);
    ui_paragraph(ui, inset(banner, 2 * GAP, GAP + 1), text, DEEP, PROSE);
    ui_region(ui, banner, "save failure", 0, (UiCallback){0});
}

// It stands at the foot of the window, clear of a cart's error, the menu and dialogs.
static void draw_toast(const Shell *shell, Ui *ui) {
    const char *text = shell->toast.message;
    Rect area = ui_units(ui, stage_view(ui));
    if (shell->screen != SCREEN_WORKBENCH || area.w < 400)
        area = (Rect){0, 0, ui->width, ui->height};
    int width = min_int(text_width(ui, text, NORMAL), min_int(area.w - 8 * GAP, MAX_TOAST_W));
    Rect words = {area.x + (area.w - width) / 2, 0, width, 0};
    words.h = paragraph_height(ui, words.w, text, NORMAL);
    words.y = max_int(2 * GAP, ui->height - words.h - 40);
    Rect box = inset(words, -2 * GAP, -GAP - 2);
    ui_rounded(ui, inset(box, -1, -1), ACCENT);
    ui_rounded(ui, box, PANEL);
    ui_paragraph(ui, words, text, INK, NORMAL);
}

void messages_draw(const Shell *shell, Ui *ui) {
    if (shell->toast.message[0]) draw_toast(shell, ui);
    draw_save_failure(shell, ui);
}
