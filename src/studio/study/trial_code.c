#include "studio/study/trial_code.h"

#include "studio/lesson/c_source.h"
#include "studio/lesson/copy.h"
#include "studio/lesson/course.h"
#include "studio/lesson/definitions.h"
#include "studio/playback/diagnostics.h"
#include "studio/study/advice.h"
#include "studio/study/own_function.h"

#include <stdlib.h>
#include <string.h>

// One function that is being written about.
typedef struct {
    Buffer *out;
    Task task;
    const Exercise *part;
    int index;
    TextSlice name, type;
    const char *parameters; // with their brackets
    char *arguments;        // their names, with commas between
} Writer;

static void write_string(Buffer *out, const char *text) {
    buffer_add_text(out, "\"");
    for (; *text; text++) buffer_printf(out, "\\%03o", (unsigned char)*text);
    buffer_add_text(out, "\"");
}

// Writes the names of the parameters: as arguments, or as calls that report each with its value.
static void write_parameters(Buffer *out, const char *parameters, bool as_reports) {
    for (const char *at = parameters; (at = strpbrk(at + 1, ",)"));) {
        TextSlice name = name_ending_at(parameters, at);
        if (as_reports) {
            buffer_printf(out, "cart_trial_argument(\"%.*s\", CART_TRIAL_VALUE(%.*s));\n",
                          name.length, name.start, name.length, name.start);
        } else {
            buffer_printf(out, "%.*s%s", name.length, name.start, *at == ',' ? ", " : "");
        }
    }
}

// ---- The versions of a function that the reader's is compared with

static void write_version(const Writer *w, const char *kind, int number, const char *body) {
    buffer_printf(w->out, "static %.*swarmwheels_%s_%d_%d%s {\n%s\n}\n", w->type.length,
                  w->type.start, kind, w->index, number, w->parameters, body);
}

static void write_versions(const Writer *w) {
    char *answer = w->task.kind == TASK_EXERCISE ? exercise_answer(w->task.lesson)
                                                 : copy_text(w->part->answer);
    write_version(w, "answer", 0, answer);
    free(answer);
    write_version(w, "blank", 0, w->part->blank);
    for (int i = 0; i < w->part->mistakes.count; i++) {
        char *body = mistake_body(w->part->mistakes.items[i]);
        write_version(w, "mistake", i, body);
        free(body);
    }
}

// A mistake about an angle may be just that it is out of range, so it is compared as a number.
static void write_agreement(const Writer *w, const char *kind, int number) {
    bool is_plain = strcmp(kind, "answer") != 0 && w->part->meaning == CART_TRIAL_ANGLE;
    buffer_printf(w->out,
                  "cart_trial_agrees(tried.got, CART_TRIAL_VALUE(warmwheels_%s_%d_%d(%s)), %d, %g)",
                  kind, w->index, number, w->arguments,
                  is_plain ? CART_TRIAL_PLAIN : w->part->meaning, w->part->case_tolerance);
}

// ---- Trying one case

static void write_picture(const Writer *w) {
    buffer_printf(w->out,
                  "if (phase < 0) return tried;\n%s"
                  "for (int is_yours = tried.passed; is_yours < 2; is_yours++) {\n"
                  "%.*sresult = is_yours ? got : want;\n"
                  "int color = is_yours && !tried.passed ? RED : is_yours ? YELLOW : GREEN;\n%s}\n",
                  w->part->draw, w->type.length, w->type.start, w->part->show);
}

static void write_try(const Writer *w) {
    Buffer *out = w->out;
    const Exercise *part = w->part;
    buffer_printf(out, "static CartTrialResult warmwheels_try_%d(float phase, %s {\n", w->index,
                  w->parameters + 1);
    if (*part->given) write_parameters(out, w->parameters, true);
    buffer_printf(out,
                  "%.*sgot = %.*s(%s), want = warmwheels_answer_%d_0(%s);\n"
                  "CartTrialResult tried = {0, CART_TRIAL_VALUE(got), CART_TRIAL_VALUE(want)};\n"
                  "tried.passed = ",
                  w->type.length, w->type.start, w->name.length, w->name.start, w->arguments,
                  w->index, w->arguments);
    if (*part->accept) buffer_add_text(out, part->accept);
    if (!*part->accept) write_agreement(w, "answer", 0);
    buffer_add_text(out, ";\nif (");
    write_agreement(w, "blank", 0);
    buffer_add_text(out, ") tried.mistakes |= CART_TRIAL_BLANK;\n");
    for (int i = 0; i < part->mistakes.count; i++) {
        buffer_add_text(out, "if (");
        write_agreement(w, "mistake", i);
        buffer_printf(out, ") tried.mistakes |= %d;\n", 1 << i);
    }
    if (w->task.kind != TASK_EXERCISE) write_picture(w);
    buffer_add_text(out, "return tried;\n}\n");
}

// A `given` line may say `continue`, to draw other numbers.
static void write_cases(const Writer *w) {
    Buffer *out = w->out;
    buffer_printf(
        out, "static CartTrialResult warmwheels_case_%d(int warmwheels_index, float phase) {\n",
        w->index);
    for (int i = 0; i < w->part->cases.count; i++) {
        TextSlice arguments = item_code(w->part->cases.items[i]);
        buffer_printf(out, "if (warmwheels_index == %d) return warmwheels_try_%d(phase, %.*s);\n",
                      i, w->index, arguments.length, arguments.start);
    }
    if (*w->part->given) {
        buffer_printf(out,
                      "for (int scene_seed = warmwheels_index;; scene_seed += CART_TRIAL_CASES) {\n"
                      "%sreturn warmwheels_try_%d(phase, %s);\n}\n",
                      w->part->given, w->index, w->arguments);
    }
    buffer_add_text(out, "return (CartTrialResult){0};\n}\n");
}

