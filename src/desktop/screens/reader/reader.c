#include "desktop/screens/reader/reader.h"

#include "desktop/screens/code/code_pane.h"
#include "desktop/screens/code/code_view.h"
#include "desktop/screens/reader/formula_view.h"
#include "desktop/screens/reader/page.h"
#include "studio/lesson/c_source.h"
#include "studio/lesson/markup.h"
#include "studio/lesson/source_lines.h"

#include <stdlib.h>
#include <string.h>

enum { MARGIN = 16, PARAGRAPH_GAP = 8, NAVIGATION_H = 34, TITLE_H = 42, MAX_FORMULA_H = 104 };
enum { MAX_PAGE_W = 560 }; // with its margins; about 70 characters of prose

// ---- What the keys and the pointer do

// A problem's picture belongs to its own page, so on any other the lesson's cart comes back.
static void turn_to(Shell *shell, int page) {
    Task open = shell->session->study->task;
    if (open.kind != TASK_EXERCISE && page != study_page_of(open)) {
        if (!shell_open_cart(shell, open.lesson->name, NULL)) return;
        shell_show_tab(shell, TAB_LESSON);
    }
    session_turn_to(shell->session, page, true);
    toolbox_page_refresh(shell);
    if (!study_runs_page_task(shell->session->study)) code_pane_of(shell)->has_focus = false;
    shell->session->study->hints_shown = 0;
    ui_scroll_to(&shell->ui, "lesson", 0, 1);
}

static void turn_to_next(Shell *shell) {
    const Study *study = shell->session->study;
    if (study->page + 1 < study_page_count(study)) {
        turn_to(shell, study->page + 1);
    } else if (lesson_beside(study->lesson, 1)) {
        shell_do(shell, DO_NEXT);
    } else {
        toolbox_page_make_game(shell);
    }
}

static void show_me(Shell *shell) {
    Study *study = shell->session->study;
    PageKind kind = study_page_kind(study);
    if (kind == PAGE_TASK) {
        task_page_show(shell);
    } else if (kind == PAGE_TOOLBOX) {
        toolbox_page_run(shell);
    } else {
        study_show(study, kind == PAGE_CHALLENGE ? study->lesson->challenge.solution
                                                 : study->lesson->demo);
    }
}

void reader_run_action(Shell *shell, Action action) {
    Study *study = shell->session->study;
    if (action == DO_STEP_BACK) turn_to(shell, study->page - 1);
    if (action == DO_STEP_ON) turn_to_next(shell);
    if (action == DO_SHOW_ME) show_me(shell);
    if (action == DO_HINT) {
        study->hints_shown++;
        ui_scroll_to(&shell->ui, "lesson", 9999, 10000);
    }
}

static void on_page_dot(void *context, const UiEvent *event) {
    Shell *shell = context;
    turn_to(shell, event->value);
}

// ---- Words

// Lays out a lesson's prose or formula, draws it if the page draws, and returns its height.
static int draw_filled(const Page *page, Rect box, const FilledText *filled, UiFont font,
                       int paragraph_gap) {
    static TextLook looks[FILLED_SIZE];
    for (int i = 0; filled->text[i]; i++) {
        int style = (int)filled->styles[i];
        if (i > 0 && style == filled->styles[i - 1]) {
            looks[i] = looks[i - 1];
        } else if (style == CODE_STYLE) {
            looks[i] = (TextLook){LARGE_MONO, SKY, 0};
        } else if (style == PLAIN_STYLE) {
            looks[i] = (TextLook){font, INK, 0};
        } else {
            looks[i] =
                (TextLook){font, readable_color(study_machine(page->study), style), style + 1};
        }
    }
    RichText rich = {filled->text, {font, INK, 0}, looks, paragraph_gap};
    return page->draws ? ui_rich_text(page->ui, box, &rich)
                       : rich_text_height(page->ui, box.w, &rich);
}

void page_add_prose(Page *page, const char *marked_up) {
    FilledText filled;
    markup_fill(&filled, marked_up, study_machine(page->study));
    page->rest.y += draw_filled(page, page->rest, &filled, PROSE, PARAGRAPH_GAP) + PARAGRAPH_GAP;
}

