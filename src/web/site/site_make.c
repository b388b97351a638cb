// The Make page, with what a new cart can begin as; and the pages for a link and for the manual.
#include "web/site/site.h"

#include "studio/link/link.h"
#include "studio/project/new_cart.h"

#include <stdlib.h>
#include <string.h>

enum { PICTURED_FRAME = 40 };

static const char CART_NAME[] = "my_cart";

typedef struct {
    Link link;
    const char *folder;
} Packing;

static void pack_file(const char *path, void *context) {
    Packing *packing = context;
    LoadError error;
    size_t size;
    char *data = file_read(path, LINK_UNPACKED_LIMIT, &size, &error);
    const char *name = path + strlen(packing->folder) + 1;
    if (!data || !link_add_file(&packing->link, name, (Bytes){data, size}, &error))
        site_stop(&error);
    free(data);
}

// Does what `warmwheels new` does, in the folder "scratch", and saves the result as a link. The
// page gives it the name that is wanted as it unpacks it. Gives the cart's path.
static const char *write_template(const char *id, const char *from, bool is_lua) {
    LoadError error;
    Template template;
    char *folder = site_path(temp_text("scratch/%s", id));
    char *name = new_text("%s/%s%s", folder, CART_NAME, is_lua ? ".lua" : "");
    if (!template_named(&template, from, &error) || !new_cart(name, template, &error))
        site_stop(&error);
    char *path = new_cart_path(name, template);
    Packing packing = {{.cart = copy_text(base_name(name))}, is_folder(path) ? path : folder};
    folder_visit_deeply(packing.folder, pack_file, &packing);
    Buffer text = {0};
    if (!link_write(&packing.link, ".", &text, &error)) site_stop(&error);
    site_save(temp_text("templates/%s.txt", id), &text);
    link_free(&packing.link);
    free(name);
    free(folder);
    return path;
}

static const char *starter_card(const Starter *starter, const char *id, const char *about) {
    bool is_lua = ends_with(id, ".lua");
    char *picture = site_path(temp_text("pictures/%s.png", id));
    LoadError error;
    Run *run = run_open(write_template(id, starter->name, is_lua),
                        &(RunOptions){.outputs[OUT_SCREENSHOT] = picture}, &error);
    if (!run) site_stop(&error);
    run_headless(run, PICTURED_FRAME);
    run_close(run);
    return RENDER("template", {"name", id}, {"type", "png"}, {"title", starter->title},
                  {"about", about});
}

void write_make_pages(void) {
    static const char ABOUT[] = "Write the code, draw the art and compose the music, right here. "
                                "Then send your game to a friend as a link.";
    Buffer starters = {0}, copies = {0};
    for (int is_lua = 0; is_lua < 2; is_lua++) {
        const char *about = is_lua ? "In Lua, which needs no compiler" : "In C, like the lessons";
        for (const Starter *starter = STARTERS; starter < STARTERS + STARTER_COUNT; starter++) {
            char *id = new_text("%s.%s", starter->name, is_lua ? "lua" : "c");
            buffer_add_text(&starters, starter_card(starter, id, about));
        }
    }
    buffer_add_text(&copies, starter_card(&(Starter){OWN_GAME, "Sheepdog", false}, OWN_GAME,
                                          "The course's last game, on your own functions"));
    for (const Lesson *lesson = lessons(); lesson->name; lesson++) {
        write_template(lesson->name, lesson->name, false);
        buffer_add_text(&copies, RENDER("template", {"name", lesson->name}, {"type", "svg"},
                                        {"title", lesson->title}, {"about", lesson->about}));
    }
    const char *html = RENDER("make", {"description", ABOUT}, {"starters", starters.data},
                              {"lessons", copies.data});
    site_save_page((SitePage){"make/index", "Make · Warm Wheels", ABOUT, "make_page", html});
    site_save_page((SitePage){"play", "A game for you · Warm Wheels",
                              "Someone made this game, and you can play it and remix it.",
                              "play_page", RENDER("play", {"", ""})});

    // manual.ts fills this in for each page of docs/.
    site_save_page((SitePage){"manual/index", "Manual · Warm Wheels",
                              "How to make a cart: the API, the toolbox, art and sound.",
                              "manual_page", RENDER("manual", {"", ""})});
}
