// The screen that has the cart alone.
#include "desktop/screens/inspector/stage.h"
#include "studio/session/session_figure.h"

enum { HINT_SECONDS = 5 }; // for which a new cart shows the shell's keys

static void enter(Shell *shell) {
    Session *session = shell->session;
    session->playback->paused = session->playback->slow = false;
    session_machine(session)->framed = false;
    session_use_figure(session, false);
    playback_spotlight(session->playback, NULL, 0);
}

static void update(Shell *shell, int frames) {
    shell->needs_drawing |= shell->now < shell->started_at + HINT_SECONDS + 1;
    shell_run_cart(shell, frames);
}

// In the border beneath the picture, if there is one.
static void draw_hint(const Shell *shell, Ui *ui) {
    static const Action HINTED[] = {DO_MENU,       DO_INSPECTOR, DO_SCREENSHOT, DO_GIF,
                                    DO_FULLSCREEN, DO_READER,    DO_PREVIOUS,   DO_NEXT};
    Rect view = ui_units(ui, stage_view(ui));
    int x = view.x;
    int y = view.y + view.h + 2;
    for (int i = 0; i < COUNT(HINTED) && y + LINE_H - 2 <= ui->height; i++) {
        if (!shell_can(shell, HINTED[i])) continue;
        const char *label = shell->preferences.keymap.bindings[HINTED[i]].label;
        if (x + text_width(ui, label, NORMAL) + 8 * CELL_W > ui->width) break;
        x = ui_text(ui, (Point){x, y}, slice_of(shell_key_name(shell, HINTED[i])), ACCENT, NORMAL);
        x = ui_text(ui, (Point){x + GAP, y}, slice_of(label), DIM, NORMAL) + 3 * CELL_W;
    }
}

static void draw(const Shell *shell, Ui *ui) {
    stage_draw(shell, ui, (Rect){0, 0, ui->width, ui->height});
    if (shell->now <= shell->started_at + HINT_SECONDS) draw_hint(shell, ui);
}

const Screen PLAY_SCREEN = {.enter = enter, .update = update, .draw = draw};
