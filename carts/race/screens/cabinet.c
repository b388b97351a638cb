// The cabinet: for one class at a time, each cup's trophies and each track's medal.
#include "screens.h"

enum { TOP = 22, SHELF_H = 21, TROPHIES_X = 37, TROPHY_STEP = 17, MEDALS_X = 92, MEDAL_STEP = 49 };

// Reads the records of the class that is shown.
static void count_medals(Game *game, TrackCache *cache) {
    for (int i = 0; i < BUILT_IN_TRACKS; i++) {
        Track track;
        Ghost record;
        TrackFile file = library_built_in(i);
        library_load(&file, &track, &record);
        library_load_record(&track, game->car_class, &record);
        if (record.time > 0) cache_use(cache, &track);
        game->cabinet_medals[i] = cache_medal_of(cache, &record);
    }
}

void cabinet_enter(Game *game, TrackCache *cache) {
    if (game->screen != SCREEN_CEREMONY) game->car_class = (CarClass)game->settings.car_class;
    count_medals(game, cache);
}

static void draw_shelf(const Game *game, int cup) {
    int y = TOP + SHELF_H * cup;
    rect(2, y + 17, SCREEN_W - 4, 2, BROWN);
    rect(2, y + 19, SCREEN_W - 4, 1, TAR);
    const char *name = CUP_NAMES[cup];
    race_text(format("%.*s", (int)strcspn(name, " "), name), 5, y + 8, WHITE, SMALL_TEXT,
              ALIGN_LEFT);
    for (int level = 0; level < LEVEL_COUNT; level++) {
        int place = game->career.trophies[game->car_class][cup][level];
        art_award(SPRITE_TROPHY, 2, art_trophy_metal(place), TROPHIES_X + TROPHY_STEP * level,
                  y + 2, 1);
    }
    for (int race = 0; race < CUP_RACES; race++) {
        int track = cup * CUP_RACES + race;
        int x = MEDALS_X + MEDAL_STEP * race + MEDAL_STEP / 2;
        Medal medal = game->cabinet_medals[track];
        art_award(SPRITE_MEDAL, 1, art_metal(medal), x - 4, y + 1, 1);
        race_text(race_capital(BUILT_IN_NAMES[track]), x, y + 10, medal == NO_MEDAL ? GREY : WHITE,
                  SMALL_TEXT, ALIGN_CENTRE);
    }
}

void cabinet_screen(Game *game, TrackCache *cache) {
    static const char *const LEVEL_LABELS[LEVEL_COUNT] = {"Easy", "Med", "Hard"};
    int change = race_anyone_presses(RIGHT, true) - race_anyone_presses(LEFT, true);
    if (race_confirms() || mouse().clicked) change = 1;
    if (change) {
        game->car_class = (CarClass)wrap((int)game->car_class + change, CLASS_COUNT);
        count_medals(game, cache);
        sounds_play(SOUND_MOVE);
    }
    if (race_goes_back()) game_go(game, SCREEN_TITLE);

    game_play_tune(game, TUNE_TITLE);
    art_use_theme(MEADOW);
    cls(INK);
    race_heading(format("Cabinet:  < %s >", race_capital(CLASS_NAMES[game->car_class])));
    for (int level = 0; level < LEVEL_COUNT; level++)
        race_text(LEVEL_LABELS[level], TROPHIES_X + TROPHY_STEP * level + 8, TOP - 6, YELLOW,
                  SMALL_TEXT, ALIGN_CENTRE);
    race_text("Medals for a fast lap", MEDALS_X + 1.5f * MEDAL_STEP, TOP - 6, YELLOW, SMALL_TEXT,
              ALIGN_CENTRE);
    for (int cup = 0; cup < CUP_COUNT; cup++) draw_shelf(game, cup);
    race_footer("Left and right change the class   X goes back");
}
