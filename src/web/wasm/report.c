// All that a page shows beside the picture, as JSON. src/web/pages/report.ts has its types.
#include "web/wasm/web.h"

#include "studio/lesson/formula.h"
#include "studio/playback/slider.h"

#include <stdlib.h>
#include <string.h>

enum { PLOT_POINTS = 96 };

static void add_html(Buffer *out, const char *name, const char *marked_up) {
    FilledText filled;
    Buffer html = {0};
    markup_fill(&filled, marked_up, study_machine(web.session->study));
    markup_write_html(&html, &filled);
    json_add_text(out, name, buffer_text(&html));
    free(html.data);
}

// Each step's formula keeps the room that its numbers have come to need.
static void add_formula(Buffer *out, const Study *study, int step) {
    static Formula formulas[MAX_STEPS];
    Buffer html = {0};
    formula_fill(&formulas[step], study->lesson->steps[step].formula, study_machine(study));
    formula_write_html(&html, &formulas[step]);
    json_add_text(out, NULL, buffer_text(&html));
    free(html.data);
}

// ---- The inspector

// Evenly over the whole run, each from 0 at the lowest value to 1 at the highest.
static void add_curve(Buffer *out, const char *name, const Plot *plot, int column, Vec2 range) {
    int length = playback_length(web.session->playback);
    json_add_raw(out, name, "[");
    for (int i = 0; plot && i < PLOT_POINTS; i++) {
        int row = (int)((int64_t)(length - 1) * i / (PLOT_POINTS - 1) >> plot->halvings);
        if (row < 0 || row >= plot->rows) break;
        double share =
            range.y > range.x ? (plot->values[row][column] - range.x) / (range.y - range.x) : 0.5;
        json_add_number(out, NULL, round(share * 100) / 100);
    }
    json_close(out, "]");
}

static void add_watches(Buffer *out, bool with_curves) {
    const Watches *watches = &web.session->timeline->machine.watches;
    json_add_raw(out, "watches", "[");
    for (int i = 0; i < watches->count; i++) {
        json_add_raw(out, NULL, "{");
        json_add_text(out, "name", watches->items[i].name);
        json_add_number(out, "value", watches->items[i].is_set ? watches->items[i].value : NAN);
        if (with_curves) {
            Vec2 range = {INFINITY, -INFINITY};
            plot_widen(&web.session->timeline->plot, i, &range);
            plot_widen(web.session->playback->old_plot, i, &range);
            json_add_flag(out, "isWhole",
                          plot_is_whole(&web.session->timeline->plot, i, watches->items[i].value));
            add_curve(out, "curve", &web.session->timeline->plot, i, range);
            add_curve(out, "oldCurve", web.session->playback->old_plot, i, range);
        }
        json_close(out, "}");
    }
    json_close(out, "]");
}

static void add_tweaks(Buffer *out) {
    const Settings *settings = &web.session->timeline->machine.settings;
    json_add_raw(out, "tweaks", "[");
    for (const Setting *setting = settings->items; setting < settings->items + settings->count;
         setting++) {
        if (!setting->is_tweak) continue;
        json_add_raw(out, NULL, "{");
        json_add_text(out, "name", setting->name);
        json_add_text(out, "value", temp_text("%.4g", setting->value));
        json_add_number(out, "share", slider_share(setting));
        json_add_flag(out, "isChanged", setting->value != setting->default_value);
        json_close(out, "}");
    }
    json_close(out, "]");
}

// ---- The lesson

static void add_readouts(Buffer *out) {
    const Watches *readouts = &web.session->timeline->machine.readouts;
    json_add_raw(out, "readouts", "[");
    for (const Watch *item = readouts->items; item < readouts->items + readouts->count; item++) {
        if (!item->is_set || item->is_hidden) continue;
        json_add_raw(out, NULL, "{");
        json_add_text(out, "name", item->name);
        json_add_text(out, "value", temp_text("%.*f", item->decimals, item->value));
        json_add_number(out, "color", item->color & 15);
        json_close(out, "}");
    }
    json_close(out, "]");
}

static void add_lesson(Buffer *out) {
    const Study *study = web.session->study;
    json_add_raw(out, "lesson", "{");
    json_add_text(out, "keys", web.session->timeline->machine.now.guides.keys);
    add_readouts(out);
    json_add_raw(out, "formulas", "[");
    for (int i = 0; i < study->lesson->step_count; i++) add_formula(out, study, i);
    json_close(out, "]");
    json_add_flag(out, "goalMet", study->goal_met);
    json_add_flag(out, "isShowing", study->is_showing);
    json_add_text(out, "running", study->follower ? web.session->program->argument : "");
    json_add_flag(out, "hasMetChallenge", study_has_met_challenge(study));
    json_add_flag(out, "isCompiling", web.session->incoming || web.session->reload_at);
    json_add_number(out, "reloads", web.session->reloads);
    json_add_text(out, "problem", web.session->problem.message);
    json_add_text(out, "messages", web.session->messages);
    json_add_flag(out, "hasUnsavedCode", project_is_modified(&web.session->project));
    if (study->has_verdict) {
        json_add_raw(out, "verdict", "{");
        json_add_flag(out, "passed", study->verdict.passed);
        json_add_text(out, "praise", study_praise(study));
        json_add_flag(out, "hasFrame", study->verdict.input);
        json_add_text(out, "message", study->verdict.message);
        add_html(out, "mistake", study->verdict.mistake);
        json_close(out, "}");
    }
    json_close(out, "}");
}

// Without `is_full` it has only what is quick to find.
FOR_PAGE("web_report") const char *web_report(bool is_full) {
    const Playback *playback = web.session->playback;
    const Machine *machine = &web.session->timeline->machine;
    Buffer *out = web_answer();
    buffer_add_text(out, "{");
    json_add_number(out, "frame", playback_frame(playback));
    json_add_number(out, "length", playback_length(playback));
    json_add_flag(out, "paused", playback->paused);
    json_add_flag(out, "slow", playback->slow);
    json_add_flag(out, "hasQuit", machine->now.quit);
    json_add_flag(out, "isReplaying", playback_is_replaying(playback));
    json_add_flag(out, "cannotSave", session_storage_failure(web.session));
    json_add_text(out, "failure", playback_is_replaying(playback) ? "" : machine->failure);
    json_add_text(out, "border", temp_text("#%06x", playback->picture.border[0] & 0xFFFFFF));
    json_add_text(out, "site", playback->probing ? playback->probe.site : "");
    add_watches(out, is_full);
    if (is_full) {
        add_tweaks(out);
        if (web.session->study) add_lesson(out);
    }
    return json_close(out, "}");
}
