// The first screen: three ways in, the user's own carts, and every built-in one beneath. A cart
// that was running stays paused behind it, and goes on if its card is chosen again.
#include "desktop/screens/dialog.h"
#include "desktop/screens/launcher/cards.h"
#include "studio/host.h"

#include <limits.h>
#include <stdlib.h>

enum { PAGE_W = 1280, MARGIN = 28, SPACE = 12, HEADER_H = 72, GROUP_H = 44, MIN_CARD_W = 176 };

static const double WORK_SECONDS = 0.012; // of each sixtieth, for the pictures

typedef struct Launcher {
    Cards cards;
    int chosen;
} Launcher;

// Where the cards lie on the page.
typedef struct {
    Rect page;
    Rect boxes[MAX_CARDS];
    int height;
} Layout;

static int picture_height(int card_width) {
    return card_width * SCREEN_HEIGHT / SCREEN_WIDTH;
}

static UiFont title_font(const Card *card, int width) {
    return !card->group && width >= 200 ? TITLE : SUBTITLE;
}

static bool begins_group(const Cards *cards, int index) {
    const Card *card = &cards->items[index];
    return card->group && (!card[-1].group || strcmp(card->group, card[-1].group) != 0);
}

static Rect caption_of(const Card *card, Rect below_picture) {
    return inset(below_picture, card->group ? 8 : 12, GAP);
}

// In rows, each as high as its highest card.
static Layout lay_out(const Cards *cards, const Ui *ui) {
    int margin = max_int(ui->width < 640 ? SPACE : MARGIN, (ui->width - PAGE_W) / 2);
    Layout layout = {.page = inset((Rect){0, 0, ui->width, ui->height}, margin, 0)};
    int y = HEADER_H;
    int height = 0;
    for (int i = 0, column = 0; i < cards->count; i++, column++) {
        const Card *card = &cards->items[i];
        int columns = max_int(1, (layout.page.w + SPACE) / (MIN_CARD_W + SPACE));
        if (!card->group) columns = columns >= LEADING_CARDS ? LEADING_CARDS : 1;
        if (i > 0 && (column >= columns || begins_group(cards, i))) {
            y += height + (begins_group(cards, i) ? GROUP_H : SPACE);
            column = height = 0;
        }
        int width = (layout.page.w + SPACE) / columns - SPACE;
        layout.boxes[i] = (Rect){layout.page.x + column * (width + SPACE), y, width, 0};
        int about = paragraph_height(ui, caption_of(card, layout.boxes[i]).w, card->about, NORMAL);
        height = max_int(height, picture_height(width) + line_height(title_font(card, width)) +
                                     about + 2 * GAP + 3);
        for (int before = 0; before <= column; before++) layout.boxes[i - before].h = height;
    }
    layout.height = y + height + MARGIN;
    return layout;
}

// ---- What the keys and the pointer do

// The card in the next row up (-1) or down (+1) that lies most nearly in line.
static int card_toward(const Launcher *launcher, const Layout *layout, int direction) {
    Rect from = layout->boxes[launcher->chosen];
    int best = launcher->chosen;
    int min_distance = INT_MAX;
    for (int i = 0; i < launcher->cards.count; i++) {
        Rect to = layout->boxes[i];
        int ahead = (to.y - from.y) * direction;
        int distance = ahead * 2 * PAGE_W + SDL_abs(to.x + to.w / 2 - from.x - from.w / 2);
        if (ahead <= 0 || distance >= min_distance) continue;
        best = i;
        min_distance = distance;
    }
    return best;
}

static const char *cart_of(const Shell *shell, const Card *card) {
    if (card->kind == GOES_ON_LEARNING) return shell->preferences.place->name;
    return card->lesson ? card->lesson->name : card->path;
}

static bool is_paused_behind(const Shell *shell, const Card *card) {
    const Session *session = shell->session;
    if (!session || session->timeline->failed || session_machine(session)->now.quit) return false;
    const char *running = session->program->argument;
    if (card->path) return is_same_file(card->path, running);
    return card->lesson && strcmp(cart_of(shell, card), running) == 0;
}

