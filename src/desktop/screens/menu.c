// The menu over a cart or the launcher: every action of the shell, the volume, the text size and
// the keys.
#include "desktop/screens/dialog.h"

#include <stdlib.h>

enum { WIDTH = 380, PADDING = 12 };

typedef enum { MAIN_PAGE, TOOLS_PAGE, CONTROLS_PAGE } MenuPage;

typedef struct Menu {
    MenuPage page;
    int chosen;
    bool awaits_key; // for the chosen control
} Menu;

// An item is an Action, or one of these.
enum {
    RESUME = ACTION_COUNT + 1,
    VOLUME,
    TEXT_SIZE,
    CONTROLS,
    TOOLS,
    COPY_OR_EDIT,
    LAUNCHER,
    QUIT,
    DEFAULT_KEYS,
    BACK,
    ITEM_COUNT
};

static const char *const LABELS[ITEM_COUNT] = {
    [RESUME] = "Resume",
    [VOLUME] = "Volume",
    [TEXT_SIZE] = "Text size",
    [CONTROLS] = "Controls...",
    [TOOLS] = "Time and tweaks...",
    [COPY_OR_EDIT] = "Edit this",
    [LAUNCHER] = "Launcher",
    [QUIT] = "Quit",
    [DEFAULT_KEYS] = "Reset all keys",
    [BACK] = "Back",
};

static const int MAIN_ITEMS[] = {RESUME,        DO_RESTART,  VOLUME,        TEXT_SIZE, CONTROLS,
                                 DO_READER,     DO_PREVIOUS, DO_NEXT,       DO_EDIT,   COPY_OR_EDIT,
                                 DO_INSPECTOR,  TOOLS,       DO_SCREENSHOT, DO_GIF,    DO_EXPORT,
                                 DO_FULLSCREEN, LAUNCHER,    QUIT};

typedef struct {
    int items[ITEM_COUNT];
    int count;
} Items;

static bool applies(const Shell *shell, int item) {
    bool has_cart = shell->screen != SCREEN_LAUNCHER;
    if (item < ACTION_COUNT) return shell_can(shell, item);
    if (item == COPY_OR_EDIT) return has_cart && !shell_can(shell, DO_EDIT);
    return has_cart || (item != TOOLS && item != LAUNCHER);
}

static Items items_of(const Shell *shell) {
    MenuPage page = shell->menu->page;
    Items list = {.count = 0};
    for (int i = 0; page == MAIN_PAGE && i < COUNT(MAIN_ITEMS); i++) {
        if (applies(shell, MAIN_ITEMS[i])) list.items[list.count++] = MAIN_ITEMS[i];
    }
    if (page == MAIN_PAGE) return list;
    list.items[list.count++] = BACK;
    if (page == CONTROLS_PAGE) list.items[list.count++] = DEFAULT_KEYS;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Scope scope = shell->preferences.keymap.bindings[action].scope;
        bool is_tool =
            scope == IN_THE_TOOLS || (scope == IN_THE_READER && shell_can(shell, action));
        if (page == CONTROLS_PAGE || is_tool) list.items[list.count++] = action;
    }
    return list;
}

static UiFont item_font(const Ui *ui) {
    return ui->width >= 640 && ui->height >= 560 ? PROSE : NORMAL;
}

static int row_height(const Ui *ui) {
    return line_height(item_font(ui)) + 5;
}

// ---- What the keys and the pointer do

static void turn_to(Shell *shell, MenuPage page) {
    *shell->menu = (Menu){.page = page};
    ui_scroll_to(&shell->ui, "menu", 0, 1);
}

static void go_back(Shell *shell) {
    if (shell->menu->page == MAIN_PAGE) {
        shell_overlay(shell, NO_SCREEN);
    } else {
        turn_to(shell, MAIN_PAGE);
    }
}

static void restart_if_sure(Shell *shell, Dialog *dialog, int answer) {
    (void)dialog;
    if (answer == 1) shell_do(shell, DO_RESTART);
}

