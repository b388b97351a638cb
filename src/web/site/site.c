// Writes the site's pages, pictures and bundles, from the same files as the reader in the window.
//     site FOLDER
#include "web/site/site.h"

#include "desktop/outputs/bundle.h"
#include "studio/lesson/markup.h"

#include <stdlib.h>
#include <string.h>

static const char *folder;
static Buffer color_rules;

static _Noreturn void stop(const LoadError *error) {
    fprintf(stderr, "%s\n", error->message);
    exit(EXIT_FAILURE);
}

void site_save(const char *name, Buffer *text) {
    LoadError error;
    if (!file_write_quickly(temp_text("%s/%s", folder, name), (Bytes){text->data, text->size}, &error))
        stop(&error);
    free(text->data);
    *text = (Buffer){0};
}

void page_begin(Buffer *out, const char *title, const char *description, const char *script) {
    buffer_printf(out,
                  "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<title>%s</title>\n<meta name=\"description\" content=\"",
                  title);
    write_html_text(out, slice_of(description));
    buffer_printf(
        out,
        "\">\n<link rel=\"icon\" href=\"icon.svg\">\n<link rel=\"stylesheet\" href=\"site.css\">\n"
        "<style>%s</style>\n<script type=\"module\" src=\"%s.js\"></script>\n<body>\n<header>"
        "<a class=\"brand\" href=\"index.html\"><img src=\"icon.svg\" alt=\"\" width=\"28\" "
        "height=\"28\">Warm Wheels</a>"
        "<a href=\"learn.html\">Learn</a><a href=\"race.html\">Race</a>"
        "<a href=\"popcalypse.html\">Horde</a></header>\n",
        color_rules.data, script);
}

void page_end(Buffer *out, const char *name) {
    buffer_add_text(
        out,
        "<footer>The lessons follow msx80's articles \"Fun With Vectors\" and \"Driving-Model\", "
        "and the console follows TIC-80. Warm Wheels is under the MIT licence. The editor is "
        "CodeMirror (MIT); the compiler is LLVM's clang (Apache 2.0 with LLVM exceptions), as "
        "built by YoWASP; Lua (MIT) and zlib run TIC-80's carts.</footer>\n");
    site_save(temp_text("%s.html", name), out);
}

static void write_picture(Buffer *out, const Lesson *lesson, const char *attributes) {
    buffer_printf(out, "<img src=\"pictures/%s.png\" width=\"240\" height=\"136\" %s>",
                  lesson->name, attributes);
}

void write_player(Buffer *out, const Lesson *lesson, const char *attributes) {
    buffer_printf(out, "<div class=\"player\" data-cart=\"%s\" %s>", lesson->name, attributes);
    write_picture(out, lesson, temp_text("alt=\"A picture of %s\"", lesson->title));
    buffer_add_text(out, "</div>\n");
}

// ---- The pages that are no lessons

static void write_card(Buffer *out, const Lesson *lesson) {
    buffer_printf(out, "<a class=\"card\" href=\"%s.html\">", lesson->name);
    write_picture(out, lesson, "alt=\"\" loading=\"lazy\"");
    buffer_printf(
        out,
        "<span class=\"ticks\"><span class=\"tick\" data-done=\"%s/challenge\" hidden>✓ goal</span>"
        "<span class=\"tick\" data-done=\"%s/exercise\" hidden>✓ "
        "written</span></span><h3>%s</h3><p>",
        lesson->name, lesson->name, lesson->title);
    write_html_text(out, slice_of(lesson->about));
    buffer_add_text(out, "</p></a>\n");
}

static void write_cards(Buffer *out, const char *heading, const char *const *names, int count) {
    buffer_printf(out, "<section class=\"chapter\"><h2>%s</h2><div class=\"cards\">\n", heading);
    for (int i = 0; i < count; i++) write_card(out, lesson_of(built_in_named(names[i])));
    buffer_add_text(out, "</div></section>\n");
}

static void write_front_page(void) {
    static const char *const TASTES[] = {"arrow", "sine", "drift", "curve", "ray"};
    static const char *const GAMES[] = {"race", "popcalypse", "polygons"};
    static const char PITCH[] =
        "Build a racing game one idea at a time. Every picture can be driven, paused and "
        "rewound, and you write each formula yourself. You need no trigonometry to begin.";
    Buffer out = {0};
    page_begin(&out, "Warm Wheels: game maths that you can drive", PITCH, "game_page");
    buffer_printf(
        &out,
        "<main><section class=\"hero\"><div><h1>Game maths that you can <em>drive</em>.</h1>"
        "<p class=\"lead\">%s</p><p class=\"actions\"><a class=\"button primary\" "
        "href=\"learn.html\">Learn</a>"
        "<a class=\"button\" href=\"race.html\">Race</a></p></div>\n",
        PITCH);
    write_player(&out, lessons(), "data-is-demo");
    buffer_add_text(&out, "</section>\n");
    write_cards(&out, "Some of the lessons", TASTES, COUNT(TASTES));
    write_cards(&out, "What they lead to", GAMES, COUNT(GAMES));
    buffer_add_text(&out, "</main>\n");
    page_end(&out, "index");
}

