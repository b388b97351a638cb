// What the shell's keys, buttons and menu do, and where each of them applies.
#include "desktop/screens/shell.h"

#include "desktop/outputs/export.h"
#include "desktop/screens/dialog.h"
#include "studio/project/new_cart.h"
#include "studio/storage/notice.h"

#include <stdlib.h>

bool shell_can(const Shell *shell, Action action) {
    const Session *session = shell->session;
    bool shows_cart = session && shell->screen != SCREEN_LAUNCHER;
    bool in_workbench = shell->screen == SCREEN_WORKBENCH;
    bool in_lesson = shows_cart && session->study;
    switch (shell->preferences.keymap.bindings[action].scope) {
    case ANYWHERE: return true;
    case BESIDE_TEXT: return in_workbench || shell->screen == SCREEN_LAUNCHER;
    case IN_A_CART: return shows_cart;
    case IN_A_LESSON: return in_lesson;
    case IN_A_LESSON_OR_TOOLS: return in_lesson || in_workbench;
    case IN_THE_READER: return in_lesson && in_workbench && shell->tab == TAB_LESSON;
    case IN_THE_TOOLS: return in_workbench;
    case WHILE_EDITING: return in_workbench && session && program_is_editable(session->program);
    default: return false; // the players' buttons are no actions
    }
}

void shell_open_copy(Shell *shell, Task task) {
    const Lesson *lesson = shell->session->study->lesson;
    Template template = {.lesson = lesson, .is_task = task.lesson, .kind = task.kind};
    char *name = task.lesson ? new_text("%s/carts/%s_%s", shell_folder(shell), lesson->name,
                                        TASK_NAMES[task.kind])
                             : new_text("%s/carts/my_%s", shell_folder(shell), lesson->name);
    char *path = new_cart_path(name, template);
    bool stays_in_editor = shell->screen == SCREEN_WORKBENCH && is_asset_tab(shell->tab);
    LoadError error;
    if (!file_stamp(path) && !new_cart(name, template, &error)) {
        notify("%s", error.message);
    } else if (shell_open_cart(shell, path, lesson)) {
        if (task.lesson) shell->session->study->page = study_page_of(task);
        shell_show_tab(shell, stays_in_editor ? shell->tab : TAB_LESSON);
        shell_do(shell, DO_EDIT);
    }
    free(path);
    free(name);
}

// The editor of the user's own cart gets the keys. Of any other cart they get a copy.
static void edit_cart(Shell *shell) {
    if (program_is_editable(shell->session->program)) {
        if (shell->screen != SCREEN_WORKBENCH) shell_show_tab(shell, TAB_CODE);
        WORKBENCH_SCREEN.run_action(shell, DO_EDIT);
    } else if (shell->session->study) {
        shell_open_copy(shell, (Task){0});
    } else {
        dialog_copy_cart(shell);
    }
}

static void export_page(const Shell *shell) {
    const Program *program = shell->session->program;
    char *stem = new_text("%s/pages/%s", shell_folder(shell), program->name);
    char *path = unused_path(stem, ".html");
    make_folders_for(path);
    LoadError error;
    Buffer report = {0};
    if (export_cart(program->argument, path, shell->run->options.palette, &report, &error)) {
        notify("Exported the cart as it was last saved, to %s\n%s", path, buffer_text(&report));
    } else {
        notify("%s", error.message);
    }
    free(report.data);
    free(path);
    free(stem);
}

static void toggle_tab(Shell *shell, Tab tab) {
    if (shell->screen == SCREEN_WORKBENCH && shell->tab == tab) {
        shell_show(shell, SCREEN_PLAY);
    } else {
        shell_show_tab(shell, tab);
    }
}

static void change_lesson(Shell *shell, int step) {
    const Lesson *beside = lesson_beside(shell->session->study->lesson, step);
    bool was_reading = shell->screen == SCREEN_WORKBENCH;
    if (!beside) {
        notify("This is the %s lesson.", step > 0 ? "last" : "first");
    } else if (shell_open_cart(shell, beside->name, NULL) && was_reading) {
        shell_show_tab(shell, TAB_LESSON);
    }
}

void shell_change_text_size(Shell *shell, int step) {
    Preferences *preferences = &shell->preferences;
    preferences->text_size = clamp_int(preferences->text_size + step, MIN_TEXT_SIZE, MAX_TEXT_SIZE);
    preferences_save(preferences);
}

void shell_do(Shell *shell, Action action) {
    if (!shell_can(shell, action)) return;
    shell->needs_drawing = true;
    switch (action) {
    case DO_MENU:
        shell_overlay(shell, shell->overlay == NO_SCREEN ? SCREEN_MENU : NO_SCREEN);
        break;
    case DO_RESTART: session_restart(shell->session); break;
    case DO_READER: toggle_tab(shell, TAB_LESSON); break;
    case DO_INSPECTOR: toggle_tab(shell, TAB_CODE); break;
    case DO_FULLSCREEN: window_toggle_fullscreen(&shell->window); break;
    case DO_EDIT: edit_cart(shell); break;
    case DO_SCREENSHOT: run_screenshot(shell->run, shell_folder(shell)); break;
    case DO_GIF: run_toggle_gif(shell->run, shell_folder(shell)); break;
    case DO_EXPORT: export_page(shell); break;
    case DO_PREVIOUS: change_lesson(shell, -1); break;
    case DO_NEXT: change_lesson(shell, 1); break;
    case DO_TEXT_SMALLER: shell_change_text_size(shell, -1); break;
    case DO_TEXT_LARGER: shell_change_text_size(shell, 1); break;
    default: screen_named(shell->screen)->run_action(shell, action);
    }
}

const char *shell_key_name(const Shell *shell, Action action) {
    return temp_text("%s", chord_name(shell->preferences.keymap.bindings[action].chords[0]));
}

static void on_action_button(void *context, const UiEvent *event) {
    Shell *shell = context;
    shell_do(shell, (Action)event->value);
}

Button action_button(const Shell *shell, Action action, const char *label, bool shows_key) {
    const char *name = shell->preferences.keymap.bindings[action].label;
    return (Button){.label = label ? label : name,
                    .key = shows_key ? shell_key_name(shell, action) : NULL,
                    .callback = {on_action_button, (int)action},
                    .name = name};
}