static void open_card(Shell *shell, const Card *card) {
    if (card->kind == MAKES_CART) {
        dialog_new_cart(shell);
        return;
    }
    if (!is_paused_behind(shell, card) && !shell_open_cart(shell, cart_of(shell, card), NULL))
        return;
    bool is_to_learn = card->kind == OPENS_LESSON || card->kind == GOES_ON_LEARNING;
    if (is_to_learn || program_is_editable(shell->session->program)) {
        shell_show_tab(shell, TAB_LESSON); // which is the code, unless it is a lesson's copy
    } else {
        shell_show(shell, SCREEN_PLAY);
    }
}

static void press(Shell *shell, int button) {
    Launcher *launcher = shell->launcher;
    Layout layout = lay_out(&launcher->cards, &shell->ui);
    int step = button == LEFT || button == UP ? -1 : 1;
    if (button == LEFT || button == RIGHT)
        launcher->chosen = wrap_int(launcher->chosen + step, launcher->cards.count);
    if (button == UP || button == DOWN) launcher->chosen = card_toward(launcher, &layout, step);
    Rect box = layout.boxes[launcher->chosen];
    ui_scroll_to(&shell->ui, "launcher", box.y == HEADER_H ? 0 : box.y - GROUP_H,
                 box.y + box.h + MARGIN);
    if (button == BTN_A) open_card(shell, &launcher->cards.items[launcher->chosen]);
}

static void on_card(void *context, const UiEvent *event) {
    Shell *shell = context;
    shell->launcher->chosen = event->value;
    if (event->kind == UI_PRESS) open_card(shell, &shell->launcher->cards.items[event->value]);
}

// Only the cards that show get pictures.
static void update(Shell *shell, int frames) {
    Launcher *launcher = shell->launcher;
    if (shell->last_frame >= 0) {
        shell->last_frame = max_int(shell->last_frame - frames, 0);
        shell->is_done |= shell->last_frame == 0;
    }
    if (shell->overlay != NO_SCREEN || !window_is_visible(&shell->window)) return;
    double deadline = host_seconds() + WORK_SECONDS;
    Layout layout = lay_out(&launcher->cards, &shell->ui);
    Rect shown = {0, ui_scroll_offset(&shell->ui, "launcher"), shell->ui.width, shell->ui.height};
    for (int i = 0; i < launcher->cards.count; i++) {
        const Card *card = &launcher->cards.items[i];
        if (card->still || !card->lesson || !rects_overlap(layout.boxes[i], shown)) continue;
        shell->needs_drawing = true;
        if (!cards_make_still(&launcher->cards, shell->window.renderer, i, deadline)) return;
    }
    cards_animate(&launcher->cards, shell->window.renderer, launcher->chosen, frames, deadline);
    shell->needs_drawing |= launcher->cards.is_moving;
}

// ---- Drawing

static void draw_picture(const Shell *shell, Ui *ui, Rect frame, int index) {
    const Card *card = &shell->launcher->cards.items[index];
    SDL_Texture *picture = cards_picture(&shell->launcher->cards, index);
    ui_box(ui, frame, DEEP);
    if (picture) graphics_texture(ui->graphics, ui_pixels(ui, frame), picture);
    if (card->kind == MAKES_CART) {
        ui_box(ui, inset(frame, frame.w / 2 - 18, frame.h / 2 - 3), ACCENT);
        ui_box(ui, inset(frame, frame.w / 2 - 3, frame.h / 2 - 18), ACCENT);
    }
    Rect badges = {frame.x, frame.y + frame.h - LINE_H - 6, frame.w - 3, LINE_H + 3};
    const Progress *progress =
        card->kind == OPENS_LESSON ? &shell->preferences.progress[card->lesson - lessons()] : NULL;
    // There is room for only the furthest of the tasks.
    static const char *const DONE[] = {ICON_TICK " written", ICON_TICK " solved",
                                       ICON_TICK " game"};
    int kind = TASK_KINDS - 1;
    while (progress && kind >= 0 && !progress->tasks[kind]) kind--;
    if (progress && kind >= 0) ui_badge(ui, &badges, DONE[kind], GOOD);
    if (progress && progress->challenge) ui_badge(ui, &badges, ICON_TICK " goal", GOOD);
    badges = (Rect){frame.x, frame.y + 3, frame.w - 3, LINE_H + 3};
    if (is_paused_behind(shell, card)) ui_badge(ui, &badges, "paused", AQUA);
}

