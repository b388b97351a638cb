// Air drop: land crates on a drifting boat.
static const char GAME_KEYS[] = "Z drop";
enum { GAME_SEA = 104, GAME_CRATES = 10, GAME_CRATE_FRAMES = 170 };
static const float GAME_SPEED = 1.4f; // of the plane, in pixels a frame

typedef struct {
    Vec2 plane, crate, velocity;
    float boat, wind;
    int crate_frames; // for which it is still there
    int dropped, score, frames;
} Game;

static void game_move_crate(Game *game) {
    game->crate_frames--;
    game->velocity.y = bob(game->crate.y, game->velocity.y, GAME_SEA);
    if (game->crate.y > GAME_SEA) game->velocity.x *= 0.8f;
    game->crate = vec2_add(game->crate, game->velocity);
    if (vec2_distance(game->crate, vec2(game->boat, GAME_SEA - 2)) > 11) return;
    game->score++;
    game->crate_frames = 0;
}

static void game_play(Game *game) {
    bool is_over = game->dropped == GAME_CRATES && !game->crate_frames;
    if (!game->frames || (is_over && btnp(BTN_A))) {
        *game = (Game){.plane = {0, 30}, .boat = 160};
    } else if (btnp(BTN_A) && !game->crate_frames) {
        game->crate = game->plane;
        game->velocity = vec2(GAME_SPEED, 0);
        game->crate_frames = GAME_CRATE_FRAMES;
        game->dropped++;
    }
    game->frames++;
    game->plane.x += GAME_SPEED;
    if (game->plane.x > 250) game->plane = vec2(-10, random_float(18, 60));
    game->wind = next_gust(game->wind, random_float(0, 1));
    game->boat = fminf(fmaxf(game->boat + game->wind, 90), 225);
    if (game->crate_frames) game_move_crate(game);

    cls(BLUE);
    scene_dot(vec2(30, 28), 10, YELLOW);
    rect(0, GAME_SEA, 240, 32, NAVY);
    Vec2 waves[61], mast = vec2(game->boat, GAME_SEA - 4);
    for (int i = 0; i < 61; i++) waves[i] = vec2(i * 4, GAME_SEA + sinf(i * 0.8f + game->frames * 0.1f));
    guide_path(waves, 61, CYAN);
    scene_rect(game->boat - 11, GAME_SEA - 3, 23, 5, BROWN);
    scene_triangle(mast, scene_step(mast, 16, 0), scene_step(mast, 10, PI / 2), WHITE);
    scene_ship(game->plane, PI / 2, WHITE);
    scene_ring(vec2(splash_x(game->plane, GAME_SPEED, 0.05f, GAME_SEA), GAME_SEA), 3, RED);
    if (game->crate_frames) scene_rect(game->crate.x - 2, game->crate.y - 4, 5, 5, ORANGE);
    scene_banner(format("%d aboard, %d left", game->score, GAME_CRATES - game->dropped), 4, WHITE);
    if (is_over) scene_banner("Z plays again", 60, YELLOW);
}
