#include "scene.h"

#include "../view/cars.h"

// A faster class is seen from higher up, and its camera looks further ahead.
static const struct {
    float zoom, split_zoom; // in a view of the whole screen, and in a share of it
    float max_lead;         // share of the view's width or height
    float ease;             // share of the way to its goal that the lead goes each frame
} CAMERAS[CLASS_COUNT] = {
    [CRUISE] = {1, 1, 0.22f, 0.04f},
    [SPORT] = {1, 0.875f, 0.32f, 0.055f},
    [TURBO] = {0.875f, 0.75f, 0.35f, 0.07f},
};

static const float LOOK_AHEAD = 30; // frames of travel

void scene_step(Game *game) {
    effects_step(&game->effects, &game->heat);
    for (int i = 0; i < MAX_PLAYERS && i < game->heat.count; i++) {
        const Car *car = &game->heat.racers[i].car;
        Vec2 *lead = &game->players[i].lead;
        *lead =
            vec2_lerp(*lead, vec2_scale(car->velocity, LOOK_AHEAD), CAMERAS[car->car_class].ease);
    }
}

Viewport scene_view(const Game *game, const Course *course, int player, int view_count) {
    Viewport view = {.w = SCREEN_W, .h = SCREEN_H, .zoom = 1};
    if (course->single_screen) return view;

    const Car *car = &game->heat.racers[player].car;
    view.zoom = CAMERAS[car->car_class].zoom;
    if (view_count > 1) {
        view.w = SCREEN_W / 2;
        view.h = view_count > 2 ? SCREEN_H / 2 : SCREEN_H;
        view.x = player % 2 * view.w;
        view.y = player / 2 * view.h;
        view.zoom = CAMERAS[car->car_class].split_zoom;
    }
    Vec2 limit = vec2_scale(vec2(view.w, view.h), CAMERAS[car->car_class].max_lead);
    Vec2 lead = vec2_clamp(game->players[player].lead, vec2_scale(limit, -1), limit);
    viewport_follow(&view, course, car->position, lead);
    return view;
}

void scene_draw_ground(const Game *game, TrackCache *cache, const Viewport *view) {
    ground_draw(&cache->ground, &cache->course, view, game->heat.clock + COUNTDOWN);
    if (!cache->course.single_screen) ground_paint_ahead(&cache->ground, &cache->course, view);
    effects_draw_marks(&game->effects, view);
    cars_draw_beneath(&game->heat, game->track.settings.theme, view);
    if (game->heat.rules.trial) {
        const Ghost *friend = game_friend(game);
        if (friend) cars_draw_ghost(friend, game->lap_frame, view, PINK, friend->driver);
        cars_draw_ghost(&game->best, game->lap_frame, view, SKY, "");
    }
    effects_draw_puffs(&game->effects, view);
    effects_draw_speed(&game->heat, view);
}

void scene_draw_cars(const Game *game, unsigned marked, const Viewport *view) {
    clip(view->x, view->y, view->w, view->h);
    cars_draw(&game->heat, game->settings.paint, marked, view);
}
