#include "desktop/screens/shell.h"

#include "desktop/compile/c_cart.h"
#include "desktop/platform/audio.h"
#include "desktop/platform/notice.h"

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

char *shell_thumbnail_path(const Shell *shell, const char *cart) {
    char *real = realpath(cart, NULL);
    uint64_t hash = real ? hash_bytes(0, real, strlen(real)) : 0;
    free(real);
    return new_text("%s/thumbnails/%016" PRIx64, shell_folder(shell), hash);
}

// A thumbnail is the start of the console's memory: the screen and its palette.
void shell_keep_thumbnail(const Shell *shell) {
    const Run *run = shell->session->run;
    if (!shell->data_dir || !run->program->kind || timeline_frame(run->timeline) == 0) return;
    char *path = shell_thumbnail_path(shell, run->program->argument);
    const uint8_t *screen = console_bank(&run->timeline->machine.now.console, 0);
    file_write_quickly(path, (Bytes){(const char *)screen, RAM_PALETTE_MAP}, &(LoadError){""});
    free(path);
}

void shell_close_cart(Shell *shell) {
    if (shell->session) shell_keep_thumbnail(shell);
    shell->has_failed |= !session_close(shell->session);
    shell->session = NULL;
    ui_forget_regions(&shell->ui);
}

void shell_take_run(Shell *shell, Run *run, const Lesson *lesson) {
    shell->session = session_open(run, lesson);
    shell->sessions++;
    shell->started_at = shell->now;
    shell->devices.keyboard_plays = false;
    if (run->program->kind) preferences_note_cart(&shell->preferences, run->program->argument);
}

bool shell_open_cart(Shell *shell, const char *cart, const Lesson *lesson) {
    LoadError error;
    Program *program = program_find(cart, &error);
    // C takes a moment to compile, and so is loaded behind the picture.
    if (program && program->kind != &C_CARTS && !program_load_code(program, NULL) &&
        !program_is_editable(program)) {
        error = program->report.error;
        program_free(program);
        program = NULL;
    }
    if (!program) {
        notify("%s", error.message);
        return false;
    }
    shell_close_cart(shell);
    shell->toast.message[0] = '\0';
    shell_take_run(shell, allocated(run_start(program, &shell->run_options, &error)), lesson);
    shell_show(shell, SCREEN_PLAY);
    return true;
}

void shell_play_frame(Shell *shell) {
    Session *session = shell->session;
    Input input =
        devices_take(&shell->devices, &shell->preferences.keymap, &session_machine(session)->now);
    if (session->study && study_is_taken_over(session->study, &input)) session_restart(session);
    session_play(session, &input);
    if (!session->playback->slow && !session->playback->paused && !shell->editor_has_speaker)
        audio_play_frame(session_machine(session)->now.console.ram);
}

static void note_progress(Shell *shell) {
    const Study *study = shell->session->study;
    if (!study) return;
    Progress *progress = &shell->preferences.progress[study->lesson - lessons()];
    bool meets_challenge = study->goal_met && !study->is_showing && !progress->challenge;
    bool solves_exercise = study->has_verdict && study->verdict.passed && !progress->exercise;
    progress->challenge |= meets_challenge;
    progress->exercise |= solves_exercise;
    if (meets_challenge || solves_exercise) preferences_save(&shell->preferences);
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
    for (; frames > 0 && shell->overlay == NO_SCREEN; frames--) {
        const MachineState *now = &session_machine(session)->now;
        if (now->frame == shell->last_frame || now->quit || !session_is_due(session)) break;
        shell_play_frame(shell);
    }
    bool is_stroking = is_asset_tab(shell->tab) && shell->ui.dragged.kinds & UI_DRAG;
    shell->needs_drawing |=
        session_work(session, is_stroking ? WORK_SECONDS_IN_A_STROKE : WORK_SECONDS);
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
