#include "hud.h"

#include "../view/x_ray.h"
#include "scene.h"

enum { MAP_W = 42, MAP_H = 32, MAP_STEPS = 96, FOOTER_H = 8, PROMPT_H = 17 };

static int small_note(const char *text, float x, float y, int color, Align align) {
    return race_outlined(text, x, y, color, SMALL_TEXT, align);
}

static const char *lap_count(const Heat *heat, const Racer *racer) {
    return format("LAP %d/%d", clampi(racer->laps + 1, 1, heat->rules.laps), heat->rules.laps);
}

static const char *running_time(const Heat *heat, const Racer *racer) {
    float time = heat_lap_time(heat, racer);
    return time > 0 ? race_clock(time) : "0.00";
}

// The time to beat: a friend's ghost, or else the next medal.
static void draw_target(const Game *game, TrackCache *cache) {
    const Ghost *friend = game_friend(game);
    if (friend) {
        const char *name = friend->driver[0] ? friend->driver : "the ghost";
        small_note(format("Beat %s: %s", name, race_clock(friend->time)), 3, 13, PINK, ALIGN_LEFT);
        return;
    }
    int next = clampi(cache_medal_of(cache, &game->best) + 1, BRONZE, GOLD);
    art_award(SPRITE_MEDAL, 1, art_metal(next), 2, 11, 1);
    small_note(race_clock(cache_medals(cache, game->car_class)->times[next]), 12, 13, WHITE,
               ALIGN_LEFT);
}

static void draw_lone_figures(const Game *game, TrackCache *cache) {
    const Heat *heat = &game->heat;
    const Racer *racer = &heat->racers[0];
    if (heat->count > 1) {
        int color = racer->place == 1 ? YELLOW : WHITE;
        int width = race_outlined(race_ordinal(racer->place), 3, 3, color, BIG_TEXT, ALIGN_LEFT);
        small_note(lap_count(heat, racer), 6 + width, 3, WHITE, ALIGN_LEFT);
    } else {
        race_outlined(lap_count(heat, racer), 3, 3, WHITE, NORMAL_TEXT, ALIGN_LEFT);
        if (heat->rules.trial) draw_target(game, cache);
    }
    float best = heat->rules.trial ? game->best.time : racer->best_lap;
    const char *time = running_time(heat, racer);
    race_outlined(time, SCREEN_W - (strlen(time) > 5 ? 43 : 29), 3, WHITE, NORMAL_TEXT, ALIGN_LEFT);
    if (best > 0)
        small_note(format("BEST %s", race_clock(best)), SCREEN_W - 2, 11, YELLOW, ALIGN_RIGHT);
}

// In the outer corner of the player's quarter of the screen.
static void draw_shared_figures(const Game *game, int player) {
    const Heat *heat = &game->heat;
    const Racer *racer = &heat->racers[player];
    const int w = 62, h = 15;
    int x = player % 2 ? SCREEN_W - w : 0;
    int y = player / 2 ? SCREEN_H - h : 0;
    int tag = game_racer_paint(game, player)->tag;
    bool is_dark = tag == RED || tag == BLUE || tag == GREEN;
    rect(x, y, w, h, INK);
    rect(x, y, 17, 7, tag);
    race_text(race_ordinal(racer->place), x + 3, y + 1, is_dark ? WHITE : INK, SMALL_TEXT,
              ALIGN_LEFT);
    race_text(lap_count(heat, racer), x + w - 1, y + 1, WHITE, SMALL_TEXT, ALIGN_RIGHT);
    race_text(running_time(heat, racer), x + 2, y + 8, WHITE, SMALL_TEXT, ALIGN_LEFT);
    race_text(race_clock(racer->best_lap), x + w - 1, y + 8, YELLOW, SMALL_TEXT, ALIGN_RIGHT);
}

static void draw_map(const Game *game, const Course *course, Viewport chart) {
    race_panel(chart.x - 1, chart.y - 1, chart.w + 2, chart.h + 2);
    viewport_fit(&chart, course);
    Vec2 start = viewport_show(&chart, course->nodes[0].at);
    Vec2 from = start;
    for (int i = 1; i <= MAP_STEPS; i++) {
        Vec2 to =
            viewport_show(&chart, course_node(course, i * course->node_count / MAP_STEPS)->at);
        line(from.x, from.y, to.x, to.y, GREY);
        from = to;
    }
    rect(start.x, start.y - 1, 1, 3, WHITE);
    for (int i = game->heat.count - 1; i >= 0; i--) {
        Vec2 at = viewport_show(&chart, game->heat.racers[i].car.position);
        if (i < game->heat.rules.players) circ(at.x, at.y, 2, WHITE);
        circ(at.x, at.y, 1, game_racer_paint(game, i)->tag);
    }
}

