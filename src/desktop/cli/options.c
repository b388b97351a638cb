#include "desktop/cli/options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_SCALE = 16 };

const char HELP[] =
    "Warm Wheels: a small fantasy console for learning game maths.\n"
    "\n"
    "  warmwheels                    the launcher\n"
    "  warmwheels list               the built-in carts\n"
    "  warmwheels run CART           a built-in name, FILE.c, a cart's folder,\n"
    "                                FILE.track, FILE.lua, FILE.tic or FILE.png\n"
    "  warmwheels learn [LESSON]     the lesson reader\n"
    "  warmwheels new NAME           writes NAME.c and its assets, or NAME.lua\n"
    "      --from game | platformer  as a small game to take apart\n"
    "      --from CART               as a copy of a built-in cart\n"
    "      --from own                as the game that ends the course\n"
    "      --exercise LESSON         as a lesson's exercise\n"
    "      --problem LESSON          as a lesson's problem\n"
    "      --game LESSON             as the game that ends a lesson's chapter\n"
    "      --from LINK | -           from a shared link, into the folder NAME\n"
    "  warmwheels edit CART          the cart beside its editors\n"
    "  warmwheels check FILE         a cart, an exercise, a problem or a track:\n"
    "                                what is wrong, or \"ok\"\n"
    "  warmwheels toolbox            prints your functions that passed, as a header\n"
    "  warmwheels export CART -o FILE.html\n"
    "                                one web page that plays it; or, of a Lua\n"
    "                                cart, FILE.tic for TIC-80\n"
    "  warmwheels share CART --site URL [--input FILE]\n"
    "                                a link that holds the cart, and a recording\n"
    "  warmwheels --help | --version\n"
    "\n"
    "Options of run:\n"
    "  --headless          no window or sound, flat out; 600 frames unless told\n"
    "  --pipe              headless: plays each line of input on stdin, and\n"
    "                      answers it with a line of JSON that has the watches\n"
    "  --frames N          stop after N frames, of which there are 60 a second\n"
    "  --input FILE        play an input file or a recording\n"
    "  --record FILE       write a recording\n"
    "  --set NAME=VALUE    a tweak or an option of the cart; repeatable\n"
    "  --screenshot FILE   the last frame, as a PNG\n"
    "  --gif FILE          the picture\n"
    "  --wav FILE          the sound\n"
    "  --watch-csv FILE    the watches, a row for each frame\n"
    "  --state FILE        the last frame's `state`, or a Lua cart's data, as JSON\n"
    "  --palette NAME      db16 or sweetie16\n"
    "  --scale N           of the window and of pictures, 1 to 16\n"
    "  --fullscreen\n"
    "  --mute\n"
    "  --data-dir DIR      where saves and settings go\n";

static const struct {
    const char *name, *subject;
    bool subject_is_needed;
} VERBS[] = {
    [VERB_LIST] = {"list"},
    [VERB_RUN] = {"run", "a cart", true},
    [VERB_LEARN] = {"learn", "a lesson"},
    [VERB_NEW] = {"new", "a name", true},
    [VERB_EDIT] = {"edit", "a cart", true},
    [VERB_CHECK] = {"check", "a file", true},
    [VERB_TOOLBOX] = {"toolbox"},
    [VERB_EXPORT] = {"export", "a cart", true},
    [VERB_SHARE] = {"share", "a cart", true},
    [VERB_HELP] = {"help"},
};

