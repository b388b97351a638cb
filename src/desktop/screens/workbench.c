// The screen that has the cart and the inspector on one side, and on the other its lesson, its code
// or one of the editors of its art and sound.
#include "desktop/screens/code/code_pane.h"
#include "desktop/screens/dialog.h"
#include "desktop/screens/editor_host.h"
#include "desktop/screens/inspector/inspector.h"
#include "desktop/screens/inspector/stage.h"
#include "desktop/screens/reader/reader.h"
#include "studio/session/session_figure.h"
#include "studio/storage/notice.h"

#include <stdlib.h>

enum {
    BAR_H = 32,
    CONTROLS_H = 270, // that the picture leaves beneath it
    CODE_W = 560,     // for 78 columns
    MIN_SIDE_W = 400,
    MIN_NUMBERS_W = 300,
    EDITOR_W = 800,    // that the editors of art and sound are made for
    TWO_COLUMNS = 940, // below this width there is one
    TRANSPORT_H = 58,
    MIN_WINDOW_W = 640,
    MIN_WINDOW_H = 480,
    SCROLL_LINES = 6
};

typedef struct Workbench {
    unsigned session; // which the panes are showing
    CodePane code;
    AssetPane *assets;
    const Document *asked_about; // whose conflict was put to the user
    bool shows_inspector;        // in one column, in place of the tab
} Workbench;

CodePane *code_pane_of(const Shell *shell) {
    return &shell->workbench->code;
}

AssetPane *asset_pane_of(const Shell *shell) {
    return shell->workbench->assets;
}

// ---- Updating

static void ask_about_conflict(Shell *shell) {
    const Document *document = project_conflict(&shell->session->project);
    bool is_new = document != shell->workbench->asked_about;
    shell->workbench->asked_about = document;
    if (document && is_new) dialog_conflict(shell, document);
}

static void save(Shell *shell) {
    shell->workbench->asked_about = NULL;
    LoadError error;
    bool has_saved = session_save(shell->session, &error);
    if (!has_saved && !project_conflict(&shell->session->project))
        dialog_save_elsewhere(shell, &error);
}

static void update_panes(Shell *shell, int frames) {
    Workbench *bench = shell->workbench;
    if (bench->session != shell->sessions) {
        code_pane_free(&bench->code);
        *bench = (Workbench){.session = shell->sessions,
                             .assets = asset_pane_open(editor_host(shell), shell->session,
                                                       &shell->ui, bench->assets)};
        ui_scroll_to(&shell->ui, "lesson", 0, 1);
    }
    bool is_filming = shell->run->gif.gif || shell->run->capture.gif;
    session_use_figure(shell->session, !is_filming); // a GIF has only the console's pixels
    bool is_covered = shell->overlay != NO_SCREEN;
    asset_pane_update(bench->assets, shell->tab, shell->now, is_covered ? 0 : frames);
    shell->editor_has_speaker = bench->assets->has_speaker;
    shell->needs_drawing |= bench->assets->needs_drawing;
    code_pane_update(shell);
}

static void enter(Shell *shell) {
    Session *session = shell->session;
    bool is_reading = shell->tab == TAB_LESSON;
    session_machine(session)->framed = is_reading;
    session_turn_to(session, session->study ? session->study->page : 0, is_reading);
    update_panes(shell, 0);
    if (is_asset_tab(shell->tab)) shell->workbench->code.has_focus = false;
    if (is_reading && shell->preferences.place != session->study->lesson) {
        shell->preferences.place = session->study->lesson;
        preferences_save(&shell->preferences);
    }
    Point size = window_size(&shell->window);
    if (size.x < MIN_WINDOW_W || size.y < MIN_WINDOW_H) window_enlarge(&shell->window);
}

static void update(Shell *shell, int frames) {
    unsigned reloads = shell->session->reloads;
    asset_pane_write(asset_pane_of(shell));
    shell_run_cart(shell, frames);
    if (shell->screen != SCREEN_WORKBENCH) return;
    const Study *study = shell->session->study;
    if (study && reloads != shell->session->reloads)
        session_turn_to(shell->session, study->page, shell->tab == TAB_LESSON);
    update_panes(shell, frames);
    if (shell->overlay == NO_SCREEN) ask_about_conflict(shell);
}

static bool has_tab(const Shell *shell, Tab tab) {
    return tab != TAB_LESSON || shell->session->study;
}

