#include "card.h"

enum { PICTURE_H = 62, FACTS_Y = CARD_Y + PICTURE_H + 5, CARD_MIDDLE = CARD_X + CARD_W / 2 };

static void draw_fact(const char *text, int y, int color) {
    race_text(race_shortened(text, CARD_W - 6, SMALL_TEXT), CARD_MIDDLE, FACTS_Y + y, color,
              SMALL_TEXT, ALIGN_CENTRE);
}

static void draw_bar(const char *label, float share, int y) {
    race_text(label, CARD_X + 6, y, GREY, SMALL_TEXT, ALIGN_LEFT);
    for (int i = 0; i < 10; i++) rect(CARD_X + 37 + 6 * i, y, 5, 5, i < share * 10 ? ORANGE : TAR);
}

void card_draw_car(const Game *game, int player) {
    Model model = (Model)game->settings.models[player];
    const CarSpec *spec = &CAR_SPECS[model];
    Vec2 middle = vec2(CARD_MIDDLE, CARD_Y + 33);
    rect(CARD_X + 2, CARD_Y + 2, CARD_W - 4, PICTURE_H, ROAD);
    circb(middle.x, middle.y, 27, GREY);
    art_car(model, game_racer_paint(game, player), middle, game->age * 0.02f, 3);
    draw_fact(spec->about, 0, WHITE);
    draw_bar("Speed", (car_top_speed(model, CRUISE) - 0.7f) / 0.4f, FACTS_Y + 9);
    draw_bar("Pull", spec->thrust / CAR_SPECS[FLEA].thrust, FACTS_Y + 16);
    draw_bar("Grip", spec->grip / CAR_SPECS[FLEA].grip, FACTS_Y + 23);
    draw_bar("Weight", spec->mass / CAR_SPECS[MULE].mass, FACTS_Y + 30);
}

// The middle of one of three things in a row.
static int column_x(int column) {
    return CARD_MIDDLE + 32 * (column - 1);
}

static void draw_medals(const Game *game, TrackCache *cache) {
    const Medals *medals = cache_medals(cache, game->car_class);
    draw_fact(format("Best trial lap %s", race_clock(game->best.time)), 8, YELLOW);
    for (int medal = BRONZE; medal <= GOLD; medal++) {
        bool is_won = medal <= cache_medal_of(cache, &game->best);
        art_award(SPRITE_MEDAL, 1, art_metal(medal), column_x(medal) - 4, FACTS_Y + 18, 1);
        race_text(is_won ? "won" : race_clock(medals->times[medal]), column_x(medal), FACTS_Y + 29,
                  is_won ? YELLOW : GREY, SMALL_TEXT, ALIGN_CENTRE);
    }
}

static void draw_trophies(const Game *game) {
    for (int level = 0; level < LEVEL_COUNT; level++) {
        int place = game->career.trophies[game->car_class][game->cup][level];
        art_award(SPRITE_TROPHY, 2, art_trophy_metal(place), column_x(level) - 8, FACTS_Y + 11, 1);
        race_text(LEVEL_NAMES[level], column_x(level), FACTS_Y + 29, GREY, SMALL_TEXT,
                  ALIGN_CENTRE);
    }
}

static const char *origin(const Game *game) {
    const Ghost *friend = game_friend(game);
    int index = game->file.built_in;
    if (game->mode == CHAMPIONSHIP) return game->track.settings.name;
    if (friend) return format("To beat: %s %s", race_clock(friend->time), friend->driver);
    if (game_can_keep(game)) return "Opened from a file";
    if (index == NOT_BUILT_IN) return game->file.name;
    return format("%s, race %d", CUP_NAMES[index / CUP_RACES], index % CUP_RACES + 1);
}

void card_draw_track(const Game *game, TrackCache *cache) {
    Viewport picture = {CARD_X + 2, CARD_Y + 2, CARD_W - 4, PICTURE_H};
    viewport_fit(&picture, &cache->course);
    ground_draw(&cache->ground, &cache->course, &picture, game->age);
    clip_reset();
    draw_fact(origin(game), 0, game_friend(game) ? PINK : WHITE);
    if (problems_stop_race(&cache->problems)) {
        draw_fact("Cannot be raced yet", 16, RED);
    } else if (game->mode == CHAMPIONSHIP) {
        draw_trophies(game);
    } else {
        draw_medals(game, cache);
    }
}