// A task's code is TASK plus its kind, and an output's is OUTPUT plus its number.
enum { WORD = 1, TASK = 200, OUTPUT = 256 };
static const struct option LONG_OPTIONS[] = {
    {"headless", no_argument, NULL, 'H'},
    {"frames", required_argument, NULL, 'n'},
    {"input", required_argument, NULL, 'i'},
    {"set", required_argument, NULL, 's'},
    {"record", required_argument, NULL, OUTPUT + OUT_RECORDING},
    {"screenshot", required_argument, NULL, OUTPUT + OUT_SCREENSHOT},
    {"gif", required_argument, NULL, OUTPUT + OUT_GIF},
    {"wav", required_argument, NULL, OUTPUT + OUT_WAV},
    {"watch-csv", required_argument, NULL, OUTPUT + OUT_WATCHES},
    {"state", required_argument, NULL, OUTPUT + OUT_STATE},
    {"palette", required_argument, NULL, 'p'},
    {"scale", required_argument, NULL, 'z'},
    {"fullscreen", no_argument, NULL, 'F'},
    {"mute", no_argument, NULL, 'm'},
    {"data-dir", required_argument, NULL, 'd'},
    {"from", required_argument, NULL, 'f'},
    {"exercise", required_argument, NULL, TASK + TASK_EXERCISE},
    {"problem", required_argument, NULL, TASK + TASK_PROBLEM},
    {"game", required_argument, NULL, TASK + TASK_GAME},
    {"pipe", no_argument, NULL, 'P'},
    {"output", required_argument, NULL, 'o'},
    {"site", required_argument, NULL, 'S'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {0},
};

static bool parse_number(const char *name, int low, int high, int *number, LoadError *error) {
    char *end;
    long value = strtol(optarg, &end, 10);
    if (end == optarg || *end || value < low || value > high) {
        return load_fail(error, "--%s %s will not do; choose a whole number from %d to %d", name,
                         optarg, low, high);
    }
    *number = (int)value;
    return true;
}

static bool parse_word(Options *options, const char *word, LoadError *error) {
    if (options->verb == VERB_LAUNCH) {
        for (Verb verb = 0; verb < (Verb)COUNT(VERBS); verb++) {
            if (strcmp(word, VERBS[verb].name) == 0) options->verb = verb;
        }
        return options->verb != VERB_LAUNCH ||
               load_fail(error, "'%s' is no command; for a cart, write: warmwheels run %s", word,
                         word);
    }
    if (options->subject || !VERBS[options->verb].subject)
        return load_fail(error, "'%s' is one word too many", word);
    options->subject = word;
    return true;
}

static bool parse_palette(RunOptions *run, LoadError *error) {
    run->palette = NULL;
    for (PaletteName name = 0; name < PALETTE_COUNT; name++) {
        if (strcasecmp(optarg, PALETTE_NAMES[name]) == 0) run->palette = PALETTE_NAMES[name];
    }
    return run->palette || load_fail(error, "'%s' is no palette; choose db16 or sweetie16", optarg);
}

static bool parse_setting(RunOptions *run, LoadError *error) {
    if (run->set_count == MAX_SETTINGS)
        return load_fail(error, "--set can be given %d times at most", MAX_SETTINGS);
    run->sets[run->set_count++] = optarg;
    return settings_assign(&(Settings){0}, optarg, error);
}

static bool parse_option(Options *options, int code, const char *word, LoadError *error) {
    switch (code) {
    case WORD: return parse_word(options, optarg, error);
    case 'H': options->headless = true; break;
    case 'P': options->headless = options->pipe = options->run.stdout_is_taken = true; break;
    case TASK + TASK_EXERCISE:
    case TASK + TASK_PROBLEM:
    case TASK + TASK_GAME:
        if (options->task) return load_fail(error, "give one of --exercise, --problem and --game");
        options->task = optarg;
        options->task_kind = code - TASK;
        break;
    case 'o': options->page = optarg; break;
    case 'S': options->site = optarg; break;
    case 'F': options->fullscreen = true; break;
    case 'm': options->mute = true; break;
    case 'i': options->run.input = optarg; break;
    case 'd':
        options->run.data_dir = optarg;
        return *optarg || load_fail(error, "--data-dir needs a folder");
    case 'f': options->from = optarg; break;
    case 'n': return parse_number("frames", 0, MAX_FRAMES, &options->frames, error);
    case 'z': return parse_number("scale", 1, MAX_SCALE, &options->run.scale, error);
    case 'p': return parse_palette(&options->run, error);
    case 's': return parse_setting(&options->run, error);
    case ':': return load_fail(error, "%s needs a value", word);
    case '?': return load_fail(error, "'%s' is no option", word);
    default:
        options->run.outputs[code - OUTPUT] = strcmp(optarg, "-") == 0 ? "/dev/stdout" : optarg;
    }
    return true;
}

// A terminal, a pipe or the like, in which nothing is kept that writing could destroy.
static bool is_device(const char *path) {
    return starts_with(path, "/dev/") && !starts_with(path, "/dev/shm/");
}

// A recording may go on from the one that it replaces; nothing else is written over what is read.
static bool spares_the_inputs(const Options *options, Output output, LoadError *error) {
    const char *path = options->run.outputs[output];
    const char *read[] = {options->subject, output == OUT_RECORDING ? NULL : options->run.input};
    for (int i = 0; i < COUNT(read) && path && !is_device(path); i++) {
        if (!read[i] || !is_same_file(path, read[i])) continue;
        return load_fail(error, "writing '%s' would destroy what the run reads; name another file",
                         path);
    }
    return true;
}

static bool fit_together(const Options *options, LoadError *error) {
    const RunOptions *run = &options->run;
    Verb verb = options->verb;
    if (verb != VERB_LAUNCH && VERBS[verb].subject_is_needed && !options->subject) {
        return load_fail(error, "%s needs %s", VERBS[verb].name, VERBS[verb].subject);
    }
    if (options->from && verb != VERB_NEW) return load_fail(error, "--from belongs to 'new'");
    if (options->task && (verb != VERB_NEW || options->from))
        return load_fail(error, "--%s belongs to 'new', in place of --from",
                         TASK_NAMES[options->task_kind]);
    if ((verb == VERB_EXPORT) != (options->page != NULL))
        return load_fail(error,
                         "export and -o go together, as in: warmwheels export race -o race.html");
    if ((verb == VERB_SHARE) != (options->site != NULL))
        return load_fail(error, "share and --site go together, as in: warmwheels share town.c "
                                "--site https://example.org/warmwheels/");
    if (options->site && (!strstr(options->site, "://") || strpbrk(options->site, "#? \t\n")))
        return load_fail(error, "--site takes the address of the site's folder, with its https://");
    if (verb == VERB_EDIT && options->headless) return load_fail(error, "edit needs a window");
    bool runs_a_cart = verb == VERB_RUN || verb == VERB_LEARN || verb == VERB_EDIT;
    bool needs_a_cart = verb != VERB_CHECK &&
                        (options->headless || (run->input && verb != VERB_SHARE) || run->set_count);
    for (int i = 0; i < OUTPUTS; i++) {
        needs_a_cart |= run->outputs[i] != NULL;
        if (options->pipe && run->outputs[i] && is_standard_output(run->outputs[i]))
            return load_fail(error, "--pipe answers on stdout, so an output needs a file");
        if (!spares_the_inputs(options, i, error)) return false;
        for (int j = 0; j < i && run->outputs[i]; j++) {
            if (run->outputs[j] && strcmp(run->outputs[i], run->outputs[j]) == 0 &&
                !is_device(run->outputs[i])) {
                return load_fail(error, "two outputs are named '%s'; give each its own file",
                                 run->outputs[i]);
            }
        }
    }
    return runs_a_cart || !needs_a_cart ||
           load_fail(error, "these options need a cart, as in: warmwheels run vectors --headless");
}

bool options_parse(Options *options, int count, char **words, LoadError *error) {
    *options = (Options){.verb = VERB_LAUNCH, .frames = -1};
    opterr = 0;
    for (int code, at = optind;
         (code = getopt_long(count, words, "-:ho:", LONG_OPTIONS, NULL)) != -1; at = optind) {
        if (code == 'h' || code == 'v') {
            options->verb = code == 'h' ? VERB_HELP : VERB_VERSION;
            return true;
        }
        if (!parse_option(options, code, words[at], error)) return false;
    }
    for (; optind < count; optind++) { // after "--"
        if (!parse_word(options, words[optind], error)) return false;
    }
    return fit_together(options, error);
}
