// What players are told during a race: place, lap, times, the map, the lights
// and warnings.
#include "../game.h"

enum { MAP_W = 44, MAP_H = 32, MAP_STEPS = 96, TAG_FRAMES = 2 * SECOND };

static int small_note(const char *text, float x, float y, int color,
                      Align align) {
    return race_outlined(text, x, y, color, SMALL_TEXT, align);
}

static const char *lap_count(const Heat *heat, const Racer *racer) {
    return format("LAP %d/%d", clampi(racer->laps + 1, 1, heat->rules.laps),
                  heat->rules.laps);
}

static const char *running_time(const Heat *heat, const Racer *racer) {
    float time = heat_lap_time(heat, racer);
    return time > 0 ? race_clock(time) : "0.00";
}

static void draw_target(const Game *game, TrackCache *cache) {
    const Medals *medals = cache_medals(cache);
    int next =
        clampi(medals_earned(medals, game->best.time) + 1, BRONZE, GOLD);
    art_award(SPRITE_MEDAL, 1, art_metal(next), 2, 11);
    small_note(race_clock(medals->times[next]), 12, 13, WHITE, ALIGN_LEFT);
}

static void draw_lone_figures(const Game *game, TrackCache *cache) {
    const Heat *heat = &game->heat;
    const Racer *racer = &heat->racers[0];
    if (heat->count > 1) {
        int color = racer->place == 1 ? YELLOW : WHITE;
        int width = race_outlined(race_ordinal(racer->place), 3, 3, color,
                                  BIG_TEXT, ALIGN_LEFT);
        small_note(lap_count(heat, racer), 6 + width, 3, WHITE, ALIGN_LEFT);
    } else {
        race_outlined(lap_count(heat, racer), 3, 3, WHITE, NORMAL_TEXT,
                      ALIGN_LEFT);
        if (heat->rules.trial) draw_target(game, cache);
    }
    float best = heat->rules.trial ? game->best.time : racer->best_lap;
    const char *time = running_time(heat, racer);
    race_outlined(time, SCREEN_W - (strlen(time) > 5 ? 43 : 29), 3, WHITE,
                  NORMAL_TEXT, ALIGN_LEFT);
    if (best > 0)
        small_note(format("BEST %s", race_clock(best)), SCREEN_W - 2, 11,
                   YELLOW, ALIGN_RIGHT);
}

// In the outer corner of the player's quarter of the screen.
static void draw_shared_figures(const Heat *heat, int player) {
    const Racer *racer = &heat->racers[player];
    int w = 62, h = 15, x = player % 2 ? SCREEN_W - w : 0,
        y = player / 2 ? SCREEN_H - h : 0;
    rect(x, y, w, h, INK);
    rect(x, y, 17, 7, art_paint(player));
    race_text(race_ordinal(racer->place), x + 3, y + 1,
              player < 2 ? WHITE : INK, SMALL_TEXT, ALIGN_LEFT);
    race_text(lap_count(heat, racer), x + w - 1, y + 1, WHITE, SMALL_TEXT,
              ALIGN_RIGHT);
    race_text(running_time(heat, racer), x + 2, y + 8, WHITE, SMALL_TEXT,
              ALIGN_LEFT);
    race_text(race_clock(racer->best_lap), x + w - 1, y + 8, YELLOW,
              SMALL_TEXT, ALIGN_RIGHT);
}

static void draw_map(const Heat *heat, const Course *course, Viewport chart) {
    viewport_fit(&chart, course);
    Vec2 outline[MAP_STEPS];
    for (int i = 0; i < MAP_STEPS; i++)
        outline[i] = viewport_show(
            &chart, course->nodes[i * course->node_count / MAP_STEPS].at);
    for (int i = 0; i < MAP_STEPS; i++)
        rect(outline[i].x - 1, outline[i].y - 1, 3, 3, INK);
    for (int i = 0; i < MAP_STEPS; i++) {
        Vec2 next = outline[(i + 1) % MAP_STEPS];
        line(outline[i].x, outline[i].y, next.x, next.y, WHITE);
    }
    for (int i = heat->count - 1; i >= 0; i--) {
        Vec2 at = viewport_show(&chart, heat->racers[i].car.position);
        if (i < heat->rules.players) circ(at.x, at.y, 2, INK);
        circ(at.x, at.y, 1, art_paint(i));
    }
}

static Viewport map_place(int view_count, bool has_footer) {
    int bottom = SCREEN_H - MAP_H - (has_footer ? 8 : 0),
        middle = (SCREEN_W - MAP_W) / 2;
    if (view_count == 1)
        return (Viewport){SCREEN_W - MAP_W, bottom, MAP_W, MAP_H};
    if (view_count == 2) return (Viewport){middle, bottom, MAP_W, MAP_H};
    if (view_count == 3)
        return (Viewport){SCREEN_W / 2, SCREEN_H / 2, SCREEN_W / 2,
                          SCREEN_H / 2};
    return (Viewport){middle, (SCREEN_H - MAP_H) / 2, MAP_W, MAP_H};
}

