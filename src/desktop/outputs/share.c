#include "desktop/outputs/share.h"

#include "desktop/compile/side_module.h"
#include "desktop/outputs/run.h"
#include "studio/link/link_cart.h"

#include <stdlib.h>

static void ignore(const char *text) {
    (void)text;
}

static bool add_module(Link *link, const char *path, LoadError *error) {
    size_t size;
    char *module = side_module_build(path, MODULE_FOR_LINK, &size, error);
    if (module) buffer_add(&link->module, module, size);
    free(module);
    return module;
}

// A cart that cannot even start is refused, unless that fault is what a recording is to show.
static bool add_run(Link *link, Timeline *timeline, bool is_recorded, LoadError *error) {
    if (is_recorded) {
        link->frame = timeline->scripted;
        timeline_record(timeline, 0, &link->recording);
        return true;
    }
    timeline_step(timeline);
    return !timeline->failed || load_fail(error, "%.1000s", timeline->machine.failure);
}

bool share_cart(const char *cart, const char *site, const char *input, Buffer *out,
                LoadError *error) {
    bool is_file = !built_in_named(cart) && program_opener(cart);
    if (is_file && input) return load_fail(error, "%s: a track or a ghost takes no --input", cart);
    RunOptions options = {
        .listener = ignore, .input = input, .sets = {"check=yes"}, .set_count = is_file};
    Run *run = run_open(cart, &options, error);
    if (!run) return false;
    Link link = {0};
    bool good = link_add_cart(&link, run->session->program, error) &&
                add_run(&link, run->timeline, input, error) &&
                (!link_is_c(&link) || add_module(&link, cart, error)) &&
                link_write(&link, site, out, error);
    link_free(&link);
    run_abandon(run);
    return good;
}