// `bottom` is the first row that it must leave free.
static Viewport map_place(int view_count, int bottom) {
    int middle = (SCREEN_W - MAP_W) / 2;
    if (view_count == 1) return (Viewport){SCREEN_W - MAP_W - 2, bottom - MAP_H - 2, MAP_W, MAP_H};
    if (view_count == 2) return (Viewport){middle, bottom - MAP_H - 2, MAP_W, MAP_H};
    if (view_count == 3)
        return (Viewport){SCREEN_W / 2 + 2, SCREEN_H / 2 + 2, SCREEN_W / 2 - 3, SCREEN_H / 2 - 3};
    return (Viewport){middle, (SCREEN_H - MAP_H) / 2, MAP_W, MAP_H};
}

static void draw_lights(int clock) {
    if (clock > SECOND * 2 / 3) return;
    int x = SCREEN_W / 2;
    int y = 26 - clampi(3 * (clock - SECOND / 3), 0, SCREEN_H);
    race_panel(x - 25, y - 10, 51, 21);
    for (int i = 0; i < 3; i++) {
        bool is_lit = clock >= (i - 3) * LIGHT_FRAMES;
        int lit_color = clock >= 0 ? GREEN : RED;
        circ(x + 15 * (i - 1), y, 6, is_lit ? lit_color : TAR);
        if (is_lit) circ(x + 15 * (i - 1) - 2, y - 2, 1, WHITE);
    }
    if (clock >= 0) race_outlined("GO!", x + 1, y + 14, YELLOW, BIG_TEXT, ALIGN_CENTRE);
}

static void point_back(const Racer *racer, const Course *course, const Viewport *view) {
    Vec2 goal = course_place(course, racer->progress.furthest, 0);
    float angle = angle_to(racer->car.position, goal);
    Vec2 at = vec2_add(viewport_show(view, racer->car.position), vec2_from_angle(16, angle));
    spr_turned(SPRITE_ARROW, at.x, at.y, angle, LAND, 1.5f);
    at = viewport_show(view, goal);
    circb(at.x, at.y, 8, YELLOW);
}

static const char *rescue_hint(int player) {
    static const char *const KEYS[KEYBOARD_PLAYERS] = {"Space or pad X", "/ or pad X"};
    if (player == 0 && race_is_on_touch_screen()) return "A: back on road";
    return format("%s: back on road", player < KEYBOARD_PLAYERS ? KEYS[player] : "Pad X");
}

// With a view to itself a player's messages are at its top; in a shared one they follow the car.
static void draw_messages(const Game *game, const Course *course, const Viewport *view, int index) {
    const Racer *racer = &game->heat.racers[index];
    const PlayerState *player = &game->players[index];
    Vec2 car = viewport_show(view, racer->car.position);
    Vec2 at = vec2(view->x + view->w / 2.0f, view->y + (view->h < SCREEN_H ? 17 : 26));
    bool is_shared = course->single_screen && game->heat.rules.players > 1;
    if (is_shared) at = vec2(clamp(car.x, 56, SCREEN_W - 56), car.y > 30 ? car.y - 28 : car.y + 9);
    TextSize size = is_shared ? SMALL_TEXT : NORMAL_TEXT;
    int alarm = game->age / 8 % 2 ? YELLOW : WHITE;

    if (index >= KEYBOARD_PLAYERS && !player->has_pressed) {
        if (game->heat.clock > SECOND)
            race_outlined(format("P%d NEEDS A PAD", index + 1), at.x, at.y, alarm, size,
                          ALIGN_CENTRE);
        return;
    }
    if (progress_is_off_route(&racer->progress)) {
        race_outlined("MISSED CHECKPOINT", at.x, at.y, alarm, size, ALIGN_CENTRE);
        point_back(racer, course, view);
    } else if (progress_wrong_way(&racer->progress)) {
        race_outlined("WRONG WAY", at.x, at.y, alarm, size, ALIGN_CENTRE);
    } else if (player->message_frames > 0) {
        race_outlined(player->message, at.x, at.y, player->message_color, size, ALIGN_CENTRE);
    }
    if (player->lost_frames > OFFER_RESCUE_AFTER)
        small_note(rescue_hint(index), at.x, at.y + 9, WHITE, ALIGN_CENTRE);
}