void page_add_note(Page *page, const char *heading, Color color, Color background,
                   const char *marked_up) {
    FilledText filled;
    markup_fill(&filled, marked_up, study_machine(page->study));
    Rect words = {page->rest.x + 2 * GAP, page->rest.y + GAP + LINE_H, page->rest.w - 3 * GAP, 0};
    Page measuring = *page;
    measuring.draws = false;
    Rect box = page->rest;
    box.h = words.y - box.y + draw_filled(&measuring, words, &filled, PROSE, 0) + 5;
    page->rest.y += box.h + PARAGRAPH_GAP;
    if (!page->draws) return;
    ui_rounded(page->ui, box, background);
    ui_box(page->ui, (Rect){box.x, box.y, 3, box.h}, color);
    ui_text(page->ui, (Point){words.x, box.y + GAP}, slice_of(heading), color, STRONG);
    ui_region(page->ui, box, heading, 0, (UiCallback){0});
    draw_filled(page, words, &filled, PROSE, 0);
}

void page_add_code(Page *page, const char *heading, TextSlice code) {
    int lines = 1;
    for (int i = 0; i < code.length - 1; i++) lines += code.start[i] == '\n';
    Rect box = {page->rest.x - MARGIN + 4, page->rest.y, page->rest.w + 2 * MARGIN - 4,
                LINE_H + lines * LINE_H + 2 * GAP};
    page->rest.y += box.h + PARAGRAPH_GAP;
    if (!page->draws) return;
    ui_box(page->ui, box, DEEP);
    ui_text(page->ui, (Point){box.x + GAP, box.y + 4}, slice_of(heading), AQUA, STRONG);
    code_draw_snippet(page->ui, (Point){box.x + GAP, box.y + LINE_H + GAP}, code);
}

// ---- A step, and the challenge

static void add_toolbox_function(Page *page, const char *name) {
    const Lesson *lesson = page->study->lesson;
    const char *alias = "";
    for (int i = 0; i < lesson->functions.count; i++) {
        if (strcmp(lesson->functions.items[i], name) == 0) alias = lesson->aliases.items[i];
    }
    ToolboxFunction function = toolbox_function(name);
    page_add_code(page,
                  *alias ? temp_text("Inside the toolbox (the article calls it %s)", alias)
                         : "Inside the toolbox",
                  (TextSlice){function.code,
                              (int)(function.text.start + function.text.length - function.code)});
}

static void add_step(Page *page, const Step *step) {
    page_add_prose(page, step->text);
    page_add_note(page, "Try it", LEMON, TRY_BACKGROUND, step->to_try);
    if (*step->plain) page_add_code(page, "In plain C", slice_of(step->plain));
    for (int i = 0; i < step->codes.count; i++) {
        if (lines_name_function(page->study->lesson, step->codes.items[i]))
            add_toolbox_function(page, step->codes.items[i]);
    }
}

static void add_challenge(Page *page) {
    const Study *study = page->study;
    page_add_prose(page, study->lesson->challenge.task);
    if (study->follower) {
        page_add_note(page, "This is your copy", DIM, TRY_BACKGROUND,
                      "A challenge counts only in the lesson's own cart.");
    } else if (study->goal_met && study->is_showing) {
        page_add_note(page, "Like that", AQUA, TRY_BACKGROUND,
                      "Now press a key, and do it yourself.");
    } else if (study->goal_met) {
        page_add_note(page, ICON_TICK " You did it!", GOOD, GOOD_BACKGROUND,
                      "Next, write it yourself.");
    } else {
        page_add_note(page, "The goal", ACCENT, CHALLENGE_BACKGROUND,
                      "It is marked in the picture, with pink dashes.");
    }
    if (study->hints_shown)
        page_add_note(page, "Hint", LEMON, TRY_BACKGROUND, study->lesson->challenge.hint);
}

// Returns the height.
static int lay_out_page(Page page) {
    int top = page.rest.y;
    const Step *step = study_step(page.study);
    if (step) {
        add_step(&page, step);
    } else if (study_page_kind(page.study) == PAGE_CHALLENGE) {
        add_challenge(&page);
    } else if (study_page_kind(page.study) == PAGE_TASK) {
        task_page_add(&page);
    } else {
        toolbox_page_add(&page);
    }
    return page.rest.y - top;
}

