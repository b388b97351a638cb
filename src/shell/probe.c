#include "shell/probe.h"

// The machine's hook takes no argument.
static struct {
    Probe *probe;
    int calls, last_call;
    int bank, pixel, marker, drawn_by;
} watching;

// A call that draws in several steps, such as a guide, names its site only before the first.
static void count_call(void) {
    if (cart_site.draw) watching.calls++;
    cart_site.draw = NULL;
}

static void keep_console(void) {
    const char *site = cart_site.draw;
    count_call();
    if (watching.calls > watching.probe->call) return;
    if (site) snprintf(watching.probe->site, SITE_SIZE, "%s", site);
    if (watching.calls == watching.probe->call) watching.probe->console = machine.now.console;
}

static void run_watched(Timeline *timeline, void (*after_draw)(void)) {
    bool keeps_history = timeline->keeps_history;
    timeline->keeps_history = false;
    watching.calls = 0;
    machine.after_draw = after_draw;
    timeline_step(timeline);
    machine.after_draw = NULL;
    timeline->keeps_history = keeps_history;
}

void probe_call(Probe *probe, Timeline *timeline) {
    watching.probe = probe;
    probe->site[0] = '\0';
    run_watched(timeline, keep_console);
    probe->count = watching.calls;
    if (probe->call <= probe->count) return;
    probe->call = probe->count;
    probe->console = machine.now.console;
}

// The pixel is kept in a colour other than its final one, so that even drawing the same colour over
// it again shows.
static void mark_pixel(void) {
    Console *console = &machine.now.console;
    uint8_t *screen = watching.bank == console->bank ? console->ram : console->other_bank;
    count_call();
    bool was_drawn = nibble_get(screen, watching.pixel) != watching.marker;
    if (was_drawn && watching.calls <= watching.last_call) watching.drawn_by = watching.calls;
    nibble_set(screen, watching.pixel, watching.marker);
}

int probe_pixel(const Probe *probe, Timeline *timeline, int x, int y) {
    const uint8_t *overlay = console_bank(&probe->console, 1);
    watching.pixel = y * SCREEN_WIDTH + x;
    watching.bank = probe->console.overlay_used &&
                    nibble_get(overlay, watching.pixel) != (overlay[RAM_BORDER] & 15);
    watching.marker = nibble_get(console_bank(&probe->console, watching.bank), watching.pixel) ^ 1;
    watching.last_call = probe->call;
    watching.calls = watching.drawn_by = 0;
    cart_site.draw = NULL;
    mark_pixel();
    run_watched(timeline, mark_pixel);
    return watching.drawn_by;
}