static const char *controls_hint(const Game *game) {
    int players = game->heat.rules.players;
    if (game->mode == TEST_DRIVE)
        return race_hint("Arrows drive   R restart   T or pad Y: back to the editor",
                         "Arrows drive   A restart   S: back to the editor");
    if (players > KEYBOARD_PLAYERS)
        return race_hint("The keyboard seats two: W A S D, arrows. The rest need pads",
                         "P1 has the screen's buttons. The rest need pads");
    if (players > 1)
        return race_hint("P1 W A S D   P2 arrows   or pads   Enter menu   V X-ray",
                         "P1 has the screen's buttons. The rest need pads");
    return race_hint("Arrows steer  Z/up go  X/down brake  R restart  Enter menu",
                     "Arrows steer  Z/up go  X/down brake  A restart  S menu");
}

// From the green light, for one lap or until the player has done it.
static bool teaches_slide(const Game *game) {
    const Heat *heat = &game->heat;
    if (heat->rules.car_class == CRUISE || heat->rules.players == 0) return false;
    return !game->settings.has_boosted && heat->clock > 0 && heat->racers[0].laps == 0;
}

static void draw_slide_prompt(const Game *game) {
    bool is_automatic = game->settings.auto_throttle && !game->is_scripted;
    const char *how = is_automatic ? "In a bend, hold the brake to slide"
                                   : "In a bend, hold throttle AND brake to slide";
    rect(0, SCREEN_H - PROMPT_H, SCREEN_W, PROMPT_H, INK);
    race_text(how, SCREEN_W / 2.0f, SCREEN_H - PROMPT_H + 2, WHITE, NORMAL_TEXT, ALIGN_CENTRE);
    race_text("When sparks fly, let go of the brake to boost!", SCREEN_W / 2.0f, SCREEN_H - 7,
              YELLOW, SMALL_TEXT, ALIGN_CENTRE);
}

// Gives the first row that it covers.
static int draw_footer(const Game *game) {
    if (game->x_ray) {
        x_ray_draw_legend();
    } else if (game->age < COUNTDOWN && game->heat.rules.players > 0) {
        race_footer(controls_hint(game));
    } else if (teaches_slide(game)) {
        draw_slide_prompt(game);
        return SCREEN_H - PROMPT_H;
    } else {
        return SCREEN_H;
    }
    return SCREEN_H - FOOTER_H;
}

static void draw_panels(const Game *game, TrackCache *cache, int view_count) {
    int players = game->heat.rules.players;
    if (view_count > 1) rect(SCREEN_W / 2.0f - 1, 0, 2, SCREEN_H, INK);
    if (view_count > 2) rect(0, SCREEN_H / 2.0f - 1, SCREEN_W, 2, INK);
    if (view_count == 3) draw_map(game, &cache->course, map_place(view_count, SCREEN_H));
    if (players <= 1) draw_lone_figures(game, cache);
    for (int i = 0; players > 1 && i < players; i++) draw_shared_figures(game, i);
    int bottom = draw_footer(game);
    if (!cache->course.single_screen && view_count != 3)
        draw_map(game, &cache->course, map_place(view_count, bottom));
    draw_lights(game->heat.clock);
}

void hud_draw_race(const Game *game, TrackCache *cache) {
    const Heat *heat = &game->heat;
    const Course *course = &cache->course;
    int view_count = course->single_screen ? 1 : clampi(heat->rules.players, 1, MAX_PLAYERS);
    Viewport views[MAX_PLAYERS];
    if (view_count == 3) cls(INK);
    for (int i = 0; i < view_count; i++) {
        views[i] = scene_view(game, course, i, view_count);
        scene_draw_ground(game, cache, &views[i]);
        if (game->x_ray) x_ray_draw(heat, cache_venue(cache), &views[i]);
        for (int player = 0; player < heat->rules.players; player++) {
            if (view_count == 1 || player == i) draw_messages(game, course, &views[i], player);
        }
    }
    clip_reset();
    draw_panels(game, cache, view_count);
    for (int i = 0; i < view_count; i++) {
        unsigned all_players = (1U << heat->rules.players) - 1;
        scene_draw_cars(game, view_count == 1 ? all_players : 1U << i, &views[i]);
    }
    clip_reset();
}