static void draw_lights(int clock) {
    if (clock > SECOND * 2 / 3) return;
    int x = SCREEN_W / 2,
        y = 26 - clampi(3 * (clock - SECOND / 3), 0, SCREEN_H);
    race_panel(x - 25, y - 10, 51, 21);
    for (int i = 0; i < 3; i++) {
        bool is_lit = clock >= (i - 3) * LIGHT_FRAMES;
        circ(x + 15 * (i - 1), y, 6, clock >= 0 ? GREEN : is_lit ? RED : TAR);
        if (is_lit) circ(x + 15 * (i - 1) - 2, y - 2, 1, WHITE);
    }
    if (clock >= 0)
        race_outlined("GO!", x + 1, y + 14, YELLOW, BIG_TEXT, ALIGN_CENTRE);
}

static void point_back(const Racer *racer, const Course *course,
                       const Viewport *view) {
    Vec2 goal = course_place(course, racer->progress.furthest, 0);
    float angle = angle_to(racer->car.position, goal);
    Vec2 at = vec2_add(viewport_show(view, racer->car.position),
                       vec2_from_angle(16, angle));
    spr_turned(SPRITE_ARROW, at.x, at.y, angle, LAND, 1.5f);
    at = viewport_show(view, goal);
    circb(at.x, at.y, 8, YELLOW);
}

// With a view to itself a player's news is at its top; in a shared one it
// follows their car.
static void draw_news(const Game *game, const Course *course,
                      const Viewport *view, int player) {
    const Racer *racer = &game->heat.racers[player];
    const Message *message = &game->messages[player];
    Vec2 car = viewport_show(view, racer->car.position);
    Vec2 at = vec2(view->x + view->w / 2.0f,
                   view->y + (view->h < SCREEN_H ? 17 : 26));
    bool is_shared = course->single_screen && game->heat.rules.players > 1;
    if (is_shared)
        at = vec2(clamp(car.x, 36, SCREEN_W - 36), maxf(car.y - 16, 2));
    TextSize size = is_shared ? SMALL_TEXT : NORMAL_TEXT;
    int alarm = game->age / 8 % 2 ? YELLOW : WHITE;

    if (progress_is_off_route(&racer->progress)) {
        race_outlined("MISSED CHECKPOINT", at.x, at.y, alarm, size,
                      ALIGN_CENTRE);
        point_back(racer, course, view);
    } else if (progress_wrong_way(&racer->progress)) {
        race_outlined("WRONG WAY", at.x, at.y, alarm, size, ALIGN_CENTRE);
    } else if (message->frames_left > 0) {
        race_outlined(message->words, at.x, at.y, message->color, size,
                      ALIGN_CENTRE);
    }
    if (game->heat.clock < TAG_FRAMES && game->heat.count > 1) {
        const char *tag =
            game->heat.rules.players == 1 ? "YOU" : format("P%d", player + 1);
        small_note(tag, car.x + 1, car.y - 13 - game->age / 12 % 2, WHITE,
                   ALIGN_CENTRE);
    }
}

static const char *controls_hint(const Game *game) {
    if (game->mode == TEST_DRIVE)
        return "Arrows drive   R restart   T or pad Y: back to the editor";
    if (game->heat.rules.players > 1)
        return "P1 W A S D   P2 arrows   or pads   Enter menu   V X-ray";
    return "Arrows steer  Z/up go  X/down brake  R restart  Enter menu";
}

void hud_draw_race(const Game *game, TrackCache *cache) {
    const Heat *heat = &game->heat;
    const Course *course = &cache->course;
    int view_count = course->single_screen
                         ? 1
                         : clampi(heat->rules.players, 1, MAX_PLAYERS);
    if (view_count == 3) cls(INK);
    for (int i = 0; i < view_count; i++) {
        Viewport view = scene_view(game, course, i, view_count);
        scene_draw(game, cache, &view);
        if (game->x_ray) x_ray_draw(heat, cache_venue(cache), &view);
        for (int player = 0; player < heat->rules.players; player++) {
            if (view_count == 1 || player == i)
                draw_news(game, course, &view, player);
        }
    }
    clip_reset();
    if (view_count > 1) rect(SCREEN_W / 2.0f - 1, 0, 2, SCREEN_H, INK);
    if (view_count > 2) rect(0, SCREEN_H / 2.0f - 1, SCREEN_W, 2, INK);
    bool has_hint = game->age < COUNTDOWN && heat->rules.players > 0;
    if (!course->single_screen)
        draw_map(heat, course,
                 map_place(view_count, has_hint || game->x_ray));
    if (heat->rules.players <= 1) draw_lone_figures(game, cache);
    for (int i = 0; heat->rules.players > 1 && i < heat->rules.players; i++)
        draw_shared_figures(heat, i);
    draw_lights(heat->clock);
    if (has_hint) race_footer(controls_hint(game));
    if (game->x_ray) x_ray_draw_legend();
}
