#include "studio/project/new_cart.h"

#include "runtime/cart/assets.h"
#include "runtime/formats/sound_file.h"
#include "runtime/formats/sprite_file.h"
#include "runtime/formats/tic_sections.h"
#include "studio/lesson/copy.h"
#include "studio/project/own_toolbox.h"
#include "studio/project/sound_names.h"
#include "studio/storage/storage.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    char *path, *text;
} PlannedFile;

typedef struct {
    PlannedFile *files;
    int count;
} Plan;

const Starter STARTERS[STARTER_COUNT] = {
    {"blank", "Blank", false},
    {"game", "Ghost Town: a driving game", false},
    {"platformer", "Acorn Hill: a platformer", true},
};

// The first, if the name is NULL or unknown.
static const Starter *starter_named(const char *name) {
    int i = STARTER_COUNT - 1;
    while (i > 0 && (!name || strcasecmp(name, STARTERS[i].name) != 0)) i--;
    return &STARTERS[i];
}

bool template_named(Template *template, const char *name, LoadError *error) {
    *template = (Template){0};
    if (strcasecmp(name, starter_named(name)->name) == 0)
        template->starter = starter_named(name)->name;
    if (strcasecmp(name, OWN_GAME) == 0) template->starter = OWN_GAME;
    if (!template->starter) template->lesson = lesson_of(built_in_named(name));
    if (!template->starter && !template->lesson) lesson_named(name, error); // for the message
    return template->starter || template->lesson;
}

// Without a ".c" or ".lua" that the user may have added.
static char *stem_of(const char *name) {
    if (!has_ending(name, ".c .lua")) return copy_text(name);
    return new_text("%.*s", (int)(strrchr(name, '.') - name), name);
}

char *new_cart_path(const char *name, Template template) {
    if (ends_with(name, ".lua")) return copy_text(name);
    char *path = stem_of(name);
    bool is_folder_cart =
        template.lesson && lesson_is_folder(template.lesson) && template.kind == TASK_EXERCISE;
    if (!template.lesson) is_folder_cart = starter_named(template.starter)->is_folder;
    if (!is_folder_cart) replace_text(&path, new_text("%s.c", path));
    return path;
}

// Where a save id goes in a source: at the end of the CART line, or at the end of a Lua cart's
// opening comments. NULL if this is no main file, or has an id already.
static const char *place_for_save_id(const char *path, const char *text) {
    if (ends_with(path, ".lua")) {
        if (strstr(text, "-- saveid:")) return NULL;
        while (starts_with(text, "-- ") && strchr(text, '\n')) text = strchr(text, '\n') + 1;
        return text;
    }
    const char *cart = ends_with(path, ".c") ? strstr(text, "\nCART(") : NULL;
    return cart ? strstr(cart, ");\n") : NULL;
}

// A new cart gets an id of its own, so that its saves follow it wherever it is moved.
static void add_save_id(const char *path, char **text) {
    const char *place = place_for_save_id(path, *text);
    if (!place) return;
    char *home = host_real_path(".");
    const char *facts = temp_text("%.9f %s %s", host_seconds(), path, home ? home : "");
    uint64_t id = hash_bytes(0, facts, strlen(facts)) >> 16;
    const char *pattern = ends_with(path, ".lua") ? "-- saveid: %012" PRIx64 "\n"
                                                  : ",\n     .save_id = \"%012" PRIx64 "\"";
    replace_text(text,
                 new_text("%.*s%s%s", (int)(place - *text), *text, temp_text(pattern, id), place));
    free(home);
}

// Takes over both.
static void plan_file(Plan *plan, char *path, char *text) {
    add_save_id(path, &text);
    plan->files = grow_array(plan->files, plan->count, sizeof(PlannedFile));
    plan->files[plan->count].path = path;
    plan->files[plan->count++].text = text;
}

static void plan_assets(Plan *plan, const char *stem, const char *from) {
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) {
        Bytes found = embedded_file(temp_text("assets/%s.%s", from, ASSET_ENDINGS[kind]));
        if (found.data)
            plan_file(plan, new_text("%s.%s", stem, ASSET_ENDINGS[kind]), copy_text(found.data));
    }
}

// A Lua cart is one file, so the starter's art and sound become its sections.
static char *lua_starter(const Starter *starter) {
    CartBank *banks = allocated(calloc(CART_BANKS, sizeof *banks));
    uint8_t *ram = banks[0].ram;
    console_write_palette(ram + RAM_PALETTE, PALETTE_DB16);
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) {
        const char *path =
            temp_text("assets/starters/%s%s%s.%s", starter->is_folder ? starter->name : "",
                      starter->is_folder ? "/" : "", starter->name, ASSET_ENDINGS[kind]);
        const char *text = embedded_file(path).data;
        LoadError unused;
        TextReader reader = text_open(path, text ? text : "", &unused);
        (kind == ASSET_SPRITES ? load_sprites : load_sounds)(&reader, ram);
        if (text) sound_names_read(text, ram);
    }
    Buffer cart = {0};
    buffer_printf(&cart, "%s\n",
                  embedded_file(temp_text("assets/starters/%s.lua", starter->name)).data);
    tic_sections_write(&cart, banks);
    sound_names_write(&cart.data, ram, true);
    free(banks);
    return cart.data;
}

