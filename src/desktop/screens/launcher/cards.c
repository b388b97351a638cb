#include "desktop/screens/launcher/cards.h"

#include "studio/host.h"

#include <stdlib.h>

// Pictures are kept enlarged, so that smoothing them to a card's size leaves the pixels sharp.
enum { ENLARGED = 2 };

static const char OWN_GROUP[] = "My carts";

static void take_picture(SDL_Renderer *renderer, const Picture *picture, SDL_Texture **texture) {
    static uint32_t pixels[ENLARGED * SCREEN_HEIGHT][ENLARGED * SCREEN_WIDTH];
    for (int y = 0; y < COUNT(pixels); y++) {
        for (int x = 0; x < COUNT(pixels[0]); x++)
            pixels[y][x] = picture->pixels[y / ENLARGED][x / ENLARGED];
    }
    if (!*texture) {
        *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                     COUNT(pixels[0]), COUNT(pixels));
        SDL_SetTextureScaleMode(*texture, SDL_ScaleModeLinear);
    }
    SDL_UpdateTexture(*texture, NULL, pixels, sizeof pixels[0]);
}

// ---- The list

typedef struct {
    Cards *cards;
    const Shell *shell;
} Listing;

static void load_thumbnail(const Shell *shell, Card *card) {
    static Console console;
    static Picture picture;
    char *path = shell_thumbnail_path(shell, card->path);
    size_t size = 0;
    char *bytes = file_read(path, RAM_PALETTE_MAP, &size, &(LoadError){""});
    if (size == RAM_PALETTE_MAP) {
        memcpy(console.ram, bytes, size);
        picture_scan(&picture, &console, 0, SCAN_ROWS);
        take_picture(shell->window.renderer, &picture, &card->still);
    }
    free(bytes);
    free(path);
}

static void add_own_cart(const char *path, void *with) {
    const Listing *listing = with;
    Cards *cards = listing->cards;
    if (!file_stamp(path) || !program_knows(path) || cards->count == LEADING_CARDS + MAX_OWN_CARDS)
        return;
    for (int i = 0; i < cards->count; i++) {
        if (cards->items[i].path && is_same_file(cards->items[i].path, path)) return;
    }
    Card *card = &cards->items[cards->count++];
    *card =
        (Card){.kind = OPENS_OWN_CART, .path = copy_text(path), .about = "", .group = OWN_GROUP};
    card->title = base_name(card->path);
    load_thumbnail(listing->shell, card);
}

// A picture in that folder is a sprite sheet.
static void add_unless_picture(const char *path, void *with) {
    if (!ends_with(path, ".png")) add_own_cart(path, with);
}

static void add_built_in(Cards *cards, CardKind kind, const Lesson *lesson, const char *group) {
    cards->items[cards->count++] =
        (Card){kind, lesson, NULL, lesson->title, lesson->about, group, NULL};
}

static void add_leading(Cards *cards, CardKind kind, const char *cart, const char *title,
                        const char *about) {
    cards->items[cards->count++] =
        (Card){kind, lesson_of(built_in_named(cart)), NULL, title, about, NULL, NULL};
}

void cards_list(Cards *cards, const Shell *shell) {
    cards_free(cards);
    add_leading(cards, PLAYS_CART, "vectors", "Vector demo",
                "Turn, aim, follow and move: one idea at a time.");
    add_leading(cards, GOES_ON_LEARNING, "drift", "Learn",
                "From your first vector to a racing game.");
    add_leading(cards, PLAYS_CART, "race", "Race",
                "Cups, rivals, ghosts, split screen, your own tracks.");

    cards->items[cards->count++] =
        (Card){.kind = MAKES_CART, .title = "New cart", .about = "In C or Lua", .group = OWN_GROUP};
    Listing listing = {cards, shell};
    for (int i = 0; i < MAX_RECENT; i++) add_own_cart(shell->preferences.recent[i], &listing);
    char *folder = new_text("%s/carts", shell_folder(shell));
    host_list_folder(folder, add_unless_picture, &listing);
    free(folder);

    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1))
        add_built_in(cards, OPENS_LESSON, lesson, lesson->chapter);
    for (const Lesson *lesson = lessons(); lesson->name; lesson++) {
        if (!is_lesson(lesson) && strcmp(lesson->name, "race") != 0)
            add_built_in(cards, PLAYS_CART, lesson, "More to play");
    }
}

void cards_free(Cards *cards) {
    run_close(cards->preview);
    for (int i = 0; i < cards->count; i++) {
        free(cards->items[i].path);
        if (cards->items[i].still) SDL_DestroyTexture(cards->items[i].still);
    }
    if (cards->moving) SDL_DestroyTexture(cards->moving);
    memset(cards, 0, sizeof *cards);
}

// ---- Pictures of built-in carts

static void ignore(const char *text) {
    (void)text;
}

static Timeline *preview_of(Cards *cards, int index) {
    if (!cards->preview || cards->previewed != index) {
        const Lesson *lesson = cards->items[index].lesson;
        run_close(cards->preview);
        RunOptions options = {.input_text = lesson->demo, .listener = ignore};
        cards->preview = allocated(run_open(lesson->name, &options, &(LoadError){""}));
        cards->previewed = index;
        cards->is_moving = false;
    }
    return cards->preview->timeline;
}

// True once it is there.
static bool run_to(Timeline *timeline, int frame, double deadline) {
    while (timeline_frame(timeline) < frame && timeline_step(timeline)) {
        if (host_seconds() > deadline) return false;
    }
    return true;
}

bool cards_make_still(Cards *cards, SDL_Renderer *renderer, int index, double deadline) {
    Card *card = &cards->items[index];
    if (card->still || !card->lesson) return true;
    Timeline *timeline = preview_of(cards, index);
    if (!run_to(timeline, card->lesson->still, deadline)) return false;
    take_picture(renderer, timeline_picture(timeline), &card->still);
    return true;
}

// The picture comes alive from where its still stands, and starts over after the demo.
void cards_animate(Cards *cards, SDL_Renderer *renderer, int index, int frames, double deadline) {
    const Lesson *lesson = cards->items[index].lesson;
    if (!lesson) {
        cards->is_moving = false;
        return;
    }
    Timeline *timeline = preview_of(cards, index);
    if (!cards->is_moving && !run_to(timeline, lesson->still, deadline)) return;
    cards->is_moving = true;
    if (timeline_frame(timeline) >= timeline->scripted) timeline_seek(timeline, 0);
    run_to(timeline, timeline_frame(timeline) + frames, INFINITY);
    take_picture(renderer, timeline_picture(timeline), &cards->moving);
}

SDL_Texture *cards_picture(const Cards *cards, int index) {
    return cards->is_moving && cards->previewed == index ? cards->moving
                                                         : cards->items[index].still;
}
