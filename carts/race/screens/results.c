// After the flag: the podium, the table, a duel's tally, and a championship's points.
#include "../drive/cast.h"
#include "screens.h"

enum { PODIUM_X = 46, FLOOR_Y = 92, TABLE_X = 94, TABLE_Y = 17, TABLE_W = 142, MENU_Y = 96 };
enum { SETTLE_FRAMES = 20, CONFETTI = 40 }; // a press in the first frames was meant for the race

static unsigned prizes_held(const Career *career) {
    unsigned held = 0;
    for (int prize = 0; prize < PRIZE_COUNT; prize++)
        held |= (unsigned)career_has_prize(career, (Prize)prize) << prize;
    return held;
}

static void award_points(Game *game) {
    unsigned before = prizes_held(&game->career);
    career_score(&game->career, &game->heat);
    game->new_prizes = prizes_held(&game->career) & ~before;
    career_save(game->career);
}

void results_enter(Game *game, TrackCache *cache) {
    (void)cache;
    game_play_tune(game, TUNE_PODIUM);
    if (game->screen == SCREEN_WATCHING) return;
    if (game->mode == CHAMPIONSHIP) award_points(game);
    int winner = heat_in_place(&game->heat, 1);
    if (winner < game->heat.rules.players) game->wins[winner]++;
}

static bool is_lone_trial(const Game *game) {
    return game->mode == TIME_TRIAL && game->heat.count == 1;
}

static void draw_stage(const Game *game, const char *title, bool celebrates) {
    cls(celebrates ? BLUE : TAR);
    for (int ray = 0; ray < 12; ray++) {
        float angle = game->age * 0.004f + ray * (float)PI / 6;
        Vec2 hub = vec2(PODIUM_X, 60);
        Vec2 a = vec2_add(hub, vec2_from_angle(300, angle));
        Vec2 b = vec2_add(hub, vec2_from_angle(300, angle + (float)PI / 12));
        tri(hub.x, hub.y, a.x, a.y, b.x, b.y, celebrates ? SKY : ROAD);
    }
    for (int i = 0; celebrates && i < CONFETTI; i++) {
        int y = (int)(hash_xy(i, 1) % FLOOR_Y + game->age / (2 + i % 3)) % FLOOR_Y;
        rect(hash_xy(i, 2) % TABLE_X + y / 6 % 2, y, 1 + y / 4 % 2, 1, PAINTS[i % MAX_CARS].tag);
    }
    rect(0, FLOOR_Y, SCREEN_W, SCREEN_H - FLOOR_Y, INK);
    rect(0, FLOOR_Y, SCREEN_W, 1, ROAD);
    race_heading(race_shortened(title, 170, NORMAL_TEXT));
    race_panel(TABLE_X, TABLE_Y, TABLE_W, 72);
}

static void draw_on_podium(const Game *game, int racer, int place) {
    static const int OFFSETS[PODIUM_PLACES] = {0, -28, 28};
    if (place > PODIUM_PLACES) return;
    int x = PODIUM_X + OFFSETS[place - 1];
    int top = FLOOR_Y - 34 + 8 * place;
    int hop = place == 1 ? (int)(4 * fabsf(vec2_from_angle(1, game->age * 0.08f).x)) : 0;
    rect(x - 14, top, 28, FLOOR_Y - top, place == 1 ? WHITE : GREY);
    rect(x - 14, top, 28, 2, place == 1 ? YELLOW : WHITE);
    race_text(format("%d", place), x + 1, top + 4, INK, NORMAL_TEXT, ALIGN_CENTRE);
    art_car(game->heat.racers[racer].car.model, game_racer_paint(game, racer),
            vec2(x, top - 13 - hop), 0, 2);
    bool has_won = place == 1 && game->heat.count > 1 && game->screen == SCREEN_RESULTS;
    if (has_won) art_award(SPRITE_TROPHY, 2, YELLOW, x - 8, top - 46 - hop, 1);
}