static void choose_action(Shell *shell, Action action) {
    MenuPage page = shell->menu->page;
    if (page == CONTROLS_PAGE) {
        shell->menu->awaits_key = true;
    } else if (action == DO_RESTART) {
        dialog_show(
            shell,
            &(Dialog){.title = "Restart?",
                      .text = "The cart starts over, and a race or a game under way is lost.",
                      .answers = {"Keep playing", "Restart"},
                      .on_answer = restart_if_sure});
    } else {
        if (page == TOOLS_PAGE && shell->screen != SCREEN_WORKBENCH)
            shell_show_tab(shell, TAB_CODE);
        shell_overlay(shell, NO_SCREEN);
        shell_do(shell, action);
    }
}

static void choose(Shell *shell, int item) {
    switch (item) {
    case RESUME:
    case BACK: go_back(shell); break;
    case VOLUME:
    case TEXT_SIZE: break;
    case CONTROLS: turn_to(shell, CONTROLS_PAGE); break;
    case TOOLS: turn_to(shell, TOOLS_PAGE); break;
    case COPY_OR_EDIT:
        shell_show_tab(shell, TAB_CODE);
        shell_do(shell, DO_EDIT);
        break;
    case LAUNCHER: shell_show(shell, SCREEN_LAUNCHER); break;
    case QUIT: shell->is_done = true; break;
    case DEFAULT_KEYS:
        shell->preferences.keymap = DEFAULT_KEYMAP;
        preferences_save(&shell->preferences);
        break;
    default: choose_action(shell, item);
    }
}

static void press(Shell *shell, int button) {
    Menu *menu = shell->menu;
    Items list = items_of(shell);
    int item = list.items[menu->chosen];
    int step = button == UP || button == LEFT ? -1 : 1;
    menu->awaits_key = false;
    if (button == UP || button == DOWN) {
        menu->chosen = wrap_int(menu->chosen + step, list.count);
        int top = menu->chosen * row_height(&shell->ui);
        ui_scroll_to(&shell->ui, "menu", top, top + row_height(&shell->ui));
    } else if (button == BTN_A) {
        choose(shell, item);
    } else if (button == BTN_B) {
        go_back(shell);
    } else if (button <= RIGHT && item == VOLUME) {
        shell_set_volume(shell, shell->preferences.volume + step);
    } else if (button <= RIGHT && item == TEXT_SIZE) {
        shell_change_text_size(shell, step);
    }
}

static void bind_key(Shell *shell, Chord chord) {
    Action action = items_of(shell).items[shell->menu->chosen];
    int scancode = chord & ~CTRL;
    bool is_button = is_player_button(&shell->preferences.keymap.bindings[action]);
    bool is_modifier = scancode >= SDL_SCANCODE_LCTRL && scancode <= SDL_SCANCODE_RGUI;
    if (!is_button && is_modifier) return; // more is coming
    shell->menu->awaits_key = false;
    if (scancode == SDL_SCANCODE_ESCAPE && action != DO_MENU) return;
    keymap_bind(&shell->preferences.keymap, action, is_button ? scancode : chord);
    preferences_save(&shell->preferences);
}

static bool handle_key(Shell *shell, KeyPress key, Chord chord) {
    if (shell->menu->awaits_key) {
        if (!key.is_repeat) bind_key(shell, chord);
        return true;
    }
    if (chord != shell->preferences.keymap.bindings[DO_MENU].chords[0]) return false;
    if (!key.is_repeat) go_back(shell);
    return true;
}

static void on_row(void *context, const UiEvent *event) {
    Shell *shell = context;
    if (event->kind == UI_HOVER && shell->menu->awaits_key) return;
    shell->menu->chosen = event->value;
    if (event->kind == UI_PRESS) press(shell, BTN_A);
}

static void on_volume(void *context, const UiEvent *event) {
    Shell *shell = context;
    shell_set_volume(shell, (int)lroundf(event->share * LOUDEST));
}

static void on_text_size(void *context, const UiEvent *event) {
    Shell *shell = context;
    shell_change_text_size(shell, event->value);
}

// ---- Drawing

