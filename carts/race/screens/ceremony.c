// The end of a cup: the podium rises, the trophy comes down, the prizes are shown, and a drive with
// them or the next cup is one press away.
#include "screens.h"

enum { FLOOR_Y = 98, STEP_W = 38, PODIUM_X = 70, PANEL_X = 138, PANEL_Y = 20, PANEL_W = 98 };
enum { RISE_FRAMES = 30, TROPHY_FRAME = 4 * RISE_FRAMES, FIREWORK_FRAMES = 54, FIREWORKS = 3 };
enum { STARS = 40, SPARKS = 14 };

// How far something that begins on a frame, and takes RISE_FRAMES, has come: 0 to 1.
static float share_since(const Game *game, int frame) {
    return ease_out(clamp((float)(game->age - frame) / RISE_FRAMES, 0, 1));
}

static void draw_firework(int number, int age) {
    static const int COLORS[] = {YELLOW, PINK, SKY, ORANGE};
    Vec2 centre = vec2(10 + hash_xy(number, 1) % 120, 22 + hash_xy(number, 2) % 30);
    float share = (float)age / FIREWORK_FRAMES;
    float radius = 20 * ease_out(share);
    for (int i = 0; i < SPARKS; i++) {
        Vec2 way = vec2_from_angle(1, i * 2 * (float)PI / SPARKS);
        Vec2 head = add_scaled(centre, way, radius);
        Vec2 tail = add_scaled(head, way, 6 * (share - 1));
        float fall = 8 * share * share;
        line(tail.x, tail.y + fall, head.x, head.y + fall, COLORS[number % LENGTH_OF(COLORS)]);
    }
}

static void draw_night(const Game *game, bool celebrates) {
    art_use_theme(TOWN);
    cls(LAND);
    for (int i = 0; i < STARS; i++) {
        bool twinkles = (game->age / 10 + i) % 7 == 0;
        pix(hash_xy(i, 3) % SCREEN_W, hash_xy(i, 4) % FLOOR_Y, twinkles ? WHITE : LAND_LIGHT);
    }
    for (int side = -1; side <= 1; side += 2) { // two searchlights
        float top = PODIUM_X + vec2_from_angle(44, game->age * 0.02f).x * side;
        tri(PODIUM_X + 66 * side, FLOOR_Y, top - 16, 0, top + 16, 0, ROAD);
    }
    for (int i = 0; celebrates && i < FIREWORKS; i++) {
        int time = game->age - TROPHY_FRAME - i * FIREWORK_FRAMES / FIREWORKS;
        if (time < 0) continue;
        draw_firework(FIREWORKS * (time / FIREWORK_FRAMES) + i, time % FIREWORK_FRAMES);
        if (time % FIREWORK_FRAMES == 0 && time < 3 * FIREWORK_FRAMES) sounds_play(SOUND_FIREWORK);
    }
}

// Third rises first. A player's trophy comes down on their car.
static void draw_step(const Game *game, int racer, int place, bool gets_trophy) {
    static const int OFFSETS[PODIUM_PLACES] = {0, -STEP_W, STEP_W};
    int x = PODIUM_X + OFFSETS[place - 1], height = 30 - 7 * place;
    int metal = art_metal(MEDAL_COUNT - place);
    float risen = share_since(game, (PODIUM_PLACES - place) * RISE_FRAMES);
    float top = floorf(lerp(FLOOR_Y + 28, FLOOR_Y - height, risen));
    rect(x - STEP_W / 2.0f, top, STEP_W, height, place == 1 ? WHITE : GREY);
    rect(x - STEP_W / 2.0f, top, STEP_W, 2, metal == GREY ? WHITE : metal);
    race_text(race_shortened(game_racer_name(game, racer), STEP_W - 2, SMALL_TEXT), x, top + 3, INK,
              SMALL_TEXT, ALIGN_CENTRE);
    art_car(game->heat.racers[racer].car.model, game_racer_paint(game, racer), vec2(x, top - 13), 0,
            2);
    if (!gets_trophy) return;
    float y = lerp(-32, top - 58, share_since(game, TROPHY_FRAME - RISE_FRAMES));
    art_award(SPRITE_TROPHY, 2, metal, x - 16, y + vec2_from_angle(1.5f, game->age * 0.08f).x, 2);
}

static bool is_new_prize(const Game *game, int prize) {
    return game->new_prizes >> prize & 1;
}

// The player's settings, with the new prizes chosen.
static RaceSettings with_prizes(const Game *game) {
    RaceSettings settings = game->settings;
    for (int cup = 0; cup < CUP_COUNT; cup++) {
        if (is_new_prize(game, cup)) settings.paint = career_paint_of(cup);
    }
    if (is_new_prize(game, PRIZE_VIPER)) settings.models[0] = VIPER;
    return settings;
}