static void draw_card(const Shell *shell, Ui *ui, Rect box, int index) {
    const Card *card = &shell->launcher->cards.items[index];
    bool is_chosen = index == shell->launcher->chosen;
    UiFont font = title_font(card, box.w);
    ui_region(ui, box, card->title, UI_PRESS | UI_HOVER, (UiCallback){on_card, index});
    if (is_chosen) ui_rounded(ui, inset(box, -3, -3), ACCENT);
    ui_box(ui, box, is_chosen ? RAISED : PANEL);
    draw_picture(shell, ui, cut_top(&box, picture_height(box.w)), index);

    box = caption_of(card, box);
    Rect title = cut_top(&box, line_height(font));
    cut_left(&title,
             ui_label(ui, title, card->title, is_chosen ? ACCENT : INK, font) - title.x + 2 * GAP);
    if (card->kind == GOES_ON_LEARNING)
        ui_label(ui, title, temp_text("from %s", shell->preferences.place->title), AQUA, NORMAL);
    ui_paragraph(ui, box, card->about, DIM, NORMAL);
}

// A strip of chequered flag, and then the name.
static void draw_header(const Shell *shell, Ui *ui, Rect page) {
    enum { SQUARE = 6 };
    UiFont font = page.w >= 400 ? HUGE_TITLE : TITLE;
    Rect row = {page.x, page.y, page.w, HEADER_H};
    Rect flag = inset(cut_left(&row, 5 * SQUARE), 0, (HEADER_H - 5 * SQUARE) / 2);
    for (int i = 0; i < 15; i += 2)
        ui_box(ui, (Rect){flag.x + i % 3 * SQUARE, flag.y + i / 3 * SQUARE, SQUARE, SQUARE}, INK);
    cut_left(&row, ui_label(ui, row, "Warm ", ACCENT, font) - row.x);
    cut_left(&row, ui_label(ui, row, "Wheels", INK, font) - row.x + 4 * GAP);
    cut_top(&row, 2 * GAP);
    ui_button_at_right(ui, &row, action_button(shell, DO_MENU, NULL, true));
    if (row.w > 400)
        ui_label(ui, row, "Game maths that you can see, change and drive.", DIM, PROSE);
}

static void draw(const Shell *shell, Ui *ui) {
    const Cards *cards = &shell->launcher->cards;
    Rect all = {0, 0, ui->width, ui->height};
    Layout layout = lay_out(cards, ui);
    ui_box(ui, all, PAGE);
    int offset = ui_scroll(ui, "launcher", all, layout.height);
    layout.page.y -= offset;
    draw_header(shell, ui, layout.page);
    for (int i = 0; i < cards->count; i++) {
        Rect box = layout.boxes[i];
        box.y -= offset;
        if (begins_group(cards, i))
            ui_label(ui, (Rect){box.x, box.y - 29, layout.page.w, 22}, cards->items[i].group, AQUA,
                     SUBTITLE);
        if (rects_overlap(box, all)) draw_card(shell, ui, box, i);
    }
}

static void open_screen(Shell *shell) {
    shell->launcher = allocated(calloc(1, sizeof(Launcher)));
}

static void close_screen(Shell *shell) {
    cards_free(&shell->launcher->cards);
    free(shell->launcher);
}

static void enter(Shell *shell) {
    Launcher *launcher = shell->launcher;
    if (shell->session) shell_keep_thumbnail(shell);
    if (shell->session || launcher->cards.count == 0) cards_list(&launcher->cards, shell);
    launcher->chosen = min_int(launcher->chosen, launcher->cards.count - 1);
    shell->returns_to_launcher = true;
    window_set_title(&shell->window, "Warm Wheels");
}

const Screen LAUNCHER_SCREEN = {.open = open_screen,
                                .close = close_screen,
                                .enter = enter,
                                .update = update,
                                .draw = draw,
                                .press = press};