static const char *label_of(const Shell *shell, int item) {
    bool ends_gif = item == DO_GIF && shell->menu->page == MAIN_PAGE && shell->run->gif.gif;
    if (ends_gif) return "Finish the GIF";
    return item < ACTION_COUNT ? shell->preferences.keymap.bindings[item].label : LABELS[item];
}

static void draw_item(const Shell *shell, Ui *ui, Rect row, int item, int index) {
    UiFont font = item_font(ui);
    bool is_chosen = index == shell->menu->chosen;
    ui_region(ui, row, label_of(shell, item), UI_PRESS | UI_HOVER, (UiCallback){on_row, index});
    if (is_chosen) ui_rounded(ui, row, RAISED);
    if (is_chosen) ui_capsule(ui, (Rect){row.x, row.y + 4, 3, row.h - 8}, ACCENT);
    row = inset(row, PADDING, 0);
    ui_label(ui, row, label_of(shell, item), is_chosen ? INK : DIM, font);

    if (item == VOLUME) {
        float share = shell->is_muted ? 0 : (float)shell->preferences.volume / LOUDEST;
        ui_slider(ui, cut_right(&row, row.w / 2), "volume", share, ACCENT,
                  (UiCallback){on_volume, 0});
    } else if (item == TEXT_SIZE) {
        ui_button_at_right(ui, &row, (Button){"+", .callback = {on_text_size, 1}});
        const char *percent =
            temp_text("%d%%", 100 * (CELL_W + shell->preferences.text_size) / CELL_W);
        ui_label_at_right(ui, &row, percent, ACCENT, font);
        cut_right(&row, GAP);
        ui_button_at_right(ui, &row, (Button){"-", .callback = {on_text_size, -1}});
    } else if (item < ACTION_COUNT || item == RESUME) {
        bool awaits = is_chosen && shell->menu->awaits_key;
        const char *name =
            awaits ? "press a key" : shell_key_name(shell, item == RESUME ? DO_MENU : item);
        ui_label_at_right(ui, &row, name, awaits ? GOOD : ACCENT, font);
    }
}

static void draw(const Shell *shell, Ui *ui) {
    static const char *const TITLES[] = {"Menu", "Time and tweaks", "Controls"};
    static const char *const HINTS[] = {"Arrows choose, Enter confirms", "These open the inspector",
                                        "Enter, then the new key"};
    Items list = items_of(shell);
    int row_h = row_height(ui);
    Rect all = {0, 0, ui->width, ui->height};
    int height = min_int(all.h - 2 * GAP, (list.count + 3) * row_h + 2 * GAP);
    Rect box = inset(all, max_int(0, (all.w - WIDTH) / 2), (all.h - height) / 2);
    ui_box(ui, all, faded(DEEP, 70));
    ui_rounded(ui, inset(box, -1, -1), FAINT);
    ui_rounded(ui, box, PAGE);

    box = inset(box, GAP, GAP);
    ui_label(ui, inset(cut_top(&box, 3 * row_h / 2), PADDING, 0), TITLES[shell->menu->page], ACCENT,
             TITLE);
    ui_label(ui, inset(cut_bottom(&box, row_h), PADDING, 0), HINTS[shell->menu->page], DIM, NORMAL);
    Rect unclipped = ui_clip(ui, box);
    int offset = ui_scroll(ui, "menu", box, list.count * row_h);
    for (int i = 0; i < list.count; i++) {
        Rect row = {box.x, box.y + i * row_h - offset, box.w - 2 * BAR_W, row_h};
        draw_item(shell, ui, row, list.items[i], i);
    }
    ui_unclip(ui, unclipped);
}

static void open_screen(Shell *shell) {
    shell->menu = allocated(calloc(1, sizeof(Menu)));
}

static void close_screen(Shell *shell) {
    free(shell->menu);
}

static void enter(Shell *shell) {
    turn_to(shell, MAIN_PAGE);
}

const Screen MENU_SCREEN = {.open = open_screen,
                            .close = close_screen,
                            .enter = enter,
                            .draw = draw,
                            .handle_key = handle_key,
                            .press = press};
