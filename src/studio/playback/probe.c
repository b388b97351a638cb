#include "studio/playback/probe.h"

#include "studio/figure/picking.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const float SHAPE_REACH = 1.5f; // pixels

// The observer may change the screen, so the frame must leave no snapshot.
static void run_observed(Timeline *timeline, DrawObserver observer) {
    bool keeps_history = timeline->keeps_history;
    timeline->keeps_history = false;
    timeline->machine.observer = observer;
    timeline_step(timeline);
    timeline->machine.observer = (DrawObserver){0};
    timeline->keeps_history = keeps_history;
}

// ---- Stopping after a call

typedef struct {
    Probe *probe;
    Machine *machine;
    int shapes_seen;
} CallSearch;

static void note_call(void *context, const char *site) {
    CallSearch *search = context;
    Probe *probe = search->probe;
    GuideShapes *shapes = &search->machine->shapes;
    for (int i = search->shapes_seen; i < shapes->count; i++) shapes->items[i].call = probe->count;
    search->shapes_seen = shapes->count;
    bool is_last_wanted = probe->count == probe->call || (!site && probe->count < probe->call);
    if (is_last_wanted) {
        probe->console = search->machine->now.console;
        probe->shapes = *shapes;
    }
    if (!site) return;
    probe->count++;
    if (probe->count <= probe->call) snprintf(probe->site, SITE_SIZE, "%s", site);
}

void probe_call(Probe *probe, Timeline *timeline) {
    probe->site[0] = '\0';
    probe->count = 0;
    CallSearch search = {probe, &timeline->machine};
    run_observed(timeline, (DrawObserver){note_call, &search});
    probe->call = min_int(probe->call, probe->count);
}

// ---- Finding who drew a pixel

typedef struct {
    Console *console;
    int bank, pixel, marker;
    int calls, last_call, drawn_by;
} PixelSearch;

// The pixel is kept in a colour other than its final one, so that even drawing the same colour over
// it again shows.
static void mark_pixel(void *context, const char *site) {
    (void)site;
    PixelSearch *search = context;
    Console *console = search->console;
    uint8_t *screen = search->bank == console->bank ? console->ram : console->other_bank;
    bool was_drawn = nibble_get(screen, search->pixel) != search->marker;
    if (was_drawn && search->calls <= search->last_call) search->drawn_by = search->calls;
    nibble_set(screen, search->pixel, search->marker);
    search->calls++;
}

int probe_pixel(const Probe *probe, Timeline *timeline, int x, int y) {
    const uint8_t *overlay = console_bank(&probe->console, 1);
    PixelSearch search = {.console = &timeline->machine.now.console,
                          .pixel = y * SCREEN_WIDTH + x,
                          .last_call = probe->call};
    search.bank = probe->console.overlay_used &&
                  nibble_get(overlay, search.pixel) != (overlay[RAM_BORDER] & 15);
    search.marker = nibble_get(console_bank(&probe->console, search.bank), search.pixel) ^ 1;
    run_observed(timeline, (DrawObserver){mark_pixel, &search});
    const GuideShape *shape = shape_at(&probe->shapes, vec2((float)x, (float)y), SHAPE_REACH);
    return shape ? shape->call : search.drawn_by;
}

// ---- The spotlight

static bool is_on_lines(const Spotlight *spotlight, const char *site) {
    const char *colon = strrchr(site, ':');
    if (!colon) return false;
    TextSlice file = {base_name(site), (int)(colon - base_name(site))};
    long line = strtol(colon + 1, NULL, 10);
    for (int i = 0; i < spotlight->range_count; i++) {
        const LineRange *range = &spotlight->ranges[i];
        if (line >= range->first && line <= range->last && slice_is(file, range->file)) return true;
    }
    return false;
}

// The screen is compared only where the calls pass onto the lines or off them.
static void follow_calls(void *context, const char *site) {
    Spotlight *spotlight = context;
    GuideShapes *shapes = &spotlight->machine->shapes;
    for (int i = spotlight->shapes_seen; i < shapes->count; i++) {
        shapes->items[i].is_lit = spotlight->is_lighting;
        spotlight->lit_count += spotlight->is_lighting;
    }
    spotlight->shapes_seen = shapes->count;
    bool lights = site && is_on_lines(spotlight, site);
    if (site && lights == spotlight->is_lighting) return;
    const uint8_t *screen = spotlight->machine->now.console.ram;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        const uint8_t *now = screen + y * SCREEN_STRIDE;
        const uint8_t *before = spotlight->before + y * SCREEN_STRIDE;
        if (memcmp(now, before, SCREEN_STRIDE) == 0) continue;
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            if (nibble_get(now, x) == nibble_get(before, x)) continue;
            spotlight->lit_count += spotlight->is_lighting - spotlight->is_lit[y][x];
            spotlight->is_lit[y][x] = spotlight->is_lighting;
        }
    }
    memcpy(spotlight->before, screen, sizeof spotlight->before);
    spotlight->is_lighting = lights;
}

void spotlight_watch(Spotlight *spotlight, Machine *machine) {
    memset(spotlight->is_lit, 0, sizeof spotlight->is_lit);
    spotlight->lit_count = 0;
    spotlight->is_lighting = false;
    spotlight->machine = machine;
    spotlight->shapes_seen = 0;
    memcpy(spotlight->before, machine->now.console.ram, sizeof spotlight->before);
    if (spotlight->range_count) machine->observer = (DrawObserver){follow_calls, spotlight};
}

void spotlight_apply(const Spotlight *spotlight, Picture *picture) {
    if (!spotlight_is_on(spotlight)) return;
    uint32_t dark = picture->border[0];
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            uint32_t *pixel = &picture->pixels[y][x];
            if (spotlight->is_lit[y][x]) continue;
            uint32_t half = pixel_mix(*pixel, dark);
            *pixel = pixel_mix(half, pixel_mix(half, *pixel)); // five eighths of it are left
        }
    }
}
