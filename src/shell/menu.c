#include "shell/app.h"

// An item is an Action, or one of these.
enum {
    RESUME = ACTION_COUNT + 1,
    VOLUME,
    CONTROLS,
    TOOLS,
    LAUNCHER,
    QUIT,
    USUAL_KEYS,
    BACK,
    ITEM_COUNT
};

static const char *const LABELS[ITEM_COUNT] = {
    [RESUME] = "Resume",
    [VOLUME] = "Volume",
    [CONTROLS] = "Controls...",
    [TOOLS] = "Time and tweaks...",
    [LAUNCHER] = "Launcher",
    [QUIT] = "Quit",
    [USUAL_KEYS] = "Reset all keys",
    [BACK] = "Back",
};

static const int MAIN_ITEMS[] = {RESUME,        DO_RESTART, VOLUME,        CONTROLS,     DO_READER,
                                 DO_PREVIOUS,   DO_NEXT,    DO_EDIT,       DO_INSPECTOR, TOOLS,
                                 DO_SCREENSHOT, DO_GIF,     DO_FULLSCREEN, LAUNCHER,     QUIT};

typedef struct {
    int items[ITEM_COUNT];
    int count;
} Items;

static Items items_of(const App *app) {
    Items list = {.count = 0};
    if (app->menu.page == PAGE_MAIN) {
        for (int i = 0; i < COUNT(MAIN_ITEMS); i++) {
            int item = MAIN_ITEMS[i];
            bool applies = item < ACTION_COUNT ? app_can(app, item)
                                               : app->player || (item != TOOLS && item != LAUNCHER);
            if (applies) list.items[list.count++] = item;
        }
        return list;
    }
    list.items[list.count++] = BACK;
    if (app->menu.page == PAGE_CONTROLS) list.items[list.count++] = USUAL_KEYS;
    for (int action = app->menu.page == PAGE_TOOLS ? DO_SCROLL_UP : 0; action < ACTION_COUNT;
         action++) {
        list.items[list.count++] = action;
    }
    return list;
}

// What was held for the cart is not held for the menu, nor the other way round.
static void turn_to(App *app, MenuPage page, bool is_open) {
    app->menu = (Menu){.is_open = is_open, .page = page};
    devices_release(&app->devices);
}

void menu_close(App *app) {
    if (app->menu.is_open || !app->player) turn_to(app, PAGE_MAIN, false);
}

void menu_back(App *app) {
    turn_to(app, PAGE_MAIN, !app->menu.is_open || app->menu.page != PAGE_MAIN);
}

static void choose_action(App *app, Action action) {
    if (app->menu.page == PAGE_CONTROLS) {
        app->menu.awaits_key = true;
        return;
    }
    if (app->menu.page == PAGE_TOOLS && !workbench_shows(app)) app_do(app, DO_INSPECTOR);
    menu_close(app);
    app_do(app, action);
}

static void choose(App *app, int item) {
    switch (item) {
    case RESUME:
    case BACK: menu_back(app); break;
    case VOLUME: break;
    case CONTROLS: turn_to(app, PAGE_CONTROLS, true); break;
    case TOOLS: turn_to(app, PAGE_TOOLS, true); break;
    case LAUNCHER: app_show_launcher(app); break;
    case QUIT: app->is_done = true; break;
    case USUAL_KEYS:
        app->preferences.keymap = USUAL_KEYMAP;
        preferences_save(&app->preferences);
        break;
    default: choose_action(app, item);
    }
}

void menu_press(App *app, int button) {
    Menu *menu = &app->menu;
    Items list = items_of(app);
    int item = list.items[menu->chosen];
    menu->clicked = menu->awaits_key = false;
    if (button == UP || button == DOWN) {
        menu->chosen = wrap_int(menu->chosen + (button == UP ? -1 : 1), list.count);
        menu->follows_choice = true;
    }
    if (item == VOLUME && (button == LEFT || button == RIGHT))
        app_set_volume(app, app->preferences.volume + (button == LEFT ? -1 : 1));
    if (button == BTN_A) choose(app, item);
    if (button == BTN_B) menu_back(app);
}

