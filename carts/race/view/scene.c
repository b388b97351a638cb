// The world as a camera sees it. North is always up.
#include "../game.h"

static const float LOOK_AHEAD =
    30; // frames of travel, in a view of the whole screen
static const float CAMERA_EASE = 0.04f;

void scene_step(Game *game) {
    effects_step(&game->effects, &game->heat);
    for (int i = 0; i < MAX_PLAYERS && i < game->heat.count; i++) {
        Vec2 wanted =
            vec2_scale(game->heat.racers[i].car.velocity, LOOK_AHEAD);
        game->leads[i] = vec2_lerp(game->leads[i], wanted, CAMERA_EASE);
    }
}

Viewport scene_view(const Game *game, const Course *course, int player,
                    int view_count) {
    Viewport view = {.w = view_count > 1 ? SCREEN_W / 2 : SCREEN_W,
                     .h = view_count > 2 ? SCREEN_H / 2 : SCREEN_H,
                     .zoom = 1};
    if (view_count > 1)
        view.x = player % 2 * view.w, view.y = player / 2 * view.h;

    // Car and lead are rounded apart, so that the car does not tremble on the
    // screen.
    Vec2 car = game->heat.racers[player].car.position,
         lead = game->leads[player];
    lead = rounded(vec2(clamp(lead.x, -view.w / 4.0f, view.w / 4.0f),
                        clamp(lead.y, -view.h / 5.0f, view.h / 5.0f)));
    view.corner =
        vec2(clamp(floorf(car.x) + lead.x - view.w / 2.0f,
                   course->world_min.x, course->world_max.x - view.w),
             clamp(floorf(car.y) + lead.y - view.h / 2.0f,
                   course->world_min.y, course->world_max.y - view.h));
    return view;
}

static void draw_ghost(const Ghost *ghost, int frame, const Viewport *view,
                       int color) {
    Pose pose;
    if (!ghost_pose(ghost, frame, &pose)) return;
    Vec2 at = viewport_show(view, pose.at);
    int id = SPRITE_CARS + 2 * (int)ghost->model;
    pal(INK, color);
    pal(RED, GREY);
    spr_turned(id, at.x, at.y, pose.angle, LAND, 1, 2, 2);
    pal_reset();
}

void scene_draw_cars(const Heat *heat, const Viewport *view) {
    for (int i = 0; i < heat->tyre_count; i++) {
        Vec2 at = viewport_show(view, heat->tyres[i].position);
        if (viewport_holds(view, at, 8))
            spr_turned(SPRITE_TYRE, at.x, at.y, 0, LAND, view->zoom);
    }
    for (int i = heat->count - 1; i >= 0; i--) {
        const Car *car = &heat->racers[i].car;
        Vec2 at = viewport_show(view, car->position);
        if (viewport_holds(view, at, 16))
            art_car(car->model, art_paint(i), at, car->angle,
                    maxf(view->zoom, 0.5f));
    }
}

void scene_draw(const Game *game, TrackCache *cache, const Viewport *view) {
    ground_draw(&cache->ground, &cache->course, view);
    effects_draw_marks(&game->effects, view);
    if (game->heat.rules.trial) {
        draw_ghost(&game->friend_ghost, game->lap_frame, view, PINK);
        draw_ghost(&game->best, game->lap_frame, view, WHITE);
    }
    effects_draw_puffs(&game->effects, view);
    scene_draw_cars(&game->heat, view);
}
