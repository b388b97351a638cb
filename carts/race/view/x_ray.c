#include "x_ray.h"

#include "widgets.h"

enum { HEADING_COLOR = YELLOW, VELOCITY_COLOR = SKY, AIM_COLOR = PINK };

static const float HEADING_LENGTH = 16; // pixels
static const float VELOCITY_FRAMES = 24;
static const float PLAYER_AIM = 24; // pixels down the racing line

void x_ray_draw_line(Venue venue, const Viewport *view, int color) {
    for (int i = 0; i < venue.course->node_count; i++) {
        Vec2 at = viewport_show(view, venue.racing->nodes[i].at);
        if (viewport_holds(view, at, 0)) pix(at.x, at.y, color);
    }
}

// A player is shown where a rival would aim.
static Vec2 aim_of(const Racer *racer, Venue venue) {
    if (racer->on_autopilot) return racer->pilot.aim;
    return venue_line_at(venue, racer->progress.spot.along + PLAYER_AIM)->at;
}

void x_ray_draw(const Heat *heat, Venue venue, const Viewport *view) {
    x_ray_draw_line(venue, view, WHITE);
    for (const Racer *racer = heat->racers; racer < heat->racers + heat->count; racer++) {
        Vec2 at = viewport_show(view, racer->car.position);
        Vec2 aim = viewport_show(view, aim_of(racer, venue));
        line(at.x, at.y, aim.x, aim.y, AIM_COLOR);
        circb(aim.x, aim.y, 2, AIM_COLOR);
        guide_arrow(at, vec2_scale(racer->car.velocity, VELOCITY_FRAMES), VELOCITY_COLOR);
        guide_arrow(at, vec2_from_angle(HEADING_LENGTH, racer->car.angle), HEADING_COLOR);
    }
}

void x_ray_draw_legend(void) {
    race_footer("");
    int x = 2, y = SCREEN_H - 6;
    x += 7 + race_text("Lessons:", x, y, GREY, SMALL_TEXT, ALIGN_LEFT);
    x += 7 + race_text("heading: rotation", x, y, HEADING_COLOR, SMALL_TEXT, ALIGN_LEFT);
    x += 7 + race_text("velocity: drift", x, y, VELOCITY_COLOR, SMALL_TEXT, ALIGN_LEFT);
    race_text("aim: rivals", x, y, AIM_COLOR, SMALL_TEXT, ALIGN_LEFT);
}
