#include "desktop/screens/shell.h"

#include "desktop/platform/audio.h"
#include "studio/project/own_toolbox.h"
#include "studio/storage/notice.h"

#include <inttypes.h>
#include <stdlib.h>

// Of each sixtieth, for replays. A stroke in an editor needs more of it for itself.
static const double WORK_SECONDS = 0.012;
static const double WORK_SECONDS_IN_A_STROKE = 0.008;

// ---- Screens

const Screen *screen_named(ScreenName name) {
    static const Screen *const SCREENS[SCREEN_COUNT] = {
        [SCREEN_LAUNCHER] = &LAUNCHER_SCREEN,   [SCREEN_PLAY] = &PLAY_SCREEN,
        [SCREEN_WORKBENCH] = &WORKBENCH_SCREEN, [SCREEN_MENU] = &MENU_SCREEN,
        [SCREEN_DIALOG] = &DIALOG_SCREEN,
    };
    return SCREENS[name];
}

const Screen *shell_top(const Shell *shell) {
    return screen_named(shell->overlay == NO_SCREEN ? shell->screen : shell->overlay);
}

// What was held for the cart is not held for a menu, nor the other way round.
void shell_overlay(Shell *shell, ScreenName overlay) {
    if (overlay != shell->overlay) devices_release(&shell->devices);
    shell->overlay = overlay;
    shell->needs_drawing = true;
    ui_forget_regions(&shell->ui);
    if (shell_top(shell)->enter) shell_top(shell)->enter(shell);
}

void shell_show(Shell *shell, ScreenName screen) {
    shell->screen = screen;
    shell->editor_has_speaker = false;
    shell_overlay(shell, NO_SCREEN);
}

void shell_show_tab(Shell *shell, Tab tab) {
    shell->tab = tab == TAB_LESSON && !shell->session->study ? TAB_CODE : tab;
    shell_show(shell, SCREEN_WORKBENCH);
}

// ---- Carts

const char *shell_folder(const Shell *shell) {
    return shell->data_dir ? shell->data_dir : ".";
}

const char *shell_toolbox_folder(const Shell *shell) {
    return temp_text("%s/toolbox", shell_folder(shell));
}

char *shell_thumbnail_path(const Shell *shell, const char *cart) {
    char *real = realpath(cart, NULL);
    uint64_t hash = real ? hash_bytes(0, real, strlen(real)) : 0;
    free(real);
    return new_text("%s/thumbnails/%016" PRIx64, shell_folder(shell), hash);
}

// A thumbnail is the start of the console's memory: the screen and its palette.
void shell_keep_thumbnail(const Shell *shell) {
    const Run *run = shell->run;
    if (!shell->data_dir || run->session->program->built_in || timeline_frame(run->timeline) == 0)
        return;
    char *path = shell_thumbnail_path(shell, run->session->program->argument);
    const uint8_t *screen = console_bank(&run->timeline->machine.now.console, 0);
    file_write_quickly(path, (Bytes){(const char *)screen, RAM_PALETTE_MAP}, &(LoadError){""});
    free(path);
}

void shell_close_cart(Shell *shell) {
    if (shell->session) shell_keep_thumbnail(shell);
    shell->has_failed |= !run_close(shell->run);
    shell->run = NULL;
    shell->session = NULL;
    ui_forget_regions(&shell->ui);
}

void shell_set_run(Shell *shell, Run *run) {
    const Program *program = run->session->program;
    shell->run = run;
    shell->session = run->session;
    shell->session->last_frame = shell->last_frame;
    shell->sessions++;
    shell->panel = program->built_in || shell->session->study ? PANEL_WATCHES : PANEL_STATE;
    shell->started_at = shell->now;
    if (!program->built_in) preferences_note_cart(&shell->preferences, program->argument);
}

// The open cart is closed first, since the new one may be the same and need its drafts and saves.
// So whether the new one can open is tried before.
bool shell_open_cart(Shell *shell, const char *cart, const Lesson *lesson) {
    LoadError error;
    Program *program = program_find(cart, &error);
    bool can_open = program && (program_is_editable(program) || program_load(program, NULL));
    if (!can_open) notify("%s", program ? program->report.error.message : error.message);
    program_free(program);
    if (!can_open) return false;

    shell_close_cart(shell);
    shell->toast.message[0] = '\0';
    RunOptions options = shell->run_options;
    options.lesson = lesson;
    Run *run = run_open(cart, &options, &error);
    if (run) shell_set_run(shell, run);
    if (!run) notify("%s", error.message);
    shell_show(shell, run ? SCREEN_PLAY : SCREEN_LAUNCHER);
    return run;
}

static void note_progress(Shell *shell) {
    Study *study = shell->session->study;
    if (!study) return;
    Progress *progress = &shell->preferences.progress[study->lesson - lessons()];
    TaskKind kind = study->task.kind;
    bool meets_challenge = study_has_met_challenge(study) && !progress->challenge;
    bool solves_task = study_has_solved(study, kind) && !progress->tasks[kind];
    progress->challenge |= meets_challenge;
    progress->tasks[kind] |= solves_task;
    if (meets_challenge || solves_task) preferences_save(&shell->preferences);
    LoadError error;
    if (shell->data_dir && !own_toolbox_follow(shell_toolbox_folder(shell), study, &error))
        notify("%s", error.message);
}

static void show_title(Shell *shell) {
    const Program *program = shell->session->program;
    const char *title = program->code->cart->title;
    window_set_title(&shell->window, temp_text("%s - Warm Wheels", title ? title : program->name));
}

static void end_if_over(Shell *shell) {
    const Session *session = shell->session;
    const Timeline *timeline = session->timeline;
    if (playback_is_replaying(session->playback)) return;
    if (shell->last_frame >= 0 &&
        (timeline_frame(timeline) >= shell->last_frame || timeline->failed))
        shell->is_done = true;
    if (!timeline->machine.now.quit || session->playback->paused) return;
    if (shell->screen == SCREEN_WORKBENCH && program_is_editable(session->program)) {
        session->playback->paused = true; // its author is at work on it
        notify("The cart has quit. Restart it, or step back.");
    } else if (shell->returns_to_launcher) {
        shell_show(shell, SCREEN_LAUNCHER);
    } else {
        shell->is_done = true;
    }
}

void shell_run_cart(Shell *shell, int frames) {
    Session *session = shell->session;
    session->button_keys = keymap_button_keys(&shell->preferences.keymap);
    state_view_show(&session->state,
                    shell->screen == SCREEN_WORKBENCH && shell->panel == PANEL_STATE);
    session->is_muted = shell->editor_has_speaker;
    double seconds = session->is_in_a_stroke ? WORK_SECONDS_IN_A_STROKE : WORK_SECONDS;
    shell->needs_drawing |=
        session_update(session, shell->overlay == NO_SCREEN ? frames : 0, seconds);
    if (!playback_is_replaying(session->playback)) shell->settled_at = shell->now;
    show_title(shell);
    note_progress(shell);
    end_if_over(shell);
}

void shell_set_volume(Shell *shell, int volume) {
    shell->preferences.volume = clamp_int(volume, 0, LOUDEST);
    if (shell->is_muted) audio_open();
    shell->is_muted = false;
    audio_set_volume(preferences_loudness(&shell->preferences));
    preferences_save(&shell->preferences);
}
