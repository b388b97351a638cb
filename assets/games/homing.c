// Crazy golf: one hole, with bumpers and hedges.
static const char GAME_KEYS[] = "Left/Right aim, Z putt, Up again";
static const Vec2 GAME_HOLE = {210, 34};
static const Vec2 GAME_BUMPERS[] = {{120, 60}, {176, 84}, {172, 30}};
static const Vec2 GAME_HEDGES[][2] = {{{60, 12}, {84, 70}}, {{110, 126}, {228, 100}}};

typedef struct {
    Vec2 ball, velocity;
    float angle, power;
    int putts;
    bool has_begun, is_in;
} Game;

// A putt is slower than a hedge is thick, so the ball cannot jump one.
static void game_roll(Game *game) {
    for (int i = 0; i < 3; i++) {
        if (vec2_distance(game->ball, GAME_BUMPERS[i]) < 12)
            game->velocity = off_bumper(game->ball, game->velocity, GAME_BUMPERS[i]);
    }
    for (int i = 0; i < 2; i++) {
        Vec2 a = GAME_HEDGES[i][0], b = GAME_HEDGES[i][1];
        Vec2 to_hedge = vec2_sub(segment_nearest(a, b, game->ball), game->ball);
        if (vec2_length(to_hedge) < 5 && vec2_dot(to_hedge, game->velocity) > 0.01f)
            game->velocity = along_hedge(game->velocity, a, b);
    }
    game->is_in = drops_in(game->ball, game->velocity, GAME_HOLE);
    Vec2 wanted = vec2_add(game->ball, game->velocity);
    game->ball = vec2_clamp(wanted, vec2(6, 14), vec2(234, 124));
    if (game->ball.x != wanted.x) game->velocity.x *= -1;
    if (game->ball.y != wanted.y) game->velocity.y *= -1;
    game->velocity = vec2_scale(game->velocity, 0.98f);
}

static void game_aim(Game *game) {
    game->angle += 0.03f * (btn(RIGHT) - btn(LEFT));
    game->velocity = vec2_from_angle(btn(BTN_A) ? 0 : game->power, game->angle);
    game->putts += !btn(BTN_A) && game->power > 0;
    game->power = btn(BTN_A) ? fminf(game->power + 0.06f, 4) : 0;
}

static void game_play(Game *game) {
    if (!game->has_begun || (game->is_in && btnp(UP)))
        *game = (Game){.ball = {26, 100}, .angle = 1.3f, .has_begun = true};
    bool is_still = vec2_length(game->velocity) < 0.05f;
    if (!game->is_in && is_still) game_aim(game);
    if (!game->is_in && !is_still) game_roll(game);

    cls(BROWN);
    rect(3, 11, 234, 116, FOREST);
    scene_ball(GAME_HOLE, 4, BLACK);
    scene_line(GAME_HOLE, vec2(210, 16), WHITE);
    scene_triangle(vec2(211, 16), vec2(219, 19), vec2(211, 22), RED);
    for (int i = 0; i < 3; i++) scene_ball(GAME_BUMPERS[i], 10, ORANGE);
    for (int i = 0; i < 42; i++)
        scene_dot(vec2_lerp(GAME_HEDGES[i % 2][0], GAME_HEDGES[i % 2][1], i / 41.0f), 3, GREEN);
    if (is_still)
        scene_line(game->ball, scene_step(game->ball, 10 + 10 * game->power, game->angle), YELLOW);
    if (!game->is_in) scene_ball(game->ball, 2, WHITE);
    scene_banner(format(game->is_in ? "In with %d! Up plays again" : "%d putts", game->putts), 3,
                 WHITE);
}
