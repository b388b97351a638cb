// The two questions that saving a cart can raise.
#include "desktop/screens/dialog.h"

#include "studio/storage/notice.h"

#include <stdlib.h>

enum { DECIDE_LATER = 2 }; // the answer after KEEP_TEXT and KEEP_FILE

static void resolve_conflict(Shell *shell, Dialog *dialog, int answer) {
    (void)dialog;
    Document *document = project_conflict(&shell->session->project);
    LoadError error;
    if (document && answer != DECIDE_LATER && !document_resolve(document, answer, &error))
        dialog_save_elsewhere(shell, &error);
}

void dialog_conflict(Shell *shell, const Document *document) {
    Dialog dialog = {.title = "Changed in two places",
                     .answers = {"Keep mine", "Load the one on disk", "Decide later"},
                     .chosen_answer = DECIDE_LATER,
                     .on_answer = resolve_conflict};
    SDL_snprintf(dialog.text, sizeof dialog.text,
                 "%s has changed on disk, and you have unsaved changes to it here. Whichever you "
                 "choose, the other is kept beside it as a .bak file.",
                 base_name(document->path));
    dialog_show(shell, &dialog);
}

static void save_elsewhere(Shell *shell, Dialog *dialog, int answer) {
    if (answer != 0) return;
    LoadError error = {"Type the path of a folder. It is made if it is missing."};
    const char *folder = dialog->field.text;
    char *cart = *folder ? session_save_to(shell->session, folder, &error) : NULL;
    if (!cart) {
        SDL_strlcpy(dialog->text, error.message, sizeof dialog->text);
        dialog_show(shell, dialog);
    } else if (shell_open_cart(shell, cart, NULL)) {
        shell_show_tab(shell, shell->tab);
        notify("Saved as %s, which is now the cart that is open.", cart);
    }
    free(cart);
}

void dialog_save_elsewhere(Shell *shell, const LoadError *why) {
    Dialog dialog = {.title = "Not saved",
                     .field_label = "Folder",
                     .field.is_selected = true,
                     .answers = {"Save there", "Not now"},
                     .on_answer = save_elsewhere};
    SDL_snprintf(dialog.text, sizeof dialog.text,
                 "%.900s. Your changes are still here. Where should the cart go?", why->message);
    char *stem = new_text("%s/carts/%s", shell_folder(shell), shell->session->program->name);
    char *folder = unused_path(stem, "");
    SDL_strlcpy(dialog.field.text, folder, FIELD_SIZE);
    free(folder);
    free(stem);
    dialog_show(shell, &dialog);
}