// The car turns on a stand: faster for the turbo class, and the other way for mirrored tracks.
static void draw_prizes(const Game *game) {
    RaceSettings settings = with_prizes(game);
    Vec2 stand = vec2(PANEL_X + 18, PANEL_Y + 55);
    float spin = (is_new_prize(game, PRIZE_TURBO) ? 0.12f : 0.03f) *
                 (is_new_prize(game, PRIZE_MIRROR) ? -1 : 1);
    circ(stand.x, stand.y, 14, ROAD);
    art_car((Model)settings.models[0], art_paint(0, settings.paint), stand, game->age * spin, 2);
    race_text("You have earned", PANEL_X + PANEL_W / 2.0f, PANEL_Y + 32, GREY, SMALL_TEXT,
              ALIGN_CENTRE);
    int y = (int)stand.y + 1 - 7 * __builtin_popcount(game->new_prizes) / 2;
    for (int prize = 0; prize < PRIZE_COUNT; prize++) {
        if (!is_new_prize(game, prize)) continue;
        race_text(PRIZES[prize].name, PANEL_X + 36, y, game->age / 12 % 2 ? YELLOW : SKY,
                  SMALL_TEXT, ALIGN_LEFT);
        y += 7;
    }
}

// A quick race on the cup's last track.
static void try_prizes(Game *game, TrackCache *cache) {
    game->settings = with_prizes(game);
    game->mode = QUICK_RACE;
    if (is_new_prize(game, PRIZE_TURBO)) game->car_class = TURBO;
    if (is_new_prize(game, PRIZE_MIRROR)) game->mirrored = true;
    game_choose_track(game, game->file);
    game_start_race(game, cache, game_rules(game));
}

static void draw_verdict(const Game *game, int place) {
    static const char *const TITLES[PODIUM_PLACES] = {"Champion!", "Silver trophy!",
                                                      "Bronze trophy!"};
    const Career *career = &game->career;
    int x = PANEL_X + PANEL_W / 2, y = PANEL_Y + 36;
    race_panel(PANEL_X, PANEL_Y, PANEL_W, FLOOR_Y - PANEL_Y - 4);
    race_text(race_ordinal(place), x, PANEL_Y + 6, YELLOW, BIG_TEXT, ALIGN_CENTRE);
    race_text(place <= PODIUM_PLACES ? TITLES[place - 1] : "No trophy yet", x, PANEL_Y + 21, WHITE,
              NORMAL_TEXT, ALIGN_CENTRE);
    if (game->new_prizes == 0) {
        int points = career->points[career_best_player(career)];
        race_text(format("%d points of %d", points, CUP_RACES * PLACE_POINTS[0]), x, y + 6, GREY,
                  SMALL_TEXT, ALIGN_CENTRE);
    } else {
        draw_prizes(game);
    }
}

// The same players, cars and class go on. After the last cup comes the first, a level harder.
static void start_cup(Game *game, TrackCache *cache, int step) {
    Career *career = &game->career;
    if (career->cup + step == CUP_COUNT && career->level < HARD) career->level++;
    career->cup = (career->cup + step) % CUP_COUNT;
    career_restart(career);
    game_start_cup_race(game, cache);
}

static void run_menu(Game *game, TrackCache *cache, bool has_trophy) {
    RaceMenu *menu = &game->menu;
    race_menu_begin(menu, 60, FLOOR_Y + 2, 120);
    if (!has_trophy && race_menu_button(menu, "Try this cup again")) start_cup(game, cache, 0);
    const char *next = CUP_NAMES[(game->career.cup + 1) % CUP_COUNT];
    if (race_menu_button(menu, format("On to the %s", next))) start_cup(game, cache, 1);
    if (game->new_prizes && race_menu_button(menu, "Try out the prize")) try_prizes(game, cache);
    if (race_menu_button(menu, "See the cabinet")) game_go(game, SCREEN_CABINET);
    if (race_menu_button(menu, "Back to the title")) game_go(game, SCREEN_TITLE);
    race_menu_end(menu);
}

void ceremony_screen(Game *game, TrackCache *cache) {
    const Career *career = &game->career;
    int player = career_best_player(career);
    int place = career_standing(career, player);
    bool has_trophy = place <= PODIUM_PLACES;
    game_play_tune(game, has_trophy ? TUNE_CEREMONY : TUNE_PODIUM);

    draw_night(game, has_trophy);
    for (int racer = 0; racer < MAX_CARS; racer++) {
        int standing = career_standing(career, racer);
        if (standing <= PODIUM_PLACES) draw_step(game, racer, standing, racer == player);
    }
    rect(0, FLOOR_Y, SCREEN_W, SCREEN_H - FLOOR_Y, INK);
    rect(0, FLOOR_Y, SCREEN_W, 1, RED);
    race_heading(format("%s: %s, %s", CUP_NAMES[career->cup], CLASS_NAMES[career->car_class],
                        LEVEL_NAMES[career->level]));

    if (game->age < TROPHY_FRAME) {
        if (race_confirms() || mouse().clicked) game->age = TROPHY_FRAME; // skips the wait
        return;
    }
    draw_verdict(game, place);
    run_menu(game, cache, has_trophy);
}
