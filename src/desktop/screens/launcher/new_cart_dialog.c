// The two dialogs that make a cart in the user's own folder: a new one, and a copy of one that
// runs.
#include "desktop/screens/dialog.h"

#include "studio/project/new_cart.h"

#include <stdlib.h>

enum { START_FROM, LANGUAGE };         // the choices
enum { FIRST_LESSON = STARTER_COUNT }; // among what there is to start from
enum { CREATE, CANCEL };               // the answers

// NULL beyond the last.
static const Lesson *nth_lesson(int number) {
    const Lesson *lesson = lessons();
    for (; lesson && number > 0; number--) lesson = lesson_beside(lesson, 1);
    return lesson;
}

static const char *start_name(int value) {
    if (value < FIRST_LESSON) return STARTERS[value].title;
    return temp_text("The lesson %s", nth_lesson(value - FIRST_LESSON)->title);
}

static const char *language_name(int value) {
    return value ? "Lua, which TIC-80 also runs" : "C";
}

// The typed name as a path in the user's folder of carts; NULL if it cannot be a file's name.
static char *path_for(const Shell *shell, const Dialog *dialog, const char *ending,
                      LoadError *error) {
    const char *name = dialog->field.text;
    if (*name && *name != '.' && !strpbrk(name, "/\\"))
        return new_text("%s/carts/%s%s", shell_folder(shell), name,
                        ends_with(name, ending) ? "" : ending);
    load_fail(error, "Type a name for the cart, without a slash and not beginning with a dot.");
    return NULL;
}

// Opens the cart that was written, or else asks again.
static void open_or_ask_again(Shell *shell, Dialog *dialog, const char *written,
                              const LoadError *error) {
    if (!written) {
        SDL_strlcpy(dialog->text, error->message, sizeof dialog->text);
        dialog_show(shell, dialog);
    } else if (shell_open_cart(shell, written, NULL)) {
        shell_show_tab(shell, shell->tab == TAB_LESSON ? TAB_CODE : shell->tab);
    }
}

static void create_cart(Shell *shell, Dialog *dialog, int answer) {
    if (answer != CREATE) return;
    int start = dialog->choices[START_FROM].value;
    Template template = {.starter = start < FIRST_LESSON ? STARTERS[start].name : NULL};
    if (start >= FIRST_LESSON) template.lesson = nth_lesson(start - FIRST_LESSON);
    bool is_lua = dialog->choices[LANGUAGE].value;
    LoadError error;
    if (is_lua && template.lesson) {
        load_fail(&error, "The lessons are in C. Choose C, or start from Blank or a game.");
        open_or_ask_again(shell, dialog, NULL, &error);
        return;
    }
    char *name = path_for(shell, dialog, is_lua ? ".lua" : "", &error);
    char *path = name && new_cart(name, template, &error) ? new_cart_path(name, template) : NULL;
    shell->tab = TAB_CODE;
    open_or_ask_again(shell, dialog, path, &error);
    free(path);
    free(name);
}

void dialog_new_cart(Shell *shell) {
    int lesson_count = 0;
    while (nth_lesson(lesson_count)) lesson_count++;
    Dialog dialog = {.title = "New cart",
                     .text = "It runs at once, beside its code. Change something and save, and it "
                             "goes on from where it was.",
                     .field_label = "Name",
                     .field = {"my_game", true},
                     .choices = {{"Start from", start_name, FIRST_LESSON + lesson_count, 0},
                                 {"Language", language_name, 2, 0}},
                     .choice_count = 2,
                     .answers = {"Create", "Cancel"},
                     .on_answer = create_cart};
    dialog_show(shell, &dialog);
}

static void create_copy(Shell *shell, Dialog *dialog, int answer) {
    if (answer != CREATE) return;
    LoadError error;
    char *name = path_for(shell, dialog, "", &error);
    char *path = name ? new_cart_copy(name, shell->session->program, &error) : NULL;
    open_or_ask_again(shell, dialog, path, &error);
    free(path);
    free(name);
}

void dialog_copy_cart(Shell *shell) {
    Dialog dialog = {.title = "Make a copy to change",
                     .text = "This cart stays as it is. Your copy has all its code, art and sound.",
                     .field_label = "Name",
                     .field.is_selected = true,
                     .answers = {"Copy", "Cancel"},
                     .on_answer = create_copy};
    SDL_snprintf(dialog.field.text, FIELD_SIZE, "my_%s", base_name(shell->session->program->name));
    dialog_show(shell, &dialog);
}