// ---- Around the page

static void draw_title(const Shell *shell, Ui *ui, Rect row) {
    enum { DOT = 10, DOT_ROOM = 16 };
    const Study *study = shell->session->study;
    const Progress *progress = &shell->preferences.progress[study->lesson - lessons()];
    int steps = study->lesson->step_count;
    for (int i = study_page_count(study) - 1; i >= 0; i--) {
        Rect place = cut_right(&row, DOT_ROOM);
        bool is_done =
            (i == steps && progress->challenge) ||
            (i > steps && i <= steps + task_count(study->lesson) && progress->tasks[i - steps - 1]);
        Color color = is_done ? GOOD : FAINT;
        Rect dot = inset(place, (DOT_ROOM - DOT) / 2, (place.h - DOT) / 2);
        ui_capsule(ui, dot, i == study->page ? ACCENT : color);
        if (i >= steps && !is_done) ui_capsule(ui, inset(dot, 2, 2), PAGE);
        ui_region(ui, place, temp_text("page %d", i + 1), UI_PRESS, (UiCallback){on_page_dot, i});
    }
    const Step *step = study_step(study);
    const char *other = study_page_kind(study) == PAGE_CHALLENGE ? "Challenge" : "Your toolbox";
    if (study_page_kind(study) == PAGE_TASK) other = task_page_title(study);
    const char *title = step ? step->title : other;
    ui_label(ui, row, title, ACCENT, text_width(ui, title, TITLE) <= row.w ? TITLE : SUBTITLE);
}

static const char *next_label(const Study *study) {
    if (study_page_kind(study) != PAGE_TOOLBOX) return "Next " ICON_RIGHT;
    return lesson_beside(study->lesson, 1) ? "Next lesson " ICON_RIGHT
                                           : "Make your game " ICON_RIGHT;
}

static void draw_navigation(const Shell *shell, Ui *ui, Rect row) {
    const Study *study = shell->session->study;
    PageKind kind = study_page_kind(study);
    bool keys = row.w > 520 && !WORKBENCH_SCREEN.wants_text(shell);
    Button next = action_button(shell, DO_STEP_ON, next_label(study), keys);
    next.is_on = kind != PAGE_CHALLENGE || study->goal_met;
    if (kind == PAGE_TASK) next.is_on = study_has_solved(study, study_page_task(study).kind);
    ui_button_at_right(ui, &row, next);
    if (study->page > 0)
        ui_button(ui, &row,
                  action_button(shell, DO_STEP_BACK, ICON_LEFT " Back", keys && kind == PAGE_STEP));

    if (kind == PAGE_TASK) task_page_draw_buttons(shell, ui, &row, keys);
    if (kind == PAGE_TOOLBOX) toolbox_page_draw_buttons(shell, ui, &row);
    if (kind > PAGE_CHALLENGE) return;
    const char *label = kind == PAGE_STEP ? "Watch a demo" : "Show me";
    ui_button(ui, &row, action_button(shell, DO_SHOW_ME, label, keys));
    if (kind == PAGE_CHALLENGE && !study->hints_shown)
        ui_button(ui, &row, action_button(shell, DO_HINT, "Hint", keys));
}

void reader_draw_page(const Shell *shell, Ui *ui, Rect *box, int max_height) {
    int margin = MARGIN + max_int(box->w - MAX_PAGE_W, 0) / 2;
    Page page = {shell, shell->session->study, ui, false, inset(*box, margin, 0)};
    int height = lay_out_page(page);
    Rect area = cut_top(box, min_int(TITLE_H + height + NAVIGATION_H, max_height));
    draw_title(shell, ui, inset(cut_top(&area, TITLE_H), margin, 0));
    draw_navigation(shell, ui, inset(cut_bottom(&area, NAVIGATION_H), margin, 0));
    Rect unclipped = ui_clip(ui, area);
    page.rest.y = area.y - ui_scroll(ui, "lesson", area, height);
    ui_region(ui, inset(area, margin, 0), "page", 0, (UiCallback){0});
    page.draws = true;
    lay_out_page(page);
    ui_unclip(ui, unclipped);
}

// ---- Under the picture