static void run_action(Shell *shell, Action action) {
    Tab next = (shell->tab + 1) % TAB_COUNT;
    while (!has_tab(shell, next)) next = (next + 1) % TAB_COUNT;
    switch (action) {
    case DO_EDIT:
        if (is_asset_tab(shell->tab)) asset_pane_set_focus(asset_pane_of(shell), true);
        if (!is_asset_tab(shell->tab)) code_pane_focus(shell);
        break;
    case DO_SAVE: save(shell); break;
    case DO_NEXT_TAB: shell_show_tab(shell, next); break;
    case DO_SCROLL_UP: code_pane_scroll(shell, -SCROLL_LINES); break;
    case DO_SCROLL_DOWN: code_pane_scroll(shell, SCROLL_LINES); break;
    case DO_STEP_BACK:
    case DO_STEP_ON:
    case DO_HINT:
    case DO_SHOW_ME: reader_run_action(shell, action); break;
    default: inspector_run_action(shell, action);
    }
}

static bool handle_key(Shell *shell, KeyPress press, Chord chord) {
    (void)chord;
    if (is_asset_tab(shell->tab)) return asset_pane_handle_key(asset_pane_of(shell), press);
    return code_pane_handle_key(shell, press);
}

// Elsewhere a PNG file is taken for a cart.
static bool handle_file(Shell *shell, const char *path) {
    if (shell->tab != TAB_SPRITES || !ends_with(path, ".png")) return false;
    LoadError error;
    if (!import_sheet(shell, path, &error)) notify("%s", error.message);
    return true;
}

static bool wants_text(const Shell *shell) {
    return shell->workbench->code.has_focus;
}

static void on_tab(void *context, const UiEvent *event) {
    Shell *shell = context;
    shell->workbench->shows_inspector = event->value == TAB_COUNT;
    if (event->value < TAB_COUNT) shell_show_tab(shell, (Tab)event->value);
}

static void on_picture(void *context, const UiEvent *event) {
    Shell *shell = context;
    (void)event;
    shell->workbench->code.has_focus = false;
    asset_pane_set_focus(asset_pane_of(shell), false);
}

// ---- Drawing

static bool cart_has_focus(const Shell *shell) {
    return !wants_text(shell) && !asset_pane_of(shell)->has_focus;
}

static const char *place_in_course(const Lesson *lesson) {
    int number = 0;
    int count = 0;
    for (const Lesson *other = lessons(); other; other = lesson_beside(other, 1)) {
        count++;
        if (other == lesson) number = count;
    }
    return temp_text("%d/%d  %s", number, count, lesson->title);
}

static void draw_bar(const Shell *shell, Ui *ui, Rect bar) {
    static const char *const TAB_NAMES[TAB_COUNT] = {"Lesson", "Code",    "Sprites",
                                                     "Map",    "Effects", "Music"};
    const Study *study = shell->session->study;
    bool is_one_column = bar.w < TWO_COLUMNS;
    bool shows_inspector = is_one_column && shell->workbench->shows_inspector;
    bool keys = bar.w >= 1200 && cart_has_focus(shell);
    ui_box(ui, bar, PANEL);
    Rect row = inset(bar, GAP, 0);
    ui_button(ui, &row, action_button(shell, DO_MENU, NULL, keys));
    if (is_one_column)
        ui_button_at_right(ui, &row,
                           (Button){"Tweaks", NULL, shows_inspector, {on_tab, TAB_COUNT}, NULL});
    for (int tab = TAB_COUNT - 1; tab >= 0; tab--) {
        if (!has_tab(shell, (Tab)tab)) continue;
        const char *key = keys && tab <= TAB_CODE
                              ? shell_key_name(shell, tab == TAB_LESSON ? DO_READER : DO_INSPECTOR)
                              : NULL;
        ui_button_at_right(ui, &row,
                           (Button){TAB_NAMES[tab],
                                    key,
                                    tab == (int)shell->tab && !shows_inspector,
                                    {on_tab, tab},
                                    NULL});
    }
    ui_button(ui, &row, action_button(shell, DO_RESTART, NULL, keys));
    cut_left(&row, 2 * GAP);
    if (!study) return;
    ui_button(ui, &row, action_button(shell, DO_PREVIOUS, ICON_LEFT, keys));
    ui_button(ui, &row, action_button(shell, DO_NEXT, ICON_RIGHT, keys));
    cut_left(&row, GAP);
    cut_left(&row,
             ui_label(ui, row, place_in_course(study->lesson), INK, SUBTITLE) - row.x + 2 * GAP);
    if (row.w > 20 * CELL_W) ui_label(ui, row, study->lesson->chapter, DIM, NORMAL);
}

// The largest picture in whole steps that fits a size, in units.
static Point picture_size(const Ui *ui, int width, int height) {
    int scale = max_int(1, min_int((int)((float)width * ui->zoom + 0.5f) / SCREEN_WIDTH,
                                   (int)((float)height * ui->zoom) / SCREEN_HEIGHT));
    return (Point){(int)ceilf((float)(scale * SCREEN_WIDTH) / ui->zoom),
                   (int)ceilf((float)(scale * SCREEN_HEIGHT) / ui->zoom)};
}

