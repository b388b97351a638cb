// The page of an exercise, a problem or a chapter's game.
#include "desktop/screens/reader/page.h"

#include "studio/lesson/copy.h"
#include "studio/playback/diagnostics.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// The first that fails, once the task is open.
static const Exercise *current_part(const Study *study) {
    return task_part(study_page_task(study), study_runs_page_task(study) ? study->verdict.part : 0);
}

// An exercise's answer counts as its last hint. A problem's is never shown.
static int hint_count(const Study *study) {
    return current_part(study)->hints.count + (study_page_task(study).kind == TASK_EXERCISE);
}

const char *task_page_title(const Study *study) {
    const Problem *problem = task_problem(study_page_task(study));
    return problem ? problem->title : "Your turn";
}

static void add_error(Page *page, const char *failure) {
    Diagnostic place;
    const char *heading = "It does not compile yet";
    if (diagnostic_read(failure, &place)) {
        heading = temp_text("Line %d does not compile yet", place.line);
        failure = place.text.start;
    }
    page_add_note(page, heading, BAD, BAD_BACKGROUND,
                  temp_text("`%s`\nClick the marked line for the compiler's own words.", failure));
}

// A message begins with a small letter, which stays if it is a function's or a variable's.
static void add_failure(Page *page, const Verdict *verdict) {
    char *words =
        new_text("%s.%s%s", verdict->message, *verdict->mistake ? "\n" : "", verdict->mistake);
    if (words[strcspn(words, " _(.")] == ' ') words[0] = (char)toupper((unsigned char)words[0]);
    page_add_note(page, "Not yet", BAD, BAD_BACKGROUND, words);
    free(words);
}

static void add_verdict(Page *page) {
    const char *failure = page->shell->session->problem.message;
    const Verdict *verdict = &page->study->verdict;
    if (*failure) {
        add_error(page, failure);
    } else if (!page->study->has_verdict) {
        page_add_prose(page, "Compiling.");
    } else if (verdict->passed) {
        page_add_note(page, ICON_TICK " That is right!", GOOD, GOOD_BACKGROUND,
                      study_praise(page->study));
    } else {
        add_failure(page, verdict);
    }
}

void task_page_add(Page *page) {
    static const char *const BEFORE[TASK_KINDS] = {
        "You get the lesson's code with this part taken out. Your cart runs with the right answer "
        "as a ghost beside it.",
        "This is a problem: its answer is shown nowhere. Your function is tried on 40 cases, and "
        "you see the first that fails.",
        "This game ends the chapter. It plays as well as your functions do."};
    const Study *study = page->study;
    Task task = study_page_task(study);
    const Exercise *part = current_part(study);
    bool is_open = study_runs_page_task(study);
    page_add_prose(page, task_problem(task) ? task_problem(task)->story : part->task);
    if (!is_open) page_add_note(page, "How it works", DIM, TRY_BACKGROUND, BEFORE[task.kind]);
    if (is_open) add_verdict(page);
    for (int i = 0; i < min_int(study->hints_shown, part->hints.count); i++)
        page_add_note(page, temp_text("Hint %d", i + 1), LEMON, TRY_BACKGROUND,
                      part->hints.items[i]);
    if (task.kind != TASK_EXERCISE || study->hints_shown <= part->hints.count) return;
    char *answer = exercise_answer(study->lesson);
    page_add_code(page, "One right answer", slice_of(answer));
    free(answer);
}

void task_page_show(Shell *shell) {
    Study *study = shell->session->study;
    if (study_runs_page_task(study)) {
        study_show_failure(study);
    } else {
        shell_open_copy(shell, study_page_task(study));
    }
}

void task_page_draw_buttons(const Shell *shell, Ui *ui, Rect *row, bool shows_keys) {
    const Study *study = shell->session->study;
    bool is_open = study_runs_page_task(study);
    Button show =
        action_button(shell, DO_SHOW_ME, is_open ? "Show me where" : "Write it", shows_keys);
    show.is_on = !is_open;
    if (!is_open || study->verdict.input) ui_button(ui, row, show);
    if (!is_open || study->verdict.passed || study->hints_shown >= hint_count(study)) return;
    bool is_answer = study->hints_shown == current_part(study)->hints.count;
    ui_button(ui, row,
              action_button(shell, DO_HINT, is_answer ? "The answer" : "Hint", shows_keys));
}