void menu_bind(App *app, Chord chord) {
    Action action = items_of(app).items[app->menu.chosen];
    int scancode = chord & ~CTRL;
    bool is_button = action < DO_MENU;
    if (!is_button && scancode >= SDL_SCANCODE_LCTRL && scancode <= SDL_SCANCODE_RGUI)
        return; // more is coming
    app->menu.awaits_key = false;
    if (scancode == SDL_SCANCODE_ESCAPE && action != DO_MENU) return;
    keymap_bind(&app->preferences.keymap, action, is_button ? scancode : chord);
    preferences_save(&app->preferences);
}

static void draw_item(App *app, SDL_Rect row, int item, bool is_chosen, int size) {
    Ui *ui = &app->ui;
    if (is_chosen) ui_rounded(ui, row, RAISED);
    if (is_chosen) ui_box(ui, (SDL_Rect){row.x, row.y + 2, 2 * size, row.h - 4}, ACCENT);
    row = inset(row, 8 * size, 0);
    int y = row.y + (row.h - CELL_H * size) / 2 + size;
    const char *label =
        item < ACTION_COUNT ? app->preferences.keymap.bindings[item].label : LABELS[item];
    if (item == DO_GIF && app->gif.gif && app->menu.page == PAGE_MAIN) label = "Finish the GIF";
    ui_text(ui, row.x, y, label, is_chosen ? INK : DIM, size);

    if (item == VOLUME) {
        float share = app->options.mute ? 0 : (float)app->preferences.volume / LOUDEST;
        if (ui_slider(ui, cut_right(&row, row.w / 2), &share, ACCENT))
            app_set_volume(app, (int)lroundf(share * LOUDEST));
    } else if (item < ACTION_COUNT || item == RESUME) {
        bool awaits = is_chosen && app->menu.awaits_key;
        const char *name = awaits ? "press a key" : app_key(app, item == RESUME ? DO_MENU : item);
        ui_text(ui, row.x + row.w - text_width(name, size), y, name, awaits ? GOOD : ACCENT, size);
    }
}

void menu_draw(App *app) {
    static const char *const TITLES[] = {"Menu", "Time and tweaks", "Controls"};
    static const char *const HINTS[] = {"Arrows choose, Enter confirms", "These open the inspector",
                                        "Enter, then the new key"};
    Ui *ui = &app->ui;
    Menu *menu = &app->menu;
    Items list = items_of(app);
    int size = ui->width >= 640 && ui->height >= 600 ? 2 : 1, row_h = 17 * size,
        heading_h = 26 * size;
    SDL_Rect all = {0, 0, ui->width, ui->height};
    int height =
        SDL_min(all.h - 8 * size * size, list.count * row_h + heading_h + 16 * size + LINE_H);
    SDL_Rect box = inset(all, SDL_max(0, (all.w - 236 * size) / 2), (all.h - height) / 2);
    ui_box(ui, all, faded(DEEP, 70));
    ui_rounded(ui, inset(box, -1, -1), FAINT);
    ui_rounded(ui, box, PAGE);

    box = inset(box, 4 * size, 4 * size);
    SDL_Rect heading = cut_top(&box, heading_h), footer = cut_bottom(&box, LINE_H + 4 * size);
    for (int bold = 0; bold < size; bold++)
        ui_text(ui, heading.x + 8 * size + bold, heading.y + 5 * size, TITLES[menu->page], ACCENT,
                size);
    ui_text(ui, footer.x + 8 * size, footer.y + 4 * size, HINTS[menu->page], DIM, 1);

    if (menu->follows_choice)
        menu->scroll =
            clamp_int(menu->scroll, (menu->chosen + 1) * row_h - box.h, menu->chosen * row_h);
    menu->follows_choice = false;
    ui_clip(ui, &box);
    ui_scroll(ui, box, list.count * row_h, &menu->scroll);
    for (int i = 0; i < list.count; i++) {
        SDL_Rect row = {box.x, box.y + i * row_h - menu->scroll, box.w - 2 * BAR_W, row_h};
        if (ui_clicks(ui, row) ||
            (ui->moved && !ui->held && !menu->awaits_key && ui_hovers(ui, row)))
            menu->chosen = i;
        menu->clicked |= ui_clicks(ui, row);
        draw_item(app, row, list.items[i], i == menu->chosen, size);
    }
    ui_clip(ui, NULL);
}
