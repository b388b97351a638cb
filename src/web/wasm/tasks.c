// What a lesson's page asks about the reader's tasks and their toolbox.
#include "web/wasm/web.h"

#include "studio/project/own_toolbox.h"

#include <stdlib.h>

static const char TOOLBOX[] = "work/toolbox";

// The first and the last line that matter as a JSON array, which is empty if nothing is to fold.
FOR_PAGE("web_task_focus") const char *web_task_focus(const char *source) {
    int first, last;
    return task_focus(source, &first, &last) ? temp_text("[%d,%d]", first, last) : "[]";
}

// False if what has passed could not be stored.
FOR_PAGE("web_keep_functions") bool web_keep_functions(void) {
    return own_toolbox_follow(TOOLBOX, web.session->study, &(LoadError){""});
}

// The reader's functions that this lesson would call.
FOR_PAGE("web_toolbox_used") const char *web_toolbox_used(void) {
    char *used = own_toolbox_used_by(TOOLBOX, web.session->study->lesson);
    const char *text = temp_text("%s", used);
    free(used);
    return text;
}

FOR_PAGE("web_run_on_toolbox") bool web_run_on_toolbox(const char *folder) {
    if (!own_toolbox_write_cart(TOOLBOX, web.session->study->lesson, folder, &(LoadError){""}))
        return false;
    session_swap_code(web.session, folder);
    return true;
}
