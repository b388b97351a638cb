// The page that ends each lesson: the functions that the reader has written so far.
#include "desktop/screens/reader/page.h"

#include "studio/project/new_cart.h"
#include "studio/project/own_toolbox.h"
#include "studio/storage/notice.h"
#include "studio/storage/storage.h"

#include <stdio.h>
#include <stdlib.h>

static const char *cart_on_toolbox(const Shell *shell) {
    return temp_text("%s/carts/%s_on_my_toolbox", shell_folder(shell),
                     shell->session->study->lesson->name);
}

static void note_function(const char *path, void *context) {
    ToolboxSummary *summary = context;
    TextSlice name = file_stem(path);
    size_t used = strlen(summary->names);
    snprintf(summary->names + used, sizeof summary->names - used, "%s`%.*s`", used ? ", " : "",
             name.length, name.start);
    summary->count++;
}

void toolbox_page_refresh(Shell *shell) {
    ToolboxSummary *summary = &shell->toolbox;
    *summary = (ToolboxSummary){0};
    host_list_folder(shell_toolbox_folder(shell), note_function, summary);
    char *folder = copy_text(shell_toolbox_folder(shell));
    char *used = own_toolbox_used_by(folder, shell->session->study->lesson);
    snprintf(summary->used, sizeof summary->used, "%s", used);
    free(used);
    free(folder);
}

void toolbox_page_add(Page *page) {
    const ToolboxSummary *summary = &page->shell->toolbox;
    if (lesson_ends_course(page->study->lesson)) {
        page_add_note(
            page, "You have reached the end", ACCENT, CHALLENGE_BACKGROUND,
            "What is left is a game of your own, on your own functions. It has no checker "
            "and seven steps, which are notes in its code.");
    }
    page_add_prose(page, "Each function of yours that passes is kept here. The lessons can run on "
                         "them in place of the console's own, and so can your games.");
    if (strcmp(page->shell->session->program->argument, cart_on_toolbox(page->shell)) == 0) {
        page_add_note(page, "Running on your toolbox", GOOD, GOOD_BACKGROUND,
                      temp_text("The picture is made with your own %s.", summary->used));
    } else if (*summary->used) {
        page_add_note(page, "This lesson can run on it", LEMON, TRY_BACKGROUND,
                      temp_text("It would use your own %s.", summary->used));
    }
    page_add_note(page, temp_text("%d kept so far", summary->count), AQUA, TRY_BACKGROUND,
                  summary->count ? summary->names : "Solve a problem, and it will be the first.");
}

void toolbox_page_run(Shell *shell) {
    if (!*shell->toolbox.used) return;
    const Lesson *lesson = shell->session->study->lesson;
    int page = shell->session->study->page;
    char *cart = copy_text(cart_on_toolbox(shell));
    char *folder = copy_text(shell_toolbox_folder(shell));
    LoadError error;
    if (!own_toolbox_write_cart(folder, lesson, cart, &error)) {
        notify("%s", error.message);
    } else if (shell_open_cart(shell, cart, lesson)) {
        shell->session->study->page = page;
        shell_show_tab(shell, TAB_LESSON);
    }
    free(folder);
    free(cart);
}

void toolbox_page_make_game(Shell *shell) {
    char *path = new_text("%s/carts/sheepdog.c", shell_folder(shell));
    char *folder = copy_text(shell_toolbox_folder(shell));
    LoadError error;
    if (!file_stamp(path) &&
        !new_cart(path, (Template){.starter = OWN_GAME, .toolbox = folder}, &error)) {
        notify("%s", error.message);
    } else if (shell_open_cart(shell, path, NULL)) {
        shell_show_tab(shell, TAB_CODE);
    }
    free(folder);
    free(path);
}

static void on_make_game(void *shell, const UiEvent *event) {
    (void)event;
    toolbox_page_make_game(shell);
}

static void on_save(void *shell, const UiEvent *event) {
    (void)event;
    char *header = own_toolbox_header(shell_toolbox_folder(shell));
    const char *path = temp_text("%s/" OWN_TOOLBOX_HEADER, shell_folder(shell));
    LoadError error;
    bool good = file_write(path, bytes_of_text(header), &error);
    notify("%s", good ? temp_text("Wrote %s", path) : error.message);
    free(header);
}

void toolbox_page_draw_buttons(const Shell *shell, Ui *ui, Rect *row) {
    const Lesson *lesson = shell->session->study->lesson;
    if (lesson_ends_course(lesson) && lesson_beside(lesson, 1))
        ui_button(ui, row, (Button){"Make your game", .is_on = true, .callback = {on_make_game}});
    if (*shell->toolbox.used)
        ui_button(ui, row, action_button(shell, DO_SHOW_ME, "Run on it", false));
    if (shell->toolbox.count) ui_button(ui, row, (Button){"Save header", .callback = {on_save}});
}
