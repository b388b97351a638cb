#include "studio/study/study.h"

#include "studio/lesson/course.h"
#include "studio/lesson/expression.h"
#include "studio/lesson/source_lines.h"

#include <stdlib.h>
#include <string.h>

static void note_goal(void *context) {
    Study *study = context;
    const Challenge *challenge = &study->lesson->challenge;
    if (study->goal_met || study->follower) return; // a copy could meet any goal
    if (!study->has_seen_challenge && !study->is_showing) return;
    const char *goal = challenge->goal;
    bool holds = expression_value(&study->playback->timeline->machine, &goal) > 0 && !*goal;
    study->goal_streak = holds ? study->goal_streak + 1 : 0;
    study->goal_met = study->goal_streak >= challenge->hold;
}

Study *study_open(const Lesson *lesson, Playback *playback, CheckedCart original) {
    Study *study = allocated(calloc(1, sizeof *study));
    *study = (Study){.lesson = lesson, .playback = playback, .original = original};
    playback->after_frame = (Callback){note_goal, study};
    return study;
}

void study_close(Study *study) {
    if (!study) return;
    study->playback->after_frame = (Callback){0};
    timeline_close(study->follower);
    free(study);
}

// A solution needs the default sliders, and may set some. The reader's come back after it, except
// for those that they have moved meanwhile.
static void put_sliders_aside(Study *study, Settings *settings) {
    study->readers_settings = *settings;
    for (Setting *setting = settings->items; setting < settings->items + settings->count;
         setting++) {
        if (setting->is_tweak) setting_tweak(setting, setting->default_value);
        setting->is_slid = false;
    }
}

void study_restart(Study *study) {
    Settings *settings = &study->playback->timeline->machine.settings;
    for (int i = 0; i < study->readers_settings.count; i++) {
        if (settings->items[i].is_tweak && !settings->items[i].is_slid)
            settings->items[i] = study->readers_settings.items[i];
    }
    study->readers_settings.count = 0;
    study->goal_streak = 0;
    study->goal_met = study->is_showing = false;
}

void study_set_code(Study *study, HostCallbacks host) {
    Timeline *timeline = study->playback->timeline;
    const CheckedCart *original = &study->original;
    bool is_copy = timeline->machine.code->cart != original->code->cart;
    timeline_close(study->follower);
    study->follower = NULL;
    bool was_problem = study->task.kind != TASK_EXERCISE;
    study->task = task_of_cart(timeline->machine.code->cart);
    study->has_verdict = study->task.lesson;
    study->has_kept_functions = false;
    study->is_exercise = study->has_verdict && study->task.kind == TASK_EXERCISE;
    // A problem has keys of its own, and opens on the first case that its new code fails.
    if (study->has_had_code && (was_problem || study->task.kind != TASK_EXERCISE)) {
        study_restart(study);
        timeline_restart_with(timeline, &(Script){0});
        playback_start_over(study->playback);
    }
    study->has_had_code = true;
    if (is_copy) {
        Script script = {.palette = timeline->palette};
        study->follower =
            timeline_open(original->code, original->name, &script, original->host, true);
    }
    if (study->has_verdict) {
        CheckedCart yours = {timeline->machine.code, timeline->name, host};
        int part = study->verdict.part;
        study->verdict = task_check(study->task, yours, *original);
        if (study->verdict.passed || study->verdict.part != part) study->hints_shown = 0;
    }
}

void study_set_scene(Study *study) {
    Timeline *timeline = study->playback->timeline;
    bool is_fresh = !study->has_opened && !study->follower && playback_length(study->playback) == 0;
    study->has_opened = true;
    if (!is_fresh || !*study->lesson->opening) return;
    Script script = {0};
    script_read(&script, "opening", study->lesson->opening, &(LoadError){""});
    timeline_restart_with(timeline, &script);
    script_free(&script);
    timeline_seek(timeline, timeline->scripted);
    timeline->scripted = 0; // so that the reader can go back into it and drive on
    playback_start_over(study->playback);
}

// ---- Pages

int study_page_count(const Study *study) {
    return study->lesson->step_count + 2 + task_count(study->lesson);
}

PageKind study_page_kind(const Study *study) {
    if (study->page < study->lesson->step_count) return PAGE_STEP;
    if (study->page == study->lesson->step_count) return PAGE_CHALLENGE;
    return study->page + 1 < study_page_count(study) ? PAGE_TASK : PAGE_TOOLBOX;
}

Task study_page_task(const Study *study) {
    if (study_page_kind(study) != PAGE_TASK) return (Task){0};
    return (Task){study->lesson, study->page - study->lesson->step_count - 1};
}

const char *study_praise(const Study *study) {
    if (study->task.kind == TASK_GAME) return "The game is whole. Now play it!";
    return *task_part(study->task, 0)->signature
               ? "It works in every case that was tried, and is now in your toolbox."
               : "It agrees with the lesson in every case that was tried.";
}

const Step *study_step(const Study *study) {
    return study_page_kind(study) == PAGE_STEP ? &study->lesson->steps[study->page] : NULL;
}

int study_find_lines(const TextList *lines, const SourceFile *files, int file_count,
                     LineRange ranges[MAX_SPOTLIT]) {
    int count = 0;
    for (int i = 0; i < lines->count && count < MAX_SPOTLIT; i++) {
        for (const SourceFile *file = files; file < files + file_count; file++) {
            if (!lines_range(file->path, file->text, lines->items[i], &ranges[count])) continue;
            count++;
            break;
        }
    }
    return count;
}