static void draw_cart(const Shell *shell, Ui *ui, Rect area) {
    stage_draw(shell, ui, area);
    if (!cart_has_focus(shell))
        ui_region(ui, area, "picture", UI_PRESS, (UiCallback){on_picture, 0});
}

// Beside a lesson's page the code keeps a share of the height: more when it is being written.
static void draw_tab(const Shell *shell, Ui *ui, Rect box) {
    if (is_asset_tab(shell->tab)) {
        asset_pane_draw(asset_pane_of(shell), box);
        return;
    }
    if (shell->tab == TAB_LESSON) {
        bool is_own = program_is_editable(shell->session->program);
        int code_height = box.h < 450 && !is_own ? 0 : box.h * (is_own ? 52 : 27) / 100;
        // Until a task's own file is open, the code would show the lesson's answer.
        const Study *study = shell->session->study;
        bool hides_code = study_page_kind(study) == PAGE_TASK && !study_runs_page_task(study);
        if (study_runs_page_task(study)) code_height = box.h * 44 / 100;
        reader_draw_page(shell, ui, &box, box.h - (hides_code ? 0 : code_height));
        if (hides_code) return;
    }
    if (box.h > 3 * LINE_H) code_pane_draw(shell, ui, box);
}

static void draw_one_column(const Shell *shell, Ui *ui, Rect box) {
    int percent = is_asset_tab(shell->tab) ? 20 : 42;
    bool is_reading = shell->tab == TAB_LESSON;
    Point picture = picture_size(ui, box.w, box.h * percent / 100);

    // In a wide and low window, a lesson's numbers go beside a larger picture.
    Point larger = picture_size(ui, box.w, box.h / 2);
    bool is_beside = is_reading && larger.x > picture.x && box.w - larger.x >= MIN_NUMBERS_W &&
                     !program_is_editable(shell->session->program);
    Rect top = cut_top(&box, is_beside ? larger.y : picture.y);
    draw_cart(shell, ui, is_beside ? cut_left(&top, larger.x) : top);
    if (is_reading)
        reader_draw_numbers(shell, ui,
                            is_beside ? top : cut_top(&box, reader_numbers_height(shell)));
    if (shell->workbench->shows_inspector) {
        inspector_draw(shell, ui, box);
        return;
    }
    if (box.h > (is_asset_tab(shell->tab) ? 750 : 400))
        inspector_draw(shell, ui, cut_top(&box, TRANSPORT_H));
    draw_tab(shell, ui, box);
}

// The picture takes what the other side leaves. In a small window that side gives way.
static void draw_two_columns(const Shell *shell, Ui *ui, Rect box) {
    int side = box.w >= 1200 ? CODE_W : MIN_SIDE_W;
    int min_left = min_int(box.w - 620, 720);
    if (is_asset_tab(shell->tab)) {
        side = EDITOR_W;
        min_left = clamp_int(box.w - side, SCREEN_WIDTH, 2 * SCREEN_WIDTH);
    }
    Point picture = picture_size(ui, box.w - side, box.h - CONTROLS_H);
    Rect left = cut_left(&box, max_int(picture.x, min_left));
    draw_cart(shell, ui, cut_top(&left, picture.y));
    if (shell->tab == TAB_LESSON)
        reader_draw_numbers(shell, ui, cut_top(&left, reader_numbers_height(shell)));
    inspector_draw(shell, ui, left);
    draw_tab(shell, ui, box);
    ui_box(ui, (Rect){box.x - 1, box.y, 1, box.h}, RAISED);
}

static void draw(const Shell *shell, Ui *ui) {
    Rect box = {0, 0, ui->width, ui->height};
    ui_box(ui, box, PAGE);
    draw_bar(shell, ui, cut_top(&box, BAR_H));
    if (box.w < TWO_COLUMNS) {
        draw_one_column(shell, ui, box);
    } else {
        draw_two_columns(shell, ui, box);
    }
}

static void open_screen(Shell *shell) {
    shell->workbench = allocated(calloc(1, sizeof(Workbench)));
}

static void close_screen(Shell *shell) {
    code_pane_free(&shell->workbench->code);
    asset_pane_close(shell->workbench->assets);
    free(shell->workbench);
}

const Screen WORKBENCH_SCREEN = {.open = open_screen,
                                 .close = close_screen,
                                 .enter = enter,
                                 .update = update,
                                 .draw = draw,
                                 .handle_key = handle_key,
                                 .wants_text = wants_text,
                                 .handle_text = code_pane_handle_text,
                                 .handle_file = handle_file,
                                 .run_action = run_action};