static void draw_labels(const Game *game, const char *first, const char *second) {
    int y = TABLE_Y + 4;
    race_text("Driver", TABLE_X + 17, y, SKY, SMALL_TEXT, ALIGN_LEFT);
    if (game->heat.rules.rivals > 0)
        race_text("Style", TABLE_X + 42, y, SKY, SMALL_TEXT, ALIGN_LEFT);
    race_text(first, TABLE_X + 101, y, SKY, SMALL_TEXT, ALIGN_RIGHT);
    race_text(second, TABLE_X + TABLE_W - 4, y, SKY, SMALL_TEXT, ALIGN_RIGHT);
}

static void draw_row(const Game *game, int racer, int place, const char *first,
                     const char *second) {
    int y = TABLE_Y + 6 + 7 * place;
    int players = game->heat.rules.players;
    int color = racer < players ? YELLOW : WHITE;
    if (racer < players) rect(TABLE_X + 2, y - 1, TABLE_W - 4, 7, TAR);
    race_text(format("%d", place), TABLE_X + 5, y, GREY, SMALL_TEXT, ALIGN_LEFT);
    rect(TABLE_X + 11, y, 3, 5, game_racer_paint(game, racer)->tag);
    race_text(race_shortened(game_racer_name(game, racer), 60, SMALL_TEXT), TABLE_X + 17, y, color,
              SMALL_TEXT, ALIGN_LEFT);
    if (racer >= players)
        race_text(RIVAL_CAST[racer - players].temper->name, TABLE_X + 42, y, GREY, SMALL_TEXT,
                  ALIGN_LEFT);
    race_text(first, TABLE_X + 101, y, color, SMALL_TEXT, ALIGN_RIGHT);
    race_text(second, TABLE_X + TABLE_W - 4, y, GREY, SMALL_TEXT, ALIGN_RIGHT);
    if (!is_lone_trial(game)) draw_on_podium(game, racer, place);
}

static void draw_medal_table(const Game *game, TrackCache *cache) {
    const Medals *medals = cache_medals(cache, game->car_class);
    for (int medal = GOLD; medal >= BRONZE; medal--) {
        int y = TABLE_Y + 58 - 11 * medal;
        bool is_won = medal <= cache_medal_of(cache, &game->best);
        art_award(SPRITE_MEDAL, 1, art_metal(medal), TABLE_X + 8, y - 1, 1);
        race_text(race_clock(medals->times[medal]), TABLE_X + 20, y, WHITE, NORMAL_TEXT,
                  ALIGN_LEFT);
        if (is_won) race_text("won!", TABLE_X + 101, y, YELLOW, NORMAL_TEXT, ALIGN_RIGHT);
    }
    race_text(format("Your record %s", race_clock(game->best.time)), TABLE_X + 8, TABLE_Y + 23,
              YELLOW, NORMAL_TEXT, ALIGN_LEFT);
}

// In place of the podium: the medal that this trial's best lap has earned, or by how much it
// missed.
static void draw_trial_prize(const Game *game, const Medals *medals, Medal medal) {
    const Racer *racer = &game->heat.racers[0];
    art_car(racer->car.model, game_racer_paint(game, 0), vec2(PODIUM_X, FLOOR_Y - 9), (float)PI / 2,
            2);
    if (medal != NO_MEDAL) {
        art_award(SPRITE_MEDAL, 1, art_metal(medal), PODIUM_X - 16, 19, 4);
        race_outlined(format("%s!", race_capital(MEDAL_NAMES[medal])), PODIUM_X, 55, WHITE,
                      NORMAL_TEXT, ALIGN_CENTRE);
    } else if (racer->best_lap > 0) {
        race_outlined(format("%.2f s", racer->best_lap - medals->times[BRONZE]), PODIUM_X, 38,
                      WHITE, NORMAL_TEXT, ALIGN_CENTRE);
        race_outlined("short of bronze", PODIUM_X, 47, WHITE, SMALL_TEXT, ALIGN_CENTRE);
    }
    const Ghost *friend = game_friend(game);
    if (!friend) return;
    float gap = racer->best_lap - friend->time;
    race_outlined(gap < 0 ? "Ghost beaten!" : format("Ghost ahead by %.2f", gap), PODIUM_X, 65,
                  PINK, SMALL_TEXT, ALIGN_CENTRE);
}

