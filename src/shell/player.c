#include "shell/player.h"

#include "desktop/notice.h"
#include "desktop/window.h"

#include <limits.h>
#include <stdlib.h>

enum { LOOK_EVERY = 6 }; // sixtieths of a second between looks at the files

static void show_frame(Player *player) {
    player->picture = *timeline_picture(player->run->timeline);
}

static void note_goal(Player *player) {
    if (!player->goal_met && is_lesson(player->lesson))
        player->goal_met = lesson_goal_is_met(player->lesson, &player->goal_streak);
}

Player *player_open(Run *run, const Lesson *lesson, const LoadError *problem) {
    Player *player = allocated(calloc(1, sizeof *player));
    player->run = run;
    player->lesson = lesson;
    if (run->program->is_broken) {
        player->problem = *problem;
        fprintf(stderr, "%s\n", problem->message);
    }
    show_frame(player);
    return player;
}

bool player_close(Player *player) {
    if (!player) return true;
    if (player->loading) pthread_join(player->loader, NULL);
    program_free(player->new_program);
    if (player->pass != PASS_NONE)
        timeline_seek(player->run->timeline, player->playhead); // for the outputs
    bool good = run_close(player->run);
    free(player->old_plot);
    free(player);
    return good;
}

int player_length(const Player *player) {
    return input_log_length(&player->run->timeline->inputs);
}

bool player_is_due(Player *player) {
    if (player->run->program->is_broken) return false;
    if (player->paused || player->pass != PASS_NONE || player->run->timeline->failed) return false;
    return !player->slow || player->slow_ticks++ % SLOWNESS == 0;
}

void player_play(Player *player, const Input *input, DroppedFile file) {
    if (!run_frame(player->run, input, file)) fprintf(stderr, "%s\n", machine.failure);
    player->playhead = machine.now.frame;
    player->probing = false;
    note_goal(player);
    show_frame(player);
}

static int pass_end(const Player *player) {
    return player->pass == PASS_WHOLE_RUN ? player_length(player) : player->playhead;
}

static void begin_pass(Player *player, Pass pass) {
    player->pass = pass;
    if (pass != PASS_NONE) timeline_approach(player->run->timeline, pass_end(player));
    player->pass_from = machine.now.frame;
}

// Runs the last frame of a pass, and gives the pass that follows.
static Pass end_pass(Player *player) {
    Timeline *timeline = player->run->timeline;
    switch (player->pass) {
    case PASS_BEFORE_PIXEL: probe_call(&player->probe, timeline); return PASS_PIXEL;
    case PASS_PIXEL:
        player->probe.call =
            probe_pixel(&player->probe, timeline, player->pixel_x, player->pixel_y);
        if (!player->probe.call) notify("Nothing drew that pixel in this frame.");
        return player->probe.call ? PASS_CALL : PASS_PLAIN;
    case PASS_CALL: probe_call(&player->probe, timeline); return PASS_NONE;
    default:
        timeline_step(timeline);
        note_goal(player);
        return player->pass == PASS_WHOLE_RUN && player->playhead < machine.now.frame ? PASS_PLAIN
                                                                                      : PASS_NONE;
    }
}

static void replay(Player *player, double deadline) {
    Timeline *timeline = player->run->timeline;
    while (player->pass != PASS_NONE && seconds_now() < deadline) {
        bool is_last_call = player->pass == PASS_CALL;
        if (timeline->failed || machine.now.frame >= pass_end(player)) {
            player->pass = PASS_NONE, is_last_call = false;
        } else if (machine.now.frame + 1 < pass_end(player)) {
            timeline_step(timeline);
            note_goal(player);
        } else {
            begin_pass(player, end_pass(player));
        }
        if (player->pass != PASS_NONE) continue;
        player->probing = is_last_call && player->probe.count > 0;
        show_frame(player);
        if (player->probing) picture_scan(&player->picture, &player->probe.console, 0, SCAN_ROWS);
    }
}

float player_progress(const Player *player) {
    return (float)(machine.now.frame - player->pass_from) /
           (float)SDL_max(1, pass_end(player) - player->pass_from);
}

static void forget_old_plot(Player *player) {
    free(player->old_plot);
    player->old_plot = NULL;
}

void player_restart(Player *player) {
    run_restart(player->run);
    forget_old_plot(player);
    player->playhead = 0;
    player->pass = PASS_NONE;
    player->paused = player->probing = player->goal_met = false;
}

void player_seek(Player *player, int frame) {
    player->paused = true;
    player->playhead = clamp_int(frame, SDL_min(1, player_length(player)), player_length(player));
    begin_pass(player, PASS_PLAIN);
}

static void probe_playhead(Player *player, Pass pass, int call) {
    player->paused = true;
    if (player->pass == PASS_NONE) player->playhead = machine.now.frame;
    player->probe.call = call;
    begin_pass(player, pass);
}

void player_show_call(Player *player, int call) {
    probe_playhead(player, PASS_CALL, SDL_max(call, 1));
}

void player_find_pixel(Player *player, int x, int y) {
    player->pixel_x = x, player->pixel_y = y;
    probe_playhead(player, PASS_BEFORE_PIXEL, player->probing ? player->probe.call : INT_MAX);
}

void player_tweak(Player *player, Setting *setting, float value, bool keep_old) {
    Timeline *timeline = player->run->timeline;
    if (value == setting->value) return;
    if (!player->old_plot || (keep_old && player->pass == PASS_NONE)) {
        forget_old_plot(player);
        player->old_plot = memcpy(allocated(malloc(sizeof(Plot))), &timeline->plot, sizeof(Plot));
    }
    setting_tweak(setting, value);
    machine.practice = true;
    timeline_restart(timeline, timeline->cart);
    player->pass = PASS_WHOLE_RUN;
    player->pass_from = 0;
}

static void *load_anew(void *with) {
    Player *player = with;
    player->new_program = program_load(player->run->program->argument, &player->load_error);
    player->loaded = true;
    return NULL;
}

static void replay_after_reload(Player *player) {
    forget_old_plot(player);
    player->reloads++;
    player->pass = PASS_PLAIN;
    player->pass_from = 0;
}

// Code that does not load leaves the old code running.
static void take_new_program(Player *player) {
    pthread_join(player->loader, NULL);
    player->loading = false;
    player->loaded = false;
    player->problem = player->new_program ? (LoadError){""} : player->load_error;
    if (!player->new_program) {
        fprintf(stderr, "%s\n", player->problem.message);
        player->reloads++;
        return;
    }
    bool was_broken = player->run->program->is_broken;
    run_replace(player->run, player->new_program);
    if (was_broken && player_length(player) == 0)
        run_restart(player->run); // only now is its saves' name known
    player->new_program = NULL;
    replay_after_reload(player);
}

static bool look_at_files(Player *player) {
    Run *run = player->run;
    if (player->loading) {
        if (!player->loaded) return false;
        take_new_program(player);
        return true;
    }
    if (--player->ticks_to_look > 0) return false;
    player->ticks_to_look = LOOK_EVERY;
    if (program_code_changed(run->program)) {
        player->loading = pthread_create(&player->loader, NULL, load_anew, player) == 0;
        return true;
    }
    if (!program_assets_changed(run->program)) return false;
    timeline_restart(run->timeline, run->timeline->cart);
    replay_after_reload(player);
    return true;
}

bool player_work(Player *player, double seconds) {
    bool changed = look_at_files(player) || player->pass != PASS_NONE;
    replay(player, seconds_now() + seconds);
    return changed;
}