// Items go from left to right along a row, and on into further rows if the box has room for them.
typedef struct {
    Rect *box;
    Rect row;
    bool wraps;
} Flow;

static Rect next_item(Flow *flow, int width) {
    if (flow->row.h == 0 || (flow->wraps && width > flow->row.w))
        flow->row = cut_top(flow->box, LINE_H + 2);
    return cut_left(&flow->row, width);
}

static void draw_readouts(const Machine *machine, Ui *ui, Flow flow) {
    for (int i = 0; i < machine->readouts.count; i++) {
        const Watch *readout = &machine->readouts.items[i];
        if (!readout->is_set || readout->is_hidden) continue;
        // Each number has room to grow, so that those after it stand still.
        const char *number = temp_text("%.*f", readout->decimals, readout->value);
        int name_width = text_width(ui, readout->name, NORMAL) + CELL_W;
        Rect item = next_item(
            &flow,
            name_width + max_int(readout->decimals + 6, character_count(number) + 1) * CELL_W);
        Color color = readable_color(machine, readout->color);
        ui_tag(ui, (Rect){item.x, item.y, item.w - CELL_W, item.h}, (readout->color & 15) + 1,
               color);
        ui_label(ui, cut_left(&item, name_width), readout->name, DIM, NORMAL);
        ui_label(ui, item, number, color, MONO);
    }
}

// A list such as "Left/Right steer, Z throttle": the first word of each item is its keys.
static void draw_keys(const char *keys, Ui *ui, Flow flow) {
    for (; *keys; keys += strspn(keys, ", ")) {
        int length = (int)strcspn(keys, ",");
        int keys_length = min_int((int)strcspn(keys, " "), length);
        Rect item =
            next_item(&flow, text_width(ui, temp_text("%.*s", length, keys), NORMAL) + 2 * CELL_W);
        Point at = {item.x, item.y + 1};
        at.x = ui_text(ui, at, (TextSlice){keys, keys_length}, ACCENT, NORMAL);
        ui_text(ui, at, (TextSlice){keys + keys_length, length - keys_length}, DIM, NORMAL);
        keys += length;
    }
}

// The band is as high as the lesson's longest formula, so that nothing jumps from step to step.
int reader_numbers_height(const Shell *shell) {
    const Study *study = shell->session->study;
    int most = 0;
    for (int i = 0; study_step(study) && i < study->lesson->step_count; i++)
        most = max_int(most, formula_height(study->lesson->steps[i].formula));
    return 2 * LINE_H + 2 * GAP + min_int(most, MAX_FORMULA_H);
}

// The room that its numbers have come to need is kept for as long as the step is open.
static const Formula *filled_formula(const Study *study) {
    static Formula formula;
    static const Step *last_step;
    const Step *step = study_step(study);
    if (step != last_step) memset(formula.room, 0, sizeof formula.room);
    last_step = step;
    formula_fill(&formula, step ? step->formula : "", study_machine(study));
    return &formula;
}

void reader_draw_numbers(const Shell *shell, Ui *ui, Rect band) {
    const Study *study = shell->session->study;
    const Machine *machine = session_machine(shell->session);
    bool wraps = band.h > reader_numbers_height(shell);
    Rect unclipped = ui_clip(ui, band);
    ui_box(ui, band, PANEL);
    band = inset(band, MARGIN - 4, wraps ? MARGIN : 3);
    const char *keys = machine->now.guides.keys;
    if (machine->now.guides.handle_count) keys = temp_text("%s, H choose a handle", keys);
    draw_keys(keys + strspn(keys, ", "), ui, (Flow){&band, .wraps = wraps});
    cut_top(&band, wraps ? GAP : 0);
    draw_readouts(machine, ui, (Flow){&band, .wraps = wraps});
    cut_top(&band, wraps ? GAP : 0);

    const Formula *formula = filled_formula(study);
    if (formula->count && study->follower) {
        Rect corner = {band.x, band.y + band.h - LINE_H - 3, band.w, LINE_H + 3};
        ui_badge(ui, &corner, "the lesson's numbers", DIM);
    }
    band.y += 1;
    ui_region(ui, band, "formula", 0, (UiCallback){0});
    formula_draw(ui, band, formula, study_machine(study));
    ui_unclip(ui, unclipped);
}
