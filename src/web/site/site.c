// Writes the site's pages, pictures and bundles, from the same files as the reader in the window.
//     site FOLDER
#include "web/site/site.h"

#include "desktop/outputs/bundle.h"
#include "studio/figure/color.h"
#include "studio/lesson/markup.h"

#include <stdlib.h>
#include <string.h>

static const char *folder;
static Buffer color_rules;

// The front page shows the first step of this lesson.
static const char FRONT_FIGURE[] = "dot";

void site_stop(const LoadError *error) {
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

char *site_path(const char *name) {
    return new_text("%s/%s", folder, name);
}

void site_save(const char *name, Buffer *text) {
    LoadError error;
    if (!file_write_quickly(temp_text("%s/%s", folder, name), (Bytes){text->data, text->size},
                            &error))
        site_stop(&error);
    free(text->data);
    *text = (Buffer){0};
}

void site_copy(const char *path, const char *name) {
    LoadError error;
    Buffer file = {0};
    file.data = file_read(path, MEGABYTE, &file.size, &error);
    if (!file.data) site_stop(&error);
    site_save(name, &file);
}

const char *site_render(const char *name, const TemplateValue *values) {
    LoadError error;
    char *html =
        file_read(temp_text("src/web/site/templates/%s.html", name), MEGABYTE, NULL, &error);
    if (!html) site_stop(&error);
    Buffer out = {0};
    template_fill(&out, html, values);
    free(html);
    return buffer_text(&out);
}

void site_save_page(SitePage page) {
    Buffer out = {0};
    buffer_add_text(&out, RENDER("layout", {"title", page.title}, {"description", page.description},
                                 {"colors", color_rules.data}, {"script", page.script},
                                 {"main", page.main}, {"is_in_folder", strchr(page.name, '/')}));
    site_save(temp_text("%s.html", page.name), &out);
}

// ---- The pages that are not lessons

static const char *render_about(const char *name, const Lesson *lesson) {
    return RENDER(name, {"name", lesson->name}, {"title", lesson->title}, {"about", lesson->about},
                  {"picture", lesson->picture});
}

static const char *cards_of(const char *const *names, int count) {
    Buffer cards = {0};
    for (int i = 0; i < count; i++)
        buffer_add_text(&cards, render_about("card", lesson_of(built_in_named(names[i]))));
    return buffer_text(&cards);
}

static void write_front_page(const Lesson *figure, const Machine *machine) {
    static const char *const LESSONS[] = {"arrow", "sine", "drift", "curve", "ray"};
    static const char *const GAMES[] = {"race", "popcalypse", "polygons"};
    static const char ABOUT[] =
        "Learn to aim a turret, lead a moving target and bounce a ball off any wall. The pictures "
        "can be dragged, driven and rewound. You write each formula yourself, and end with a game "
        "of your own. You need no C and no trigonometry to begin.";
    const char *formula = formula_html(figure->steps[0].formula, machine);
    const char *html = RENDER("front", {"description", ABOUT}, {"name", figure->name},
                              {"source", figure->source}, {"picture", figure->picture},
                              {"formula", formula}, {"lessons", cards_of(LESSONS, COUNT(LESSONS))},
                              {"games", cards_of(GAMES, COUNT(GAMES))});
    site_save_page((SitePage){"index", "Warm Wheels: game maths that you can drive", ABOUT,
                              "game_page", html});
}

static void write_contents(void) {
    static const char ABOUT[] =
        "Each lesson is one idea, a few lines for you to write, and a problem that "
        "needs them in a new way. Each chapter ends in a tiny game.";
    Buffer chapters = {0};
    for (const Lesson *lesson = lessons(); lesson;) {
        Buffer cards = {0};
        const char *chapter = lesson->chapter;
        for (; lesson && strcmp(lesson->chapter, chapter) == 0; lesson = lesson_beside(lesson, 1))
            buffer_add_text(&cards, render_about("card", lesson));
        buffer_add_text(&chapters, RENDER("chapter", {"title", chapter}, {"cards", cards.data}));
    }
    const char *html = RENDER("contents", {"description", ABOUT}, {"chapters", chapters.data});
    site_save_page((SitePage){"learn", "Learn · Warm Wheels", ABOUT, "game_page", html});
}

static void write_game_page(const Lesson *game) {
    const char *title = new_text("%s · Warm Wheels", game->title);
    site_save_page(
        (SitePage){game->name, title, game->about, "game_page", render_about("game", game)});
}

// ---- Bundles

static void write_bundle(const Lesson *lesson) {
    Buffer out = {0};
    bundle_begin(&out, lesson->name);
    bundle_add_built_in(&out, built_in_named(lesson->name));
    for (const EmbeddedFile *file = embedded_files(); is_lesson(lesson) && file->path; file++) {
        bool is_text = has_ending(
            file->path, temp_text("lessons/%s.txt problems/%s.txt games/%s.txt games/%s.c",
                                  lesson->name, lesson->name, lesson->name, lesson->name));
        bool is_answer = strcmp(file->path, temp_text("tables/answers/%s", lesson->name)) == 0;
        if (is_text || is_answer || lesson_owns(lesson, file->path))
            json_add_base64(&out, file->path, file->bytes);
    }
    json_close(&out, "}}");
    site_save(temp_text("carts/%s.json", lesson->name), &out);
}

// The fonts, and the files whose paths begin and end in a given way, if they are given.
static void write_shared_bundle(const char *name, const char *start, const char *endings) {
    Buffer out = {0};
    bundle_begin(&out, name);
    for (const EmbeddedFile *file = embedded_files(); start && file->path; file++) {
        if (starts_with(file->path, start) && has_ending(file->path, endings))
            json_add_base64(&out, file->path, file->bytes);
    }
    json_close(&out, "}}");
    site_save(temp_text("carts/%s.json", name), &out);
}

static void write_picture(const Lesson *lesson, Timeline *timeline) {
    const float scale = 2; // between a card's size and a lesson's
    Buffer out = {0};
    svg_write_file(&out, timeline_picture(timeline), &timeline->machine, scale, lesson->picture);
    make_folders_for(temp_text("%s/pictures/", folder));
    site_save(temp_text("pictures/%s.svg", lesson->name), &out);
}

// Words take the colour of their quantity, and are tinted while it is pointed at.
static void write_color_rules(const Machine *machine) {
    color_rules.size = 0;
    for (int color = 0; color < 16; color++) {
        uint32_t rgb = machine_color(machine, color);
        buffer_printf(&color_rules, ".c%d{color:light-dark(#%06x,#%06x);--drawn:#%06x}", color,
                      color_on_light(rgb), color_on_dark(rgb), color_on_dark(rgb));
        buffer_printf(&color_rules, "[data-pointed=c%d] .c%d{--lit:22%%}", color, color);
    }
}

static void write_cart(const Lesson *lesson) {
    LoadError error;
    Run *run = run_open(lesson->name, &(RunOptions){.input_text = lesson->demo}, &error);
    if (!run) site_stop(&error);
    Machine *machine = &run->timeline->machine;
    machine->framed = machine->lists_shapes = is_lesson(lesson);
    run_headless(run, lesson->still);
    write_picture(lesson, run->timeline);
    write_color_rules(machine);
    if (strcmp(lesson->name, FRONT_FIGURE) == 0) write_front_page(lesson, machine);
    if (is_lesson(lesson)) write_lesson_page(lesson, machine);
    if (!is_lesson(lesson)) write_game_page(lesson);
    write_bundle(lesson);
    run_close(run);
}

int main(int count, char **words) {
    if (count != 2) site_stop(&(LoadError){"usage: site FOLDER"});
    folder = words[1];
    for (const Lesson *lesson = lessons(); lesson->name; lesson++) write_cart(lesson);
    write_contents();
    write_toolbox_page();
    write_make_pages();
    write_shared_bundle("fonts", NULL, NULL);
    write_shared_bundle("studio", "", "/help/c /help/lua /lua_state.lua");
    write_shared_bundle("headers", "src/", ".h");
    free(color_rules.data);
    return EXIT_SUCCESS;
}
