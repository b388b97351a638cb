// After the flag: the podium, the table, a duel's tally, and a championship's
// points.
#include "../drive/rival.h"
#include "../game.h"

enum {
    PODIUM_X = 46,
    FLOOR_Y = 92,
    TABLE_X = 94,
    TABLE_Y = 17,
    TABLE_W = 142,
    MENU_Y = 96
};
enum {
    SETTLE_FRAMES = 20,
    CONFETTI = 40
}; // a press in the first frames was meant for the race

static const int POINTS[MAX_CARS] = {10, 8, 6, 5, 4, 3, 2, 1};

// By points; the last race settles a tie.
static int standing_of(const Game *game, int racer) {
    const int *points = game->career.points;
    int place = 1;
    for (int other = 0; other < game->heat.count; other++) {
        bool beat_it =
            game->heat.racers[other].place < game->heat.racers[racer].place;
        place += points[other] > points[racer] ||
                 (points[other] == points[racer] && beat_it);
    }
    return place;
}

static void award_points(Game *game) {
    Career *career = &game->career;
    for (int i = 0; i < game->heat.count; i++)
        career->points[i] += POINTS[game->heat.racers[i].place - 1];
    career->raced = (career->raced + 1) % CUP_RACES;
    for (int i = 0; career->raced == 0 && i < career->players; i++) {
        int *trophy = &career->trophies[career->cup][career->level],
            place = standing_of(game, i);
        if (*trophy == 0 || place < *trophy) *trophy = place;
    }
    career_save(*career);
}

void results_enter(Game *game, TrackCache *cache) {
    (void)cache;
    if (game->mode == CHAMPIONSHIP) award_points(game);
    int winner = heat_in_place(&game->heat, 1);
    if (winner < game->heat.rules.players) game->wins[winner]++;
    game_play_tune(game, TUNE_PODIUM);
}

static void draw_stage(const Game *game, const char *title) {
    cls(BLUE);
    for (int ray = 0; ray < 12; ray++) {
        float angle = game->age * 0.004f + ray * (float)PI / 6;
        Vec2 hub = vec2(PODIUM_X, 60),
             a = vec2_add(hub, vec2_from_angle(300, angle));
        Vec2 b = vec2_add(hub, vec2_from_angle(300, angle + (float)PI / 12));
        tri(hub.x, hub.y, a.x, a.y, b.x, b.y, SKY);
    }
    for (int i = 0; i < CONFETTI; i++) {
        int y = (int)(hash_xy(i, 1) % FLOOR_Y + game->age / (2 + i % 3)) %
                FLOOR_Y;
        rect(hash_xy(i, 2) % TABLE_X + y / 6 % 2, y, 1 + y / 4 % 2, 1,
             art_paint(i));
    }
    rect(0, FLOOR_Y, SCREEN_W, SCREEN_H - FLOOR_Y, INK);
    rect(0, FLOOR_Y, SCREEN_W, 1, ROAD);
    race_heading(race_shortened(title, 170, NORMAL_TEXT));
    race_panel(TABLE_X, TABLE_Y, TABLE_W, 72);
}

static void draw_on_podium(const Game *game, int racer, int place) {
    if (place > 3) return;
    int x = PODIUM_X + (place == 1   ? 0
                        : place == 2 ? -28
                                     : 28),
        top = FLOOR_Y - 34 + 8 * place;
    int hop = place == 1
                  ? (int)(4 * fabsf(vec2_from_angle(1, game->age * 0.08f).x))
                  : 0;
    rect(x - 14, top, 28, FLOOR_Y - top, place == 1 ? WHITE : GREY);
    rect(x - 14, top, 28, 2, place == 1 ? YELLOW : WHITE);
    race_text(format("%d", place), x + 1, top + 4, INK, NORMAL_TEXT,
              ALIGN_CENTRE);
    art_car(game->heat.racers[racer].car.model, art_paint(racer),
            vec2(x, top - 13 - hop), 0, 2);
    if (place == 1)
        art_award(SPRITE_TROPHY, 2, YELLOW, x - 8, top - 46 - hop);
}

static void draw_row(const Game *game, int racer, int place,
                     const char *first, const char *second) {
    int y = TABLE_Y + 5 + 8 * (place - 1), players = game->heat.rules.players;
    int color = racer < players ? YELLOW : WHITE;
    if (racer < players) rect(TABLE_X + 2, y - 1, TABLE_W - 4, 7, TAR);
    race_text(format("%d", place), TABLE_X + 5, y, GREY, SMALL_TEXT,
              ALIGN_LEFT);
    rect(TABLE_X + 11, y, 3, 5, art_paint(racer));
    race_text(game_racer_name(game, racer), TABLE_X + 17, y, color,
              SMALL_TEXT, ALIGN_LEFT);
    if (racer >= players)
        race_text(RIVAL_TEMPERS[RIVAL_CAST[racer - players].temper],
                  TABLE_X + 42, y, GREY, SMALL_TEXT, ALIGN_LEFT);
    race_text(first, TABLE_X + 106, y, color, SMALL_TEXT, ALIGN_RIGHT);
    race_text(second, TABLE_X + TABLE_W - 4, y, GREY, SMALL_TEXT,
              ALIGN_RIGHT);
    draw_on_podium(game, racer, place);
}