static void write_contents(void) {
    static const char ABOUT[] = "Each lesson is one idea, a challenge, and a few lines for you to "
                                "write. Take them in order.";
    Buffer out = {0};
    page_begin(&out, "Learn · Warm Wheels", ABOUT, "game_page");
    buffer_printf(&out, "<main><h1>The course</h1><p class=\"lead\">%s</p>\n", ABOUT);
    for (const Lesson *lesson = lessons(); lesson;) {
        const char *names[MAX_LESSONS];
        const char *chapter = lesson->chapter;
        int count = 0;
        for (; lesson && strcmp(lesson->chapter, chapter) == 0; lesson = lesson_beside(lesson, 1))
            names[count++] = lesson->name;
        write_cards(&out, chapter, names, count);
    }
    buffer_add_text(&out, "</main>\n");
    page_end(&out, "learn");
}

static void write_game_page(const Lesson *game) {
    Buffer out = {0};
    page_begin(&out, temp_text("%s · Warm Wheels", game->title), game->about, "game_page");
    buffer_add_text(&out, "<main class=\"game\">");
    write_player(&out, game, "");
    buffer_printf(
        &out,
        "<h1>%s</h1><p>%s. The arrows and <kbd>Z</kbd><kbd>X</kbd><kbd>A</kbd><kbd>S</kbd> are the "
        "buttons A, B, X and Y; gamepads work too. What you save stays in this browser.</p>"
        "<noscript><p>Playing needs JavaScript.</p></noscript>\n"
        "<p><label>Drop a track, a ghost or a TIC-80 cart on this page, or choose one:"
        "<input type=\"file\" accept=\".track,.ghost,.lua,.tic,.png\"></label></p>\n"
        "<details id=\"downloads\"><summary>Download your tracks and "
        "ghosts</summary><ul></ul></details></main>\n",
        game->title, game->about);
    page_end(&out, game->name);
}

// ---- Bundles

static void write_bundle(const Lesson *lesson) {
    Buffer out = {0};
    bundle_begin(&out, lesson->name);
    bundle_add_built_in(&out, built_in_named(lesson->name));
    for (const EmbeddedFile *file = embedded_files(); is_lesson(lesson) && file->path; file++) {
        bool is_text = strcmp(file->path, temp_text("assets/lessons/%s.txt", lesson->name)) == 0;
        if (is_text || lesson_owns(lesson, file->path))
            bundle_add_file(&out, file->path, file->bytes);
    }
    bundle_end(&out, "");
    site_save(temp_text("carts/%s.json", lesson->name), &out);
}

// One has only the fonts, for a Lua cart that is dropped on a page; the other is for the compiler.
static void write_shared_bundle(const char *name, bool has_headers) {
    Buffer out = {0};
    bundle_begin(&out, name);
    for (const EmbeddedFile *file = embedded_files(); has_headers && file->path; file++) {
        if (starts_with(file->path, "src/") && ends_with(file->path, ".h"))
            bundle_add_file(&out, file->path, file->bytes);
    }
    bundle_end(&out, "");
    site_save(temp_text("carts/%s.json", name), &out);
}

static void write_cart(const Lesson *lesson) {
    char *picture = new_text("%s/pictures/%s.png", folder, lesson->name);
    make_folders_for(picture);
    LoadError error;
    Run *run = run_open(
        lesson->name, &(RunOptions){.input_text = lesson->demo, .outputs[OUT_SCREENSHOT] = picture},
        &error);
    if (!run) stop(&error);
    Machine *machine = &run->timeline->machine;
    machine->framed = is_lesson(lesson);
    run_headless(run, lesson->still);
    color_rules.size = 0;
    for (int color = 0; color < 16; color++)
        buffer_printf(&color_rules, ".c%d{color:#%06x}", color, readable_color(machine, color));
    if (is_lesson(lesson)) write_lesson_page(lesson, machine);
    if (!is_lesson(lesson)) write_game_page(lesson);
    write_bundle(lesson);
    run_close(run);
    free(picture);
}

int main(int count, char **words) {
    if (count != 2) stop(&(LoadError){"usage: site FOLDER"});
    folder = words[1];
    for (const Lesson *lesson = lessons(); lesson->name; lesson++) write_cart(lesson);
    write_front_page();
    write_contents();
    write_shared_bundle("fonts", false);
    write_shared_bundle("headers", true);
    free(color_rules.data);
    return EXIT_SUCCESS;
}