static void write_part(Buffer *out, Task task, int index) {
    const Exercise *part = task_part(task, index);
    TextSlice name = part_function(part);
    if (!name.length) return;
    Buffer arguments = {0};
    write_parameters(&arguments, name.start + name.length, false);
    Writer writer = {.out = out,
                     .task = task,
                     .part = part,
                     .index = index,
                     .name = name,
                     .type = {part->signature, (int)(name.start - part->signature)},
                     .parameters = name.start + name.length,
                     .arguments = buffer_text(&arguments)};
    write_versions(&writer);
    write_try(&writer);
    write_cases(&writer);
    free(arguments.data);
}

// ---- What the source itself shows

static char *refusal_of(const Exercise *part, const char *source) {
    TextSlice replaced = own_function_name(part);
    if (replaced.length != part_function(part).length && source_uses(source, replaced))
        return new_text("it calls %.*s, which is the very function that you are writing",
                        replaced.length, replaced.start);
    for (int i = 0; i < part->avoided.count; i++) {
        char *piece = own_toolbox_piece(part, source);
        bool is_used = source_uses(piece, slice_of(part->avoided.items[i]));
        free(piece);
        if (is_used)
            return new_text("it calls %s, and the point here is to do without it",
                            part->avoided.items[i]);
    }
    return copy_text("");
}

// The function that the reader writes, or writes in.
static TextSlice readers_code(const Exercise *part, const char *source) {
    if (*part->signature) return definition_in(source, part_function(part)).text;
    const char *marker = strstr(source, "// your turn");
    Definition found = next_definition(source, source);
    while (marker && found.text.length && definition_end(found) < marker)
        found = next_definition(source, definition_end(found));
    return found.text;
}

static void write_trial(Buffer *out, Task task, const char *source) {
    buffer_add_text(out, "void warmwheels_trial(void) {\n");
    for (int i = 0; i < task_part_count(task); i++) {
        const Exercise *part = task_part(task, i);
        char *notes[] = {refusal_of(part, source),
                         advice_on(readers_code(part, source), part->blank),
                         own_toolbox_piece(part, source)};
        buffer_printf(out, "cart_trial_part(%d, (CartTrialNotes){", i);
        for (int n = 0; n < COUNT(notes); n++) {
            write_string(out, notes[n]);
            buffer_add_text(out, ",");
            free(notes[n]);
        }
        buffer_add_text(out, "});\n");
        if (!*part->signature) continue;
        buffer_printf(out,
                      "for (int i = 0; i < %d; i++) {\ncart_trial_case(i);\n"
                      "cart_trial_result(warmwheels_case_%d(i, -1));\n}\n",
                      *part->given ? CART_TRIAL_CASES : part->cases.count, i);
    }
    buffer_add_text(out, "}\n");
}

// ---- A problem's cart

// A game's file defines GAME_KEYS, the type Game, and game_play, which runs and draws one frame of
// one.
static void write_cart(Buffer *out, Task task) {
    const Problem *problem = task_problem(task);
    bool is_game = task.kind == TASK_GAME;
    char *path = new_text("assets/games/%s.c", task.lesson->name);
    if (is_game) buffer_add_text(out, embedded_file(path).data);
    free(path);
    buffer_printf(out, "static struct { SceneState view; %s } state;\n",
                  is_game ? "Game game;" : "");
    if (is_game)
        buffer_add_text(out, "static void warmwheels_play(void) { game_play(&state.game); }\n");
    buffer_printf(out, "static void warmwheels_tic(void) {\nScene scene = {%d%s};\n",
                  problem->part_count,
                  is_game ? ", .play = warmwheels_play, GAME_KEYS" : ", .keys = \"\"");
    for (int i = 0; i < problem->part_count; i++) {
        TextSlice name = part_function(&problem->parts[i]);
        buffer_printf(out, "scene.cases[%d] = warmwheels_case_%d;\nscene.names[%d] = \"%.*s\";\n",
                      i, i, i, name.length, name.start);
    }
    buffer_add_text(out, "scene_tic(&scene, &state.view);\n}\nCART(state, .title = ");
    write_string(out, problem->title);
    buffer_printf(out, ", .tic = warmwheels_tic, .assets = \"\", .exercise = \"%s/%s\");\n",
                  task.lesson->name, TASK_NAMES[task.kind]);
}

char *source_with_trial(const char *path, const char *source) {
    source = skip_byte_order_mark(source);
    Task task = task_named_in(source);
    if (!task.lesson) return NULL;
    Buffer out = {0};
    // A page's compiler has cart.h precompiled, for a file that begins with it.
    buffer_add_text(&out, "#include \"cart.h\"\n"
                          "#define CART_PROBLEM(lesson) extern int warmwheels_task\n"
                          "#define CART_GAME(lesson) extern int warmwheels_task\n"
                          "#pragma GCC diagnostic error \"-Wreturn-type\"\n#line 1 ");
    write_string(&out, path);
    buffer_printf(&out,
                  "\n%s\n#line 1 \"" TRIAL_FILE "\"\n"
                  "#pragma GCC diagnostic ignored \"-Wunused-variable\"\n"
                  "#pragma GCC diagnostic ignored \"-Wmisleading-indentation\"\n"
                  "#include \"studio/%s.h\"\n",
                  source, task.kind == TASK_EXERCISE ? "lesson/trial" : "study/scene");
    if (task.kind != TASK_EXERCISE) buffer_add_text(&out, task_problem(task)->helpers);
    for (int i = 0; i < task_part_count(task); i++) write_part(&out, task, i);
    write_trial(&out, task, source);
    if (task.kind != TASK_EXERCISE) write_cart(&out, task);
    return out.data;
}