static void draw_medal_table(const Game *game, TrackCache *cache) {
    const Medals *medals = cache_medals(cache);
    for (int medal = GOLD; medal >= BRONZE; medal--) {
        int y = TABLE_Y + 56 - 11 * medal;
        bool is_won = medal <= medals_earned(medals, game->best.time);
        art_award(SPRITE_MEDAL, 1, art_metal(medal), TABLE_X + 8, y - 1);
        race_text(race_clock(medals->times[medal]), TABLE_X + 20, y, WHITE,
                  NORMAL_TEXT, ALIGN_LEFT);
        if (is_won)
            race_text("won!", TABLE_X + 106, y, YELLOW, NORMAL_TEXT,
                      ALIGN_RIGHT);
    }
    race_text(format("Your record %s", race_clock(game->best.time)),
              TABLE_X + 8, TABLE_Y + 20, YELLOW, NORMAL_TEXT, ALIGN_LEFT);
}

static void draw_tally(const Game *game) {
    int x = TABLE_X + TABLE_W / 2, y = TABLE_Y + 44;
    race_text("WINS", x, y - 12, GREY, NORMAL_TEXT, ALIGN_CENTRE);
    race_text(format("%d", game->wins[0]), x - 8, y, art_paint(0), BIG_TEXT,
              ALIGN_RIGHT);
    race_text(":", x, y, WHITE, BIG_TEXT, ALIGN_CENTRE);
    race_text(format("%d", game->wins[1]), x + 8, y, art_paint(1), BIG_TEXT,
              ALIGN_LEFT);
}

static void begin_menu(Game *game) {
    game->menu.takes_input &= game->age > SETTLE_FRAMES;
    race_menu_begin(&game->menu, 60, MENU_Y, 120);
}

static void results_menu(Game *game, TrackCache *cache) {
    RaceMenu *menu = &game->menu;
    bool again =
        race_menu_button(menu, game->mode == DUEL ? "Rematch" : "Race again");
    again |= keyp(KEY_R) && !key(KEY_CTRL);
    game_export_row(game);
    game_keep_row(game);
    bool leaves = race_menu_button(menu, "Choose a track") ||
                  (menu->takes_input && race_goes_back());
    race_menu_end(menu);
    if (again) game_start_race(game, cache, game->heat.rules);
    if (leaves) game_go(game, SCREEN_SETUP);
}

void results_screen(Game *game, TrackCache *cache) {
    const Heat *heat = &game->heat;
    cache_use(cache, &game->track);
    draw_stage(game, game->track.settings.name);
    for (int i = 0; i < heat->count; i++) {
        const Racer *racer = &heat->racers[i];
        draw_row(game, i, racer->place, race_clock(racer->finish_time),
                 race_clock(racer->best_lap));
    }
    if (game->mode == TIME_TRIAL && heat->count == 1)
        draw_medal_table(game, cache);
    if (game->mode == DUEL) draw_tally(game);

    begin_menu(game);
    if (game->mode != CHAMPIONSHIP) {
        results_menu(game, cache);
        return;
    }
    bool goes_on = race_menu_button(&game->menu, "Standings");
    race_menu_end(&game->menu);
    if (goes_on) game_go(game, SCREEN_STANDINGS);
}

void standings_screen(Game *game, TrackCache *cache) {
    const Career *career = &game->career;
    bool is_over = career->raced == 0;
    const char *cup = LIBRARY_CUPS[career->cup];
    draw_stage(game, is_over
                         ? format("%s: final points", cup)
                         : format("%s: points, race %d", cup, career->raced));
    for (int i = 0; i < game->heat.count; i++) {
        draw_row(game, i, standing_of(game, i),
                 format("%d", career->points[i]),
                 format("+%d", POINTS[game->heat.racers[i].place - 1]));
    }
    begin_menu(game);
    bool races = !is_over && race_menu_button(&game->menu, "Next race");
    bool leaves =
        race_menu_button(&game->menu, is_over ? "Done" : "Go on another day");
    race_menu_end(&game->menu);
    if (races) championship_race(game, cache);
    if (leaves) game_go(game, SCREEN_TITLE);
}