static void draw_trial(const Game *game, TrackCache *cache) {
    const Medals *medals = cache_medals(cache, game->car_class);
    Medal medal = medals_earned(medals, game->heat.racers[0].best_lap);
    draw_stage(game, game->track.settings.name, medal != NO_MEDAL);
    draw_trial_prize(game, medals, medal);
    draw_medal_table(game, cache);
}

static void draw_tally(const Game *game) {
    int x = TABLE_X + TABLE_W / 2, y = TABLE_Y + 44;
    race_text("WINS", x, y - 12, GREY, NORMAL_TEXT, ALIGN_CENTRE);
    race_text(format("%d", game->wins[0]), x - 8, y, game_racer_paint(game, 0)->tag, BIG_TEXT,
              ALIGN_RIGHT);
    race_text(":", x, y, WHITE, BIG_TEXT, ALIGN_CENTRE);
    race_text(format("%d", game->wins[1]), x + 8, y, game_racer_paint(game, 1)->tag, BIG_TEXT,
              ALIGN_LEFT);
}

static void begin_menu(Game *game) {
    game->menu.takes_input &= game->age > SETTLE_FRAMES;
    race_menu_begin(&game->menu, 60, MENU_Y, 120);
}

static void watch_row(Game *game) {
    if (game->heat.count > 1 && game->heat.rules.players > 0 &&
        race_menu_button(&game->menu, "Watch it again"))
        game_go(game, SCREEN_WATCHING);
}

static void results_menu(Game *game, TrackCache *cache) {
    RaceMenu *menu = &game->menu;
    bool again = race_menu_button(menu, game->mode == DUEL ? "Rematch" : "Race again");
    again |= keyp(KEY_R) && !key(KEY_CTRL);
    watch_row(game);
    game_export_row(game, cache);
    game_keep_row(game);
    bool leaves =
        race_menu_button(menu, "Choose a track") || (menu->takes_input && race_goes_back());
    race_menu_end(menu);
    if (again) game_start_race(game, cache, game->heat.rules);
    if (leaves) game_go(game, SCREEN_SETUP);
}

void results_screen(Game *game, TrackCache *cache) {
    const Heat *heat = &game->heat;
    cache_use(cache, &game->track);
    if (is_lone_trial(game)) {
        draw_trial(game, cache);
    } else {
        draw_stage(game, game->track.settings.name, true);
    }
    draw_labels(game, "Time", "Best lap");
    for (int i = 0; i < heat->count; i++) {
        const Racer *racer = &heat->racers[i];
        draw_row(game, i, racer->place, race_clock(racer->finish_time),
                 race_clock(racer->best_lap));
    }

    if (game->mode == DUEL) draw_tally(game);

    begin_menu(game);
    if (game->mode != CHAMPIONSHIP) {
        results_menu(game, cache);
        return;
    }
    bool goes_on = race_menu_button(&game->menu, "Standings");
    watch_row(game);
    race_menu_end(&game->menu);
    if (goes_on) game_go(game, SCREEN_STANDINGS);
}

void standings_screen(Game *game, TrackCache *cache) {
    const Career *career = &game->career;
    bool is_over = career->raced == 0;
    const char *cup = CUP_NAMES[career->cup];
    const char *stage = is_over ? "final points" : format("points, race %d", career->raced);
    draw_stage(game, format("%s: %s", cup, stage), true);
    draw_labels(game, "Points", "Gained");
    for (int i = 0; i < game->heat.count; i++) {
        draw_row(game, i, career_standing(career, i), format("%d", career->points[i]),
                 format("+%d", PLACE_POINTS[game->heat.racers[i].place - 1]));
    }
    begin_menu(game);
    if (is_over) {
        if (race_menu_button(&game->menu, "To the ceremony")) game_go(game, SCREEN_CEREMONY);
    } else {
        if (race_menu_button(&game->menu, "Next race")) game_start_cup_race(game, cache);
        if (race_menu_button(&game->menu, "Go on another day")) game_go(game, SCREEN_TITLE);
    }
    race_menu_end(&game->menu);
}