void study_turn_to(Study *study, int page, const SourceFile *files, int file_count) {
    study->page = clamp_int(page, 0, study_page_count(study) - 1);
    study->has_seen_challenge |= study_page_kind(study) == PAGE_CHALLENGE;
    const Lesson *lesson = study->lesson;
    const char *option = lesson->steps[min_int(study->page, lesson->step_count - 1)].option;
    if (*option && study->task.kind == TASK_EXERCISE) { // a problem's picture has no options
        LoadError ignored = {""};
        settings_assign(&study->playback->timeline->machine.settings, option, &ignored);
        if (study->follower) settings_assign(&study->follower->machine.settings, option, &ignored);
    }
    const Step *step = study_step(study);
    LineRange ranges[MAX_SPOTLIT];
    int count = step ? study_find_lines(&step->points, files, file_count, ranges) : 0;
    playback_spotlight(study->playback, ranges, count);
}

const Machine *study_machine(const Study *study) {
    return study->follower ? &study->follower->machine : &study->playback->timeline->machine;
}

// ---- The challenge

int study_marks(const Study *study, Mark marks[MAX_LISTED]) {
    static const char *const SHAPES[] = {"ring ", "box ", "line "};
    const TextList *texts = &study->lesson->challenge.marks;
    int count = 0;
    for (int i = 0; i < texts->count; i++) {
        const char *at = texts->items[i];
        int shape = 0;
        while (shape < COUNT(SHAPES) && !starts_with(at, SHAPES[shape])) shape++;
        if (shape == COUNT(SHAPES)) continue;
        at += strlen(SHAPES[shape]);
        Mark mark = {.shape = shape};
        bool is_valid = true;
        for (int n = 0; n < (shape == MARK_RING ? 3 : 4); n++) {
            mark.numbers[n] = (float)expression_value(study_machine(study), &at);
            is_valid &= fabsf(mark.numbers[n]) < 10 * SCREEN_WIDTH;
            at += *at == ',';
        }
        if (is_valid && !*at) marks[count++] = mark;
    }
    return count;
}

int mark_outline(const Mark *mark, Vec2 points[MARK_POINTS]) {
    Vec2 start = vec2(mark->numbers[0], mark->numbers[1]);
    Vec2 rest = vec2(mark->numbers[2], mark->numbers[3]);
    if (mark->shape == MARK_LINE) {
        points[0] = start;
        points[1] = rest;
        return 2;
    }
    if (mark->shape == MARK_BOX) {
        static const Vec2 CORNERS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
        for (int i = 0; i < COUNT(CORNERS); i++)
            points[i] = vec2_add(start, vec2(CORNERS[i].x * rest.x, CORNERS[i].y * rest.y));
        return COUNT(CORNERS);
    }
    int sides = clamp_int((int)(rest.x * 4), 24, MARK_POINTS - 1);
    for (int i = 0; i <= sides; i++)
        points[i] = vec2_add(start, vec2_from_angle(rest.x, 2 * PI * (float)i / (float)sides));
    return sides + 1;
}

void study_show(Study *study, const char *input) {
    Timeline *timeline = study->playback->timeline;
    Script script = {0};
    script_read(&script, "input", input, &(LoadError){""});
    study_restart(study);
    study->is_demo = input == study->lesson->demo;
    if (!study->is_demo) put_sliders_aside(study, &timeline->machine.settings);
    study->is_showing = true;
    timeline->machine.practice = true;
    timeline_restart_with(timeline, &script);
    script_free(&script);
    playback_start_over(study->playback);
}

bool study_is_taken_over(const Study *study, const Input *input) {
    bool is_pressed = input->buttons || input->mouse_buttons;
    for (int key = KEY_A; key < KEY_COUNT; key++) {
        bool is_modifier = key == KEY_CTRL || key == KEY_SHIFT || key == KEY_ALT;
        is_pressed |= input_key(input, key) && !is_modifier;
    }
    return study->is_showing && !study->is_exercise && is_pressed;
}

void study_end_demo(Study *study) {
    if (!study->is_showing || !study->is_demo) return;
    study->is_showing = study->goal_met = false;
    study->goal_streak = study->playback->timeline->scripted = 0;
}

void study_show_failure(Study *study) {
    if (!study->has_verdict || !study->verdict.input) return;
    study_show(study, study->verdict.input);
    study->playback->timeline->scripted = 0; // so that the reader can drive on from there
    playback_seek(study->playback, study->verdict.frame);
}

// ---- The lesson's cart beside a copy

bool study_follow(Study *study, double seconds) {
    const Playback *playback = study->playback;
    return !study->follower ||
           timeline_follow(study->follower, playback->timeline, playback_frame(playback), seconds);
}

bool study_has_ghost(const Study *study) {
    return study->is_exercise &&
           timeline_frame(study->follower) == timeline_frame(study->playback->timeline);
}

// Where the two pictures differ, the rarer colour is the thing that moved and the other is its
// ground. So the answer's things show faintly, and the reader's own stay as they are.
void study_add_ghost(Study *study, Picture *picture) {
    const Timeline *leader = study->playback->timeline;
    if (!study_has_ghost(study)) return;
    const uint8_t *yours = console_bank(&leader->machine.now.console, 0);
    const uint8_t *right = console_bank(&study->follower->machine.now.console, 0);
    const Picture *answer = timeline_picture(study->follower);
    int counts[16] = {0};
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) counts[nibble_get(right, i)]++;
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++) {
        if (counts[nibble_get(right, i)] >= counts[nibble_get(yours, i)]) continue;
        uint32_t *pixel = &picture->pixels[i / SCREEN_WIDTH][i % SCREEN_WIDTH];
        *pixel = pixel_mix(*pixel, answer->pixels[i / SCREEN_WIDTH][i % SCREEN_WIDTH]);
    }
}
