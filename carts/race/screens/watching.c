// A race that is watched again: first its closest moment, slowed down, and then all of it.
#include "scene.h"
#include "screens.h"

#include <stdlib.h>

enum { LEAD_IN = 2 * SECOND, LEAD_OUT = 3 * SECOND / 2 }; // frames around the closest moment
enum { SLOW_FRAMES = 30, SLOW_DOWN = 3 }; // so many each side of it are this much slower
enum { FAST_FORWARD = 6 };

static void watch_from(Game *game, TrackCache *cache, int clock) {
    replay_seek(&game->replay, &game->heat, cache_venue(cache), clock);
    memset(&game->effects, 0, sizeof game->effects);
    game->shows_closest = clock > 0;
}

void watching_enter(Game *game, TrackCache *cache) {
    cache_use(cache, &game->track);
    game->result = game->heat;
    watch_from(game, cache, game->replay.closest > 0 ? game->replay.closest - LEAD_IN : -SECOND);
    game_play_tune(game, TUNE_CUPS + (int)game->track.settings.theme);
}

static int steps_this_frame(const Game *game) {
    if (btn(RIGHT)) return FAST_FORWARD;
    bool is_slow =
        game->shows_closest && abs(game->heat.clock - game->replay.closest) < SLOW_FRAMES;
    return !is_slow || game->age % SLOW_DOWN == 0;
}

static void draw(const Game *game, TrackCache *cache) {
    const Racer *racer = &game->heat.racers[0];
    Viewport view = scene_view(game, &cache->course, 0, 1);
    scene_draw_ground(game, cache, &view);
    scene_draw_cars(game, 1, &view);
    clip_reset();
    int lap = clampi(racer->laps + 1, 1, game->heat.rules.laps);
    race_heading(format("%s: lap %d, %s", game->shows_closest ? "Closest moment" : "Replay", lap,
                        race_ordinal(racer->place)));
    race_footer("Z skips   Right speeds up   X goes back");
}

void watching_screen(Game *game, TrackCache *cache) {
    Heat *heat = &game->heat;
    cache_use(cache, &game->track);
    art_use_theme(game->track.settings.theme);
    for (int i = steps_this_frame(game); i > 0 && heat->clock < game->replay.end; i--) {
        replay_step(&game->replay, heat, cache_venue(cache));
        scene_step(game);
    }
    sounds_of_race(heat);
    draw(game, cache);

    bool moves_on = race_confirms() || mouse().clicked || heat->clock >= game->replay.end;
    if (race_goes_back() || (moves_on && !game->shows_closest)) {
        *heat = game->result;
        game_go(game, SCREEN_RESULTS);
    } else if (game->shows_closest && (moves_on || heat->clock > game->replay.closest + LEAD_OUT)) {
        watch_from(game, cache, -SECOND);
    }
}