// A header that is there already may be another cart's too, so it is used as it is.
static void plan_own_game(Plan *plan, const char *stem, const char *toolbox) {
    plan_file(plan, new_text("%s.c", stem), copy_text(embedded_file("assets/starters/own.c").data));
    char *path = new_text("%.*s" OWN_TOOLBOX_HEADER, (int)(base_name(stem) - stem), stem);
    if (!file_stamp(path))
        plan_file(plan, copy_text(path), own_toolbox_header(toolbox ? toolbox : ""));
    free(path);
}

static void plan_starter(Plan *plan, const char *name, const char *stem, Template template) {
    const Starter *starter = starter_named(template.starter);
    if (ends_with(name, ".lua")) {
        plan_file(plan, copy_text(name), lua_starter(starter));
        return;
    }
    char *prefix = new_text("assets/starters/%s%s", starter->name, starter->is_folder ? "/" : ".");
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        if (starts_with(file->path, prefix) && !ends_with(file->path, ".lua"))
            plan_file(plan, new_text("%s%s", stem, file->path + strlen(prefix) - 1),
                      copy_text(file->bytes.data));
    }
    free(prefix);
}

static void plan_lesson(Plan *plan, const char *stem, Template template) {
    const Lesson *lesson = template.lesson;
    bool is_folder_cart = lesson_is_folder(lesson);
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        if (!lesson_owns(lesson, file->path)) continue;
        char *path = is_folder_cart ? new_text("%s/%s", stem, base_name(file->path))
                                    : new_text("%s.c", stem);
        plan_file(plan, path,
                  template.is_task
                      ? copy_exercise_source(lesson, file->path, lesson->exercise.blank)
                      : copy_lesson_source(file->path));
    }
    const char *assets = built_in_named(lesson->name)->cart->assets;
    char *asset_stem = is_folder_cart ? new_text("%s/%s", stem, base_name(stem)) : copy_text(stem);
    plan_assets(plan, asset_stem, assets ? assets : lesson->name);
    free(asset_stem);
}

static bool carry_out(const Plan *plan, LoadError *error) {
    for (int i = 0; i < plan->count; i++) {
        if (!file_stamp(plan->files[i].path)) continue;
        return load_fail(error, "%s: it exists already, and is left alone; choose another name",
                         plan->files[i].path);
    }
    for (int i = 0; i < plan->count; i++) {
        const PlannedFile *file = &plan->files[i];
        if (file_write(file->path, (Bytes){file->text, strlen(file->text)}, error)) continue;
        while (i > 0) host_remove_file(plan->files[--i].path, &(LoadError){""});
        return false;
    }
    return true;
}

static void free_plan(Plan *plan) {
    for (int i = 0; i < plan->count; i++) {
        free(plan->files[i].path);
        free(plan->files[i].text);
    }
    free(plan->files);
}

// A game keeps the names of its folders, and its assets keep the name that it loads them by.
static void plan_game(Plan *plan, const char *folder, const BuiltIn *game) {
    size_t prefix = (size_t)(base_name(game->source) - game->source);
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        if (!built_in_owns(game, file->path)) continue;
        const char *name =
            file->path + (starts_with(file->path, "carts/") ? prefix : strlen("assets/"));
        plan_file(plan, new_text("%s/%s", folder, name), copy_text(file->bytes.data));
    }
}

char *new_cart_copy(const char *name, const Program *program, LoadError *error) {
    char *path = stem_of(name);
    Plan plan = {0};
    if (program->built_in) {
        plan_game(&plan, path, program->built_in);
    } else {
        Buffer text = {0};
        buffer_printf(&text, "%s\n", program->code->source);
        tic_sections_write(&text, program->code->banks);
        replace_text(&path, new_text("%s.lua", path));
        plan_file(&plan, copy_text(path), text.data);
    }
    if (!carry_out(&plan, error)) replace_text(&path, NULL);
    free_plan(&plan);
    return path;
}

bool new_cart(const char *name, Template template, LoadError *error) {
    bool is_own = template.starter && strcmp(template.starter, OWN_GAME) == 0;
    if ((template.lesson || is_own) && ends_with(name, ".lua")) {
        return load_fail(error,
                         "warmwheels: the built-in carts are in C; leave out '.lua', or start from "
                         "'blank', 'game' or 'platformer'");
    }
    char *stem = stem_of(name);
    Plan plan = {0};
    bool good = *base_name(stem);
    if (!good) {
        load_fail(error, "warmwheels: '%s' has no name for the cart; try: warmwheels new mycar",
                  name);
    } else if (is_own) {
        plan_own_game(&plan, stem, template.toolbox);
    } else if (template.kind != TASK_EXERCISE) {
        plan_file(&plan, new_cart_path(name, template),
                  problem_source((Task){template.lesson, template.kind}, NULL));
    } else if (is_lesson(template.lesson)) {
        plan_lesson(&plan, stem, template);
    } else if (template.lesson) {
        plan_game(&plan, stem, built_in_named(template.lesson->name));
    } else {
        plan_starter(&plan, name, stem, template);
    }
    good = good && carry_out(&plan, error);
    free_plan(&plan);
    free(stem);
    return good;
}
