// Air drop: land crates on a drifting boat.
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
    circ(30, 28, 10, YELLOW);
    rect(0, GAME_SEA, 240, 32, NAVY);
    for (int x = 0; x < 240; x++) pix(x, GAME_SEA + sinf(x * 0.2f + game->frames * 0.1f), CYAN);
    rect(game->boat - 11, GAME_SEA - 3, 23, 5, BROWN);
    tri(game->boat, GAME_SEA - 20, game->boat, GAME_SEA - 4, game->boat + 10, GAME_SEA - 4, WHITE);
    scene_ship(game->plane, PI / 2, WHITE);
    circb(splash_x(game->plane, GAME_SPEED, 0.05f, GAME_SEA), GAME_SEA, 3, RED);
    if (game->crate_frames) rect(game->crate.x - 2, game->crate.y - 4, 5, 5, ORANGE);
    scene_banner(format("%d aboard   %d left", game->score, GAME_CRATES - game->dropped), 4, WHITE);
    if (is_over) scene_banner("Z plays again", 60, YELLOW);
}
